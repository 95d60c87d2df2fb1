"""A paste from anywhere, brought to one plain form.

In that form every bullet is `•`, a heading starts with `#`, and a line that began in bold starts with BOLD.
"""

import re
import unicodedata

from ordeal.basics.work import Work, part

from .key_values import as_labels
from .markup import as_markdown
from .tables import columns_as_lines
from .words import BOLD, Rewrite, rewritten

_CHARACTERS = str.maketrans(
    dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200c\u200e\u200f\u2060\ufeff`" + BOLD, "")
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "：": ":", "＋": "+"}
)
_QUOTING = r"(?m)^(?:[ \t]*+>)++ ?"
_TO_PLAIN: tuple[Rewrite, ...] = (
    (r"[A-Za-z][\u0300-\u036f]", lambda letter: unicodedata.normalize("NFC", letter[0])),
    (r"\xad\n?|\x1b\[[\d;]*m", ""),
    (r"[\x80-\x9f\ue000-\uf8ff●▪■◦‣►▶◆♦❖➢➤∙□�]", "•"),
    (r"[ \t]{2,}", lambda space: "\t" * space[0].count("\t") or " "),
    (r"(?m)^[ \t>]+|(?<![ \t\\])[ \t\\]++$", ""),
    (r"(?m)^\S.{0,40} (?:wrote|said):$", ""),
    (r"\n{3,}", "\n\n"),
    (r"\\(?=[-+*_()\[\].])", ""),
    (r"(?<=[^\s|:-]) ?(?:-{2,3}>?|->|=>|→)(?![-|:]| \|)(?= ?[^\W\d]| |\n)(?: (?=\S))?", " — "),
    (r"(?<=[^\W\d])[-‐]\n(?=[a-zß-ÿ])", ""),
    (r"(?<=[^\W\d]-)\n(?=[A-Z])", ""),
    (r"(?m)^(?:\*\*|__)(?=[^*\n]{0,200}[^*\n:.](?:\*\*|__)(?:$| [-–—(\[]))", BOLD),
    (r"(?m)^([-–*+•] \*\*[^*\n]{0,60}[^*\n:.]\*\*) (?=\w)", r"\1: "),
    (r"(?m)^(?:[-–*+] |-- |[@•][-+]? ?)|(?<= )@ ?(?=[A-Z])", "• "),
    (r"\*{2,}|(?<![\d ])\*|\*(?![\d ])|(?<=[dDwW]\d)\*|(?<!\w)_++|_(?![^\W_])", ""),
)


def plain_text(text: str) -> Work[str]:
    """Return the text in that plain form."""
    stages = (_with_plain_characters, as_markdown, _without_entities, as_labels, _with_plain_marks, columns_as_lines)
    for index, stage in enumerate(stages):
        text = yield from part(stage(text), index, len(stages))
    return text


def _with_plain_characters(text: str) -> Work[str]:
    return rewritten(text.replace("\r\n", "\n").translate(_CHARACTERS), [(_QUOTING, "")])


def _without_entities(text: str) -> Work[str]:
    return rewritten(text, [(r"&#?\w{2,8};", _entity)])


def _with_plain_marks(text: str) -> Work[str]:
    return rewritten(text, _TO_PLAIN)


def _entity(match: re.Match[str]) -> str:
    from html import unescape

    return unescape(match[0]).translate(_CHARACTERS)
