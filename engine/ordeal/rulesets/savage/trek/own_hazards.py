"""A GM's own hazard on the clock, on the same machinery as cold and thirst."""

from functools import lru_cache

from ordeal.dice.questions import Modifier
from ordeal.rulesets.savage.character.afflictions import OwnHazard
from ordeal.rulesets.savage.character.hero import EXHAUSTED, Hero, Table
from ordeal.rulesets.savage.character.rolls import Check, Result
from ordeal.rulesets.savage.harm.damage import suffer_damage
from ordeal.rulesets.savage.harm.fatigue import roll_duration
from ordeal.rulesets.savage.harm.wounds import sicken_with_wounds, would_fell
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.exposure import RecurringHazard


class OwnRecurringHazard(RecurringHazard):
    outlasts_breaks = True

    def __init__(self, own: OwnHazard) -> None:
        self.own = own
        self.name = own.name
        self.first_lift = self.next_lift = own.lift
        self.helps = {"rest": "rest", "never": "your say-so"}.get(own.recovery, f"getting clear of {own.name}")
        if own.recovery == "rest":
            self.rescue = ("Rest", (("resting", True),))

    @property
    def can_kill(self) -> bool:
        return self.own.death is not None

    def time_to_die(self, hero: Hero, table: Table) -> int:
        assert self.own.death is not None
        return roll_duration("Time to live", self.own.death, self.own.death_unit, table.in_secret())

    def applies(self, hero: Hero, scene: Scene) -> bool:
        return hero.spot(self.name) is not None and not (self.own.spares_resting and scene.resting)

    def recovers(self, hero: Hero, scene: Scene) -> bool:
        holds = {"away": not self.applies(hero, scene), "rest": scene.resting, "time": True, "never": False}
        return holds[self.own.recovery]

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        return self.own.interval

    def is_rolled_for(self, hero: Hero) -> bool:
        return self.own.effect != "fatigue" or super().is_rolled_for(hero)

    def check(self, hero: Hero, scene: Scene) -> Check:
        own, tires = self.own, self.own.effect == "fatigue"
        tags = (self.name.casefold(), *(("fatigue",) if tires and own.trait == "vigor" else ()))
        is_grave = len(hero.fatigue) >= EXHAUSTED if tires else would_fell(hero, 1)
        return Check(self.title, own.trait, tags, (Modifier(own.modifier, self.name),), is_grave, pass_or_fail=True)

    def suffer(self, hero: Hero, result: Result, table: Table) -> Hero:
        if self.own.effect == "wound":
            return sicken_with_wounds(hero, 1, table)
        if self.own.effect == "damage":
            return suffer_damage(hero, f"{self.title} damage", self.own.damage, table, source=self.name)
        return super().suffer(hero, result, table)


@lru_cache(maxsize=64)
def as_recurring(own: OwnHazard) -> OwnRecurringHazard:
    return OwnRecurringHazard(own)
