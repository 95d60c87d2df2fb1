"""What every reader hands back, and the rules and limits that they share on the way there."""

from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from ordeal.dice.dice import Dice
from ordeal.model.character_reader import Found
from ordeal.model.fields import MAX_ITEMS, MAX_NAME, Number, inputs
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.abilities import ABILITIES, ENCUMBERED, HEALER, HEALER_BONUS
from ordeal.rulesets.savage.character.sheet import ATTRIBUTES, DIE_TYPES, SKILLS, trait_title
from ordeal.rulesets.savage.character.sheet import Sheet as RulesSheet

from .abilities import Reading
from .traits import OLDER_SKILLS, Die
from .words import tidy

MAX_MODIFIER = 30
_RANGES = {
    **{
        name: (spec.low, spec.high)
        for name, (spec, _) in inputs(RulesSheet).items()
        if name in ("armor", "size", "toughness", "bennies") and isinstance(spec, Number)
    },
    "wounds": (0, 99),
    "fatigue": (0, 99),
}

# The Trait whose die shows that an ability's flat modifier is already in it, and that modifier.
_FLAT_MODIFIERS = {
    **{
        ability.name: (trait, ability.bonuses[trait])
        for ability in ABILITIES
        for trait in ("vigor", *SKILLS)
        if trait in ability.bonuses and ability is not ENCUMBERED
    },
    HEALER.name: ("healing", HEALER_BONUS),
}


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
    warnings: list[str] = field(default_factory=list)  # of abilities that look as if they should change something
    says_wild_card: bool = True  # or Extra; if not, `wild_card` is a guess
    die_types: tuple[int, ...] = DIE_TYPES

    def refuse(self, cause: str) -> Refused:
        return Refused(f"{self.owner}: {cause}.")

    def add_trait(self, trait: str, die: Die) -> None:
        """The first die given for a Trait stands."""
        if len(trait) > MAX_NAME:
            raise self.refuse(f"a skill's name is over {MAX_NAME} characters")
        if die.sides not in self.die_types:
            raise self.refuse(f"{trait_title(trait)} is {die}, but a Trait is a d4, d6, d8, d10 or d12")
        if abs(die.modifier) > MAX_MODIFIER:
            raise self.refuse(f"{trait_title(trait)} is {die}, but a modifier is at most {MAX_MODIFIER}")
        self.traits.setdefault(trait, die)
        if len(self.traits) > MAX_ITEMS:
            raise self.refuse(f"there are more than {MAX_ITEMS} Traits")

    def add_ability(self, reading: Reading) -> None:
        self.notes.append(reading.note)
        self.warnings.append(reading.warning)
        for name in reading.names:
            if len(name) > MAX_NAME:
                raise self.refuse(f"the ability “{name[:30]}…” has a name of over {MAX_NAME} characters")
            if name not in self.abilities:
                self.abilities.append(name)
            if len(self.abilities) > MAX_ITEMS:
                raise self.refuse(f"there are more than {MAX_ITEMS} abilities")

    def map_older_skills(self) -> None:
        for trait, older in OLDER_SKILLS.items():
            held = [skill for skill in older if skill in self.traits]
            if held and trait not in self.traits:
                best = max(held, key=self.traits.__getitem__)
                self.add_trait(trait, self.traits[best])
                self.derived.append(trait)
                self.notes.append(
                    f"{trait_title(best)} {self.traits[best]}, an older skill, is used for {trait_title(trait)}."
                )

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
                self.notes.append(f"{trait_title(trait)} {die} is taken as the Trait itself, so {name} adds to it.")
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
            self.notes.append(f"No {trait_title(attribute)} was found, so it is a d4.")
        if self.toughness is None:
            self.toughness = self.unarmored_toughness() + self.armor
            self.derived.append("toughness")
        for key, (low, high) in _RANGES.items():
            if (value := getattr(self, key)) is not None and not low <= value <= high:
                raise self.refuse(f"{trait_title(key)} is {value}, but must be from {low} to {high}")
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
        notes, warnings = (tuple(dict.fromkeys(filter(None, each))) for each in (self.notes, self.warnings))
        return Found(
            sheet,
            derived=tuple(self.derived),
            missing=marked,
            guessed=() if self.says_wild_card else ("wild_card",),
            notes=notes,
            warnings=warnings,
            condition={label: count for label, count in (("Wounds", self.wounds), ("Fatigue", self.fatigue)) if count},
        )

    def unarmored_toughness(self) -> int:
        vigor = (("vigor", Dice(1, *self.traits.get("vigor", Die(4)))),)
        unarmored = RulesSheet(name="", traits=vigor, abilities=tuple(self.abilities), size=self.size)
        return max(unarmored.total_toughness, 0)


def check_sheet(sheet: RulesSheet) -> None:
    """Refuse a corrected sheet that no reader would have given, naming the field."""
    if "vigor" not in dict(sheet.traits):
        raise Refused("Give a Vigor die. Hazards can't be rolled without one.", "traits.vigor")
    if sheet.toughness is not None and sheet.armor > sheet.toughness:
        raise Refused(f"Toughness includes Armor, so Armor can't be more than {sheet.toughness}.", "armor")


def owner_name(name: str, place: int) -> str:
    """How a refusal refers to the character at this place in the text, counting from 1."""
    shown = tidy(name[:MAX_NAME])
    return f"“{shown[:40]}{'…' if len(shown) > 40 else ''}”" if shown else f"Character {place}"
