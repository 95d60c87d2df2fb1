"""An itinerary, day by day: where a team is, in what weather, and when it is likeliest that someone goes down."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

from ordeal.adventure.journeys.progress import progress_of
from ordeal.basics.durations import DAY, HOUR, until_hour
from ordeal.forecast.timeline import Itinerary
from ordeal.model.climates import DAWN, DayWeather
from ordeal.model.world import AnyWorld

MIDDAY = 12


class Day(NamedTuple):
    """From one dawn to the next, as it stands at midday."""

    number: int  # the clock's, from 1
    ends: int  # seconds from now
    date: int
    weather: DayWeather
    is_rolled: bool
    altitude_ft: float
    leg: int  # its index, on a journey


def days_of(way: Itinerary, team: str) -> list[Day]:
    """Return the days that an itinerary covers. One that begins at night begins with the coming day."""
    start, times = way.worlds[0].clock, [each.clock for each in way.worlds]
    ends = [*range(until_hour(start, DAWN), way.seconds, DAY), way.seconds]
    if ends[1:] and _last(way.worlds, times, start).team(team).night:
        del ends[0]
    days = []
    for end in ends:
        number = (start + end - 1 - DAWN * HOUR) // DAY
        clock = min(max(number * DAY + MIDDAY * HOUR, start), start + end)
        world = _last(way.worlds, times, clock)
        going = world.team(team)
        leg = trek.index if (trek := progress_of(world, going)) else 0
        date, is_rolled = going.almanac.date(clock), bool(going.almanac.climate)
        days.append(Day(number + 1, end, date, going.weather_today(clock), is_rolled, going.place_now.altitude_ft, leg))
    return days


def _last(worlds: Sequence[AnyWorld], times: Sequence[int], clock: int) -> AnyWorld:
    return worlds[bisect_right(times, clock) - 1]


def marches_by_leg(way: Itinerary, team: str) -> dict[int, float]:
    """Return the days that each leg takes, by its index. A day is its hours of marching, or all of it for a wait."""
    found: dict[int, float] = {}
    for world, following in pairwise(way.worlds):
        if trek := progress_of(world, going := world.team(team)):
            a_day = DAY if trek.leg.is_wait else going.routine_now.hours * HOUR
            seconds = following.clock - world.clock if trek.leg.is_wait or not going.night else 0
            found[trek.index] = found.get(trek.index, 0) + seconds / a_day
    return found


def shortages(way: Itinerary) -> dict[str, int]:
    """Return the seconds from now at which the "food" or the "water" runs out, for any that does."""
    first = way.worlds[0]
    found: dict[str, int] = {}
    for world in way.worlds:
        for name, _ in world.lacking:
            found.setdefault(name, world.clock - first.clock)
    return {name: seconds for name, seconds in found.items() if seconds < way.seconds}


def first_falls(downs: Sequence[Sequence[float]]) -> list[float]:
    """Return for each day the chance that it is the first on which anyone goes down. They add up to the whole chance.

    `downs` has, for each day, each character's chance of having gone down by its end.
    """
    all_up = [1, *(prod(1 - chance for chance in day) for day in downs)]
    return [max(0, before - after) for before, after in pairwise(all_up)]
