"""Placing, noticing, disarming and springing traps and haunts."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.commands.hazards import NamesTrap
from ordeal.dice.questions import Modifier
from ordeal.model.command import Command
from ordeal.model.events import Event
from ordeal.model.fields import Group, Number, OneOf, Someone, Who
from ordeal.model.owed import struck
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.abilities import DANGER_SENSE
from ordeal.rulesets.savage.character.helping import actor, why_cannot_act
from ordeal.rulesets.savage.character.hero import Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.rolls import ACTION, Check, from_gm, roll_trait
from ordeal.rulesets.savage.commands.striking import OneOfGroup, singled_out
from ordeal.rulesets.savage.fixtures.traps import (
    DESTROYED,
    DISABLED,
    HAUNT,
    HIDDEN,
    MAX_HAUNT_WOUNDS,
    NOTICED,
    SAMPLES,
    SPRUNG,
    TRAP_STATES,
    Design,
    Trap,
)
from ordeal.rulesets.savage.harm.blow import Blow
from ordeal.rulesets.savage.hazards.sprung import Adjustment, FoldedAdjustment

SENSING_DANGER = -2


def is_known(event: Event, known: set[str]) -> bool:
    """Return whether the players know of the trap that an event tells of. They do once it is noticed or sprung."""
    name, state = str(event.facts.get("name")), event.facts.get("state")
    if state in (NOTICED, SPRUNG):
        known.add(name)
    elif state not in (DISABLED, DESTROYED):
        known.discard(name)
    return name in known


def _turned(world: SavageWorld, trap: Trap, state: str, table: Table) -> SavageWorld:
    is_seen = state != HIDDEN and {trap.state, state} & {NOTICED, SPRUNG}
    (table if is_seen else table.in_secret()).tell("trap", name=trap.name, state=state)
    return world.with_fixture(trap.becoming(state))


def _caught(
    world: SavageWorld, trap: Trap, victims: list[SavageMember], table: Table, modifier: int = 0
) -> SavageWorld:
    """`trap` is as it was before it sprang."""
    design = trap.design
    blow = Blow(trap.name, design.effects, modifier if design.evasion else None, trap.state == NOTICED)
    return table.each(world, victims, lambda member, their_table: struck(member.character, blow, their_table))


def _placed(world: SavageWorld, design: Design, table: Table) -> SavageWorld:
    return _turned(world, Trap(world.free_name(design.name), design), HIDDEN, table)


@dataclass(frozen=True, kw_only=True)
class PlaceSample(Command):
    tag = "place"
    title = "Place a sample trap"
    verb = "Place it"

    trap: Annotated[str, OneOf("Trap", {name: name.title() for name in SAMPLES})] = "pit"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        return _placed(world, SAMPLES[self.trap], table)


@dataclass(frozen=True, kw_only=True)
class PlaceTrap(Command):
    tag = "place_trap"
    title = "Trap or haunt"
    verb = "Place it"
    note = "It gets a card of its own, hidden from the players, from which you spring it."

    design: Annotated[Design, Group(inline=True)]

    def describe(self, world: SavageWorld) -> str:
        return f"Place {self.design.name}"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        return _placed(world, self.design, table)


@dataclass(frozen=True, kw_only=True)
class AboutTrap(NamesTrap):
    def found(self, world: SavageWorld, *states: str) -> Trap:
        trap = world.fixture(Trap, self.trap, "trap")
        if trap.state not in states:
            raise Refused(f"“{trap.name}” is already {trap.state}.", "trap")
        return trap


def can_notice(trap: Trap, member: SavageMember) -> bool:
    return trap.design.notice is not None or DANGER_SENSE in member.character.sheet.known_abilities


@dataclass(frozen=True, kw_only=True)
class Notice(AboutTrap):
    tag = "notice"
    title = "Notice"
    verb = "Roll Notice"
    note = "Anyone's success reveals it before it fires."

    by: Annotated[tuple[str, ...], Who("Who looks", hint="Tick nobody for all who can.", everyone=False)] = ()
    modifier: Adjustment = 0

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        trap, found = self.found(world, HIDDEN), []
        anyone = (each for each in world.members if not why_cannot_act(each) and can_notice(trap, each))
        lookers = list({each.id: each for each in (actor(world, name) for name in self.by)}.values()) or list(anyone)
        if not lookers or not all(can_notice(trap, each) for each in lookers):
            raise Refused("Only someone with Danger Sense could Notice this.", "by")
        if trap.design.notice is None:
            check = Check("Notice", "notice", (), (Modifier(SENSING_DANGER, DANGER_SENSE.name), from_gm(self.modifier)))
        else:
            modifiers = (Modifier(trap.design.notice, "well hidden"), from_gm(self.modifier))
            check = Check("Notice", "notice", ("noticing_a_trap",), modifiers)

        def look(member: SavageMember, their_table: Table) -> Hero:
            their_table.may_call_off(member.character)
            hero, result = roll_trait(member.character, check, their_table.in_secret())
            found.append(result.is_success)
            return hero

        world = table.each(world, lookers, look)
        if len(found) == len(lookers) and not any(found):
            table.in_secret().tell("trap", name=trap.name, state="still hidden")
        return _turned(world, trap, NOTICED, table) if any(found) else world


def disarming(trap: Trap, modifier: int = 0) -> Check:
    modifiers = (Modifier(trap.design.thievery or 0, "the trap"), from_gm(modifier))
    return Check("Disarm", "thievery", ("disarming", ACTION), modifiers)


@dataclass(frozen=True, kw_only=True)
class Disarm(AboutTrap):
    tag = "disarm"
    title = "Disarm"
    verb = "Roll Thievery"
    note = "Success disables it, and failure leaves it armed. Ruling: a Critical Failure springs it on the thief."

    by: Annotated[str, Someone("Who tries")]
    modifier: Adjustment = 0

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        trap, thief = self.found(world, HIDDEN, NOTICED), actor(world, self.by)
        if trap.design.thievery is None:
            raise Refused("Thievery can't disable this.", "trap")
        their_table = table.for_member(thief).in_secret() if trap.state == HIDDEN else table.for_member(thief)
        hero, result = roll_trait(thief.character, disarming(trap, self.modifier), their_table)
        world = world.with_character(thief, hero)
        if result.is_critical_failure:
            return _caught(_turned(world, trap, SPRUNG, table), trap, [world.member(thief.name)], table)
        return _turned(world, trap, DISABLED, table) if result.is_success else world


@dataclass(frozen=True, kw_only=True)
class Spring(AboutTrap):
    tag = "spring"
    title = "Spring"
    verb = "Spring it"

    who: Annotated[tuple[str, ...], Who("Who is caught")] = ()
    modifier: FoldedAdjustment = 0
    split: OneOfGroup = False

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        trap = self.found(world, HIDDEN, NOTICED)
        if not any(trap.is_set_off_by(each.character) for each in world.named(self.who)):
            table.in_secret().tell("trap", name=trap.name, state="not set off by anyone so small")
            return world
        world, victims = singled_out(_turned(world, trap, SPRUNG, table), self.who, table, split=self.split)
        return _caught(world, trap, victims, table, self.modifier)


@dataclass(frozen=True, kw_only=True)
class HealHaunt(AboutTrap):
    tag = "heal_haunt"
    title = "The healing power"
    verb = "Heal it"
    note = "The power, and not the skill. A haunt is disabled once all its Wounds are healed."

    wounds: Annotated[int, Number("Wounds healed", 1, MAX_HAUNT_WOUNDS)] = 1

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        trap = self.found(world, HIDDEN, NOTICED, SPRUNG)
        if trap.design.type != HAUNT:
            raise Refused("Only a haunt can be healed.", "trap")
        trap = replace(trap, healed=min(trap.healed + self.wounds, trap.design.wounds))
        return _turned(world, trap, DISABLED, table) if trap.healed == trap.design.wounds else world.with_fixture(trap)


@dataclass(frozen=True, kw_only=True)
class SetTrap(AboutTrap):
    tag = "set_trap"
    title = "Set its state"

    state: Annotated[str, OneOf("It is", TRAP_STATES)] = DESTROYED

    def describe(self, world: SavageWorld) -> str:
        return f"{self.trap}: {self.state}"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        return _turned(world, self.found(world, *TRAP_STATES), self.state, table)


COMMANDS = (PlaceSample, PlaceTrap, Notice, Disarm, Spring, HealHaunt, SetTrap)
