"""One character's chances along their timeline."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from math import nextafter, sqrt
from random import Random

from ordeal.forecast.steps import DOWN, Level, Spread, Steps
from ordeal.forecast.timeline import Timeline
from ordeal.refusal import Refused
from ordeal.world import AnyMember

RUNS = 400
MARGIN = 0.98 / sqrt(RUNS)  # 95% of simulated chances are within this of the truth
MAX_SIMULATED_WORK = 200_000

# A fire or a daze can go on for any number of rounds, so branches rarer than this are followed no further.
_NEGLIGIBLE = 1e-13
_NEARLY_CERTAIN = nextafter(1, 0)

Chances = dict[int, float]  # of each numbered condition


class TooLarge(Exception):
    """Following every branch would take more work than was allowed."""


@dataclass(frozen=True, slots=True)
class Outlook:
    member: AnyMember
    down: float  # the chance of being Incapacitated or dead at some point
    blame: tuple[tuple[str, float], ...]  # that chance shared out among its causes, the greatest first
    course: tuple[tuple[int, dict[Level, float]], ...]  # the chance of each level, from each time that they change
    margin: float = 0  # if it was simulated
    was_down: bool = False  # before setting out

    def levels_at(self, seconds: int) -> dict[Level, float]:
        return next(levels for time, levels in reversed(self.course) if time <= seconds)


class _Walk:
    """Carries the chance of each condition forward in time, from one due thing to the next."""

    margin = 0.0

    def __init__(self, steps: Steps, member: AnyMember, most_work: int) -> None:
        self._steps = steps
        self._member = member
        self._last_work = steps.work + most_work
        self._fallen: Chances = defaultdict(float)
        self._shifts: dict[int, dict[Level, float]] = defaultdict(lambda: defaultdict(float))
        self._has_survivors = False

    def follow(self, timeline: Timeline) -> Generator[float, None, Outlook]:
        """Yields the share that is done, often."""
        steps, member, seconds = self._steps, self._member, timeline[-1][1]
        start = steps.start(member.character)
        self._shifts[0][steps.levels[start]] = 1
        if steps.levels[start] is DOWN:
            return Outlook(member, 1, (), self._course(), was_down=True)

        standing: Chances = {start: 1}
        before, now = steps.number(timeline[0][0]), min(member.ahead, seconds)
        for each, end in timeline[1:]:
            scene, end = steps.number(each), max(end, now)
            waiting: dict[int, Chances] = defaultdict(lambda: defaultdict(float))
            for state, chance in standing.items():
                self._pass_on(state, chance, steps.adjusted(state, before, scene), now, waiting)
                yield now / seconds
            standing = defaultdict(float)
            while waiting:
                now = min(waiting)
                for state, chance in waiting.pop(now).items():
                    work = steps.work
                    due = steps.due_in(state, scene)
                    if chance < _NEGLIGIBLE:
                        self._has_survivors = True
                    elif due is None or now + due > end:
                        standing[steps.elapsed(state, scene, end - now)] += chance
                    else:
                        self._pass_on(state, chance, steps.settled(state, scene, due), now + due, waiting)
                    if steps.work > work:
                        yield now / seconds
                self._spend()
                yield now / seconds
            before, now = scene, end

        down = min(sum(self._fallen.values()), _NEARLY_CERTAIN) if standing or self._has_survivors else 1
        return Outlook(member, down, self._blame(), self._course(), self.margin)

    def _spend(self) -> None:
        """An instant counts as work even when all its steps are known, so that nothing runs on without end."""
        self._last_work -= 1
        if self._steps.work > self._last_work:
            raise TooLarge

    def _shares(self, chance: float, spread: Spread) -> Iterable[tuple[int, float]]:
        return [(state, chance * share) for state, share in spread]

    def _pass_on(self, source: int, chance: float, spread: Spread, time: int, waiting: dict[int, Chances]) -> None:
        levels = self._steps.levels
        was = levels[source]
        for state, share in self._shares(chance, spread):
            level = levels[state]
            (self._fallen if level is DOWN else waiting[time])[state] += share
            if level != was:
                shift = self._shifts[time]
                shift[was] -= share
                shift[level] += share

    def _blame(self) -> tuple[tuple[str, float], ...]:
        shares: dict[str, float] = defaultdict(float)
        for state, chance in self._fallen.items():
            for cause in (causes := self._steps.values[state].causes):
                shares[cause[:1].upper() + cause[1:]] += chance / len(causes)
        return tuple(sorted(shares.items(), key=lambda share: -share[1]))

    def _course(self) -> tuple[tuple[int, dict[Level, float]], ...]:
        levels: dict[Level, float] = defaultdict(float)
        course = []
        for time, shift in sorted(self._shifts.items()):
            for level, share in shift.items():
                levels[level] += share
            # Rounded, since what flows in and out again leaves a crumb behind.
            course.append((time, {level: share for level, total in levels.items() if (share := round(total, 12)) > 0}))
        return tuple(course)


class _Simulation(_Walk):
    """The same walk for so many runs, each of which takes one branch at random. Unlikely branches go unvisited."""

    margin = MARGIN

    def __init__(self, steps: Steps, member: AnyMember) -> None:
        super().__init__(steps, member, MAX_SIMULATED_WORK)
        self._random = Random(member.id)
        self._has_survivors = True  # since no number of runs shows a thing to be certain

    def _shares(self, chance: float, spread: Spread) -> Iterable[tuple[int, float]]:
        states, weights = zip(*spread, strict=True)
        taken = Counter(self._random.choices(states, weights, k=round(chance * RUNS)))
        return [(state, runs / RUNS) for state, runs in taken.items()]


def outlook(steps: Steps, member: AnyMember, timeline: Timeline, most_work: int) -> Generator[float, None, Outlook]:
    """Exact, unless that takes more than so many runs of a rule."""
    try:
        return (yield from _Walk(steps, member, most_work).follow(timeline))
    except TooLarge:
        pass
    try:
        return (yield from _Simulation(steps, member).follow(timeline))
    except TooLarge:
        raise Refused(f"Too much happens to {member.name} in this plan to forecast it. Try a shorter one.") from None
