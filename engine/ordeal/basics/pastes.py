"""What every reader of pasted or chosen text does first."""

import re

from ordeal.refusal import Refused

MAX_MB = 5
MAX_BYTES = MAX_MB * 1024 * 1024


def check_size(text: str, what: str) -> None:
    """Refuse text that is over the limit. `what` ends the message: "the most for …"."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise Refused(f"That comes to over {MAX_MB} MB, the most for {what}.")


def without_fences(text: str) -> str:
    r"""Return the text without the Markdown code fences that chats and forums wrap a paste in.

    >>> without_fences("```json\n{}\n```").strip()
    '{}'
    """
    return re.sub(r"(?m)^\ufeff?```\w*", "", text)
