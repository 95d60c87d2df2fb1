"""A GM's own hazards, and the pack file that carries them, journeys and sites.

A hazard is a picker's command, filled in but for `who`.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import cast, get_args

from ordeal.adventure.journeys.plan import Journey
from ordeal.adventure.sites.plan import Site
from ordeal.basics import pastes
from ordeal.basics.numerals import quoted
from ordeal.basics.work import Work, finished
from ordeal.campaign import AnyCampaign, new_campaign
from ordeal.commands.hazards import Strike
from ordeal.commands.pasting import Recastable, recastable_in, require_kind
from ordeal.formats.codec import Data, codec, inline_field
from ordeal.formats.saves import parse_json
from ordeal.model.cards import Action, Tile
from ordeal.model.command import Command, Hazard
from ordeal.model.fields import Input, Number, Text, inputs, key_of
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal.play.apply import apply
from ordeal.refusal import Refused

FORMAT = 1
MAX_HAZARDS = 500
MAX_JOURNEYS = MAX_SITES = 50
NAME = Text("The name", required=True)
_ANYONE = "Anyone"


@dataclass(frozen=True, slots=True)
class Saved:
    """A hazard as a library or a pack holds it."""

    name: str
    icon: str
    command: Data  # as `Codec.write_command` gives it


@dataclass(frozen=True, slots=True)
class Pack:
    rules: str
    hazards: tuple[Saved, ...]
    journeys: tuple[Journey, ...] = ()
    sites: tuple[Site, ...] = ()


@cache
def tiles(rules: str) -> tuple[Tile, ...]:
    """Return the book's hazards, then Ordeal's. A saved hazard is of the same kind as one of these."""
    world = new_campaign(rules, 0).world
    actions = (*rules_of(world).picker(world), *rules_of(world).starters())
    return tuple(each if isinstance(each, Tile) else Tile(each.label, each.command, each.icon) for each in actions)


@cache
def built_in(rules: str) -> tuple[Saved, ...]:
    return tuple(from_tile(rules, tile) for tile in tiles(rules))


def from_tile(rules: str, tile: Action) -> Saved:
    return Saved(tile.label, tile.icon, _without_targets(codec(rules).write_command(tile.command)))


def subject_of(rules: str, command: Data) -> type[Hazard] | type[Command]:
    """Return the class whose fields describe the hazard: the command's hazard, or else the command."""
    return codec(rules).hazards.get(command.get("hazard", "")) or codec(rules).commands[command["do"]]


def fields_of(rules: str, command: Data) -> dict[str, Input]:
    """Return the fields at the top level of the command's JSON, by name."""
    kind = codec(rules).commands[command["do"]]
    kinds: list[type] = [kind, subject_of(rules, command)]
    if inline := inline_field(kind):
        kinds.append(get_args(inputs(kind)[inline][1].type)[0])
    return {name: spec for each in kinds for name, (spec, _) in inputs(each).items()}


def read_hazard(rules: str, name: object, command: object, icon: object = "") -> Saved:
    """Return a hazard from a form or a file, or refuse it. An unknown icon becomes that of the most similar hazard."""
    try:
        title = NAME.read(name)
    except Refused as refusal:
        raise Refused(str(refusal), "name") from None
    if not isinstance(command, dict):
        raise Refused("`command` must be a group of named fields.", "command")
    tags = sorted({tile.command.tag for tile in tiles(rules)})
    if not isinstance(tag := command.get("do"), str) or key_of(tag) not in tags:
        raise Refused(f"For a hazard, `do` is one of {', '.join(tags)}; not {quoted(tag)}.", "do")
    data = _without_targets(codec(rules).write_command(codec(rules).read_stored(_without_targets(command), Command)))
    return Saved(
        title, next((t.icon for t in tiles(rules) if t.icon == icon), "") or _most_alike(rules, data).icon, data
    )


