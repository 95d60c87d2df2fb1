"""Some of the ways in which one rule can go, drawn at random."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from ordeal.forecast.branches import LARGE_SUM, Branch, Follower, Fork, Takes, fork_of, forks_of, parted
from ordeal.questions import Roll
from ordeal.world import AnyWorld

Tree = dict[tuple[Fork, ...], Roll | int]
"""What is known of one rule. After each run of answers comes another roll, or else a numbered ending."""


class Sampler(Follower):
    """A table that shares some runs out among the answers. The rule is run only where none has been before."""

    def __init__(self, world: AnyWorld, takes: Takes) -> None:
        super().__init__(world, takes)
        self._random = Random()
        self._tree: Tree = {}
        self._runs = 0  # that are on the present path
        self._waiting: list[tuple[list[Fork], int]] = []

    def endings(
        self, rule: Callable[[], object], number: Callable[[Branch], int], tree: Tree, runs: int, random: Random
    ) -> Iterator[tuple[int, int]]:
        """Yield each ending that is reached, by its number, with how many of the runs reach it."""
        self._random, self._tree, self._waiting = random, tree, [([], runs)]
        while self._waiting:
            self._path, self._runs = self._waiting.pop()
            while isinstance(found := tree.get(tuple(self._path)), Roll):
                self._path.append(self._choose(found))
            if found is None:
                found = number(self._follow(rule, self._path))
                tree[tuple(self._path)] = found
            yield found, self._runs

    def _choose(self, roll: Roll) -> Fork:
        self._tree[tuple(self._path)] = roll
        if roll.dice.highest > LARGE_SUM:
            return self._thrown(roll)
        *forks, last = forks_of(roll)
        forks += parted(last)
        taken = Counter(self._random.choices(forks, [fork.chance for fork in forks], k=self._runs))
        (first, self._runs), *others = taken.items()
        self._waiting += (([*self._path, fork], runs) for fork, runs in others)
        return first

    def _thrown(self, roll: Roll) -> Fork:
        """Throw the dice for one of the runs, which is quicker than working out their chances."""
        if self._runs > 1:
            self._waiting.append(([*self._path], self._runs - 1))
        self._runs = 1
        return fork_of(roll, roll.band_of(roll.throw(self._random).reply), 0)
