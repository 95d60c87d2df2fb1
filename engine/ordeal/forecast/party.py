"""The whole party's chances on a journey. The work comes as a generator, so that it can be done a slice at a time."""

from dataclasses import dataclass
from math import nextafter, prod

from ordeal.command import Command
from ordeal.forecast.branches import Takes
from ordeal.forecast.outlook import Outlook, outlook
from ordeal.forecast.steps import Steps
from ordeal.forecast.timeline import Itinerary, itinerary
from ordeal.work import Work, part
from ordeal.world import AnyWorld

MAX_EXACT_WORK = 30_000  # runs of a rule for one character, past which the forecast is simulated
MAX_KEPT = 15_000  # conditions whose steps are remembered from one character to the next


@dataclass(frozen=True, slots=True)
class Forecast:
    outlooks: tuple[Outlook, ...]  # of everyone who isn't on the bench
    seconds: int
    alarms: tuple[tuple[int, str], ...]

    @property
    def at_risk(self) -> list[Outlook]:
        return [each for each in self.outlooks if not each.was_down]

    @property
    def anyone(self) -> float:
        """The chance that anyone who is on their feet goes down. Until someone does, their dice are independent."""
        chances = [each.down for each in self.at_risk]
        if 1 in chances:
            return 1
        return min(max([1 - prod(1 - chance for chance in chances), *chances]), nextafter(1, 0))

    @property
    def expected(self) -> float:
        """How many go down, on average."""
        return sum(each.down for each in self.at_risk)

    @property
    def margin(self) -> float:
        """Of any one chance, that of `anyone` included. It is 0 where all are exact."""
        return max((each.margin for each in self.outlooks), default=0)


class Forecaster:
    """For one world. The steps that one forecast works out are kept for the next."""

    def __init__(self, world: AnyWorld, most_work: int = MAX_EXACT_WORK) -> None:
        self.world = world
        self._most_work = most_work
        self._kept: dict[Takes, Steps] = {}

    def itinerary(self, journey: Command) -> Work[Itinerary]:
        return part(itinerary(self.world, journey), 0, 1)

    def forecast(self, journey: Command, takes: Takes = "none") -> Work[Forecast]:
        """Of a command that passes time, with nobody stepping in."""
        return (yield from self.along((yield from self.itinerary(journey)), takes))

    def along(self, way: Itinerary, takes: Takes) -> Work[Forecast]:
        outlooks, members = [], self.world.active
        for index, member in enumerate(members):
            work = outlook(self._steps(takes), member, way.timelines[member.id], self._most_work)
            outlooks.append((yield from part(work, index, len(members))))
        return Forecast(tuple(outlooks), way.seconds, way.alarms)

    def _steps(self, takes: Takes) -> Steps:
        if takes not in self._kept or len(self._kept[takes].values) > MAX_KEPT:
            self._kept[takes] = Steps(self.world, takes)
        return self._kept[takes]
