"""A plan's forecast: a first estimate, sharper ones if it isn't exact, and then what would help.

The latest answer is kept between requests, so that a plan which is opened again goes on from where it was.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, Final

from markupsafe import Markup

from ordeal.basics.work import Work, part, watched
from ordeal.commands.route import Travel
from ordeal.refusal import Refused
from ordeal_web.context import Visit
from ordeal_web.screens.plan.chart import chart
from ordeal_web.views.formatter import Look

if TYPE_CHECKING:
    from ordeal.forecast.party import Forecast, Forecaster

NO_ODDS = "The odds haven't loaded yet. If they don't come, check the connection."
ANSWER, CHARACTERS, REMEDIES = "plan-answer", "plan-characters", "plan-remedies"
# The app's dice take a free reroll unasked, and any player would.
TAKES: Final = "free"

Regions = dict[str, Markup]


class Answer:
    """For one plan, and the party as it stands. `regions` is replaced whenever `steps` has more to show."""

    def __init__(self, visit: Visit, plan: Travel, forecaster: "Forecaster") -> None:
        self.stamp, self.plan, self.forecaster = visit.stamp, plan, forecaster
        self._jinja, self._look = visit.jinja, Look(visit.world, visit.jinja)
        self.regions = _without_odds(visit)
        self.announcement = ""
        self.steps = self._steps(visit)

    def _steps(self, visit: Visit) -> Iterator[float]:
        try:
            forecast = yield from self._estimating()
        except Refused as refusal:
            self.regions = _without_odds(visit, str(refusal))
        else:
            yield from self._finding_remedies(forecast)

    def _estimating(self) -> "Work[Forecast]":
        """Show each estimate, and return the last. A refusal that comes after one only ends the sharpening."""
        from ordeal.forecast.party import SHARPENING, Forecast

        forecast, way = None, (yield from self.forecaster.itinerary(self.plan))
        try:
            for found in self.forecaster.estimates(way, TAKES, SHARPENING):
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

        macros: Any = self._jinja.get_template("plan/characters.html").module
        items = []
        for each in forecast.outlooks:
            drawn = (yield from chart(each, forecast.seconds)) if len(each.course) > 1 else None
            items.append(macros.character(self._look, each, drawn, _tone(each.down)))
            yield
        self.regions = self.regions | {CHARACTERS: macros.characters(self._look, forecast, items)}
        self._show_verdict(forecast, is_sharpening=0 < forecast.runs < RUNS)

    def _show_verdict(self, forecast: "Forecast", *, is_sharpening: bool) -> None:
        self._show(ANSWER, forecast=forecast, refusal="", is_sharpening=is_sharpening)
        if not self.announcement or not is_sharpening:
            chance = f"About {forecast.anyone:.0%}" if forecast.margin else self._look.percent(forecast.anyone)
            self.announcement = f"{chance} chance that anyone goes down."

    def _finding_remedies(self, forecast: "Forecast") -> Iterator[float]:
        from ordeal.forecast.remedies import remedies

        @lru_cache(maxsize=1)
        def show_progress(tenths: float) -> None:
            self._show(REMEDIES, forecast=forecast, remedies=None, done=tenths)

        yield 0
        work = remedies(self.forecaster, self.plan, forecast, TAKES)
        try:
            found = yield from watched(work, lambda done: show_progress(round(done, 1)))
        except Refused:
            self.regions = self.regions | {REMEDIES: Markup()}
        else:
            self._show(REMEDIES, forecast=forecast, remedies=found)

    def _show(self, region: str, **context: object) -> None:
        template = self._jinja.get_template(f"plan/{region.removeprefix('plan-')}.html")
        self.regions = self.regions | {region: Markup(template.render(context, look=self._look, tone=_tone))}


_latest: Answer | None = None


def so_far(visit: Visit, plan: Travel) -> Regions:
    """Return the answer's regions as they stand, without working anything out."""
    return _latest.regions if _latest and (_latest.stamp, _latest.plan) == (visit.stamp, plan) else _without_odds(visit)


def work_out(visit: Visit, plan: Travel) -> None:
    """Paint the answer as it comes. The steps that were worked out for the same party are used again."""
    global _latest
    if not Look(visit.world, visit.jinja).has_odds:
        refuse(visit, NO_ODDS)
        return
    from ordeal.forecast.party import Forecaster

    if not _latest or _latest.stamp != visit.stamp:
        _latest = Answer(visit, plan, Forecaster(visit.world))
    elif _latest.plan != plan:
        _latest = Answer(visit, plan, _latest.forecaster)
    visit.work(_painting(visit, _latest), "Working out the odds")


def refuse(visit: Visit, reason: str) -> None:
    """Paint why there is no answer, so that the last one doesn't stand in for it."""
    visit.paint(**_without_odds(visit, reason))


def _painting(visit: Visit, answer: Answer) -> Work[None]:
    painted, announced = Regions(), ""
    for done in chain(answer.steps, [1]):
        if answer.regions is not painted:
            visit.paint(**{name: html for name, html in answer.regions.items() if html != painted.get(name)})
            painted = answer.regions
        if answer.announcement != announced:
            visit.response["announce"] = announced = answer.announcement
        yield done


def _without_odds(visit: Visit, refusal: str = "") -> Regions:
    verdict = Markup(visit.render("plan/answer.html", forecast=None, refusal=refusal))
    return {ANSWER: verdict, CHARACTERS: Markup(), REMEDIES: Markup()}


def _tone(chance: float) -> int:
    """The severity whose colour a chance of going down takes."""
    return sum(chance >= least for least in (0.05, 0.25, 0.5))
