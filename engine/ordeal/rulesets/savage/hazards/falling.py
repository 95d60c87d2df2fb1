"""Falling, climbing, and bumps and bruises."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Modifier
from ordeal.model.fields import Feet, Number, Switch, When
from ordeal.rulesets.savage.character.afflictions import BUMPS
from ordeal.rulesets.savage.character.hero import EXHAUSTED, Hero, Table
from ordeal.rulesets.savage.character.rolls import ACTION, Check, from_gm, roll_trait
from ordeal.rulesets.savage.harm.damage import suffer_damage
from ordeal.rulesets.savage.harm.fatigue import gain_fatigue
from ordeal.rulesets.savage.hazards.sprung import (
    MAX_FEET,
    MAX_MODIFIER,
    Adjustment,
    Height,
    OwnName,
    Sprung,
    is_past_tiring,
    shrugs_off,
)
from ordeal.rulesets.savage.trek.causes import CAUSES

FEET_PER_DIE, INCHES_PER_DIE, MAX_FALL_DICE = 10, 2, 10
FEET_PER_INCH = 6
HIGHEST_DIVE = 60
BEST_CLIMB, WORST_CLIMB = 2, -4
PACE_PER_INCH = 2

Rope = Annotated[float, Feet("Rope", 0, MAX_FEET, hint="0 for no rope.", more=True)]
Holds = Annotated[
    int,
    Number(
        "Modifier",
        -MAX_MODIFIER,
        MAX_MODIFIER,
        hint=f"From +{BEST_CLIMB} for good holds or gear to −{-WORST_CLIMB} for the worst.",
    ),
]


@dataclass(frozen=True, kw_only=True)
class Fall(Sprung):
    tag = "fall"
    title = "Fall"
    icon = "arrow-down-to-line"
    keywords = "drop cliff height jump dive plunge fell"
    note = (
        f"1d6+1 for each full {FEET_PER_DIE} feet, up to {MAX_FALL_DICE} of them. Into deep water from {HIGHEST_DIVE} "
        "feet or less, Athletics halves it, and a raise escapes it. Ruling: halving rounds down."
    )

    feet: Height = 20
    water: Annotated[bool, Switch("Into deep water")] = False
    snow_feet: Annotated[float, Feet("Soft snow", 0, 1000, more=True)] = 0
    inches: Annotated[
        float | None, Number("Height in tabletop inches instead", 0, MAX_FEET, "″", whole=False, more=True)
    ] = None
    modifier: Annotated[
        int, Number("Modifier on the dive", -MAX_MODIFIER, MAX_MODIFIER, more=True), When("water", True)
    ] = 0
    name: OwnName = ""

    @property
    def damage(self) -> Dice | None:
        steps = self.feet // FEET_PER_DIE if self.inches is None else self.inches // INCHES_PER_DIE
        dice = min(int(steps), MAX_FALL_DICE)
        return Dice(dice, 6, dice) if dice else None

    def befall(self, hero: Hero, table: Table) -> Hero:
        feet = self.feet if self.inches is None else self.inches * FEET_PER_INCH
        if not (dice := self.damage):
            table.tell("unharmed")
            return hero
        if shrugs_off(hero, self.tag, table):
            return hero
        successes = 0
        if self.water and feet <= HIGHEST_DIVE:
            hero, dive = roll_trait(hero, Check("Dive", "athletics", (), (from_gm(self.modifier),)), table)
            if (successes := dive.successes) > 1:
                table.tell("unharmed")
                return hero
        return suffer_damage(
            hero,
            self.label,
            dice,
            table,
            source=self.tag,
            modifiers=(Modifier(-int(self.snow_feet), "snow"),),
            armor=table.house.armor_in_falls,
            halved=bool(successes),
        )


def bruise(hero: Hero, table: Table) -> Hero:
    """Ruling: with each new injury, every healer may try again."""
    return hero if hero.is_immune(BUMPS) else gain_fatigue(replace(hero, tried_bumps=()), CAUSES[BUMPS], table)


@dataclass(frozen=True, kw_only=True)
class Bumps(Sprung):
    tag = BUMPS
    title = "Bumps and bruises"
    icon = "bandage"
    keywords = "scree rough terrain stumble tumble slope slide"
    note = "Athletics, or a level of Fatigue. These levels lift one a day, or sooner with Healing."

    modifier: Adjustment = 0
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        if shrugs_off(hero, BUMPS, table) or is_past_tiring(hero, table):
            return hero
        check = Check(self.label, "athletics", (BUMPS,), (from_gm(self.modifier),), len(hero.fatigue) >= EXHAUSTED)
        hero, result = roll_trait(hero, check, table)
        return hero if result.is_success else bruise(hero, table)


def climbing(*modifiers: Modifier, raises: int = 1) -> Check:
    return Check("Climb", "athletics", ("climbing", ACTION), modifiers, raises=raises)


def lose_grip(hero: Hero, feet: float, rope_feet: float, table: Table) -> Hero:
    """Ruling: on a rope, a drop of half its length and a level of bumps and bruises, with no roll or damage."""
    table.tell("fell", feet=int(rope_feet / 2 or feet), roped=bool(rope_feet))
    return bruise(hero, table) if rope_feet else Fall(feet=feet).strike(hero, table)


@dataclass(frozen=True, kw_only=True)
class Climb(Sprung):
    tag = "climb"
    title = "Climb"
    icon = "mountain"
    keywords = "cliff wall rope mountain scale"
    note = (
        f"Roll only under stress. Success is progress, at {PACE_PER_INCH}″ of Pace an inch. A Critical Failure is a "
        "fall. Ruling: on a rope it is just a level of bumps and bruises."
    )

    feet: Height = 20
    rope_feet: Rope = 0
    modifier: Holds = 0
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        hero, result = roll_trait(hero, climbing(from_gm(self.modifier))._replace(title=self.label), table)
        if result.is_critical_failure:
            return lose_grip(hero, self.feet, self.rope_feet, table)
        table.tell("progress", made=result.is_success)
        return hero
