"""Every way in which one rule can go, found by running it once for each run of answers."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ordeal.events import Fact
from ordeal.odds import band_chances
from ordeal.questions import Offer, Reply, Roll
from ordeal.table import Sitting, Table
from ordeal.world import AnyMember, AnyWorld

Takes = Literal["none", "free", "all"]
"""Which offers are taken. One that nobody would be asked, such as a reroll of a success, never is."""


class Fork(NamedTuple):
    reply: Reply
    chance: float
    blame: str  # the roll's title, unless it passed or was incidental
    parts: "tuple[Fork, ...]" = ()  # the other failures that this one stands for


class Branch(NamedTuple):
    chance: float
    character: Any
    is_down: bool  # the rule said so, and was followed no further
    blame: str  # the title of the last roll that went against them


class _Ended(Exception):
    """Carries the character, and whether they are down."""


@lru_cache(maxsize=4096)
def _forks(roll: Roll) -> tuple[Fork, ...]:
    """One for each band that can come up, or for each set of bands that the rule treats alike."""
    passes: list[Fork] = []
    fails: list[Fork] = []
    # Highest first, so that a failure which could be rerolled stands for those that couldn't.
    chances = band_chances(roll)
    for band in filter(chances.__contains__, reversed(roll.bands)):
        blame = "" if band.passes or roll.incidental else roll.title
        (passes if band.passes else fails).append(Fork(band.reply, chances[band], blame))
    if passes and roll.passes_alike:
        passes = [_merged(passes)]
    if fails and roll.pass_or_fail:
        fails = [_merged(fails)._replace(parts=tuple(fails[1:]))]
    return (*passes, *fails)


def _merged(alike: list[Fork]) -> Fork:
    return alike[0]._replace(chance=sum(fork.chance for fork in alike))


class Follower(Table[Any]):
    """A table that gives each possible answer in turn, and keeps no journal."""

    def __init__(self, world: AnyWorld, takes: Takes = "none") -> None:
        super().__init__(Sitting(world, lambda *_: None))
        self._takes = takes
        self._path: list[Fork] = []
        self._depth = 0
        self._untried: list[list[Fork]] = []

    def branches(self, rule: Callable[[], object]) -> Iterator[Branch]:
        """The rule must put its questions to this table, and return a character."""
        self._untried = [[]]
        while self._untried:
            self._path, self._depth = self._untried.pop(), 0
            try:
                character, is_down = rule(), False
            except _Ended as end:
                character, is_down = end.args
            chance, blame = 1.0, ""
            for fork in self._path:
                chance, blame = chance * fork.chance, fork.blame or blame
            yield Branch(chance, character, is_down, blame)

    def roll(self, roll: Roll) -> Reply:
        if self._depth == len(self._path):
            first, *others = _forks(roll)
            self._untried += ([*self._path, fork] for fork in others)
            self._path.append(first)
        self._depth += 1
        return self._path[self._depth - 1].reply

    def offer(self, offer: Offer) -> bool:
        if offer.silent or not (self._takes == "all" or (self._takes == "free" and offer.free)):
            return False
        if self._depth and (failure := self._path[self._depth - 1]).parts:
            # With a reroll the kind of failure matters after all, so those that were merged part company.
            self._untried += ([*self._path[:-1], part] for part in failure.parts)
            self._path[-1] = Fork(
                failure.reply, failure.chance - sum(part.chance for part in failure.parts), failure.blame
            )
        return True

    def goes_down(self, character: object) -> None:
        raise _Ended(character, True)

    def may_pause(self, character: object) -> None:
        """What is left is still due, so the next step takes it up, once for all branches that come to this."""
        if self._depth:
            raise _Ended(character, False)

    def seat(self, member: AnyMember) -> "Follower":
        return self

    def in_secret(self) -> "Follower":
        return self

    def tell(self, kind: str, **facts: Fact) -> None:
        pass

    def alarm(self, reason: str) -> None:
        pass
