"""Reading a site from a keyed document: a heading a room, block quotes read aloud, and the rule set's own notation.

Whatever isn't read aloud stays in the notes, that notation too, so no text is lost.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ordeal.adventure.sites.plan import MAX_HAZARDS, MAX_ROOMS, MAX_TEXT, Room, Site
from ordeal.adventure.waiting import Waiting
from ordeal.basics import pastes
from ordeal.basics.numerals import quoted
from ordeal.basics.work import Work
from ordeal.commands.hazards import Strike
from ordeal.commands.pasting import Reading, recastable_in
from ordeal.formats.keyed_outline import Heading, outline, without_emphasis
from ordeal.model.cards import Action
from ordeal.model.fields import MAX_NAME, Text, free_name
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused

MAX_LINES = 30_000
LONGEST_REMARK = 300
NO_ROOMS = "No rooms were found. Start each with a heading, such as “## A1. The gate”."

_QUOTE = re.compile(r"\s*(?:>\s?)+")
_ALOUD = re.compile(
    r"\W{0,3}(?:\[!(?:read\W?aloud|aloud|quote|cite)\]\W?|(?:read\W?aloud|boxed text)\W{0,3}:\W{0,3})", re.I
)
_FOR_THE_GM = re.compile(
    r"\[!|\W{0,5}(?:for the )?(?:gm|dm|secret|note|trap|haunt|treasure|spoiler)[\w' ’]{0,12}\W{0,3}[:.—]", re.I
)
_TRAP = re.compile(r"\W{0,5}(?:trap|haunt)s?\W{0,3}:", re.I)
_DAMAGE = re.compile(r"\dd\d[^.]{0,40}?\b(?:damage|dmg)|\b(?:damage|dmg)\W{0,3}\d*d\d", re.I)


def read_site(text: str, world: AnyWorld) -> Work[Site]:
    """Return the site in a paste or a file, by the world's rules; or refuse it with the cause."""
    pastes.check_size(text, "a site")
    lines = pastes.without_fences(text.removeprefix("\ufeff")).replace("\N{NO-BREAK SPACE}", " ").splitlines()
    if len(lines) > MAX_LINES:
        raise Refused(f"A site's document is limited to {MAX_LINES:,} lines.")
    yield 0
    parts = outline(lines)
    if not parts.rooms:
        raise Refused(NO_ROOMS)
    if len(parts.rooms) > MAX_ROOMS:
        raise Refused(f"That is {len(parts.rooms):,} rooms, and a site holds {MAX_ROOMS}. Paste it as several.")
    rooms = []
    for number, (heading, body) in enumerate(parts.rooms):
        yield number / len(parts.rooms)
        rooms.append((yield from _room(heading, body, world)))
    name, notes = _named(parts.title, parts.notes)
    notes_text = _tidied(notes, "The text outside the rooms")
    strays = rules_of(world).hazard_passages(_unquoted(notes))
    unread = (f"{_excerpt(each)} is in no room, so it is only in the notes." for each in strays)
    return Site(name=name or Site().name, notes=notes_text, rooms=tuple(rooms), unread=_remarks(list(unread)))


def _named(text: str, lines: list[str]) -> tuple[str, list[str]]:
    """Return a heading as a name, and the lines under it. One too long for a name is kept whole among those."""
    return Text("A name").read_new(text[:MAX_NAME]), [text, *lines] if len(text) > MAX_NAME else lines


def _room(heading: Heading, body: list[str], world: AnyWorld) -> Work[Room]:
    (name, body), aloud, notes = _named(heading.name, body), list[str](), list[str]()
    _tidied(body, quoted(heading.text), most=2 * MAX_TEXT)
    for is_quote, group in groupby(body, lambda line: bool(_QUOTE.match(line) or _ALOUD.match(line))):
        lines = list(group)
        if is_quote and _is_read_aloud(text := _unquoted(lines), world):
            aloud += (" ".join(each.split()) for each in re.split(r"\n\s*\n", _ALOUD.sub("", text, count=1)))
        else:
            notes += lines
    words, kept = (_tidied(each, quoted(heading.text)) for each in (aloud, notes))
    hazards, unread = yield from _hazards(_unquoted(notes), world)
    return Room(heading.key, name, words, kept, hazards, _remarks(unread))


