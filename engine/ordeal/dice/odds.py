"""The chance of each of a roll's bands."""

from bisect import bisect
from collections.abc import Mapping
from functools import lru_cache

from ordeal.dice.questions import Band, Roll


@lru_cache(maxsize=512)
def band_chances(roll: Roll) -> Mapping[Band, float]:
    """Return the chance of each band that can come up."""
    numbered = [band for band in roll.bands if isinstance(band.reply, int)]
    starts = [int(band.reply) for band in numbered]
    chances: dict[Band, float] = {}
    for reply, chance in roll.chances().items():
        band = numbered[bisect(starts, reply) - 1] if isinstance(reply, int) else roll.band_of(reply)
        chances[band] = chances.get(band, 0) + chance
    return chances


def chance_to_pass(roll: Roll) -> float:
    """Return the chance of any band that passes."""
    return sum(chance for band, chance in band_chances(roll).items() if band.passes)
