"""The hidden fields that say where a command's form came from, and where to go once it is done."""

import json
from dataclasses import dataclass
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

    @staticmethod
    def posted(context: Context) -> "Flow":
        field = context.field
        pasted = json.loads(field("_pasted", "null"))
        return Flow(field("_back"), field("_then"), field("_tile"), Purpose(field("_purpose")), pasted)

    def fields(self) -> dict[str, str]:
        """Return the hidden fields that `posted` reads back as this."""
        fields = {"_back": self.back, "_then": self.then, "_tile": self.tile, "_purpose": self.purpose.value}
        fields["_pasted"] = json.dumps(self.pasted) if self.pasted else ""
        return {name: value for name, value in fields.items() if value}

    @property
    def is_editor(self) -> bool:
        """Whether the form saves its hazard, and doesn't spring it."""
        return self.purpose not in (Purpose.RUN, Purpose.RUN_OWN)
