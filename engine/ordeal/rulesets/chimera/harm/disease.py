"""A disease, from exposure through each week's roll."""

from dataclasses import replace

from ordeal.basics.durations import DAY
from ordeal.dice.questions import Roll
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Affliction, Table
from ordeal.rulesets.chimera.character.rolls import Result, make
from ordeal.rulesets.chimera.character.threat import Threat
from ordeal.rulesets.chimera.harm.resistance import damage_after, defence_against, resist, resistance_roll, share
from ordeal.rulesets.chimera.harm.wounds import take_damage
from ordeal.rulesets.chimera.house import HouseRules

WEEK = 7 * DAY
MAX_EFFECT = 1_000_000  # doubling week after week must stay a number that a save can hold


def catch(victim: Adventurer, disease: Threat, table: Table, modifier: int = 0) -> Adventurer:
    """Ruling: catching it again adds to the effect, and the week runs on."""
    result = resist(victim, disease, table, modifier)
    fatigue, damage = _listed_effect(disease, result, table)
    if not fatigue and not damage:
        return victim
    sickness = victim.suffering(disease)
    if not sickness:
        table.tell("sick", cause=disease.name)
        sickness = Affliction(disease, WEEK)
        victim = victim.swapping(None, sickness)
    return _worsen(victim, sickness, fatigue, damage, table)


def weekly_roll(victim: Adventurer, sickness: Affliction, house: HouseRules) -> Roll:
    """Ruling: every penalty counts but this disease's own Fatigue."""
    return resistance_roll(victim.swapping(sickness, None), sickness.threat, house)


def pass_week(victim: Adventurer, due: Affliction, table: Table) -> Adventurer:
    result = make(weekly_roll(victim, due, table.house), table)
    sickness = replace(due, left=WEEK)
    victim = victim.swapping(due, sickness)
    if result >= Result.SUCCESS:
        return _ease(victim, sickness, result, table)
    if not table.house.mild_disease:
        return _worsen(victim, sickness, *_listed_effect(sickness.threat, result, table), table)
    if result == Result.CRITICAL_FAILURE:
        return _worsen(victim, sickness, sickness.fatigue, sickness.damage, table)
    return victim


def _listed_effect(disease: Threat, result: Result, table: Table) -> tuple[int, int]:
    """Its Fatigue and its damage, as the roll leaves them. The dice are rolled once, even when doubled."""
    damage = 0
    if disease.damage and result != Result.CRITICAL_SUCCESS:
        damage = damage_after(table.total(Roll(f"{disease.name} damage", disease.damage)), result, disease.name, table)
    if result != Result.CRITICAL_FAILURE:
        return share(disease.fatigue, result), damage
    if damage:
        table.tell("doubled", cause=disease.name, rolled=damage, damage=2 * damage)
    return 2 * disease.fatigue, 2 * damage


def _worsen(victim: Adventurer, sickness: Affliction, fatigue: int, damage: int, table: Table) -> Adventurer:
    """Only the damage that is added is dealt."""
    disease = sickness.threat
    worse = replace(
        sickness, fatigue=min(MAX_EFFECT, sickness.fatigue + fatigue), damage=min(MAX_EFFECT, sickness.damage + damage)
    )
    victim = victim.swapping(sickness, worse)
    if fatigue:
        table.tell("tired", cause=disease.name, penalty=victim.fatigue_penalty)
    if damage and sickness.damage:
        table.tell("worsened", cause=disease.name, added=damage, damage=worse.damage)
    return take_damage(victim, damage, defence_against(victim, disease), disease.name, table) if damage else victim


def _ease(victim: Adventurer, sickness: Affliction, result: Result, table: Table) -> Adventurer:
    eased = replace(sickness, fatigue=share(sickness.fatigue, result), damage=share(sickness.damage, result))
    is_cured = not eased.fatigue and not eased.damage
    table.tell("cured" if is_cured else "eased", cause=sickness.threat.name, damage=eased.damage)
    victim = victim.swapping(sickness, None if is_cured else eased)
    if sickness.fatigue:
        table.tell("refreshed", penalty=victim.fatigue_penalty)
    return victim
