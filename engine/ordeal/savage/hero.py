"""A Savage character's condition. Causes are stored, and the rest is derived."""

from dataclasses import dataclass, replace

from ordeal.savage.house import HouseRules
from ordeal.savage.scene import Scene
from ordeal.savage.sheet import Sheet
from ordeal.table import Table as AnyTable
from ordeal.world import Character, Member, World

ROUND = 6
FATIGUED, EXHAUSTED, INCAPACITATED = 1, 2, 3

# Kinds of timer
DEATH = "death"  # a Fatigue cause's death clock
OUT = "out"  # at three levels with no death clock
LIFT = "lift"  # until a cause's next level lifts


@dataclass(frozen=True, slots=True, order=True)
class Timer:
    kind: str
    cause: str
    left: int


@dataclass(frozen=True, slots=True, order=True)
class Exposure:
    """Progress toward a hazard's next roll: `left` of `interval`."""

    cause: str
    left: int
    interval: int
    away: int = 0  # how long the present break has lasted
    has_rolled: bool = False


@dataclass(frozen=True, slots=True)
class Hero(Character):
    sheet: Sheet
    bennies: int = 0
    fatigue: tuple[str, ...] = ()  # each level's cause, oldest first
    wounds: int = 0
    exposures: tuple[Exposure, ...] = ()
    timers: tuple[Timer, ...] = ()  # in order, so that equal conditions are equal values
    died_of: str = ""

    @property
    def is_dead(self) -> bool:
        return bool(self.died_of)

    @property
    def is_spent(self) -> bool:
        """At the third level of Fatigue."""
        return len(self.fatigue) >= INCAPACITATED

    @property
    def is_incapacitated(self) -> bool:
        return self.is_spent

    @property
    def death_clock(self) -> Timer | None:
        """The one that runs out first."""
        return min((timer for timer in self.timers if timer.kind == DEATH), key=lambda timer: timer.left, default=None)

    def is_immune(self, cause: str) -> bool:
        return any(cause in ability.immune for ability in self.sheet.known_abilities)

    def timer(self, kind: str, cause: str | None = None) -> Timer | None:
        return next((each for each in self.timers if each.kind == kind and cause in (None, each.cause)), None)

    def with_timer(self, kind: str, cause: str, seconds: int) -> "Hero":
        return replace(
            self, timers=tuple(sorted((*self.without_timer(kind, cause).timers, Timer(kind, cause, seconds))))
        )

    def without_timer(self, kind: str, cause: str | None = None) -> "Hero":
        if not self.timer(kind, cause):
            return self
        return replace(
            self, timers=tuple(each for each in self.timers if each.kind != kind or cause not in (None, each.cause))
        )


Table = AnyTable[HouseRules]
SavageMember = Member[Hero]
SavageWorld = World[Hero, Scene, HouseRules]
