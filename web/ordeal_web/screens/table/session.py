"""From the end of one game night to the start of the next."""

from dataclasses import dataclass

from ordeal.commands.settings import EndSession, NewSession
from ordeal.commands.wording import OwnWording
from ordeal.model.table import StepRun, nobody
from ordeal.model.world import AnyWorld
from ordeal.play.apply import step
from ordeal_web.context import Context, op
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.table.summary import summary_of

_FORMAT_1_END = "End session"  # all that a journal beside a format 1 save has to show that a session ended


@dataclass(frozen=True, slots=True)
class Recap:
    """What stands above the party between sessions, or after a long break in one."""

    has_ended: bool
    at_start: list[str]  # what starting the next will do


def is_between_sessions(context: Context) -> bool:
    """Return whether a session has ended, and the next has yet to start."""
    was_ended_in_format_1 = not context.campaign.summary and summary_of(context).label == _FORMAT_1_END
    return context.world.between_sessions or was_ended_in_format_1


def recap(context: Context, *, after_break: bool) -> Recap | None:
    if context.campaign.pending:
        return None
    if is_between_sessions(context):
        return Recap(has_ended=True, at_start=_at_start(context, context.world))
    return Recap(has_ended=False, at_start=[]) if after_break else None


@op
def end(context: Context) -> None:
    """Show what ending the session will do, and then starting the next, with a box for the GM's note."""
    world, command = context.world, context.codec.read_command({"do": EndSession.tag})
    assert isinstance(command, EndSession)
    ended, _ = step(command, StepRun(world, nobody))
    context.show_sheet(
        "table/end_session.html",
        clock=world.clock,
        at_end=command.consequences(world),
        at_start=_at_start(context, ended),
        fields=Widgets(context.codec, world).of(type(command), {"gm_note": world.note}),
        verb=command.wording(world).verb if isinstance(command, OwnWording) else command.verb,
    )


def _at_start(context: Context, world: AnyWorld) -> list[str]:
    command = context.codec.read_command({"do": NewSession.tag})
    assert isinstance(command, NewSession)
    return command.consequences(world)
