"""Springing a hazard on someone."""

from dataclasses import dataclass
from typing import Annotated

from ordeal.basics.numerals import listed
from ordeal.model.command import Command, Hazard
from ordeal.model.fields import Group, Who
from ordeal.model.owed import strike_each
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.refusal import Refused


def victims(world: AnyWorld, who: tuple[str, ...]) -> list[AnyMember]:
    """Return the members with these names, or refuse if one is on the bench."""
    members = world.named(who)
    if benched := next((member for member in members if member.benched), None):
        raise Refused(benched.subject.does("is on the bench."), "who")
    return members


@dataclass(frozen=True, kw_only=True)
class Strike(Command):
    tag = "hazard"
    title = "Hazard"
    verb = "Spring it"

    who: Annotated[tuple[str, ...], Who("Who is hit")] = ()
    what: Annotated[Hazard, Group(inline=True)]

    def describe(self, world: AnyWorld) -> str:
        return f"{self.what.label}: {listed(self.who)}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return strike_each(world, victims(world, self.who), self.what, table)


COMMANDS = (Strike,)
