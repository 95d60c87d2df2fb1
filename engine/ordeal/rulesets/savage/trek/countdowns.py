"""All of one character's hazards on the clock: how long until each roll, and how they stand after a while.

The book's hazards ask nothing of a character but their sheet and their progress. So the answers are kept by those
alone, and serve every branch of a forecast, however worn the character is in it.
"""

from functools import lru_cache

from ordeal.rulesets.savage.character.hero import Exposure, Hero
from ordeal.rulesets.savage.character.sheet import Sheet
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.causes import recurring_hazards, threats
from ordeal.rulesets.savage.trek.exposure import RecurringHazard, exposed, progress

Exposures = tuple[Exposure, ...]
Countdowns = tuple[tuple[RecurringHazard, int], ...]
"""Each hazard that threatens, with the seconds until its roll, in the order in which they are rolled."""


def countdowns(hero: Hero, scene: Scene, house: HouseRules) -> Countdowns:
    if hero.trials or hero.effects:
        return _countdowns(hero, scene, house)
    return _usual_countdowns(hero.sheet, hero.exposures, scene, house)


def exposures_after(hero: Hero, scene: Scene, house: HouseRules, seconds: int) -> Exposures:
    if hero.trials or hero.effects:
        return _exposures_after(hero, scene, house, seconds)
    return _usual_exposures_after(hero.sheet, hero.exposures, scene, house, seconds)


def _countdowns(hero: Hero, scene: Scene, house: HouseRules) -> Countdowns:
    return tuple((each, progress(each, hero, scene, house).left) for each in threats(hero, scene))


def _exposures_after(hero: Hero, scene: Scene, house: HouseRules, seconds: int) -> Exposures:
    return tuple(sorted(filter(None, (exposed(each, hero, scene, house, seconds) for each in recurring_hazards(hero)))))


@lru_cache(maxsize=512)
def _usual_countdowns(sheet: Sheet, exposures: Exposures, scene: Scene, house: HouseRules) -> Countdowns:
    return _countdowns(Hero(sheet, exposures=exposures), scene, house)


@lru_cache(maxsize=512)
def _usual_exposures_after(
    sheet: Sheet, exposures: Exposures, scene: Scene, house: HouseRules, seconds: int
) -> Exposures:
    return _exposures_after(Hero(sheet, exposures=exposures), scene, house, seconds)
