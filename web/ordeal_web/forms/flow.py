"""The hidden fields that say where a command's form came from, and where to go once it is done."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypedDict

from ordeal_web.context import Context


class Purpose(StrEnum):
    """What a form is for. A hazard's form is also its editor."""

    RUN = ""
    RUN_OWN = "own"  # springing one of the GM's own hazards
    EDIT = "edit"  # changing one of them
    CREATE = "new"  # saving another
    CORRECT = "correct"  # correcting a pasted or imported one, before it is kept


class Pasted(TypedDict):
    """How a hazard was read from a paste: see `Reading`."""

    unread: list[str]
    guess: str
    source: str


@dataclass(frozen=True, slots=True)
class Flow:
    """Posted with a form, and handed on to any form that it opens. Templates write it with the macros in `ui.html`."""

    back: str = ""  # the op that shows the sheet to go back to
    then: str = ""  # the id of a ready sheet to open next
    tile: str = ""  # the name of the picker's tile that opened the form
    purpose: Purpose = Purpose.RUN
    pasted: Pasted | None = None
    changes: Mapping[str, object] = field(default_factory=dict)  # by the GM, to any variant that the form has shown
    draft: str = ""  # stands for the form as it first opened. Under this, the shell keeps what is typed in it.
    room: str = ""  # the ids of the site and the room that the hazard is for, and its own once it has one
    trigger: str = ""  # what sets it off there

    @staticmethod
    def posted(context: Context) -> "Flow":
        return Flow.from_fields({name: context.field(name) for name in context.form})

    @staticmethod
    def from_fields(fields: Mapping[str, str]) -> "Flow":
        back, then, tile, draft = (fields.get(name, "") for name in ("_back", "_then", "_tile", "_draft"))
        pasted, changes = json.loads(fields.get("_pasted", "null")), json.loads(fields.get("_changes", "{}"))
        in_room = fields.get("_room", ""), fields.get("_trigger", "")
        return Flow(back, then, tile, Purpose(fields.get("_purpose", "")), pasted, changes, draft, *in_room)

    def fields(self) -> dict[str, str]:
        """Return the hidden fields that `posted` reads back as this."""
        fields = {"_back": self.back, "_then": self.then, "_tile": self.tile, "_purpose": self.purpose.value}
        fields["_pasted"] = json.dumps(self.pasted) if self.pasted else ""
        fields |= {"_changes": json.dumps(self.changes) if self.changes else "", "_draft": self.draft}
        fields |= {"_room": self.room, "_trigger": self.trigger}
        return {name: value for name, value in fields.items() if value}

    @property
    def is_editor(self) -> bool:
        """Whether the form saves its hazard, and doesn't spring it."""
        return bool(self.room) or self.purpose not in (Purpose.RUN, Purpose.RUN_OWN)

    @property
    def room_form(self) -> str:
        """The op that shows the form of its room."""
        return f"rooms.show {' '.join(self.room.split()[:2])}"

    @property
    def way_back(self) -> str:
        """The op of the form's Back button, if it has one."""
        if self.room:
            return self.room_form if self.purpose is Purpose.EDIT else f"picker.show {self.room}"
        return self.back or (self.tile and "picker.show")
