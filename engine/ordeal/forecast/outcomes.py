"""What a hazard is likely to come to, for each of its targets."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from ordeal.cards import Severity
from ordeal.clock import Jump
from ordeal.command import Command, Unfinished
from ordeal.forecast.branches import Follower
from ordeal.table import AnyTable, Sitting, Table, Unanswered
from ordeal.world import AnyMember, AnyWorld

MAX_BRANCHES = 600  # for one target
MAX_IN_ALL = 3000

Result = tuple[Severity, str, float]


class _Spotlight(Follower):
    """Of the members that a rule is run for side by side, follows only one."""

    def __init__(self, world: AnyWorld, target: AnyMember) -> None:
        super().__init__(world)
        self._target = target.id
        self._seated = 0

    def each(
        self, world: AnyWorld, members: Iterable[AnyMember], rule: Callable[[AnyMember, AnyTable], Any]
    ) -> AnyWorld:
        return super().each(world, (member for member in members if member.id == self._target), rule)

    def seat(self, member: AnyMember) -> Follower:
        self._seated = member.id
        return self

    def may_pause(self, character: object) -> None:
        """No later step would take up what is left."""

    def goes_down(self, character: object) -> None:
        if self._seated == self._target:
            super().goes_down(character)


def outcome_chances(world: AnyWorld, command: Command) -> dict[int, list[Result]]:
    """For each member who is asked anything, by id: each `harm` with its chance, mildest first.

    Offers are declined. Where there is too much to follow, the answer is empty.
    """
    sitting = Sitting(world, lambda *_: None)
    with suppress(Unanswered):
        command.run(world, Table(sitting))

    found, budget = {}, MAX_IN_ALL
    for target in {asked.member.id: asked.member for asked in sitting.asked}.values():
        most = min(MAX_BRANCHES, budget)
        endings = _endings(world, command, target, most + 1)
        if len(endings) > most:
            return {}
        budget -= len(endings)
        chances: dict[tuple[Severity, str], float] = {}
        for chance, character in endings:
            harm = world.rules.harm(target.character, character, world.house)
            chances[harm] = chances.get(harm, 0) + chance
        found[target.id] = [(*harm, chance if len(chances) > 1 else 1) for harm, chance in sorted(chances.items())]
    return found


def _endings(world: AnyWorld, command: Command, target: AnyMember, most: int) -> list[tuple[float, Any]]:
    table = _Spotlight(world, target)

    def run() -> object:
        result = command.run(world, table)
        while isinstance(result, Unfinished):
            result = result.world if isinstance(result.rest, Jump) else result.rest.run(result.world, table)
        return next((each for each in result.members if each.id == target.id), target).character

    return [(branch.chance, branch.character) for branch in islice(table.branches(run), most)]
