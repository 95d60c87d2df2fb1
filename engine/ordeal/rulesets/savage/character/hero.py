"""A Savage character's condition. Causes are stored, and the rest is derived."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ordeal.dice.dice import Dice
from ordeal.model.table import Table as AnyTable
from ordeal.model.timers import ARMOR, BONUS, amount_of, spares
from ordeal.model.world import Character, Member, World
from ordeal.rulesets.savage.character.afflictions import (
    DROWNING,
    WOUNDS,
    Blow,
    Flames,
    Mark,
    OwnHazard,
    Poisoning,
    Sickness,
    Spot,
)
from ordeal.rulesets.savage.character.effects import HIGHER_DIE, TOUGHNESS
from ordeal.rulesets.savage.character.sheet import Sheet, a_die_higher, a_die_lower, vigor_toughness
from ordeal.rulesets.savage.character.timers import (
    BREATH,
    DISTRACTED,
    FATAL,
    HEART,
    HELD_BY_POISON,
    ILLNESS,
    KNOCKED_OUT,
    LIFT,
    MARK,
    PARALYZED,
    ROLLED,
    SHAKEN,
    STUNNED,
    VULNERABLE,
    WORSENING,
    HeroTimer,
)
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene

ROUND = 6
FATIGUED, EXHAUSTED, INCAPACITATED = 1, 2, 3


class Exposure(NamedTuple):
    """Progress toward a hazard's next roll: `left` of `interval`."""

    cause: str
    left: int
    interval: int
    away: int = 0  # how long the present break has lasted
    has_rolled: bool = False


