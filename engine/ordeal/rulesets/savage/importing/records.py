"""JSON files, read so that a wrong value is refused with its path."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from ordeal.refusal import Refused

from .found import owner_name
from .traits import Die, parse_die
from .words import fold

MAX_DEPTH = 64
MAX_NUMBER = 1_000_000

# A stat block can start with a bracket too: `[WC] Name`, `[[Name]]`.
_START = re.compile(r'\s*+(?:\{\s*+(?:["}]|\Z)|(?:\[\s*+)++(?:[\]{"]|\Z))')
_ALL_BUT_BRACKETS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]+', re.DOTALL)
_FOLDER = "#[CF_tempEntity]"  # an empty actor that stands for a folder in a pack
_SPACE = re.compile(r"[\s\ufeff]*")


@dataclass(frozen=True, slots=True)
class Record:
    """A JSON object. Keys may be dotted paths, and a value that is absent or null reads as empty."""

    values: dict[str, object]
    owner: str
    path: str = ""

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def get(self, key: str) -> object:
        parent, _, last = key.rpartition(".")
        return (self.child(parent) if parent else self).values.get(last)

    def wrong(self, key: str, wanted: str) -> Refused:
        return Refused(f"{self.owner}: {self.path}{key[:100]} must be {wanted}.")

    def child(self, key: str) -> "Record":
        return self._as_record(self.get(key), key)

    def children(self, key: str) -> Iterator["Record"]:
        for index, value in enumerate(self._list(key)):
            if value:
                yield self._as_record(value, f"{key}[{index}]")

    def text(self, key: str) -> str:
        value = self.get(key)
        if value is not None and not isinstance(value, str):
            raise self.wrong(key, "text")
        return value or ""

    def texts(self, key: str) -> list[str]:
        """Each different one, in order."""
        values = self._list(key)
        texts = [value for value in values if isinstance(value, str)]
        if len(texts) < len(values):
            raise self.wrong(key, "a list of names")
        return list(dict.fromkeys(texts))

    def flag(self, key: str, *, default: bool = False) -> bool:
        value = self.get(key)
        if value not in (None, True, False):
            raise self.wrong(key, "true or false")
        return default if value is None else bool(value)

    def number(self, key: str) -> int:
        return self.stated_number(key) or 0

    def stated_number(self, key: str) -> int | None:
        """Forms save numbers as text, and an empty box as empty text."""
        value = self.get(key)
        if value is None or value == "":
            return None
        number = whole_number(value)
        if number is None:
            raise self.wrong(key, f"a whole number under {MAX_NUMBER:,}")
        return number

    def die(self, key: str) -> Die:
        value = self.values.get(key)
        die = parse_die(value) if isinstance(value, str) else None
        if die is None:
            raise self.wrong(key, "a die, such as d8 or d12+2")
        return die

    def _list(self, key: str) -> list[object]:
        value = self.get(key)
        if value is not None and not isinstance(value, list):
            raise self.wrong(key, "a list")
        return value or []

    def _as_record(self, value: object, key: str) -> "Record":
        if value is not None and not isinstance(value, dict):
            raise self.wrong(key, "an object")
        return Record(value or {}, self.owner, f"{self.path}{key}.")


def whole_number(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"[+-]?\d{1,9}", digits := fold(value).replace(" ", "")):
        value = int(digits)
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < MAX_NUMBER and value % 1 == 0:
        return int(value)
    return None


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def read_records(text: str) -> Iterator[Record]:
    """One object, a list of them, or one after another as in a Foundry pack."""
    values = (each for value in _latest(_values(text)) for each in (value if isinstance(value, list) else [value]))
    for place, value in enumerate(values, 1):
        if not isinstance(value, dict):
            raise Refused(f"Entry {place} of this JSON must be an object that holds a character.")
        name = value.get("name")
        yield Record(value, owner_name(name if isinstance(name, str) else "", place))


def _latest(lines: Iterator[object]) -> Iterable[object]:
    """What a pack holds now. It is a log, where a later line with the same `_id` replaces or deletes an earlier one."""
    held: dict[object, object] = {}
    for place, line in enumerate(lines):
        fields = line if isinstance(line, dict) else {}
        key = fields["_id"] if isinstance(fields.get("_id"), str) and fields["_id"] else place
        if fields.get("$$deleted"):
            held.pop(key, None)
        elif not any(name.startswith("$$index") for name in fields):
            held[key] = line
    actors = [line for line in held.values() if not isinstance(line, dict) or line.get("name") != _FOLDER]
    return actors or held.values()


def _values(text: str) -> Iterator[object]:
    # Depth is measured first, because a browser's stack can run out before Python notices.
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > MAX_DEPTH for depth in accumulate(steps)):
        raise Refused(f"This JSON is nested more than {MAX_DEPTH} deep, which no character is.")
    decoder = json.JSONDecoder(strict=False)
    end = 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        try:
            value, end = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise Refused(f"This JSON is cut off or damaged at line {error.lineno}, column {error.colno}.") from None
        except ValueError:
            raise Refused("This JSON holds a number with thousands of digits.") from None
        yield value
