"""A cache of a rule set's steps. Equal conditions get one number, which is how a forecast's branches merge."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from ordeal.forecast.branches import Branch, BranchingTable, Takes
from ordeal.forecast.sampler import SamplingTable, Tree
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld

BRANCHES_AT_ONCE = 16
FREED_AT_ONCE = 2000

Step = tuple[int, int, int, int | None]
"""A condition and a scene. Then the seconds until something is due; or else 0, and the scene that it replaces."""

Spread = tuple[tuple[int, float], ...]
"""Where a step can lead: numbered conditions, each with its chance."""


class Level(NamedTuple):
    """A band of a forecast's chart."""

    height: int
    name: str


DOWN = Level(10**9, "Down")


class Fallen(NamedTuple):
    """The condition of someone who has gone down. Only its causes are kept."""

    causes: tuple[str, ...]


class Steps:
    """Runs a rule set's clock on conditions and scenes that are given by number, and caches each result."""

    def __init__(self, world: AnyWorld, takes: Takes) -> None:
        self._rules, self._house = rules_of(world), world.house
        self._branching, self._sampling = BranchingTable(world, takes), SamplingTable(world, takes)
        self._trees: dict[Step, Tree] = {}
        self._numbers: dict[object, int] = {}
        self.values: list[Any] = []
        self.levels: dict[int, Level] = {}
        self.work = 0  # how often a rule has been run
        self.spreads: dict[Step, Spread] = {}
        self._due: dict[tuple[int, int], int | None] = {}
        self._elapsed: dict[tuple[int, int, int], int] = {}

    def free_caches(self) -> Iterator[None]:
        """Empty the caches a little at a time, yielding between, since all at once takes longer than a tap."""
        for kept in (self._trees, self.spreads, self._due, self._elapsed, self.levels, self.values, self._numbers):
            while kept:
                for _ in range(min(len(kept), FREED_AT_ONCE)):
                    kept.popitem() if isinstance(kept, dict) else kept.pop()
                yield

    def number(self, value: object) -> int:
        """Return a condition's or a scene's number, which equal ones share."""
        number = self._numbers.setdefault(value, len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number

    def start(self, character: Any) -> int:
        """Return the number of a character's condition, less their name, so that like characters share steps."""
        return self._condition(replace(character, sheet=replace(character.sheet, name="")))

    def _condition(self, character: Any) -> int:
        """Return the number of a character's condition, and note its level."""
        number = self.number(self._rules.simplified_for_forecast(character))
        if number not in self.levels:
            height, name, _ = self._rules.forecast_level(character, self._house)
            self.levels[number] = DOWN if self._rules.is_down(character, self._house) else Level(height, name)
        return number

    def due_in(self, state: int, scene: int) -> int | None:
        """Return the seconds until something is due, as the rule set does."""
        if (key := (state, scene)) not in self._due:
            self.work += 1
            self._due[key] = self._rules.due_in(self.values[state], self.values[scene], self._house)
        return self._due[key]

    def _later(self, state: int, scene: int, seconds: int) -> Any:
        character = self.values[state]
        return self._rules.elapse(character, self.values[scene], self._house, seconds) if seconds else character

    def elapsed(self, state: int, scene: int, seconds: int) -> int:
        """Return the number of the condition so many seconds later."""
        if (key := (state, scene, seconds)) not in self._elapsed:
            number = self._elapsed[key] = self.number(self._later(state, scene, seconds))
            self.levels[number] = self.levels[state]
        return self._elapsed[key]

    def work_out(self, step: Step, most: int) -> Iterator[None]:
        """Put where the step can lead in `spreads`, yielding often. Past `most` ways, raise `TooLarge`."""
        chances: dict[int, float] = {}
        for branch in self._branching.branches(self._rule(step, self._branching), most):
            if branch:
                number = self._ending(step[0], branch)
                chances[number] = chances.get(number, 0) + branch.chance
            if not branch or not self.work % BRANCHES_AT_ONCE:
                yield
        self.spreads[step] = tuple(chances.items())

    def drawn(self, step: Step, runs: int, random: Random) -> Iterator[tuple[int, int]]:
        """Yield where so many runs of the step lead: numbered conditions, each with a number of runs."""
        tree = self._trees.setdefault(step, {})
        if isinstance(certain := tree.get(()), int):
            return iter([(certain, runs)])
        rule = self._rule(step, self._sampling)
        return self._sampling.endings(rule, partial(self._ending, step[0]), tree, runs, random)

    def _rule(self, step: Step, table: BranchingTable) -> Callable[[], object]:
        """Return a function that runs the step at this table."""
        state, scene, seconds, before = step
        if before is None:
            return partial(self._rules.settle, self._later(state, scene, seconds), self.values[scene], table)
        return partial(self._rules.take_in, self.values[state], self.values[before], self.values[scene], table)

    def _ending(self, state: int, branch: Branch) -> int:
        """Return the number of the condition that a branch from `state` ends in."""
        self.work += 1
        if branch.character is self.values[state]:
            return state
        if branch.is_down or self.levels[number := self._condition(branch.character)] is DOWN:
            number = self.number(Fallen(self._causes(state, branch)))
            self.levels[number] = DOWN
        return number

    def _causes(self, state: int, branch: Branch) -> tuple[str, ...]:
        """Return why they went down: all that wore them down, if that is how; or else the roll that did it."""
        height, _, causes = self._rules.forecast_level(branch.character, self._house)
        if causes and height > self.levels[state].height:
            return causes
        return (branch.blame,) if branch.blame else ()
