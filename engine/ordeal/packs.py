"""A GM's own hazards, and the file that carries them. Each is a picker's command, filled in, aimed at nobody."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache

from ordeal.campaign import new_campaign
from ordeal.cards import Action
from ordeal.codec import Data, codec
from ordeal.command import Command, Hazard
from ordeal.fields import MAX_NAME, Text, inputs, key_of
from ordeal.numerals import quoted
from ordeal.refusal import Refused
from ordeal.saves import parse_json

FORMAT = 1
MAX_BYTES = 5 * 1024 * 1024
MAX_HAZARDS = 500
NAME = Text("The name", required=True)


@dataclass(frozen=True, slots=True)
class Saved:
    name: str
    icon: str
    command: Data  # as `Codec.write_command` gives it


@dataclass(frozen=True, slots=True)
class Pack:
    rules: str
    hazards: tuple[Saved, ...]


@cache
def built_in(rules: str) -> tuple[Saved, ...]:
    """The book's hazards, then Ordeal's. A saved hazard is of the same kind as one of these."""
    world = new_campaign(rules, 0).world
    return tuple(from_tile(rules, tile) for tile in (*world.rules.picker(world), *world.rules.starters()))


def from_tile(rules: str, tile: Action) -> Saved:
    return Saved(tile.label, tile.icon, _unaimed(codec(rules).write_command(tile.command)))


def subject_of(rules: str, command: Data) -> type[Hazard] | type[Command]:
    """The class whose fields say what the hazard is."""
    return codec(rules).hazards.get(command.get("hazard", "")) or codec(rules).commands[command["do"]]


def checked(rules: str, name: object, command: object, icon: object = "") -> Saved:
    """A hazard from a form or a file. An icon that Ordeal doesn't carry gives way to that of the hazard's kind."""
    try:
        title = NAME.read(name)
    except Refused as refusal:
        raise Refused(str(refusal), "name") from None
    if not isinstance(command, dict):
        raise Refused("`command` must be a group of named fields.", "command")
    known = built_in(rules)
    tags = sorted({each.command["do"] for each in known})
    if not isinstance(tag := command.get("do"), str) or key_of(tag) not in tags:
        raise Refused(f"For a hazard, `do` is one of {', '.join(tags)}; not {quoted(tag)}.", "do")
    data = _unaimed(codec(rules).write_command(codec(rules).read_command(_unaimed(command))))
    if not any(each.icon == icon for each in known):
        kind = subject_of(rules, data)
        icon = next((each.icon for each in known if subject_of(rules, each.command) is kind), "")
    return Saved(title, str(icon or known[0].icon), data)


def with_name(rules: str, command: Data, name: str) -> Data:
    """Where its kind has a name of its own, which cards show."""
    kinds = (codec(rules).commands[command["do"]], subject_of(rules, command))
    return {**command, "name": name} if any("name" in inputs(kind) for kind in kinds) else command


def renamed(rules: str, hazard: Saved, name: str) -> Saved:
    return checked(rules, name, with_name(rules, hazard.command, name), hazard.icon)


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """
    >>> free_name("Mist", ["mist", "Mist 2"]), free_name("Fog", ["Mist"])
    ('Mist 3', 'Fog')
    """
    folded = {name.casefold() for name in taken}
    numbered = (f"{wanted[: MAX_NAME - 5].rstrip()} {number}" for number in range(2, len(folded) + 2))
    return next(name for name in numbered if name.casefold() not in folded) if wanted.casefold() in folded else wanted


def to_data(pack: Pack) -> Data:
    return {"ordeal_pack": FORMAT, "rules": pack.rules, "hazards": [asdict(each) for each in pack.hazards]}


def dump(pack: Pack) -> str:
    """Refuses a pack that `load` would."""
    _check_count(len(pack.hazards))
    text = json.dumps(to_data(pack), indent=2, ensure_ascii=False) + "\n"
    check_size(text)
    return text


def load(text: str) -> Pack:
    check_size(text)
    return from_data(parse_json(text, "The pack"))


def from_data(data: object) -> Pack:
    if not isinstance(data, dict) or type(data.get("ordeal_pack")) is not int or data["ordeal_pack"] < 1:
        raise Refused('This isn\'t a pack of hazards, which holds "ordeal_pack": 1.')
    if data["ordeal_pack"] > FORMAT:
        raise Refused("The pack is from a newer version of Ordeal. Update the app to open it.")
    if not isinstance(data.get("rules"), str):
        raise Refused("The pack's `rules` must name a rule set.")
    rules = key_of(data["rules"])
    return Pack(rules, hazards_from(rules, data.get("hazards")))


def hazards_from(rules: str, rows: object) -> tuple[Saved, ...]:
    codec(rules)
    if not isinstance(rows, list):
        raise Refused("The pack's `hazards` must be a list.")
    _check_count(len(rows))
    return tuple(_row(rules, row, number) for number, row in enumerate(rows, 1))


def _row(rules: str, row: object, number: int) -> Saved:
    if not isinstance(row, dict):
        raise Refused(f"Hazard {number} must be a group of named fields.")
    try:
        return checked(rules, row.get("name"), row.get("command"), row.get("icon"))
    except Refused as refusal:
        name = f" ({quoted(row['name'])})" if isinstance(row.get("name"), str) else ""
        field = f", at {quoted(refusal.field)}" if refusal.field else ""
        raise Refused(f"Hazard {number}{name}{field}: {refusal}") from None


def _unaimed(command: Data) -> Data:
    return {name: value for name, value in command.items() if name != "who"}


def _check_count(count: int) -> None:
    if count > MAX_HAZARDS:
        raise Refused(f"A pack or a library holds at most {MAX_HAZARDS} hazards.")


def check_size(text: str) -> None:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise Refused("That comes to over 5 MB, the most for a paste, a pack or a library.")
