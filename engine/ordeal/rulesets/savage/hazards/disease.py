"""Disease: catching it, its levels of Fatigue, and its remedies."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.durations import HOUR
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Modifier
from ordeal.model.fields import DiceText, Number, OneOf, When
from ordeal.rulesets.savage.character.afflictions import DISEASE, Sickness, own_name
from ordeal.rulesets.savage.character.hero import EXHAUSTED, Hero, Table
from ordeal.rulesets.savage.character.rolls import Check, roll_trait
from ordeal.rulesets.savage.character.timers import DOSE, ILLNESS, TRIED, WORSENING
from ordeal.rulesets.savage.harm.fatigue import UNITS, gain_fatigue, lift_fatigue, roll_duration
from ordeal.rulesets.savage.harm.wounds import sicken_with_wounds, would_fell
from ordeal.rulesets.savage.hazards.sprung import UNIT_NAMES, Adjustment, FoldedUnit, OwnName, Sprung, shrugs_off
from ordeal.rulesets.savage.trek.causes import CAUSES

CHRONIC, DEBILITATING, LETHAL = "chronic", "debilitating", "lethal"
DEBILITATING_DAYS = Dice(2, 6)
MOST_DISEASE_LEVELS = 2
DOSE_LASTS = 4 * HOUR


def _titled(name: str) -> str:
    return name[:1].upper() + name[1:]


def with_levels(hero: Hero, name: str, levels: int) -> Hero:
    changed = (replace(each, levels=levels) if each.name == name else each for each in hero.sicknesses)
    return replace(hero, sicknesses=tuple(changed))


def weigh_diseases(hero: Hero, table: Table) -> Hero:
    """Ruling: together they count for two levels at most, and a level with no room on the track waits for room."""
    if hero.is_dead or not (hero.sicknesses or hero.has_remedy or DISEASE in hero.fatigue or hero.has(TRIED)):
        return hero
    if not hero.sicknesses:
        hero = replace(hero.without_timer(DOSE).without_timer(TRIED), has_remedy=False)
    wanted = max(min(sum(each.levels for each in hero.sicknesses), MOST_DISEASE_LEVELS) - hero.has(DOSE), 0)
    while hero.fatigue.count(DISEASE) > wanted:
        hero = lift_fatigue(hero, CAUSES[DISEASE], table)
    while hero.fatigue.count(DISEASE) < wanted and not hero.is_spent:
        hero = gain_fatigue(hero, CAUSES[DISEASE], table)
    return hero


def ease_by_hand(hero: Hero) -> Hero:
    """So that a level which the GM takes off doesn't come straight back."""
    while sum(each.levels for each in hero.sicknesses) >= hero.fatigue.count(DISEASE) + hero.has(DOSE):
        newest = next(each for each in reversed(hero.sicknesses) if each.levels)
        hero = with_levels(hero, newest.name, newest.levels - 1)
    return hero


def cure(hero: Hero, name: str, table: Table) -> Hero:
    table.tell("cured", what=name)
    return hero.without_sickness(name)


def give_dose(hero: Hero, table: Table) -> Hero:
    """Ruling: doses don't stack."""
    table.tell("dose", seconds=DOSE_LASTS)
    return replace(hero, has_remedy=True).with_timer(DOSE, "", DOSE_LASTS)


def worsening(hero: Hero, name: str) -> Check:
    return Check(_titled(name), "vigor", (DISEASE,), is_grave=would_fell(hero, 1), pass_or_fail=True)


def roll_worsening(hero: Hero, name: str, table: Table) -> Hero:
    for sickness in hero.sicknesses:
        if sickness.name == name:
            hero, result = roll_trait(hero.with_timer(WORSENING, name, sickness.interval), worsening(hero, name), table)
            return hero if result.is_success else sicken_with_wounds(hero, 1, table)
    return hero


def roll_chronic_diseases(hero: Hero, table: Table) -> Hero:
    """At a new game session, last session's levels go before any roll is made."""
    chronic = [each.name for each in hero.sicknesses if each.kind == CHRONIC]
    for name in chronic:
        hero = with_levels(hero, name, 0)
    for name in chronic if not hero.rolls_nothing else ():
        hero = weigh_diseases(hero, table)
        check = Check(_titled(name), "vigor", (DISEASE, "fatigue"), is_grave=bool(hero.fatigue))
        hero, result = roll_trait(hero, check, table)
        hero = with_levels(hero, name, max(MOST_DISEASE_LEVELS - result.successes, 0))
        if result.is_critical_failure:
            table.in_secret().tell("doomed", cause=name)
            hero = replace(hero, doomed_by=name)
    return weigh_diseases(hero, table)


@dataclass(frozen=True, kw_only=True)
class Disease(Sprung):
    tag = DISEASE
    title = "Disease"
    icon = "biohazard"
    keywords = "sick sickness illness plague fever infection infect pox"
    note = (
        "Vigor to avoid it, from air, food, or a touch or bite that Shakes or Wounds. Debilitating is Fatigue for "
        f"{DEBILITATING_DAYS} days, chronic is rolled each session, and lethal keeps dealing Wounds."
    )

    kind: Annotated[str, OneOf("Kind", {kind: kind.title() for kind in (DEBILITATING, CHRONIC, LETHAL)})] = DEBILITATING
    modifier: Adjustment = 0
    name: OwnName = ""
    every: Annotated[int, Number("It worsens every", 1, 1000, more=True), When("kind", LETHAL)] = 1
    interval: Annotated[FoldedUnit, When("kind", LETHAL)] = "round"
    duration: Annotated[
        Dice | None,
        DiceText("It passes after", hint="Dice, such as 2d6. Leave it empty for what its kind does.", more=True),
    ] = None
    duration_unit: FoldedUnit = "day"

    @property
    def label(self) -> str:
        return self.name or f"{self.kind.title()} disease"

    def befall(self, hero: Hero, table: Table) -> Hero:
        """Ruling: a disease caught again changes nothing, so it isn't rolled for."""
        name = own_name(self.name) or f"{self.kind} disease"
        if shrugs_off(hero, DISEASE, table):
            return hero
        if any(each.name.casefold() == name.casefold() for each in hero.sicknesses):
            table.tell("already_sick", what=name)
            return hero
        is_grave = self.kind == LETHAL or (self.kind == DEBILITATING and len(hero.fatigue) >= EXHAUSTED)
        check = Check(self.label, "vigor", (DISEASE,), (Modifier(self.modifier, "the disease"),), is_grave)
        hero, result = roll_trait(hero, check, table)
        if result.is_success:
            return hero
        table.tell("caught", what=name)
        interval = self.every * UNITS[self.interval] if self.kind == LETHAL else 0
        sickness = Sickness(name, self.kind, int(self.kind != CHRONIC), interval)
        hero = replace(hero, sicknesses=(*hero.sicknesses, sickness))
        if dice := self.duration or (DEBILITATING_DAYS if self.kind == DEBILITATING else None):
            title = f"{UNIT_NAMES[self.duration_unit]} of sickness"
            hero = hero.with_timer(ILLNESS, name, roll_duration(title, dice, UNITS[self.duration_unit], table))
        return weigh_diseases(hero.keeping_timer(WORSENING, name, interval, wanted=bool(interval)), table)
