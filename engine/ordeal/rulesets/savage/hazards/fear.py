"""Fear, and its table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from ordeal.basics.durations import MINUTE
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Band, Modifier, Roll, bands_from, total_of
from ordeal.model.fields import OneOf
from ordeal.rulesets.savage.character.afflictions import FEAR, HEART_ATTACK, Mark, unused
from ordeal.rulesets.savage.character.hero import EXHAUSTED, ROUND, Hero, Table
from ordeal.rulesets.savage.character.rolls import ACTION, Check, roll_trait
from ordeal.rulesets.savage.character.timers import DISTRACTED, FLEEING, HEART, VULNERABLE
from ordeal.rulesets.savage.harm.fatigue import gain_fatigue, roll_duration, start_death_clock
from ordeal.rulesets.savage.harm.states import for_a_round, shake, stun
from ordeal.rulesets.savage.hazards.sprung import Adjustment, OwnName, Sprung, is_past_tiring, shrugs_off
from ordeal.rulesets.savage.trek.causes import CAUSES

SURGE, SURGE_LASTS = Mark("Adrenaline", 2, (ACTION,), once=True), MINUTE
AFTER_CRITICAL_FAILURE = 2
HEART_VIGOR, HEART_HEALING, HEART_ROUNDS = -2, -4, Dice(2, 6)
FEAR_DIE = Dice(1, 20)

Fright = Callable[[Hero, Table], Hero]


def _flee(hero: Hero, table: Table) -> Hero:
    return hero if hero.is_incapacitated else shake(for_a_round(hero, FLEEING, table), table)


def _heart_attack(hero: Hero, table: Table) -> Hero:
    check = Check("Heart attack", "vigor", (), (Modifier(HEART_VIGOR, "heart attack"),), is_grave=True)
    if hero.has(HEART):
        return hero
    hero, result = roll_trait(hero, check, table)
    if result.is_success:
        return stun(hero, table)
    table.tell("state", state="Incapacitated")
    seconds = roll_duration("Rounds to live", HEART_ROUNDS, ROUND, table.in_secret())
    return start_death_clock(hero, HEART, HEART_ATTACK, seconds, table)


def _surge(hero: Hero, table: Table) -> Hero:
    table.tell("surge", amount=SURGE.amount)
    return hero.with_mark(SURGE, SURGE_LASTS)


def _scar(name: str, *, stuns: bool = False, stacks: bool = False) -> tuple[str, Fright]:
    """Return a row of the table that leaves a mark. If it `stacks`, a second one is a mark of its own."""

    def suffer(hero: Hero, table: Table) -> Hero:
        hero = stun(hero, table) if stuns else hero
        table.tell("marked", mark=name)
        return hero.with_mark(Mark(unused(name, [mark.name for mark in hero.marks]) if stacks else name))

    return name, suffer


FEAR_TABLE: dict[int, tuple[str, Fright]] = {  # by the lowest total that gives it
    -100: ("Adrenaline", _surge),
    4: ("Distracted", lambda hero, table: for_a_round(hero, DISTRACTED, table)),
    7: ("Vulnerable", lambda hero, table: for_a_round(hero, VULNERABLE, table)),
    10: ("Shaken", shake),
    13: _scar("Marked by fear", stuns=True),
    14: _scar("Hesitant"),
    16: ("Flees", _flee),
    18: _scar("Minor Phobia", stacks=True),
    20: _scar("Major Phobia", stacks=True),
    22: ("Heart attack", _heart_attack),
}


def _roll_on_table(hero: Hero, modifiers: tuple[Modifier, ...], table: Table) -> Hero:
    courage = (Modifier(each.bonuses.get("fear_table", 0), each.name) for each in hero.sheet.known_abilities)
    modifiers = tuple(each for each in (*modifiers, *courage) if each.amount)
    bonus = total_of(modifiers)
    rows = (Band(start - bonus, name, name, meaning=fright) for start, (name, fright) in FEAR_TABLE.items())
    outcomes = tuple(row for row in bands_from(1, *rows) if int(row.reply) <= FEAR_DIE.sides)
    fright: Fright = table.band(Roll("Fear table", FEAR_DIE, modifiers, outcomes=outcomes, incidental=True)).meaning
    return fright(hero, table)


@dataclass(frozen=True, kw_only=True)
class Fear(Sprung):
    tag = FEAR
    title = "Fear"
    icon = "eye"
    keywords = "fright frighten scare terror terrify horror dread panic nausea"
    note = (
        "Spirit, with the source's penalty. Failing at something gruesome is Shaken and a level of Fatigue. At "
        "something terrifying, an Extra panics and a Wild Card rolls on the Fear table."
    )

    kind: Annotated[str, OneOf("It is", {"terrifying": "Terrifying", "gruesome": "Gruesome"})] = "terrifying"
    modifier: Adjustment = 0
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        is_gruesome = self.kind == "gruesome"
        if shrugs_off(hero, FEAR, table) or (is_gruesome and is_past_tiring(hero, table)):
            return hero
        # Older sheets have a skill for this.
        trait = FEAR if FEAR in dict(hero.sheet.traits) else "spirit"
        is_grave = is_gruesome and len(hero.fatigue) >= EXHAUSTED
        check = Check(self.label, trait, (FEAR,), (Modifier(self.modifier, "its dread"),), is_grave)
        hero, result = roll_trait(hero, check, table)
        if result.is_success:
            return hero
        penalty = Modifier(max(-self.modifier, 0), "its dread")
        if is_gruesome:
            hero = shake(gain_fatigue(hero, CAUSES[FEAR], table), table)
            return _roll_on_table(hero, (penalty,), table) if result.is_critical_failure else hero
        if hero.sheet.is_extra:
            return _flee(hero, table)
        worse = Modifier(result.is_critical_failure * AFTER_CRITICAL_FAILURE, "Critical Failure")
        return _roll_on_table(hero, (penalty, worse), table)
