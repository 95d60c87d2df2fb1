"""One character on the clock: what is due, and the order in which it is settled."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ordeal.model.owed import settle_owed
from ordeal.rulesets.savage.character import timers
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.character.timers import HeroTimer
from ordeal.rulesets.savage.harm import states, wounds
from ordeal.rulesets.savage.harm.blow import suffer_blow
from ordeal.rulesets.savage.harm.death import die
from ordeal.rulesets.savage.harm.fatigue import ensure_way_out
from ordeal.rulesets.savage.hazards import breath, disease, fire
from ordeal.rulesets.savage.hazards.on_the_clock import leave_what_ends_in_camp, watch_own_hazards
from ordeal.rulesets.savage.hazards.poison import watch_poisonings
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.causes import recurring_hazards
from ordeal.rulesets.savage.trek.countdowns import countdowns, exposures_after
from ordeal.rulesets.savage.trek.exposure import settle_exposure, threatens
from ordeal.rulesets.savage.trek.needs import eat_half_ration
from ordeal.rulesets.savage.trek.recovery import come_round, recover, shed_immunities, watch_recovery

Rule = Callable[[Hero, str, Table], Hero]
"""What happens when a timer runs out, given its cause. The timer is already gone: a rule that goes on sets another."""


def _lapse(hero: Hero, cause: str, table: Table) -> Hero:
    return hero


def _wake(hero: Hero, cause: str, table: Table) -> Hero:
    if not hero.is_incapacitated:
        table.tell("got_up")
    return hero


def _end_mark(hero: Hero, name: str, table: Table) -> Hero:
    table.tell("ended", what=name)
    return hero.without_mark(name)


_RUNNING_OUT: Mapping[str, Rule] = {
    **dict.fromkeys(timers.FATAL, die),
    timers.OUT: come_round,
    timers.KNOCKED_OUT: _wake,
    timers.PARALYZED: states.stay_stunned,
    timers.MARK: _end_mark,
    timers.ILLNESS: disease.cure,
    **dict.fromkeys((timers.DISTRACTED, timers.VULNERABLE, timers.FLEEING), _lapse),
    **dict.fromkeys((timers.FRESH, timers.DOSE, timers.TRIED), _lapse),
}
_RECOVERIES: Mapping[str, Rule] = {timers.LIFT: recover}
_FIRST_ROLLS: Mapping[str, Rule] = {
    timers.STUNNED: states.roll_to_unstun,
    timers.SHAKEN: states.roll_to_unshake,
    timers.BLEEDING: wounds.roll_bleeding,
    timers.CATCHING: fire.roll_in_burning_room,
    timers.BURNING: fire.burn,
    timers.CHOKING: breath.roll_in_smoke,
    timers.BREATH: breath.run_out_of_breath,
    timers.WORSENING: disease.roll_worsening,
}
_LAST_ROLLS: Mapping[str, Rule] = {timers.COMA: wounds.roll_in_coma, timers.MENDING: wounds.roll_natural_healing}


def adjust(hero: Hero, before: Scene, scene: Scene, table: Table) -> Hero:
    if hero.is_dead:
        return hero
    if (before.food, scene.food) == ("none", "half"):
        hero = eat_half_ration(hero, table)
    met = {
        each.name
        for each in recurring_hazards(hero)
        if not each.clearing_break(scene) and not threatens(each, hero, scene)
    }
    if any(exposure.cause in met for exposure in hero.exposures):
        hero = replace(hero, exposures=tuple(each for each in hero.exposures if each.cause not in met))
    return _in_order(shed_immunities(hero, table), scene, table)


def _in_order(hero: Hero, scene: Scene, table: Table) -> Hero:
    """With all that follows from the condition, and nothing that is left over from an earlier one."""
    if hero.is_dead:
        return hero
    if hero.trials and scene.in_camp:
        hero = leave_what_ends_in_camp(hero, table)
    hero = ensure_way_out(disease.weigh_diseases(hero, table), table)
    hero = watch_poisonings(states.shed_states(hero))
    hero = watch_own_hazards(fire.watch_flames(breath.watch_air(wounds.watch_wounds(hero))))
    return watch_recovery(hero, scene)


def due_in(hero: Hero, scene: Scene, house: HouseRules) -> int | None:
    if hero.is_dead:
        return None
    if hero.owed:
        return 0
    rolls = [left for _, left in countdowns(hero, scene, house)]
    return min(rolls + [timer.left for timer in hero.running], default=None)


def elapse(hero: Hero, scene: Scene, house: HouseRules, seconds: int) -> Hero:
    if hero.is_dead:
        return hero
    running = hero.running
    aged = tuple(
        HeroTimer(each.kind, each.cause, each.left - seconds) if each in running else each for each in hero.timers
    )
    return hero.but(exposures=exposures_after(hero, scene, house, seconds), timers=aged)


def settle(hero: Hero, scene: Scene, table: Table) -> Hero:
    """Clocks and durations that run out, then recoveries, then rolls."""
    hero = settle_owed(hero, table, suffer_blow)
    if hero.timers:
        for stage in (_RUNNING_OUT, _RECOVERIES):
            hero = disease.weigh_diseases(_run(hero, stage, table), table)
        hero = _run(hero, _FIRST_ROLLS, table)
    for hazard, left in countdowns(hero, scene, table.house):
        if not left and not hero.is_dead:
            hero = settle_exposure(hazard, hero, scene, table)
    return _in_order(_run(hero, _LAST_ROLLS, table), scene, table)


def _run(hero: Hero, stage: Mapping[str, Rule], table: Table) -> Hero:
    while due := [timer for timer in hero.running if not timer.left and timer.kind in stage]:
        timer = min(due, key=lambda each: list(stage).index(each.kind))
        table.may_pause(hero)
        hero = stage[timer.kind](hero.without_timer(timer.kind, timer.cause), timer.cause, table)
    return hero
