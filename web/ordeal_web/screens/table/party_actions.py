"""The buttons for what the GM can do to the whole party."""

from ordeal.adventure import supplies
from ordeal.model.cards import Action
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld


def party_actions(world: AnyWorld) -> list[Action]:
    """Return the rule set's own, and then those for supplies."""
    return [*rules_of(world).menu(world), *supplies.menu(world)]
