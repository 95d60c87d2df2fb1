"""The live lines under a command's form: what each character would roll, and the odds."""

from contextlib import suppress

from ordeal.command import Command
from ordeal.engine import step
from ordeal.prompts import rows_of
from ordeal.table import Sitting, Unanswered
from ordeal_web.look import Look
from ordeal_web.visit import Visit


def show_preview(visit: Visit, command: Command, *, is_aimed: bool) -> None:
    """Show each character's first question. A command that `is_aimed` strikes those whom the GM ticks."""
    look, sitting = Look(visit.world, visit.jinja), Sitting(visit.world, lambda *_: None)
    with suppress(Unanswered):
        step(command, sitting)
    rows, chances = rows_of(sitting), {}
    if not rows and not visit.field("_tile"):
        visit.response["preview"] = ""  # Only of a hazard is it news that nothing is rolled.
        return
    if rows and look.has_odds and is_aimed:
        from ordeal.forecast.outcomes import outcome_chances

        chances = outcome_chances(visit.world, command)
    each = is_aimed and len(rows) > 1
    visit.response["preview"] = visit.render("preview.html", look=look, rows=rows, chances=chances, each=each)
