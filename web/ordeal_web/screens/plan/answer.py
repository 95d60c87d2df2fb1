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
from ordeal_web.context import Context
from ordeal_web.screens.plan.chart import chart
from ordeal_web.views.formatter import Formatter

if TYPE_CHECKING:
    from ordeal.forecast.party import Forecast, Forecaster

NO_ODDS = "The odds haven't loaded yet. If they don't come, check the connection."
ANSWER, CHARACTERS, REMEDIES = "plan-answer", "plan-characters", "plan-remedies"
# The app's dice take a free reroll unasked, and any player would.
TAKES: Final = "free"

Regions = dict[str, Markup]


class Answer:
    """For one plan, and the party as it stands. `regions` is replaced whenever `steps` has more to show."""

    def __init__(self, context: Context, plan: Travel, forecaster: "Forecaster") -> None:
        self.stamp, self.plan, self.forecaster = context.stamp, plan, forecaster
        self._jinja, self._fmt = context.jinja, Formatter(context.world, context.jinja)
        self.regions = _without_odds(context)
        self.announcement = ""
        self.steps = self._steps(context)

    def _steps(self, context: Context) -> Iterator[float]:
        try:
            forecast = yield from self._estimating()
        except Refused as refusal:
            self.regions = _without_odds(context, str(refusal))
        else:
            yield from self._finding_remedies(forecast)

    def _estimating(self) -> "Work[Forecast]":
        """Show each estimate, and return the last. A refusal that comes after one only ends the sharpening."""
        from ordeal.forecast.party import RISING_BUDGETS, Forecast

        forecast, way = None, (yield from self.forecaster.itinerary(self.plan))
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

        macros: Any = self._jinja.get_template("plan/characters.html").module
        items = []
        for each in forecast.outlooks:
            drawn = (yield from chart(each, forecast.seconds)) if len(each.course) > 1 else None
            items.append(macros.character(self._fmt, each, drawn, _tone(each.down)))
            yield
        self.regions = self.regions | {CHARACTERS: macros.characters(self._fmt, forecast, items)}
        self._show_verdict(forecast, is_sharpening=0 < forecast.runs < RUNS)

    def _show_verdict(self, forecast: "Forecast", *, is_sharpening: bool) -> None:
        self._show(ANSWER, forecast=forecast, refusal="", is_sharpening=is_sharpening)
        if not self.announcement or not is_sharpening:
            chance = f"About {forecast.anyone:.0%}" if forecast.margin else self._fmt.percent(forecast.anyone)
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

    def _show(self, region: str, **values: object) -> None:
        template = self._jinja.get_template(f"plan/{region.removeprefix('plan-')}.html")
        self.regions = self.regions | {region: Markup(template.render(values, fmt=self._fmt, tone=_tone))}


_latest: Answer | None = None


def so_far(context: Context, plan: Travel) -> Regions:
    """Return the answer's regions as they stand, without working anything out."""
    return (
        _latest.regions
        if _latest and (_latest.stamp, _latest.plan) == (context.stamp, plan)
        else _without_odds(context)
    )


def work_out(context: Context, plan: Travel) -> None:
    """Paint the answer as it comes. The steps that were worked out for the same party are used again."""
    global _latest
    if not Formatter(context.world, context.jinja).has_odds:
        refuse(context, NO_ODDS)
        return
    from ordeal.forecast.party import Forecaster

    if not _latest or _latest.stamp != context.stamp:
        _latest = Answer(context, plan, Forecaster(context.world))
    elif _latest.plan != plan:
        _latest = Answer(context, plan, _latest.forecaster)
    context.work(_painting(context, _latest), "Working out the odds")


def refuse(context: Context, reason: str) -> None:
    """Paint why there is no answer, so that the last one doesn't stand in for it."""
    context.paint(**_without_odds(context, reason))


def _painting(context: Context, answer: Answer) -> Work[None]:
    painted, announced = Regions(), ""
    for done in chain(answer.steps, [1]):
        if answer.regions is not painted:
            context.paint(**{name: html for name, html in answer.regions.items() if html != painted.get(name)})
            painted = answer.regions
        if answer.announcement != announced:
            context.response["announce"] = announced = answer.announcement
        yield done


def _without_odds(context: Context, refusal: str = "") -> Regions:
    verdict = Markup(context.render("plan/answer.html", forecast=None, refusal=refusal))
    return {ANSWER: verdict, CHARACTERS: Markup(), REMEDIES: Markup()}


def _tone(chance: float) -> int:
    """Return the severity whose colour a chance of going down takes."""
    return sum(chance >= least for least in (0.05, 0.25, 0.5))
