"""Being struck by a hazard or a trap's effects, with or without Evasion."""

from ordeal.rulesets.savage.character.afflictions import Blow
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.harm.states import evade


def suffer_blow(hero: Hero, blow: Blow, table: Table) -> Hero:
    if blow.evasion is not None:
        hero, is_clear = evade(hero, table, blow.evasion, is_noticed_trap=blow.is_noticed_trap)
        if is_clear:
            return hero
    for effect in blow.effects:
        hero = effect.strike(hero, table)
    return hero
