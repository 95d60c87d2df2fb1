"""How a hazard runs on the clock: progress toward its next roll, breaks from it, and the roll itself."""

from ordeal.basics.durations import DAY
from ordeal.dice.questions import Modifier
from ordeal.rulesets.savage.character.hero import EXHAUSTED, ROUND, Exposure, Hero, Table
from ordeal.rulesets.savage.character.rolls import Check, Result, roll_trait
from ordeal.rulesets.savage.harm.fatigue import Cause, gain_fatigue
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene

CLEARING_BREAK = DAY


class RecurringHazard(Cause):
    """A hazard that calls for Vigor at intervals, for as long as it applies."""

    outlasts_breaks = False  # otherwise progress clears as soon as it stops applying

    def applies(self, hero: Hero, scene: Scene) -> bool:
        raise NotImplementedError

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        raise NotImplementedError

    def modifiers(self, scene: Scene) -> tuple[Modifier, ...]:
        return ()

    def clearing_break(self, scene: Scene) -> int:
        """Return how long a break from it must last to clear its progress."""
        return CLEARING_BREAK if self.outlasts_breaks else 0

    def recovers(self, hero: Hero, scene: Scene) -> bool:
        return not self.applies(hero, scene)

    def check(self, hero: Hero, scene: Scene) -> Check:
        is_grave = len(hero.fatigue) >= EXHAUSTED
        return Check(self.title, "vigor", (self.name, "fatigue"), self.modifiers(scene), is_grave, pass_or_fail=True)

    def fall_due(self, hero: Hero, scene: Scene, table: Table) -> Hero:
        if hero.rolls_nothing or not self.is_rolled_for(hero):
            return hero
        hero, result = roll_trait(hero, self.check(hero, scene), table)
        return hero if result.is_success else self.suffer(hero, result, table)

    def suffer(self, hero: Hero, result: Result, table: Table) -> Hero:
        return gain_fatigue(hero, self, table)


def threatens(hazard: RecurringHazard, hero: Hero, scene: Scene) -> bool:
    return hazard.applies(hero, scene) and not hero.is_safe_from(hazard.name)


def progress(hazard: RecurringHazard, hero: Hero, scene: Scene, house: HouseRules) -> Exposure:
    """Ruling: progress is a fraction of the interval, which a change of gear keeps."""
    for exposure in hero.exposures:
        if exposure.cause == hazard.name:
            interval = hazard.interval(scene, house, is_first=not exposure.has_rolled)
            if interval == exposure.interval:
                return exposure
            rounds = -(-exposure.left * interval // (exposure.interval * ROUND))
            return exposure._replace(left=rounds * ROUND, interval=interval)
    interval = hazard.interval(scene, house, is_first=True)
    return Exposure(hazard.name, interval, interval)


def exposed(hazard: RecurringHazard, hero: Hero, scene: Scene, house: HouseRules, seconds: int) -> Exposure | None:
    """Ruling: a break pauses an interval under a day; longer ones run on through it. A day's break clears it."""
    if threatens(hazard, hero, scene):
        now = progress(hazard, hero, scene, house)
        return Exposure(now.cause, now.left - seconds, now.interval, 0, now.has_rolled)
    if not any(each.cause == hazard.name for each in hero.exposures):
        return None
    now = progress(hazard, hero, scene, house)
    if now.away + seconds >= hazard.clearing_break(scene):
        return None
    return now._replace(left=max(0, now.left - seconds) if now.interval >= DAY else now.left, away=now.away + seconds)


def with_exposure(hero: Hero, exposure: Exposure) -> Hero:
    others = [each for each in hero.exposures if each.cause != exposure.cause]
    return hero.but(exposures=tuple(sorted((*others, exposure))))


def settle_exposure(hazard: RecurringHazard, hero: Hero, scene: Scene, table: Table) -> Hero:
    """Of a hazard whose roll is due."""
    table.may_pause(hero)
    interval = hazard.interval(scene, table.house, is_first=False)
    return hazard.fall_due(
        with_exposure(hero, Exposure(hazard.name, interval, interval, has_rolled=True)), scene, table
    )
