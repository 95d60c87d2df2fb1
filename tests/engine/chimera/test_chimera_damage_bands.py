"""The ranges that a damage roll offers as its buttons."""

from itertools import groupby

import pytest

from ordeal.dice.dice import Dice
from ordeal.dice.ranges import ranges_of


@pytest.mark.parametrize("dice", ["d2", "3d6", "d8+d6", "100d100", "12"])
@pytest.mark.parametrize("width", [1, 7, 10_000])
def test_runs_are_those_found_by_looking_at_every_sum(dice, width):
    dice = Dice.from_text(dice)
    grouped = groupby(range(dice.lowest, dice.highest + 1), lambda shown: shown // width)
    slowly = [(sums[0], sums[-1], meant) for meant, run in grouped if (sums := list(run))]
    assert list(ranges_of(dice, lambda shown: shown // width)) == slowly


def test_a_wide_run_is_found_without_looking_at_every_sum():
    looked_at = []
    assert len(list(ranges_of(Dice(100, 100), lambda shown: looked_at.append(shown) or shown > 5000))) == 2
    assert len(looked_at) < 40


@pytest.mark.parametrize(("damage", "shown", "severity"), [("100d100", 5000, 1666), ("50d100+50d20", 3001, 1000)])
def test_with_too_many_severities_to_list_the_sum_still_decides(ada, damage, shown, severity):
    assert ada.hit("trap", 2, shown, notation=f"Rockslide (RR: TN 16, Dmg {damage})")["wounds"] == severity
