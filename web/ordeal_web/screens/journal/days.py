"""The journal, read as days, newest first. A long jump spans many days, and a day spans many entries."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import NamedTuple

from ordeal.basics.durations import DAY
from ordeal_web.context import Context
from ordeal_web.screens.journal.lines import EntryReader, StoredEntry
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Head
from ordeal_web.views.formatter import UNREADABLE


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
    reaches: tuple[int, ...]  # how many entries to read, and then how many if those hold too few whole days
    enough_days: int


@dataclass(slots=True)
class Day:
    """What a day's commands did on that day, newest first."""

    clock: int  # at its midnight
    place: Place
    member: int  # whose events it holds, or 0 for everyone's
    parts: list[StoredEntry] = field(default_factory=list)
    is_cut: bool = False  # it has too many entries for one page, and this is only some of it


class Page(NamedTuple):
    days: list[Day]
    earlier: Place | None
    keys: list[str]  # of the records that it may have read


def read_page(context: Context, reader: EntryReader, start: Place, size: PageSize, member: int = 0) -> Page:
    """Return whole days from a place backward, with only one member's events if `member` isn't 0."""
    for reach in size.reaches:
        # The entry after the page's first may have taken some of its events back.
        newest = min(start.position + 1, context.head.position)
        positions = range(newest, max(-1, newest - reach), -1)
        keys = _keys(context.head, positions)
        context.store.require(*keys)
        days, earlier = _gathered(_parts(context, reader, start, positions), size, member)
        if days and start.is_cut:
            days[0] = replace(days[0], place=days[0].place._replace(is_cut=True), is_cut=True)
        if earlier or not positions[-1]:
            return Page(days, earlier, keys)
        if len(days) > size.enough_days:
            break
    if days[1:]:
        return Page(days[:-1], days[-1].place, keys)
    return Page([replace(day, is_cut=True) for day in days], Place(positions[-1] - 1, is_cut=bool(days)), keys)


def _keys(head: Head, positions: range) -> list[str]:
    return [campaigns.journal_key(head.id, position) for position in positions]


def _gathered(
    parts: Iterable[tuple[Place, int, StoredEntry]], size: PageSize, member: int
) -> tuple[list[Day], Place | None]:
    """Return the days, and where the next begins. If the parts end first, the last day may not be whole."""
    days, lines = list[Day](), 0
    for place, clock, part in parts:
        is_another = not days or clock != days[-1].clock
        if is_another and (len(days) == size.days or lines >= size.lines):
            return days, place
        part = part.about(member)
        is_shown = bool(part.events) or not member
        if is_another and is_shown:
            days.append(Day(clock, place, member))
        if is_shown or not is_another:  # One that isn't shown still parts a command from the one before.
            days[-1].parts.append(part)
            lines += len(part.events) or is_shown
    return days, None


def _parts(
    context: Context, reader: EntryReader, start: Place, positions: range
) -> Iterator[tuple[Place, int, StoredEntry]]:
    """Yield what each entry did on each day, with its place and that day's midnight."""
    midnight = context.world.clock // DAY * DAY
    for position, stored in _entries(context, reader, start, positions):
        # A damaged entry has no time, so it stays among its neighbours.
        parts = [(midnight, stored)] if stored.entry.label == UNREADABLE else _by_day(stored)
        for number, (midnight, part) in enumerate(parts):
            if (position, number) == start[:2]:
                yield start, midnight, part
            elif position < start.position or number > start.part:
                yield Place(position, number), midnight, part


def _entries(
    context: Context, reader: EntryReader, start: Place, positions: range
) -> Iterator[tuple[int, StoredEntry]]:
    """Yield the entries from the start, without the events that reopening a roll took back."""
    if start.position > context.head.position:
        yield from ((context.head.position + 1, each) for each in reader.so_far())
    retracted = 0
    for position, key in zip(positions, _keys(context.head, positions), strict=True):
        stored = reader.kept_entry(context.store.get(key))
        if position <= start.position:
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
