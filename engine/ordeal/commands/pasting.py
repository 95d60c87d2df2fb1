"""What a rule set can say of a pasted hazard, so that the GM can check and correct how it was read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from ordeal.commands.hazards import Strike
from ordeal.model.cards import Action
from ordeal.model.command import Command, Hazard
from ordeal.refusal import Refused

MAX_LINES = 10_000
_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Reading(Action):
    """A pasted hazard's tile, with notes on how it was read."""

    unread: tuple[str, ...] = ()  # the words that its command doesn't cover
    guess: str = ""  # what was assumed, as a sentence
    source: str = ""  # the prose that its effects were read from


class Recastable(Hazard):
    """A hazard whose written form doesn't say what kind it is. If it has a field for that, it is named `kind`."""

    kinds: ClassVar[Mapping[str, str]]  # titles by tag
    likeliest_in_a_room: ClassVar[str] = "trap"  # of those

    @property
    def known_kind(self) -> str:
        """One of `kinds`, or "" if the GM has yet to say."""
        raise NotImplementedError

    def as_kind(self, kind: str) -> Hazard:
        """Return a hazard of that kind with the same terms, each in a field of its own; or refuse."""
        raise NotImplementedError


def recastable_in(command: Command) -> Recastable | None:
    """Return the hazard that the command springs, if it could be of another kind."""
    return command.what if isinstance(command, Strike) and isinstance(command.what, Recastable) else None


def kind_wanted(name: str) -> Refused:
    """Return the refusal that asks for a hazard's kind."""
    return Refused(f"What kind of hazard is {name}? Pick one.", "kind")


def require_kind(command: Command) -> None:
    """Refuse a form's hazard whose kind would have to be guessed."""
    if (hazard := recastable_in(command)) and not hazard.known_kind:
        raise kind_wanted(hazard.label)


def with_plain_lines(text: str) -> str:
    """Return the paste with one kind of line end and no byte-order mark. Refuse one of too many lines."""
    lines = _LINE_BREAK.split(text.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}"), MAX_LINES)
    if len(lines) > MAX_LINES and lines.pop():
        raise Refused(f"A paste of hazards is limited to {MAX_LINES:,} lines.")
    return "\n".join(lines)
