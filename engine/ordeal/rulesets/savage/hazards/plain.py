"""Plain damage, electricity, and a plain Trait roll for whatever the list lacks."""

from dataclasses import dataclass
from typing import Annotated

from ordeal.basics.numerals import signed
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Modifier
from ordeal.model.fields import DamageText, OneOf, Switch, Text, key_of
from ordeal.rulesets.savage.character.hero import EXHAUSTED, Hero, Table
from ordeal.rulesets.savage.character.rolls import ACTION, Check, from_gm, roll_trait
from ordeal.rulesets.savage.character.sheet import ATTRIBUTES, TRAITS, trait_title
from ordeal.rulesets.savage.character.timers import DISTRACTED, VULNERABLE
from ordeal.rulesets.savage.harm.damage import suffer_damage, take_hit
from ordeal.rulesets.savage.harm.fatigue import gain_fatigue
from ordeal.rulesets.savage.harm.states import for_a_round, shake, stun
from ordeal.rulesets.savage.hazards.sprung import Adjustment, OwnName, Sprung, is_past_tiring, shrugs_off
from ordeal.rulesets.savage.trek.causes import OTHER

USUAL_DAMAGE = Dice(2, 6)
SHOCK_DICE, WET_DICE, METAL_ARMOR = 3, 1, 2
SOURCES = {"plain": "Plain", "cold": "Cold", "fire": "Fire", "electricity": "Electricity", "acid": "Acid"}
_FAILURES = {
    "nothing": "Nothing",
    "fatigue": "Fatigue",
    "shaken": "Shaken",
    "stunned": "Stunned",
    DISTRACTED: "Distracted",
    VULNERABLE: "Vulnerable",
    "wound": "A Wound",
}


@dataclass(frozen=True, kw_only=True)
class Damage(Sprung):
    tag = "damage"
    title = "Damage"
    icon = "swords"
    keywords = "hit hurt wound attack explosion blast spikes crush"
    note = "Reaching Toughness makes them Shaken, or Wounds someone who already is. Each raise over it is a Wound."

    dice: Annotated[Dice, DamageText("Damage", quick=("d6", "2d6", "2d8", "3d6"))] = USUAL_DAMAGE
    armor: Annotated[bool, Switch("Armor counts")] = True
    source: Annotated[str, OneOf("Kind", SOURCES, hint="For resistances and immunities.", more=True)] = "plain"
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        if shrugs_off(hero, self.source, table):
            return hero
        return suffer_damage(hero, self.label, self.dice, table, source=self.source, armor=self.armor)


@dataclass(frozen=True, kw_only=True)
class Electricity(Sprung):
    tag = "electricity"
    title = "Electricity"
    icon = "zap"
    keywords = "electric electrocute lightning shock storm"
    note = (
        f"{SHOCK_DICE}d6, with {WET_DICE} more die in the wet and {signed(METAL_ARMOR)} in metal armor. "
        "Only armor that insulates counts."
    )

    wet: Annotated[bool, Switch("In deep water or driving rain")] = False
    metal_armor: Annotated[bool, Switch("In mostly metal armor")] = False
    insulated: Annotated[bool, Switch("Their armor insulates", more=True)] = False
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        if shrugs_off(hero, self.tag, table):
            return hero
        dice = Dice(SHOCK_DICE + self.wet * WET_DICE, 6)
        metal = Modifier(self.metal_armor * METAL_ARMOR, "metal armor")
        return suffer_damage(hero, self.label, dice, table, source=self.tag, modifiers=(metal,), armor=self.insulated)


@dataclass(frozen=True, kw_only=True)
class PlainRoll(Sprung):
    tag = "roll"
    title = "Trait roll"
    icon = "dices"
    keywords = "check test save skill vigor agility spirit strength smarts"
    note = "Any Trait, with all of the character's own modifiers. You say what a failure costs."

    trait: Annotated[str, OneOf("Trait", TRAITS)] = "vigor"
    modifier: Adjustment = 0
    failure: Annotated[str, OneOf("On a failure", _FAILURES)] = "nothing"
    skill: Annotated[str, Text("Another skill instead", more=True)] = ""
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        trait, tires = key_of(self.skill) or self.trait, self.failure == "fatigue"
        if tires and is_past_tiring(hero, table):
            return hero
        tags = () if trait in ATTRIBUTES else (ACTION,)
        is_grave = tires and len(hero.fatigue) >= EXHAUSTED
        check = Check(self.name or trait_title(trait), trait, tags, (from_gm(self.modifier),), is_grave)
        hero, result = roll_trait(hero, check, table)
        if result.is_success or self.failure == "nothing":
            return hero
        if tires:
            return gain_fatigue(hero, OTHER, table)
        if self.failure == "wound":
            return take_hit(hero, 1, table)
        if self.failure in (DISTRACTED, VULNERABLE):
            return for_a_round(hero, self.failure, table)
        return shake(hero, table) if self.failure == "shaken" else stun(hero, table)
