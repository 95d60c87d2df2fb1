"""Numbers as people type them, and as the table reads them."""

import re

from ordeal.refusal import Refused

MINUS = "−"
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[,'’]\d{3})+(?:\.\d+)?")
_DECIMAL = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)")
_LONGEST = 30


def tidy(text: str) -> str:
    """Return the text in lower case, without spaces, and with every dash as a hyphen."""
    return "".join(text.translate(_DASHES).lower().split())


def read_number(raw: object) -> float:
    """Return a number from JSON, or from text as people type it; or refuse.

    >>> read_number("−5"), read_number("10,000"), read_number("1,5")
    (-5.0, 10000.0, 1.5)
    """
    if isinstance(raw, int | float) and not isinstance(raw, bool):
        if not abs(raw) < 10**_LONGEST:
            raise Refused("That number is far too large, or isn't one.")
        return float(raw)
    text = tidy(raw) if isinstance(raw, str) else ""
    if len(text) <= _LONGEST:
        if _THOUSANDS.fullmatch(text):
            return float(re.sub("[,'’]", "", text))
        if _DECIMAL.fullmatch(text):
            return float(text.replace(",", "."))
    raise Refused(f"{quoted(raw)} isn't a number.")


def read_whole(raw: object) -> int:
    """Return a whole number, read as `read_number` does; or refuse."""
    number = read_number(raw)
    if not number.is_integer():
        raise Refused(f"{quoted(raw)} isn't a whole number.")
    return int(number)


def quoted(raw: object) -> str:
    """Return someone's input in quotation marks, cut short enough for a message."""
    if isinstance(raw, list | tuple | dict):
        return "A list" if not isinstance(raw, dict) else "A group of fields"
    text = "null" if raw is None else str(raw)
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def plain(number: float) -> str:
    """Return a number for display: thousands marked, a true minus, and at most two decimals.

    >>> plain(-12), plain(11000), plain(1.25)
    ('−12', '11,000', '1.25')
    """
    return f"{round(number, 2) + 0:,.2f}".rstrip("0").rstrip(".").replace("-", MINUS)


def signed(number: int) -> str:
    """Return a number with a plus or a true minus before it."""
    return f"+{number}" if number >= 0 else f"{MINUS}{-number}"


def listed(names: tuple[str, ...]) -> str:
    """Return one or two names, or else how many there are.

    >>> listed(("Mira", "Tor")), listed(("Mira", "Tor", "Wen"))
    ('Mira, Tor', '3 characters')
    """
    return ", ".join(names) if len(names) <= 2 else f"{len(names)} characters"


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return a count with its noun: "1 day", "2 days"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def capitalised(words: str) -> str:
    """Return the words with a capital first, and the rest as they are: "Clear · 60 °F"."""
    return words[:1].upper() + words[1:]
