"""Which of the lines above a stat block holds the character's name."""

import re
from typing import NamedTuple

from .abilities import known_name
from .sections import is_label, is_stat_label
from .titles import is_description, is_grouping, is_name, is_title, read_title
from .words import BOLD, fold

_NAME_LABEL = re.compile(r"^[•| ]*(?:character )?(?:name|nombre|nome|nom) ?[:|] ?([^|\n]+)", re.MULTILINE)
_EPITHET = re.compile(r"#+ the ", re.IGNORECASE)
# How a line stands out: by its heading's level, in bold, or not at all.
_BOLD, _PLAIN = 7, 8
# How far above its attributes a name is looked for, where nothing marks it.
_MOST_LINES = 100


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
    lines = [Line(line.start(), line[0]) for line in re.finditer(r"(?m)^.*", lead)]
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
        index = _above_subtitle(lines, index, is_first=is_first)
        if is_description(lines[index].text):
            index = _above_subtitle(lines, index, is_first=is_first)
        found = lines[index]
    title = read_title(found.text)
    return Heading(title.name, 0 if is_first and found in labelled else found.start, title.has_symbol)


def name_anywhere(text: str) -> str:
    """The name of a lone character that has none above the attributes: under a key, or as the text's main heading."""
    match = re.search(r"(?m)^(?:[Nn]ame:|title:|#) (.+)", text)
    return read_title(match[1]).name if match and is_name(match[1]) else ""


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
    index = _nearest_title(lines, is_first=is_first, with_colon=False)
    if index is None or is_grouping(lines[index].text):
        index = _nearest_title(lines, is_first=is_first, with_colon=True)
    if index is not None:
        return index
    written = [index for index, line in enumerate(lines) if line.text]
    if is_first and len(written) == 1 and len((text := lines[written[0]].text).split()) <= 4 and is_title(text.title()):
        return written[0]
    return None


def _nearest_title(lines: list[Line], *, is_first: bool, with_colon: bool) -> int | None:
    texts = ["" if is_first else ".", *(line.text for line in lines), ""]
    is_inside_block = False
    for index in reversed(range(0 if is_first or len(lines) == 1 else 1, len(lines))[-_MOST_LINES:]):
        above, line, below = texts[index : index + 3]
        if not is_first and (line.startswith("•") or is_label(line.partition(":")[0])) and index < len(lines) - 1:
            is_inside_block = True
        # Above a labelled line, a title is more likely the last block's Edge, unless it stands apart from it.
        if is_inside_block and (above or not below or is_label(texts[index - 1]) or line.startswith("•")):
            continue
        # A line with a colon is a field or an entry, unless it opens a block.
        is_ability = not is_first and known_name(line)
        if with_colon and ": " in line and (is_ability or not _opens_block(texts, index, is_first=is_first)):
            continue
        is_wrapped = (below[:1].islower() and ":" not in below[:20]) or above.endswith((",", ":", ";"))
        if not is_wrapped and is_title(line, with_colon=with_colon) and not (is_first and _is_prose(above)):
            return index
    return None


def _opens_block(texts: list[str], above: int, *, is_first: bool) -> bool:
    """Whether the line under this one starts a paragraph, or follows the numbers or bullets of the block before."""
    if texts[above]:
        return not is_first and (texts[above].startswith("•") or is_stat_label(texts[above].partition(":")[0]))
    return is_first or not is_label(texts[above - 1])


def _is_prose(line: str) -> bool:
    return len(line.split()) > 4 and line[-1].isalpha() and not is_title(line)


def _above_subtitle(lines: list[Line], index: int, *, is_first: bool) -> int:
    """The index of the name that this line is a subtitle to, or else its own."""
    line = lines[index]
    title = read_title(line.text)
    if index == len(lines) - 1 or title.has_symbol or title.is_numbered:
        return index
    above = reversed(range(0 if is_first else 1, index)[-_MOST_LINES:])
    written = [each for each in above if re.search(r"\w", lines[each].text)]
    # A description in bold can stand anywhere under the name. Any other subtitle stands right under it.
    if not (line.rank == _BOLD and is_description(line.text, fewest_words=4)):
        written = written[:1]
    upper = next((each for each in written if _may_have_subtitle(lines, each, is_first=is_first)), None)
    if upper is None or not _is_subtitle(lines, index, lines[upper].rank):
        return index
    return upper


def _is_subtitle(lines: list[Line], index: int, rank_above: int) -> bool:
    line = lines[index]
    if line.rank < _BOLD:
        above = lines[index - 1].text
        is_epithet = bool(above and _EPITHET.match(line.text) and not _EPITHET.match(above))
        return rank_above != line.rank and (is_epithet or is_description(line.text, fewest_words=4))
    if lines[index - 1].text or (rank_above, line.rank) == (_PLAIN, _BOLD):
        return True
    # A title that is set off from the one above is a name of its own, if it is not set off from its block as well.
    is_on_attributes = index + 2 == len(lines)
    if rank_above < line.rank and not (lines[index + 1].text or is_on_attributes):
        return True
    return is_description(line.text, fewest_words=4 if is_on_attributes else 2)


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
