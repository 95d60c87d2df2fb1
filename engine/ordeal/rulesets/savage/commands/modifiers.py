"""What the GM puts on a character by name, and takes off again."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.adventure.by_hand import ByHand
from ordeal.basics.numerals import quoted, signed
from ordeal.model.fields import MAX_ITEMS, MAX_NAME, Number, OneOf, Switch, Text, When, Words, key_of
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.abilities import ENCUMBERED, ability_named
from ordeal.rulesets.savage.character.afflictions import Mark
from ordeal.rulesets.savage.character.hero import TOUGHNESS, Hero, SavageWorld, Table
from ordeal.rulesets.savage.character.sheet import TRAITS
from ordeal.rulesets.savage.harm.fatigue import UNITS
from ordeal.rulesets.savage.hazards.disease import cure
from ordeal.rulesets.savage.hazards.poison import neutralize
from ordeal.rulesets.savage.hazards.sprung import UNIT_NAMES, Adjustment
from ordeal.rulesets.savage.trek.causes import CAUSES

_ROLLS = (*TRAITS, *CAUSES, "soak", "evasion", "climbing", "swimming", "natural healing", TOUGHNESS)


@dataclass(frozen=True, kw_only=True)
class SetEncumbered(ByHand):
    tag = "set_encumbered"
    title = "Encumbered"

    on: Annotated[bool, Switch("Encumbered")] = True

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: {'' if self.on else 'no longer '}Encumbered"

    def change(self, hero: Hero, table: Table) -> Hero:
        others = tuple(name for name in hero.sheet.abilities if ability_named(name) is not ENCUMBERED)
        if self.on and len(others) >= MAX_ITEMS:
            raise Refused(f"A sheet holds at most {MAX_ITEMS} abilities.")
        return replace(hero, sheet=replace(hero.sheet, abilities=(*others, ENCUMBERED.name) if self.on else others))


@dataclass(frozen=True, kw_only=True)
class AddModifier(ByHand):
    tag = "add_modifier"
    title = "Add a modifier"
    verb = "Add"
    note = "A spell, a ring, or your call on one roll. Each roll that takes it shows it by name."

    name: Annotated[str, Text("Name", required=True)] = "The GM"
    amount: Adjustment = 2
    rolls: Annotated[
        tuple[str, ...],
        Words("On these rolls", suggestions=_ROLLS, hint="Leave it empty for every Trait roll.", more=True),
    ] = ()
    lasts: Annotated[str, OneOf("It lasts", {"once": "One roll", "always": "For good", **UNIT_NAMES})] = "always"
    length: Annotated[int, Number("How many", 1, 1000), When("lasts", *UNIT_NAMES)] = 1

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: {self.name} {signed(self.amount)}"

    def change(self, hero: Hero, table: Table) -> Hero:
        mark = Mark(self.name, self.amount, tuple(map(key_of, self.rolls)), once=self.lasts == "once")
        return hero.with_mark(mark, self.length * UNITS.get(self.lasts, 0))


@dataclass(frozen=True, kw_only=True)
class EndAffliction(ByHand):
    """A poisoning, a disease, an Injury or a modifier, by its name."""

    tag = "end"
    title = "End"

    name: Annotated[str, Text("What", 2 * MAX_NAME, hidden=True)]

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: end {self.name}"

    def change(self, hero: Hero, table: Table) -> Hero:
        for poisoning in hero.poisonings:
            if poisoning.name == self.name:
                return neutralize(hero, poisoning, table)
        if any(each.name == self.name for each in hero.sicknesses):
            return cure(hero, self.name, table)
        if any(each.name == self.name for each in hero.marks):
            return hero.without_mark(self.name)
        raise Refused(hero.sheet.subject.does(f"has nothing called {quoted(self.name)}."))


COMMANDS = (SetEncumbered, AddModifier, EndAffliction)
