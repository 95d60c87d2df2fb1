"""How a remedy changes a journey. This needs no odds library, so any screen can import it."""

from dataclasses import replace

from ordeal.commands.route import PlannedLeg, Travel
from ordeal.model.facts import merged, patch, without
from ordeal.model.fields import Patch
from ordeal.model.world import AnyWorld


def providing(journey: Travel, facts: Patch) -> Travel:
    """Return the journey with no leg naming these facts, so that what the party is given holds all the way."""
    return replace(journey, legs=tuple(replace(leg, changes=without(leg.changes, dict(facts))) for leg in journey.legs))


def camping(journey: Travel, world: AnyWorld) -> Travel:
    """Return the journey with a sheltered camp each night, in the weather that each leg has."""
    team = world.team(journey.team or world.teams[0].name)
    nights = tuple(each for each in vars(team.weather).items() if each[0] == "night_f")

    def camped(leg: PlannedLeg) -> PlannedLeg:
        routine = leg.routine or team.routine
        routine = replace(routine, follow=True, night=merged(routine.night, patch(refuge=True)))
        return replace(leg, changes=leg.changes if leg.routine else merged(nights, leg.changes), routine=routine)

    return replace(journey, legs=tuple(map(camped, journey.legs)))
