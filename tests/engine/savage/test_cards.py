"""What cards say and offer, the GM's overrides, and the words for it all."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import ordeal.rulesets.savage
from ordeal.model.cards import Severity
from ordeal.play.answerers import AppDice
from ordeal.play.apply import apply
from ordeal.rulesets.savage.commands.overrides import STATES
from ordeal.rulesets.savage.rules import RULES
from tests.engine.savage.evening import CRIT, Evening

TEMPLATES = Path(__file__).parents[3] / "templates" / "rulesets" / "savage"


def test_a_healthy_card_offers_nothing_on_its_face():
    card = Evening(friends=1).card()
    assert (card.status, card.tags, card.due, card.actions, card.in_rounds) == ("Fine", (), (), (), False)


def test_a_card_picks_the_best_healer_who_has_not_tried_and_then_says_why_not():
    game = Evening(friends=2).play("set_fatigue", who="Tor", count=1).hit("poison", 2, 7, kind="lethal")
    assert game.card().in_rounds
    assert (
        "tried"
        in game.tap("Wen treats the poison", 2).tap("Tor treats the poison", 2).action("Treat the poison").why_not
    )


@pytest.mark.parametrize("state", STATES)
def test_any_state_can_be_set_and_ended_by_hand(state):
    game = Evening().on_mira("set_state", *([7] if state == "knocked_out" else []), state=state)
    shown = state.replace("knocked_out", "incapacitated")
    assert shown in game.states
    assert shown not in game.tap(f"No longer {STATES[state]}").states


def test_a_timer_can_be_set_by_hand_and_a_death_undone():
    game = Evening().hit("poison", 2, 7, kind="lethal").on_mira("set_timer", kind="venom", cause="lethal poison")
    assert (game.states, game.tap("Bring back to life").states) == ({"dead"}, set())


@pytest.mark.parametrize("shown", [False, True])
def test_players_see_doom_and_exact_clocks_only_by_the_setting(shown):
    game = Evening().hit("poison", 2, 7, kind="lethal").on_mira("set_state", state="doomed")
    world = game.play("set_preferences", show_death_clocks=shown).campaign.world
    card = RULES.card(replace(world.members[0], character=RULES.as_players_know(game.hero, world)), world)
    assert (card.status, card.dies_in, "Doomed" in card.tags) == ("Dying", 42 if shown else None, shown)
    assert any("Dies" in due.label for due in card.due) == shown


@pytest.mark.parametrize(
    ("hazard", "answers", "harm"),
    [
        ("damage", [4], (Severity.FINE, "Nothing")),
        ("damage", [5], (Severity.HURT, "Shaken")),
        ("damage", [13], (Severity.BAD, "2 Wounds")),
        ("damage", [21, 7, 2], (Severity.DOWN, "Incapacitated")),
        ("poison", [CRIT], (Severity.BAD, "Exhausted")),
        ("fire", [6, 2], (Severity.BAD, "Burning")),
    ],
)
def test_harm_names_what_a_hazard_came_to(hazard, answers, harm):
    game = Evening()
    assert RULES.harm(game.hero, game.hit(hazard, *answers).hero, game.campaign.world.house) == harm


@pytest.mark.parametrize(
    "tile", [*RULES.picker(Evening().campaign.world), *RULES.starters()], ids=lambda tile: tile.label
)
def test_every_tile_runs_as_it_opens(tile):
    campaign = Evening().campaign
    command = replace(tile.command, who=("Mira",)) if hasattr(tile.command, "who") else tile.command
    outcome = apply(campaign, command, AppDice(campaign.luck))
    assert outcome.events or outcome.campaign.world.fixtures


def test_every_kind_of_event_has_its_words():
    source = "".join(
        path.read_text(encoding="utf-8") for path in Path(ordeal.rulesets.savage.__file__).parent.rglob("*.py")
    )
    told = {kind for kinds in re.findall(r'\.tell\(\s*"(\w+)"(?: if [\w.]+ else "(\w+)")?', source) for kind in kinds}
    worded = set(re.findall(r"macro ([a-z]\w*)\(", (TEMPLATES / "events.html").read_text(encoding="utf-8")))
    assert worded == told - {""} | {"outcome"}  # which a story tells of a roll that came to nothing


def test_the_reference_marks_rulings_and_settings_and_lists_every_ability():
    from ordeal.rulesets.savage.character.abilities import ABILITIES

    paragraphs = [paragraph for article in RULES.reference() for paragraph in article.paragraphs]
    assert not [each for each in paragraphs if re.search(r". (Ruling|Setting): ", each)]
    for ability in ABILITIES:
        assert any(re.match(rf"{re.escape(ability.name)}: \S.+", each) for each in paragraphs)


def test_a_roll_that_is_hours_away_is_shown_without_passing_states():
    game = Evening().scene(temperature_f=20).on_mira("set_state", state="stunned")
    assert [due.roll.bonus for due in game.card().due] == [0, 0]


def test_healing_wounds_shows_the_time_that_it_takes():
    assert Evening(friends=1).wound(2).action("Tor heals the Wounds (20 min)").asks
