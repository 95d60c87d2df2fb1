"""How this table plays, and the end and start of its sessions."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.model.command import Command
from ordeal.model.fields import MAX_NOTE, Group, Text
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyWorld, HouseRules, Preferences


@dataclass(frozen=True, kw_only=True)
class SetPreferences(Command):
    """Sets all the preferences. One that is left out takes its default."""

    tag = "set_preferences"
    title = "Dice and display"

    preferences: Annotated[Preferences, Group(inline=True)]

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return replace(world, preferences=self.preferences)


@dataclass(frozen=True, kw_only=True)
class SetHouseRules(Command):
    """Sets all the house rules. One that is left out takes its default."""

    tag = "set_house_rules"
    title = "House rules"

    house: Annotated[HouseRules, Group(inline=True)]

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return replace(world, house=self.house)


@dataclass(frozen=True, kw_only=True)
class EndSession(Command):
    tag = "end_session"
    title = "End session"
    verb = "End session"

    gm_note: Annotated[str, Text("Where things stand, for next time", MAX_NOTE, lines=True)] = ""

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        if self.gm_note:
            table.in_secret().tell("note", text=self.gm_note)
        return replace(world, note=self.gm_note, between_sessions=True)

    def consequences(self, world: AnyWorld) -> list[str]:
        """Return what it would do to the party, a sentence for each thing."""
        return []


@dataclass(frozen=True, kw_only=True)
class NewSession(Command):
    tag = "new_session"
    title = "Start the next session"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return replace(world, between_sessions=False)

    def consequences(self, world: AnyWorld) -> list[str]:
        """Return what it would do to the party, a sentence for each thing."""
        return []


COMMANDS = (SetPreferences, SetHouseRules, EndSession, NewSession)
