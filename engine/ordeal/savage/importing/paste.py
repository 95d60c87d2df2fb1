"""Text from PDFs, web pages and Markdown, brought to one plain form.

In that form every bullet is `•`, a heading starts with `#`, and a line that began in bold starts with BOLD.
"""

import re
import unicodedata
from collections.abc import Iterator

from .sections import STATS
from .traits import ATTRIBUTE_WORDS
from .words import BOLD, fold, squash

_CHARACTERS = str.maketrans(
    dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200c\u200e\u200f\u2060\ufeff`" + BOLD, "")
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "：": ":", "＋": "+"}
)
_HTML = re.compile(r"</(?:p|li|div|tr|h\d)>|<br ?/?>", re.IGNORECASE)
_FROM_HTML = (
    (r"\s+", " "),
    (r"<h([1-6])\b[^<>]*>", lambda tag: "\n" + "#" * int(tag[1]) + " "),
    (r"<li\b[^<>]*>", "\n• "),
    (r"</t[dh]>", " | "),
    (r"</?(?:p|br|div|tr|ul|h\d)\b[^<>]*>", "\n"),
    (r"</?(?:b|strong)>", "**"),
    (r"</?[a-z][^<>]*>", ""),
)
_TO_PLAIN = (
    (r"[A-Za-z][\u0300-\u036f]", lambda letter: unicodedata.normalize("NFC", letter[0])),
    (r"\xad\n?|\x1b\[[\d;]*m", ""),
    (r"[\x80-\x9f\ue000-\uf8ff●▪■◦‣►▶◆♦❖➢➤∙□�]", "•"),
    (r"[ \t]{2,}", lambda space: "\t" if "\t" in space[0] else " "),
    (r"(?m)^[ \t>]+|[ \t\\]$", ""),
    (r"\n{3,}", "\n\n"),
    (r"(?<=[^\W\d])[-‐]\n(?=[a-zß-ÿ])", ""),
    (r"(?<=[^\W\d]-)\n(?=[A-Z])", ""),
    (r"\\(?=[-+*_()\[\].])", ""),
    (r"(?m)^(?:\*\*|__)(?=[^*\n]{0,200}[^*\n:.](?:\*\*|__)(?:$| [-–—(\[]))", BOLD),
    (r"(?m)^(?:[-–*+] |[@•][-+]? ?)|(?<= )@ ?(?=[A-Z])", "• "),
    (r"\*{2,}|(?<![\d ])\*|\*(?![\d ])|(?<=[dDwW]\d)\*|(?<!\w)_++|_(?![^\W_])", ""),
)
_RULE = re.compile(r"[-|:= ]*")
_COLUMNS = {*ATTRIBUTE_WORDS, *STATS}
_MAY_BE_HEADER = re.compile(r"(?i)(?=\D*\Z).*?\b(?:vig|kon|tough|robust|dureza|r[eé]s)")


def plain_text(text: str) -> str:
    text = text.replace("\r\n", "\n").translate(_CHARACTERS)
    if _HTML.search(text):
        for pattern, replacement in _FROM_HTML:
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    text = re.sub(r"&#?\w{2,8};", _entity, text)
    for pattern, replacement in _TO_PLAIN:
        text = re.sub(pattern, replacement, text)
    return "\n".join(_columns_as_lines(text.split("\n")))


def _entity(match: re.Match[str]) -> str:
    from html import unescape

    return unescape(match[0]).translate(_CHARACTERS)


def _columns_as_lines(lines: list[str]) -> Iterator[str]:
    """A table with a Trait at the head of each column becomes a line for each, beside its value."""
    header: list[str] = []
    for line in lines:
        if header and _RULE.fullmatch(line):
            continue
        if header and len(cells := _cells(line)) == len(header) and re.search(r"\d", line):
            for column, cell in zip(header, cells, strict=True):
                yield f"# {cell}" if squash(column) in ("", "name", "nom", "nome", "nombre") else f"{column}: {cell}"
            continue
        header = _cells(line) if 5 < len(line) < 200 and _MAY_BE_HEADER.match(line) else []
        known = sum(fold(column).rstrip(".") in _COLUMNS for column in header)
        if known < 2 or known <= len(header) / 2:
            header = []
            yield line


def _cells(line: str) -> list[str]:
    if "|" in line or "\t" in line:
        return [cell.strip() for cell in re.split(r"[|\t]", line.removeprefix("|").removesuffix("|"))]
    return re.split(r" (?![(+])", line)
