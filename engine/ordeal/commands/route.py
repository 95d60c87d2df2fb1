"""Travelling a route, leg by leg."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.durations import DAY, HOUR, YEAR, span
from ordeal.commands.time import Halt, Timed
from ordeal.model.command import Command, Unfinished
from ordeal.model.fields import Changes, Group, Number, Patch, Rows, TeamName
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import CARRIED, PLACE, Leg, Routine, marked
from ordeal.model.table import AnyTable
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
    """Takes the place of any camp, route or jump that was halted."""

    tag = "travel"
    title = "Travel"
    verb = "Travel this route"

    legs: Legs = ()
    team: Annotated[str, TeamName("Who travels")] = ""
    halt: Halt = False

    def describe(self, world: AnyWorld) -> str:
        return f"Travel for {span(sum(leg.left for leg in self.route(world)), rules_of(world).round_length)}"

    def route(self, world: AnyWorld) -> tuple[Leg, ...]:
        if not self.legs:
            raise Refused("A route has at least one leg.", "legs")
        route = tuple(
            Leg(Timed(days=leg.days, hours=leg.hours).seconds(world), leg.changes, leg.routine) for leg in self.legs
        )
        for index, leg in enumerate(route):
            if not leg.left:
                raise Refused(f"Say how long leg {index + 1} takes.", f"legs.{index}.days")
        if sum(leg.left for leg in route) > YEAR:
            raise Refused("A route is limited to 1 year.", "legs")
        return route

    def run(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        route = self.route(world)
        teams = world.teams_named(self.team)
        # What someone carries stays with them. Where they are, and whatever else a leg names, follows the route.
        named = {name for leg in route for name, _ in leg.changes}
        shared = (named | marked(rules_of(world).scene, PLACE)) - marked(rules_of(world).scene, CARRIED)
        members = (
            replace(member, own=tuple(change for change in member.own if change[0] not in shared))
            for member in world.members
            if any(member.team == team.name for team in teams)
        )
        under_way = (replace(team, route=route, camp=None).turned(world.clock) for team in teams)
        world = replace(world.with_members(*members).with_teams(*under_way), until=0)
        return jump(world, sum(leg.left for leg in route), halts=self.halt)


COMMANDS = (Travel,)
