"""Savage Worlds on a journey: Survival rolls, the encounter card, and pack animals."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from ordeal.dice.dice import Dice
from ordeal.dice.ranges import table_roll
from ordeal.model import wayfaring, world
from ordeal.rulesets.savage.character.helping import best_at
from ordeal.rulesets.savage.character.hero import Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.rolls import Check, roll_trait
from ordeal.rulesets.savage.character.sheet import MAX_HEADS, Sheet
from ordeal.rulesets.savage.commands import foraging

FINDING_THE_WAY = Check("Finding the way", "survival", pass_or_fail=True)
SUITS = {"enemies": "spades", "strangers": "hearts", "treasure": "diamonds", "obstacle": "clubs"}
LOW_CARDS, HIGH_CARDS, IN_A_SUIT, DECK = 36, 4, 13, 54  # a high card is a Jack or higher, of each suit
JOKER = "joker"
CARD = table_roll(
    "Encounter card",
    Dice(1, DECK),
    {
        1: ("under a Jack", ""),
        **{LOW_CARDS + 1 + HIGH_CARDS * at: (f"high {SUITS[kind]}", kind) for at, kind in enumerate(SUITS)},
        DECK - 1: ("a Joker", JOKER),
    },
)
SUIT = table_roll(
    "Another card", Dice(1, DECK - 2), {1 + IN_A_SUIT * at: (SUITS[kind], kind) for at, kind in enumerate(SUITS)}
)


def _beast(*abilities: str, size: int, appetite: float, **sides: int) -> Sheet:
    traits = tuple(sorted((trait, Dice(1, die)) for trait, die in sides.items()))
    return Sheet("", traits, wild_card=False, abilities=abilities, size=size, appetite=appetite)


# Ruling: these figures are ours. An appetite is what must be carried for it, beside what it finds.
ANIMALS = {
    "mule": _beast(size=2, appetite=1, vigor=8, strength=10, spirit=8, agility=6, athletics=6),
    "horse": _beast(size=2, appetite=2, vigor=8, strength=12, spirit=6, agility=8, athletics=8),
    "camel": _beast(
        "Environmental Resistance (Heat)", size=3, appetite=0.5, vigor=10, strength=12, spirit=8, agility=6
    ),
    "dog": _beast(size=-1, appetite=0.5, vigor=6, strength=6, spirit=6, agility=8, athletics=8, notice=10),
}


class Wayfaring(wayfaring.Wayfaring):
    rolls_survival = True
    encounter_kinds: ClassVar[Mapping[str, str]] = {**{kind: kind for kind in SUITS}, "obstacle": "an obstacle"}

    def animal(self, kind: str, name: str) -> Sheet:
        return replace(ANIMALS[kind], name=name)

    def with_one_more(self, sheet: world.Sheet, name: str) -> Sheet | None:
        assert isinstance(sheet, Sheet)
        return replace(sheet, name=name, heads=sheet.heads + 1) if sheet.heads < MAX_HEADS else None

    def find_the_way(
        self, world: SavageWorld, members: Sequence[SavageMember], table: Table
    ) -> tuple[SavageWorld, bool]:
        navigator, failures = best_at(world, FINDING_THE_WAY, members.__contains__), []

        def navigate(member: SavageMember, their_table: Table) -> Hero:
            hero, result = roll_trait(member.character, FINDING_THE_WAY, their_table)
            failures.append(not result.is_success)
            return hero

        return table.each(world, [navigator] if navigator else [], navigate), any(failures)

    def forage(
        self, world: SavageWorld, members: Sequence[SavageMember], table: Table, *, everyone: bool
    ) -> SavageWorld:
        able = [each for each in foraging.foragers(world) if each in members]
        best = best_at(world, foraging.FORAGING, able.__contains__)
        if not best:
            return world
        return foraging.Forage(who=tuple(each.name for each in (able if everyone else [best]))).run(world, table)

    def draw_encounter(self, chance: int, table: Table) -> tuple[str, ...]:
        """A Jack or higher is an encounter, of its suit's kind. A Joker draws two more, and combines their suits."""
        if (kind := table.band(CARD).meaning) == JOKER:
            return table.band(SUIT).meaning, table.band(SUIT).meaning
        return (kind,) if kind else ()
