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
