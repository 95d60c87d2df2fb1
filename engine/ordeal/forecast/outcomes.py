"""What a hazard is likely to come to, for each of its targets."""

from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from typing import Any

from ordeal.basics.work import Work, part
from ordeal.forecast.branches import Branch, BranchingTable, TooLarge
from ordeal.model.cards import Severity
from ordeal.model.command import Command, Unfinished
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable, StepRun, Table, Unanswered, nobody
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.clock import Jump

MAX_BRANCHES = 600  # for one target
MAX_IN_ALL = 3000

Result = tuple[Severity, str, float]


class _OneTargetTable(BranchingTable):
    """A branching table that follows one member, and skips the others that a rule is run for."""

    def __init__(self, world: AnyWorld, target: AnyMember) -> None:
        super().__init__(world)
        self._target = target.id
        self._current = 0

    def each(
        self, world: AnyWorld, members: Iterable[AnyMember], rule: Callable[[AnyMember, AnyTable], Any]
    ) -> AnyWorld:
        return super().each(world, (member for member in members if member.id == self._target), rule)

    def for_member(self, member: AnyMember) -> BranchingTable:
        self._current = member.id
        return self

    def may_pause(self, character: object) -> None:
        """Carry on, since no later step would do what is left."""

    def goes_down(self, character: object) -> None:
        if self._current == self._target:
            super().goes_down(character)


def outcome_chances(world: AnyWorld, command: Command) -> Work[dict[int, list[Result]] | None]:
    """Return each `harm` with its chance, mildest first, by the id of each member who is asked or harmed.

    Offers are declined. Where there is too much to follow, return None.
    """
    run = StepRun(world, nobody)
    with suppress(Unanswered):
        command.run(world, Table(run))
    yield 0

    asked = {each.member.id for each in run.asked}
    targets = [each for each in world.members if each.id in asked or _is_harmed(each, run)]
    found, budget = {}, MAX_IN_ALL
    for index, target in enumerate(targets):
        try:
            endings = yield from part(_endings(world, command, target, min(MAX_BRANCHES, budget)), index, len(targets))
        except TooLarge:
            return None
        budget -= len(endings)
        chances: dict[tuple[Severity, str], float] = {}
        for ending in endings:
            harm = rules_of(world).harm(target.character, ending.character, world.house)
            chances[harm] = chances.get(harm, 0) + ending.chance
        found[target.id] = [(*harm, chance if len(chances) > 1 else 1) for harm, chance in sorted(chances.items())]
    return found


def _is_harmed(member: AnyMember, run: StepRun) -> bool:
    """Return whether they came to harm with nothing asked, as from a flat amount of damage."""
    world, after = run.world, run.characters.get(member.id)
    return after is not None and rules_of(world).harm(member.character, after, world.house)[0] > Severity.FINE


def _endings(world: AnyWorld, command: Command, target: AnyMember, most: int) -> Generator[None, None, list[Branch]]:
    """Return every way that the command can end for one target. Past `most`, raise `TooLarge`."""
    table = _OneTargetTable(world, target)

    def run() -> object:
        result = command.run(world, table)
        while isinstance(result, Unfinished):
            result = result.world if isinstance(result.rest, Jump) else result.rest.run(result.world, table)
        return next((each for each in result.members if each.id == target.id), target).character

    endings = []
    for branch in table.branches(run, most):
        if branch:
            endings.append(branch)
        yield
    return endings
