"""One character on the clock: afflictions, the scene's strain, and rest."""

from dataclasses import replace

from ordeal.model.owed import settle_owed
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Table
from ordeal.rulesets.chimera.harm.afflictions import come_due
from ordeal.rulesets.chimera.harm.fatigue import (
    PUSH,
    PUSHING_ON,
    REST,
    finish_hour_of_rest,
    is_recovering,
    resist_fatigue,
)
from ordeal.rulesets.chimera.scene import Scene


def in_scene(who: Adventurer, scene: Scene) -> Adventurer:
    """Without progress that no longer counts: a broken hour of rest, or a strain that is over."""
    if who.strained and scene.strain == "none" and not scene.is_harsh:
        who = replace(who, strained=0)
    if who.pushed and not scene.is_overdoing_it:
        who = replace(who, pushed=0)
    return replace(who, rested=0) if who.rested and not is_recovering(who, scene) else who


def strain_left(who: Adventurer, scene: Scene) -> int:
    return max(0, scene.strain_interval - who.strained)


def next_due(who: Adventurer, scene: Scene) -> int | None:
    if who.is_dead:
        return None
    if who.owed:
        return 0
    times = [each.left for each in who.afflictions if each.left is not None]
    if scene.is_straining:
        times.append(strain_left(who, scene))
    elif is_recovering(who, scene):
        times.append(REST - who.rested)
    if scene.is_overdoing_it:
        times.append(PUSH - who.pushed)
    return min(times, default=None)


def later(who: Adventurer, scene: Scene, seconds: int) -> Adventurer:
    if next_due(who, scene) is None:
        return who
    return who.but(
        afflictions=tuple(
            each if each.left is None else each.but(left=each.left - seconds) for each in who.afflictions
        ),
        strained=who.strained + seconds if scene.is_straining else who.strained,
        pushed=who.pushed + seconds if scene.is_overdoing_it else 0,
        rested=who.rested + seconds if is_recovering(who, scene) else 0,
    )


def settle(who: Adventurer, scene: Scene, table: Table) -> Adventurer:
    """Ruling: at one instant, the hour's rest comes first, then afflictions by age, the strain and pushing on."""
    if who.is_dead:
        return who
    who = settle_owed(who, table)
    if who.rested >= REST:
        who = finish_hour_of_rest(who, table)
    for due in [each for each in who.afflictions if each.left == 0]:
        table.may_pause(who)
        who = come_due(who, due, table)
    if scene.is_straining and not strain_left(who, scene):
        table.may_pause(who)
        who = resist_fatigue(who.but(strained=0), scene.strain_name, table)
    if who.pushed >= PUSH:
        table.may_pause(who)
        who = resist_fatigue(who.but(pushed=0), PUSHING_ON, table)
    return who
