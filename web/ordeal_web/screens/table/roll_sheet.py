"""The sheet on which the table answers for its own dice."""

from ordeal.campaign import AnyPending
from ordeal.play.prompts import question_id
from ordeal.play.rows import Row, lead_title
from ordeal.play.stopping import stakes
from ordeal_web.context import Context
from ordeal_web.storage.campaigns import Head
from ordeal_web.views.formatter import Formatter


def undo_mark(head: Head) -> str:
    """Return a mark that is new after each undo, which brings back a save whose questions have their old ids.

    A command raises the revision and the position together, and an undo moves them apart.
    """
    return f"{head.id}:{head.revision - head.position}"


def roll_sheet(context: Context, fmt: Formatter, pending: AnyPending, rows: list[Row], so_far: str) -> str:
    """Return the sheet's HTML, which takes the dock's place."""
    shown = [row for row in rows if row.open or row.can_take_back or row.late_offers]
    return context.render(
        "table/roll_sheet.html",
        fmt=fmt,
        clock=context.world.clock,
        rows=shown,
        ids={row.member.id: f"{undo_mark(context.head)}:{question_id(pending, row.member)}" for row in shown},
        stakes=stakes(pending, rows),
        title=lead_title(shown),
        so_far=so_far,
        is_stopping=pending.stopping,
        then=pending.then and pending.then.describe(context.world),
    )
