"""When each character will really roll, once camps, routes, the stock and recoveries are counted."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from ordeal.dice.questions import ACCEPT, Answer, Question, Roll
from ordeal.model.command import Command
from ordeal.model.table import StepRun
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play import timers
from ordeal.play.apply import step
from ordeal.play.clock import Jump


class Coming(NamedTuple):
    member: int
    seconds: int
    roll: Roll
    is_secret: bool


def passing(member: AnyMember, question: Question) -> Answer:
    """Answer with a bare success, and decline any offer."""
    return Answer(question.needs or question.lowest) if isinstance(question, Roll) else Answer(ACCEPT)


def aging_only(world: AnyWorld, members: Collection[int], seconds: int) -> AnyWorld:
    """Return the world with everyone else's timers held for that long. They still take from the stock."""
    held = (replace(each, ahead=seconds) for each in world.members if each.id not in members and each.ahead < seconds)
    return world.with_members(*held)


def coming_rolls(
    world: AnyWorld, seconds: int, most_steps: int, wanted: set[int]
) -> Iterator[tuple[int, list[Coming]]]:
    """Run the clock ahead with every roll passed, and keep nothing. Yield each step's time from now, and its rolls.

    It follows only the members whose ids are `wanted`. The caller may take some out as it goes.
    """
    world, start, followed = timers.foreseen(world), world.clock, len(world.members)
    rest: Command | None = Jump(seconds=seconds)
    for _ in range(most_steps):
        if not rest or not wanted:
            return
        if len(wanted) < followed:
            world, followed = _following(world, wanted, seconds), len(wanted)
        now = world.clock - start
        world, rest = step(rest, run := StepRun(world, passing))
        yield (
            now,
            [
                Coming(member.id, now, question, is_secret)
                for member, question, _, is_secret in run.asked
                if member.id in wanted and isinstance(question, Roll)
            ],
        )


def _following(world: AnyWorld, members: set[int], seconds: int) -> AnyWorld:
    """Return the world without the others, or with their timers held if a stock or a journey must count them."""
    if world.stock or world.has_journey:
        return aging_only(world, members, seconds)
    return replace(world, members=tuple(each for each in world.members if each.id in members))
