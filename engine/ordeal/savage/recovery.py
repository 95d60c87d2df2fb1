"""How Fatigue lifts with time."""

from ordeal.savage.causes import cause_of
from ordeal.savage.fatigue import lift_fatigue
from ordeal.savage.hero import DEATH, LIFT, OUT, Hero, Table
from ordeal.savage.scene import Scene


def watch_recovery(hero: Hero, scene: Scene) -> Hero:
    """Keep a timer for just those causes whose condition for recovery holds."""
    mending = {name for name in hero.fatigue if cause_of(hero, name).recovers(hero, scene)}
    for timer in hero.timers:
        if timer.kind == LIFT and timer.cause not in mending:
            hero = hero.without_timer(LIFT, timer.cause)
    for name in mending:
        if not hero.timer(LIFT, name):
            hero = hero.with_timer(LIFT, name, cause_of(hero, name).first_lift)
    return hero


def come_round(hero: Hero, table: Table) -> Hero:
    """Ruling: when the 2d6 hours are up, the newest level lifts, unless a death clock runs by then."""
    hero = hero.without_timer(OUT)
    return hero if hero.timer(DEATH) else lift_fatigue(hero, cause_of(hero, hero.fatigue[-1]), table)


def recover(hero: Hero, table: Table) -> Hero:
    for timer in hero.timers:
        if timer.kind == LIFT and not timer.left:
            hero = lift_fatigue(hero, cause_of(hero, timer.cause), table)
    return hero


def shed_immunities(hero: Hero, table: Table) -> Hero:
    """Ruling: gaining an immunity ends that affliction."""
    for name in hero.fatigue:
        if hero.is_immune(name):
            hero = lift_fatigue(hero, cause_of(hero, name), table)
    for timer in hero.timers:
        if hero.is_immune(timer.cause):
            hero = hero.without_timer(timer.kind, timer.cause)
    return hero
