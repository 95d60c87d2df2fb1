"""Bands that are ranges of what the dice show, as in a table of results: "2", "3–4", "5–9"."""

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Band, Roll

T = TypeVar("T")


def range_label(first: int, last: int) -> str:
    """Return a range of numbers in writing.

    >>> range_label(3, 4), range_label(12, 12)
    ('3–4', '12')
    """
    return f"{first}–{last}" if last > first else str(first)


def ranges_of(dice: Dice, meaning: Callable[[int], T]) -> Iterator[tuple[int, int, T]]:
    """Yield the first and last of each range of sums that mean the same, and what they mean. No meaning may recur."""
    first, sums = dice.lowest, range(dice.highest + 1)
    while first <= dice.highest:
        meant = meaning(first)
        following = bisect(sums, False, first, key=lambda shown: meaning(shown) != meant)
        yield first, following - 1, meant
        first = following


def table_roll(title: str, dice: Dice, rows: Mapping[int, tuple[str, Any]]) -> Roll:
    """Return a roll on a table. Each row has its words and its meaning, under the lowest sum that gives it."""
    ends = [*(start - 1 for start in list(rows)[1:]), dice.highest]
    bands = (
        Band(start, range_label(start, end), words, meaning=meaning)
        for (start, (words, meaning)), end in zip(rows.items(), ends, strict=True)
    )
    return Roll(title, dice, outcomes=tuple(bands), incidental=True)
