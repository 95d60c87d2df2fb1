"""A journey in the window on the scene: its line, and how far the team has come."""

from itertools import accumulate
from typing import NamedTuple

from ordeal.adventure.journeys.pace import is_carrying, is_out_to_march, stragglers
from ordeal.adventure.journeys.progress import Progress, progress_of
from ordeal.basics.durations import time_of_day
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld
from ordeal_web.views.formatter import Formatter


class Road(NamedTuple):
    stops: list[float]  # where each leg begins or ends, in percent of the line
    at: float
    words: str


def road_of(fmt: Formatter, team: Team, count: str) -> Road | None:
    """Return the team's line, if it is on a journey and out of doors. Any `count` of rounds follows its miles."""
    if not (trek := progress_of(fmt.world, team)) or team.place.indoors or team.is_at_site:
        return None
    journey, whole = trek.journey, trek.journey.distance or 1
    stops = dict.fromkeys(
        round(100 * each / whole, 1) for each in accumulate((0, *(leg.distance for leg in journey.legs)))
    )
    gone = fmt.so_far(trek.miles, journey.miles) if journey.distance else ""
    doing = count.lower() or _doing(fmt.world, trek, team)
    words = " · ".join(filter(None, ("Arrived" if trek.has_arrived else gone, doing)))
    return Road(list(stops), round(100 * trek.position / whole, 1), words)


def _doing(world: AnyWorld, trek: Progress, team: Team) -> str:
    """Return what is unusual about their going, or else the name of their leg."""
    if trek.has_arrived:
        return trek.leg.name
    if team.is_in_camp:
        return "in camp" if world.team_scene(team).refuge else "no shelter"
    if not is_out_to_march(trek, team) or stragglers(world, trek, team):
        return "stopped"
    if trek.today.lost:
        return "lost"
    if team.is_pushing or trek.today.push:
        end = world.clock + team.march_left(world.clock) + trek.today.push
        return f"until {time_of_day(end)}"
    return "carrying" if is_carrying(world, trek, team) else trek.leg.name
