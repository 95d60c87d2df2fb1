"""Traps that lie in wait on cards of their own."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from ordeal.adventure.acting import actor, why_cannot_act
from ordeal.adventure.traps import AboutTrap, BaseTrap
from ordeal.commands.hazards import victims
from ordeal.dice.questions import Roll
from ordeal.model.cards import Action, Card, Due
from ordeal.model.command import Command
from ordeal.model.fields import Group, OneOf, Someone, Switch, Who
from ordeal.model.owed import strike_each
from ordeal.rulesets.chimera.character.adventurer import ChimeraMember, ChimeraWorld, Table
from ordeal.rulesets.chimera.character.rolls import Result, ability_roll, make
from ordeal.rulesets.chimera.character.sheet import TINKER
from ordeal.rulesets.chimera.character.threat import TRAP, Threat
from ordeal.rulesets.chimera.hazards.sprung import GmModifier, Trap

State = Literal["hidden", "found", "disabled", "sprung"]
STATES = {"hidden": "Hidden", "found": "Found", "disabled": "Disabled", "sprung": "Sprung"}


@dataclass(frozen=True, slots=True)
class SetTrap(BaseTrap):
    tag = TRAP
    found_state = "found"

    threat: Threat
    modifier: int = 0  # the GM's, to resist it
    state: State = field(default="hidden", kw_only=True)

    @classmethod
    def of(cls, trap: Trap, name: str) -> "SetTrap":
        return cls(name, trap.threat, trap.modifier)

    @property
    def too_late(self) -> str:
        return f"{self.name} is already {self.state}. Reset it first."

    def tinker_roll(self, member: ChimeraMember, world: ChimeraWorld, modifier: int = 0) -> Roll:
        return ability_roll(member.character, self.name, TINKER, self.threat.tn, world.house, modifier)

    def card(self, world: ChimeraWorld) -> Card:
        from ordeal.rulesets.chimera.hazards.notation import terms

        due: tuple[Due, ...] = ()
        actions, overrides = [], [Action("Set its state", MarkTrap(trap=self.name, state=self.state), asks=True)]
        able = [member for member in self.near_it(world) if not why_cannot_act(world, member)]
        if not self.is_armed:
            actions.append(Action("Reset", MarkTrap(trap=self.name), icon="rotate-ccw"))
        elif best := max(able, key=lambda member: self.tinker_roll(member, world).bonus, default=None):
            tinker = Disarm(trap=self.name, by=best.name)
            due = (Due(f"{best.name} is best at Tinker", None, self.tinker_roll(best, world)),)
            actions.append(Action(f"{best.name} tinkers", tinker, icon="wrench"))
            overrides.append(Action("Someone else tinkers", tinker, icon="wrench", asks=True))
        if self.is_armed:
            actions.append(Action("Spring it", Spring(trap=self.name), icon="zap", asks=True))
        return Card(
            STATES[self.state],
            self.severity,
            trigger=self.trigger,
            does=terms(self.threat),
            due=due,
            actions=tuple(actions),
            subtitle="Trap",
            overrides=tuple(overrides),
            icon="cog",
        )

    def sprung_on(self, members: list[ChimeraMember], world: ChimeraWorld, table: Table) -> ChimeraWorld:
        table.tell("trap_sprung", trap=self.name)
        world = world.with_fixture(replace(self, state="sprung"))
        hazard = replace(Trap.from_threat(self.threat), modifier=self.modifier)
        return strike_each(world, members, hazard, table)


@dataclass(frozen=True, kw_only=True)
class Place(Command):
    tag = "place"
    title = "Set a trap"
    verb = "Set it"
    note = "It gets a card that only you see, until someone finds it or springs it."

    what: Annotated[Trap, Group(inline=True)]

    def describe(self, world: ChimeraWorld) -> str:
        return f"{self.title}: {self.what.label}"

    def run(self, world: ChimeraWorld, table: Table) -> ChimeraWorld:
        return world.with_fixture(SetTrap.of(self.what, world.free_name(self.what.label)))


@dataclass(frozen=True, kw_only=True)
class Disarm(AboutTrap):
    tag = "disarm"
    title = "Tinker"
    verb = "Roll"
    note = "Tinker at the trap's TN finds and disarms it. A failure does nothing, but a Critical Failure springs it."

    by: Annotated[str, Someone("Who tries")]
    avoid: Annotated[bool, Switch("Only find a way round", hint="The trap stays armed.")] = False
    modifier: GmModifier = 0

    def run(self, world: ChimeraWorld, table: Table) -> ChimeraWorld:
        trap, tinkerer = self.armed_trap(world, SetTrap), actor(world, self.by)
        result = make(trap.tinker_roll(tinkerer, world, self.modifier), trap.table_for(tinkerer, table))
        if result == Result.CRITICAL_FAILURE:
            return trap.sprung_on([tinkerer], world, table)
        if result == Result.FAILURE:
            return world
        table.for_member(tinkerer).tell("trap_found" if self.avoid else "trap_disabled", trap=trap.name)
        return world.with_fixture(replace(trap, state="found" if self.avoid else "disabled"))


@dataclass(frozen=True, kw_only=True)
class Spring(AboutTrap):
    tag = "spring"
    title = "Spring a trap"
    verb = "Spring it"
    note = Trap.note

    who: Annotated[tuple[str, ...], Who("Who is caught")] = ()

    def run(self, world: ChimeraWorld, table: Table) -> ChimeraWorld:
        return self.armed_trap(world, SetTrap).sprung_on(victims(world, self.who), world, table)


@dataclass(frozen=True, kw_only=True)
class MarkTrap(AboutTrap):
    tag = "set_trap"
    title = "A trap's state"

    state: Annotated[State, OneOf("It is", STATES)] = "hidden"

    def describe(self, world: ChimeraWorld) -> str:
        return f"{self.trap} is {self.state}"

    def run(self, world: ChimeraWorld, table: Table) -> ChimeraWorld:
        return world.with_fixture(replace(self.named_trap(world, SetTrap), state=self.state))


COMMANDS = (Place, Disarm, Spring, MarkTrap)
