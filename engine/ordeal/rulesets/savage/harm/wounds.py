"""Wounds: Soak, Incapacitation, Bleeding Out, and healing."""

from dataclasses import replace

from ordeal.basics.durations import DAY, HOUR
from ordeal.basics.numerals import counted
from ordeal.dice.questions import Band, Offer
from ordeal.rulesets.savage.character.abilities import FAST_HEALER
from ordeal.rulesets.savage.character.afflictions import WOUNDS
from ordeal.rulesets.savage.character.hero import ROUND, Hero, Table
from ordeal.rulesets.savage.character.rolls import (
    DEATHS_DOOR,
    Check,
    benny_label,
    roll_trait,
    spend_benny,
    stops_for_benny,
)
from ordeal.rulesets.savage.character.timers import BLEEDING, COMA, FRESH, MENDING
from ordeal.rulesets.savage.harm.death import die
from ordeal.rulesets.savage.harm.injuries import PASSING_INJURY, injure
from ordeal.rulesets.savage.harm.states import unshake

HEALING_WINDOW = HOUR
MOST_HEALED = 2
NATURAL_HEALING, FAST_HEALING = 5 * DAY, 3 * DAY
COMA_INTERVAL = 12 * HOUR

INCAPACITATION = Check("Incapacitation", "vigor", (DEATHS_DOOR,), is_grave=True)
BLEEDING_OUT = Check("Bleeding Out", "vigor", (DEATHS_DOOR,), is_grave=True)
MEND = Check("Natural healing", "vigor", ("natural_healing",))
CLING = Check("Clinging to life", "vigor", is_grave=True)


def would_fell(hero: Hero, wounds: int) -> bool:
    return hero.wounds + wounds > hero.sheet.most_wounds


def offer_soak(hero: Hero, wounds: int, table: Table, *, is_grave: bool) -> tuple[Hero, int]:
    """The Wounds that are left to land. Cancelling them all also ends Shaken."""
    house = table.house
    if house.track_bennies and not hero.bennies:
        return hero, wounds
    take = Band("soak", benny_label(hero.bennies, "Soak", house))
    stops = stops_for_benny(house, is_grave=is_grave or not hero.sheet.is_extra)
    silent = not house.track_bennies and hero.sheet.is_extra
    table.update(hero)
    if not table.offer(Offer("Soak", take, counted(wounds, "Wound"), stops=stops, silent=silent, lasts=True)):
        return hero, wounds
    check = Check("Soak", "vigor", ("soak",), is_grave=is_grave, raises=max(wounds - 1, 1))
    hero, result = roll_trait(spend_benny(hero, table), check, table)
    if soaked := min(result.successes, wounds):
        table.tell("soaked", count=soaked)
    return unshake(hero, table) if soaked == wounds else hero, wounds - soaked


def sicken_with_wounds(hero: Hero, wounds: int, table: Table) -> Hero:
    """From poison or disease. Ruling: they don't make the victim Shaken."""
    if table.house.soak_afflictions:
        hero, wounds = offer_soak(hero, wounds, table, is_grave=would_fell(hero, wounds))
    return take_wounds(hero, wounds, table) if wounds else hero


def land_wounds(hero: Hero, wounds: int, table: Table) -> Hero:
    """The count stays at the most that they hold. Each new Wound starts its hour, and every healer may try again."""
    count, is_felled = min(hero.wounds + wounds, hero.sheet.most_wounds), would_fell(hero, wounds)
    table.tell("wounds", count=wounds)
    if is_felled and not hero.felled:
        table.tell("state", state="Incapacitated")
    for number in range(min(hero.wounds + 1, count), count + 1):
        # A round more, so that the hour's last moment is still within it.
        hero = hero.with_timer(FRESH, str(number), HEALING_WINDOW + ROUND)
    hero = replace(hero, wounds=count, felled=hero.felled or is_felled, tried_wounds=())
    table.update(hero)
    if is_felled:
        table.goes_down(hero)
    return hero


