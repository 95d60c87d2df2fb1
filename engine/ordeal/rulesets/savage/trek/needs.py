"""Thirst, hunger and sleep."""

from ordeal.basics.durations import DAY, HOUR
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Modifier
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.harm.fatigue import lift_fatigue
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.exposure import RecurringHazard
from ordeal.rulesets.savage.trek.weather import HOT_F

THIRSTY, PARCHED = 8 * HOUR, 4 * HOUR
STIMULANTS = 1


class Thirst(RecurringHazard):
    name = "thirst"
    icon = "droplet"
    helps = "water"
    death_hours = Dice(2, 6)
    rescue = ("Give water", (("water", "enough"),))

    def applies(self, hero: Hero, scene: Scene) -> bool:
        return scene.water == "short"

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        """Ruling: desert alone doesn't shorten it."""
        repeat = PARCHED if scene.temperature_f > HOT_F or scene.climate == "jungle" else THIRSTY
        if not is_first:
            return repeat
        return DAY + repeat if house.thirst_waits else DAY


class Hunger(RecurringHazard):
    name = "hunger"
    icon = "wheat"
    helps = "a full meal"
    death_hours = Dice(3, 6)
    rescue = ("Give food", (("food", "full"),))

    def applies(self, hero: Hero, scene: Scene) -> bool:
        return scene.food != "full"

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        return DAY if is_first else house.hunger_hours * HOUR

    def fall_due(self, hero: Hero, scene: Scene, table: Table) -> Hero:
        return super().fall_due(eat_half_ration(hero, table) if scene.food == "half" else hero, scene, table)


class Sleep(RecurringHazard):
    name = "sleep"
    icon = "moon"
    helps = "sleep"
    first_lift = 6 * HOUR
    rescue = ("Let them sleep", (("sleep", "enough"),))

    def applies(self, hero: Hero, scene: Scene) -> bool:
        return scene.sleep == "none"

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        return DAY

    def clearing_break(self, scene: Scene) -> int:
        """Ruling: a camp meets the need only once it has lasted as long as a night's sleep."""
        return self.first_lift if scene.in_camp else 0

    def modifiers(self, scene: Scene) -> tuple[Modifier, ...]:
        return (Modifier(STIMULANTS, "stimulants"),) if scene.stimulants else ()


THIRST, HUNGER, SLEEP = Thirst(), Hunger(), Sleep()


def eat_half_ration(hero: Hero, table: Table) -> Hero:
    """Ruling: each lifts one level of hunger at once."""
    return lift_fatigue(hero, HUNGER, table) if HUNGER.name in hero.fatigue else hero
