"""The Resistance Roll, and the damage and Fatigue that get past it."""

from dataclasses import replace

from ordeal.chimera.adventurer import Adventurer, Table
from ordeal.chimera.fatigue import tire
from ordeal.chimera.house import HouseRules
from ordeal.chimera.rolls import Result, ability_roll, check, make, runs
from ordeal.chimera.sheet import ATHLETICS, FIRST_AID, MAX_QUALITY, Item
from ordeal.chimera.threat import BURN, DISEASE, POISON, Threat
from ordeal.chimera.wounds import severity_of, take_damage
from ordeal.dice import Dice
from ordeal.questions import Band, Modifier, Roll

INTERNAL = (DISEASE, POISON)  # resisted with First Aid, and armour is no help


def resistance_roll(victim: Adventurer, threat: Threat, house: HouseRules, modifier: int = 0) -> Roll:
    ability = threat.ability or (FIRST_AID if threat.kind in INTERNAL else ATHLETICS)
    return ability_roll(victim, threat.name, ability, threat.tn, house, modifier)


def resist(victim: Adventurer, threat: Threat, table: Table, modifier: int = 0) -> Result:
    return make(resistance_roll(victim, threat, table.house, modifier), table)


def share(effect: int, result: Result) -> int:
    """What gets past a Resistance Roll: all on a failure, half on a success, and none on a Critical Success."""
    if result == Result.CRITICAL_SUCCESS:
        return 0
    return max(0, effect) // 2 if result == Result.SUCCESS else max(0, effect)


def defence_against(victim: Adventurer, threat: Threat) -> int:
    return victim.sheet.base_df if threat.kind in INTERNAL else victim.sheet.full_df


def suffer(victim: Adventurer, threat: Threat, result: Result, table: Table) -> Adventurer:
    """The damage and the Fatigue, after the Resistance Roll."""
    if threat.damage and result != Result.CRITICAL_SUCCESS:
        victim = _suffer_damage(victim, threat, threat.damage, result, table)
    return tire(victim, share(threat.fatigue, result), threat.name, table)


def _suffer_damage(victim: Adventurer, threat: Threat, dice: Dice, result: Result, table: Table) -> Adventurer:
    defence = defence_against(victim, threat)
    risks_gear = threat.kind == BURN and any(map(_is_at_risk, victim.sheet.items))

    def damage(shown: int) -> int:
        return share(shown + dice.bonus, result)

    def tests_gear(shown: int) -> bool:
        return risks_gear and shown == dice.count * dice.sides

    # The buttons are ranges of what the dice show, since that is what a player calls out.
    bands = tuple(
        Band(first, f"{first}–{last}" if last > first else str(first), f"severity {hurt}" if hurt else "no wound")
        for first, last, (hurt, _) in runs(
            dice, lambda shown: (severity_of(damage(shown), defence, table.house), tests_gear(shown))
        )
    )
    title = f"{threat.name} damage" + (", halved" if result == Result.SUCCESS else "")
    shown = int(table.roll(Roll(title, dice, against=f"DF {defence}", outcomes=bands)))
    victim = take_damage(victim, damage(shown), defence, threat.name, table)
    if not tests_gear(shown):
        return victim
    items = tuple(_gear_check(item, table) if _is_at_risk(item) else item for item in victim.sheet.items)
    return replace(victim, sheet=replace(victim.sheet, items=items))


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
