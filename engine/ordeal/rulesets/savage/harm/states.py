"""Shaken, Stunned, and the states that last a round."""

from ordeal.basics.durations import MINUTE
from ordeal.dice.questions import Modifier
from ordeal.rulesets.savage.character.hero import ROUND, Hero, Table
from ordeal.rulesets.savage.character.rolls import ENDING_STUNNED, Check, from_gm, roll_trait
from ordeal.rulesets.savage.character.timers import PARALYZED, SHAKEN, STUNNED, VULNERABLE
from ordeal.rulesets.savage.house import HouseRules

UNROLLED = MINUTE  # how long Shaken and Stunned last where the table doesn't want their rolls
EVASION = -2
UNSHAKE = Check("Shaken", "spirit", ("ending_shaken",))
UNSTUN = Check("Stunned", "vigor", (ENDING_STUNNED,))


def until_recovery(house: HouseRules) -> int:
    return ROUND if house.roll_recovery else UNROLLED


def shake(hero: Hero, table: Table) -> Hero:
    if hero.is_dead or hero.is_incapacitated or hero.is_shaken:
        return hero
    table.tell("state", state="Shaken")
    table.update(hero := hero.with_timer(SHAKEN, "", until_recovery(table.house)))
    return hero


def stun(hero: Hero, table: Table, cause: str = "") -> Hero:
    if not can_be_stunned(hero):
        return hero
    table.tell("state", state="Stunned")
    table.update(hero := hero.with_timer(STUNNED, cause, until_recovery(table.house)))
    return hero


def can_be_stunned(hero: Hero) -> bool:
    return not (hero.is_dead or hero.is_incapacitated or hero.is_immune(STUNNED))


def for_a_round(hero: Hero, kind: str, table: Table) -> Hero:
    table.tell("state", state=kind.title())
    return hero.with_timer(kind, "", ROUND)


def unshake(hero: Hero, table: Table) -> Hero:
    if hero.has(SHAKEN):
        table.tell("state_ended", state="Shaken")
    return hero.without_timer(SHAKEN)


def roll_to_unshake(hero: Hero, _: str, table: Table) -> Hero:
    hero = hero.with_timer(SHAKEN, "", ROUND)
    if not hero.is_shaken or not table.house.roll_recovery:
        return unshake(hero, table)
    hero, result = roll_trait(hero, UNSHAKE, table)
    return unshake(hero, table) if result.is_success else hero


def stay_stunned(hero: Hero, cause: str, table: Table) -> Hero:
    """Until the round after. However many things hold the state, one roll is made for them all."""
    for each in (cause, *(timer.cause for timer in hero.timers if timer.kind == STUNNED)):
        hero = hero.with_timer(STUNNED, each, until_recovery(table.house))
    return hero


def roll_to_unstun(hero: Hero, cause: str, table: Table) -> Hero:
    hero = stay_stunned(hero, cause, table)
    if hero.has(PARALYZED) or not hero.is_stunned:
        return hero
    if table.house.roll_recovery:
        hero, result = roll_trait(hero, UNSTUN, table)
        if not result.is_success:
            return hero
        if result.successes == 1:
            hero = hero.with_timer(VULNERABLE, "", ROUND)
    table.tell("state_ended", state="Stunned")
    return hero.without_timer(STUNNED)


def shed_states(hero: Hero) -> Hero:
    """Ruling: the Incapacitated are no longer Shaken or Stunned."""
    if not hero.has(SHAKEN, STUNNED, PARALYZED):
        return hero
    if hero.is_incapacitated:
        hero = hero.without_timer(SHAKEN)
    return hero if can_be_stunned(hero) else hero.without_timer(STUNNED).without_timer(PARALYZED)


def evade(hero: Hero, table: Table, modifier: int = 0, *, is_noticed_trap: bool = False) -> tuple[Hero, bool]:
    if hero.rolls_nothing:
        return hero, False
    tags = ("evasion", "evading_a_noticed_trap") if is_noticed_trap else ("evasion",)
    check = Check("Evasion", "agility", tags, (Modifier(EVASION, "Evasion"), from_gm(modifier)))
    hero, result = roll_trait(hero, check, table)
    if result.is_success:
        table.tell("evaded")
    return hero, result.is_success
