"""The whole journal, written out as Markdown."""

from functools import cache

from ordeal.basics.durations import DAY, day_of, time_of_day
from ordeal.basics.work import Work
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Context
from ordeal_web.screens.journal.lines import EntryReader, EventData, StoredEntry
from ordeal_web.storage import campaigns
from ordeal_web.views.day_story import MARCHED, day_story
from ordeal_web.views.file_names import file_name
from ordeal_web.views.markdown import plain_markdown


def exporting(context: Context, *, for_players: bool) -> Work[None]:
    """Write the journal to a download, a page of entries at a time."""
    head, reader = context.head, EntryReader(context)
    writer, prefix = _Writer(context, reader, for_players=for_players), campaigns.journal_key(head.id)
    # Each entry waits for the next, which may take some of its events back.
    held: StoredEntry | None = None
    done = 0.0
    while page := (yield from context.next_page(prefix, done)):
        for key, text in page.items():
            if (position := campaigns.position_in(key)) <= head.position:
                stored = reader.entry(text)
                if held:
                    yield from writer.add(held.without_last(stored.entry.retracted), done)
                held, done = stored, position / (head.position + 1)
    for stored in filter(None, (held, *reader.so_far())):
        yield from writer.add(stored, done)
    writer.end_day()
    name = f"{file_name(head.name)}-{'recap' if for_players else 'journal'}.md"
    context.response["download"] = {"name": name, "text": ""}


class _Writer:
    """Writes entries as Markdown. The players' version leaves out commands' names, which can give a secret away."""

    def __init__(self, context: Context, reader: EntryReader, *, for_players: bool) -> None:
        self._send = context.stage_text
        self._send(f"# {plain_markdown(context.head.name)}\n")
        self._reader, self._rules, self._for_players = reader, rules_of(context.world), for_players
        self._member = int(context.field("member") or 0)
        self._hidden = {each.id for each in context.world.members if each.hidden}
        self._known: set[str] = set()
        self._day = -1
        self._written_today: list[EventData] = []
        self._time_of_day = cache(time_of_day)
        self._plain = cache(plain_markdown)

    def add(self, stored: StoredEntry, done: float) -> Work[None]:
        entry, events = stored.entry, stored.about(self._member).events
        if not self._for_players and not entry.began and (events or not self._member):
            self._write(entry.clock, f"**{plain_markdown(entry.label)}**")
        for count, data in enumerate(events):
            event, sentence, dice = self._reader.line(data)
            if not self._for_players or (
                self._rules.is_public(event, self._known) and event.member not in self._hidden
            ):
                self._write(
                    data["at"], f"{self._plain(sentence)} ({self._plain(dice)})" if dice else self._plain(sentence)
                )
                self._written_today.append(data)
            if not count % 50:
                yield done

    def end_day(self) -> None:
        """Write the story of the day so far, if it was one on the road."""
        written, self._written_today = self._written_today, []
        if any(each.get("kind") == MARCHED for each in written) and (
            story := day_story(self._reader.fmt, self._reader.happenings(written))
        ):
            self._send(f"\n> {plain_markdown(' '.join(story))}\n")

    def _write(self, clock: int, text: str) -> None:
        if clock // DAY != self._day:
            self.end_day()
            self._day = clock // DAY
            self._send(f"\n## {day_of(clock)}\n\n")
        self._send(f"- {self._time_of_day(clock % DAY)} {text}\n")
