"""A journey as a forecast follows it: from here to its end, as planned."""

from dataclasses import dataclass

from ordeal.adventure.journeys.commands import ReviseJourney, SetOut
from ordeal.adventure.journeys.plan import Journey
from ordeal.adventure.journeys.progress import progress_of
from ordeal.adventure.sites.commands import outside
from ordeal.basics.durations import DAY
from ordeal.model.command import Command, Unfinished
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyWorld
from ordeal.play.clock import jump

MAX_DAYS = 90


@dataclass(frozen=True, kw_only=True)
class Trip(Command):
    """Sets out on the journey, or goes on with it, for as long as a forecast can look."""

    journey: Journey
    team: str
    is_under_way: bool = False

    def run(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        begin = ReviseJourney if self.is_under_way else SetOut
        world = outside(world, [world.team(self.team)], table)
        return jump(begin(journey=self.journey, team=self.team).run(world, table), MAX_DAYS * DAY, halts=False)

    def is_over(self, world: AnyWorld) -> bool:
        trek = progress_of(world, world.team(self.team))
        return not trek or trek.has_arrived
