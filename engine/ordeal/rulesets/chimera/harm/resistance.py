"""The Resistance Roll, and the damage and Fatigue that get past it."""

from dataclasses import replace
from functools import lru_cache

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Band, Modifier, Roll
from ordeal.dice.ranges import range_label, ranges_of
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Table
from ordeal.rulesets.chimera.character.rolls import Result, ability_roll, check, make
from ordeal.rulesets.chimera.character.sheet import ATHLETICS, FIRST_AID, MAX_QUALITY, Item
from ordeal.rulesets.chimera.character.threat import BURN, DISEASE, POISON, Threat
from ordeal.rulesets.chimera.harm.fatigue import tire
from ordeal.rulesets.chimera.harm.wounds import severity_of, take_damage
from ordeal.rulesets.chimera.house import HouseRules

INTERNAL = (DISEASE, POISON)  # resisted with First Aid, and armour is no help
MOST_BANDS = 40  # of a damage roll, where 100d100 could have thousands


def resistance_roll(victim: Adventurer, threat: Threat, house: HouseRules, modifier: int = 0) -> Roll:
    ability = threat.ability or (FIRST_AID if threat.kind in INTERNAL else ATHLETICS)
    return ability_roll(victim, threat.name, ability, threat.tn, house, modifier, threat.kind)


def resist(victim: Adventurer, threat: Threat, table: Table, modifier: int = 0) -> Result:
    return make(resistance_roll(victim, threat, table.house, modifier), table)


def share(effect: int, result: Result) -> int:
    """What gets past a Resistance Roll: all on a failure, half on a success, and none on a Critical Success."""
    if result == Result.CRITICAL_SUCCESS:
        return 0
    return max(0, effect) // 2 if result == Result.SUCCESS else max(0, effect)


def defence_against(victim: Adventurer, threat: Threat) -> int:
    return victim.sheet.base_df if threat.kind in INTERNAL else victim.full_df


def suffer(victim: Adventurer, threat: Threat, result: Result, table: Table) -> Adventurer:
    """The damage and the Fatigue, after the Resistance Roll."""
    if threat.damage and result != Result.CRITICAL_SUCCESS:
        victim = _suffer_damage(victim, threat, threat.damage, result, table)
    return tire(victim, share(threat.fatigue, result), threat.name, table)


def damage_after(rolled: int, result: Result, cause: str, table: Table) -> int:
    """Return the damage that gets past a Resistance Roll, and tell of it if it is halved."""
    damage = share(rolled, result)
    if damage < rolled:
        table.tell("halved", cause=cause, rolled=rolled, damage=damage)
    return damage


@lru_cache(maxsize=256)
def _damage_bands(dice: Dice, result: Result, defence: int, house: HouseRules, *, risks_gear: bool) -> tuple[Band, ...]:
    """Return a band for each severity, or none where there would be too many, so that each sum is its own."""

    def severity(shown: int) -> int:
        return severity_of(share(shown + dice.bonus, result), defence, house)

    def meaning(shown: int) -> tuple[int, bool]:
        return severity(shown), risks_gear and shown == dice.highest

    if severity(dice.highest) - severity(dice.lowest) > MOST_BANDS:
        return ()
    # The buttons are ranges of what the dice show, since that is what a player calls out.
    return tuple(
        Band(first, range_label(first, last), f"severity {hurt}" if hurt else "no wound")
        for first, last, (hurt, _) in ranges_of(dice, meaning)
    )


def _suffer_damage(victim: Adventurer, threat: Threat, dice: Dice, result: Result, table: Table) -> Adventurer:
    """Ruling: a flat amount has no die to show its top face, so it tests no gear."""
    defence = defence_against(victim, threat)
    risks_gear = threat.kind == BURN and not dice.is_flat and any(map(_is_at_risk, victim.sheet.items))
    bands = _damage_bands(dice, result, defence, table.house, risks_gear=risks_gear)
    title = f"{threat.name} damage" + (", halved" if result == Result.SUCCESS else "")
    shown = int(table.roll(Roll(title, dice, against=f"DF {defence}", outcomes=bands)))
    damage = damage_after(shown + dice.bonus, result, threat.name, table)
    victim = take_damage(victim, damage, defence, threat.name, table)
    if not risks_gear or shown != dice.highest:
        return victim
    items = list(victim.sheet.items)
    for index, item in enumerate(items):
        if _is_at_risk(item):
            table.update(victim)
            items[index] = _gear_check(item, table)
            victim = replace(victim, sheet=replace(victim.sheet, items=tuple(items)))
    return victim


def _is_at_risk(item: Item) -> bool:
    return item.exposed and not item.destroyed


def _gear_check(item: Item, table: Table) -> Item:
    """Ruling: the item's quality counts, and none of its owner's modifiers do."""
    roll = check(f"Gear Check: {item.name}", table.house.gear_tn, (Modifier(item.quality, "quality"),), table.house)
    result = make(roll, table)
    if result == Result.CRITICAL_FAILURE:
        table.tell("item_destroyed", item=item.name)
        return replace(item, destroyed=True)
    if result == Result.FAILURE:
        table.tell("item_damaged", item=item.name)
        return replace(item, quality=max(-MAX_QUALITY, item.quality - 1))
    return item