def from_form(rules: str, data: Data, icon: str = "") -> Saved:
    """Return the hazard that an editor's form gives. One that couldn't be sprung is refused at its field."""
    try:
        name = NAME.read_new(data.get("name", ""))
    except Refused as refusal:
        raise Refused(str(refusal), "name") from None
    command = with_name(rules, {key: value for key, value in data.items() if key != "name"}, name)
    check_springs(rules, command)
    return read_hazard(rules, name, command, icon)


def _most_alike(rules: str, command: Data) -> Saved:
    def likeness(other: Saved) -> tuple[bool, int]:
        differing = sum(command.get(name) != other.command.get(name) for name in command | other.command)
        return subject_of(rules, other.command) is subject_of(rules, command), -differing

    return max(built_in(rules), key=likeness)


def check_springs(rules: str, command: Data) -> None:
    """Refuse a hazard whose fields, each good in itself, don't make one that can be sprung."""
    aim = {"who": [_ANYONE]} if "who" in fields_of(rules, command) else {}
    require_kind(read := codec(rules).read_command(command | aim))
    apply(_trial_campaign(rules), read)


@cache
def _trial_campaign(rules: str) -> AnyCampaign:
    return apply(new_campaign(rules, 0), codec(rules).read_command({"do": "add_character", "name": _ANYONE})).campaign


def recastable(rules: str, command: Data) -> Recastable | None:
    """Return the hazard that the command springs, if it can be read and could be of another kind."""
    with suppress(Refused):
        return recastable_in(codec(rules).read_stored(command, Command))
    return None


def recast(rules: str, command: Data, kind: str) -> Data:
    """Return the same command, with its hazard's terms as those of another kind."""
    read = codec(rules).read_stored(command, Command)
    if not (hazard := recastable_in(read)) or kind not in hazard.kinds:
        raise Refused(f"This can't be made {quoted(kind)}.", "kind")
    return codec(rules).write_command(replace(cast(Strike, read), what=hazard.as_kind(kind)))


def spelled_out(rules: str, command: Data) -> Data:
    """Return the command with any notation's terms in fields of their own, if it can be read and its kind is known."""
    found = recastable(rules, command)
    with suppress(Refused):
        return recast(rules, command, found.known_kind) if found else command
    return command


def for_form(rules: str, hazard: Saved) -> Data:
    """Return the hazard's command as a form opens it, under the hazard's own name."""
    return with_name(rules, spelled_out(rules, hazard.command), hazard.name)


def with_name(rules: str, command: Data, name: str) -> Data:
    """Return the command with this name, if its kind has a name for cards to show."""
    return {**command, "name": name} if "name" in fields_of(rules, command) else command


def renamed(rules: str, hazard: Saved, name: str) -> Saved:
    return read_hazard(rules, name, with_name(rules, hazard.command, name), hazard.icon)


def to_data(pack: Pack) -> Data:
    data = {"ordeal_pack": FORMAT, "rules": pack.rules, "hazards": [asdict(each) for each in pack.hazards]}
    prepared = {"journeys": pack.journeys, "sites": [each.unnumbered() for each in pack.sites]}
    return data | {name: [codec(pack.rules).write(each) for each in rows] for name, rows in prepared.items() if rows}


def dump(pack: Pack) -> str:
    """Return a pack as JSON. Refuse one that is too large for `load`."""
    check_count(len(pack.hazards))
    text = json.dumps(to_data(pack), indent=2, ensure_ascii=False) + "\n"
    check_size(text)
    return text


def load(text: str) -> Pack:
    """Return the pack in a file or a paste, or refuse it with the cause."""
    return finished(loading(text))


def loading(text: str) -> Work[Pack]:
    """Do what `load` does, yielding progress."""
    check_size(text)
    return _reading(parse_json(pastes.without_fences(text), "The pack"))


