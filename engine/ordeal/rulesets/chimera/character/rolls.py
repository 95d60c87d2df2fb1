"""The d20 roll against a Target Number."""

from enum import IntEnum
from functools import cache

from ordeal.adventure import d20
from ordeal.dice.questions import Modifier, Roll
from ordeal.model.timers import bonuses
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Table
from ordeal.rulesets.chimera.character.sheet import ability_title
from ordeal.rulesets.chimera.house import HouseRules

D20 = d20.DIE


class Result(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3


_WORDS = {
    Result.CRITICAL_FAILURE: ("Crit fail", "Critical Failure"),
    Result.FAILURE: ("Fail", "failure"),
    Result.SUCCESS: ("Pass", "success"),
    Result.CRITICAL_SUCCESS: ("Crit pass", "Critical Success"),
}


def result_of(face: int, needed: int, margin: int | None) -> Result:
    """`needed` is the TN less every modifier."""
    if face in (1, D20.sides):
        return Result.CRITICAL_FAILURE if face == 1 else Result.CRITICAL_SUCCESS
    is_critical = margin is not None and abs(face - needed) >= margin
    if face >= needed:
        return Result.CRITICAL_SUCCESS if is_critical else Result.SUCCESS
    return Result.CRITICAL_FAILURE if is_critical else Result.FAILURE


@cache
def _grading(margin: int | None) -> d20.Grading:
    def grade(face: int, needed: int) -> d20.Grade:
        result = result_of(face, needed, margin)
        return d20.Grade(*_WORDS[result], passes=result >= Result.SUCCESS, meaning=result)

    return grade


def check(title: str, tn: int, modifiers: tuple[Modifier, ...], house: HouseRules) -> Roll:
    return d20.roll_against(title, "TN", tn, modifiers, _grading(house.critical_margin))


def ability_roll(
    who: Adventurer, cause: str, ability: str, tn: int, house: HouseRules, modifier: int = 0, against: str = ""
) -> Roll:
    """`against` is the kind of hazard that it resists, if any."""
    name, granted = ability_title(ability), bonuses(who.effects, (ability, against))
    modifiers = (Modifier(who.sheet.ability(ability), name), Modifier(modifier, "GM"), *granted, *who.penalties(house))
    return check(f"{cause} ({name})", tn, modifiers, house)


def make(roll: Roll, table: Table) -> Result:
    result: Result = table.band(roll).meaning
    return result
