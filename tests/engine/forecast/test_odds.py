"""The odds of one roll, and of one hazard."""

import json
from pathlib import Path
from random import Random

import pytest

from ordeal.dice import Dice
from ordeal.forecast.percent import percent
from ordeal.odds import chance_to_pass
from ordeal.questions import Modifier
from ordeal.savage.rolls import TARGET, TraitRoll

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