def _is_read_aloud(quote: str, world: AnyWorld) -> bool:
    """Return whether a block quote is for the players, and isn't a trap's notation or a note for the GM."""
    is_aside = not _ALOUD.match(quote) and _FOR_THE_GM.match(quote.lstrip())
    return not is_aside and not any(rules_of(world).hazard_passages(quote))


def _unquoted(lines: list[str]) -> str:
    return "\n".join(line[mark.end() :] if (mark := _QUOTE.match(line)) else line for line in lines)


def _tidied(lines: list[str], whose: str, most: int = MAX_TEXT) -> str:
    """Return the lines as plain text, or refuse too much."""
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in _unquoted(lines).split("\n"))).strip()
    if len(text) > most:
        raise Refused(f"{whose} runs to over {MAX_TEXT:,} characters, the most for one entry. Split it.")
    return Text(whose, most, lines=True).read(without_emphasis(text))


def _hazards(notes: str, world: AnyWorld) -> Work[tuple[tuple[Waiting, ...], list[str]]]:
    """Return the hazards in a room's notes, and a remark on each thing that looks like a rule and wasn't read."""
    rules, found, unread = rules_of(world), list[Waiting](), list[str]()
    passages = list(rules.hazard_passages(notes))
    for passage in passages:
        yield 0
        try:
            for tile in rules.read_hazards(passage):
                if len(found) == MAX_HAZARDS:
                    raise Refused(f"A room holds at most {MAX_HAZARDS} hazards.")
                tile = _of_some_kind(tile)
                (waiting := Waiting(free_name(tile.label, (each.name for each in found)), tile.command)).fixture(world)
                found.append(waiting)
                unread += _how_read(tile)
        except Refused as refusal:
            unread.append(f"{_excerpt(passage)} wasn't read. {re.sub(r'^Line [^:]*: ', '', str(refusal))}")
    unread += (f"{_excerpt(line)} isn't in the book's notation." for line in _strays(notes, passages))
    return tuple(found), unread


def _strays(notes: str, passages: list[str]) -> Iterator[str]:
    """Yield each line that deals damage outside any passage; or where there is none, that names a trap."""
    read = _letters(" ".join(passages))
    for line in notes.split("\n"):
        damage = (
            _letters(line[max(0, each.start() - 12) : each.start()])[-4:] + _letters(each[0])
            for each in _DAMAGE.finditer(line)
        )
        if any(each not in read for each in damage) or (not passages and _TRAP.match(line)):
            yield line


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _of_some_kind(tile: Action) -> Action:
    """Return a hazard of no known kind as a trap, and say so."""
    if not (hazard := recastable_in(tile.command)) or hazard.known_kind or not isinstance(tile, Reading):
        return tile
    assert isinstance(tile.command, Strike)
    command = replace(tile.command, what=hazard.as_kind(hazard.likeliest_in_a_room))
    return replace(
        tile, command=command, guess=f"Nothing says what kind it is, so it is taken for a {hazard.likeliest_in_a_room}."
    )


def _how_read(tile: Action) -> Iterator[str]:
    if isinstance(tile, Reading):
        yield from (f"{tile.label}: {_excerpt(words)} wasn't read." for words in tile.unread)
        yield from (f"{tile.label}: {guess}" for guess in filter(None, [tile.guess]))


def _excerpt(text: str) -> str:
    words = " ".join(without_emphasis(text[: 2 * LONGEST_REMARK]).split())
    return f"“{words[:LONGEST_REMARK]}{'…' * (len(words) > LONGEST_REMARK)}”"


def _remarks(remarks: list[str]) -> str:
    text = Text("Remarks", 2 * MAX_TEXT, lines=True).read("\n".join(remarks)[: MAX_TEXT + 1])
    return text if len(text) <= MAX_TEXT else text[: MAX_TEXT - 1] + "…"
