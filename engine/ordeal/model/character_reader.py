"""What a rule set supplies so that the import box and `ordeal read` can make its sheets from stat blocks and files."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Generic, TypeVar

from ordeal.basics.pastes import check_size, without_fences
from ordeal.basics.work import Work, finished
from ordeal.model.registry import has_reader, module_of, rule_set_titles
from ordeal.model.world import MAX_CARDS, Sheet
from ordeal.refusal import Refused

SheetT = TypeVar("SheetT", bound=Sheet)


@dataclass(frozen=True, slots=True)
class Found:
    """A character as they were read, for the GM to check. It holds only what JSON can."""

    sheet: Mapping[str, Any]  # the fields of `add_character`; the name is "" if none was found
    derived: tuple[str, ...] = ()  # the fields and named values that were worked out from the rest
    missing: tuple[str, ...] = ()  # those that weren't found, and hold a stand-in
    guessed: tuple[str, ...] = ()  # the fields that hold a guess, which doesn't replace what a sheet already says
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    condition: Mapping[str, int] = field(default_factory=dict)  # by the label of a card's track


class CharacterReader(ABC, Generic[SheetT]):
    """A rule set has one if its module `importing` holds one as `READER`. That module loads only when it is used."""

    @abstractmethod
    def parse(self, text: str) -> Work[list[Found]]:
        """Return the characters in plain text, yielding progress. If there are none, refuse it with the cause."""

    def read_characters(self, text: str) -> list[Found]:
        """Return every character in a paste or a file, or refuse it with the cause."""
        return finished(self.read_in_steps(text))

    def read_in_steps(self, text: str) -> Work[list[Found]]:
        """Return what `read_characters` does, yielding progress on the way."""
        check_size(text, "a character file or paste")
        text = text.lstrip("\ufeff")
        if "\0" in text or text.startswith("%PDF-"):
            raise Refused("This isn't a plain text file. Open it, then copy and paste the stat block.")
        characters = yield from self.parse(without_fences(text))
        if len(characters) > MAX_CARDS:
            raise Refused(f"This holds more than {MAX_CARDS} characters, the most for a campaign.")
        return characters

    def check_sheet(self, sheet: SheetT) -> None:
        """Refuse a sheet that the GM has corrected into one that `parse` would never give, naming the field."""

    def kept_fields(self, found: Found, old: SheetT) -> set[str]:
        """Return the fields of a character's old sheet that an update keeps, because the source doesn't give them."""
        return {each.name for each in fields(old) if each.name not in found.sheet or each.name in found.guessed}

    def with_condition(self, sheet: SheetT, old: SheetT) -> SheetT:
        """Return an updated sheet, with any part of the character's condition that is held on the old one."""
        return sheet


def reader_of(rules: str) -> CharacterReader[Any]:
    """Return a rule set's reader. A rule set that is unknown, or has none, is refused."""
    if rules in rule_set_titles() and not has_reader(rules):
        raise Refused("Characters for these rules can't be imported. Add them by hand.")
    reader: CharacterReader[Any] = module_of(rules, "importing").READER
    return reader
