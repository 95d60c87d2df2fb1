"""What every reader hands back, and the rules and limits that they share on the way there."""

from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from ordeal.refusal import Refused

from .traits import ATTRIBUTES, OLDER_SKILLS, SIDES, Die
from .words import tidy

MAX_CHARACTERS = 60
MAX_NAME = 100
MAX_ABILITIES = 100
MAX_TRAITS = 100
MAX_MODIFIER = 30
_RANGES = {
    "armor": (0, 100),
    "size": (-4, 30),
    "toughness": (0, 200),
    "bennies": (0, 99),
    "wounds": (0, 99),
    "fatigue": (0, 99),
}

# The Trait whose die shows that an ability's flat modifier is already in it, and that modifier.
_FLAT_MODIFIERS = {
    "Elderly": ("vigor", -1),
    "Slender": ("vigor", -1),
    "Healer": ("healing", 2),
    "Woodsman": ("survival", 2),
    "Alertness": ("notice", 2),
    "Clueless": ("notice", -1),
    "Thief": ("thievery", 1),
    "Clumsy": ("athletics", -2),
    "Slow (Major)": ("athletics", -2),
}
_SIZE_FROM = {"Brawny": 1, "Obese": 1, "Small": -1}
_TOUGHNESS_FROM = {"Undead": 2, "Slender": -1}


class Sheet(TypedDict):
    name: str
    wild_card: bool
    traits: dict[str, str]
    abilities: list[str]
    included: NotRequired[list[str]]
    armor: int
    toughness: int
    size: NotRequired[int]
    bennies: NotRequired[int]


@dataclass(frozen=True, slots=True)
class Found:
    """A character to preview. `derived` and `missing` hold the sheet keys and Trait names to mark."""

    sheet: Sheet
    derived: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    wounds: int = 0
    fatigue: int = 0


def base_toughness(vigor: Die) -> int:
    """2 and half the Vigor die. Only a d12 counts its bonus, by half."""
    return 2 + vigor.sides // 2 + (max(vigor.modifier, 0) // 2 if vigor.sides == 12 else 0)


@dataclass(slots=True)
class Draft:
    """A character as far as a reader has got. `owner` is how a refusal refers to them."""

    owner: str
    name: str = ""
    wild_card: bool = True
    traits: dict[str, Die] = field(default_factory=dict)
    abilities: list[str] = field(default_factory=list)
    included: list[str] = field(default_factory=list)
    armor: int = 0
    toughness: int | None = None
    size: int | None = None
    bennies: int | None = None
    wounds: int = 0
    fatigue: int = 0
    derived: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def refuse(self, cause: str) -> Refused:
        return Refused(f"{self.owner}: {cause}.")

    def add_trait(self, trait: str, die: Die) -> None:
        """The first die given for a Trait stands."""
        if len(trait) > MAX_NAME:
            raise self.refuse(f"a skill's name is over {MAX_NAME} characters")
        if die.sides not in SIDES:
            raise self.refuse(f"{label(trait)} is {die}, but a Trait is a d4, d6, d8, d10 or d12")
        if abs(die.modifier) > MAX_MODIFIER:
            raise self.refuse(f"{label(trait)} is {die}, but a modifier is at most {MAX_MODIFIER}")
        self.traits.setdefault(trait, die)
        if len(self.traits) > MAX_TRAITS:
            raise self.refuse(f"there are more than {MAX_TRAITS} Traits")

    def add_abilities(self, names: list[str]) -> None:
        for name in names:
            if len(name) > MAX_NAME:
                raise self.refuse(f"the ability “{name[:30]}…” has a name of over {MAX_NAME} characters")
            if name not in self.abilities:
                self.abilities.append(name)
            if len(self.abilities) > MAX_ABILITIES:
                raise self.refuse(f"there are more than {MAX_ABILITIES} abilities")

    def map_older_skills(self) -> None:
        for trait, older in OLDER_SKILLS.items():
            held = [skill for skill in older if skill in self.traits]
            if held and trait not in self.traits:
                best = max(held, key=self.traits.__getitem__)
                self.add_trait(trait, self.traits[best])
                self.derived.append(trait)
                self.notes.append(f"{label(best)} {self.traits[best]}, an older skill, is used for {label(trait)}.")

    def find_included(self, *, dice_are_totals: bool = False) -> None:
        """Mark the abilities whose modifier shows in a die, as Alertness does in Notice d8+2."""
        flat = {name: _FLAT_MODIFIERS[name] for name in self.abilities if name in _FLAT_MODIFIERS}
        for name, (trait, modifier) in flat.items():
            if (die := self.traits.get(trait)) is None:
                continue
            together = sum(other for its_trait, other in flat.values() if its_trait == trait)
            shows = die.modifier * modifier > 0 or die.modifier == together
            if dice_are_totals:
                # A penalty from elsewhere can hide a bonus, so only a bare die proves that it was left out.
                shows = shows or die.modifier != 0 or (name == "Thief" and "Elderly" in flat)
            elif shows and die.sides == 12 and die.modifier > 0:
                self.notes.append(f"{label(trait)} {die} is taken as the Trait itself, so {name} adds to it.")
                continue
            if shows:
                self.included.append(name)
                self.notes.append(f"{name} is already in the dice, and won't be counted again.")

    def finish(self) -> Found:
        name = tidy(self.name)
        if len(name) > MAX_NAME:
            raise self.refuse(f"the name is over {MAX_NAME} characters")
        if "vigor" not in self.traits:
            raise self.refuse("there is no Vigor die, and hazards can't be rolled without one")
        missing = [attribute for attribute in ATTRIBUTES if attribute not in self.traits]
        for attribute in missing:
            self.add_trait(attribute, Die(4))
            self.notes.append(f"No {label(attribute)} was found, so it is a d4.")
        if self.toughness is None:
            self.toughness = self._toughness_by_rule()
            self.derived.append("toughness")
        for key, (low, high) in _RANGES.items():
            if (value := getattr(self, key)) is not None and not low <= value <= high:
                raise self.refuse(f"{label(key)} is {value}, but must be from {low} to {high}")
        if self.armor > self.toughness:
            raise self.refuse(f"Toughness {self.toughness} can't include {self.armor} Armor")
        sheet = Sheet(
            name=name,
            wild_card=self.wild_card,
            traits={trait: str(self.traits[trait]) for trait in (*ATTRIBUTES, *self.traits)},
            abilities=self.abilities,
            armor=self.armor,
            toughness=self.toughness,
        )
        if self.included:
            sheet["included"] = self.included
        if self.size is not None:
            sheet["size"] = self.size
        if self.bennies is not None:
            sheet["bennies"] = self.bennies
        marked = tuple(missing if name else ["name", *missing])
        return Found(sheet, tuple(self.derived), marked, tuple(dict.fromkeys(self.notes)), self.wounds, self.fatigue)

    def _toughness_by_rule(self) -> int:
        size = sum(_SIZE_FROM.get(name, 0) for name in self.abilities) if self.size is None else self.size
        bonus = sum(_TOUGHNESS_FROM.get(name, 0) for name in self.abilities)
        return max(base_toughness(self.traits["vigor"]) + size + bonus, 0) + self.armor


def label(key: str) -> str:
    return key.replace("_", " ").title()


def owner_name(name: str, place: int) -> str:
    """How a refusal refers to the character at this place in the text, counting from 1."""
    shown = tidy(name[:MAX_NAME])
    return f"“{shown[:40]}{'…' if len(shown) > 40 else ''}”" if shown else f"Character {place}"
