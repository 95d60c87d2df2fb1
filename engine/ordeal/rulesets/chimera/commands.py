"""What the GM enters by hand: a fight's wounds, healing, death, gear, and the end of an affliction."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from ordeal.adventure import by_hand
from ordeal.basics.numerals import quoted
from ordeal.commands.party import AboutOne
from ordeal.commands.time import Timed
from ordeal.model.command import Command
from ordeal.model.fields import Number, OneOf, Rows, Switch, Text, Who
from ordeal.refusal import Refused
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Affliction, ChimeraMember, ChimeraWorld, Table
from ordeal.rulesets.chimera.character.sheet import Item
from ordeal.rulesets.chimera.character.threat import FATIGUE
from ordeal.rulesets.chimera.harm.afflictions import end
from ordeal.rulesets.chimera.harm.fatigue import UNNAMED, refresh, tire
from ordeal.rulesets.chimera.harm.wounds import heal, take_damage, with_wounds, wound

MAX_BY_HAND = 9999


@dataclass(frozen=True, kw_only=True)
class Entry(by_hand.ByHand):
    """What the GM enters by hand. It is taken for the dead too, who keep their wounds and their gear."""

    for_the_dead = True


@dataclass(frozen=True, kw_only=True)
class SetWounds(Entry):
    tag = "set_wounds"
    title = "Wounds"
    note = "A higher total adds one wound for the difference. A lower one heals from the worst wound down."

    count: Annotated[int, Number("Total severity", 0, MAX_BY_HAND)]

    def describe(self, world: ChimeraWorld) -> str:
        return f"{self.who}: wounds {self.count}"

    def change(self, who: Adventurer, table: Table) -> Adventurer:
        if self.count > who.severity:
            return wound(who, self.count - who.severity, "", table)
        return heal(who, who.severity - self.count, table) if self.count < who.severity else who


@dataclass(frozen=True, kw_only=True)
class TakeDamage(Entry):
    tag = "take_damage"
    title = "Take damage"
    verb = "Deal it"
    note = "For a blow from a fight. Damage over Defence is one wound."

    damage: Annotated[int, Number("Damage", 0, MAX_BY_HAND)] = 4
    armour: Annotated[bool, Switch("Armour counts")] = True

    def change(self, who: Adventurer, table: Table) -> Adventurer:
        return take_damage(who, self.damage, who.full_df if self.armour else who.sheet.base_df, "", table)


@dataclass(frozen=True, kw_only=True)
class HealWound(Entry):
    tag = "heal_wound"
    title = "Heal a wound"

    severity: Annotated[int, Number("Its severity", 1, 10**12)]

    def change(self, who: Adventurer, table: Table) -> Adventurer:
        if self.severity not in who.wounds:
            raise Refused(f"{self.who} has no wound of severity {self.severity}.", "severity")
        wounds = list(who.wounds)
        wounds.remove(self.severity)
        table.tell("healed", severity=self.severity)
        return with_wounds(who, *wounds)


@dataclass(frozen=True, kw_only=True)
class SetFatigue(Entry):
    tag = "set_fatigue"
    title = "Fatigue Penalty"

    count: Annotated[int, Number("Fatigue Penalty", 0, MAX_BY_HAND)]

    def describe(self, world: ChimeraWorld) -> str:
        return f"{self.who}: Fatigue Penalty {self.count}"

    def change(self, who: Adventurer, table: Table) -> Adventurer:
        if self.count < who.disease_fatigue:
            raise Refused(f"Disease makes up {who.disease_fatigue} of {self.who}'s Fatigue. Cure it first.", "count")
        change = self.count - who.fatigue_penalty
        return refresh(who, -change, table) if change < 0 else tire(who, change, UNNAMED, table)


@dataclass(frozen=True, kw_only=True)
class SetItems(Entry):
    tag = "set_items"
    title = "Items"

    items: Annotated[tuple[Item, ...], Rows("Items")] = ()

    def change(self, who: Adventurer, table: Table) -> Adventurer:
        return replace(who, sheet=replace(who.sheet, items=self.items).checked())


@dataclass(frozen=True, kw_only=True)
class SetDead(by_hand.SetDead):
    """Timers stand still for the dead, so bringing someone back loses nothing."""

    title = "Life and death"
    settles = True

    def kill(self, who: Adventurer, table: Table) -> Adventurer:
        table.tell("died")
        return replace(who, is_dead=True)

    def revive(self, who: Adventurer, table: Table) -> Adventurer:
        table.tell("revived")
        return replace(who, is_dead=False)


@dataclass(frozen=True, kw_only=True)
class AboutAffliction(AboutOne):
    name: Annotated[str, Text("Affliction", hidden=True)] = ""
    nth: Annotated[int, Number("Which of that name", 1, MAX_BY_HAND, hidden=True)] = 1

    def affliction(self, who: Adventurer) -> Affliction:
        named = who.afflictions_named(self.name)
        if len(named) < self.nth:
            raise Refused(f"{self.who} isn't suffering from {quoted(self.name)}.", "name")
        return named[self.nth - 1]


@dataclass(frozen=True, kw_only=True)
class EndAffliction(AboutAffliction, Entry):
    tag = "end_affliction"
    title = "End an affliction"

    def describe(self, world: ChimeraWorld) -> str:
        return f"End {self.name}: {self.who}"

    def change(self, who: Adventurer, table: Table) -> Adventurer:
        return end(who, self.affliction(who), table)


@dataclass(frozen=True, kw_only=True)
class SetTimeLeft(AboutAffliction, Timed):
    """Without a name, it is the time to the next roll for the scene's strain."""

    tag = "set_timer"
    title = "Time left"
    note = "With no time left, it happens now."
    settles = True

    def run(self, world: ChimeraWorld, table: Table) -> ChimeraWorld:
        member = world.member(self.who)
        who, seconds = member.character, self.seconds(world)
        if self.name:
            affliction = self.affliction(who)
            return world.with_character(member, who.swapping(affliction, replace(affliction, left=seconds)))
        scene = world.scene_of(member)
        if not scene.is_straining:
            raise Refused(f"{self.who} is under no strain.")
        return world.with_character(member, replace(who, strained=scene.strain_interval - seconds))


@dataclass(frozen=True, kw_only=True)
class Leave(Command):
    tag = "leave"
    title = "Leave the source of Fatigue"
    verb = "Leave it"

    hazard: Annotated[Literal["fatigue"], OneOf("What they leave", {FATIGUE: "Fatigue"}, hidden=True)] = "fatigue"
    who: Annotated[tuple[str, ...], Who("Who leaves it")] = ()

    def run(self, world: ChimeraWorld, table: Table) -> ChimeraWorld:
        def leave(member: ChimeraMember, their_table: Table) -> Adventurer:
            who = member.character
            for source in who.under(FATIGUE):
                who = end(who, source, their_table)
            return who

        return table.each(world, world.named(self.who) if self.who else world.active, leave)


COMMANDS = (SetWounds, TakeDamage, HealWound, SetFatigue, SetItems, SetDead, EndAffliction, SetTimeLeft, Leave)
