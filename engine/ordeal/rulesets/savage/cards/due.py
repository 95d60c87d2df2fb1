"""What comes next for a character."""

from collections.abc import Iterator

from ordeal.model.cards import Action, Due
from ordeal.rulesets.savage.character import timers
from ordeal.rulesets.savage.character.afflictions import SMOKE
from ordeal.rulesets.savage.character.hero import ROUND, Hero
from ordeal.rulesets.savage.character.rolls import Check, TraitRoll, question
from ordeal.rulesets.savage.character.timers import HeroTimer
from ordeal.rulesets.savage.commands.countdowns import NEXT_ROLL, EndTimer, SetTimer
from ordeal.rulesets.savage.harm import states, wounds
from ordeal.rulesets.savage.hazards.breath import choking
from ordeal.rulesets.savage.hazards.disease import worsening
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.causes import CAUSES
from ordeal.rulesets.savage.trek.countdowns import countdowns

_LABELS = {
    **dict.fromkeys(timers.FATAL, "Dies of {}"),
    timers.OUT: "Comes round",
    timers.KNOCKED_OUT: "Wakes",
    timers.PARALYZED: "Paralysis ends",
    timers.DISTRACTED: "Distracted ends",
    timers.VULNERABLE: "Vulnerable ends",
    timers.FLEEING: "Stops fleeing",
    timers.MARK: "{} ends",
    timers.FRESH: "Too late for Healing",
    timers.ILLNESS: "Gets over {}",
    timers.DOSE: "The dose wears off",
    timers.LIFT: "A level of {} lifts",
    timers.STUNNED: "Stunned ends",
    timers.SHAKEN: "Shaken ends",
    timers.CATCHING: "May catch fire",
    timers.BURNING: "Fire damage",
    timers.BREATH: "Fatigue from drowning",
}
_CHECKS = {
    timers.STUNNED: states.UNSTUN,
    timers.SHAKEN: states.UNSHAKE,
    timers.BLEEDING: wounds.BLEEDING_OUT,
    timers.COMA: wounds.CLING,
    timers.MENDING: wounds.MEND,
}
_QUIET = (*timers.FATAL, timers.DISTRACTED, timers.VULNERABLE, timers.FLEEING, timers.MARK)
_ENDABLE = (*timers.FATAL, timers.KNOCKED_OUT, timers.PARALYZED, timers.DOSE, timers.BREATH, timers.COMA)
_BY_THE_ROUND = (timers.PARALYZED, timers.BREATH, timers.STUNNED, timers.SHAKEN)
_SOON = 20 * ROUND


def runs_by_the_round(hero: Hero) -> bool:
    return any(
        timer.kind in _BY_THE_ROUND
        or (timer.kind in timers.FATAL and 0 < timer.left <= _SOON)
        or (timer.kind in timers.ROLLED and timer.kind not in (timers.MENDING, timers.COMA) and timer.left <= ROUND)
        for timer in hero.running
    )


def _check(hero: Hero, timer: HeroTimer, house: HouseRules) -> Check | None:
    if timer.kind == timers.CHOKING:
        return choking(hero)
    if timer.kind == timers.WORSENING:
        return worsening(hero, timer.cause)
    return (
        None if timer.kind in (timers.STUNNED, timers.SHAKEN) and not house.roll_recovery else _CHECKS.get(timer.kind)
    )


def _is_shown(hero: Hero, timer: HeroTimer) -> bool:
    match timer.kind:
        case timers.TRIED:
            return False
        case timers.STUNNED:
            return timer == hero.timer(timers.STUNNED) and not hero.has(timers.PARALYZED)
        case timers.FRESH:
            return timer == max((each for each in hero.timers if each.kind == timers.FRESH), key=lambda each: each.left)
        case timers.CATCHING:
            return not hero.flames
        case timers.CHOKING:
            return CAUSES[SMOKE].is_rolled_for(hero)
        case timers.BREATH:
            return not hero.timer(timers.DEATH, timer.cause)
    return timer.left > 0 or timer.kind not in timers.FATAL


def _as_it_will_be(hero: Hero, check: Check, house: HouseRules, seconds: int) -> TraitRoll:
    """Without the states that will have passed by then."""
    passing = (timers.DISTRACTED, timers.STUNNED, timers.PARALYZED) if seconds > _SOON else (timers.DISTRACTED,)
    for kind in passing:
        hero = hero.without_timer(kind)
    return question(hero, check, house)


def _setting(who: str, kind: str, cause: str, left: int) -> Action:
    return Action("Set", SetTimer(who=who, kind=kind, cause=cause).lasting(left, ROUND), asks=True)


def _due(hero: Hero, scene: Scene, house: HouseRules) -> Iterator[Due]:
    who = hero.sheet.name
    for timer in hero.running:
        if not _is_shown(hero, timer):
            continue
        actions = [_setting(who, timer.kind, timer.cause, timer.left)]
        if timer.kind in _ENDABLE:
            actions.append(Action("End", EndTimer(who=who, kind=timer.kind, cause=timer.cause)))
        if check := _check(hero, timer, house):
            yield Due(f"{check.title} roll", timer.left, _as_it_will_be(hero, check, house, timer.left), tuple(actions))
        else:
            label = _LABELS[timer.kind].format(timer.cause)
            yield Due(
                label,
                timer.left,
                actions=tuple(actions),
                quiet=timer.kind in _QUIET,
                relieves=timer.kind == timers.LIFT,
            )
    for hazard, left in countdowns(hero, scene, house) if not hero.rolls_nothing else ():
        if hazard.is_rolled_for(hero):
            roll = _as_it_will_be(hero, hazard.check(hero, scene), house, left)
            yield Due(f"{hazard.title} roll", left, roll, (_setting(who, NEXT_ROLL, hazard.name, left),), by_scene=True)


def due(hero: Hero, scene: Scene, house: HouseRules) -> tuple[Due, ...]:
    return tuple(sorted(_due(hero, scene, house), key=lambda each: each.seconds or 0))
