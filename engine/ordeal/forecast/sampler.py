"""Draws some of the ways that one rule can go, at random."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ordeal.dice.questions import Roll
from ordeal.forecast.branches import LARGE_SUM, Branch, BranchingTable, Fork, Takes, fork_of, forks_of, split_failure
from ordeal.model.world import AnyWorld


class Choice(NamedTuple):
    """A roll's forks, and their running total of chances. Large dice have none, and are thrown instead."""

    roll: Roll
    forks: tuple[Fork, ...] = ()
    thresholds: tuple[float, ...] = ()


Path = tuple[Fork, ...]
Tree = dict[Path, Choice | int]
"""A cache of one rule: after each sequence of answers comes another roll, or else a numbered ending."""


@lru_cache(maxsize=4096)
def _choice_of(roll: Roll) -> Choice:
    if roll.dice.highest > LARGE_SUM:
        return Choice(roll)
    *passes, last = forks_of(roll)
    forks = (*passes, *split_failure(last))
    return Choice(roll, forks, tuple(accumulate(fork.chance for fork in forks[:-1])))


class SamplingTable(BranchingTable):
    """A table that shares runs out among the answers at random. The rule is run only down paths that are new."""

    def __init__(self, world: AnyWorld, takes: Takes) -> None:
        super().__init__(world, takes)
        self._random = Random()
        self._tree: Tree = {}
        self._runs = 0  # that are on the present path
        self._waiting: list[tuple[Path, int]] = []

    def endings(
        self, rule: Callable[[], object], number: Callable[[Branch], int], tree: Tree, runs: int, random: Random
    ) -> Iterator[tuple[int, int]]:
        """Yield each ending that is reached, by its number, with how many of the runs reach it."""
        self._random, self._tree, self._waiting = random, tree, [((), runs)]
        while self._waiting:
            path, self._runs = self._waiting.pop()
            while isinstance(found := tree.get(path), Choice):
                path = (*path, self._draw(path, found))
            if found is None:
                found = number(self._follow(rule, [*path]))
                tree[tuple(self._path)] = found
            yield found, self._runs

    def _choose(self, roll: Roll) -> Fork:
        path = tuple(self._path)
        choice = self._tree[path] = _choice_of(roll)
        return self._draw(path, choice)

    def _draw(self, path: Path, choice: Choice) -> Fork:
        """Return the fork that some of the runs take, and leave the other runs waiting."""
        (roll, forks, thresholds), random = choice, self._random
        if not forks:
            if self._runs > 1:
                self._waiting.append((path, self._runs - 1))
            self._runs = 1
            return fork_of(roll, roll.band_of(roll.throw(random).reply), 0)
        if self._runs == 1:
            return forks[bisect(thresholds, random.random())]
        (first, self._runs), *others = Counter([bisect(thresholds, random.random()) for _ in range(self._runs)]).items()
        self._waiting += [((*path, forks[index]), runs) for index, runs in others]
        return forks[first]
