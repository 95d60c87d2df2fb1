"""The exact chance of each total. Import this only when odds are wanted: icepool is off the start-up path."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, log

import icepool  # type: ignore[import-untyped]

# An acing die has no highest total. Runs of aces rarer than this are counted as ending there.
_NEGLIGIBLE = 1e-12


@lru_cache
def die(sides: int, *, aces: bool) -> icepool.Die:
    plain = icepool.d(sides)
    return plain.explode(depth=ceil(log(_NEGLIGIBLE) / -log(sides))) if aces else plain


def highest(*dice: icepool.Die) -> icepool.Die:
    return icepool.highest(*dice)


def chances_of(rolled: icepool.Die) -> dict[int | str, float]:
    ways = rolled.denominator()
    return {total: quantity / ways for total, quantity in rolled.items()}


@lru_cache(maxsize=256)
def sum_chances(count: int, sides: int, *, aces: bool) -> Mapping[int | str, float]:
    return chances_of(count @ die(sides, aces=aces))
