"""Which of the lines above a stat block holds the character's name."""

import re
from typing import NamedTuple

from .abilities import known_name
from .sections import is_label
from .titles import is_description, is_grouping, is_name, is_title, read_title
from .words import BOLD, fold

_NAME_LABEL = re.compile(r"^[•| ]*(?:character )?(?:name|nombre|nome|nom) ?[:|] ?([^|\n]+)", re.MULTILINE)
# How a line stands out: by its heading's level, in bold, or not at all.
_BOLD, _PLAIN = 7, 8
# How far above its attributes a name is looked for.
_MOST_LINES = 200


class Heading(NamedTuple):
    name: str
    start: int
    has_symbol: bool = False


class Line(NamedTuple):
    start: int
    text: str

    @property
    def rank(self) -> int:
        marks = re.match(rf"#{{1,6}}(?= )|{BOLD}", self.text)
        return _PLAIN if not marks else _BOLD if marks[0] == BOLD else len(marks[0])


def find_heading(lead: str, *, is_first: bool) -> Heading:
    """The name in the text that leads up to the attributes. After a first block, that text starts with its end."""
    lines = [Line(line.start(), line[0]) for line in re.finditer(r"(?m)^.*", lead)][-_MOST_LINES:]
    labelled = [Line(match.start(), lead[slice(*match.span(1))]) for match in _NAME_LABEL.finditer(fold(lead))][-1:]
    index = _marked(lines)
    if labelled and (index is None or lines[index].start < labelled[0].start):
        found = labelled[0]
    else:
        if index is None:
            lines[-1] = _before_attributes(lines[-1], is_first=is_first)
            index = _plain(lines, is_first=is_first)
        if index is None:
            return Heading("", 0 if is_first else len(lead))
        found = lines[_above_subtitle(lines, index, is_first=is_first)]
    title = read_title(found.text)
    return Heading(title.name, 0 if is_first and found in labelled else found.start, title.has_symbol)


def _marked(lines: list[Line]) -> int | None:
    """The nearest heading or bold line. Under a heading such as Attributes, the nearest one above it in rank."""
    rank_below = _PLAIN
    for index, line in reversed(list(enumerate(lines))):
        if line.rank < rank_below and is_name(line.text):
            return index
        if line.rank < _BOLD:
            rank_below = min(line.rank, rank_below)
    return None


def _before_attributes(last: Line, *, is_first: bool) -> Line:
    """On the attributes' own line, a name is whatever stands between the last sentence or number and their label."""
    text = re.sub(r"(?i)(?:at+ribut\w*|traits|stats)?[\s:|•—–=-]{0,6}$", "", last.text[-300:], count=1)
    tail = re.split(r"(?<=\w{4})[.!?] |[\d)] (?=[A-Z\[])", text)[-1] if not is_first or ". " in text else text
    return Line(last.start + max(last.text.rfind(tail), 0), tail)


def _plain(lines: list[Line], *, is_first: bool) -> int | None:
    """The nearest line that reads as a title. Failing that, one with a colon in it, or the only line that there is."""
    for with_colon in (False, True):
        if (index := _nearest_title(lines, is_first=is_first, with_colon=with_colon)) is not None:
            return index
    written = [index for index, line in enumerate(lines) if line.text]
    if is_first and len(written) == 1 and len((text := lines[written[0]].text).split()) <= 4 and is_title(text.title()):
        return written[0]
    return None


def _nearest_title(lines: list[Line], *, is_first: bool, with_colon: bool) -> int | None:
    texts = ["" if is_first else ".", *(line.text for line in lines), ""]
    is_inside_block = False
    for index in reversed(range(0 if is_first or len(lines) == 1 else 1, len(lines))):
        above, line, below = texts[index : index + 3]
        if not is_first and (line.startswith("•") or is_label(line.partition(":")[0])) and index < len(lines) - 1:
            is_inside_block = True
        # Above a labelled line, a title is more likely the last block's Edge, unless it stands apart from it.
        if is_inside_block and (above or not below or is_label(texts[index - 1]) or line.startswith("•")):
            continue
        # A line with a colon is a field or an entry, unless it opens a paragraph.
        if with_colon and (above or known_name(line) or (not is_first and is_label(texts[index - 1]))):
            continue
        is_wrapped = (below[:1].islower() and ":" not in below[:20]) or above.endswith((",", ":", ";"))
        if not is_wrapped and is_title(line, with_colon=with_colon) and not (is_first and _is_prose(above)):
            return index
    return None


def _is_prose(line: str) -> bool:
    return len(line.split()) > 4 and line[-1].isalpha() and not is_title(line)


def _above_subtitle(lines: list[Line], index: int, *, is_first: bool) -> int:
    """The index of the name that this line is a subtitle to, or else its own."""
    line = lines[index]
    if index == len(lines) - 1 or read_title(line.text).has_symbol:
        return index
    written = [each for each in reversed(range(0 if is_first else 1, index)) if re.search(r"\w", lines[each].text)]
    # A description in bold can stand anywhere under the name. Any other subtitle stands right under it.
    if not (line.rank == _BOLD and is_description(line.text, fewest_words=3)):
        written = written[:1]
    upper = next((each for each in written if _may_have_subtitle(lines, each, is_first=is_first)), None)
    if upper is None:
        return index
    if line.rank < _BOLD:
        is_subtitle = lines[upper].rank < line.rank and is_description(line.text, fewest_words=3)
    else:
        # A title that is set off from the one above, and not from its block, is a name of its own.
        is_with_block = lines[index + 1].text or index + 2 == len(lines) or lines[upper].rank >= line.rank
        is_subtitle = is_description(line.text) or bool(lines[index - 1].text) or not is_with_block
    if not is_subtitle:
        return index
    return _above_subtitle(lines, upper, is_first=is_first) if is_description(lines[upper].text) else upper


def _may_have_subtitle(lines: list[Line], index: int, *, is_first: bool) -> bool:
    line = lines[index]
    if is_grouping(line.text):
        return False
    if line.rank < _BOLD or (line.rank == _BOLD and is_first):
        return is_name(line.text)
    # After a first block, a line that looks like a name may be the last of its abilities.
    if not is_first and (known_name(line.text) or is_label(lines[max(index - 2, 0)].text)):
        return False
    if line.rank == _BOLD:
        return is_name(line.text) and (not lines[index - 1].text or is_description(line.text))
    return (not index or not lines[index - 1].text) and is_title(line.text, with_colon=not index)
