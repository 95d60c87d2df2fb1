"""The journal, read a page at a time, newest first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from markupsafe import Markup

from ordeal_web.context import Context, op
from ordeal_web.screens.journal.lines import EntryReader, StoredEntry
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Head

ENTRIES_A_PAGE = 40
EVENTS_A_PAGE = 150
ENTRIES_BESIDE_CARDS = 7
EVENTS_BESIDE_CARDS = 25


def _keys(head: Head, newest: int, count: int) -> list[str]:
    return [campaigns.journal_key(head.id, position) for position in range(newest, max(-1, newest - count), -1)]


def keys_beside_cards(head: Head) -> list[str]:
    """Return the keys of the entries that a wide screen shows beside the cards."""
    return _keys(head, head.position, ENTRIES_BESIDE_CARDS)


def _read(context: Context, reader: EntryReader, keys: list[str]) -> Iterator[StoredEntry]:
    """Yield the entries, newest first, without the events that reopening a roll took back."""
    context.store.require(*keys)
    retracted = 0
    for key in keys:
        stored = reader.entry(context.store.get(key))
        yield stored.without_last(retracted)
        retracted = stored.entry.retracted


def _by_command(newest_first: Iterable[StoredEntry]) -> list[StoredEntry]:
    """Return the entries with each answer merged into the command that asked. They are stored apart, for undo."""
    commands: list[StoredEntry] = []
    for stored in newest_first:
        if commands and commands[-1].entry.began == (stored.entry.began or stored.entry.label):
            stored = replace(stored, events=stored.events + commands.pop().events)
        commands.append(stored)
    return commands


@op
def show(context: Context) -> None:
    """Show a page. For an earlier one, the argument is a position, and how many of its last events to skip."""
    member, latest, reader = int(context.field("member") or 0), context.head.position, EntryReader(context)
    position, skip = map(int, context.argument.split()) if context.argument else (latest, 0)
    position, room = min(position, latest), EVENTS_A_PAGE
    page = [] if context.argument else [each.about(member) for each in reader.so_far()]
    # The entry after the page's first may have taken some of its events back.
    newest = min(position + 1, latest)
    entries = _read(context, reader, _keys(context.head, newest, ENTRIES_A_PAGE * (5 if member else 1)))
    if newest > position:
        next(entries)
    for stored in entries:
        events = stored.about(member).without_last(skip).events
        page.append(replace(stored, events=events[-room:]))
        if len(events) > room:
            skip += room
            break
        position, skip, room = position - 1, 0, room - len(events)
        if not room:
            break
    context.show_sheet(
        "journal/journal.html",
        reader=reader,
        entries=[each for each in _by_command(page) if each.events or not member],
        earlier=f"{position} {skip}" if position >= 0 else "",
        members=context.world.members,
        member=member,
        page=context.argument,
    )


def latest_lines(context: Context) -> Markup:
    """Return the journal's end, for beside the cards on a wide screen."""
    reader, room = EntryReader(context), EVENTS_BESIDE_CARDS
    entries = reader.so_far()
    for stored in _read(context, reader, keys_beside_cards(context.head)):
        entries.append(replace(stored, events=stored.events[-room:]))
        if (room := room - len(stored.events)) <= 0:
            break
    return Markup(context.render("journal/entries.html", reader=reader, entries=_by_command(entries)))


@op
def export(context: Context) -> None:
    """Download the journal as Markdown. The argument "players" leaves out the GM's secrets."""
    from ordeal_web.screens.journal.export import exporting

    context.work(exporting(context, for_players=context.argument == "players"), "Writing the journal")
