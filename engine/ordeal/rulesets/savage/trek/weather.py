"""Cold, heat and altitude."""

from dataclasses import replace

from ordeal.basics.durations import DAY, HOUR
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Modifier
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.character.rolls import Check, Result, roll_trait
from ordeal.rulesets.savage.harm.death import die
from ordeal.rulesets.savage.harm.fatigue import gain_fatigue
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.exposure import RecurringHazard

FREEZING_F, DEEP_COLD_F = 32, 0
HOT_F, SEARING_F = 90, 110
HIGH_FT, VERY_HIGH_FT, EXTREME_FT = 5280, 10_000, 15_000
HARSH, EXTREME = -2, -4
BARE, EQUIPPED, PROVISIONED = 4 * HOUR, DAY, 5 * DAY


class Cold(RecurringHazard):
    name = "cold"
    icon = "snowflake"
    helps = "warmth and shelter"
    death_hours = Dice(2, 6)
    outlasts_breaks = True
    rescue = ("Get to warmth", (("refuge", True),))

    def applies(self, hero: Hero, scene: Scene) -> bool:
        return scene.temperature_f < FREEZING_F and not scene.refuge

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        return PROVISIONED if scene.is_provisioned else EQUIPPED if scene.cold_gear else BARE

    def modifiers(self, scene: Scene) -> tuple[Modifier, ...]:
        return (Modifier(HARSH, "deep cold"),) if scene.temperature_f < DEEP_COLD_F else ()


class Heat(RecurringHazard):
    name = "heat"
    icon = "sun"
    helps = "shade and water"
    outlasts_breaks = True
    rescue = ("Get to shade", (("refuge", True),))

    def applies(self, hero: Hero, scene: Scene) -> bool:
        return scene.temperature_f > HOT_F and not scene.refuge

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        return PROVISIONED if scene.is_provisioned else EQUIPPED if scene.water == "plenty" else BARE

    def modifiers(self, scene: Scene) -> tuple[Modifier, ...]:
        return (Modifier(HARSH, "searing heat"),) if scene.temperature_f > SEARING_F else ()

    def is_rolled_for(self, hero: Hero) -> bool:
        """Ruling: at three levels too, since heatstroke can still kill."""
        return True

    def check(self, hero: Hero, scene: Scene) -> Check:
        return super().check(hero, scene)._replace(pass_or_fail=False, raises=0)

    def suffer(self, hero: Hero, result: Result, table: Table) -> Hero:
        """Ruling: the heatstroke roll takes the new Fatigue, and not the temperature's modifier."""
        hero = gain_fatigue(hero, self, table)
        if not result.is_critical_failure:
            return hero
        hero, stroke = roll_trait(
            hero, Check("Heatstroke", "vigor", (self.name,), is_grave=True, pass_or_fail=True), table
        )
        return hero if stroke.is_success else die(hero, "heatstroke", table)


class Altitude(RecurringHazard):
    name = "altitude"
    icon = "mountain"
    helps = "rest"
    first_lift = 3 * HOUR
    death_hours = Dice(2, 6)
    outlasts_breaks = True
    rescue = ("Rest", (("resting", True),))

    def applies(self, hero: Hero, scene: Scene) -> bool:
        return scene.altitude_ft >= HIGH_FT and not scene.resting and not scene.acclimated

    def recovers(self, hero: Hero, scene: Scene) -> bool:
        return scene.resting

    def interval(self, scene: Scene, house: HouseRules, *, is_first: bool) -> int:
        return BARE

    def modifiers(self, scene: Scene) -> tuple[Modifier, ...]:
        if scene.altitude_ft > EXTREME_FT:
            return (Modifier(EXTREME, "very thin air"),)
        return (Modifier(HARSH, "thin air"),) if scene.altitude_ft > VERY_HIGH_FT else ()


COLD, HEAT, ALTITUDE = Cold(), Heat(), Altitude()


def in_bands(scene: Scene) -> Scene:
    """Return the scene with one temperature and one height for each band that the rules tell apart, and no sky."""
    degrees, feet = scene.temperature_f, scene.altitude_ft
    if degrees > HOT_F:
        degrees = SEARING_F + 1 if degrees > SEARING_F and not scene.refuge else SEARING_F
    elif degrees < FREEZING_F and not scene.refuge:
        degrees = DEEP_COLD_F - 1 if degrees < DEEP_COLD_F else DEEP_COLD_F
    else:
        degrees = HOT_F
    if feet < HIGH_FT or scene.resting:
        feet = 0
    else:
        feet = EXTREME_FT + 1 if feet > EXTREME_FT else EXTREME_FT if feet > VERY_HIGH_FT else VERY_HIGH_FT
    terrain = scene.climate if scene.climate == "jungle" else Scene.climate
    return replace(scene, temperature_f=degrees, altitude_ft=feet, climate=terrain, sky=Scene.sky)
