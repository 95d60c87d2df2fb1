"""A journey's forecast: its days, then a first estimate, sharper ones if it isn't exact, and what would help.

The latest answer is kept between requests, so that a journey which is opened again goes on from where it was.
"""

import json
from collections.abc import Generator, Iterator
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, Final

from markupsafe import Markup

from ordeal.adventure.journeys.plan import MILE, Journey
from ordeal.basics.work import Work, part, watched
from ordeal.forecast.days import Day, days_of, first_falls, marches_by_leg, shortages
from ordeal.forecast.timeline import Itinerary, itinerary
from ordeal.forecast.trip import MAX_DAYS
from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.screens.prep.chart import chart
from ordeal_web.screens.prep.legs import leg_rows
from ordeal_web.screens.prep.opened import Opened
from ordeal_web.screens.prep.picture import columns
from ordeal_web.views.formatter import Formatter

if TYPE_CHECKING:
    from ordeal.forecast.party import Forecast, Forecaster
    from ordeal.forecast.remedies import Change

NO_ODDS = "The odds haven't loaded yet. If they don't come, check the connection."
PICTURE, LEGS, CHARACTERS, REMEDIES = "prep-picture", "prep-legs", "prep-characters", "prep-remedies"
# The app's dice take a free reroll unasked, and any player would.
TAKES: Final = "free"

Regions = dict[str, Markup]


class Answer:
    """For one journey, and the party as it stands. `regions` is replaced whenever `steps` has more to show."""

    def __init__(self, context: Context, shown: Opened, forecaster: "Forecaster | None") -> None:
        self._jinja, self._codec, self._fmt = context.jinja, context.codec, Formatter(context.world, context.jinja)
        self._shown, self._days = shown, list[Day]()
        self._way: Itinerary | None = None
        self.about = _about(context, shown)
        self.forecaster = forecaster
        self.regions: Regions = {CHARACTERS: Markup(), REMEDIES: Markup()}
        self.announcement = ""
        self._show_picture(None)
        self._show(LEGS, rows=leg_rows(self._fmt, shown, [], {}))
        self.steps = self._steps() if _has_road_ahead(shown) else iter(())

    def _steps(self) -> Iterator[float]:
        shown = self._shown
        try:
            way = self._way = yield from part(itinerary(self._fmt.world, shown.trip), 0, 1)
            self._days = days_of(way, shown.team)
            self._show(
                LEGS,
                rows=leg_rows(self._fmt, shown, self._days, marches_by_leg(way, shown.team) if way.is_whole else {}),
            )
            if not self._fmt.has_odds:
                raise Refused(NO_ODDS)
            self._show_picture(None)
            forecast = yield from self._estimating(way)
        except Refused as refusal:
            self._show_picture(None, refusal=str(refusal))
        else:
            yield from self._finding_remedies(forecast, way)

    def _estimating(self, way: Itinerary) -> "Work[Forecast]":
        """Show each estimate, and return the last. A refusal that comes after one only ends the sharpening."""
        from ordeal.forecast.party import RISING_BUDGETS, Forecast, Forecaster

        forecast, self.forecaster = None, self.forecaster or Forecaster(self._fmt.world)
        try:
            for found in self.forecaster.estimates(way, TAKES, RISING_BUDGETS):
                if isinstance(found, Forecast):
                    yield from part(self._showing(forecast := found), 0, 1)
                else:
                    yield found
        except Refused:
            if not forecast:
                raise
        assert forecast
        self._show_verdict(forecast, is_sharpening=False)
        return forecast

    def _showing(self, forecast: "Forecast") -> Generator[None, None, None]:
        from ordeal.forecast.party import RUNS

        macros: Any = self._jinja.get_template("prep/characters.html").module
        items = []
        for each in forecast.outlooks:
            drawn = (yield from chart(each, forecast.seconds)) if len(each.course) > 1 else None
            items.append(macros.character(self._fmt, each, drawn, _tone(each.down)))
            yield
        self.regions = self.regions | {CHARACTERS: macros.characters(items)}
        self._show_verdict(forecast, is_sharpening=0 < forecast.runs < RUNS)

    def _show_verdict(self, forecast: "Forecast", *, is_sharpening: bool) -> None:
        self._show_picture(forecast, is_sharpening=is_sharpening)
        if not self.announcement or not is_sharpening:
            chance = f"About {forecast.anyone:.0%}" if forecast.margin else self._fmt.percent(forecast.anyone)
            self.announcement = f"{chance} chance that anyone goes down."

    def _show_picture(self, forecast: "Forecast | None", *, refusal: str = "", is_sharpening: bool = False) -> None:
        shown, days, way = self._shown, self._days, self._way
        risks = first_falls([forecast.down_by(day.ends) for day in days]) if forecast and forecast.at_risk else None
        ends = {
            name: next(day for day in days if day.ends >= at) for name, at in (shortages(way) if way else {}).items()
        }
        self._show(
            PICTURE,
            has_road_ahead=_has_road_ahead(shown),
            forecast=forecast,
            refusal=refusal,
            is_sharpening=is_sharpening,
            columns=columns(days, risks) if days else [],
            miles=(shown.journey.distance - (shown.trek.position if shown.trek else 0)) / MILE,
            is_whole=not way or way.is_whole,
            shortages=ends,
            MAX_DAYS=MAX_DAYS,
        )

    def _finding_remedies(self, forecast: "Forecast", way: Itinerary) -> Iterator[float]:
        from ordeal.forecast.remedies import remedies, with_second_chances

        @lru_cache(maxsize=1)
        def show_progress(tenths: float) -> None:
            self._show(REMEDIES, forecast=forecast, remedies=None, done=tenths)

        yield 0
        assert self.forecaster
        work = remedies(self.forecaster, self._shown.trip, forecast, TAKES)
        try:
            found = yield from watched(work, lambda done: show_progress(round(done, 1)))
            values = {"forecast": forecast, "remedies": [(each, self._op(each.change)) for each in found]}
            self._show(REMEDIES, **values, lucky=None)
            lucky = yield from with_second_chances(self.forecaster, way, forecast)
            self._show(REMEDIES, **values, lucky=lucky, second_chances=rules_of(self._fmt.world).second_chances)
        except Refused:
            self.regions = self.regions | {REMEDIES: Markup()}

    def _op(self, change: "Change") -> str:
        if not isinstance(change.to, Journey):
            return f"journey.provide {self._fmt.data(change.to)}"
        old, new = self._codec.write(self._shown.journey), self._codec.write(change.to)
        return "journey.replan " + json.dumps({name: each for name, each in new.items() if each != old.get(name)})

    def _show(self, region: str, **values: object) -> None:
        template = self._jinja.get_template(f"prep/{region.removeprefix('prep-')}.html")
        html = template.render(values, fmt=self._fmt, shown=self._shown, tone=_tone)
        self.regions = self.regions | {region: Markup(html)}


