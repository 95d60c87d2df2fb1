"""Putting the engine's data into words."""

from collections.abc import Mapping

from ordeal.basics.durations import DAY, HOUR, MINUTE
from ordeal.basics.numerals import counted
from ordeal.rulesets.savage.character.hero import ROUND


def time(seconds: int) -> str:
    units = (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("round", ROUND))
    return next(counted(seconds // length, name) for name, length in units if not seconds % length)


def rows(table: Mapping[str, str]) -> str:
    return "; ".join(f"{key}: {value}" for key, value in table.items())
