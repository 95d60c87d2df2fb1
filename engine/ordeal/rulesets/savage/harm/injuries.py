"""The Injury table."""

from ordeal.basics.durations import DAY
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Band, Roll
from ordeal.rulesets.savage.character.afflictions import Mark, unused
from ordeal.rulesets.savage.character.hero import Hero, Table

PASSING_INJURY = DAY


def _table(title: str, dice: Dice, rows: dict[int, str]) -> Roll:
    ends = [*(start - 1 for start in list(rows)[1:]), dice.count * dice.sides]
    bands = (
        Band(start, f"{start}–{end}" if end > start else str(start), name)
        for (start, name), end in zip(rows.items(), ends, strict=True)
    )
    return Roll(title, dice, outcomes=tuple(bands), incidental=True)


INJURY = _table(
    "Injury", Dice(2, 6), {2: "a private hurt", 3: "a useless arm", 5: "guts", 10: "a leg (Slow)", 12: "head"}
)
FURTHER = {
    "guts": _table("Guts", Dice(1, 6), {1: "Agility a die lower", 3: "Vigor a die lower", 5: "Strength a die lower"}),
    "head": _table("Head", Dice(1, 6), {1: "a scar", 4: "an eye", 6: "Smarts a die lower"}),
}


def injure(hero: Hero, table: Table, *, until_healed: bool, seconds: int = 0) -> Hero:
    name = INJURY.band_of(table.roll(INJURY)).outcome
    if further := FURTHER.get(name):
        name = further.band_of(table.roll(further)).outcome
    table.tell("injury", injury=name, until_healed=until_healed, seconds=seconds)
    drops = name.split()[0].lower() if name.endswith("a die lower") else ""
    title = unused(f"Injury: {name}", [mark.name for mark in hero.marks])
    return hero.with_mark(Mark(title, drops=drops, until_healed=until_healed), seconds)
