"""The weather ahead, a day to a row, for the GM to read and to overrule."""

from ordeal.basics.work import Work, part
from ordeal.commands.time import PassTime
from ordeal.commands.weather import ChangeWeather, SetWeather, season_of
from ordeal.forecast.days import days_of
from ordeal.forecast.timeline import itinerary
from ordeal.model.climates import CLIMATE_TITLES
from ordeal.model.command import Command
from ordeal.model.team import Team
from ordeal_web.context import Context, op
from ordeal_web.screens.prep.opened import opened
from ordeal_web.views.formatter import Formatter

DAYS_AHEAD = 10


@op
def ahead(context: Context) -> None:
    """Show the next days of the team that the argument names."""
    team = context.world.team(context.argument)
    context.work(_show(context, team, PassTime(days=DAYS_AHEAD), ""), "Looking ahead")


@op
def along(context: Context) -> None:
    """Show the days of the journey that the argument names."""
    shown = opened(context, context.argument)
    context.work(_show(context, context.world.team(shown.team), shown.trip, shown.key), "Looking ahead")


def _show(context: Context, team: Team, passing: Command, journey_key: str) -> Work[None]:
    way = yield from part(itinerary(context.world, passing), 0, 1)
    almanac, clock = way.worlds[0].team(team.name).almanac, context.world.clock
    changed = {each.date for each in almanac.changed}
    rows = [
        (
            day,
            ChangeWeather(day=day.number, date=day.date, **day.weather._asdict()),
            ChangeWeather(day=day.number, date=day.date, as_rolled=True) if day.date in changed else None,
        )
        for day in days_of(way, team.name)
    ]
    today = almanac.day_of_year(clock)
    context.show_sheet(
        "prep/weather.html",
        fmt=Formatter(context.world, context.jinja),
        here=f"weather.along {journey_key}" if journey_key else f"weather.ahead {team.name}",
        journey_key=journey_key,
        team=team.name,
        about=f"{CLIMATE_TITLES[almanac.climate_now]}, {season_of(today).lower()}" if almanac.climate else "Fixed",
        is_rolled=bool(almanac.climate),
        rows=rows,
        set_weather=SetWeather(climate=almanac.climate_now or "temperate", day_of_year=today, team=team.name),
    )
