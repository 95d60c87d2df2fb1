"""The odds of one roll, and of one hazard."""

import json
from pathlib import Path
from random import Random

import icepool
import pytest

from ordeal.dice.dice import Dice
from ordeal.dice.distributions import chances_of, die
from ordeal.dice.odds import chance_to_pass
from ordeal.dice.questions import Modifier, Roll
from ordeal.forecast.percent import percent
from ordeal.rulesets.savage.character.rolls import TARGET, TraitRoll

PUBLISHED = json.loads((Path(__file__).parents[1] / "cases" / "published-odds.json").read_text(encoding="utf-8"))
MISPRINTS = {("wild_card", "d10", 8): 39.7}
ROWS = [(kind, die) for kind in ("extra", "wild_card") for die in PUBLISHED[kind]]
THROWS = 20_000


def trait_roll(kind, die, target=TARGET):
    return TraitRoll("Test", Dice.from_text(die), (Modifier(TARGET - target, ""),), aces=True, wild=kind == "wild_card")


def published(kind, die):
    cells = zip(PUBLISHED["targets"], PUBLISHED[kind][die], strict=True)
    return {target: MISPRINTS.get((kind, die, target), cell) for target, cell in cells}


@pytest.mark.parametrize(("kind", "die"), ROWS)
def test_the_odds_are_within_a_point_of_the_published_table(kind, die):
    odds = {target: 100 * chance_to_pass(trait_roll(kind, die, target)) for target in PUBLISHED["targets"]}
    assert odds == pytest.approx(published(kind, die), abs=1)


@pytest.mark.parametrize(("kind", "die"), ROWS)
def test_the_apps_dice_fall_as_the_published_table_says(kind, die):
    random, roll = Random(1), trait_roll(kind, die)
    totals = [reply for _ in range(THROWS) if isinstance(reply := roll.throw(random).reply, int)]
    seen = {target: 100 * sum(total >= target for total in totals) / THROWS for target in PUBLISHED["targets"]}
    # A point for the table's rounding, and three standard errors.
    assert seen == pytest.approx(published(kind, die), abs=1 + 150 / THROWS**0.5)


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), (1e-15, "<1%"), (0.0099, "<1%"), (0.01, "1%"), (0.99, "99%"), (0.9901, ">99%"), (1, "100%")],
)
def test_only_a_certainty_shows_as_none_or_all(chance, words):
    assert percent(chance) == words


@pytest.mark.parametrize("aces", [False, True])
@pytest.mark.parametrize("dice", ["d2", "d100", "3d6", "5d2", "d8+d6", "2d20+3d4+d3", "12"])
def test_a_sum_has_the_chances_that_icepool_gives_it(dice, aces):
    dice = Dice.from_text(dice)
    slowly = chances_of(sum((count @ die(sides, aces=aces) for count, sides in dice.groups), icepool.Die([0])))
    found = Roll("Damage", dice, aces=aces).chances()
    assert {total: found.get(total, 0) for total in slowly} == pytest.approx(slowly, abs=1e-11)
    assert found.keys() <= slowly.keys()


@pytest.mark.parametrize(
    ("dice", "aces", "mean"),
    [("100d100", False, 5050), ("100d6", True, 420), ("50d100+50d20", True, 2525 / 0.99 + 525 / 0.95)],
)
def test_the_most_dice_have_the_right_mean(dice, aces, mean):
    chances = Roll("Damage", Dice.from_text(dice), aces=aces).chances()
    assert sum(total * chance for total, chance in chances.items()) == pytest.approx(mean, rel=1e-9)


def test_the_rarest_sum_is_still_possible():
    assert Roll("Damage", Dice(100, 6)).chances()[600] == pytest.approx(6**-100, rel=1e-9, abs=0)


@pytest.mark.parametrize(("sides", "depth"), [(4, 20), (6, 16), (12, 12)])
def test_an_acing_die_is_the_one_that_icepool_explodes(sides, depth):
    assert chances_of(die(sides, aces=True)) == chances_of(icepool.d(sides).explode(depth=depth))
