"""Putting someone into a GM's own hazard on the clock."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.durations import HOUR
from ordeal.dice.dice import Dice
from ordeal.model.fields import DamageText, DiceText, Number, OneOf, Switch, Text, When
from ordeal.rulesets.savage.character.afflictions import OwnHazard, Spot, own_name
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.character.sheet import TRAITS
from ordeal.rulesets.savage.character.timers import DEATH
from ordeal.rulesets.savage.harm.fatigue import UNITS
from ordeal.rulesets.savage.hazards.plain import USUAL_DAMAGE
from ordeal.rulesets.savage.hazards.sprung import UNIT_NAMES, FoldedAdjustment, FoldedUnit, Sprung, shrugs_off

_RECOVERIES = {"away": "Once clear of it", "rest": "While resting", "time": "With time alone", "never": "Only by hand"}


def watch_own_hazards(hero: Hero) -> Hero:
    """One that they have left is kept while its levels or its death clock last."""
    over = {
        each.name
        for each in hero.trials
        if not (hero.spot(each.name) or each.name in hero.fatigue or hero.timer(DEATH, each.name))
    }
    if not over:
        return hero
    return replace(
        hero,
        trials=tuple(each for each in hero.trials if each.name not in over),
        exposures=tuple(each for each in hero.exposures if each.cause not in over),
    )


def leave_what_ends_in_camp(hero: Hero, table: Table) -> Hero:
    """Return the character, who is in camp, out of any forced march or the like."""
    for each in hero.trials:
        if each.ends_in_camp and hero.spot(each.name):
            table.tell("ended_in_camp", what=each.name)
            hero = hero.out_of(each.name)
    return hero


@dataclass(frozen=True, kw_only=True)
class OnTheClock(Sprung):
    tag = "on_the_clock"
    title = "Hazard on the clock"
    icon = "hourglass"
    keywords = "custom timer recurring exposure fatigue"
    note = "A hazard of your own that runs as cold does: a roll after each interval, until they leave it."
    is_rolled = False

    name: Annotated[str, Text("Name", required=True)] = "Bad air"
    trait: Annotated[str, OneOf("Trait", TRAITS, more=True)] = "vigor"
    every: Annotated[int, Number("Roll every", 1, 1000)] = 4
    interval: Annotated[str, OneOf("Counted in", UNIT_NAMES, as_menu=True)] = "hour"
    modifier: FoldedAdjustment = 0
    effect: Annotated[
        str, OneOf("On a failure", {"fatigue": "Fatigue", "wound": "A Wound", "damage": "Damage"}, more=True)
    ] = "fatigue"
    damage: Annotated[Dice, DamageText("Damage", more=True), When("effect", "damage")] = USUAL_DAMAGE
    spares_resting: Annotated[bool, Switch("Only while not resting", more=True)] = False
    ends_in_camp: Annotated[bool, Switch("It ends in camp", more=True)] = False
    recovery: Annotated[str, OneOf("Its levels lift", _RECOVERIES, as_menu=True, more=True)] = "away"
    recovery_hours: Annotated[
        int, Number("One level every", 1, 1000, "hours", more=True), When("recovery", "away", "rest", "time")
    ] = 1
    death: Annotated[
        Dice | None, DiceText("Death clock", hint="Dice, from the third level. Leave it empty for none.", more=True)
    ] = None
    death_unit: FoldedUnit = "hour"

    def befall(self, hero: Hero, table: Table) -> Hero:
        if shrugs_off(hero, self.name, table):
            return hero
        same = (each.name for each in hero.trials if each.name.casefold() == self.name.casefold())
        own = OwnHazard(
            name=next(same, own_name(self.name)),
            trait=self.trait,
            interval=self.every * UNITS[self.interval],
            modifier=self.modifier,
            effect=self.effect,
            damage=self.damage,
            recovery=self.recovery,
            lift=self.recovery_hours * HOUR,
            death=self.death,
            death_unit=UNITS[self.death_unit],
            spares_resting=self.spares_resting,
            ends_in_camp=self.ends_in_camp,
        )
        table.tell("entered", what=own.name)
        others = (each for each in hero.trials if each.name != own.name)
        return replace(hero, trials=(*others, own)).entering(Spot(own.name))
