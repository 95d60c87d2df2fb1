"""Damage against Toughness."""

from ordeal.basics.numerals import counted
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Band, Modifier, Roll, bands_from, total_of
from ordeal.rulesets.savage.character.abilities import HARDY, UNSTOPPABLE
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.character.rolls import RAISE
from ordeal.rulesets.savage.harm.states import shake
from ordeal.rulesets.savage.harm.wounds import offer_soak, take_wounds, would_fell

WOUND_CAP = 4


def suffer_damage(
    hero: Hero,
    title: str,
    dice: Dice,
    table: Table,
    *,
    source: str = "",
    modifiers: tuple[Modifier, ...] = (),
    armor: bool = True,
    halved: bool = False,
) -> Hero:
    """Ruling: halving rounds down."""
    if hero.rolls_nothing or hero.is_immune(source):
        return hero
    resisted = (Modifier(each.damage.get(source.casefold(), 0), each.name) for each in hero.sheet.known_abilities)
    modifiers = tuple(each for each in (*modifiers, *resisted) if each.amount)
    toughness, share, bonus = hero.toughness(armor=armor), 2 if halved else 1, dice.bonus + total_of(modifiers)
    is_wounded_by_shock = hero.is_shaken and HARDY not in hero.sheet.known_abilities

    def band(raises: int, label: str) -> Band:
        return Band((toughness + raises * RAISE) * share - bonus, label, label)

    most = WOUND_CAP if table.house.wound_cap else WOUND_CAP + hero.sheet.most_wounds - hero.wounds
    bands = bands_from(
        dice.lowest,
        Band(dice.lowest, "Nothing", "no harm"),
        *((band(0, "1 Wound"),) if is_wounded_by_shock else (band(0, "Shaken"), band(1, "1 Wound"))),
        *(band(wounds, counted(wounds, "Wound")) for wounds in range(2, most + 1)),
    )
    against = f"Toughness {toughness}" + (", halved" if halved else "")
    over = table.total(Roll(title, dice, modifiers, aces=True, against=against, outcomes=bands)) // share - toughness
    if over < 0:
        return hero
    wounds = max(over // RAISE, int(is_wounded_by_shock))
    return take_hit(hero, min(wounds, WOUND_CAP) if table.house.wound_cap else wounds, table, source)


def take_hit(hero: Hero, wounds: int, table: Table, source: str = "") -> Hero:
    if not wounds:
        return shake(hero, table)
    most = 1 if _is_unstoppable(hero, source) else wounds
    hero, wounds = offer_soak(hero, wounds, table, is_grave=would_fell(hero, most))
    if wounds > most:
        table.tell("unstoppable")
    return shake(take_wounds(hero, min(wounds, most), table), table) if wounds else hero


def _is_unstoppable(hero: Hero, source: str) -> bool:
    """Not against a source that they have a Weakness to."""
    abilities = hero.sheet.known_abilities
    return UNSTOPPABLE in abilities and not any(each.damage.get(source.casefold(), 0) > 0 for each in abilities)
