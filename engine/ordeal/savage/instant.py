"""One character on the clock: what is due, and the order in which it is settled."""

from dataclasses import replace

from ordeal.savage.causes import wearing
from ordeal.savage.death import die
from ordeal.savage.exposure import exposed, progress, settle_exposure, threatens
from ordeal.savage.fatigue import ensure_way_out
from ordeal.savage.hero import OUT, Hero, Table, Timer
from ordeal.savage.house import HouseRules
from ordeal.savage.needs import eat_half_ration
from ordeal.savage.recovery import come_round, recover, shed_immunities, watch_recovery
from ordeal.savage.scene import Scene


def adjust(hero: Hero, before: Scene, scene: Scene, table: Table) -> Hero:
    if hero.is_dead:
        return hero
    if (before.food, scene.food) == ("none", "half"):
        hero = eat_half_ration(hero, table)
    met = {each.name for each in wearing(hero) if not each.outlasts_breaks and not threatens(each, hero, scene)}
    if any(exposure.cause in met for exposure in hero.exposures):
        hero = replace(hero, exposures=tuple(each for each in hero.exposures if each.cause not in met))
    return watch_recovery(ensure_way_out(shed_immunities(hero, table), table), scene)


def due_in(hero: Hero, scene: Scene, house: HouseRules) -> int | None:
    if hero.is_dead:
        return None
    rolls = (progress(each, hero, scene, house).left for each in wearing(hero) if threatens(each, hero, scene))
    return min((*rolls, *(timer.left for timer in hero.timers)), default=None)


def elapse(hero: Hero, scene: Scene, house: HouseRules, seconds: int) -> Hero:
    if hero.is_dead:
        return hero
    exposures = tuple(sorted(filter(None, (exposed(each, hero, scene, house, seconds) for each in wearing(hero)))))
    timers = tuple(Timer(timer.kind, timer.cause, timer.left - seconds) for timer in hero.timers)
    return replace(hero, exposures=exposures, timers=timers)


def settle(hero: Hero, scene: Scene, table: Table) -> Hero:
    """Clocks and durations that run out, then recoveries, then rolls."""
    if (clock := hero.death_clock) and not clock.left:
        hero = die(hero, clock.cause, table)
    if (out := hero.timer(OUT)) and not out.left:
        hero = come_round(hero, table)
    hero = recover(hero, table)
    for hazard in wearing(hero):
        if not hero.is_dead:
            hero = settle_exposure(hazard, hero, scene, table)
    return hero if hero.is_dead else watch_recovery(hero, scene)