@dataclass(frozen=True)
class Hero(Character):
    sheet: Sheet
    owed: tuple[Blow, ...] = field(default=(), kw_only=True)
    bennies: int = 0
    fatigue: tuple[str, ...] = ()  # each level's cause, oldest first
    wounds: int = 0
    felled: bool = False  # Incapacitated by Wounds
    exposures: tuple[Exposure, ...] = ()
    timers: tuple[HeroTimer, ...] = ()  # in order, so that equal conditions are equal values
    marks: tuple[Mark, ...] = ()
    spots: tuple[Spot, ...] = ()
    flames: Flames | None = None
    poisonings: tuple[Poisoning, ...] = ()
    sicknesses: tuple[Sickness, ...] = ()
    trials: tuple[OwnHazard, ...] = ()  # the GM's own hazards on the clock
    has_remedy: bool = False
    tried_wounds: tuple[int, ...] = ()  # healers, by id
    tried_bumps: tuple[int, ...] = ()
    support: int = 0  # toward the next Trait roll
    doomed_by: str = ""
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
        return self.is_spent or self.felled or self.has(KNOCKED_OUT, HEART)

    @property
    def rolls_nothing(self) -> bool:
        """Dead, or an Extra who is out from Wounds."""
        return self.is_dead or (self.felled and self.sheet.is_extra)

    @property
    def is_shaken(self) -> bool:
        return self.has(SHAKEN) and not self.is_incapacitated

    @property
    def is_stunned(self) -> bool:
        return self.has(STUNNED, PARALYZED) and not self.is_incapacitated

    @property
    def is_distracted(self) -> bool:
        return self.is_stunned or self.has(DISTRACTED)

    @property
    def is_vulnerable(self) -> bool:
        return self.is_stunned or self.has(VULNERABLE)

    @property
    def death_clock(self) -> HeroTimer | None:
        """The one that runs out first."""
        clocks = [timer for timer in self.timers if timer.kind in FATAL]
        return min(clocks, key=lambda timer: timer.left) if clocks else None

    @property
    def running(self) -> tuple[HeroTimer, ...]:
        """The timers that count down. Those for rolls stand still while none would be made, as does unneeded breath."""
        timers = self.without_timer(BREATH).timers if self.is_spared(DROWNING) else self.timers
        return tuple(each for each in timers if each.kind not in ROLLED) if self.rolls_nothing else timers

    def trait(self, name: str) -> Dice:
        """As Injuries and powers have left it."""
        dice = self.sheet.trait(name)
        for mark in self.marks:
            if mark.drops == name:
                dice = a_die_lower(dice)
        for _ in range(amount_of(self.effects, HIGHER_DIE, name) if self.effects else 0):
            dice = a_die_higher(dice)
        return dice

    def toughness(self, *, armor: bool = True) -> int:
        injured = vigor_toughness(self.sheet.trait("vigor")) - vigor_toughness(self.trait("vigor"))
        granted = sum(mark.amount for mark in self.marks if TOUGHNESS in mark.rolls)
        granted += amount_of(self.effects, BONUS, TOUGHNESS)
        return self.sheet.total_toughness - self.sheet.armor - injured + granted + (self.armor if armor else 0)

    @property
    def armor(self) -> int:
        return max(0, self.sheet.armor + amount_of(self.effects, ARMOR))

    def is_spared(self, cause: str) -> bool:
        """Return whether a timer does away with their rolls for it. Unlike an immunity, that cures nothing."""
        return bool(self.effects) and spares(self.effects, cause)

    def is_safe_from(self, cause: str) -> bool:
        return self.is_immune(cause) or self.is_spared(cause)

    def is_immune(self, cause: str) -> bool:
        return cause.casefold() in self.sheet.immunities

    def spot(self, hazard: str) -> Spot | None:
        return next((each for each in self.spots if each.hazard == hazard), None)

    def entering(self, spot: Spot) -> "Hero":
        spots = (*self.out_of(spot.hazard).spots, spot)
        return replace(self, spots=tuple(sorted(spots, key=lambda each: each.hazard)))

    def out_of(self, hazard: str) -> "Hero":
        return replace(self, spots=tuple(each for each in self.spots if each.hazard != hazard))

    def with_mark(self, mark: Mark, seconds: int = 0) -> "Hero":
        hero = self.without_mark(mark.name)
        hero = replace(hero, marks=(*hero.marks, mark))
        return hero.with_timer(MARK, mark.name, seconds) if seconds else hero

    def without_mark(self, name: str) -> "Hero":
        return replace(self.without_timer(MARK, name), marks=tuple(each for each in self.marks if each.name != name))

    def rid_of(self, cause: str) -> "Hero":
        """Without all that the cause holds, but for levels of Fatigue."""
        hero = self.without_poisoning(cause).without_sickness(cause)
        timers = tuple(each for each in hero.timers if each.cause != cause or each.kind in (LIFT, MARK))
        return replace(hero, timers=timers, felled=self.felled and cause != WOUNDS)

    def without_poisoning(self, name: str) -> "Hero":
        timers = tuple(each for each in self.timers if each.cause != name or each.kind not in HELD_BY_POISON)
        return replace(self, timers=timers, poisonings=tuple(each for each in self.poisonings if each.name != name))

    def without_sickness(self, name: str) -> "Hero":
        return replace(
            self.without_timer(ILLNESS, name).without_timer(WORSENING, name),
            sicknesses=tuple(each for each in self.sicknesses if each.name != name),
            doomed_by="" if self.doomed_by == name else self.doomed_by,
        )

    def has(self, *kinds: str) -> bool:
        return bool(self.timers) and any(timer.kind in kinds for timer in self.timers)

    def timer(self, kind: str, cause: str | None = None) -> HeroTimer | None:
        return next((each for each in self.timers if each.kind == kind and cause in (None, each.cause)), None)

    def with_timer(self, kind: str, cause: str, seconds: int) -> "Hero":
        others = (each for each in self.timers if each.kind != kind or each.cause != cause)
        return self.but(timers=tuple(sorted((*others, HeroTimer(kind, cause, seconds)))))

    def without_timer(self, kind: str, cause: str | None = None) -> "Hero":
        if not self.timer(kind, cause):
            return self
        return self.but(
            timers=tuple(each for each in self.timers if each.kind != kind or cause not in (None, each.cause))
        )

    def keeping_timer(self, kind: str, cause: str, seconds: int, *, wanted: bool = True) -> "Hero":
        """With the timer if it is wanted, and otherwise without. One that already runs isn't restarted."""
        if not wanted:
            return self.without_timer(kind, cause)
        return self if self.timer(kind, cause) else self.with_timer(kind, cause, seconds)


Table = AnyTable[HouseRules]
SavageMember = Member[Hero]
SavageWorld = World[Hero, Scene, HouseRules]
