"""Pushing on past a day's march."""

from ordeal.basics.durations import HOUR
from ordeal.rulesets.savage.character.hero import Hero
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.exposure import RecurringHazard

PUSH = 2 * HOUR


class PushingOn(RecurringHazard):
    """Ruling: Vigor for each 2 full hours pushed, and one level lifts for each 2 hours' rest."""

    name = "pushing on"
    icon = "footprints"
    helps = "rest"
    first_lift = next_lift = PUSH
    rescue = ("Rest", (("resting", True),))

    def applies(self, hero: Hero, scene: Scene) -> bool:
        return scene.is_overdoing_it

    def recovers(self, hero: Hero, scene: Scene) -> bool:
        return scene.resting

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        return PUSH


PUSHING_ON = PushingOn()
