"""How each kind of threat takes hold, and what it does when its time comes."""

from dataclasses import replace

from ordeal.rulesets.chimera.character.adventurer import Adventurer, Affliction, Table
from ordeal.rulesets.chimera.character.rolls import Result
from ordeal.rulesets.chimera.character.threat import DISEASE, FATIGUE, POISON, ROUND, Threat
from ordeal.rulesets.chimera.harm.disease import catch, pass_week
from ordeal.rulesets.chimera.harm.fatigue import resist_fatigue
from ordeal.rulesets.chimera.harm.resistance import resist, share, suffer


def expose(victim: Adventurer, threat: Threat, table: Table, modifier: int = 0, *, willing: bool = False) -> Adventurer:
    if victim.is_dead or not threat.has_effect:
        return victim
    if threat.kind == FATIGUE:
        return _wear_down(victim, threat, table, modifier)
    if threat.kind == DISEASE:
        return catch(victim, threat, table, modifier)
    if threat.kind == POISON:
        return _poison(victim, threat, table, modifier)
    result = Result.FAILURE if willing else resist(victim, threat, table, modifier)
    victim = suffer(victim, threat, result, table)
    if duration := share(threat.rounds, result) * ROUND:
        victim = _affect(victim, threat, duration, table)
    # Ruling: there is no half of being caught, so a success escapes.
    if threat.capture and result < Result.SUCCESS and not victim.suffering(threat):
        table.tell("captured", cause=threat.name)
        victim = victim.swapping(None, Affliction(threat))
    return victim


def come_due(victim: Adventurer, due: Affliction, table: Table) -> Adventurer:
    threat = due.threat
    if threat.kind == DISEASE:
        return pass_week(victim, due, table)
    if threat.kind == FATIGUE:
        victim = victim.swapping(due, replace(due, left=threat.rounds * ROUND))
        return resist_fatigue(victim, threat.name, table, due.modifier)
    if threat.kind == POISON:
        table.tell("onset", cause=threat.name)
        return suffer(victim.swapping(due, None), threat, Result.SUCCESS if due.halved else Result.FAILURE, table)
    return end(victim, due, table)


def end(victim: Adventurer, affliction: Affliction, table: Table) -> Adventurer:
    """With no further effect."""
    threat = affliction.threat
    (table.in_secret() if threat.kind == POISON else table).tell("ended", cause=threat.name, hazard=threat.kind)
    victim = victim.swapping(affliction, None)
    if affliction.fatigue:
        table.tell("refreshed", penalty=victim.fatigue_penalty)
    return victim


def _wear_down(victim: Adventurer, source: Threat, table: Table, modifier: int) -> Adventurer:
    """One roll now, or else one at the end of each interval."""
    if not source.rounds:
        return resist_fatigue(victim, source.name, table, modifier)
    interval = source.rounds * ROUND
    table.tell("source", cause=source.name, seconds=interval)
    return victim.swapping(victim.suffering(source), Affliction(source, interval, modifier=modifier))


def _poison(victim: Adventurer, poison: Threat, table: Table, modifier: int) -> Adventurer:
    """Ruling: resisted on exposure. Nothing shows until the onset, and each dose has its own."""
    secretly = table.in_secret()
    result = resist(victim, poison, secretly, modifier)
    if result == Result.CRITICAL_SUCCESS or not (poison.damage or share(poison.fatigue, result)):
        return victim
    onset = (victim.sheet.level if poison.onset is None else poison.onset) * ROUND
    dose = Affliction(poison, onset, halved=result == Result.SUCCESS)
    victim = victim.swapping(None, dose)
    if not onset:
        return come_due(victim, dose, table)
    secretly.tell("poisoned", cause=poison.name, seconds=onset)
    return victim


def _affect(victim: Adventurer, power: Threat, duration: int, table: Table) -> Adventurer:
    """Ruling: the same power twice lasts as long as the longer of the two."""
    earlier = victim.suffering(power)
    left = max(duration, (earlier and earlier.left) or 0)
    table.tell("affected", cause=power.name, seconds=left)
    return victim.swapping(earlier, Affliction(power, left))
