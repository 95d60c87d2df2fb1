"""One day as it is shown: its story, and its commands and dice folded beneath."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from ordeal.basics.durations import DAY
from ordeal.model.events import Event
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import Tally, number, tallied
from ordeal.model.table import CALLED_OFF
from ordeal_web.context import Context
from ordeal_web.screens.journal.days import Day
from ordeal_web.screens.journal.lines import EntryReader, EventData, StoredEntry
from ordeal_web.screens.journal.recent import kept
from ordeal_web.views.day_story import MARCHED, day_story
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.story import story


def shown_days(context: Context, reader: EntryReader, days: list[Day], *, where: str, most_lines: int) -> Markup:
    """Return the days' HTML. Their ids start with `where`, and last, so that an unfolded day stays so."""
    setting = (reader.setting, most_lines)
    shown, seen = [], Counter[int]()  # Setting the clock back makes a day come twice.
    for day in days:
        seen[day.clock] += 1
        day_id, is_today = f"{where}-day-{day.clock // DAY}-{seen[day.clock]}", context.world.clock - day.clock < DAY
        key = (setting, day_id, is_today, day.place, day.member, day.is_cut, day.sources)
        shown.append(kept(key, 0, partial(_shown, context, reader, day, day_id, most_lines, is_today=is_today)))
    return Markup("".join(shown))


def _shown(context: Context, reader: EntryReader, day: Day, day_id: str, most_lines: int, *, is_today: bool) -> str:
    rolls = [data for data in day.events if isinstance(data.get("roll"), dict)]
    events = reader.happenings(day.events)
    march = next((each for each in reversed(events) if each.kind == MARCHED), None)
    counts, skip = _counted(rolls), day.place.skip
    commands = [each for each in _by_command(day.parts) if each.events or not day.member]
    lines = sum(len(each.events) or 1 for each in commands)
    return context.render(
        "journal/day.html",
        id=day_id,
        day=day,
        is_today=is_today,
        hours=(max(day.parts[-1].entry.clock, day.clock), day.parts[0].ended) if day.is_cut else (),
        weather=_weather(reader.fmt, march) if march else "",
        story=day_story(reader.fmt, events) or _story(reader.fmt, counts, events),
        notes=[each.facts["text"] for each in events if each.kind == "note"],
        rolls=len(rolls),
        failed=sum(each.failed for each in counts),
        reader=reader,
        commands=_between(commands, skip, skip + most_lines),
        earlier=day.place._replace(skip=skip + most_lines) if lines > skip + most_lines else None,
    )


def _weather(fmt: Formatter, march: Event) -> str:
    return f"{sky}, {fmt.degrees(number(march, 'day_f'))}" if (sky := march.facts.get("sky")) else ""


def _story(fmt: Formatter, counts: list[Tally], events: list[Event]) -> list[str]:
    """Return the sentences of a day's story."""
    happened = (each for each in events if each.kind != CALLED_OFF)
    return story(fmt, tallied(counts, happened, rules_of(fmt.world).sum_up), more="There is more below.")


def _counted(rolls: list[EventData]) -> list[Tally]:
    """Return how many rolls each character passed and failed. There can be 20,000, so none is decoded."""
    latest = {data.get("member", 0): data for data in rolls}
    kept_rolls = (data for data in rolls if data["roll"].get("counts", True))
    results = Counter((data.get("member", 0), str(data["roll"].get("passed"))) for data in kept_rolls)
    return [
        Tally(
            member,
            str(data.get("who", "")),
            results[member, "True"],
            results[member, "False"],
            is_group="is_group" in data,
        )
        for member, data in latest.items()
    ]


def _by_command(newest_first: Iterable[StoredEntry]) -> list[StoredEntry]:
    """Return the entries with each answer merged into the command that asked. They are stored apart, for undo."""
    commands: list[StoredEntry] = []
    for stored in newest_first:
        if commands and commands[-1].entry.began == (stored.entry.began or stored.entry.label):
            stored = stored.with_events(stored.events + commands.pop().events)
        commands.append(stored)
    return commands


def _between(commands: list[StoredEntry], first: int, last: int) -> list[StoredEntry]:
    """Return the commands with only these lines, counting back from the newest. One with no events is a line."""
    shown, passed = [], 0
    for each in commands:
        end = passed + (len(each.events) or 1)
        if first < end and passed < last:
            shown.append(each.with_events(each.events[max(0, end - last) : end - max(first, passed)]))
        passed = end
    return shown
