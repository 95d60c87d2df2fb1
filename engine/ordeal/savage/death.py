"""Dying."""

from dataclasses import replace

from ordeal.savage.hero import Hero, Table


def die(hero: Hero, cause: str, table: Table) -> Hero:
    """The dead roll nothing and recover nothing."""
    table.tell("died", cause=cause)
    return replace(hero, died_of=cause, timers=(), exposures=())
