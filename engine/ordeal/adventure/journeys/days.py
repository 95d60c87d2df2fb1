"""A team's day on the road: its morning and its evening, coming to each leg, and arriving.

Events, with their facts:
- `reached`: `name`, a leg's.
- `marched`: the day so far. The `team`, if several travel; `tenths` of a mile, the `sky`, `day_f`, the `terrain`,
  `lost_hours`, the hours `camped`, and whether they have `pushed`, `carried` or `arrived`.
"""

from dataclasses import replace

from ordeal.adventure.journeys.pace import can_walk, is_stormy, speed_of, stragglers
from ordeal.adventure.journeys.plan import MILE, JourneyLeg
from ordeal.adventure.journeys.progress import Progress, Today
from ordeal.basics.durations import HOUR
from ordeal.model.facts import merged, patch, with_its_facts
from ordeal.model.table import AnyTable
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld

STORM = "A storm is up"
TOLD = "told"


def arrival(trek: Progress) -> str:
    return f"{trek.journey.title} is at its end"


def stored(world: AnyWorld, trek: Progress, team: Team) -> AnyWorld:
    return world.with_fixture(trek).with_teams(team)


def sheltered(team: Team, *, refuge: bool) -> Team:
    """Return the team with camps that are a refuge, or aren't."""
    return replace(team, routine=replace(team.routine, night=merged(team.routine.night, patch(refuge=refuge))))


def on_leg(team: Team, trek: Progress, clock: int) -> Team:
    """Return the team in its leg's terrain, height, climate and shelter. The GM can then change any of them."""
    leg = trek.leg
    facts = patch(climate=leg.ground, altitude_ft=leg.altitude_ft, indoors=False, refuge=False)
    if team.is_at_site:  # It finds them when it comes out.
        team = replace(team, outside=merged(team.outside, facts))
    else:
        team = replace(team, place=with_its_facts(team.place, facts))
    team = replace(team, almanac=replace(team.almanac, local_climate=leg.climate)).turned(clock)
    team = replace(team, lying_up=_lies_up(trek, team))
    return sheltered(team, refuge=leg.shelter and not trek.today.braved_storm)


def faces_storm(trek: Progress, team: Team) -> bool:
    """Return whether they have yet to choose between a storm and their camp."""
    is_free = team.keeps_routine and not (team.is_in_camp or team.place.indoors or trek.has_arrived)
    return is_free and is_stormy(team) and not trek.today.braved_storm


def _lies_up(trek: Progress, team: Team) -> bool:
    sits_out = trek.journey.sit_out_storms and is_stormy(team) and not trek.today.braved_storm
    return not trek.has_arrived and (trek.leg.is_wait or sits_out)


def _is_push_over(world: AnyWorld, trek: Progress, team: Team) -> bool:
    return team.is_pushing and bool(team.is_at_site or _lies_up(trek, team) or stragglers(world, trek, team))


def must_turn(world: AnyWorld, trek: Progress, team: Team) -> bool:
    """Return whether `turned` has anything to do."""
    is_stale = team.night != trek.today.is_over or team.lying_up != _lies_up(trek, team)
    return is_stale or team.turns_in(world.clock) == 0 or _is_push_over(world, trek, team)


def turned(world: AnyWorld, trek: Progress, team: Team, table: AnyTable) -> AnyWorld:
    """Return the world with the team in the day or the night that the clock says, and in camp or out of it."""
    team, today = team.turned(world.clock), trek.today
    is_morning = today.is_over and not team.night
    if is_morning:
        if TOLD not in today.done:
            tell_of_day(world, trek, team, table)
        team = sheltered(team, refuge=trek.leg.shelter) if today.braved_storm else team
        trek = replace(trek, day=trek.day + 1, today=Today(push=today.push))
    elif team.night and not today.is_over:
        team = replace(team, push_left=None if team.camp else today.push or None)
        trek = trek.with_today(is_over=True, push=0)
    team = replace(
        team, lying_up=_lies_up(trek, team), push_left=None if _is_push_over(world, trek, team) else team.push_left
    )
    if is_morning and faces_storm(trek, team):
        table.alarm(STORM)
    return stored(world, trek, team)


def onto_next_leg(world: AnyWorld, trek: Progress, team: Team, table: AnyTable) -> AnyWorld:
    """Return the world once a team at the end of a leg is on the next, or has arrived."""
    left, beyond = trek.leg, trek.gone - trek.leg.length
    if trek.index + 1 == len(trek.journey.legs):
        trek = replace(trek, gone=left.length, has_arrived=True).with_today(covered=trek.today.covered - beyond)
        tell_of_day(world, trek, team, table)
        table.alarm(arrival(trek))
        return stored(set_down(world, team), trek.having_done(TOLD), replace(team, lying_up=False, push_left=None))
    gone = _carried_over(world, beyond, left, trek.journey.legs[trek.index + 1])
    trek = replace(trek, index=trek.index + 1, gone=gone).with_today(covered=trek.today.covered - beyond + gone)
    if trek.leg.name:
        table.tell("reached", name=trek.leg.name)
    return stored(world, trek, on_leg(team, trek, world.clock))


def _carried_over(world: AnyWorld, beyond: int, left: JourneyLeg, entered: JourneyLeg) -> int:
    """Return what the time spent past the end of one leg is worth on the next."""
    return 0 if left.is_wait or entered.is_wait else round(beyond * speed_of(world, entered) / speed_of(world, left))


def tell_of_day(world: AnyWorld, trek: Progress, team: Team, table: AnyTable) -> None:
    today, weather = trek.today, team.weather_today(world.clock)
    table.tell(
        "marched",
        team=team.name if sum(bool(each.journey) for each in world.teams) > 1 else "",
        tenths=round(10 * today.covered / MILE),
        sky="storm" if today.braved_storm else "" if team.place.is_enclosed else weather.sky,
        day_f=round(weather.day_f),
        terrain=team.place.climate,
        lost_hours=today.lost_hours,
        camped=today.camped // HOUR,
        pushed=today.has_pushed,
        carried=today.has_carried,
        arrived=trek.has_arrived,
    )


def set_down(world: AnyWorld, team: Team) -> AnyWorld:
    """Return the world with nobody on the team riding or carried."""
    return world.with_members(*(replace(each, lift=None) for each in world.members_of(team) if each.lift))


def back_on_their_feet(world: AnyWorld, team: Team) -> list[int]:
    """Return the ids of those who were borne only until they could walk, and now can."""
    lifted = (each for each in world.members if each.lift and each.lift.until_up and each.team == team.name)
    return [each.id for each in lifted if can_walk(world, each)]
