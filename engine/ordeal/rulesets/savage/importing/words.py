"""Matching words whatever their letter case, accents and line breaks."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from ordeal.basics.work import Work

# Stands at the start of a pasted line that began in bold.
BOLD = "\x01"

# A pattern, and what takes its place.
Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]

_LATIN, _FULL_WIDTH = range(0x180), range(0xFF01, 0xFF5F)
_FOLDED = (
    {code: unicodedata.normalize("NFD", chr(code))[0].lower() for code in _LATIN}
    | {code: unicodedata.normalize("NFKD", chr(code)).lower() for code in _FULL_WIDTH}
    | {ord(dash): "-" for dash in "−–‐‑‒"}
)


def fold(text: str) -> str:
    """Lower case, no accents and one kind of minus, with every character kept in its place."""
    return text.translate(_FOLDED)


def squash(text: str) -> str:
    """What is left to compare of a name: `Can’t Swim` and `cant-swim` are the same."""
    return re.sub(r"[\W_]+", "", fold(text)).replace("ß", "ss")


def tidy(text: str) -> str:
    """One line, with nothing in it that can't be shown or saved."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())


def rewritten(text: str, rewrites: Sequence[Rewrite]) -> Work[str]:
    """Return the text after each rewrite in turn."""
    for index, (pattern, replacement) in enumerate(rewrites):
        yield index / len(rewrites)
        text = re.sub(pattern, replacement, text)
    return text


def glossary(table: str) -> dict[str, str]:
    """From lines of `meaning: word, word`, each folded word's meaning."""
    rows = (line.strip().partition(": ") for line in re.sub(r",\n *", ", ", table.strip()).splitlines())
    return {fold(word): meaning for meaning, _, words in rows for word in (words or meaning).split(", ")}


def squashed(words: dict[str, str]) -> dict[str, str]:
    """A glossary to look up by `squash`."""
    return {squash(word): meaning for word, meaning in words.items()}


def any_of(words: Iterable[str]) -> str:
    """A pattern for folded words, which a line may break anywhere."""
    longest_first = sorted(words, key=len, reverse=True)
    spelled = ("\\s".join("~".join(part) for part in word.split()) for word in longest_first)
    return "(?:" + "|".join(spelled).replace("~", "\\n?") + ")"
