"""Carries one character along their timeline: every branch with its chance, or some runs drawn at random."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from itertools import pairwise
from random import Random

from ordeal.forecast.branches import TooLarge
from ordeal.forecast.outlook import Outlook, Tally
from ordeal.forecast.steps import DOWN, Step, Steps
from ordeal.forecast.timeline import Timeline
from ordeal.model.world import AnyMember
from ordeal.refusal import Refused

MAX_SIMULATED_WORK = 200_000
SHARES_AT_ONCE = 32

# A fire or a daze can go on for any number of rounds, so branches rarer than this are followed no further.
_NEGLIGIBLE = 1e-13

Weights = dict[int, float]  # of each numbered condition


class _Walk:
    """Carries the weight of each condition forward in time, from one due thing to the next, into a tally."""

    def __init__(self, steps: Steps, tally: Tally, most_work: int) -> None:
        self._steps = steps
        self._tally = tally
        self._last_work = steps.work + most_work
        self._waiting: dict[int, Weights] = defaultdict(lambda: defaultdict(float))  # by time
        self._since_pause = 0

    def follow(self, member: AnyMember, timeline: Timeline, weight: float) -> Iterator[None]:
        """Walk the whole timeline, yielding often. Raise `TooLarge` if that takes more work than was allowed."""
        steps, waiting = self._steps, self._waiting
        start = steps.start(member.character)
        self._tally.shifts_at(0)[steps.levels[start]] += weight
        at_scene_end: Weights = {start: weight}
        before, now = steps.number(timeline[0][0]), min(member.ahead, timeline[-1][1])
        for (each, end), (following, _) in pairwise((*timeline[1:], timeline[-1])):
            scene, end = steps.number(each), max(end, now)
            # What is due as a scene ends is settled in it, unless it ends with a timer, which runs out first.
            last = end - (each.effects != following.effects)
            for state, weight in at_scene_end.items():
                yield from self._take((state, scene, 0, before), weight, now)
                if self._is_time_to_pause():
                    yield
            at_scene_end = defaultdict(float)
            while waiting:
                now = min(waiting)
                for state, weight in waiting.pop(now).items():
                    due = steps.due_in(state, scene)
                    if weight < _NEGLIGIBLE:
                        self._tally.has_survivors = True
                    elif due is None or now + due > last:
                        at_scene_end[steps.elapsed(state, scene, end - now)] += weight
                    else:
                        yield from self._take((state, scene, due, None), weight, now + due)
                    if self._is_time_to_pause():
                        yield
                # An instant counts as work even when all its steps are known, so that nothing runs on without end.
                self._last_work -= 1
                if steps.work > self._last_work:
                    raise TooLarge
            before, now = scene, end
        self._tally.has_survivors |= bool(at_scene_end)

    def _is_time_to_pause(self) -> bool:
        self._since_pause = 0 if self._since_pause >= SHARES_AT_ONCE else self._since_pause + 1
        return not self._since_pause

    def _take(self, step: Step, weight: float, time: int) -> Iterator[None]:
        """Share a weight out among the conditions that the step leads to."""
        steps = self._steps
        if step not in steps.spreads:
            yield from steps.work_out(step, self._last_work - steps.work)
        self._pass_on(step[0], [(state, weight * chance) for state, chance in steps.spreads[step]], time)

    def _pass_on(self, source: int, shares: Iterable[tuple[int, float]], time: int) -> None:
        """Add each share to its new condition, or to the fallen, and tally any change of level."""
        levels = self._steps.levels
        was = levels[source]
        for state, share in shares:
            self._since_pause += 1
            if (level := levels[state]) is DOWN:
                self._tally.fallen[self._steps.values[state].causes] += share
            else:
                self._waiting[time][state] += share
            if level != was:
                shift = self._tally.shifts_at(time)
                shift[was] -= share
                shift[level] += share


class _Runs(_Walk):
    """A walk of so many runs, each of which takes one branch at random. Unlikely branches go unvisited."""

    def __init__(self, steps: Steps, tally: Tally, random: Random) -> None:
        super().__init__(steps, tally, MAX_SIMULATED_WORK)
        self._random = random

    def _take(self, step: Step, weight: float, time: int) -> Iterator[None]:
        for share in self._steps.drawn(step, round(weight), self._random):
            self._pass_on(step[0], [share], time)
            if self._is_time_to_pause():
                yield


def exact_outlook(
    steps: Steps, member: AnyMember, timeline: Timeline, most_work: int
) -> Generator[None, None, Outlook]:
    """Return the exact outlook, or raise TooLarge if that takes more than so many runs of a rule."""
    tally = Tally(timeline[-1][1])
    yield from _Walk(steps, tally, most_work).follow(member, timeline, 1)
    return (yield from tally.outlook(member))


class Simulation:
    """One character's simulated runs, to which more can be added."""

    def __init__(self, member: AnyMember, timeline: Timeline) -> None:
        self._member, self._timeline = member, timeline
        self._random = Random(member.id)
        self._tally = Tally(timeline[-1][1])
        self._runs = 0

    def outlook_after(self, steps: Steps, runs: int) -> Generator[None, None, Outlook]:
        """Return the outlook once there have been so many runs in all."""
        member = self._member
        try:
            yield from _Runs(steps, self._tally, self._random).follow(member, self._timeline, runs - self._runs)
        except TooLarge:
            raise Refused(
                f"Too much happens to {member.name} in this plan to forecast it. Try a shorter one."
            ) from None
        self._runs = runs
        return (yield from self._tally.outlook(member, runs))
