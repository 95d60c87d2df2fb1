"""Finding traps' printed blocks among a room's other text."""

import re
from collections.abc import Iterator

from ordeal.rulesets.savage.pasting.trap_blocks import LABEL, MARKUP

LONGEST_TITLE = 50
_TYPE = re.compile(r"\btype {0,3}:", re.IGNORECASE)
_OF_A_TRAP = re.compile(r"type {0,3}:\s*(?:mechanical|magic|haunt)|(?:notice|thievery)[\w ]{0,9}:", re.IGNORECASE)
_OTHER_LABEL = re.compile(r"[\w ]{1,20}:")
_KIND = re.compile(r"^(?:trap|haunt)\s*[:–—-]\s*(?=\w)", re.IGNORECASE)


def trap_passages(text: str) -> Iterator[str]:
    """Yield each block, under its name if it has one, as `read_trap_blocks` takes it."""
    lines = [line.translate(MARKUP).strip().removeprefix("- ") for line in text.split("\n")]
    starts, free = [at for at, line in enumerate(lines) if _TYPE.search(line)], 0
    for start, limit in zip(starts, (*starts[1:], len(lines)), strict=False):
        end = _end(lines, start, limit)
        lead, *rest = _TYPE.split("\n".join(lines[start:end]), maxsplit=1)
        above = next((line for line in reversed(lines[free:start]) if line), "")
        if _OF_A_TRAP.search(block := f"Type:{rest[0]}"):
            yield f"{_title(lead) or _title(above, alone=True)}\n{block}"
        free = end


def _end(lines: list[str], start: int, limit: int) -> int:
    """Return the index after a block's last label and any lines that run on from it."""
    end = start + 1
    for at in range(start + 1, limit):
        if LABEL.match(lines[at]):
            end = at + 1
        elif lines[at] and (at > end or _OTHER_LABEL.match(lines[at])):
            break
        elif lines[at] and (_runs_on(lines[at - 1], lines[at]) or LABEL.match("".join(lines[at + 1 : limit][:1]))):
            end = at + 1
    return end


def _runs_on(above: str, line: str) -> bool:
    """Return whether a line is the rest of a sentence. A short line before one with a capital has ended."""
    return not line[0].isupper() or (above[-1] not in ".!?" and len(above) > LONGEST_TITLE)


def _title(text: str, *, alone: bool = False) -> str:
    """Return a trap's name, or "" if the text is prose. A line `alone` that ends a sentence is that."""
    title = _KIND.sub("", text.strip(" \t.:;,(–—-"))
    is_prose = len(title) > LONGEST_TITLE or (alone and text.endswith((".", "!")) and len(title.split()) > 3)
    return "" if is_prose else title[:1].upper() + title[1:]
