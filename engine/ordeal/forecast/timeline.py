"""The scenes that each character will be in, found by running the clock on all but the characters."""

from collections.abc import Generator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from ordeal.basics.durations import DAY
from ordeal.forecast.trip import MAX_DAYS, Trip
from ordeal.model.command import Command
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable, StepRun, Table
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play import timers
from ordeal.play.apply import step
from ordeal.play.clock import (
    Jump,
    adjusted,
    beginning,
    due_in,
    elapsed,
    settled,
    surroundings_due_in,
    surroundings_settled,
)
from ordeal.play.lookahead import aging_only, passing
from ordeal.play.rescues import is_rescued
from ordeal.refusal import Refused

Timeline = tuple[tuple[Any, int], ...]
"""Each scene, with the seconds from now at which it ends. The first is the scene before setting out."""


class Itinerary(NamedTuple):
    seconds: int
    timelines: dict[int, Timeline]  # by member id
    worlds: tuple[AnyWorld, ...]  # after each change of scene, and at the end. Their characters are as they were.
    is_whole: bool  # or else it is the start of a journey that is too long to follow

    @property
    def end(self) -> AnyWorld:
        return self.worlds[-1]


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
    fixtures = tuple(each.foreseen(unhindered=True) for each in fixtures_in(world))
    return timers.foreseen(replace(world, fixtures=fixtures)), rest.seconds


def itinerary(world: AnyWorld, journey: Command, first: Command | None = None) -> Generator[None, None, Itinerary]:
    """Return the way that a journey takes, after a `first` command if there is one.

    Everyone who is alive now is taken to go on eating and drinking. Only the rescued are aged, since their scene
    changes when they have recovered.
    """
    simplified = cache(rules_of(world).simplified_scene)
    scenes = {member.id: [(simplified(world.scene_of(member)), 0)] for member in world.active}
    if first:
        world, _ = step(first, StepRun(world, passing))
    world, seconds = set_out(world, journey)
    now, worlds, rescued, is_whole = 0, [], world.active, not isinstance(journey, Trip)
    while True:
        worlds.append(world)
        if isinstance(journey, Trip) and journey.is_over(world):
            seconds, is_whole = now, True
        if rescued:
            rescued = _rescued(world)
            world = aging_only(world, [each.id for each in rescued], seconds - now)
        times = (*surroundings_due_in(world), *(due_in(world, each) for each in rescued))
        due = min((time for time in times if time is not None), default=seconds + 1)
        if due and now < seconds and (begin := beginning(world)):
            world = adjusted(world, begin(table := table_for(world)), table)
            continue
        now += (lasts := min(due, seconds - now))
        for member in world.active:
            line, scene = scenes[member.id], simplified(world.scene_of(member))
            if len(line) > 1 and line[-1][0] == scene:
                line.pop()
            line.append((scene, now))
        world = elapsed(world, lasts)
        if due > lasts:
            return Itinerary(
                seconds, {member: tuple(line) for member, line in scenes.items()}, (*worlds, world), is_whole
            )
        table, ready = table_for(world), [each for each in _rescued(world) if due_in(world, each) == 0]
        world = (
            settled(world, ready, table) if ready and not timers.are_due(world) else surroundings_settled(world, table)
        )
        yield


def _rescued(world: AnyWorld) -> list[AnyMember]:
    return [member for member in world.active if is_rescued(member)]
