"""A journey's legs and orders, in a few words each."""

from collections.abc import Iterator
from typing import NamedTuple

from ordeal.adventure.journeys.pace import speed_of
from ordeal.adventure.journeys.plan import MILE, Journey, JourneyLeg
from ordeal.basics.grammar import series
from ordeal.basics.numerals import capitalised
from ordeal.commands.weather import season_of
from ordeal.forecast.days import Day
from ordeal.model.climates import CLIMATE_TITLES
from ordeal.model.facts import TERRAINS
from ordeal.model.wayfaring import MARCH_HOURS, MEANS, Wayfaring
from ordeal_web.screens.prep.opened import Opened
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.scenery import TERRAIN_LOOKS


class LegRow(NamedTuple):
    name: str
    icon: str
    about: str
    takes: str


def leg_rows(fmt: Formatter, shown: Opened, days: list[Day], marches: dict[int, float]) -> Iterator[LegRow]:
    """Yield each leg's row. Until an itinerary gives its `days` and `marches`, the weather is taken as fair."""
    journey, trek = shown.journey, shown.trek
    for index, leg in enumerate(journey.legs):
        storms = [str(day.number) for day in days if day.leg == index and day.weather.sky == "storm"]
        storm = f"storm on day{'s' * (len(storms) > 1)} {series(storms)}" if storms else ""
        if index < shown.behind or (trek and trek.has_arrived):
            takes = "Done"
        else:
            left = 1 - min(1, trek.gone / leg.length) if trek and index == trek.index else 1
            fair = leg.days or leg.distance / MILE / speed_of(fmt.world, leg) * MARCH_HOURS / journey.hours
            takes = _in_days(marches.get(index, fair * left), journey.hours) + " left" * (left < 1)
        about = " · ".join(filter(None, (*_about(fmt, journey, leg), storm)))
        yield LegRow(journey.leg_name(index), "tent" if leg.is_wait else TERRAIN_LOOKS[leg.ground].icon, about, takes)


def _about(fmt: Formatter, journey: Journey, leg: JourneyLeg) -> Iterator[str]:
    yield TERRAINS[leg.ground] + (", by a road" if leg.road and not leg.is_wait else "")
    yield "a wait in camp" if leg.is_wait else fmt.distance(leg.miles or 0)
    yield MEANS[leg.means].lower() if leg.means != JourneyLeg().means and not leg.is_wait else ""
    yield fmt.height(leg.altitude_ft) if leg.altitude_ft else ""
    yield (
        f"{CLIMATE_TITLES[leg.climate].lower()} climate" if leg.climate not in ("", leg.ground, journey.climate) else ""
    )
    yield "shelter" if leg.shelter else "no shelter"


def _in_days(days: float, hours_a_day: int) -> str:
    """Return days of marching to the nearest half, or under half a day, as hours."""
    if days < 0.45:
        return f"{max(1, round(days * hours_a_day))}\N{NO-BREAK SPACE}h"
    whole, half = divmod(round(2 * days), 2)
    return f"{whole or ''}{'½' * half}\N{NO-BREAK SPACE}day{'s' * (whole + half > 1)}"


def orders_in_words(journey: Journey, wayfaring: Wayfaring) -> str:
    parts = (
        CLIMATE_TITLES.get(journey.climate, "the weather as it is"),
        journey.day_of_year and season_of(journey.day_of_year).lower(),
        journey.hours != MARCH_HOURS and f"{journey.hours} hours a day",
        wayfaring.rolls_survival and journey.navigate and "finding the way",
        wayfaring.rolls_survival and journey.forage != "nobody" and "foraging",
        journey.sit_out_storms and "sitting out storms",
        journey.encounters and "encounters",
    )
    return capitalised(" · ".join(str(each) for each in parts if each))
