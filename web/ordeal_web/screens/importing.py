"""Bringing characters in: a box, a preview to correct, and then all of them as one command."""

import json
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any

from ordeal.campaign import AnyCampaign
from ordeal.cards import Severity
from ordeal.codec import Data
from ordeal.command import Command
from ordeal.commands.party import AddCharacter, EditCharacter
from ordeal.engine import apply
from ordeal.events import Event
from ordeal.fields import Named, free_name, inputs
from ordeal.numerals import counted
from ordeal.refusal import Refused
from ordeal.world import MAX_CARDS, AnyMember, Member, Sheet
from ordeal_web import shelf
from ordeal_web.entry import Entry
from ordeal_web.posted import data_of
from ordeal_web.screens.importing_files import read_each, refuse_misplaced
from ordeal_web.screens.table import paint
from ordeal_web.visit import Visit, op
from ordeal_web.widgets import Widget, Widgets


@dataclass(frozen=True, slots=True)
class Row:
    """A character in the preview."""

    found: Any  # the reader's `Found`
    name: str
    match: str  # the name of the one in the party that they would update
    lines: list[Widget]
    cells: list[
        tuple[Widget, str, bool]
    ]  # dice and numbers; "derived", "missing" or nothing; whether to leave it empty
    rest: list[Widget]
    condition: dict[str, int]  # by the label of a card's track
    can_carry: bool


def _reader(visit: Visit) -> Any:
    if not visit.world.rules.reads_characters:
        raise Refused("Characters for these rules can't be imported. Add them by hand.")
    if visit.campaign.pending:
        raise Refused("A roll is waiting. Answer it, or stop there first.")
    return import_module(f"ordeal.{visit.head.rules}.importing")


@op
def show(visit: Visit) -> None:
    _reader(visit)
    visit.show_sheet("importing.html")


@op
def read(visit: Visit) -> None:
    reader = _reader(visit)

    def read_one(text: str) -> Any:
        refuse_misplaced(text)
        return reader.read_characters(text)

    everyone: list[Any] = read_each(visit, read_one)
    if len(everyone) > MAX_CARDS:
        raise Refused(f"These are {len(everyone)} characters, and a campaign holds at most {MAX_CARDS} cards.")
    unmatched = {member.name.casefold(): member for member in visit.world.members}
    taken, rows = [member.name for member in visit.world.members], []
    for number, found in enumerate(everyone):
        data, match = _postable(found.sheet), unmatched.pop(found.sheet["name"].casefold(), None)
        if match:
            # What no source can say, such as the heads in a group, stays as it is.
            old = visit.codec.write(match.character.sheet)
            data |= {name: value for name, value in old.items() if name not in reader.Sheet.__annotations__}
        elif data["name"]:
            data["name"] = free_name(data["name"], taken)
            taken.append(data["name"])
        rows.append(_row(visit, found, data, match, f"rows.{number}."))
    visit.show_sheet("importing_preview.html", rows=rows)


def _postable(sheet: Data) -> Data:
    """A dot in a Trait's name would read as a step in its field's path."""
    return {
        name: {key.replace(".", " "): each for key, each in value.items()} if isinstance(value, dict) else value
        for name, value in sheet.items()
    }


def _row(visit: Visit, found: Any, data: Data, match: AnyMember | None, path: str) -> Row:
    kind = visit.world.rules.sheet
    marks = dict.fromkeys(found.derived, "derived") | dict.fromkeys(found.missing, "missing")
    named = [spec for spec, _ in inputs(kind).values() if isinstance(spec, Named)]
    wanted = {*found.sheet, *marks, *(name for spec in named for name in (*spec.lead, *spec.usual))}
    lines, cells, rest = [], [], []
    for widget in Widgets(visit.codec, visit.world).of(kind, data, path):
        key = widget.name.rpartition(".")[2]
        if key in wanted and widget.kind in ("text", "switch"):
            lines.append(widget)
        elif key in wanted and widget.kind in ("dice", "number") and widget.value:
            follows = key in found.derived and _follows_from_the_rest(visit, data, key)
            cells.append((replace(widget, label=key.replace("_", " ").title()), marks.get(key, ""), follows))
        elif widget.kind == "words":
            # As one line of text: sixty lists to tick would swamp a phone.
            words = ", ".join(data.get(key, ()))
            rest.append(replace(widget, more=not words, options=None, value=words))
        else:
            rest.append(replace(widget, more=True))
    condition = {label: count for label, count in (("Wounds", found.wounds), ("Fatigue", found.fatigue)) if count}
    can_carry = bool(condition) and _can_carry(visit, data, condition)
    return Row(found, data["name"], match.name if match else "", lines, cells, rest, condition, can_carry)