_latest: Answer | None = None


def _about(context: Context, shown: Opened) -> tuple[object, ...]:
    return context.stamp, Formatter(context.world, context.jinja).has_odds, shown.key, shown.journey


def _answer(context: Context, shown: Opened) -> Answer:
    """Return the journey's answer so far. The steps that were worked out for the same party are used again."""
    global _latest
    if not _latest or _latest.about != _about(context, shown):
        _latest = Answer(context, shown, _latest.forecaster if _latest and _latest.about[0] == context.stamp else None)
    return _latest


def so_far(context: Context, shown: Opened) -> Regions:
    """Return the answer's regions as they stand, without working anything out."""
    return _answer(context, shown).regions


def work_out(context: Context, shown: Opened) -> None:
    """Paint the answer as it comes."""
    context.work(_painting(context, _answer(context, shown)), "Working out the odds")


def _painting(context: Context, answer: Answer) -> Work[None]:
    painted, announced = Regions(), ""
    for done in chain(answer.steps, [1]):
        if answer.regions is not painted:
            context.paint(**{name: html for name, html in answer.regions.items() if html != painted.get(name)})
            painted = answer.regions
        if answer.announcement != announced:
            context.response["announce"] = announced = answer.announcement
        yield done


def _has_road_ahead(shown: Opened) -> bool:
    trek = shown.trek
    return bool(shown.journey.legs) and not (trek and trek.has_arrived)


def _tone(chance: float) -> int:
    """Return the severity whose colour a chance of going down takes."""
    return sum(chance >= least for least in (0.05, 0.25, 0.5))
