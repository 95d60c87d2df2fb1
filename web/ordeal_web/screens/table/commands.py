"""Running a command, and undoing it."""

import json
from contextlib import suppress
from dataclasses import replace

from ordeal.adventure.journeys.progress import Progress
from ordeal.adventure.sites.delve import here_in
from ordeal.basics.work import Work
from ordeal.model.command import Command
from ordeal.model.summary import Summary
from ordeal.model.table import StepRun, Unanswered, nobody
from ordeal.play.apply import Outcome, applying, step
from ordeal.play.history import History
from ordeal.play.prompts import AnswerQuestion, Response, Stop
from ordeal.play.stopping import loose_ends, stakes
from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.flow import Flow
from ordeal_web.screens.table.roll_sheet import undo_mark
from ordeal_web.screens.table.summary import step_label, summary_of
from ordeal_web.screens.table.table import paint, records_for_painting
from ordeal_web.storage import campaigns
from ordeal_web.storage.entry import Entry
from ordeal_web.views.formatter import Formatter

RECENT_TILES = 4


@op
def do(context: Context) -> None:
    """Run the command that the argument holds as JSON."""
    run(context, context.codec.read_command(json.loads(context.argument)))


@op
def stop(context: Context) -> None:
    """Stop the rolls that are waiting, after asking if that would settle anything."""
    context.require_fresh()
    _offer_to_stop(context, None)


def run(context: Context, command: Command, flow: Flow | None = None) -> None:
    """Run the command, and then close the sheet, unless the flow, or the posted one, leads to another."""
    if isinstance(command, AnswerQuestion) and command.question and context.campaign.pending:
        # An answer names its own question, so that five quick taps on five rows all count.
        shown_in, _, question = command.question.rpartition(":")
        if shown_in != undo_mark(context.head):
            raise Stale
        command = replace(command, question=question)
    else:
        context.require_fresh()
    if context.campaign.pending and not isinstance(command, Response):
        with suppress(Unanswered):  # A refusal comes now, at its field, and not once the GM has stopped for it.
            step(command, StepRun(context.world, nobody))
        _offer_to_stop(context, command)
    else:
        context.store.require(*records_for_painting(context))
        context.work(_apply_and_show(context, command, flow or Flow.posted(context)), command.describe(context.world))


def _offer_to_stop(context: Context, then: Command | None) -> None:
    """Say what stopping would do, unless the GM asked for just that and nothing is half done."""
    if not (pending := context.campaign.pending):
        raise Refused("No roll is waiting.")
    ends = loose_ends(context.campaign, pending)
    at_stake = stakes(pending, ends.offers)
    if not (ends.is_half_done or at_stake or then):
        return run(context, Stop())
    # The GM may have stopped it for another command already. The newest takes its place.
    wanted = list(dict.fromkeys(each.describe(context.world) for each in (then, pending.then) if each))
    values = {"waiting": pending.label, "ends": ends, "stakes": at_stake, "stop": Stop(then=then), "then": wanted}
    return context.show_sheet("table/stop.html", fmt=Formatter(context.world, context.jinja), **values)


def _apply_and_show(context: Context, command: Command, flow: Flow) -> Work[None]:
    """Apply and store the command, and any that waited for it. Then show the table."""
    before, summary = context.world, summary_of(context) if context.campaign.pending else None
    outcome = yield from applying(context.campaign, command)
    _record(context, command, outcome, summary or Summary(command.describe(before)))
    if then := outcome.then:
        # Its line also tells what came of the rolls that were stopped.
        summary = replace(summary_of(context), label=then.describe(context.world))
        try:
            _record(context, then, (yield from applying(context.campaign, then)), summary)
        except Refused as refusal:
            context.response["toast"] = f"Stopped, but “{summary.label}” can't be done now. {refusal}"

    paint(context)
    changed = [each.member for each in summary_of(context).tallies if each.member and each.events]
    if context.world.between_sessions and not before.between_sessions:
        context.response["reveal"] = "recap"
    elif (here := here_in(context.world)) and here != here_in(before):
        context.response["reveal"] = "room"
    elif any(isinstance(each, Progress) and each.notices for each in context.world.fixtures):
        context.response["reveal"] = "notice-1"
    elif len(context.world.fixtures) > len(before.fixtures):
        context.response["reveal"] = "fixture-1"
    elif len(changed) == 1 and not context.campaign.pending:
        context.response["reveal"] = f"card-{changed[0]}"
    context.response["open"] = flow.then
    if flow.then:
        context.response["toast"] = f"Done: {summary_of(context).label}"
    if flow.back and not context.campaign.pending:
        context.go(flow.back)


def _record(context: Context, command: Command, outcome: Outcome, summary: Summary) -> None:
    """Commit a command's outcome, and put the tile that it came from first among the recent ones."""
    began = outcome.label if isinstance(command, Response) else ""
    entry = Entry(command.describe(context.world), context.world.clock, outcome.events, began, outcome.retracted)
    head = campaigns.advance(context.store, context.head, context.now)
    if tile := Flow.posted(context).tile:
        head = replace(head, recent=tuple(dict.fromkeys((tile, *head.recent)))[:RECENT_TILES])
    context.commit(head, outcome.campaign, entry, summary)


@op
def undo(context: Context) -> None:
    context.require_fresh()
    history, label = context.head.history.undone(), summary_of(context).step
    _move_in_history(context, history, redo=label)
    context.response["toast"] = f"Undone: {label}"


@op
def redo(context: Context) -> None:
    context.require_fresh()
    history = context.head.history.redone()
    context.store.require(*(campaigns.state_key(context.head.id, history.position + offset) for offset in (0, 1)))
    _move_in_history(context, history, redo=step_label(context, history.position + 1) if history.can_redo else "")
    context.response["toast"] = f"Redone: {summary_of(context).step}"


def _move_in_history(context: Context, history: History, redo: str) -> None:
    head = context.head.at(history, context.now)
    campaigns.write_head(context.store, head)
    context.move_to(head)
    paint(context, redo=redo)
    context.response.update({"announce": "", "open": ""})
