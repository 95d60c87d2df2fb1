"""Text for Markdown files and for chat."""

import re

from ordeal.model.fields import without_overrides

# Marks anywhere, the colon of a link, and what would begin a list or a rule at the start of a line.
_MARKS = re.compile(r"[\\`*_\[\]<>#|~&!@$]|:(?=/)|(?<=www)\.|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def plain_markdown(text: str) -> str:
    r"""Return the text on one line, such that it stays text.

    >>> print(plain_markdown("1. *Tor*"), plain_markdown("- Wen"))
    1\. \*Tor\* \- Wen
    """
    return _NUMBERED.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", " ".join(without_overrides(text).split())))
