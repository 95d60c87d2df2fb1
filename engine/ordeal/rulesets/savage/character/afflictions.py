"""What a character can carry, as plain data. Each is their own copy, so editing a hazard later changes nothing."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import count

from ordeal.dice.dice import Dice
from ordeal.model.command import Hazard

# Causes that the rules name, beside those on the clock
WOUNDS = "wounds"
FIRE = "fire"
SMOKE = "smoke"
DROWNING = "drowning"
POISON = "poison"
DISEASE = "disease"
FEAR = "fear"
BUMPS = "bumps"
HEART_ATTACK = "a heart attack"
_NAMED = (
    *(WOUNDS, FIRE, SMOKE, DROWNING, POISON, DISEASE, FEAR, BUMPS, HEART_ATTACK),
    *("cold", "heat", "altitude", "thirst", "hunger", "sleep", "other"),
)


def own_name(name: str) -> str:
    """A GM's name for something, kept apart from the rules' own."""
    return f"{name} (own)" if name.casefold() in _NAMED else name


def unused(name: str, taken: Container[str]) -> str:
    return next(each for each in (f"{name} {n}" if n > 1 else name for n in count(1)) if each not in taken)


@dataclass(frozen=True, slots=True)
class Mark:
    """An Injury, a scar of Fear, or a named modifier. One that lasts for a time has a timer under its name."""

    name: str
    amount: int = 0
    rolls: tuple[str, ...] = ()  # the tags of the rolls that take the amount; none means all
    drops: str = ""  # the attribute that is a die type lower
    until_healed: bool = False
    once: bool = False  # the first roll that takes it uses it up


@dataclass(frozen=True, slots=True)
class Blow:
    """What strikes one character: a hazard, or a trap's effects."""

    label: str
    effects: tuple[Hazard, ...]
    evasion: int | None = None  # the GM's modifier, if they may Evade it
    is_noticed_trap: bool = False


@dataclass(frozen=True, slots=True)
class Flames:
    dice: int
    most: int
    armor: bool = True
    catches_on: int = 6
    name: str = ""  # the GM's own for it


@dataclass(frozen=True, slots=True)
class Spot:
    """Being in smoke, in the water, or in a GM's own hazard."""

    hazard: str
    place: str = ""  # the card's name, if it has one
    wet_cloth: bool = False
    flames: Flames | None = None
    name: str = ""  # the GM's own for the hazard that put them in it


@dataclass(frozen=True, slots=True)
class Poisoning:
    """It lasts while it has a level of Fatigue, or a timer under its name."""

    name: str
    modifier: int = 0
    levels: int = 0
    tried: tuple[int, ...] = ()  # healers, by id


@dataclass(frozen=True, slots=True)
class Sickness:
    name: str
    kind: str
    levels: int = 0
    interval: int = 0  # between a lethal one's rolls


@dataclass(frozen=True, slots=True)
class OwnHazard:
    """A GM's own hazard on the clock."""

    name: str
    trait: str
    interval: int
    modifier: int
    effect: str
    damage: Dice
    recovery: str
    lift: int
    death: Dice | None
    death_unit: int
    spares_resting: bool
    ends_in_camp: bool = False