def take_wounds(hero: Hero, wounds: int, table: Table) -> Hero:
    """Ruling: an Incapacitated Wild Card rolls again whenever more land."""
    hero = land_wounds(hero, wounds, table)
    if not hero.felled or hero.sheet.is_extra:
        return hero
    hero, result = roll_trait(hero, INCAPACITATION, table)
    if result.is_critical_failure:
        return die(hero, WOUNDS, table)
    if result.is_success:
        return injure(hero, table, until_healed=True, seconds=PASSING_INJURY if result.successes > 1 else 0)
    return bleed(injure(hero, table, until_healed=False), table)


def bleed(hero: Hero, table: Table) -> Hero:
    if hero.is_immune(BLEEDING) or hero.has(BLEEDING):
        return hero
    table.tell("state", state="Bleeding Out")
    return hero.with_timer(BLEEDING, WOUNDS, ROUND)


def stanch(hero: Hero, table: Table) -> Hero:
    if hero.has(BLEEDING):
        table.tell("state_ended", state="Bleeding Out")
    return hero.without_timer(BLEEDING)


def roll_bleeding(hero: Hero, _: str, table: Table) -> Hero:
    hero, result = roll_trait(hero.with_timer(BLEEDING, WOUNDS, ROUND), BLEEDING_OUT, table)
    if not result.is_success:
        return die(hero, WOUNDS, table)
    return stanch(hero, table) if result.successes > 1 else hero


def get_up(hero: Hero, table: Table) -> Hero:
    hero = stanch(hero, table)
    if hero.felled:
        table.tell("got_up")
    return hero.rid_of(WOUNDS)


def fresh_wounds(hero: Hero) -> int:
    return sum(timer.kind == FRESH for timer in hero.timers)


def heal_wounds(hero: Hero, wounds: int, table: Table) -> Hero:
    """The newest first. Healing any ends Incapacitation from Wounds."""
    if healed := min(wounds, hero.wounds):
        table.tell("healed", count=healed)
    return get_up(replace(hero, wounds=hero.wounds - healed), table)


def _mending_interval(hero: Hero) -> int:
    return FAST_HEALING if FAST_HEALER in hero.sheet.known_abilities else NATURAL_HEALING


def roll_natural_healing(hero: Hero, _: str, table: Table) -> Hero:
    hero, result = roll_trait(hero, MEND, table)
    if result.is_success:
        return heal_wounds(hero, min(result.successes, MOST_HEALED), table)
    if not result.is_critical_failure:
        return hero
    if hero.felled:
        return take_wounds(hero, 1, table)
    hero = land_wounds(hero, 1, table)
    return hero.keeping_timer(COMA, WOUNDS, COMA_INTERVAL, wanted=hero.felled)


def roll_in_coma(hero: Hero, _: str, table: Table) -> Hero:
    hero, result = roll_trait(hero, CLING, table)
    if not result.is_success:
        return die(hero, WOUNDS, table)
    return get_up(hero, table) if result.successes > 1 else hero.with_timer(COMA, WOUNDS, COMA_INTERVAL)


def watch_wounds(hero: Hero) -> Hero:
    """Keep the timers and the Injuries that go with the Wounds, and no others."""
    if not (hero.wounds or hero.marks or hero.tried_wounds or hero.has(MENDING, FRESH, BLEEDING)):
        return hero
    mends = hero.wounds > 0 and not hero.is_immune("natural_healing")
    hero = hero.keeping_timer(MENDING, "", _mending_interval(hero), wanted=mends)
    if hero.is_immune(BLEEDING):
        hero = hero.without_timer(BLEEDING)
    for timer in hero.timers:
        if timer.kind == FRESH and not (0 if hero.felled else 1) <= int(timer.cause) <= hero.wounds:
            hero = hero.without_timer(FRESH, timer.cause)
    for mark in hero.marks:
        if mark.until_healed and not hero.wounds:
            hero = hero.without_mark(mark.name)
    return replace(hero, tried_wounds=()) if hero.tried_wounds and not hero.has(FRESH) else hero
