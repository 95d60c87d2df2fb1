"""The live lines under a command's form: what each character would roll, and the odds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count

from ordeal.basics.work import Work, watched
from ordeal.model.cards import Severity
from ordeal.model.command import Command
from ordeal.model.table import NO_CHARACTER, StepRun, Unanswered, nobody
from ordeal.play.apply import step
from ordeal.play.rows import rows_of
from ordeal_web.context import Context
from ordeal_web.forms.flow import Flow
from ordeal_web.views.formatter import Formatter

# Branches to follow before the rows are shown without their bars, which would then push them about.
QUICK_BRANCHES = 150
WORTH_SAYING = 0.01  # the least chance of going down that a character's one line tells of

Outcome = tuple[Severity, str, float]


def risks_in(odds: Sequence[Outcome]) -> list[Outcome]:
    """Return the odds in brief: the chance of any harm, and then of going down. A lone harm keeps its own name."""
    harms = [each for each in odds if each[0] > Severity.FINE]
    if len(harms) < 2:
        return harms
    hurt = min(sum(share for _, _, share in harms), 1) if len(harms) < len(odds) else 1
    down = sum(share for severity, _, share in harms if severity >= Severity.DOWN)
    if harms[0][0] >= Severity.DOWN:
        return [(Severity.DOWN, "down", hurt)]
    return [(harms[0][0], "harm", hurt), *([(Severity.DOWN, "down", down)] if down >= WORTH_SAYING else [])]


def show_preview(context: Context, command: Command, *, is_aimed: bool) -> None:
    """Show each character's first question. A command that `is_aimed` strikes those whom the GM ticks."""
    fmt, step_run = Formatter(context.world, context.jinja), StepRun(context.world, nobody)
    with suppress(Unanswered):
        step(command, step_run)
    rows = rows_of(step_run)
    questions = {row.member.id: row.open for row in rows}
    for_the_gm = [row.member for row in rows if row.member.id == NO_CHARACTER]
    if not questions and not Flow.posted(context).tile:
        context.response["preview"] = ""  # Only of a hazard is it news that nothing is rolled.
        return

    def show(chances: Mapping[int, object] | None, *, is_working: bool = False) -> None:
        members = [each for each in context.world.members if each.id in questions or each.id in (chances or ())]
        context.response["preview"] = context.render(
            "table/preview.html",
            fmt=fmt,
            members=[*for_the_gm, *members],
            questions=questions,
            chances=chances,
            risks_in=risks_in,
            is_working=is_working,
            each=is_aimed and len(members) > 1,
        )

    def with_odds() -> Work[None]:
        from ordeal.forecast.outcomes import outcome_chances

        def show_if_slow(_: float) -> None:
            if next(branches) == QUICK_BRANCHES:
                show({}, is_working=True)

        branches = count()
        yield 0
        show((yield from watched(outcome_chances(context.world, command), show_if_slow)))

    if fmt.has_odds and is_aimed:
        context.work(with_odds(), "Working out the odds")
    else:
        show({})
