"""The scenes that each character will be in, found by running the clock on everything but the characters."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any, NamedTuple

from ordeal.basics.durations import DAY
from ordeal.dice.dice import Luck
from ordeal.model.command import Command, Unfinished
from ordeal.model.fixture import fixtures_in
from ordeal.model.table import AnyTable, StepRun, Table
from ordeal.model.world import AnyWorld
from ordeal.play.answerers import AppDice
from ordeal.play.clock import Jump, elapsed, surroundings_settled
from ordeal.refusal import Refused

MAX_DAYS = 90

Timeline = tuple[tuple[Any, int], ...]
"""Each scene, with the seconds from now at which it ends. The first is the scene before setting out."""


class Itinerary(NamedTuple):
    seconds: int
    timelines: dict[int, Timeline]  # by member id
    alarms: tuple[tuple[int, str], ...] = ()  # what is sure to halt the clock, and after how long


def _table(world: AnyWorld) -> AnyTable:
    return Table(StepRun(world, AppDice(Luck())))


def set_out(world: AnyWorld, journey: Command) -> tuple[AnyWorld, int]:
    """The world as a command that passes time begins, and the seconds that it passes."""
    begun = journey.run(world, _table(world))
    if not isinstance(begun, Unfinished) or not isinstance(begun.rest, Jump):
        raise TypeError("Only a command that passes time can be forecast.")
    if begun.rest.seconds > MAX_DAYS * DAY:
        raise Refused(f"A forecast is limited to {MAX_DAYS} days.", "days")
    return begun.world, begun.rest.seconds


def itinerary(world: AnyWorld, journey: Command) -> Generator[None, None, Itinerary]:
    """Everyone who is alive now is taken to go on eating and drinking."""
    scenes = {member.id: [(world.scene_of(member), 0)] for member in world.active}
    world, seconds = set_out(world, journey)
    # Someone who has had the whole journey's turns already isn't aged by the clock.
    world = replace(world, members=tuple(replace(member, ahead=seconds) for member in world.members))
    now, alarms = 0, list[tuple[int, str]]()
    while True:
        times = (
            *(each.due_in(world) for each in fixtures_in(world)),
            *(each.turns_in(world.clock) for each in world.teams),
        )
        due = min((time for time in times if time is not None), default=seconds + 1)
        now += (lasts := min(due, seconds - now))
        for member in world.active:
            line, scene = scenes[member.id], world.scene_of(member)
            if len(line) > 1 and line[-1][0] == scene:
                line.pop()
            line.append((scene, now))
        if due > lasts:
            return Itinerary(seconds, {member: tuple(line) for member, line in scenes.items()}, tuple(alarms))
        world = elapsed(world, lasts)
        world = surroundings_settled(world, table := _table(world))
        alarms += ((now, reason) for reason in table.alarms if now < seconds)
        yield
