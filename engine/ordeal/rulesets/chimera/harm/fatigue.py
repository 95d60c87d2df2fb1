"""The Fatigue Penalty: the rolls that add to it, and the rest that lifts it."""

from dataclasses import replace

from ordeal.basics.durations import HOUR
from ordeal.dice.questions import Roll
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Table
from ordeal.rulesets.chimera.character.rolls import Result, ability_roll, make
from ordeal.rulesets.chimera.character.sheet import ATHLETICS
from ordeal.rulesets.chimera.character.threat import FATIGUE
from ordeal.rulesets.chimera.harm.wounds import wound
from ordeal.rulesets.chimera.house import HouseRules
from ordeal.rulesets.chimera.scene import Scene

FATIGUE_TN = 12
SPENT_SEVERITY = 1
REST = HOUR
PUSH, PUSHING_ON = 2 * HOUR, "Pushing on"  # Ruling: a Fatigue roll for each 2 full hours past the day's march
UNNAMED = "Fatigue"  # the source of Fatigue that the GM gives no name


def _shifted(victim: Adventurer, source: str, change: int) -> Adventurer:
    amounts = dict(victim.fatigue)
    amounts[source] = amounts.get(source, 0) + change
    return victim.but(fatigue=tuple(sorted(each for each in amounts.items() if each[1])))


def tire(victim: Adventurer, amount: int, source: str, table: Table) -> Adventurer:
    if not amount:
        return victim
    victim = _shifted(victim, source, amount)
    table.update(victim)
    table.tell("tired", cause=source, penalty=victim.fatigue_penalty)
    return victim


def refresh(victim: Adventurer, amount: int, table: Table) -> Adventurer:
    for source, held in victim.fatigue:
        victim, amount = _shifted(victim, source, -min(held, amount)), max(0, amount - held)
    table.tell("refreshed", penalty=victim.fatigue_penalty)
    return victim


def fatigue_roll(victim: Adventurer, source: str, house: HouseRules, modifier: int = 0) -> Roll:
    return replace(ability_roll(victim, source, ATHLETICS, FATIGUE_TN, house, modifier, FATIGUE), pass_or_fail=True)


def resist_fatigue(victim: Adventurer, source: str, table: Table, modifier: int = 0) -> Adventurer:
    """Ruling: over the Wound Limit, a failure wounds instead of tiring, not as well."""
    if make(fatigue_roll(victim, source, table.house, modifier), table) >= Result.SUCCESS:
        return victim
    return wound(victim, SPENT_SEVERITY, source, table) if victim.is_spent else tire(victim, 1, source, table)


def is_recovering(who: Adventurer, scene: Scene) -> bool:
    """At rest, away from every source, and with something that an hour of it would change."""
    return scene.resting and not scene.is_straining and bool(who.fatigue or who.strained) and not who.under(FATIGUE)


def finish_hour_of_rest(who: Adventurer, table: Table) -> Adventurer:
    """Ruling: it also starts the count toward the scene's next Fatigue roll again. A shorter halt only pauses it."""
    who = who.but(rested=0, strained=0)
    return refresh(who, 1, table) if who.fatigue else who