def _follows_from_the_rest(visit: Visit, data: Data, key: str) -> bool:
    """Whether the sheet comes to the same without this value. Left out, it then follows the GM's corrections."""

    def facts(fields: Data) -> object:
        world, sheet = visit.world, visit.codec.read({**fields, "name": "Anyone"}, Sheet)
        return world.rules.card(Member(0, world.rules.create(sheet), world.teams[0].name), world).facts

    try:
        return key in data and facts(data) == facts({**data, key: None})
    except Refused:
        return False


def _can_carry(visit: Visit, data: Data, condition: dict[str, int]) -> bool:
    empty = replace(visit.campaign, world=replace(visit.world, members=(), fixtures=()))
    try:
        _added(empty, visit.codec.read({**data, "name": "Anyone"}, Sheet), condition, [])
    except Refused:
        return False
    return True


def _run(campaign: AnyCampaign, command: Command, events: list[Event]) -> AnyCampaign:
    outcome = apply(campaign, command)
    events += outcome.events
    return outcome.campaign


def _added(campaign: AnyCampaign, sheet: Sheet, condition: dict[str, int], events: list[Event]) -> AnyCampaign:
    """The condition is set as by tapping the card's pips, unless that would take a roll or put them down."""
    sheet = replace(sheet, name=campaign.world.free_name(sheet.name))
    campaign = _run(campaign, AddCharacter(sheet=sheet), events)
    rules, luck = campaign.world.rules, campaign.luck
    for label, count in condition.items():
        refusal = Refused(f"{label} {count} can't come with them. Set it on their card afterwards.", "carry")
        tracks = rules.card(campaign.world.member(sheet.name), campaign.world).tracks
        setter: Any = next((each.set_by for each in tracks if each.label == label and count <= each.size), None)
        if not setter:
            raise refusal
        campaign = _run(campaign, replace(setter, count=count), events)
        severity = rules.severity(campaign.world.member(sheet.name).character, campaign.world.house)
        if campaign.pending or campaign.luck != luck or severity >= Severity.DOWN:
            raise refusal
    return campaign


@op
def add(visit: Visit) -> None:
    visit.require_fresh()
    campaign, events, names = visit.campaign, list[Event](), list[str]()
    for number, data in enumerate(data_of(visit.form)["rows"]):
        choice, match, carry = data.pop("choice"), data.pop("match", ""), data.pop("carry", "{}")
        if choice == "skip":
            continue
        try:
            sheet = visit.codec.read(data, Sheet)
            if choice == "update":
                campaign = _run(campaign, EditCharacter(who=match, sheet=sheet), events)
            else:
                campaign = _added(campaign, sheet, json.loads(carry), events)
        except Refused as refusal:
            raise Refused(str(refusal), f"rows.{number}.{refusal.field}" if refusal.field else "") from None
        names.append(sheet.name)
    if not names:
        raise Refused("Everyone is set to Skip, so there is nobody to bring in.")
    entry = Entry(f"Import {names[0] if len(names) == 1 else counted(len(names), 'character')}", visit.world.clock)
    entry = replace(entry, events=tuple(events))
    visit.move_to(shelf.append(visit.store, visit.head, campaign, entry, visit.now), campaign)
    paint(visit, entry)
    visit.response["open"] = ""
