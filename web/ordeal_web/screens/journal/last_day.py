"""The story of the latest day on the road, for the table and for the players."""

from typing import NamedTuple

from ordeal.basics.durations import DAY
from ordeal_web.context import Context
from ordeal_web.screens.journal.days import Day, PageSize, Place, read_page
from ordeal_web.screens.journal.lines import EntryReader
from ordeal_web.screens.journal.recent import kept, known_entries, remember_entries
from ordeal_web.views.day_story import day_story

TWO_DAYS = PageSize(days=2, lines=10**9, entries=100)


class Told(NamedTuple):
    when: str  # "Today" or "Yesterday"
    day: int  # since the clock began
    story: str


def last_day(context: Context) -> Told | None:
    """Return today's story if today's march is over, or else yesterday's, if the party is on a journey."""
    world = context.world
    if not world.has_journey:
        return None
    reader, texts = EntryReader(context), known_entries(context)
    page = read_page(reader, texts, Place(context.head.position + 1), TWO_DAYS)
    remember_entries(context, texts)
    for day in page.days:
        ago = world.clock // DAY - day.clock // DAY
        if ago in (0, 1) and (story := _story(context, reader, day)):
            return Told("Yesterday" if ago else "Today", day.clock // DAY, story)
    return None


def _story(context: Context, reader: EntryReader, day: Day) -> str:
    key = ("story", reader.setting, day.clock, day.sources)
    return kept(key, 0, lambda: " ".join(day_story(reader.fmt, reader.happenings(day.events))))
