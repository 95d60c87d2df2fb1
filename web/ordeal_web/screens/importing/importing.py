"""Bringing characters in: a box, a preview to correct, and then all of them as one command."""

import json
from dataclasses import asdict
from typing import Any

from ordeal.basics import pastes
from ordeal.basics.numerals import counted
from ordeal.basics.work import Work, part
from ordeal.commands.party import EditCharacter
from ordeal.model.character_reader import CharacterReader, Found, reader_of
from ordeal.model.events import Event
from ordeal.model.world import MAX_CARDS, Sheet
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.uploads import read_each, refuse_misplaced
from ordeal_web.screens.importing.rows import apply_and_collect, rows_of, with_new_character
from ordeal_web.screens.table.table import paint
from ordeal_web.storage import campaigns
from ordeal_web.storage.entry import Entry


def _reader(context: Context) -> CharacterReader[Any]:
    """Return the campaign's reader, or refuse if nobody can be imported now."""
    reader = reader_of(context.head.rules)
    if context.campaign.pending:
        raise Refused("A roll is waiting. Answer it, or stop there first.")
    return reader


@op
def show(context: Context) -> None:
    """Show the import box. Coming back from the preview, the argument holds the paste and what was read from files."""
    _reader(context)
    context.show_sheet(
        "importing/importing.html",
        limit=pastes.MAX_BYTES,
        **json.loads(context.argument or '{"paste": "", "filed": []}'),
    )


@op
def read(context: Context) -> None:
    """Read the paste and the files, and show the preview."""
    context.work(_preview(context, _reader(context)), "Reading characters")


def _preview(context: Context, reader: CharacterReader[Any]) -> Work[None]:
    paste = context.field("paste")

    def read_one(text: str) -> Work[list[tuple[bool, Found]]]:
        refuse_misplaced(text)
        characters = yield from reader.read_in_steps(text)
        return [(text is paste, found) for found in characters]

    earlier = [Found(**json.loads(each)) for each in context.form.get("filed", [])]
    is_anything_new = paste.strip() or context.request.get("files")
    brought = (yield from part(read_each(context, read_one), 0, 2)) if is_anything_new or not earlier else []
    filed = [found for is_pasted, found in brought if not is_pasted]
    # A file that is chosen again takes the place of what was read from it before.
    names = {found.sheet["name"] for found in filed}
    filed = [*(found for found in earlier if found.sheet["name"] not in names), *filed]
    everyone = [*(found for is_pasted, found in brought if is_pasted), *filed]
    if len(everyone) > MAX_CARDS:
        raise Refused(f"These are {len(everyone)} characters, and a campaign holds at most {MAX_CARDS} cards.")
    rows = []
    for row in rows_of(context, reader, everyone):
        rows.append(row)
        yield (1 + len(rows) / len(everyone)) / 2
    back = json.dumps({"paste": paste, "filed": list(map(asdict, filed))})
    context.show_sheet("importing/preview.html", rows=rows, back=f"importing.show {back}")


@op
def add(context: Context) -> None:
    """Add or update the characters in the corrected preview, as one step that one undo takes back."""
    context.require_fresh()
    reader, campaign, events, names = _reader(context), context.campaign, list[Event](), list[str]()
    for number, data in enumerate(data_of(context.form)["rows"]):
        choice, match, carry = data.pop("choice"), data.pop("match", ""), data.pop("carry", "{}")
        if choice == "skip":
            continue
        try:
            sheet = context.codec.read(data, Sheet)
            reader.check_sheet(sheet)
            if choice == "update":
                sheet = reader.with_condition(sheet, campaign.world.member(match).character.sheet)
                campaign = apply_and_collect(campaign, EditCharacter(who=match, sheet=sheet), events)
            else:
                campaign = with_new_character(campaign, sheet, json.loads(carry), events)
        except Refused as refusal:
            raise Refused(str(refusal), f"rows.{number}.{refusal.field}" if refusal.field else "") from None
        names.append(sheet.name)
    if not names:
        raise Refused("Everyone is set to Skip, so there is nobody to bring in.")
    label = f"Import {names[0] if len(names) == 1 else counted(len(names), 'character')}"
    head = campaigns.advance(context.store, context.head, context.now)
    context.commit(head, campaign, Entry(label, context.world.clock, tuple(events)))
    paint(context)
    context.response["open"] = ""
