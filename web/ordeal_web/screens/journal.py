"""The journal: read a page at a time, newest first, or written out whole as Markdown."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from markupsafe import Markup

from ordeal.durations import day_of, time_of_day
from ordeal_web import shelf
from ordeal_web.entry import Entry
from ordeal_web.look import Look
from ordeal_web.visit import Visit, op

ENTRIES_A_PAGE = 40
EVENTS_A_PAGE = 150
ENTRIES_BESIDE_CARDS = 6
EVENTS_BESIDE_CARDS = 25


def _standing(newest_first: Iterable[Entry], retracted: int = 0) -> Iterator[Entry]:
    """Without the events that reopening a roll took back."""
    for entry in newest_first:
        yield replace(entry, events=entry.events[:-retracted]) if retracted else entry
        retracted = entry.retracted


def _by_command(newest_first: Iterable[Entry]) -> list[Entry]:
    """The table's answers are entries of their own, for undo. They are read under the command that asked."""
    commands: list[Entry] = []
    for entry in newest_first:
        if commands and commands[-1].began == (entry.began or entry.label):
            entry = replace(entry, events=entry.events + commands.pop().events)
        commands.append(entry)
    return commands


def _read(visit: Visit, newest: int, count: int) -> Iterator[Entry]:
    head, positions = visit.head, range(newest, max(-1, newest - count), -1)
    visit.store.require(*(shelf.journal_key(head.id, position) for position in positions))
    return (shelf.read_entry(visit.store, head, position) for position in positions)


def _about(entry: Entry, member: int) -> Entry:
    return replace(entry, events=tuple(each for each in entry.events if each.member == member)) if member else entry


@op
def show(visit: Visit) -> None:
    """The argument says where an earlier page begins: a position, and how many of its last events to pass over."""
    member, latest = int(visit.field("member") or 0), visit.head.position
    position, skip = map(int, visit.argument.split()) if visit.argument else (latest, 0)
    position, page, room = min(position, latest), [], EVENTS_A_PAGE
    # The entry after the page's first may have taken some of its events back.
    newest = min(position + 1, latest)
    entries = _standing(_read(visit, newest, ENTRIES_A_PAGE * (5 if member else 1)))
    if newest > position:
        next(entries)
    for entry in entries:
        events = _about(entry, member).events
        events = events[: len(events) - skip]
        page.append(replace(entry, events=events[-room:]))
        if len(events) > room:
            skip += room
            break
        position, skip, room = position - 1, 0, room - len(events)
        if not room:
            break
    earlier = f"{position} {skip}" if position >= 0 else ""
    page = [entry for entry in _by_command(page) if entry.events or not member]
    look, members = Look(visit.world, visit.jinja), visit.world.members
    visit.show_sheet(
        "journal.html", look=look, entries=page, earlier=earlier, members=members, member=member, page=visit.argument
    )


def latest_lines(visit: Visit, look: Look, entry: Entry) -> Markup:
    """For a wide screen. `entry` is the latest, which may not be stored yet."""
    entries, room = [], EVENTS_BESIDE_CARDS
    for each in _standing((entry, *_read(visit, visit.head.position - 1, ENTRIES_BESIDE_CARDS))):
        if room > 0:
            entries.append(replace(each, events=each.events[-room:]))
            room -= len(each.events)
    return Markup(visit.render("entries.html", look=look, entries=_by_command(entries)))


def plain_markdown(text: str) -> str:
    """Text that stays text in Markdown and in chat."""
    return re.sub(r"([\\`*_\[\]<>#|~&!@$]|:(?=/)|(?<=www)\.)", r"\\\1", " ".join(text.split()))


@op
def export(visit: Visit) -> None:
    """The players' version has no headings, since a command's name can give a secret away."""
    head, look, for_players = visit.head, Look(visit.world, visit.jinja), visit.argument == "players"
    member, last = int(visit.field("member") or 0), shelf.journal_key(head.id, head.position)
    texts = (text for key, text in reversed(visit.store.under(shelf.journal_key(head.id)).items()) if key <= last)
    entries = reversed(list(_standing(shelf.parse_entry(text, head.rules) for text in texts)))
    hidden = {each.id for each in visit.world.members if each.hidden}
    lines, day = [f"# {plain_markdown(head.name)}"], None

    def add(clock: int, text: str) -> None:
        nonlocal day
        if day_of(clock) != day:
            day = day_of(clock)
            lines.extend(("", f"## {day}", ""))
        lines.append(f"- {time_of_day(clock)} {text}")

    for entry in (_about(each, member) for each in entries):
        if not for_players and not entry.began and (entry.events or not member):
            add(entry.clock, f"**{plain_markdown(entry.label)}**")
        for event in entry.events:
            if not for_players or not (event.secret or event.member in hidden):
                told = look.sentence(event) + (Markup(" ({})").format(look.dice(event.roll)) if event.roll else "")
                add(event.at, plain_markdown(told.unescape()))
    name = f"{file_name(head.name)}-{'recap' if for_players else 'journal'}.md"
    visit.response["download"] = {"name": name, "text": "\n".join(lines) + "\n"}


def file_name(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))[:60] or "campaign"
