"""A d20 plus modifiers, against a target. A rule set says what counts as critical, if anything does."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Band, Modifier, Roll, total_of
from ordeal.dice.ranges import ranges_of

DIE = Dice(1, 20)


class Grade(NamedTuple):
    """One way that the roll can come out. Its fields are a `Band`'s."""

    label: str
    outcome: str
    passes: bool
    meaning: Any = None


Grading = Callable[[int, int], Grade]
"""Returns the grade of a face, given the face that would just meet the target. Equal ones share their bands."""


def pass_or_fail(face: int, needed: int) -> Grade:
    """Return a pass if the face meets the target. A 1 or a 20 means nothing special."""
    return Grade("Pass", "success", passes=True) if face >= needed else Grade("Fail", "failure", passes=False)


@lru_cache(maxsize=256)
def _bands(needed: int, grading: Grading) -> tuple[Band, ...]:
    return tuple(Band(first, *grade) for first, _, grade in ranges_of(DIE, lambda face: grading(face, needed)))


def roll_against(
    title: str, target_name: str, target: int, modifiers: Iterable[Modifier], grading: Grading = pass_or_fail
) -> Roll:
    """Return the roll, without any modifiers of 0.

    >>> roll = roll_against("Cold", "DC", 10, [Modifier(3, "Constitution")])
    >>> roll.summary, roll.needs
    ('d20, +3 against DC 10', 7)
    """
    counted = tuple(each for each in modifiers if each.amount)
    bands = _bands(target - total_of(counted), grading)
    return Roll(title, DIE, counted, against=f"{target_name} {target}", outcomes=bands)
