"""Striking a character, in such a way that the GM can stop before they roll and it stays due."""

from dataclasses import replace
from typing import Any, Protocol

from ordeal.model.table import AnyTable
from ordeal.model.world import C


class Striking(Protocol):
    """A hazard, or a rule set's own wrapping of some."""

    def strike(self, character: Any, table: AnyTable) -> Any: ...


def struck(character: C, what: Striking, table: AnyTable) -> C:
    table.may_pause(replace(character, owed=(*character.owed, what)))
    result: C = what.strike(character, table)
    return result


def settle_owed(character: C, table: AnyTable) -> C:
    """Strike them with all that they are still to roll for. A rule set's `settle` begins with this."""
    while character.owed:
        table.may_pause(character)
        character = character.owed[0].strike(replace(character, owed=character.owed[1:]), table)
    return character


def spared(character: C, table: AnyTable) -> C:
    """Drop what they were still to roll for. The players may never have known of it."""
    for each in character.owed:
        table.in_secret().tell("spared", what=each.label)
    return replace(character, owed=())
