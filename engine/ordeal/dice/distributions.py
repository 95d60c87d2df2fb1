"""The exact chance of each total. Import this only when odds are wanted: icepool is off the start-up path."""

from collections.abc import Generator, Mapping
from functools import lru_cache
from itertools import accumulate
from math import ceil, log
from operator import sub

import icepool  # type: ignore[import-untyped]

from ordeal.basics.work import finished

Groups = tuple[tuple[int, int], ...]
"""The count and sides of each kind of die."""

# An acing die has no highest total. Runs of aces rarer than this are followed no further.
_NEGLIGIBLE = 1e-12
# Ways of rolling a total are counted in units this small, so that an ace's share of them is still a whole number.
_ONE_WAY = 1 << 64


def _most_aces(sides: int) -> int:
    return ceil(log(_NEGLIGIBLE) / -log(sides))


@lru_cache
def die(sides: int, *, aces: bool) -> icepool.Die:
    """Return one die. Its aces are written out, since `explode` would take a good part of a tap."""
    if not aces or sides == 1:
        return icepool.d(sides)
    most = _most_aces(sides)
    ways = {aced * sides + face: sides ** (most - aced) for aced in range(most + 1) for face in range(1, sides)}
    return icepool.Die(ways | {(most + 1) * sides: 1})


def highest(*dice: icepool.Die) -> icepool.Die:
    """Return a die that shows the highest of these."""
    return icepool.highest(*dice)


def chances_of(rolled: icepool.Die) -> dict[int | str, float]:
    """Return the chance of each total that a die can show."""
    ways = rolled.denominator()
    return {total: quantity / ways for total, quantity in rolled.items()}


class Sum:
    """The sum of some dice, added up a die at a time. icepool takes minutes over a hundred of them, in one call."""

    def __init__(self, groups: Groups, *, aces: bool) -> None:
        self._left = sorted((sides for count, sides in groups for _ in range(count)), reverse=True)
        self._lowest, self._aces = len(self._left), aces
        self._ways = [_ONE_WAY]  # of each total, from the lowest
        self._chances: dict[int | str, float] = {}

    def adding(self) -> Generator[None, None, None]:
        """Yield after each die that has yet to be added."""
        while self._left:
            self._ways = _with_die(self._ways, self._left.pop(), aces=self._aces)
            yield

    @property
    def chances(self) -> Mapping[int | str, float]:
        """The chance of each total. Any dice that are left are added first."""
        if not self._chances:
            finished(self.adding())
            in_all = sum(self._ways)
            self._chances = {total: ways / in_all for total, ways in enumerate(self._ways, self._lowest) if ways}
        return self._chances


@lru_cache(maxsize=32)
def sum_of(groups: Groups, *, aces: bool) -> Sum:
    """Return the `Sum` of these dice. It is cached, so that work begun on it is kept."""
    return Sum(groups, aces=aces)


def _with_die(ways: list[int], sides: int, *, aces: bool) -> list[int]:
    """Return the ways to each total with one die more: the sum of a window as wide as its faces, and then its aces."""
    aces = aces and sides > 1
    faces = sides - 1 if aces else sides
    running = list(accumulate(ways + [0] * (faces - 1)))
    ways = list(map(sub, running, [0] * faces + running))
    if aces:
        ways += [0] * (sides * _most_aces(sides))
        for index in range(sides, len(ways)):
            ways[index] += ways[index - sides] // sides
        # Or else each die would lengthen the list by all its aces.
        too_few = int(running[-1] * _NEGLIGIBLE / 1000)
        while ways[-1] <= too_few:
            ways.pop()
    return ways
