"""Having the weather rolled, and overruling it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from ordeal.commands.wording import OwnWording, Wording
from ordeal.model.climates import CLIMATE_TITLES, DAYS_A_YEAR, Almanac, ChangedDay
from ordeal.model.command import Command
from ordeal.model.facts import COLDEST_F, HOTTEST_F, SKIES, patch
from ordeal.model.fields import Degrees, Number, OneOf, Switch, TeamName, key_of
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyWorld

MOST_SEED = 10**15
SEASONS = {
    15: "Midwinter",
    45: "Late winter",
    76: "Early spring",
    106: "Midspring",
    136: "Late spring",
    167: "Early summer",
    197: "Midsummer",
    228: "Late summer",
    258: "Early autumn",
    288: "Midautumn",
    319: "Late autumn",
    349: "Early winter",
}


def season_of(day_of_year: int) -> str:
    """Return the nearest of the `SEASONS`."""
    return SEASONS[
        min(SEASONS, key=lambda day: min((day - day_of_year) % DAYS_A_YEAR, (day_of_year - day) % DAYS_A_YEAR))
    ]


class DayOfYear(Number):
    """A number, or the name of one of the `SEASONS`. A form offers those."""

    widget = "listed"

    def read(self, raw: object) -> float:
        named = (day for day, name in SEASONS.items() if isinstance(raw, str) and key_of(name) == key_of(raw))
        return next(named, 0) or super().read(raw)

    def choices(self, shown: str) -> dict[str, str]:
        """Return a form's options, with the day that it shows among them."""
        own = {int(shown): f"{season_of(int(shown))} (day {shown})"} if shown.isdecimal() else {}
        return {str(day): name for day, name in sorted((own | SEASONS).items())}

    def phrase(self, value: Any, metric: bool) -> str:
        return season_of(value).lower()


TimeOfYear = Annotated[int | None, DayOfYear("Time of year", 1, DAYS_A_YEAR)]


def _with_almanacs(world: AnyWorld, team: str, change: Callable[[Almanac], Almanac]) -> AnyWorld:
    teams = (replace(each, almanac=change(each.almanac)).turned(world.clock) for each in world.teams_named(team))
    return world.with_teams(*teams)


@dataclass(frozen=True, kw_only=True)
class SetWeather(Command):
    """Makes the weather rolled. What is left out stays as it is, and the climate is temperate at first."""

    tag = "set_weather"
    title = "Rolled weather"
    verb = "Roll the weather"
    settles = True

    climate: Annotated[str | None, OneOf("Climate", CLIMATE_TITLES)] = None
    day_of_year: TimeOfYear = None
    seed: Annotated[int | None, Number("Seed", -MOST_SEED, MOST_SEED, hidden=True)] = None
    team: Annotated[str, TeamName("Team", hidden=True)] = ""

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        def rolled(almanac: Almanac) -> Almanac:
            almanac = almanac.dated(self.day_of_year, world.clock)
            if self.seed not in (None, almanac.seed):
                almanac = replace(almanac, seed=self.seed, changed=())
            if self.climate == almanac.climate_now or (almanac.climate and not self.climate):
                return almanac
            return replace(almanac, climate=self.climate or "temperate", local_climate="")

        return _with_almanacs(world, self.team, rolled)


@dataclass(frozen=True, kw_only=True)
class FixWeather(Command):
    """Today's weather then holds every day, until the GM changes it."""

    tag = "fix_weather"
    title = "Stop rolling the weather"
    settles = True

    team: Annotated[str, TeamName("Team", hidden=True)] = ""

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        for team in world.teams_named(self.team):
            today = team.weather_today(world.clock)
            fixed = team.with_facts(patch(temperature_f=today.day_f, night_f=today.night_f))
            world = world.with_teams(fixed.turned(world.clock))
        return world


@dataclass(frozen=True, kw_only=True)
class RollAfresh(Command):
    """Every day's rolled weather is new, today's too, and the GM's changes are dropped."""

    tag = "reroll_weather"
    title = "Roll the weather afresh"
    settles = True

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return _with_almanacs(world, "", lambda almanac: replace(almanac, seed=almanac.seed + 1, changed=()))


@dataclass(frozen=True, kw_only=True)
class ChangeWeather(Command, OwnWording):
    """Overrules one day's rolled weather. What is left out is as it was rolled."""

    tag = "change_weather"
    title = "The weather"
    note = "This holds for that one day, at any height."
    settles = True

    day: Annotated[int | None, Number("The clock's day; today, if left out", 1, 1_000_000, hidden=True)] = None
    date: Annotated[int | None, Number("Or a day of the year, counted on", -(10**7), 10**7, hidden=True)] = None
    sky: Annotated[str | None, OneOf("Sky", SKIES)] = None
    day_f: Annotated[float | None, Degrees("By day", COLDEST_F, HOTTEST_F)] = None
    night_f: Annotated[float | None, Degrees("By night", COLDEST_F, HOTTEST_F)] = None
    as_rolled: Annotated[bool, Switch("Drop any earlier change", hidden=True)] = False

    def describe(self, world: AnyWorld) -> str:
        return f"Change the weather of Day {self.day}" if self.day else "Change the weather"

    def wording(self, world: AnyWorld) -> Wording:
        return Wording(f"The weather of Day {self.day}" if self.day else self.title, self.verb, self.note)

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        def changed(almanac: Almanac) -> Almanac:
            by_clock = almanac.first_date + self.day - 1 if self.day else almanac.date(world.clock)
            date = by_clock if self.date is None else self.date
            if self.as_rolled:
                return almanac.as_rolled(date)
            return almanac.changing(ChangedDay(date, self.day_f, self.night_f, self.sky or ""))

        return _with_almanacs(world, "", changed)


COMMANDS = (SetWeather, FixWeather, RollAfresh, ChangeWeather)
