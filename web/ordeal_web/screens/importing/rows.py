"""The rows of the import's preview, and what bringing each one in does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ordeal.campaign import AnyCampaign
from ordeal.commands.party import AddCharacter
from ordeal.formats.codec import Data
from ordeal.model.cards import Card, Severity
from ordeal.model.character_reader import CharacterReader, Found
from ordeal.model.command import Command
from ordeal.model.events import Event
from ordeal.model.fields import Named, Text, free_name, inputs
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyMember, Member, Sheet
from ordeal.play.apply import apply
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.forms.widgets import Widget, Widgets


@dataclass(frozen=True, slots=True)
class Row:
    """A character in the preview."""

    found: Found
    name: str
    match: str  # the name of the one in the party that they would update
    lines: list[Widget]
    cells: list[tuple[Widget, str, bool]]  # each number; "derived", "missing" or nothing; whether to leave it empty
    rest: list[Widget]
    can_carry: bool
    losses: list[str]  # what the one in the party has, and the updated sheet wouldn't hold


def rows_of(context: Context, reader: CharacterReader[Any], everyone: list[Found]) -> Iterator[Row]:
    """Yield a row for each character found. The first with the name of someone in the party would update them."""
    unmatched = {member.name.casefold(): member for member in context.world.members}
    taken = [member.name for member in context.world.members]
    for number, found in enumerate(everyone):
        data, match = _postable(found.sheet), unmatched.pop(found.sheet["name"].casefold(), None)
        if match:
            kept, old = reader.kept_fields(found, match.character.sheet), context.codec.write(match.character.sheet)
            data = {name: value for name, value in data.items() if name not in kept}
            data |= {name: value for name, value in old.items() if name in kept}
        elif data["name"]:
            data["name"] = free_name(data["name"], taken)
            taken.append(data["name"])
        yield _row(context, found, data, match, f"rows.{number}.")


def _postable(sheet: Mapping[str, Any]) -> Data:
    """Return the sheet with no dots in its values' names, where one would read as a step in a field's path."""
    return {
        name: {key.replace(".", " "): each for key, each in value.items()} if isinstance(value, dict) else value
        for name, value in sheet.items()
    }


def _row(context: Context, found: Found, data: Data, match: AnyMember | None, path: str) -> Row:
    kind = rules_of(context.world).sheet
    marks = dict.fromkeys(found.derived, "derived") | dict.fromkeys(found.missing, "missing")
    named = [spec for spec, _ in inputs(kind).values() if isinstance(spec, Named)]
    wanted = {*found.sheet, *marks, *(name for spec in named for name in (*spec.lead, *spec.usual))}
    lines, cells, rest = [], [], []
    for widget in Widgets(context.codec, context.world).of(kind, data, path):
        key = widget.name.rpartition(".")[2]
        if key in wanted and widget.kind in ("text", "switch"):
            lines.append(widget)
        elif key in wanted and widget.kind in ("dice", "number") and widget.value:
            follows = key in found.derived and _follows_from_the_rest(context, data, key)
            cells.append((replace(widget, label=key.replace("_", " ").title()), marks.get(key, ""), follows))
        elif widget.kind == "words":
            # As text: sixty lists to tick would swamp a phone.
            words = ", ".join(data.get(key, ()))
            rest.append(replace(widget, kind="text", spec=Text(lines=True), more=not words, value=words))
        else:
            rest.append(replace(widget, more=True))
    can_carry = bool(found.condition) and _can_carry(context, data, found.condition)
    losses = _losses(context, match, data) if match else []
    return Row(found, data["name"], match.name if match else "", lines, cells, rest, can_carry, losses)


def _card(context: Context, character: Any) -> Card:
    return rules_of(context.world).card(Member(0, character, context.world.teams[0].name), context.world)


def _losses(context: Context, member: AnyMember, data: Data) -> list[str]:
    """Return, in words, each track of a member's that would drop if they took this sheet."""
    try:
        revised = rules_of(context.world).revise(member.character, context.codec.read(data, Sheet))
    except Refused:
        return []
    after = {track.label: track.count for track in _card(context, revised).tracks}
    before = _card(context, member.character).tracks
    return [
        f"{each.label} from {each.count} to {left}"
        for each in before
        if (left := after.get(each.label, 0)) < each.count
    ]


def _follows_from_the_rest(context: Context, data: Data, key: str) -> bool:
    """Return whether the sheet is the same without this value. Left out, it follows the GM's corrections."""

    def facts(fields: Data) -> object:
        return _card(
            context, rules_of(context.world).create(context.codec.read({**fields, "name": "Anyone"}, Sheet))
        ).facts

    try:
        return key in data and facts(data) == facts({**data, key: None})
    except Refused:
        return False


def _can_carry(context: Context, data: Data, condition: Mapping[str, int]) -> bool:
    """Return whether a new character with this sheet could be added in this condition."""
    empty = replace(context.campaign, world=replace(context.world, members=(), fixtures=()))
    try:
        with_new_character(empty, context.codec.read({**data, "name": "Anyone"}, Sheet), condition, [])
    except Refused:
        return False
    return True


def apply_and_collect(campaign: AnyCampaign, command: Command, events: list[Event]) -> AnyCampaign:
    """Return the campaign after the command, and add its events to `events`."""
    outcome = apply(campaign, command)
    events += outcome.events
    return outcome.campaign


def with_new_character(
    campaign: AnyCampaign, sheet: Sheet, condition: Mapping[str, int], events: list[Event]
) -> AnyCampaign:
    """Return the campaign with a character added in this condition. Refuse one that takes a roll or puts them down."""
    sheet = replace(sheet, name=campaign.world.free_name(sheet.name))
    campaign = apply_and_collect(campaign, AddCharacter(sheet=sheet), events)
    rules, luck = rules_of(campaign.world), campaign.luck
    for label, count in condition.items():
        refusal = Refused(f"{label} {count} can't come with them. Set it on their card afterwards.", "carry")
        tracks = rules.card(campaign.world.member(sheet.name), campaign.world).tracks
        setter: Any = next((each.set_by for each in tracks if each.label == label and count <= each.size), None)
        if not setter:
            raise refusal
        campaign = apply_and_collect(campaign, replace(setter, count=count), events)
        severity = rules.severity(campaign.world.member(sheet.name).character, campaign.world.house)
        if campaign.pending or campaign.luck != luck or severity >= Severity.DOWN:
            raise refusal
    return campaign
