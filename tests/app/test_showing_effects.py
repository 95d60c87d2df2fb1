"""A labelled effect is shown wherever modifiers are."""

from dataclasses import replace

import pytest

from ordeal.dice.questions import Effect
from ordeal.model.ruleset import rule_set
from ordeal.rulesets.savage.character import rolls


@pytest.fixture
def blessed(table, monkeypatch):
    """A cold table, where every card and every Trait roll has an effect."""
    rules = rule_set("savage")
    card, question = rules.card, rolls._usual_question
    on_cards, on_rolls = (Effect("No rolls for heat", "a <ward>"),), (Effect("Advantage", "a <charm>"),)
    monkeypatch.setattr(rules, "card", lambda *each: replace(card(*each), effects=on_cards))
    monkeypatch.setattr(rolls, "_usual_question", lambda *each: replace(question(*each), effects=on_rolls))
    table.do("set_scene", temperature_f=20)
    return table


def test_the_roll_sheet_names_it(blessed):
    blessed.do("pass_time", hours=4)
    assert "Vigor d6, Advantage" in blessed.text('[data-row="Mira"]')


def test_the_summary_for_chat_has_it(blessed):
    assert "No rolls for heat" in blessed.post("players.copy")["copy"]


def test_cards_and_the_players_view_give_it_with_its_reason(blessed):
    assert "No rolls for heat (a <ward>)" in blessed.card("Mira")
    blessed.post("card.show 1")
    assert "No rolls for heat (a <ward>)" in blessed.text() and "Vigor d6, Advantage (a <charm>)" in blessed.text()
    blessed.post("players.show")
    assert "No rolls for heat (a <ward>)" in blessed.text()


def test_the_journal_gives_it_with_its_reason(blessed):
    blessed.do("pass_time", hours=4)
    blessed.do("rest_passed")
    blessed.post("journal.show")
    assert "Advantage (a <charm>)" in blessed.text()
