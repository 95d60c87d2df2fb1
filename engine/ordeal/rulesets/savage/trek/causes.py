"""Every cause of Fatigue."""

from ordeal.basics.durations import DAY, MINUTE
from ordeal.rulesets.savage.character.afflictions import BUMPS, DISEASE, DROWNING, FEAR, POISON, SMOKE
from ordeal.rulesets.savage.character.hero import ROUND, Hero, Table
from ordeal.rulesets.savage.harm.fatigue import Cause
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.exposure import RecurringHazard, threatens
from ordeal.rulesets.savage.trek.marching import PUSHING_ON
from ordeal.rulesets.savage.trek.needs import HUNGER, SLEEP, THIRST
from ordeal.rulesets.savage.trek.own_hazards import as_recurring
from ordeal.rulesets.savage.trek.weather import ALTITUDE, COLD, HEAT


class Passing(Cause):
    """Ruling: poison and Fear have no condition for recovery."""

    def __init__(self, name: str, icon: str = Cause.icon, lift: int = Cause.next_lift) -> None:
        self.name, self.icon = name, icon
        self.first_lift = self.next_lift = lift


class Suffocation(Cause):
    """Its death clock is one unit of time for each side of the Vigor die."""

    reviving = -2

    def __init__(self, name: str, helps: str, unit: int, icon: str) -> None:
        self.name, self.helps, self.unit, self.icon = name, helps, unit, icon

    @property
    def can_kill(self) -> bool:
        return True

    def time_to_die(self, hero: Hero, table: Table) -> int:
        return hero.trait("vigor").sides * self.unit

    def recovers(self, hero: Hero, scene: Scene) -> bool:
        return not hero.spot(self.name)


class Illness(Cause):
    name = DISEASE
    icon = "biohazard"
    helps = "a cure"

    def recovers(self, hero: Hero, scene: Scene) -> bool:
        return False


OTHER = Cause()
RECURRING = (COLD, HEAT, ALTITUDE, THIRST, HUNGER, SLEEP, PUSHING_ON)
CAUSES = {
    cause.name: cause
    for cause in (
        *RECURRING,
        Passing(BUMPS, icon="bandage", lift=DAY),
        Passing(POISON, icon="flask-conical"),
        Passing(FEAR, icon="ghost"),
        Suffocation(SMOKE, "getting out of the smoke", MINUTE, icon="cloud-fog"),
        Suffocation(DROWNING, "getting out of the water", ROUND, icon="waves"),
        Illness(),
        OTHER,
    )
}


def recurring_hazards(hero: Hero) -> tuple[RecurringHazard, ...]:
    """The hazards on the clock, in the order in which they are rolled."""
    return (*RECURRING, *map(as_recurring, hero.trials)) if hero.trials else RECURRING


def threats(hero: Hero, scene: Scene) -> list[RecurringHazard]:
    return [hazard for hazard in recurring_hazards(hero) if threatens(hazard, hero, scene)]


def cause_of(hero: Hero, name: str) -> Cause:
    return CAUSES.get(name) or next((as_recurring(each) for each in hero.trials if each.name == name), Passing(name))
