"""The Injury table."""

from typing import NamedTuple

from ordeal.basics.durations import DAY
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Roll
from ordeal.dice.ranges import table_roll
from ordeal.rulesets.savage.character.afflictions import Mark, unused
from ordeal.rulesets.savage.character.hero import Hero, Table

PASSING_INJURY = DAY


class Injury(NamedTuple):
    drops: str = ""  # the attribute that is a die type lower
    further: Roll | None = None  # the table that says which it is


def _lowering(attribute: str) -> tuple[str, Injury]:
    return f"{attribute.title()} a die lower", Injury(drops=attribute)


GUTS = table_roll("Guts", Dice(1, 6), {1: _lowering("agility"), 3: _lowering("vigor"), 5: _lowering("strength")})
HEAD = table_roll("Head", Dice(1, 6), {1: ("a scar", Injury()), 4: ("an eye", Injury()), 6: _lowering("smarts")})
INJURY = table_roll(
    "Injury",
    Dice(2, 6),
    {
        2: ("a private hurt", Injury()),
        3: ("a useless arm", Injury()),
        5: ("guts", Injury(further=GUTS)),
        10: ("a leg (Slow)", Injury()),
        12: ("head", Injury(further=HEAD)),
    },
)


def injure(hero: Hero, table: Table, *, until_healed: bool, seconds: int = 0) -> Hero:
    row = table.band(INJURY)
    if row.meaning.further:
        row = table.band(row.meaning.further)
    table.tell("injury", injury=row.outcome, until_healed=until_healed, seconds=seconds)
    title = unused(f"Injury: {row.outcome}", [mark.name for mark in hero.marks])
    return hero.with_mark(Mark(title, drops=row.meaning.drops, until_healed=until_healed), seconds)
