"""Damage, wounds and healing."""

from dataclasses import replace

from ordeal.rulesets.chimera.character.adventurer import Adventurer, Table
from ordeal.rulesets.chimera.house import HouseRules

# Someone who is left out in the cold for a year mustn't grow without bound.
MAX_WOUNDS = 30


def severity_of(damage: int, defence: int, house: HouseRules) -> int:
    if house.wounding == "subtract":
        return max(0, damage - defence)
    defence = max(1, defence)
    return damage // defence if damage > defence else 0


def with_wounds(victim: Adventurer, *severities: int) -> Adventurer:
    """Past the most that a card lists, the slightest wounds join the worst, so the total holds."""
    wounds = sorted(filter(None, severities), reverse=True)
    while len(wounds) > MAX_WOUNDS:
        wounds[0] += wounds.pop()
    return replace(victim, wounds=tuple(wounds))


def wound(victim: Adventurer, severity: int, cause: str, table: Table) -> Adventurer:
    wounded = with_wounds(victim, *victim.wounds, severity)
    table.tell("wound", severity=severity, cause=cause, total=wounded.severity, limit=victim.sheet.wound_limit)
    table.update(wounded)
    if wounded.is_incapacitated and not victim.is_incapacitated:
        table.tell("incapacitated")
        table.goes_down(wounded)
    return wounded


def take_damage(victim: Adventurer, damage: int, defence: int, cause: str, table: Table) -> Adventurer:
    if severity := severity_of(damage, defence, table.house):
        return wound(victim, severity, cause, table)
    table.tell("unwounded", cause=cause)
    return victim


def heal(patient: Adventurer, points: int, table: Table) -> Adventurer:
    """From the worst wound down."""
    wounds, spare = [], points
    for severity in patient.wounds:
        wounds.append(max(0, severity - spare))
        spare = max(0, spare - severity)
    table.tell("healed", severity=points - spare)
    return with_wounds(patient, *wounds)
