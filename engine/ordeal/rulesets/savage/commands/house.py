"""Changing the house rules."""

from dataclasses import dataclass

from ordeal.commands import settings
from ordeal.rulesets.savage.character.hero import Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.timers import SHAKEN, STUNNED
from ordeal.rulesets.savage.harm.states import until_recovery


@dataclass(frozen=True, kw_only=True)
class SetHouseRules(settings.SetHouseRules):
    """Whoever is Shaken or Stunned when those rolls are switched on or off waits as the new rule says."""

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        changed: SavageWorld = super().run(world, table)

        def restart(member: SavageMember, their_table: Table) -> Hero:
            hero = member.character
            for timer in hero.timers:
                if timer.kind in (SHAKEN, STUNNED) and timer.left:
                    hero = hero.with_timer(timer.kind, timer.cause, until_recovery(changed.house))
            return hero

        is_switched = changed.house.roll_recovery != world.house.roll_recovery
        return table.each(changed, changed.members if is_switched else (), restart)
