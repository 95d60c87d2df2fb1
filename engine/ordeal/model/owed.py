"""Striking characters in such a way that the GM can stop before they roll, and the roll stays due."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ordeal.model.command import Hazard
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld, C

StrikeRule = Callable[[Any, Any, AnyTable], Any]
"""Returns a character once something has struck them. A rule set that wraps its hazards gives its own."""


def _by_hazard(character: Any, hazard: Hazard, table: AnyTable) -> Any:
    return hazard.strike(character, table)


def strike_each(
    world: AnyWorld, members: Iterable[AnyMember], what: object, table: AnyTable, rule: StrikeRule = _by_hazard
) -> AnyWorld:
    """Return the world once these members have been struck. Anyone whom the GM stops before their roll owes it."""

    def strike(member: AnyMember, their_table: AnyTable) -> Any:
        character = member.character
        their_table.may_pause(replace(character, owed=(*character.owed, what)))
        return rule(character, what, their_table)

    return table.each(world, members, strike)


def settle_owed(character: C, table: AnyTable, rule: StrikeRule = _by_hazard) -> C:
    """Return the character, struck by all that they still have to roll for. A rule set's `settle` begins with this."""
    while character.owed:
        table.may_pause(character)
        character = rule(replace(character, owed=character.owed[1:]), character.owed[0], table)
    return character


def spared(character: C, table: AnyTable) -> C:
    """Return the character without the rolls that they owed. It is secret, since the players may not know of them."""
    for each in character.owed:
        table.in_secret().tell("spared", what=each.label)
    return replace(character, owed=())
