"""One character's chances along their timeline, and the tally that they are read from."""

from collections import defaultdict
from collections.abc import Generator
from dataclasses import dataclass
from math import nextafter, sqrt

from ordeal.basics.durations import HOUR, MINUTE
from ordeal.forecast.steps import Level
from ordeal.model.world import AnyMember

MOST_TIMES = 720  # in a course; a chart is less than half as wide
_GRIDS = (1, 10, MINUTE, 2 * MINUTE, 10 * MINUTE, HOUR, 4 * HOUR)
_NEARLY_CERTAIN = nextafter(1, 0)

Course = tuple[tuple[int, dict[Level, float]], ...]


@dataclass(frozen=True, slots=True)
class Outlook:
    """One character's chance of going down, its causes, and how they are likely to fare on the way."""

    member: AnyMember
    down: float  # the chance of being Incapacitated or dead at some point
    blame: tuple[tuple[str, float], ...]  # that chance shared out among its causes, the greatest first
    course: Course  # the chance of each level, from each time that they change
    runs: int = 0  # if it was simulated
    was_down: bool = False  # before setting out

    @property
    def margin(self) -> float:
        """The margin of error: about 95% of simulated chances are this near the truth. It is 0 for an exact one."""
        return 0.98 / sqrt(self.runs) if self.runs else 0

    def levels_at(self, seconds: int) -> dict[Level, float]:
        """Return the chance of each level, so many seconds after setting out."""
        return next(levels for time, levels in reversed(self.course) if time <= seconds)


class Tally:
    """Adds up one character's changes of level and falls, each weighted by a chance or a number of runs."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._grid = next((each for each in _GRIDS if seconds <= each * MOST_TIMES), _GRIDS[-1])
        self._shifts: dict[int, dict[Level, float]] = defaultdict(lambda: defaultdict(float))
        self.fallen: dict[tuple[str, ...], float] = defaultdict(float)  # by its causes
        self.has_survivors = False

    def shifts_at(self, time: int) -> dict[Level, float]:
        """Return each level's gain or loss at this time, for the caller to add to. Times are rounded up to a grid."""
        return self._shifts[min(time + -time % self._grid, self._seconds)]

    def outlook(self, member: AnyMember, runs: int = 0) -> Generator[None, None, Outlook]:
        """Return the outlook after an exact walk, or after so many runs, which can show nothing to be certain."""
        weight = runs or 1
        down = min(sum(self.fallen.values()) / weight, _NEARLY_CERTAIN) if self.has_survivors or runs else 1
        return Outlook(member, down, self._blame(weight), (yield from self._course(weight)), runs)

    def _blame(self, weight: int) -> tuple[tuple[str, float], ...]:
        """Return each cause's share of the chance of going down, the greatest first."""
        shares: dict[str, float] = defaultdict(float)
        for causes, fell in self.fallen.items():
            for cause in causes:
                shares[cause[:1].upper() + cause[1:]] += fell / weight / len(causes)
        return tuple(sorted(shares.items(), key=lambda share: -share[1]))

    def _course(self, weight: int) -> Generator[None, None, Course]:
        """Return the chance of each level from each time that they change, yielding often."""
        levels: dict[Level, float] = defaultdict(float)
        course = []
        for time, shift in sorted(self._shifts.items()):
            for level, share in shift.items():
                levels[level] += share / weight
            # Rounded, since what flows in and out again leaves a crumb behind.
            course.append((time, {level: share for level, total in levels.items() if (share := round(total, 12)) > 0}))
            yield
        return tuple(course)
