"""Stored journal entries, as lines to read. An entry can hold 20,000 rolls, so only those that are shown are worded."""

import marshal
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ordeal.formats.saves import parse_json
from ordeal.model.events import Event
from ordeal.play.apply import rerun
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.storage.entry import Entry
from ordeal_web.views.formatter import UNREADABLE, Formatter

EventData = dict[str, Any]
"""An event, as it is stored."""


@dataclass(frozen=True, slots=True)
class StoredEntry:
    """A journal entry whose events are still JSON data."""

    entry: Entry  # without its events
    events: list[EventData]
    text: str = ""  # that it was read from

    @property
    def ended(self) -> int:
        """The time of its last event, or else its own."""
        return int(self.events[-1]["at"]) if self.events else self.entry.clock

    def with_events(self, events: list[EventData]) -> "StoredEntry":
        return StoredEntry(self.entry, events, self.text)

    def without_last(self, count: int) -> "StoredEntry":
        """Return it without the events that reopening a roll took back."""
        return self.with_events(self.events[:-count]) if count else self

    def about(self, member: int) -> "StoredEntry":
        """Return it with only one member's events, or with all of them if `member` is 0."""
        return self.with_events([each for each in self.events if each.get("member") == member]) if member else self


class Line(NamedTuple):
    event: Event  # without its time
    sentence: str
    dice: str


class EntryReader:
    """Reads one campaign's entries. A damaged one shows as unreadable, and the rest as usual."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._codec = context.codec
        self.fmt = Formatter(context.world, context.jinja)
        self._lines: dict[bytes, Line] = {}

    @property
    def setting(self) -> Hashable:
        """All that the wording of a day depends on, beside its own entries."""
        party = tuple((each.id, each.subject, each.benched, each.hidden) for each in self.fmt.world.members)
        return self.context.jinja, self.context.head.rules, self.fmt.metric, party

    def entry(self, text: str | None) -> StoredEntry:
        try:
            data = parse_json(text or "", "The entry")
            events = data.pop("events", []) if isinstance(data, dict) else []
            if isinstance(events, list) and all(
                type(each) is dict and type(each.get("at")) is type(each.get("member", 0)) is int for each in events
            ):
                return StoredEntry(self._codec.read(data, Entry), events, text or "")
        except Refused:
            pass
        return StoredEntry(Entry(UNREADABLE, 0), [])

    def so_far(self) -> list[StoredEntry]:
        """Return what has happened in the step that waits on the table. It is stored once that step is over."""
        if not (pending := self.context.campaign.pending):
            return []
        events = [self._codec.write(each) for each in rerun(pending).events]
        return [StoredEntry(Entry("", pending.world.clock, began=pending.label), events, repr((pending.label, events)))]

    def line(self, data: EventData) -> Line:
        """Return an event in words. A long journal repeats itself, so each is worded once."""
        timeless = {**data, "at": 0}
        if not (line := self._lines.get(key := marshal.dumps(timeless, 2))):
            try:
                event = self._codec.read(timeless, Event)
                line = Line(event, self.fmt.sentence(event), self.fmt.dice(event.roll) if event.roll else "")
            except Refused:
                line = Line(Event("", 0, secret=True), UNREADABLE, "")
            self._lines[key] = line
        return line

    def happenings(self, events: Iterable[EventData]) -> list[Event]:
        """Return these events, but for rolls and any that can't be read."""
        lines = ((data["at"], self.line(data)) for data in events if "roll" not in data)
        return [replace(line.event, at=at) for at, line in lines if line.sentence != UNREADABLE]
