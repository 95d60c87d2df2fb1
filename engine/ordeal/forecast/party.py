"""The whole party's chances on a journey. The work comes as a generator, so that it can be done a slice at a time."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from math import hypot, nextafter, prod
from typing import NamedTuple

from ordeal.basics.work import Work, part
from ordeal.forecast.branches import Takes, TooLarge
from ordeal.forecast.outlook import Outlook
from ordeal.forecast.steps import DOWN, Steps
from ordeal.forecast.timeline import Itinerary, itinerary
from ordeal.forecast.walks import Simulation, exact_outlook
from ordeal.model.command import Command
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld

RUNS = 400
MAX_KEPT = 15_000  # conditions whose steps are remembered from one character to the next


class Budget(NamedTuple):
    """How much to spend on one pass over those whose chances aren't yet exact. Work is counted in runs of a rule."""

    work: int  # to spend on each one's exact chances
    work_after_failure: int  # once someone's have proved too large, so that the answer has a margin anyway
    runs: int  # to have simulated in all, for those who are left


RISING_BUDGETS = (
    Budget(5_000, 0, 5),
    Budget(0, 0, 10),
    Budget(300, 300, 25),
    Budget(10_000, 0, 50),
    Budget(0, 0, 100),
    Budget(30_000, 1_000, 200),
    Budget(0, 0, RUNS),
)
"""Budgets for someone who is waiting: a first answer soon, and then better ones."""

USUAL_BUDGETS = (Budget(30_000, 1_000, RUNS),)


@dataclass(frozen=True, slots=True)
class Forecast:
    """Each character's outlook on a journey, and the figures for the whole party."""

    outlooks: tuple[Outlook, ...]  # of everyone who isn't on the bench
    seconds: int

    @property
    def at_risk(self) -> list[Outlook]:
        """The outlooks of those who set out on their feet."""
        return [each for each in self.outlooks if not each.was_down]

    @property
    def anyone(self) -> float:
        """The chance that anyone who is on their feet goes down. Until someone does, their dice are independent."""
        chances = [each.down for each in self.at_risk]
        if 1 in chances:
            return 1
        return min(max([1 - prod(1 - chance for chance in chances), *chances]), nextafter(1, 0))

    def down_by(self, seconds: int) -> list[float]:
        """Return the chance of each who set out on their feet having gone down, so many seconds later."""
        return [each.levels_at(seconds).get(DOWN, 0) for each in self.at_risk]

    @property
    def expected(self) -> float:
        """How many go down, on average."""
        return sum(each.down for each in self.at_risk)

    @property
    def margin(self) -> float:
        """The margin of error of any one chance, `anyone` included. It is 0 where all are exact."""
        return max((each.margin for each in self.outlooks), default=0)

    @property
    def margin_of_expected(self) -> float:
        """The margin of error of `expected`."""
        return hypot(*(each.margin for each in self.outlooks))

    @property
    def runs(self) -> int:
        """How many runs each simulated character had."""
        return max((each.runs for each in self.outlooks), default=0)


class Forecaster:
    """Makes forecasts from one world. The steps that one forecast works out are cached for the next."""

    def __init__(self, world: AnyWorld) -> None:
        self.world = world
        self._kept: dict[Takes, Steps] = {}

    def itinerary(self, journey: Command, first: Command | None = None) -> Work[Itinerary]:
        """Return the way that a journey takes, after a `first` command if there is one."""
        return part(itinerary(self.world, journey, first), 0, 1)

    def forecast(
        self, journey: Command, takes: Takes = "none", budgets: Sequence[Budget] = USUAL_BUDGETS
    ) -> Work[Forecast]:
        """Return the forecast of a command that passes time, with nobody stepping in."""
        return (yield from self.along((yield from self.itinerary(journey)), takes, budgets))

    def along(self, way: Itinerary, takes: Takes, budgets: Sequence[Budget] = USUAL_BUDGETS) -> Work[Forecast]:
        """Return the final forecast along an itinerary: the last of the `estimates`."""
        for found in self.estimates(way, takes, budgets):
            if isinstance(found, Forecast):
                last = found
            else:
                yield found
        return last

    def estimates(self, way: Itinerary, takes: Takes, budgets: Sequence[Budget]) -> Iterator[float | Forecast]:
        """Yield a forecast after spending each budget, until one is exact. In between, yield progress."""
        members = self.world.active
        outlooks = {
            each.id: Outlook(each, 1, (), ((0, {DOWN: 1}),), was_down=True)
            for each in members
            if rules_of(self.world).is_down(each.character, self.world.house)
        }
        left = {each.id: Simulation(each, way.timelines[each.id]) for each in members if each.id not in outlooks}
        for budget in budgets:
            work, turns = budget.work, [each for each in members if each.id in left]
            for index, member in enumerate(turns):
                steps = yield from part(self._steps(takes), index, len(turns))
                try:
                    found = yield from part(
                        exact_outlook(steps, member, way.timelines[member.id], work), index, len(turns)
                    )
                    del left[member.id]
                except TooLarge:
                    work = budget.work_after_failure
                    found = yield from part(left[member.id].outlook_after(steps, budget.runs), index, len(turns))
                outlooks[member.id] = found
            yield Forecast(tuple(outlooks[each.id] for each in members), way.seconds)
            if not left:
                return

    def _steps(self, takes: Takes) -> Generator[None, None, Steps]:
        """Return the cached steps, or new ones if the cache has grown too large."""
        if takes in self._kept and len(self._kept[takes].values) > MAX_KEPT:
            yield from self._kept.pop(takes).free_caches()
        if takes not in self._kept:
            self._kept[takes] = Steps(self.world, takes)
        return self._kept[takes]
