"""How far a team has come on its journey, and how its day has gone so far."""

from dataclasses import dataclass, replace
from typing import Self

from ordeal.adventure.journeys.plan import MILE, Journey, JourneyLeg
from ordeal.model.command import Hazard
from ordeal.model.fixture import Fixture
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld


@dataclass(frozen=True, slots=True)
class Today:
    """From one morning to the next."""

    covered: int = 0  # grains
    camped: int = 0  # seconds of the march's hours that were spent in camp
    lost_hours: int = 0
    lost: int = 0  # the seconds of those that are still to be marched
    push: int = 0  # seconds to march on for, once the usual hours are over
    has_pushed: bool = False
    has_carried: bool = False
    braved_storm: bool = False
    is_over: bool = False  # the usual hours are
    done: tuple[str, ...] = ()  # of the things that are done once a day


@dataclass(frozen=True, slots=True)
class Notice:
    """An event or an encounter, which stands on the table until time next passes."""

    title: str
    words: str = ""
    hazards: tuple[Hazard, ...] = ()
    site: str = ""


@dataclass(frozen=True, slots=True)
class Progress(Fixture):
    """What is stored of a journey under way. Its team is the one whose `journey` is this fixture's name."""

    journey: Journey
    index: int = 0  # of the leg that they are on
    # Along it, in the units of its `length`. It may run up to a minute past, which the next leg is given.
    gone: int = 0
    day: int = 1
    today: Today = Today()
    notices: tuple[Notice, ...] = ()
    has_arrived: bool = False
    is_unhindered: bool = False  # in a forecast, nobody slows the team

    @property
    def leg(self) -> JourneyLeg:
        return self.journey.legs[self.index]

    @property
    def leg_name(self) -> str:
        return self.journey.leg_name(self.index)

    @property
    def position(self) -> int:
        """The grains from the start."""
        return sum(leg.distance for leg in self.journey.legs[: self.index]) + min(self.gone, self.leg.distance)

    @property
    def miles(self) -> float:
        return self.position / MILE

    def team_in(self, world: AnyWorld) -> Team | None:
        return next((team for team in world.teams if team.journey == self.name), None)

    def with_today(self, **changes: object) -> Self:
        return replace(self, today=replace(self.today, **changes))  # type: ignore[arg-type]

    def having_done(self, chore: str) -> Self:
        return self.with_today(done=(*self.today.done, chore))

    def at(self, position: int) -> Self:
        """Return it so many grains from the start, and past any wait before that."""
        for index, leg in enumerate(self.journey.legs):
            if position < leg.distance:
                return replace(self, index=index, gone=position, has_arrived=False)
            position -= leg.distance
        return replace(self, index=len(self.journey.legs) - 1, gone=self.journey.legs[-1].length)


def progress_of(world: AnyWorld, team: Team) -> Progress | None:
    """Return the team's progress, if it is on a journey or at the end of one."""
    found = (each for each in world.fixtures if each.name == team.journey and isinstance(each, Progress))
    return next(found, None) if team.journey else None


def under_way(world: AnyWorld) -> tuple[Progress, Team] | None:
    """Return the first journey that has yet to end, and its team."""
    for team in world.teams:
        if (trek := progress_of(world, team)) and not trek.has_arrived:
            return trek, team
    return None
