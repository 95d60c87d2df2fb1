"""Exact chances of dice. Import this only when odds are wanted: icepool is off the start-up path."""

from bisect import bisect
from collections.abc import Mapping
from functools import lru_cache
from math import ceil, log

import icepool  # type: ignore[import-untyped]

from ordeal.questions import Band, Reply, Roll

# An acing die has no highest total. Runs of aces rarer than this are counted as ending there.
_NEGLIGIBLE = 1e-12


@lru_cache
def die(sides: int, *, aces: bool) -> icepool.Die:
    plain = icepool.d(sides)
    return plain.explode(depth=ceil(log(_NEGLIGIBLE) / -log(sides))) if aces else plain


def highest(*dice: icepool.Die) -> icepool.Die:
    return icepool.highest(*dice)


def chances_of(rolled: icepool.Die) -> dict[Reply, float]:
    ways = rolled.denominator()
    return {total: quantity / ways for total, quantity in rolled.items()}


@lru_cache(maxsize=256)
def sum_chances(count: int, sides: int, *, aces: bool) -> Mapping[Reply, float]:
    return chances_of(count @ die(sides, aces=aces))


@lru_cache(maxsize=4096)
def band_chances(roll: Roll) -> Mapping[Band, float]:
    """Of each band that can come up."""
    numbered = [band for band in roll.bands if isinstance(band.reply, int)]
    starts = [int(band.reply) for band in numbered]
    chances: dict[Band, float] = {}
    for reply, chance in roll.chances().items():
        band = numbered[bisect(starts, reply) - 1] if isinstance(reply, int) else roll.band_of(reply)
        chances[band] = chances.get(band, 0) + chance
    return chances


def chance_to_pass(roll: Roll) -> float:
    return sum(chance for band, chance in band_chances(roll).items() if band.passes)
