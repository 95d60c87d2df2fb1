"""What a team is in: its scene, and the routine, route and camp that lie over it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, ClassVar, Generic, TypeVar

from ordeal.basics.durations import DAY, HOUR, until_hour
from ordeal.model.fields import Changes, Number, Patch, Switch, inputs

# A rule set marks its scene's fields with these.
PLACE = "place"  # where someone is: in the app, it follows any change to their team's scene
CARRIED = "carried"  # what someone has or is: it stays with them, whatever their team's scene says
NIGHTLY = "nightly"  # a routine may give it another value by night
CAMP = "camp"  # offered when making camp
HEADLINE = "headline"  # in the scene's line even when it has its usual value


@dataclass(frozen=True, slots=True)
class Scene:
    """A rule set's scene has described fields, each with a default."""

    AT_REST: ClassVar[Patch] = (("resting", True),)


S = TypeVar("S", bound=Scene)


def patch(**changes: object) -> Patch:
    return tuple(sorted(changes.items()))


def merged(under: Patch, over: Patch) -> Patch:
    return patch(**dict((*under, *over)))


@lru_cache(maxsize=512)
def _patched(scene: Scene, changes: Patch) -> Scene:
    return replace(scene, **dict(changes))


def patched(scene: S, changes: Patch) -> S:
    return _patched(scene, changes) if changes else scene  # type: ignore[return-value]


def marked(scene: type[Scene], mark: str) -> frozenset[str]:
    return frozenset(name for name, (spec, _) in inputs(scene).items() if mark in spec.marks)


def phrases(scene: Scene, *, unlike: Scene, metric: bool, mark: str = "") -> list[str]:
    """A few words for each way in which a scene differs from another, and for each field with the mark."""
    return [
        spec.phrase(getattr(scene, name), metric)
        for name, (spec, _) in inputs(type(scene)).items()
        if getattr(scene, name) != getattr(unlike, name) or mark in spec.marks
    ]


@dataclass(frozen=True, slots=True)
class Routine:
    """A day of travel: the scene holds on the march, and `night` lies over it in camp."""

    follow: Annotated[bool, Switch("March by day, camp by night")] = False
    start: Annotated[int, Number("Set out at", 0, 23, "o'clock")] = 8
    hours: Annotated[int, Number("March for", 1, 23, "hours")] = 10
    night: Annotated[Patch, Changes("In camp", only=NIGHTLY)] = ()

    @property
    def end(self) -> int:
        return (self.start + self.hours) % 24

    def is_night(self, clock: int) -> bool:
        return self.follow and (clock - self.start * HOUR) % DAY >= self.hours * HOUR


@dataclass(frozen=True, slots=True)
class Leg:
    """Changes that lie over a team's scene for a time. A leg with a routine follows that, and not the team's."""

    left: int
    changes: Patch = ()
    routine: Routine | None = None


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    icon: str
    changes: Patch
    routine: Routine


@dataclass(frozen=True, slots=True)
class Team(Generic[S]):
    name: str
    scene: S
    routine: Routine = Routine()
    route: tuple[Leg, ...] = ()
    camp: Leg | None = None  # the route waits meanwhile
    night: bool = False  # stored, so that what falls due at dusk is settled before the camp is made

    @property
    def routine_now(self) -> Routine:
        return (self.route[0].routine if self.route else None) or self.routine

    @property
    def time_left(self) -> int:
        """Of the camp and the route."""
        return sum(leg.left for leg in (self.camp, *self.route) if leg)

    def overlay(self, resting: Patch) -> Patch:
        """All that lies over the scene now, later changes on top. `resting` is what any night in camp means."""
        return (
            *(self.route[0].changes if self.route else ()),
            *((*resting, *self.routine_now.night) if self.night else ()),
            *(self.camp.changes if self.camp else ()),
        )

    def turns_in(self, clock: int) -> int | None:
        """Seconds until what lies over the scene changes."""
        routine, leg = self.routine_now, self.camp or (self.route[0] if self.route else None)
        if self.night != routine.is_night(clock):
            return 0
        times = [leg.left] if leg else []
        if routine.follow:
            times.append(until_hour(clock, routine.start if self.night else routine.end))
        return min(times, default=None)

    def after(self, seconds: int) -> "Team[S]":
        if self.camp:
            return replace(self, camp=replace(self.camp, left=self.camp.left - seconds))
        if self.route:
            return replace(self, route=(replace(self.route[0], left=self.route[0].left - seconds), *self.route[1:]))
        return self

    def turned(self, clock: int) -> "Team[S]":
        """Without what has run out, and at the routine's hour."""
        camp = self.camp if self.camp and self.camp.left else None
        team = replace(self, camp=camp, route=tuple(leg for leg in self.route if leg.left))
        return replace(team, night=team.routine_now.is_night(clock))
