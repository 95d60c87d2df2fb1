"""Smoke, swimming, holding one's breath, and drowning."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.numerals import signed
from ordeal.dice.questions import Modifier
from ordeal.model.fields import Number, Switch
from ordeal.rulesets.savage.character.afflictions import DROWNING, SMOKE, Spot
from ordeal.rulesets.savage.character.hero import EXHAUSTED, ROUND, Hero, Table
from ordeal.rulesets.savage.character.rolls import ACTION, Check, from_gm, roll_trait
from ordeal.rulesets.savage.character.timers import BREATH, CHOKING
from ordeal.rulesets.savage.harm.fatigue import gain_fatigue
from ordeal.rulesets.savage.hazards.sprung import Adjustment, OwnName, Sprung, shrugs_off
from ordeal.rulesets.savage.trek.causes import CAUSES

WET_CLOTH, FLOAT = 2, 2
SPARE_BREATH = 2  # rounds, beside the Vigor die's sides


def choking(hero: Hero) -> Check:
    spot = hero.spot(SMOKE)
    cloth = Modifier(WET_CLOTH if spot and spot.wet_cloth else 0, "wet cloth")
    title = (spot and spot.name) or "Smoke"
    return Check(title, "vigor", (SMOKE, "fatigue"), (cloth,), len(hero.fatigue) >= EXHAUSTED, pass_or_fail=True)


def roll_in_smoke(hero: Hero, _: str, table: Table) -> Hero:
    if not hero.spot(SMOKE) or not CAUSES[SMOKE].is_rolled_for(hero):
        return hero
    hero, result = roll_trait(hero, choking(hero), table)
    return hero if result.is_success else gain_fatigue(hero, CAUSES[SMOKE], table)


def run_out_of_breath(hero: Hero, _: str, table: Table) -> Hero:
    """Ruling: each round past their breath is a level of Fatigue, with no roll."""
    return gain_fatigue(hero.with_timer(BREATH, DROWNING, ROUND), CAUSES[DROWNING], table)


def watch_air(hero: Hero) -> Hero:
    if not hero.spots and not hero.has(CHOKING, BREATH):
        return hero
    if not hero.spot(DROWNING) or hero.is_immune(DROWNING):
        hero = hero.without_timer(BREATH)
    return hero.keeping_timer(CHOKING, SMOKE, ROUND, wanted=bool(hero.spot(SMOKE)) and not hero.is_safe_from(SMOKE))


def _spot(hero: Hero, hazard: str, name: str) -> Spot:
    """The smoke or the water that they are in already, or else a new one, under the GM's name for it if given."""
    spot = hero.spot(hazard) or Spot(hazard)
    return replace(spot, name=name or spot.name)


@dataclass(frozen=True, kw_only=True)
class Smoke(Sprung):
    tag = SMOKE
    title = "Smoke"
    icon = "cloud-fog"
    keywords = "gas fumes choke suffocate asphyxiate air"
    note = "Vigor every round until they are out, or a level of Fatigue. The third level kills in minutes."
    is_rolled = False

    wet_cloth: Annotated[bool, Switch(f"A wet cloth ({signed(WET_CLOTH)})")] = False
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        if shrugs_off(hero, SMOKE, table):
            return hero
        if not hero.spot(SMOKE):
            table.tell("entered", what=self.name or "the smoke")
        return hero.entering(replace(_spot(hero, SMOKE, self.name), wet_cloth=self.wet_cloth))


@dataclass(frozen=True, kw_only=True)
class Swim(Sprung):
    tag = "swim"
    title = "Swim"
    icon = "waves"
    keywords = "drown water river rapids current sea"
    note = (
        "Roll only in hazardous water: Athletics, less worn Armor. Success is progress, and a Critical Failure is a "
        "level of Fatigue. They are in the water until you say that they are out."
    )
    is_rolled = False

    float: Annotated[bool, Switch(f"Holding something that floats ({signed(FLOAT)})")] = False
    modifier: Adjustment = 0
    magic_armor: Annotated[int, Number("Armor that is magical, or not worn", 0, 100, more=True)] = 0
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        hero, drowning = hero.entering(_spot(hero, DROWNING, self.name)), CAUSES[DROWNING]
        if hero.rolls_nothing or not drowning.is_rolled_for(hero):
            return hero
        worn = Modifier(-max(hero.sheet.armor - self.magic_armor, 0), "Armor")
        modifiers = (worn, Modifier(self.float * FLOAT, "a float"), from_gm(self.modifier))
        hero, result = roll_trait(
            hero, Check(self.label, "athletics", ("swimming", ACTION, DROWNING), modifiers), table
        )
        table.tell("progress", made=result.is_success)
        if result.is_critical_failure and not hero.is_safe_from(DROWNING):
            return gain_fatigue(hero, drowning, table)
        return hero


@dataclass(frozen=True, kw_only=True)
class HoldBreath(Sprung):
    tag = "hold_breath"
    title = "Hold breath"
    icon = "droplets"
    keywords = "drown suffocate underwater water dive air vacuum"
    note = (
        f"Breath lasts {SPARE_BREATH} rounds plus the Vigor die's sides, or half that unprepared. "
        "Ruling: each round after that is a level of Fatigue, with no roll."
    )
    is_rolled = False

    prepared: Annotated[bool, Switch("They took a good breath first")] = False
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        if shrugs_off(hero, DROWNING, table) or hero.has(BREATH):
            return hero
        rounds = (SPARE_BREATH + hero.trait("vigor").sides) // (1 if self.prepared else 2)
        table.tell("breath", seconds=rounds * ROUND)
        return hero.entering(_spot(hero, DROWNING, self.name)).with_timer(BREATH, DROWNING, (rounds + 1) * ROUND)
