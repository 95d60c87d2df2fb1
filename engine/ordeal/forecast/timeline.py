"""The scenes that each character will be in, found by running the clock on all but the characters."""

from collections.abc import Generator
from typing import Any, NamedTuple

from ordeal.basics.durations import DAY
from ordeal.model.command import Command
from ordeal.model.table import AnyTable, StepRun, Table
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.apply import step
from ordeal.play.clock import Jump, due_in, elapsed, settled, surroundings_due_in, surroundings_settled
from ordeal.play.lookahead import aging_only, passing
from ordeal.play.rescues import is_rescued
from ordeal.refusal import Refused

MAX_DAYS = 90

Timeline = tuple[tuple[Any, int], ...]
"""Each scene, with the seconds from now at which it ends. The first is the scene before setting out."""


class Itinerary(NamedTuple):
    seconds: int
    timelines: dict[int, Timeline]  # by member id
    alarms: tuple[tuple[int, str], ...]  # what is sure to halt the clock, and after how long
    end: AnyWorld  # in which the characters are as they were


def table_for(world: AnyWorld) -> AnyTable:
    """Return a table at which every roll is passed."""
    return Table(StepRun(world, passing))


def set_out(world: AnyWorld, journey: Command) -> tuple[AnyWorld, int]:
    """Return the world as a command that passes time begins, and the seconds that it passes."""
    world, rest = step(journey, StepRun(world, passing))
    if not isinstance(rest, Jump) or not rest.seconds:
        raise TypeError("Only a command that passes time can be forecast.")
    if rest.seconds > MAX_DAYS * DAY:
        raise Refused(f"A forecast is limited to {MAX_DAYS} days.", "days")
    return world, rest.seconds


def itinerary(world: AnyWorld, journey: Command, first: Command | None = None) -> Generator[None, None, Itinerary]:
    """Return the way that a journey takes, after a `first` command if there is one.

    Everyone who is alive now is taken to go on eating and drinking. Only the rescued are aged, since their scene
    changes when they have recovered.
    """
    scenes = {member.id: [(world.scene_of(member), 0)] for member in world.active}
    if first:
        world, _ = step(first, StepRun(world, passing))
    world, seconds = set_out(world, journey)
    now, alarms, rescued = 0, list[tuple[int, str]](), world.active
    while True:
        if rescued:
            rescued = _rescued(world)
            world = aging_only(world, [each.id for each in rescued], seconds - now)
        times = (*surroundings_due_in(world), *(due_in(world, each) for each in rescued))
        due = min((time for time in times if time is not None), default=seconds + 1)
        now += (lasts := min(due, seconds - now))
        for member in world.active:
            line, scene = scenes[member.id], world.scene_of(member)
            if len(line) > 1 and line[-1][0] == scene:
                line.pop()
            line.append((scene, now))
        world = elapsed(world, lasts)
        if due > lasts:
            return Itinerary(seconds, {member: tuple(line) for member, line in scenes.items()}, tuple(alarms), world)
        table, ready = table_for(world), [each for each in _rescued(world) if due_in(world, each) == 0]
        world = settled(world, ready, table) if ready else surroundings_settled(world, table)
        alarms += ((now, reason) for reason in table.alarms if now < seconds)
        yield


def _rescued(world: AnyWorld) -> list[AnyMember]:
    return [member for member in world.active if is_rescued(member)]
