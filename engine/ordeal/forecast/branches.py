"""Finds every way that one rule can go, by running it once for each sequence of answers."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from ordeal.dice.distributions import sum_of
from ordeal.dice.odds import band_chances
from ordeal.dice.questions import Band, Offer, Reply, Roll
from ordeal.model.events import Fact
from ordeal.model.table import StepRun, Table, nobody
from ordeal.model.world import AnyMember, AnyWorld

LARGE_SUM = 100  # dice that can show more than this are added up a die at a time

Takes = Literal["none", "free", "all"]
"""Which offers are taken. One that nobody would be asked, such as a reroll of a success, never is."""


class Fork(NamedTuple):
    """One way that a roll can come out, and its chance."""

    reply: Reply
    chance: float
    blame: str  # the roll's title, unless it passed or was incidental
    parts: "tuple[Fork, ...]" = ()  # the other failures that this one stands for


class Branch(NamedTuple):
    """One way that a whole rule can end, and its chance."""

    chance: float
    character: Any
    is_down: bool  # the rule said so, and was followed no further
    blame: str  # the title of the last roll that went against them


class TooLarge(Exception):
    """Following every branch would take more work than was allowed."""


class _Ended(Exception):
    """Ends a run of a rule early. Its arguments are the character, and whether they are down."""


class _NeedsChances(Exception):
    """Interrupts a run at a large roll, its argument, whose chances have yet to be worked out."""


def fork_of(roll: Roll, band: Band, chance: float) -> Fork:
    """Return the fork for one of a roll's bands."""
    return Fork(band.reply, chance, "" if band.passes or roll.incidental else roll.title)


def forks_of(roll: Roll) -> tuple[Fork, ...]:
    """Return a fork for each band that can come up, or for each set of bands that the rule treats alike."""
    passes: list[Fork] = []
    fails: list[Fork] = []
    # Highest first, so that a failure which could be rerolled stands for those that couldn't.
    chances = band_chances(roll)
    for band in filter(chances.__contains__, reversed(roll.bands)):
        (passes if band.passes else fails).append(fork_of(roll, band, chances[band]))
    if passes and roll.passes_alike:
        passes = [_merged(passes)]
    if fails and roll.pass_or_fail:
        fails = [_merged(fails)._replace(parts=tuple(fails[1:]))]
    return (*passes, *fails)


def _merged(alike: list[Fork]) -> Fork:
    return alike[0]._replace(chance=sum(fork.chance for fork in alike))


def split_failure(failure: Fork) -> tuple[Fork, ...]:
    """Return the separate failures that were merged into this one, itself first."""
    alone = Fork(failure.reply, failure.chance - sum(part.chance for part in failure.parts), failure.blame)
    return (alone, *failure.parts)


class BranchingTable(Table[Any]):
    """A table that gives each possible answer in turn, and keeps no journal."""

    def __init__(self, world: AnyWorld, takes: Takes = "none") -> None:
        super().__init__(StepRun(world, nobody))
        self._takes = takes
        self._path: list[Fork] = []
        self._depth = 0
        self._untried: list[list[Fork]] = []
        self._branches_left = 0  # how many more branches are allowed
        self._forks: dict[Roll, tuple[Fork, ...]] = {}

    def branches(self, rule: Callable[[], object], most: int) -> Iterator[Branch | None]:
        """Yield each way that the rule can go, and None as a chance to pause. Past `most` ways, raise TooLarge.

        The rule must put its questions to this table, and return a character.
        """
        self._untried, self._branches_left = [[]], most
        while self._untried:
            if len(self._untried) > self._branches_left:
                raise TooLarge
            try:
                branch = self._follow(rule, self._untried.pop())
            except _NeedsChances as large:
                self._untried.append(self._path)
                yield from self._work_out_chances(*large.args)
            else:
                self._branches_left -= 1
                yield branch

    def _follow(self, rule: Callable[[], object], path: list[Fork]) -> Branch:
        """Run the rule once, beginning with these answers, and return how it ends."""
        self._path, self._depth = path, 0
        try:
            character, is_down = rule(), False
        except _Ended as end:
            character, is_down = end.args
        chance, blame = 1.0, ""
        for fork in path:
            chance, blame = chance * fork.chance, fork.blame or blame
        return Branch(chance, character, is_down, blame)

    def _work_out_chances(self, roll: Roll) -> Iterator[None]:
        """Work out a large roll's forks, yielding often."""
        if len(roll.bands) > self._branches_left:
            raise TooLarge
        yield from sum_of(roll.dice.groups, aces=roll.aces).adding()
        for fill_cache in (Roll.chances, band_chances):
            fill_cache(roll)
            yield
        self._forks[roll] = forks_of(roll)
        yield

    def roll(self, roll: Roll) -> Reply:
        if self._depth == len(self._path):
            self._path.append(self._choose(roll))
        self._depth += 1
        return self._path[self._depth - 1].reply

    def _choose(self, roll: Roll) -> Fork:
        """Return the fork to follow now, and leave the others for later."""
        if not (forks := self._forks.get(roll)):
            if roll.dice.highest > LARGE_SUM:
                raise _NeedsChances(roll)
            forks = self._forks[roll] = forks_of(roll)
        first, *others = forks
        self._untried += [[*self._path, fork] for fork in others]
        return first

    def offer(self, offer: Offer) -> bool:
        if offer.silent or not (self._takes == "all" or (self._takes == "free" and offer.free)):
            return False
        if self._depth and (failure := self._path[self._depth - 1]).parts:
            # With a reroll the kind of failure matters after all, so those that were merged part company.
            self._path[-1], *others = split_failure(failure)
            self._untried += ([*self._path[:-1], part] for part in others)
        return True

    def update(self, character: object) -> None:
        pass

    def keep_one(self, *, latest: bool) -> None:
        pass

    def goes_down(self, character: object) -> None:
        raise _Ended(character, True)

    def may_pause(self, character: object) -> None:
        """End the branch here, once it has rolled. The next step does the rest, once for all branches that agree."""
        if self._depth:
            raise _Ended(character, False)

    def may_call_off(self, character: object) -> None:
        pass

    def for_member(self, member: AnyMember) -> "BranchingTable":
        return self

    def in_secret(self) -> "BranchingTable":
        return self

    def tell(self, kind: str, **facts: Fact) -> None:
        pass

    def alarm(self, reason: str) -> None:
        pass
