"""The shape of everything that changes a campaign, and of the hazards that a GM springs."""

from dataclasses import dataclass
from typing import Any, ClassVar

from ordeal.model.table import Table
from ordeal.model.world import AnyWorld


@dataclass(frozen=True, kw_only=True)
class Command:
    """A frozen dataclass with described fields. `tag` is its name in a script's or a form's `do`."""

    tag: ClassVar[str]
    title: ClassVar[str]
    verb: ClassVar[str] = "Save"  # on its form's button
    note: ClassVar[str] = ""  # the rule in brief, on its form
    settles: ClassVar[bool] = False  # whether it can make something fall due, to be settled as part of it

    def describe(self, world: AnyWorld) -> str:
        """For the journal and the undo button."""
        return self.title

    def run(self, world: AnyWorld, table: Table[Any]) -> "AnyWorld | Unfinished":
        """Run again from the start after each answer from the table, so it must have no other effect."""
        raise NotImplementedError

    def interrupted(self, world: AnyWorld) -> AnyWorld:
        """What to leave behind if the GM stops it at a question."""
        return world


@dataclass(frozen=True, slots=True)
class Unfinished:
    """This much stands, and there is more to do."""

    world: AnyWorld
    rest: Command


@dataclass(frozen=True, kw_only=True)
class Hazard:
    """Something that strikes one character at a time. Every field has a default, so that its form opens ready."""

    tag: ClassVar[str]
    title: ClassVar[str]
    icon: ClassVar[str]
    note: ClassVar[str] = ""

    @property
    def label(self) -> str:
        return self.title

    def strike(self, character: Any, table: Table[Any]) -> Any:
        raise NotImplementedError