def check_format(data: object, mark: str, newest: int, what: str) -> Data:
    """Return a file's fields, if it has this mark and a format that we know, as in `"ordeal_pack": 1`."""
    if not isinstance(data, dict) or mark not in data:
        raise Refused(f"This isn't {what}: it has no `{mark}` field.")
    try:
        number = Number("It", 1, 10**6).read(data[mark])
    except Refused as refusal:
        raise Refused(f"`{mark}` should be the number of a format. {refusal}") from None
    if number > newest:
        raise Refused(f"This is {what} from a newer version of Ordeal. Update the app to open it.")
    return data


def from_data(raw: object) -> Pack:
    return finished(_reading(raw))


def _reading(raw: object) -> Work[Pack]:
    data = check_format(raw, "ordeal_pack", FORMAT, "a pack of hazards")
    if not isinstance(data.get("rules"), str):
        raise Refused("The pack's `rules` must name a rule set.")
    rules = key_of(data["rules"])
    hazards = hazards_from(rules, data.get("hazards", [] if data.keys() & {"journeys", "sites"} else None))
    journeys = tuple(_read_journey(rules, row, number) for number, row in _rows(data, "journeys", MAX_JOURNEYS))
    sites = []
    for number, row in _rows(data, "sites", MAX_SITES):
        yield (number - 1) / len(data["sites"])
        sites.append(_read_site(rules, row, number))
    return Pack(rules, hazards, journeys, tuple(sites))


def check_suits(rules: str, pack: Pack) -> None:
    """Refuse another rule set's journeys and sites, if any has a hazard."""
    events = (event.hazards for journey in pack.journeys for event in journey.events)
    if rules != pack.rules and any((*events, *(room.hazards for site in pack.sites for room in site.rooms))):
        raise Refused(f"This pack has hazards for {rule_set_titles()[pack.rules]}, and not for these rules.")


def _rows(data: Data, name: str, most: int) -> Iterator[tuple[int, object]]:
    if not isinstance(rows := data.get(name, []), list) or len(rows) > most:
        raise Refused(f"The pack's `{name}` must be a list of up to {most}.")
    return enumerate(rows, 1)


def _read_site(rules: str, row: object, number: int) -> Site:
    with _naming(f"Site {number}", row) as fields:
        site = codec(rules).read(fields, Site)
        for room in site.rooms:
            for waiting in room.hazards:
                with _naming(f"{room.title}, a hazard", {"name": waiting.name}):
                    waiting.fixture(_trial_campaign(rules).world)
        return site.unnumbered()


def _read_journey(rules: str, row: object, number: int) -> Journey:
    with _naming(f"Journey {number}", row) as fields:
        return codec(rules).read(fields, Journey).checked()


def hazards_from(rules: str, rows: object) -> tuple[Saved, ...]:
    codec(rules)
    if not isinstance(rows, list):
        raise Refused("The pack's `hazards` must be a list.")
    check_count(len(rows))
    return tuple(_read_row(rules, row, number) for number, row in enumerate(rows, 1))


def _read_row(rules: str, row: object, number: int) -> Saved:
    with _naming(f"Hazard {number}", row) as fields:
        return read_hazard(rules, fields.get("name", ""), fields.get("command"), fields.get("icon"))


@contextmanager
def _naming(place: str, row: object) -> Iterator[Data]:
    """Yield one of a pack's rows, and put its place and its name before any refusal."""
    if not isinstance(row, dict):
        raise Refused(f"{place} must be a group of named fields.")
    try:
        yield row
    except Refused as refusal:
        name = f" ({quoted(row['name'])})" if isinstance(row.get("name"), str) else ""
        field = f", at {quoted(refusal.field)}" if refusal.field else ""
        raise Refused(f"{place}{name}{field}: {refusal}") from None


def _without_targets(command: Data) -> Data:
    return {name: value for name, value in command.items() if name != "who"}


def check_count(count: int) -> None:
    if count > MAX_HAZARDS:
        raise Refused(f"A pack or a library holds at most {MAX_HAZARDS} hazards.")


def check_size(text: str) -> None:
    pastes.check_size(text, "a paste, a pack or a library")
