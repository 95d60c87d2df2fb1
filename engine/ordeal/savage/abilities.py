"""Edges, Hindrances and special abilities that change hazard rolls.

A roll carries tags: its Trait, what it is against, and "fatigue" if it is to resist Fatigue.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    name: str
    bonuses: Mapping[str, int] = field(default_factory=dict)  # by tag; a roll takes the first that it has
    free_reroll: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    benny_bonus: int = 0
    bennies: int = 0
    ignored_wounds: int = 0


_UNLIVING = ("thirst", "hunger", "sleep")

ABILITIES = (
    Ability("Soldier", free_reroll=("cold", "heat", "altitude", "thirst", "hunger", "sleep", "smoke")),
    Ability("Anemic", {"fatigue": -2}),
    Ability("Ailment (Minor)", {"fatigue": -1}),
    Ability("Ailment (Major)", {"fatigue": -2}),
    Ability("Encumbered", {"fatigue": -2, "agility": -2, "athletics": -2, "thievery": -2}),
    Ability("Elderly", {"agility": -1, "strength": -1, "vigor": -1}),
    Ability("Slender", {"vigor": -1}),
    Ability("Elan", benny_bonus=2),
    Ability("Nerves of Steel", ignored_wounds=1),
    Ability("Improved Nerves of Steel", ignored_wounds=2),
    Ability("Construct", immune=_UNLIVING, ignored_wounds=1),
    Ability("Undead", immune=_UNLIVING, ignored_wounds=1),
    Ability("Elemental", immune=_UNLIVING, ignored_wounds=1),
    Ability("Luck", bennies=1),
    Ability("Great Luck", bennies=2),
    Ability("Bad Luck", bennies=-1),
)
ABILITY_NAMES = tuple(ability.name for ability in ABILITIES)

_SUPERSEDED = {
    "Nerves of Steel": "Improved Nerves of Steel",
    "Luck": "Great Luck",
    "Ailment (Minor)": "Ailment (Major)",
}
_ENVIRONMENTAL = {"environmental resistance": 4, "environmental weakness": -4}


def _words(name: str) -> str:
    return " ".join(re.findall(r"\w+", name.casefold()))


_BY_WORDS = {_words(ability.name): ability for ability in ABILITIES}


def _ability(name: str) -> Ability | None:
    words = _words(name)
    for kind, amount in _ENVIRONMENTAL.items():
        if words.startswith(f"{kind} "):
            return Ability(name, dict.fromkeys(words.removeprefix(kind).split(), amount))
    if words.startswith("immunity "):
        return Ability(name, immune=tuple(words.split()[1:]))
    return _BY_WORDS.get(words)


@lru_cache(maxsize=256)
def abilities_named(names: tuple[str, ...]) -> tuple[Ability, ...]:
    """Each known one once, without those that a greater one replaces. Other names change nothing."""
    found = {_words(ability.name): ability for ability in map(_ability, names) if ability}
    return tuple(each for each in found.values() if _words(_SUPERSEDED.get(each.name, "")) not in found)
