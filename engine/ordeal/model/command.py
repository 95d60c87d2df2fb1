"""The base classes of commands, which change a campaign, and of the hazards that a GM springs."""

from dataclasses import dataclass
from typing import Any, ClassVar

from ordeal.basics.numerals import capitalised
from ordeal.model.fields import inputs
from ordeal.model.table import Table
from ordeal.model.world import AnyMember, AnyWorld


@dataclass(frozen=True, kw_only=True)
class Command:
    """Something that changes a campaign: a frozen dataclass with described fields. `tag` is its `do` in scripts."""

    tag: ClassVar[str]
    title: ClassVar[str]
    verb: ClassVar[str] = "Save"  # on its form's button
    note: ClassVar[str] = ""  # the rule in brief, on its form
    settles: ClassVar[bool] = False  # whether it can make something fall due, to be settled as part of it
    may_roll: ClassVar[bool] = True  # or else its form previews no rolls for those whom it names

    def everyone(self, world: AnyWorld) -> list[AnyMember]:
        """Return those whom its form means, with nobody ticked."""
        return world.active

    def describe(self, world: AnyWorld) -> str:
        """Return its label, for the journal and the undo button."""
        return self.title

    def run(self, world: AnyWorld, table: Table[Any]) -> "AnyWorld | Unfinished":
        """Return the changed world. It is run again after each answer from the table, so it may have no side effect."""
        raise NotImplementedError

    def interrupted(self, world: AnyWorld) -> AnyWorld:
        """Return the world to keep if the GM stops it at a question."""
        return world


@dataclass(frozen=True, slots=True)
class Unfinished:
    """The result of a command that has more to do: the world so far, and the command for its next step."""

    world: AnyWorld
    rest: Command


@dataclass(frozen=True, kw_only=True)
class Hazard:
    """Something that strikes one character at a time. Every field has a default, so that its form opens ready."""

    tag: ClassVar[str]
    title: ClassVar[str]
    icon: ClassVar[str]
    note: ClassVar[str] = ""
    keywords: ClassVar[str] = ""  # what a GM might type to find it, beside its title

    @property
    def label(self) -> str:
        return self.title

    def gist(self, metric: bool) -> str:
        """Return what it does, in brief: its first field, and any other that is out of the ordinary."""
        details = ", ".join(
            spec.phrase(value, metric)
            for index, (name, (spec, field)) in enumerate(inputs(type(self)).items())
            if name != "name" and ((value := getattr(self, name)) != field.default or not index)
        )
        if details.casefold().startswith(self.title.casefold()):
            return capitalised(details)
        return f"{self.title}: {details}" if details else self.title

    def strike(self, character: Any, table: Table[Any]) -> Any:
        """Return the character once it has struck them."""
        raise NotImplementedError
