"""The d20 roll against a Target Number."""

from bisect import bisect
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Band, Modifier, Roll, total_of
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Table
from ordeal.rulesets.chimera.character.sheet import ability_title
from ordeal.rulesets.chimera.house import HouseRules

D20 = Dice(1, 20)
T = TypeVar("T")


class Result(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3


_BUTTONS = ("Crit fail", "Fail", "Pass", "Crit pass")
_OUTCOMES = ("Critical Failure", "failure", "success", "Critical Success")


def runs(dice: Dice, meaning: Callable[[int], T]) -> Iterator[tuple[int, int, T]]:
    """Yield the first and last of each run of sums that mean the same, and what they mean. No meaning may recur."""
    first, sums = dice.lowest, range(dice.highest + 1)
    while first <= dice.highest:
        meant = meaning(first)
        following = bisect(sums, False, first, key=lambda shown: meaning(shown) != meant)
        yield first, following - 1, meant
        first = following


def result_of(face: int, needed: int, margin: int | None) -> Result:
    """`needed` is the TN less every modifier."""
    if face in (1, D20.sides):
        return Result.CRITICAL_FAILURE if face == 1 else Result.CRITICAL_SUCCESS
    is_critical = margin is not None and abs(face - needed) >= margin
    if face >= needed:
        return Result.CRITICAL_SUCCESS if is_critical else Result.SUCCESS
    return Result.CRITICAL_FAILURE if is_critical else Result.FAILURE


@lru_cache(maxsize=256)
def _bands(needed: int, margin: int | None) -> tuple[Band, ...]:
    return tuple(
        Band(first, _BUTTONS[result], _OUTCOMES[result], passes=result >= Result.SUCCESS)
        for first, _, result in runs(D20, lambda face: result_of(face, needed, margin))
    )


def check(title: str, tn: int, modifiers: tuple[Modifier, ...], house: HouseRules) -> Roll:
    counted = tuple(each for each in modifiers if each.amount)
    return Roll(title, D20, counted, against=f"TN {tn}", outcomes=_bands(tn - total_of(counted), house.critical_margin))


def ability_roll(who: Adventurer, cause: str, ability: str, tn: int, house: HouseRules, modifier: int = 0) -> Roll:
    name = ability_title(ability)
    modifiers = (Modifier(who.sheet.ability(ability), name), Modifier(modifier, "GM"), *who.penalties(house))
    return check(f"{cause} ({name})", tn, modifiers, house)


def make(roll: Roll, table: Table) -> Result:
    return Result(_OUTCOMES.index(roll.band_of(table.roll(roll)).outcome))
