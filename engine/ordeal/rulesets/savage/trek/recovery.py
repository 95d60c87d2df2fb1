"""How Fatigue lifts with time, and how an immunity ends an affliction."""

from dataclasses import replace

from ordeal.rulesets.savage.character.afflictions import BUMPS, DISEASE, FIRE, POISON
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.character.timers import DEATH, LIFT
from ordeal.rulesets.savage.harm.fatigue import lift_fatigue
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.causes import cause_of


def watch_recovery(hero: Hero, scene: Scene) -> Hero:
    """Keep a timer for just those causes whose condition for recovery holds."""
    mending = {name for name in hero.fatigue if cause_of(hero, name).recovers(hero, scene)}
    for timer in hero.timers:
        if timer.kind == LIFT and timer.cause not in mending:
            hero = hero.without_timer(LIFT, timer.cause)
    if hero.tried_bumps and BUMPS not in hero.fatigue:
        hero = replace(hero, tried_bumps=())
    for name in mending:
        hero = hero.keeping_timer(LIFT, name, cause_of(hero, name).first_lift)
    return hero


def come_round(hero: Hero, _: str, table: Table) -> Hero:
    """Ruling: after the 2d6 hours, the newest level that isn't a disease's lifts, unless a death clock runs by then."""
    if hero.timer(DEATH) or not hero.is_spent:
        return hero
    return recover(hero, next(name for name in reversed(hero.fatigue) if name != DISEASE), table)


def recover(hero: Hero, cause: str, table: Table) -> Hero:
    return lift_fatigue(hero, cause_of(hero, cause), table) if cause in hero.fatigue else hero


def shed_immunities(hero: Hero, table: Table) -> Hero:
    """Ruling: gaining an immunity ends that affliction."""
    if not hero.sheet.immunities:
        return hero
    for name in filter(hero.is_immune, hero.fatigue):
        hero = recover(hero, name, table)
    for timer in hero.timers:
        if timer.kind == DEATH and hero.is_immune(timer.cause):
            hero = hero.rid_of(timer.cause)
    for poisoning in hero.poisonings if hero.is_immune(POISON) else ():
        hero = hero.without_poisoning(poisoning.name)
    for sickness in hero.sicknesses if hero.is_immune(DISEASE) else ():
        hero = hero.without_sickness(sickness.name)
    return replace(hero.rid_of(FIRE), flames=None) if hero.flames and hero.is_immune(FIRE) else hero
