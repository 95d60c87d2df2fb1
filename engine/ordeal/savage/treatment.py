"""Healing rolls."""

from dataclasses import dataclass
from typing import Annotated

from ordeal.command import Command
from ordeal.fields import Number, OneOf, Someone
from ordeal.questions import Modifier
from ordeal.refusal import Refused
from ordeal.savage.causes import CAUSES, cause_of
from ordeal.savage.fatigue import lift_fatigue
from ordeal.savage.helping import helper_for
from ordeal.savage.hero import Hero, SavageWorld, Table
from ordeal.savage.rolls import Check, roll_trait
from ordeal.savage.scene import Scene

REVIVE = Check("Healing", "healing")


def why_cannot_revive(hero: Hero, scene: Scene) -> str:
    if hero.is_dead or not hero.is_spent:
        return f"{hero.sheet.name} isn't Incapacitated by Fatigue."
    cause = cause_of(hero, hero.fatigue[-1])
    return "" if cause.recovers(hero, scene) else f"{hero.sheet.name} needs {cause.helps} first."


@dataclass(frozen=True, kw_only=True)
class Treat(Command):
    """With its cause removed, a Healing success lifts the third level of Fatigue."""

    tag = "treat"
    title = "Treat"
    verb = "Roll Healing"

    who: Annotated[str, Someone("Patient", hidden=True)]
    by: Annotated[str, Someone("Healer")]
    what: Annotated[str, OneOf("For", {name: name for name in ("fatigue", *CAUSES)}, hidden=True)] = "fatigue"
    modifier: Annotated[int, Number("Modifier", -20, 20)] = 0

    def describe(self, world: SavageWorld) -> str:
        return f"{self.by} treats {self.who}"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        patient = world.member(self.who)
        healer = helper_for(world, patient, self.by)
        if reason := why_cannot_revive(patient.character, world.scene_of(patient)):
            raise Refused(reason)
        cause = cause_of(patient.character, patient.character.fatigue[-1])
        if self.what not in ("fatigue", cause.name):
            raise Refused(f"It is {cause.name} that Incapacitated {patient.name}.", "what")
        check = Check("Healing", "healing", modifiers=(Modifier(self.modifier, "the GM"),))
        rolled, result = roll_trait(healer.character, check, table.seat(healer))
        world = world.with_character(healer, rolled)
        if not result.is_success:
            return world
        return world.with_character(patient, lift_fatigue(patient.character, cause, table.seat(patient)))
