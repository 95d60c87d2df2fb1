"""Dying, and cheating death."""

from dataclasses import replace

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Roll
from ordeal.rulesets.savage.character.abilities import HARDER_TO_KILL
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.character.timers import KNOCKED_OUT, MARK, OUT
from ordeal.rulesets.savage.harm.fatigue import roll_time_out


def die(hero: Hero, cause: str, table: Table) -> Hero:
    if HARDER_TO_KILL not in hero.sheet.known_abilities:
        return perish(hero, cause, table)
    if table.total(Roll(f"{HARDER_TO_KILL.name} (even lives)", Dice(1, 6))) % 2:
        return perish(hero, cause, table)
    table.tell("cheated_death", cause=cause)
    seconds = roll_time_out(table)
    hero = hero.rid_of(cause).out_of(cause).with_timer(KNOCKED_OUT, "", seconds)
    return hero.keeping_timer(OUT, "", seconds, wanted=hero.is_spent)


def perish(hero: Hero, cause: str, table: Table) -> Hero:
    """The dead roll nothing and recover nothing. They keep what they would wake with, should the GM allow it."""
    table.tell("died", cause=cause)
    lasting = tuple(mark for mark in hero.marks if not hero.timer(MARK, mark.name))
    return replace(Hero(hero.sheet, hero.bennies, hero.fatigue, hero.wounds), marks=lasting, died_of=cause)
