"""A plan's forecast, worked out a slice at a time so that the GM's taps never wait long.

This is the one thing that the app keeps between requests. Losing it loses only time.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from time import perf_counter
from typing import TYPE_CHECKING

from markupsafe import Markup

from ordeal.commands.route import Travel
from ordeal.refusal import Refused
from ordeal.work import Work
from ordeal_web.look import Look
from ordeal_web.screens.plan_chart import chart
from ordeal_web.visit import Visit

if TYPE_CHECKING:
    from ordeal.forecast.party import Forecast, Forecaster
    from ordeal.forecast.remedies import Remedy

SLICE_SECONDS = 0.04
PATIENCE_MS = 20_000  # for the odds' library to arrive
NO_ODDS = "The odds haven't loaded. Check the connection, and open the plan again."
ANSWER, CHARACTERS, REMEDIES = "plan-answer", "plan-characters", "plan-remedies"


@dataclass(slots=True)
class Job:
    stamp: str
    plan: Travel
    look: Look
    begun: int
    forecaster: "Forecaster | None" = None
    steps: Iterator[None] | None = None
    done: float = 0  # of the part that is under way
    forecast: "Forecast | None" = None
    remedies: "list[Remedy] | None" = None
    refusal: str = ""
    shown: dict[str, Markup] = field(default_factory=dict)

    @property
    def is_over(self) -> bool:
        return bool(self.refusal) or self.remedies is not None


_job: Job | None = None


def begin(visit: Visit, plan: Travel) -> dict[str, Markup]:
    """The answer's regions, after a first slice. What was worked out for the same party is used again."""
    global _job
    last = _job if _job and _job.stamp == visit.stamp else None
    if not last or last.plan != plan or last.refusal:
        forecaster = last.forecaster if last else None
        _job = last = Job(visit.stamp, plan, Look(visit.world, visit.jinja), visit.now, forecaster)
    _advance(visit, last)
    return last.shown


def go_on(visit: Visit) -> None:
    if _job and _job.stamp == visit.request.get("stamp") and not _job.is_over:
        visit.paint(**_advance(visit, _job))


def refuse(visit: Visit, reason: str) -> None:
    """A plan that can't be read has no answer, and the last one's mustn't stand in for it."""
    if _job:
        _job.refusal = reason
        visit.paint(**_rendered(visit, _job))


def _advance(visit: Visit, job: Job) -> dict[str, Markup]:
    """One slice, and the regions that it changed."""
    had_forecast = job.forecast is not None
    if not job.steps and (job.look.has_odds or Look(visit.world, visit.jinja).has_odds):
        job.steps = _steps(visit, job)
    if not job.steps and visit.now - job.begun > PATIENCE_MS:
        job.refusal = NO_ODDS
    until = perf_counter() + SLICE_SECONDS
    try:
        for _ in job.steps or ():
            if perf_counter() > until or (job.forecast and not had_forecast):
                break
    except Refused as refusal:
        if job.forecast:
            job.remedies = []
        else:
            job.refusal = str(refusal)
    if not job.is_over:
        visit.response["again"] = [{"op": ["plan.work"]}]
    if job.forecast and not had_forecast:
        visit.response["announce"] = f"{job.look.percent(job.forecast.anyone)} chance that anyone goes down."
    if had_forecast:
        return _rendered(visit, job, (REMEDIES,))
    return _rendered(visit, job, (ANSWER,)) if job.shown and not job.forecast else _rendered(visit, job)


def _steps(visit: Visit, job: Job) -> Iterator[None]:
    from ordeal.forecast.party import Forecaster
    from ordeal.forecast.remedies import remedies

    def whole(forecaster: Forecaster) -> Work[None]:
        # The app's dice take a free reroll unasked, and any player would.
        job.forecast = yield from forecaster.forecast(job.plan, "free")
        yield 0
        job.remedies = yield from remedies(forecaster, job.plan, job.forecast, "free")

    job.forecaster = job.forecaster or Forecaster(visit.world)
    for done in whole(job.forecaster):
        job.done = done
        yield


def _rendered(visit: Visit, job: Job, regions: tuple[str, ...] = (ANSWER, CHARACTERS, REMEDIES)) -> dict[str, Markup]:
    forecast = None if job.refusal else job.forecast
    context = {"look": job.look, "job": job, "forecast": forecast, "chart": chart, "tone": _tone}
    changed = {name: Markup(visit.render(f"plan/{name.removeprefix('plan-')}.html", **context)) for name in regions}
    job.shown.update(changed)
    return changed


def _tone(chance: float) -> int:
    """The severity whose colour a chance of going down takes."""
    return sum(chance >= least for least in (0.05, 0.25, 0.5))
