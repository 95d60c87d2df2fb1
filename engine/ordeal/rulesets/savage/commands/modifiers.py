"""What the GM puts on a character by name, and takes off again."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.adventure.by_hand import ByHand
from ordeal.adventure.timers import held_by, joined
from ordeal.basics.numerals import capitalised, quoted, signed
from ordeal.model.fields import MAX_ITEMS, MAX_NAME, Number, OneOf, Switch, Text, Words, key_of
from ordeal.model.timers import Timer
from ordeal.play.timers import released
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.abilities import ENCUMBERED, ability_named
from ordeal.rulesets.savage.character.afflictions import Mark
from ordeal.rulesets.savage.character.effects import BONUSES, bonus
from ordeal.rulesets.savage.character.hero import Hero, SavageWorld, Table
from ordeal.rulesets.savage.harm.fatigue import UNITS
from ordeal.rulesets.savage.hazards.disease import cure
from ordeal.rulesets.savage.hazards.poison import neutralize
from ordeal.rulesets.savage.hazards.sprung import Adjustment


class Lasts(OneOf):
    """One roll, or for good. A script can also name a unit of time, which makes the modifier a timer."""

    def read(self, raw: object) -> str:
        return key_of(raw) if isinstance(raw, str) and key_of(raw) in UNITS else super().read(raw)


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
    note = "A ring, or your call on one roll. For one that lasts a while, start a timer."

    name: Annotated[str, Text("Name", required=True)] = "The GM"
    amount: Adjustment = 2
    on: Annotated[str, OneOf("It counts", {tag: capitalised(words) for tag, words in BONUSES.items()})] = ""
    lasts: Annotated[str, Lasts("It lasts", {"once": "One roll", "always": "For good"})] = "always"
    rolls: Annotated[tuple[str, ...], Words("On these Traits or hazards too", hidden=True)] = ()
    length: Annotated[int, Number(f"How many, if it lasts a {', '.join(UNITS)}", 1, 1000, hidden=True)] = 1

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(key_of(each) for each in (self.on, *self.rolls) if each)

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: {self.name} {signed(self.amount)}"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        world = _without_timers(super().run(world, table), self.who, self.name)
        if self.lasts not in UNITS:
            return world
        effects = [bonus(self.amount, *self.tags)] if self.amount else []
        return joined(world, Timer.new(self.name, self.length * UNITS[self.lasts], *effects), [world.member(self.who)])

    def change(self, hero: Hero, table: Table) -> Hero:
        if self.lasts in UNITS:
            return hero.without_mark(self.name)
        return hero.with_mark(Mark(self.name, self.amount, self.tags, once=self.lasts == "once"))


def _without_timers(world: SavageWorld, who: str, name: str) -> SavageWorld:
    for timer in held_by(world, member := world.member(who), name):
        world = released(world, timer, [member])
    return world


@dataclass(frozen=True, kw_only=True)
class EndAffliction(ByHand):
    """A poisoning, a disease, an Injury, a modifier or a timer, by its name."""

    tag = "end"
    title = "End"

    name: Annotated[str, Text("What", 2 * MAX_NAME, hidden=True)]

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: end {self.name}"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        hero = world.member(self.who).character
        is_ailment = self.name in (
            each.name for group in (hero.poisonings, hero.sicknesses, hero.marks) for each in group
        )
        ended = world if is_ailment else _without_timers(world, self.who, self.name)
        return super().run(world, table) if ended is world else ended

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
