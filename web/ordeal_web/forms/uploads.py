"""Reading the paste and the files of an import box."""

import re
from collections.abc import Callable
from typing import TypeVar

from ordeal.basics.numerals import quoted
from ordeal.basics.work import Work, part
from ordeal.refusal import Refused
from ordeal_web.context import Context

T = TypeVar("T")
_MARK = re.compile(r'"ordeal_(backup|pack)"\s*:')
_BELONGS = {
    "backup": "This is a backup. Restore it from the menu, under Campaigns.",
    "pack": "This is a pack of hazards, journeys or sites. Import it from the Hazard tab, or under Prep.",
}


def kind_of(text: str) -> str:
    """Return "backup" or "pack" if the text is one of those, or else ""."""
    return mark[1] if (mark := _MARK.search(text)) else ""


def refuse_misplaced(text: str, wanted: str = "") -> None:
    """Refuse a backup or a pack that isn't the `wanted` kind, and say where it belongs."""
    if (kind := kind_of(text)) and kind != wanted:
        raise Refused(_BELONGS[kind])


def read_each(context: Context, read: Callable[[str], Work[list[T]]]) -> Work[list[T]]:
    """Return all that the paste and the files hold. A refusal names the file."""
    paste = context.field("paste")
    brought = [("paste", "", paste)] if paste.strip() else []
    brought += [("files", f"{quoted(file['name'])}: ", file["text"]) for file in context.request.get("files", [])]
    if not brought:
        raise Refused("Paste something, or choose a file.", "paste")
    found: list[T] = []
    for index, (field, place, text) in enumerate(brought):
        try:
            found += yield from part(read(text), index, len(brought))
        except Refused as refusal:
            raise Refused(f"{place}{refusal}", field) from None
    return found
