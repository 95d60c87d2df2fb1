"""A roll that is no character's, such as the weather: the app, a script or the GM's row on the sheet answers it."""

from dataclasses import dataclass, replace

import pytest

from ordeal.basics.durations import HOUR
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Roll
from ordeal.dice.ranges import table_roll
from ordeal.formats.codec import codec
from ordeal.game import Game
from ordeal.model.cards import Card
from ordeal.model.command import Command
from ordeal.model.fixture import Fixture
from ordeal.model.owed import strike_each
from ordeal.model.ruleset import rule_set
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.afflictions import Blow
from ordeal.rulesets.savage.harm.blow import suffer_blow
from ordeal.rulesets.savage.hazards.poison import Poison
from tests.app.moves import answer, journal

AIR = table_roll("Air", Dice(1, 6), {1: ("clean", False), 5: ("foul", True)})


@dataclass(frozen=True, kw_only=True)
class RollForAir(Command):
    tag = "air"
    title = "The air"

    def run(self, world, table):
        air = table.band(AIR if world.note == "incidental" else replace(AIR, incidental=False))
        world = replace(world, note=air.outcome)
        fumes = Blow("Fumes", (Poison(),))
        return strike_each(world, world.active, fumes, table, suffer_blow) if air.meaning else world


@dataclass(frozen=True, slots=True)
class Tide(Fixture):
    tag = "tide"

    left: int = HOUR
    height: int = 0

    def card(self, world):
        return Card(f"{self.height} ft")

    def due_in(self, world):
        return self.left

    def after(self, seconds, world):
        return replace(self, left=self.left - seconds)

    def settle(self, world, table):
        return world.with_fixture(Tide(self.name, HOUR, self.height + table.total(Roll("Tide", Dice(1, 4)))))


@dataclass(frozen=True, kw_only=True)
class AddTide(Command):
    tag = "tide"
    title = "The tide"

    def run(self, world, table):
        return world.with_fixture(Tide("Tide"))


@pytest.fixture(autouse=True)
def with_air_and_tide(monkeypatch):
    rules = rule_set("savage")
    monkeypatch.setattr(rules, "commands", (*rules.commands, RollForAir, AddTide))
    monkeypatch.setattr(rules, "fixtures", (*rules.fixtures, Tide))
    codec.cache_clear()
    yield
    codec.cache_clear()


def asked(tab):
    return [row["data-row"] for row in tab.screen.select("[data-row]:not(.done)")]


def test_a_script_answers_it_in_turn_with_the_characters_rolls():
    game = Game("savage", [{"name": "Mira", "bennies": 0}])
    with pytest.raises(Refused, match=r"nothing for GM \(Air: d6\)"):
        game.do("air")
    assert game.do("air", answers=[4])["party"]["Mira"]["fatigue"] == 0
    assert game.do("air", answers=[5, 3])["party"]["Mira"]["fatigue"] == 1
    assert [(each.who, each.roll.outcome) for each in game.events if each.roll] == [("", "foul"), ("Mira", "failure")]


def test_the_app_rolls_it_when_the_app_rolls(table):
    table.do("set_preferences", dice="app")
    table.do("air")
    assert table.campaign.world.note in ("clean", "foul") and "GM" not in asked(table)


@pytest.mark.parametrize("incidentals", [False, True])
def test_one_on_a_table_waits_only_if_the_table_rolls_those(table, incidentals):
    table.do("set_preferences", dice="table", table_rolls_incidentals=incidentals)
    table.do("end_session", gm_note="incidental")
    table.do("air")
    assert ("GM" in asked(table)) is incidentals


def test_the_gm_answers_it_on_the_sheet_across_reloads_and_can_take_it_back(table):
    table.do("air")
    table = table.another()
    assert asked(table) == ["GM"]
    answer(table, "GM", "5–6")
    table = table.another()
    assert asked(table) == ["Mira", "Tor"]
    answer(table, "GM", "Take back")
    assert asked(table) == ["GM"]
    answer(table, "GM", "1–4")
    assert (table.campaign.pending, table.campaign.world.note) == (None, "clean")
    assert journal(table).count("Air: clean") == 1 and "foul" not in journal(table)


def test_a_forms_preview_shows_it(table):
    shown = table.post("forms.submit", _base='{"do": "air"}', preview="1")["preview"]
    assert "<b>GM</b> d6" in shown and "Nothing is rolled" not in shown


def test_a_character_called_gm_keeps_their_own_row(table):
    table.do("edit_character", who="Tor", name="GM", bennies=0)
    table.do("air")
    answer(table, "GM 2", "5–6")
    answer(table, "GM", "Fail")
    assert asked(table) == ["Mira"] and "Fatigued" in table.card("GM")


def test_stopping_before_it_calls_the_command_off(table):
    before = table.campaign.world
    table.do("air")
    table.tap("Stop here")
    assert table.campaign.world == before and "Called off" in table.text(".latest")


def test_stopping_after_it_lets_it_stand_and_leaves_what_it_caused_due(table):
    table.do("air")
    answer(table, "GM", "5–6")
    table.tap("Stop here")
    assert table.campaign.world.note == "foul" and "Still to roll: Mira, Tor" in table.text(".halt")
    assert journal(table).count("Air: foul") == 1 and ", Air" not in journal(table)


def test_one_on_the_clock_stays_due_when_the_gm_stops_before_it(table):
    table.do("tide")
    table.do("pass_time", hours=3)
    answer(table, "GM", "3")
    table.tap("Stop here")
    assert table.campaign.world.fixtures == (Tide("Tide", 0, 3),)
    assert table.campaign.world.time_left == HOUR and "Called off" not in journal(table)
    table.do("pass_time", hours=1)
    answer(table, "GM", "1")
    answer(table, "GM", "2")
    assert table.campaign.world.fixtures == (Tide("Tide", HOUR, 6),) and not table.campaign.pending
