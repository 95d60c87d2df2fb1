"""A rule set's steps, each worked out once. Equal conditions get one number, which is how branches merge."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from ordeal.cards import Severity
from ordeal.forecast.branches import Branch, Follower, Takes
from ordeal.refusal import Refused
from ordeal.world import AnyWorld

MAX_BRANCHES = 20_000  # of one step

Spread = tuple[tuple[int, float], ...]
"""Where a step can lead: numbered conditions, each with its chance."""


class Level(NamedTuple):
    """A band of a forecast's chart."""

    height: int
    name: str


DOWN = Level(10**9, "Down")


class Fallen(NamedTuple):
    """The end of a branch. All that is kept is what brought it about."""

    causes: tuple[str, ...]


def is_down(world: AnyWorld, character: Any) -> bool:
    """Incapacitated or dead. Someone whose death clock runs may still be on their feet."""
    severity = world.rules.severity(character, world.house)
    if severity != Severity.DYING:
        return severity >= Severity.DOWN
    states = world.rules.report(character, world.house)["states"]
    return isinstance(states, list) and "incapacitated" in states


class Steps:
    """Conditions and scenes go in and come out by number."""

    def __init__(self, world: AnyWorld, takes: Takes) -> None:
        self._world, self._rules, self._house = world, world.rules, world.house
        self._table = Follower(world, takes)
        self._numbers: dict[object, int] = {}
        self.values: list[Any] = []
        self.levels: dict[int, Level] = {}
        self.work = 0  # how often a rule has been run
        self.due_in = cache(self._due_in)
        self.elapsed = cache(self._elapsed)
        self.settled = cache(self._settled)
        self.adjusted = cache(self._adjusted)

    def number(self, value: object) -> int:
        number = self._numbers.setdefault(value, len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number

    def start(self, character: Any) -> int:
        """Without the name, so that like characters share their steps."""
        return self._condition(replace(character, sheet=replace(character.sheet, name="")))

    def _condition(self, character: Any) -> int:
        number = self.number(self._rules.essence(character))
        if number not in self.levels:
            height, name, _ = self._rules.strain(character, self._house)
            self.levels[number] = DOWN if is_down(self._world, character) else Level(height, name)
        return number

    def _due_in(self, state: int, scene: int) -> int | None:
        self.work += 1
        return self._rules.due_in(self.values[state], self.values[scene], self._house)

    def _later(self, state: int, scene: int, seconds: int) -> Any:
        character = self.values[state]
        return self._rules.elapse(character, self.values[scene], self._house, seconds) if seconds else character

    def _elapsed(self, state: int, scene: int, seconds: int) -> int:
        number = self.number(self._later(state, scene, seconds))
        self.levels[number] = self.levels[state]
        return number

    def _settled(self, state: int, scene: int, seconds: int) -> Spread:
        """So much later, once what is due then has been done."""
        character = self._later(state, scene, seconds)
        return self._spread(state, lambda: self._rules.settle(character, self.values[scene], self._table))

    def _adjusted(self, state: int, before: int, scene: int) -> Spread:
        values = self.values
        return self._spread(
            state, lambda: self._rules.adjust(values[state], values[before], values[scene], self._table)
        )

    def _spread(self, state: int, rule: Callable[[], object]) -> Spread:
        chances: dict[int, float] = {}
        for branch in self._branches(rule):
            if branch.character is self.values[state]:
                number = state
            elif branch.is_down or self.levels[number := self._condition(branch.character)] is DOWN:
                number = self.number(Fallen(self._causes(state, branch)))
                self.levels[number] = DOWN
            chances[number] = chances.get(number, 0) + branch.chance
        return tuple(chances.items())

    def _branches(self, rule: Callable[[], object]) -> Iterator[Branch]:
        for count, branch in enumerate(self._table.branches(rule)):
            if count == MAX_BRANCHES:
                raise Refused(f"One instant of this plan can go more than {MAX_BRANCHES:,} ways, which is the limit.")
            self.work += 1
            yield branch

    def _causes(self, state: int, branch: Branch) -> tuple[str, ...]:
        """All that wore them down, if that is how they fell; or else the roll that did it."""
        height, _, causes = self._rules.strain(branch.character, self._house)
        if causes and height > self.levels[state].height:
            return causes
        return (branch.blame,) if branch.blame else ()
