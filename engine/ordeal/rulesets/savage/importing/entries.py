"""The entries in a stat block's lists of Edges, Hindrances and special abilities."""

import re
from collections.abc import Iterator

from .abilities import known_name, stated_armor, stated_size
from .words import BOLD

_ITEMIZED = re.compile(rf" ?\n\s*(?:[•|{BOLD}]|[^,\n\[]{{1,50}}(?::| [-–—] ))")
_NAMED_ENTRY = re.compile(r"(?:(?<=\n)|(?<=[.!] ))(?=[^\W\d_a-zß-ÿ][^:.\n]{0,50}(?::| [-–—] ))")
_END_OF_NAME = re.compile(r":| = |\s[-–—]\s(?!\d)|(?<=\d)\s[-–]\s|—|(?<=\w{4})\.(?:\s|$)|(?<=\d)\.|\n\n")
_LONGEST_NAME = 60


def is_itemized(text: str) -> bool:
    """Whether a list starts under its label and gives each entry a line, where most run on between commas."""
    return bool(_ITEMIZED.match(text))


def entries(text: str, *, described: bool) -> Iterator[tuple[str, str]]:
    """Each entry's name, and what is said after it. Special abilities are `described`; Edges are usually just named."""
    text = text.replace(BOLD, "•").replace("• name: ", "• ")
    if re.match(r"\s*1[.)] ", text):
        text = re.sub(r"(?m)^\d{1,2}[.)] ", "• ", text.lstrip())
    if table := re.search(r"(?m)^\|[-:| ]+(?:\n|$)((?:\|.*\n?)*)", text):
        parts = [row.strip("| ").replace("|", ":", 1) for row in table[1].split("\n")]
    elif text.lstrip().startswith("•") or (described and "•" in text):
        parts = text.split("•")
    elif is_itemized(text) or (described and ":" in text):
        first, *rest = _NAMED_ENTRY.split(text)
        parts = _with_bare_entries(first) if _END_OF_NAME.search(first.strip(" \n.")) else _listed(first)
        parts += [piece for part in rest for piece in _with_bare_entries(part)]
    else:
        parts = _listed(text)
    for part in dict.fromkeys(parts):
        name, detail = _name_and_detail(part.strip())
        # Anything longer is a piece of a sentence.
        if (name and len(name.split()) <= (3 if name[0].islower() else 12)) or known_name(name):
            yield name, detail


def _with_bare_entries(part: str) -> list[str]:
    """An entry, and the lines under it that are abilities with nothing said about them."""
    first, *lines = part.split("\n")
    bare = {line for line in set(lines) if line[:1].isupper() and _stands_alone(line)}
    return ["\n".join([first, *(line for line in lines if line not in bare)]), *filter(bare.__contains__, lines)]


def _stands_alone(line: str) -> bool:
    return bool(known_name(line) or stated_size(line) or stated_armor(line))


def _listed(text: str) -> list[str]:
    """Names between commas, or one to a line, up to the end of the sentence or the paragraph."""
    starts_below = text.lstrip(" ").startswith("\n")
    text = re.split(r"(?<![,;\s])\n\n|(?<=[\w)]{4})\.(?:\s|$)", text.strip())[0]
    pieces = re.split(r"([()\[\],;|·•]|\n(?![(a-z]))", text)
    separators = {",", ";", "|", "·", "•"}
    if (
        separators.isdisjoint(pieces)
        and not known_name(text)
        and (starts_below or any(map(_stands_alone, set(pieces))))
    ):
        separators = {"\n"}
    parts: list[list[str]] = [[]]
    depth = 0
    for piece in pieces:
        depth = max(depth + (piece in ("(", "[")) - (piece in (")", "]")), 0)
        if piece in separators and not depth:
            parts.append([])
        else:
            parts[-1].append(piece)
    return ["".join(part) for part in parts]


def _name_and_detail(entry: str) -> tuple[str, str]:
    masked = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", lambda aside: "_" * len(aside[0]), entry)
    end = _END_OF_NAME.search(masked)
    name = entry[: end.start()] if end else entry
    # With nothing to mark where a name stops, what runs on from its line is a description or a page's footer.
    if (line_end := re.search(r"\n(?!_)", masked[: len(name)])) and not known_name(name):
        first_line = name[: line_end.start()]
        if len(name) > _LONGEST_NAME or known_name(first_line):
            name, end = first_line, line_end
    name = re.sub(r"\s?\[[^\[\]]*\]", "", name).strip(" \n.")
    if len(name) > _LONGEST_NAME:
        name = re.sub(r"(?s)(\(\w*).*", r"\1)", name)
    return name, entry[end.end() :] if end else ""
