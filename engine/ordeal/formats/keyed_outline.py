"""Finding a keyed document's title and rooms by its headings, however they are marked."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ordeal.model.fields import MAX_NAME

LONGEST_HEADING = 300
KEYED_BOLD, PLAIN, BOLD = 7, 8, 9  # the informal kinds of heading, as levels under Markdown's six

_MARKED = re.compile(r"(#(?=\s)|#{2,6}(?!#))\s*(\S.*)")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_BOLD = re.compile(r"(?:[-*]\s+)?(\*\*|__)(.{1,120}?)\1[:.]?(.*)")
_NUMBER = r"[a-z]{0,2}-?\d{1,3}(?:[.-]\d{1,2})?[a-z]?"
_KEY = re.compile(
    rf"(?P<word>(?:room|area)\s+#?)?(?P<key>{_NUMBER}|[a-z](?=[.):]))\b(?P<mark>[\s.:)\]–—·|-]*)(?P<name>.*)",
    re.IGNORECASE,
)
_KEY_AFTER = re.compile(rf"(?P<name>.+?)\s*[(\[](?:(?:room|area)\s+)?(?P<key>{_NUMBER})[)\]]", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_\n]{1,2000})(?<=\S)\1(?![\w*])")


class Heading(NamedTuple):
    level: int
    text: str
    key: str = ""
    name: str = ""
    is_clearly_keyed: bool = False  # as "3. Goblins" is, and "3 goblins" isn't


class Section(NamedTuple):
    """A heading, and the lines down to the next. The first has no heading."""

    heading: Heading | None
    lines: list[str]

    @property
    def has_quote(self) -> bool:
        return any(line.lstrip().startswith(">") for line in self.lines)


class Outline(NamedTuple):
    title: str
    notes: list[str]  # the lines that are in no room
    rooms: list[tuple[Heading, list[str]]]


def without_emphasis(text: str) -> str:
    return _EMPHASIS.sub(r"\2", text)


def outline(lines: list[str]) -> Outline:
    """Return the document's parts. Markdown's headings are tried first, then lines with a key, then any in bold."""
    best = _outline(list(_sections(lines, 0)))
    for level in (KEYED_BOLD, PLAIN, BOLD):
        if len(best.rooms) < 2 and not any(heading.key for heading, _ in best.rooms):
            best = max(best, _outline(list(_sections(lines, level))), key=lambda each: len(each.rooms))
    return best


def _heading(level: int, text: str) -> Heading:
    text = without_emphasis(text).strip(" \t#*_").replace("\\.", ".")
    if found := _KEY.fullmatch(text.lstrip("[(")):
        is_clear = bool(found["word"] or found["mark"].strip() or not found["key"][0].isdecimal() or not found["name"])
        return Heading(level, text, found["key"], found["name"].strip(" .:"), is_clear)
    if found := _KEY_AFTER.fullmatch(text):
        return Heading(level, text, found["key"], found["name"], is_clearly_keyed=True)
    return Heading(level, text, name=text.rstrip(":"))


def _sections(lines: list[str], informal: int) -> Iterator[Section]:
    """Yield the sections. Lines of the `informal` kind, if one is given, are taken for headings too."""
    section, is_underline = Section(None, []), False
    for above, line, below in zip(("", *lines), lines, (*lines[1:], ""), strict=False):
        text, heading, rest = line.strip(), None, ""
        is_short, is_apart = len(text) <= LONGEST_HEADING, not above.strip()
        if is_underline:
            is_underline = False
            continue
        if is_short and (marked := _MARKED.fullmatch(text)):
            heading = _heading(len(marked[1]), marked[2])
        elif is_apart and text[:1].isalnum() and len(text) <= MAX_NAME and _UNDERLINE.fullmatch(below.strip()):
            heading, is_underline = _heading(1 if "=" in below else 2, text), True
        elif informal in (KEYED_BOLD, BOLD) and (bold := _BOLD.fullmatch(text)):
            found, rest = _heading(informal, bold[2]), bold[3].strip(" –—-")
            heading = found if found.key or (informal == BOLD and is_apart and not rest) else None
        elif informal == PLAIN and text[:1].isalnum() and len(text) <= MAX_NAME:
            found = _heading(PLAIN, text)
            heading = found if found.is_clearly_keyed and (is_apart or not text[0].isdecimal()) else None
        if heading:
            yield section
            section = Section(heading, [rest] if rest else [])
        else:
            section.lines.append(line)
    yield section


def _outline(sections: list[Section]) -> Outline:
    title, notes, headed = "", sections[0].lines, [(each.heading, each) for each in sections[1:] if each.heading]
    if headed[1:] and _is_title(headed[0][0], [each for each, _ in headed[1:]]):
        (heading, section), *headed = headed
        title, notes = heading.text, [*notes, *section.lines]
    elif (first := next(filter(str.strip, notes), "").strip()) and _could_be_title(first):
        title, notes = without_emphasis(first), notes[[each.strip() for each in notes].index(first) + 1 :]

    def merit(level: int) -> tuple[int, ...]:
        theirs = [(heading, section) for heading, section in headed if heading.level == level]
        return sum(bool(h.key) for h, _ in theirs), sum(s.has_quote for _, s in theirs), min(len(theirs), 2), -level

    level, rooms = max({each.level for each, _ in headed}, key=merit, default=0), list[tuple[Heading, list[str]]]()
    are_keyed, current = bool(merit(level)[0]), notes
    for heading, section in headed:
        is_preface = are_keyed and not (rooms or heading.key or section.has_quote)
        if heading.is_clearly_keyed or (heading.level == level and not is_preface):
            rooms.append((heading, current := list(section.lines)))
        else:
            current = current if heading.level > level else notes
            current += ("", heading.text, *section.lines)
    return Outline(title, notes, rooms)


def _is_title(first: Heading, others: list[Heading]) -> bool:
    """Return whether the first heading is above all the others, or is the only one without a key."""
    if all(first.level < each.level for each in others):
        return first.level == 1 or not first.key
    return not first.key and first.level == 1 and all(each.key for each in others)


def _could_be_title(line: str) -> bool:
    return len(line) <= MAX_NAME and line.lstrip("*_")[:1].isalnum() and line[-1] not in ".!?"
