"""Finding hazards' notation among a room's other text."""

import re
from collections.abc import Iterator

_TN = r"\b(?:rr\W{0,3})?(?:tn|target number)\W{0,3}\d"
_BRACKETS = re.compile(rf"[(\[](?=[^()\[\]]{{0,200}}?{_TN})[^()\[\]]{{1,400}}[)\]]", re.IGNORECASE)
_BARE = re.compile(_TN, re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<!\d)[.!?;]\s|\n")
_BOLD = re.compile(r"\*\*([^*]+)\*\*\W*$")
_LEAD_IN = re.compile(r"^\W*(?:and |or )?(?:(?:an?|the) )?", re.IGNORECASE)


def hazard_passages(text: str) -> Iterator[str]:
    """Yield each set of terms in brackets, named by the words before it; and each other line that has a TN."""
    free = 0
    for terms in _BRACKETS.finditer(text):
        *earlier, lead = _SENTENCE_END.split(before := text[free : terms.start()].rstrip())
        yield from _bare_lines(before.removesuffix(lead)) if earlier else ()
        name = bold[1] if (bold := _BOLD.search(lead)) and ":" not in lead[: bold.start()] else _LEAD_IN.sub("", lead)
        yield f"{name[:1].upper()}{name[1:]} {' '.join(terms[0].split())}"
        free = terms.end()
    yield from _bare_lines(text[free:])


def _bare_lines(text: str) -> Iterator[str]:
    return (line for line in text.split("\n") if _BARE.search(line))
