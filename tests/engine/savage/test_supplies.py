"""Rations and water, used up as the clock runs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.adventure.supplies import menu, supplies_of
from ordeal.basics.durations import DAY, HOUR
from ordeal.formats import saves
from ordeal.game import Game
from ordeal.refusal import Refused

PLENTY = 1000


def stocked(*sheets, rations=PLENTY, quarts=PLENTY, **scene):
    party = [{"name": name, "bennies": 0, **sheet} for name, sheet in zip("ABCDEFG", sheets or [{}], strict=False)]
    game = Game("savage", party, seed=1)
    game.do("set_scene", **scene)
    game.do("set_supplies", rations=rations, quarts=quarts)
    return game


def left(game):
    supplies = game.report()["supplies"]
    return supplies["rations"], supplies["quarts"]


def scene(game, who="A"):
    world = game.campaign.world
    return world.scene_of(world.member(who))


def rolls(game):
    return [event.roll.title for event in game.events if event.roll]


def told(game):
    return [(event.kind, event.facts.get("what")) for event in game.events if "what" in event.facts]


@pytest.mark.parametrize(
    ("sheet", "changes", "used"),
    [
        ({}, {}, (1, 2)),
        ({}, {"climate": "desert"}, (1, 4)),
        ({}, {"climate": "jungle"}, (1, 4)),
        ({}, {"food": "half"}, (0.5, 2)),
        ({"heads": 6, "wild_card": False}, {}, (6, 12)),
        ({"appetite": 2.5}, {}, (2.5, 5)),
        ({"abilities": ["Construct"]}, {}, (0, 0)),
        ({"abilities": ["Immunity (thirst)"]}, {}, (1, 0)),
    ],
)
def test_a_day_takes_what_the_card_and_the_climate_need(sheet, changes, used):
    game = stocked(sheet, **changes)
    game.do("pass_time", days=1)
    assert left(game) == (PLENTY - used[0], PLENTY - used[1])


def test_the_dead_and_the_benched_take_nothing():
    game = stocked({}, {}, {})
    game.do("set_dead", who="B")
    game.do("bench", who="C")
    game.do("pass_time", days=1)
    assert left(game) == (PLENTY - 1, PLENTY - 2)


def test_each_team_drinks_by_its_own_scene():
    game = stocked({}, {})
    game.do("split_party", who=["B"], team="Scouts")
    game.do("set_scene", team="Scouts", climate="desert")
    game.do("pass_time", days=1)
    assert left(game) == (PLENTY - 2, PLENTY - 6)


@pytest.mark.parametrize("second_drink", [6, 12, 13, 20])
@pytest.mark.parametrize(("climate", "thirsts"), [("temperate", False), ("desert", True)])
def test_two_quarts_a_day_are_enough_except_in_desert(climate, thirsts, second_drink):
    game, made = stocked(quarts=0, climate=climate), []
    for hours in (second_drink, 24 - second_drink) * 2:
        game.do("add_supplies", quarts=1)
        game.do("pass_time", hours=hours)
        made += rolls(game)
    assert ("Thirst" in made) == thirsts


def test_running_out_halts_the_jump_and_hunger_comes_a_day_later():
    game = stocked({}, {}, rations=3)
    report = game.do("pass_time", days=5, halt=True)
    assert report["halted"] == {"why": "The food has run out", "seconds_left": 5 * DAY - 36 * HOUR}
    assert (told(game), scene(game).food, scene(game).water) == ([("ran_out", "food")], "none", "enough")
    game.do("pass_time", hours=23, minutes=59)
    assert rolls(game) == []
    game.do("pass_time", minutes=1)
    assert rolls(game) == ["Hunger", "Hunger"]


def test_restocking_puts_the_party_back_on_what_it_had():
    game = stocked(rations=0.5, quarts=2, food="half", water="plenty")
    game.do("pass_time", hours=30)
    assert (scene(game).food, scene(game).water) == ("none", "short")
    game.do("add_supplies", rations=5, quarts=5)
    assert (scene(game).food, scene(game).water, left(game)) == ("half", "plenty", (5, 5))
    assert told(game) == [("resupplied", "food"), ("resupplied", "water")]


def test_a_mouthful_does_not_end_a_days_hunger_but_a_days_food_does():
    game = stocked({}, {}, {}, rations=0)
    game.do("pass_time", hours=20)
    game.do("add_supplies", rations=2)
    assert (scene(game).food, left(game)[0], told(game)) == ("none", 2, [("too_little", "food")])
    game.do("add_supplies", rations=1)
    assert (scene(game).food, left(game)[0]) == ("full", 3)


def test_neither_a_scene_nor_a_route_feeds_a_party_with_no_rations():
    game = stocked(rations=1)
    game.do("travel", legs=[{"days": 1.5}, {"days": 0.5, "changes": {"food": "full"}}])
    assert rolls(game) == ["Hunger"]
    game.do("set_scene", food="full")
    assert scene(game).food == "none"


def test_someone_can_be_given_food_from_elsewhere():
    game = stocked({}, {}, rations=0)
    game.do("set_scene", who=["A"], food="full")
    game.do("pass_time", days=1)
    assert [event.who for event in game.events if event.roll] == ["B"]


def test_half_rations_last_twice_as_long():
    game = stocked(rations=3, quarts=1)
    world = game.campaign.world
    assert [(each.reading, each.is_low) for each in supplies_of(world).gauges(world)] == [
        ("3 d", False),
        ("12 h", True),
    ]
    game.do("ration", food="half")
    world = game.campaign.world
    assert [each.in_words for each in supplies_of(world).gauges(world)] == ["for 6 days", "for 12 h"]
    assert "Go on full rations" in [action.label for action in supplies_of(world).card(world).actions]


@pytest.mark.parametrize(("shown", "fed"), [("critical_failure", 0), (3, 0), (4, 1), (7, 1), (8, 5), (20, 5)])
@pytest.mark.parametrize(("climate", "quarts"), [("temperate", 2), ("jungle", 4)])
def test_foraging_feeds_one_on_a_success_and_five_on_a_raise(shown, fed, climate, quarts):
    game = stocked({"traits": {"survival": "d6"}}, climate=climate)
    game.do("forage", who="A", answers=[shown])
    assert left(game) == (PLENTY + fed, PLENTY + fed * quarts)


def test_each_forages_once_a_day():
    game = stocked({}, {})
    game.do("forage", who="A")
    game.do("forage", who="B")
    game.do("pass_time", hours=15)
    with pytest.raises(Refused, match="A has already foraged today"):
        game.do("forage", who="A")
    game.do("pass_time", hours=1)
    game.do("forage")
    assert rolls(game) == ["Foraging", "Foraging"]


def test_supplies_are_counted_only_while_switched_on():
    game = stocked(rations=1)
    game.do("stop_supplies")
    assert "supplies" not in game.do("pass_time", days=3)
    assert scene(game).food == "full"
    with pytest.raises(Refused, match="aren't being counted"):
        game.do("add_supplies", rations=1)
    offered = menu(game.campaign.world)[0].command
    assert (offered.rations, offered.quarts) == (7, 14)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 9000), min_size=2, max_size=6), st.integers(0, 30), st.integers(0, 60))
def test_one_jump_uses_what_any_split_of_it_does(splits, rations, quarts):
    whole, split = (stocked({"heads": 7}, {"appetite": 0.35}, rations=rations / 3, quarts=quarts / 3) for _ in "12")
    whole.do("pass_time", rounds=sum(splits))
    for rounds in splits:
        split.do("pass_time", rounds=rounds)
    assert split.campaign.world == whole.campaign.world
    assert saves.load(saves.dump(split.campaign)) == split.campaign
