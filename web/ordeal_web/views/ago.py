"""How long ago something was, by the wall clock."""

from ordeal.basics.numerals import counted

_MS_IN = (("year", 365 * 86_400_000), ("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))


def ago(then: int, now: int) -> str:
    """Return how long before `now` something was. Both are in milliseconds.

    >>> ago(0, 59_000), ago(0, 7_200_000)
    ('just now', '2 hours ago')
    """
    return next((f"{counted((now - then) // ms, unit)} ago" for unit, ms in _MS_IN if now - then >= ms), "just now")
