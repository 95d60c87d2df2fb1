"""Damage may be mixed dice or a flat amount, under either rules."""

import pytest

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Roll
from ordeal.formats import saves
from ordeal.game import Game
from ordeal.refusal import Refused

MIRA = {"name": "Mira", "wild_card": True, "traits": {"vigor": "d6"}, "bennies": 0}
ADA = {"name": "Ada", "base_df": 2, "wound_limit": 20, "items": [{"name": "cloak", "exposed": True}]}


def hit(dice, *answers):
    game = Game("savage", [MIRA])
    return game.do("hazard", hazard="damage", who=["Mira"], dice=dice, answers=answers)["party"]["Mira"]


def burn(damage, *answers):
    game = Game("chimera", [ADA])
    notation = f"Lye (RR: TN 12, Dmg {damage})"
    return game.do("hazard", hazard="burn", who=["Ada"], notation=notation, answers=answers)["party"]["Ada"]


@pytest.mark.parametrize(
    ("amount", "wounds", "is_shaken"), [(4, 0, False), ("5", 0, True), (12, 1, True), (13, 2, True)]
)
def test_a_flat_amount_goes_against_toughness_with_no_roll(amount, wounds, is_shaken):
    mira = hit(amount)
    assert (mira["wounds"], "shaken" in mira["states"]) == (wounds, is_shaken)


def test_mixed_dice_are_answered_as_one_sum_before_the_bonus():
    assert [hit("2d6+d4+1", shown)["wounds"] for shown in (3, 7, 8)] == [0, 0, 1]
    with pytest.raises(Refused, match=r"2d6\+d4 shows at least 3"):
        hit("2d6+d4+1", 2)


def test_in_chimera_a_flat_amount_is_halved_like_any_other_and_forces_no_gear_check():
    assert [burn("12", face)["wounds"] for face in (2, 12, 20)] == [6, 3, 0]


def test_mixed_dice_force_a_gear_check_only_when_every_die_shows_its_top_face():
    assert burn("1d8+1d6", 2, 8)["items"] == burn("1d8+1d6", 2, 13)["items"] == {"cloak": 0}
    assert burn("1d8+1d6", 2, 14, 2)["items"] == {"cloak": -1}


def test_the_odds_of_mixed_dice_are_those_of_every_pair_of_faces():
    sums = [first + second for first in range(1, 9) for second in range(1, 7)]
    chances = Roll("Test", Dice.from_text("d8+d6")).chances()
    assert dict(chances) == pytest.approx({total: sums.count(total) / len(sums) for total in sums})


@pytest.mark.parametrize("damage", ["12", "2d6+d4-1"])
def test_both_survive_a_save(damage):
    game = Game("savage", [MIRA])
    game.do("hazard", hazard="on_the_clock", who=["Mira"], effect="damage", damage=damage)
    assert saves.load(saves.dump(game.campaign)) == game.campaign
    assert game.campaign.world.members[0].character.trials[0].damage == Dice.from_text(damage)


@pytest.mark.parametrize("die", ["d8+d6", "8"])
def test_a_trait_stays_one_die(die):
    with pytest.raises(Refused, match="vigor"):
        Game("savage", [MIRA | {"traits": {"vigor": die}}])
