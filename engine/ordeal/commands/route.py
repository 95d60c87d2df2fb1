"""Travelling a route of timed legs, each in a scene of its own, to its end."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.durations import DAY, HOUR, YEAR, spoken_span
from ordeal.commands.exceptions import without_exceptions
from ordeal.commands.time import Halt, Timed
from ordeal.model.command import Command, Unfinished
from ordeal.model.facts import Gear, described, whereabouts
from ordeal.model.fields import Changes, Group, Number, Patch, Rows, TeamName
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.team import Leg, Routine, with_night_as_weather
from ordeal.model.world import AnyWorld
from ordeal.play.clock import jump
from ordeal.refusal import Refused

MAX_LEGS = 20


@dataclass(frozen=True, slots=True)
class PlannedLeg:
    """So long in the team's scene, with these changes. Without a routine of its own, it follows the team's."""

    days: Annotated[float, Number("Days", 0, YEAR // DAY, whole=False)] = 0
    hours: Annotated[float, Number("Hours", 0, YEAR // HOUR, whole=False)] = 0
    changes: Annotated[Patch, Changes("Scene")] = ()
    routine: Annotated[Routine | None, Group("Daily routine")] = None


Legs = Annotated[tuple[PlannedLeg, ...], Rows("Legs", most=MAX_LEGS)]


@dataclass(frozen=True, kw_only=True)
class Travel(Command):
    """Takes the place of any journey, and of any camp, route or jump that was halted."""

    tag = "travel"
    title = "Travel"
    verb = "Travel this route"

    legs: Legs = ()
    team: Annotated[str, TeamName("Who travels")] = ""
    halt: Halt = False

    def describe(self, world: AnyWorld) -> str:
        return f"Travel for {spoken_span(sum(leg.left for leg in self.route(world)), rules_of(world).round_length)}"

    def route(self, world: AnyWorld) -> tuple[Leg, ...]:
        if not self.legs:
            raise Refused("A route has at least one leg.", "legs")
        route = tuple(
            Leg(
                Timed(days=leg.days, hours=leg.hours).seconds(world),
                *with_night_as_weather(leg.changes, leg.routine),
            )
            for leg in self.legs
        )
        for index, leg in enumerate(route):
            if not leg.left:
                raise Refused(f"Say how long leg {index + 1} takes.", f"legs.{index}.days")
        if sum(leg.left for leg in route) > YEAR:
            raise Refused("A route is limited to 1 year.", "legs")
        return route

    def run(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        route = self.route(world)
        kind, teams = rules_of(world).scene, world.teams_named(self.team)
        # Where someone is, and whatever else a leg names, follows the route. Their own gear and a rescue stay.
        named = {name for leg in route for name, _ in leg.changes}
        ended = (named | whereabouts(kind)) - described(kind, Gear).keys()
        members = (without_exceptions(each, ended, rescues=False) for team in teams for each in world.members_of(team))
        under_way = (
            replace(team.off_the_road(), route=route, camp=None, forced_march=None, not_tonight=()).turned(world.clock)
            for team in teams
        )
        world = replace(world.with_members(*members).with_teams(*under_way), until=0)
        return jump(world, sum(leg.left for leg in route), halts=self.halt)


COMMANDS = (Travel,)
