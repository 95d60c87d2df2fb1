"""How fast a team is going now, and who is holding it up."""

from ordeal.adventure.animals import seats
from ordeal.adventure.journeys.plan import GRAINS_A_SECOND, JourneyLeg
from ordeal.adventure.journeys.progress import Progress
from ordeal.model.ruleset import rules_of
from ordeal.model.team import Team
from ordeal.model.world import AnyMember, AnyWorld

IN_A_STORM = CARRYING = 0.5


def speed_of(world: AnyWorld, leg: JourneyLeg) -> float:
    """Return a leg's miles in a march, in fair weather and with everyone walking."""
    return leg.miles_per_day or rules_of(world).wayfaring.speed(leg.means, leg.ground, road=leg.road)


def travellers(world: AnyWorld, team: Team) -> list[AnyMember]:
    """Return the team's living members, but for any on the bench."""
    is_dead = rules_of(world).is_dead
    return [each for each in world.active if each.team == team.name and not is_dead(each.character, world.house)]


def can_walk(world: AnyWorld, member: AnyMember) -> bool:
    return rules_of(world).can_walk(member.character, world.house)


def walkers(world: AnyWorld, team: Team) -> list[AnyMember]:
    return [each for each in travellers(world, team) if not each.lift and can_walk(world, each)]


def has_bearers(world: AnyWorld, team: Team) -> bool:
    """Return whether anyone on the team could carry another."""
    return any(not each.animal for each in walkers(world, team))


def free_seats(world: AnyWorld, team: Team) -> int:
    """Return how many more could ride the team's animals. It is negative if a rider's mount has gone down."""
    riders = (each for each in travellers(world, team) if each.lift and each.lift.rides)
    return sum(map(seats, walkers(world, team))) - sum(each.character.sheet.heads for each in riders)


def stragglers(world: AnyWorld, trek: Progress, team: Team) -> list[AnyMember]:
    """Return those who can't walk, and whom nothing bears. Ruling: a mount or a vehicle bears everyone."""
    if trek.leg.means != "foot" or trek.is_unhindered:
        return []
    fallen = [each for each in travellers(world, team) if not can_walk(world, each)]
    return [each for each in fallen if not _is_borne(world, team, each)]


def _is_borne(world: AnyWorld, team: Team, member: AnyMember) -> bool:
    if not member.lift:
        return False
    return free_seats(world, team) >= 0 if member.lift.rides else has_bearers(world, team)


def is_carrying(world: AnyWorld, trek: Progress, team: Team) -> bool:
    lifted = [each for each in world.members if each.lift and not each.lift.rides]
    if not lifted or trek.leg.means != "foot" or trek.is_unhindered:
        return False
    return any(each in lifted for each in travellers(world, team))


def is_stormy(team: Team) -> bool:
    return team.weather.sky == "storm" and not team.place.is_enclosed


def is_out_to_march(trek: Progress, team: Team) -> bool:
    """Return whether these are hours for the road: they aren't in camp, resting, indoors, or there already."""
    is_idle = team.is_in_camp or team.activity.resting or team.place.indoors
    return team.keeps_routine and not (is_idle or trek.has_arrived or trek.leg.is_wait)


def is_marching(world: AnyWorld, trek: Progress, team: Team) -> bool:
    """Return whether they are on the move, though they may be lost."""
    return is_out_to_march(trek, team) and not stragglers(world, trek, team)


def marching_rate(world: AnyWorld, trek: Progress, team: Team) -> int:
    """Return the grains that they gain each second while they march and know the way."""
    share = (IN_A_STORM if is_stormy(team) else 1) * (CARRYING if is_carrying(world, trek, team) else 1)
    return round(speed_of(world, trek.leg) * share * GRAINS_A_SECOND)
