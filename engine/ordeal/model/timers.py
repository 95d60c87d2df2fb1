"""A timer, such as a torch, a power or a patrol; and what one does for those who hold it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ordeal.basics.durations import HOUR, MINUTE
from ordeal.basics.numerals import signed
from ordeal.basics.quick_copy import QuickCopy
from ordeal.dice.questions import Modifier
from ordeal.model.fields import key_of

MAX_TIMERS = 40
BY_THE_ROUND = 2 * MINUTE  # a timer shorter than this
SECRET_REASON = "the GM"

# The kinds of effect that every rule set has. It may add its own.
BONUS = "bonus"  # on the rolls whose tags it is `on`, or with none, on all
SPARED = "spared"  # from rolling for the causes that it is `on`
ARMOR = "armor"


class TimerEffect(NamedTuple):
    """One thing that a timer does for each of its holders."""

    kind: str
    words: str  # with {} for its amount: "{} against cold"
    amount: int = 0
    on: tuple[str, ...] = ()
    reason: str = ""  # while it is in force: what a roll shows it as

    @property
    def name(self) -> str:
        return self.words.replace("{}", signed(self.amount))


Effects = tuple[TimerEffect, ...]


def bonuses(effects: Effects, tags: Collection[str]) -> list[Modifier]:
    """Return what the effects add to a roll with these tags."""
    return [
        Modifier(each.amount, each.reason)
        for each in effects
        if each.kind == BONUS and (not each.on or any(key_of(tag) in each.on for tag in tags))
    ]


def spares(effects: Effects, cause: str) -> bool:
    """Return whether the effects do away with the rolls for a cause."""
    return any(each.kind == SPARED and key_of(cause) in each.on for each in effects)


def amount_of(effects: Effects, kind: str, on: str = "") -> int:
    """Return the sum of the effects of one kind, or of those of them that are `on` something."""
    return sum(each.amount for each in effects if each.kind == kind and (not on or on in each.on))


@dataclass(frozen=True)
class Timer(QuickCopy):
    """Its holders are the members whose `holds` has its name."""

    name: str  # which no other has: "Torch 2"
    title: str  # what it was started as: "Torch"
    length: int
    left: int
    effects: Effects = ()
    repeats: bool = False
    is_secret: bool = False
    is_light: bool = False
    is_paused: bool = False
    # From the instant that it runs out until time next passes. It is then forgotten, unless it repeats.
    has_rung: bool = False
    last_holders: tuple[int, ...] = ()  # the ids of those for whom it has run out

    @classmethod
    def new(cls, title: str, length: int, *effects: TimerEffect, is_light: bool = False) -> "Timer":
        return cls(title, title, length, length, effects, is_light=is_light)

    @property
    def is_over(self) -> bool:
        return self.has_rung and not self.left

    @property
    def is_due(self) -> bool:
        return not self.left and not self.has_rung

    @property
    def in_force(self) -> Iterable[TimerEffect]:
        """Its effects, each with the reason that rolls give for it. A roll never names a secret timer."""
        reason = SECRET_REASON if self.is_secret else self.title
        return () if self.is_paused else (each._replace(reason=reason) for each in self.effects)

    @property
    def alarm(self) -> str:
        """What a halt says once it has run out."""
        if self.is_light:
            return f"{self.name} has gone out"
        return f"{self.name} has ended" if self.effects and not self.repeats else f"Time is up: {self.name}"

    @property
    def is_helpful(self) -> bool:
        return bool(self.effects) and all(each.amount >= 0 for each in self.effects)


LIGHTS = tuple(
    Timer.new(name, hours * HOUR, is_light=True) for name, hours in (("Torch", 1), ("Candle", 1), ("Lantern", 4))
)
