"""Rolled weather: a pure function of a seed, a climate and a date, so that looking ahead never changes it.

As in Richardson's weather generator, wet days follow a two-state chain, and the temperature's departure from the normal
is autoregressive. Both are unrolled backwards from the date, so any day can be had without the days before it.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from math import cos, pi, sqrt
from random import Random
from typing import NamedTuple

from ordeal.basics.durations import DAY, HOUR
from ordeal.model.facts import FREEZING_F

DAWN, DUSK = 6, 18
DAYS_A_YEAR, MIDWINTER, MIDSUMMER, MIDSPRING = 365, 15, 197, 106
COLDER_PER_FT = 3.5 / 1000
PERSISTENCE = 0.65  # the correlation of a day's departure from the normal with yesterday's
DAYS_REMEMBERED = 14  # beyond these, a day's part in a departure is under a quarter of one percent
SPELL_GOES_ON = 0.35  # the chance that a day is simply as wet or as dry as the last
STORMS = 1 / 6  # of wet days
DRY_SKIES, DESERT_SKIES = (0.6, 0.9), (0.85, 0.99)  # the share of dry days that are clear, and clear or cloudy
MOST_CHANGED = 366


class Season(NamedTuple):
    day_f: float
    night_f: float
    spread: float  # the standard deviation
    wet: float  # the share of days


class Climate(NamedTuple):
    title: str
    winter: Season
    summer: Season


CLIMATES = {
    "polar": Climate("Polar", Season(-5, -18, 12, 0.15), Season(48, 36, 6, 0.30)),
    "subarctic": Climate("Subarctic", Season(2, -16, 15, 0.28), Season(73, 53, 7, 0.40)),
    "continental": Climate("Continental", Season(24, 9, 12, 0.30), Season(83, 65, 6, 0.33)),
    "temperate": Climate("Temperate", Season(46, 36, 6, 0.40), Season(75, 57, 6, 0.26)),
    "mediterranean": Climate("Mediterranean", Season(55, 38, 5, 0.25), Season(89, 66, 5, 0.06)),
    "steppe": Climate("Steppe", Season(40, 17, 11, 0.14), Season(90, 60, 6, 0.24)),
    "desert": Climate("Desert", Season(68, 44, 6, 0.06), Season(108, 82, 5, 0.04)),
    "tropical": Climate("Tropical", Season(87, 73, 3, 0.30), Season(91, 75, 3, 0.60)),
}
CLIMATE_TITLES = {name: each.title for name, each in CLIMATES.items()}


class DayWeather(NamedTuple):
    """From dawn to the next dawn."""

    day_f: float
    night_f: float
    sky: str


class ChangedDay(NamedTuple):
    """What the GM has said of one date. It holds in any climate and at any height, and the rest is rolled."""

    date: int
    day_f: float | None = None
    night_f: float | None = None
    sky: str = ""


@dataclass(frozen=True, slots=True)
class Almanac:
    """A team's calendar, and how its weather is rolled. A date is a day of the year, counted on past 365."""

    seed: int = 0
    first_date: int = MIDSPRING  # of the clock's Day 1
    climate: str = ""  # with none, the weather is fixed
    local_climate: str = ""  # of a journey's leg, where that differs
    changed: tuple[ChangedDay, ...] = ()

    @property
    def climate_now(self) -> str:
        return self.climate and (self.local_climate or self.climate)

    def date(self, clock: int) -> int:
        """Return the date whose weather holds at this time. A night goes with the day before it."""
        return self.first_date + (clock - DAWN * HOUR) // DAY

    def day_of_year(self, clock: int) -> int:
        return (self.first_date + clock // DAY - 1) % DAYS_A_YEAR + 1

    def dated(self, day_of_year: int | None, clock: int) -> "Almanac":
        """Return it with today as that day of the year, if one is given."""
        if day_of_year is None or day_of_year == self.day_of_year(clock):
            return self
        return replace(self, first_date=day_of_year - clock // DAY)

    def changing(self, change: ChangedDay) -> "Almanac":
        """Return it with the GM's word on a date, laid over any earlier word on it."""
        was = self._change_on(change.date)
        both = ChangedDay(*(old if new in (None, "") else new for old, new in zip(was, change, strict=True)))  # type: ignore[arg-type]
        return replace(self, changed=(*self.as_rolled(change.date).changed, both)[-MOST_CHANGED:])

    def as_rolled(self, date: int) -> "Almanac":
        """Return it without the GM's word on a date."""
        return replace(self, changed=tuple(each for each in self.changed if each.date != date))

    def weather_on(self, date: int, altitude_ft: float) -> DayWeather:
        """Return a date's weather at a height. The weather must be rolled."""
        rolled, change = rolled_weather(self.seed, self.climate_now, date), self._change_on(date)
        chill = altitude_ft * COLDER_PER_FT
        day_f = round(rolled.day_f - chill) if change.day_f is None else change.day_f
        night_f = round(rolled.night_f - rolled.day_f + day_f) if change.night_f is None else change.night_f
        sky = "snow" if rolled.sky == "rain" and day_f <= FREEZING_F else rolled.sky
        return DayWeather(day_f, night_f, change.sky or sky)

    def _change_on(self, date: int) -> ChangedDay:
        return next((each for each in self.changed if each.date == date), None) or ChangedDay(date)


@lru_cache(maxsize=512)
def rolled_weather(seed: int, climate: str, date: int) -> DayWeather:
    """Return a date's weather at sea level. Any snow is given as rain."""
    normal = _normal(climate, date)
    shocks = sum(PERSISTENCE**ago * _luck(seed, date - ago).shock for ago in range(DAYS_REMEMBERED))
    departure = normal.spread * sqrt(1 - PERSISTENCE**2) * shocks
    return DayWeather(
        round(normal.day_f + departure, 2), round(normal.night_f + departure, 2), _sky(seed, climate, date)
    )


def _normal(climate: str, date: int) -> Season:
    summer = (1 - cos(2 * pi * (date - MIDWINTER) / DAYS_A_YEAR)) / 2
    _, cold, warm = CLIMATES[climate]
    return Season(*(low + (high - low) * summer for low, high in zip(cold, warm, strict=True)))


def _sky(seed: int, climate: str, date: int) -> str:
    began = next(day for day in count(date, -1) if _luck(seed, day).spell >= SPELL_GOES_ON)
    kind = _luck(seed, date).kind
    if _luck(seed, began).wetness < _normal(climate, began).wet:
        return "storm" if kind < STORMS else "rain"
    clear, unfogged = DESERT_SKIES if climate == "desert" else DRY_SKIES
    return "clear" if kind < clear else "cloudy" if kind < unfogged else "fog"


class _Luck(NamedTuple):
    shock: float  # nearly normal, with a variance of 1
    spell: float  # these three are uniform, from 0 to 1
    wetness: float
    kind: float


@lru_cache(maxsize=512)
def _luck(seed: int, date: int) -> _Luck:
    """Return a date's random numbers. Only `random` is used, since it alone is the same in every Python."""
    draw = Random(f"weather {seed} {date}").random
    return _Luck((draw() + draw() + draw() + draw() - 2) * sqrt(3), draw(), draw(), draw())
