"""The journal, read as days, newest first. A long jump spans many days, and a day spans many entries."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from ordeal.basics.durations import DAY
from ordeal_web.protocol import Records
from ordeal_web.screens.journal.lines import EntryReader, EventData, StoredEntry
from ordeal_web.screens.journal.recent import kept
from ordeal_web.storage import campaigns
from ordeal_web.views.formatter import UNREADABLE

FIRST_READ = 40  # entries
CUT_AT_LINES = 300  # a page that has read its first entries, and has so many lines, reads no more


class Place(NamedTuple):
    """Where a page starts. The step that waits on the table has the position after the latest."""

    position: int
    part: int = 0  # how many of that entry's last days to pass over
    skip: int = 0  # how many of the day's last lines to pass over
    is_cut: int = False  # whether the day goes on, on the page before

    def __str__(self) -> str:
        return " ".join(str(int(each)) for each in self)


class PageSize(NamedTuple):
    days: int
    lines: int  # no day is begun after so many
    entries: int


@dataclass(slots=True)
class Day:
    """What a day's commands did on that day, newest first."""

    clock: int  # at its midnight
    place: Place
    member: int  # whose events it holds, or 0 for everyone's
    parts: list[StoredEntry] = field(default_factory=list)
    is_cut: bool = False  # it has too many entries for one page, and this is only some of it

    @property
    def events(self) -> Iterator[EventData]:
        """Its events, in order."""
        return (data for part in reversed(self.parts) for data in part.events)

    @property
    def sources(self) -> tuple[tuple[str, int], ...]:
        """What it was read from, by which its wording is kept."""
        return tuple((each.text, len(each.events)) for each in self.parts)


class Page(NamedTuple):
    days: list[Day]
    earlier: Place | None


def read_page(reader: EntryReader, texts: Records, start: Place, size: PageSize, member: int = 0) -> Page:
    """Return whole days from a place backward, with only one member's events if `member` isn't 0.

    `texts` has any entries that are known already, and gains those that are read.
    """
    days, lines, midnight = list[Day](), 0, reader.context.world.clock // DAY * DAY
    newest = min(start.position + 1, reader.context.head.position)
    for position, stored in _entries(reader, texts, start.position, range(newest, max(-1, newest - size.entries), -1)):
        # A damaged entry has no time, so it stays among its neighbours.
        parts = [(midnight, stored)] if stored.entry.label == UNREADABLE else _by_day(stored)
        for number, (midnight, whole) in enumerate(parts):
            if position == start.position and number < start.part:
                continue
            if not days or midnight != days[-1].clock:
                if len(days) == size.days or lines >= size.lines:
                    return Page(days, Place(position, number))
                if member and not whole.about(member).events:
                    continue
                place = Place(position, number) if days else start._replace(position=position, part=number)
                days.append(Day(midnight, place, member, is_cut=bool(place.is_cut)))
            days[-1].parts.append(part := whole.about(member))
            lines += len(part.events) or not member
        read = newest - position + 1
        if position and (read == size.entries or (read >= FIRST_READ and lines >= CUT_AT_LINES)):
            return _cut_short(days, position - 1)
    return Page(days, None)


def _cut_short(days: list[Day], position: int) -> Page:
    """Return a page whose last day may go on before it. That day is left for the next page, unless it is alone."""
    if days[1:]:
        return Page(days[:-1], days[-1].place)
    return Page([replace(day, is_cut=True) for day in days], Place(position, is_cut=bool(days)))


def _entries(reader: EntryReader, texts: Records, first: int, positions: range) -> Iterator[tuple[int, StoredEntry]]:
    """Yield the entries from the first position back, without the events that the next one took back."""
    head, store, retracted = reader.context.head, reader.context.store, 0
    if first > head.position:
        yield from ((head.position + 1, each) for each in reader.so_far())
    for count, position in enumerate(positions):
        if (key := campaigns.journal_key(head.id, position)) not in texts:
            # Most pages end within the first few, and each trip to the shell starts the request again.
            batch = positions[count:] if count >= FIRST_READ else positions[count:FIRST_READ]
            store.require(*(keys := [campaigns.journal_key(head.id, each) for each in batch]))
            texts.update({each: store.get(each) for each in keys})
        stored = kept(text := texts[key], len(text or ""), partial(reader.entry, text))
        if position <= first:
            yield position, stored.without_last(retracted)
        retracted = stored.entry.retracted


def _by_day(stored: StoredEntry) -> Iterator[tuple[int, StoredEntry]]:
    """Yield an entry with each day's events, the last day first. A command also belongs to the day when it began."""
    events, stop, midnight = stored.events, len(stored.events), None
    while stop:
        midnight = events[stop - 1]["at"] // DAY * DAY
        start = bisect_left(events, midnight, hi=stop - 1, key=itemgetter("at"))
        yield midnight, stored.with_events(events[start:stop])
        stop = start
    if not stored.entry.began and midnight != (first := stored.entry.clock // DAY * DAY):
        yield first, stored.with_events([])
