"""What stands above a stat block: the character's name, and whether they are a Wild Card."""

import re
from typing import NamedTuple

from .sections import is_label
from .words import BOLD, fold, squash

_WILD = r"wild ?card|wc|comodin|carta selvagem|joker"
_ROLE = rf"(?:{_WILD}|extra|statist)"
_MARK = re.compile(
    rf"(?:^|[(\[,;:|.—•{BOLD}-]|\b(?:human|novice|seasoned|veteran|heroic|legendary)) ?(?P<role>{_ROLE})"
    r"(?: ?[:|] ?(?P<no>no|false|nein|non|nao)\b)?(?= ?(?:$|[)\](,;:|.—•-]))",
    re.MULTILINE,
)
_SYMBOL = re.compile(r"(?:W|[*•☠★☆♠✪🃏💀]\ufe0f?) (?=\S)")
_ROLE_IN_NAME = re.compile(rf"^(?:{_WILD}):? | ?[(\[]{_ROLE}\b[^()\[\]]{{0,40}}[)\]] ?|(?:,| -) {_ROLE}\b.*")
_NAME_LABEL = re.compile(r"^[•| ]*(?:name|nombre|nome|nom) ?[:|] ?([^|\n]+)", re.MULTILINE)
_NOT_A_NAME = re.compile(
    rf"{_ROLE}|build|mechanics|(?:runtime|game)?statistics|statblock|description|background|biography|notes|text"
    r"|werte|spielwerte|hintergrund|beschreibung|descripcion|descricao"
)
_RANK = re.compile(r"(?:novice|seasoned|veteran|heroic|legendary) (?:male|female|human)\b|(?:male|female) ")
_LINKS = frozenset({"the", "of", "a", "an", "and", "or", "to", "in", "is", "are", "as", "de", "la", "der", "und"})


class Heading(NamedTuple):
    name: str
    start: int
    has_symbol: bool = False


def find_heading(lead: str, *, is_first: bool) -> Heading:
    """The name in the text that leads up to the attributes. After a first block, that text starts with its end."""
    lines, start = [], 0
    for line in lead.split("\n"):
        lines.append((start, line))
        start += len(line) + 1
    labelled = [(match.start(), lead[slice(*match.span(1))]) for match in _NAME_LABEL.finditer(fold(lead))]
    found = _marked(lines) or next(reversed(labelled), None) or _plain(lines, is_first=is_first)
    if not found:
        return Heading("", 0 if is_first else len(lead))
    title = found[1].lstrip(f"#{BOLD} ") if found[1].startswith(("# ", "##", BOLD)) else found[1]
    symbol = _SYMBOL.match(title)
    return Heading(_name(title[symbol.end() if symbol else 0 :]), found[0], bool(symbol))


def stated_wild_card(text: str) -> bool | None:
    """By the words standing alone, and not in a sentence about someone else."""
    folded = fold(text)
    if re.match(rf"[#{BOLD} ]*(?:{_WILD}):? (?!or |no\b)", folded):
        return True
    mark = _MARK.search(folded)
    return mark["role"] not in ("extra", "statist") and not mark["no"] if mark else None


def _name(title: str) -> str:
    title = re.split(r" [—–|] ", title)[0]
    for role in reversed(list(_ROLE_IN_NAME.finditer(fold(title)))):
        title = f"{title[: role.start()]} {title[role.end() :]}"
    return title.strip(" :")


def _is_name(title: str) -> bool:
    name = _name(title)
    return bool(squash(name)) and not (name.isdigit() or is_label(title) or _NOT_A_NAME.fullmatch(squash(name)))


def _marked(lines: list[tuple[int, str]]) -> tuple[int, str] | None:
    """The nearest heading or bold line. Under a heading such as Attributes, the nearest one above it in rank."""
    rank_below = 8
    for start, line in reversed(lines):
        if marks := re.match(rf"#{{1,6}}(?= )|{BOLD}", line):
            rank = 7 if marks[0] == BOLD else len(marks[0])
            if rank < rank_below and _is_name(line[marks.end() :].strip()):
                return start, line
            if rank < 7:
                rank_below = min(rank, rank_below)
    return None


def _plain(lines: list[tuple[int, str]], *, is_first: bool) -> tuple[int, str] | None:
    """The nearest line that reads as a title and not as part of a wrapped paragraph or list."""
    # On the attributes' own line, a name is whatever stands between the last sentence or number and their label.
    last_start, last = lines[-1]
    last = re.sub(r"(?i)(?:at+ribut\w*|traits|stats)?[\s:|•—–-]{0,6}$", "", last[-300:], count=1)
    tail = re.split(r"(?<=\w{4})[.!?] |[\d)] (?=[A-Z\[])", last)[-1] if not is_first or ". " in last else last
    lines = [*lines[:-1], (last_start + max(lines[-1][1].rfind(tail), 0), tail)]
    texts = ["" if is_first else ".", *(line for _, line in lines), ""]
    is_inside_block = False
    for index in reversed(range(0 if is_first or len(lines) == 1 else 1, len(lines))):
        above, line, below = texts[index : index + 3]
        if not is_first and (line.startswith("•") or is_label(line.partition(":")[0])) and index < len(lines) - 1:
            is_inside_block = True
        # Above a labelled line, a title is more likely the last block's Edge, unless it stands apart from it.
        if is_inside_block and (above or not below or is_label(texts[index - 1]) or line.startswith("•")):
            continue
        if _is_title(line) and not below[:1].islower() and not above.endswith((",", ":", ";")):
            # Of two titles that stand together, the second is the first one's subtitle.
            if index < len(lines) - 1 and _is_title(above) and not texts[index - 1] and index > (not is_first):
                return lines[index - 1]
            if not _is_prose(above) or not is_first:
                return lines[index]
    written = [(start, line) for start, line in lines if line]
    if is_first and written and len(written) == 1 and _is_title(written[0][1].title()):
        return written[0] if len(written[0][1].split()) <= 4 else None
    return None


def _is_prose(line: str) -> bool:
    return len(line.split()) > 4 and line[-1].isalpha() and not _is_title(line)


def _is_title(line: str) -> bool:
    name = _name(line)
    words = name.split()
    if not words or not _is_name(line) or _RANK.match(fold(name)) or words[-1] in _LINKS or name[0].islower():
        return False
    if line.count("\t") > 1 or is_label(line.partition("\t")[0]):
        return False
    if re.search(r"[,;:]$|(?<![JS]r)[.!?][\"”)]?$|: |\||\b[dDwW]\d|^•.*:|^-", name):
        return False
    long_words = [word for word in words if len(word) > 3]
    return len(words) <= 4 or not any(word[0].islower() for word in long_words)
