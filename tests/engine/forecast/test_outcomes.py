"""What a hazard is likely to come to."""

import pytest

from ordeal.basics.work import finished
from ordeal.dice.distributions import sum_of
from ordeal.forecast.outcomes import outcome_chances
from ordeal.formats.codec import codec
from ordeal.game import Game

MIRA = {"name": "Mira", "traits": {"vigor": "d6"}}
PORTER = {"name": "Porter", "traits": {"vigor": "d4"}, "wild_card": False}


def chances(rules, party, **hazard):
    world = Game(rules, party).campaign.world
    command = codec(rules).read_command({"do": "hazard", "who": [each["name"] for each in party], **hazard})
    found = finished(outcome_chances(world, command))
    return {
        each.name: {label: chance for _, label, chance in found[each.id]} for each in world.members if each.id in found
    }


def test_each_target_has_their_own_chance_of_each_harm_mildest_first():
    mira, porter = chances("savage", [MIRA, PORTER], hazard="fall", feet=10).values()
    # An acing d6+1 against Toughness 5 and 4: a Wound takes 9 and 8, and no Soak is bought.
    assert list(mira)[:4] == ["Nothing", "Shaken", "1 Wound", "2 Wounds"]
    assert list(mira.values())[:3] == pytest.approx([3 / 6, 2 / 6 + 1 / 36, 4 / 36])
    assert sum(mira.values()) == pytest.approx(1)
    assert porter == pytest.approx({"Nothing": 2 / 6, "Shaken": 3 / 6, "Incapacitated": 1 / 6})


def test_whoever_is_asked_nothing_has_no_odds():
    assert chances("savage", [MIRA], hazard="fall", feet=9) == {}


def test_a_resistance_roll_and_its_damage_are_followed_together():
    ada = {"name": "Ada", "base_df": 3, "wound_limit": 6}
    (found,) = chances("chimera", [ada], hazard="burn", notation="Acid (RR: TN 16, Dmg 1d4)").values()
    # Only a failure, and then a 4, beats DF 3.
    assert list(found.values()) == pytest.approx([1 - 15 / 20 / 4, 15 / 20 / 4])


@pytest.mark.parametrize(("damage", "dice"), [("20d20", 20), ("100d6", 100), ("100d100", 100), ("50d100+50d20", 100)])
def test_large_damage_has_odds_and_is_added_up_a_die_at_a_time(damage, dice):
    sum_of.cache_clear()
    world = Game("savage", [MIRA]).campaign.world
    command = codec("savage").read_command({"do": "hazard", "hazard": "damage", "who": ["Mira"], "dice": damage})
    assert len(list(outcome_chances(world, command))) > dice
    assert chances("savage", [MIRA], hazard="damage", dice=damage)["Mira"]["Incapacitated"] == pytest.approx(1)


@pytest.mark.parametrize("hazard", ["burn", "disease"])
@pytest.mark.parametrize("damage", ["100d100", "50d100+50d20"])
def test_damage_with_thousands_of_outcomes_has_no_odds_and_says_so_at_once(hazard, damage):
    world = Game("chimera", [{"name": "Ada"}]).campaign.world
    fields = {"do": "hazard", "hazard": hazard, "who": ["Ada"], "notation": f"Doom (RR: TN 16, Dmg {damage})"}
    command = codec("chimera").read_command(fields)
    assert finished(outcome_chances(world, command)) is None
    assert len(list(outcome_chances(world, command))) < 5
