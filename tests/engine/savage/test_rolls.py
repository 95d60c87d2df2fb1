"""Trait dice, Bennies, penalties, Support and named modifiers."""

import pytest

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Modifier
from ordeal.rulesets.savage.character.rolls import TraitRoll
from tests.engine.savage.evening import CRIT, Evening, refused


class Loaded:
    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, low, high):
        return self.faces.pop(0)


def thrown(*faces, wild=True, bonus=0):
    roll, dice = TraitRoll("Test", Dice(1, 6), (Modifier(bonus, "test"),), aces=True, wild=wild), Loaded(*faces)
    answer = roll.throw(dice)
    assert not dice.faces
    return answer, roll.band_of(answer.reply).outcome


def test_one_and_two_is_a_plain_failure():
    assert thrown(1, 2)[1] == "failure"


def test_two_ones_fail_critically_whatever_the_bonus():
    assert thrown(1, 1, bonus=4)[1] == "Critical Failure"


def test_an_ace_and_then_a_one_is_seven():
    assert thrown(6, 1, 1)[0].reply == 7


def test_the_wild_die_aces_without_end():
    assert thrown(3, 6, 6, 2)[0].reply == 14


@pytest.mark.parametrize(("confirming", "reply"), [(5, 1), (1, CRIT)])
def test_an_extras_one_is_confirmed_by_a_d6_that_is_no_wild_die(confirming, reply):
    answer, _ = thrown(1, confirming, wild=False)
    assert answer.reply == reply
    assert "Wild Die" not in [die.name for die in answer.thrown]


@pytest.mark.parametrize(("trait", "formula"), [("strength", "Strength d4"), ("stealth", "Stealth d4−2")])
def test_a_missing_attribute_is_a_d4_and_a_missing_skill_is_worse(trait, formula):
    assert Evening().hit("roll", 3, skill=trait).rolls[0].formula == formula


def test_elan_adds_two_to_each_reroll_and_never_piles_up():
    game = Evening("Elan", bennies=3).hit("roll", 3, "reroll", 3, "reroll", 3, "reroll", 3, modifier=-2)
    assert [roll.total + 2 for roll in game.rolls] == [3, 5, 5, 5]


def test_one_benny_buys_one_reroll():
    game = Evening(bennies=1)
    with refused("Too many answers"):
        game.hit("roll", 3, "reroll", 2, "reroll", 2)
    assert game.hit("roll", 3, "reroll", 2).hero.bennies == 0


def test_a_reroll_tapped_twice_is_one_reroll():
    from ordeal.play.apply import apply
    from ordeal.play.prompts import AnswerQuestion, question_id
    from ordeal.rulesets.savage.commands.striking import Strike
    from ordeal.rulesets.savage.hazards.plain import PlainRoll

    campaign = Evening(bennies=1).play("set_preferences", dice="table").campaign
    for command in (Strike(who=("Mira",), what=PlainRoll()), AnswerQuestion(who="Mira", reply="2")):
        campaign = apply(campaign, command).campaign
    tap = AnswerQuestion(
        who="Mira", reply="reroll", question=question_id(campaign.pending, campaign.world.member("Mira"))
    )
    campaign = apply(campaign, tap).campaign
    with refused("already answered"):
        apply(campaign, tap)
    assert apply(campaign, AnswerQuestion(who="Mira", reply="2")).campaign.world.members[0].character.bennies == 0


def test_the_wound_penalty_stops_at_three():
    assert Evening("Tougher than Nails").wound(5).tire(2).hit("roll", 4).modifier() == -5


def test_ignoring_wounds_is_never_a_bonus():
    assert Evening("Improved Nerves of Steel").hit("roll", 4).modifier() == 0


def test_damage_takes_no_penalties():
    assert Evening().wound(2).tire(2).hit("damage", 4).modifier() == 0


@pytest.mark.parametrize(("answers", "bonus"), [([3], 0), ([4], 1), ([8], 2), ([CRIT], -2), ([8, 8, 8], 4)])
def test_support_adds_up_to_four_to_the_next_roll_alone(answers, bonus):
    game = Evening(friends=1)
    for answer in answers:
        game.on_mira("support", answer, by="Tor")
    assert game.hit("roll", 4).modifier() == bonus
    assert game.hit("roll", 4).modifier() == 0


def test_a_named_modifier_touches_its_chosen_rolls_for_its_time():
    game = Evening().on_mira("add_modifier", name="Ring", amount=3, rolls="Poison", lasts="hour", length=2)
    assert game.hit("roll", 4).modifier() == 0
    assert game.wait(minutes=119).hit("poison", 4).rolls[0].modifiers == (Modifier(3, "Ring"),)
    assert game.wait(minutes=1).hit("poison", 4).modifier() == 0


def test_the_gm_can_modify_just_the_next_roll_on_the_clock():
    game = Evening().scene(temperature_f=20).on_mira("add_modifier", amount=2, lasts="once").wait(2, 4, hours=8)
    assert (game.modifier(0), game.modifier(1), game.fatigue) == (2, 0, 0)


def test_a_named_modifier_can_raise_toughness():
    assert Evening().on_mira("add_modifier", amount=2, rolls="Toughness").hero.toughness() == 7


def test_a_group_rolls_once_with_a_wild_die_and_falls_as_extras_do():
    game = Evening(heads=6, wild_card=False)
    assert game.hit("bumps", 1).rolls[0].outcome == "Critical Failure"
    assert "incapacitated" in game.hit("damage", 9).states


def test_one_who_is_split_off_keeps_the_groups_condition():
    game = Evening(heads=2).tire(1).on_mira("split")
    assert (game.hero.sheet.heads, game.hero.sheet.is_extra, game.of("Mira 2")["fatigue"]) == (1, True, 1)
    with refused("isn't a group"):
        game.on_mira("split")


def test_a_hazard_can_strike_just_one_of_a_group():
    game = Evening(heads=6).hit("damage", 9, split=True)
    assert (game.hero.sheet.heads, game.states, game.of("Mira 2")["states"]) == (5, set(), ["incapacitated"])


def test_a_new_session_resets_bennies():
    assert Evening(bennies=3).on_mira("set_bennies", count=7).play("new_session").hero.bennies == 3


def test_untracked_bennies_ask_for_no_reroll_and_cost_nothing():
    game = Evening(house={"track_bennies": False}).hit("roll", 2).hit("damage", 9, "soak", 4)
    assert (game.wounds, game.hero.bennies) == (0, 0)
