"""Running a command, and undoing it."""

import json
from contextlib import suppress
from dataclasses import replace

from ordeal.basics.work import Work
from ordeal.model.command import Command
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import Summary, tallied
from ordeal.model.table import Sitting, Unanswered, nobody
from ordeal.play.apply import Outcome, applying, step
from ordeal.play.history import History
from ordeal.play.prompts import AnswerQuestion, Response, Stop
from ordeal.play.stopping import loose_ends, stakes
from ordeal.refusal import Refused
from ordeal_web.context import Stale, Visit, op
from ordeal_web.screens.table.roll_sheet import era
from ordeal_web.screens.table.summary import step_label, summary_of
from ordeal_web.screens.table.table import paint, records_for_painting
from ordeal_web.storage import campaigns as shelf
from ordeal_web.storage.entry import Entry
from ordeal_web.views.formatter import Look

RECENT_TILES = 4


@op
def do(visit: Visit) -> None:
    run(visit, visit.codec.read_command(json.loads(visit.argument)))


@op
def stop(visit: Visit) -> None:
    visit.require_fresh()
    _offer_to_stop(visit, None)


def run(visit: Visit, command: Command) -> None:
    """Run it, then close the sheet, unless the form names a standing one in `_then` or an op in `_back`."""
    if isinstance(command, AnswerQuestion) and command.question and visit.campaign.pending:
        # An answer names its own question, so that five quick taps on five rows all count.
        shown_in, _, question = command.question.rpartition(":")
        if shown_in != era(visit.head):
            raise Stale
        command = replace(command, question=question)
    else:
        visit.require_fresh()
    if visit.campaign.pending and not isinstance(command, Response):
        with suppress(Unanswered):  # A refusal comes now, at its field, and not once the GM has stopped for it.
            step(command, Sitting(visit.world, nobody))
        _offer_to_stop(visit, command)
    else:
        visit.store.require(*records_for_painting(visit))
        visit.work(_running(visit, command), command.describe(visit.world))


def _offer_to_stop(visit: Visit, then: Command | None) -> None:
    """Say what stopping would do, unless the GM asked for just that and nothing is half done."""
    if not (pending := visit.campaign.pending):
        raise Refused("No roll is waiting.")
    ends = loose_ends(visit.campaign, pending)
    at_stake = stakes(pending, ends.offers)
    if not (ends.is_half_done or at_stake or then):
        return run(visit, Stop())
    # The GM may have stopped it for another command already. The newest takes its place.
    wanted = list(dict.fromkeys(each.describe(visit.world) for each in (then, pending.then) if each))
    context = {"waiting": pending.label, "ends": ends, "stakes": at_stake, "stop": Stop(then=then), "then": wanted}
    return visit.show_sheet("table/stop.html", look=Look(visit.world, visit.jinja), **context)


def _running(visit: Visit, command: Command) -> Work[None]:
    before, summary = visit.world, summary_of(visit) if visit.campaign.pending else None
    outcome = yield from applying(visit.campaign, command)
    _commit(visit, command, outcome, summary or Summary(command.describe(before)))
    if then := outcome.then:
        # Its line also tells what came of the rolls that were stopped.
        summary = replace(summary_of(visit), label=then.describe(visit.world))
        try:
            _commit(visit, then, (yield from applying(visit.campaign, then)), summary)
        except Refused as refusal:
            visit.response["toast"] = f"Stopped, but “{summary.label}” can't be done now. {refusal}"

    paint(visit)
    changed = [each.member for each in summary_of(visit).tallies if each.events]
    if len(visit.world.fixtures) > len(before.fixtures):
        visit.response["reveal"] = "fixture-1"
    elif len(changed) == 1 and not visit.campaign.pending:
        visit.response["reveal"] = f"card-{changed[0]}"
    visit.response["open"] = visit.field("_then")
    if visit.field("_then"):
        visit.response["toast"] = f"Done: {summary_of(visit).label}"
    if (back := visit.field("_back")) and not visit.campaign.pending:
        visit.go(back)


def _commit(visit: Visit, command: Command, outcome: Outcome, summary: Summary) -> None:
    """Store the outcome as the next revision, with its events added to the summary."""
    head, world, label = visit.head, visit.world, command.describe(visit.world)
    began = outcome.label if isinstance(command, Response) else ""
    entry = Entry(label, world.clock, outcome.events, began, outcome.retracted)
    tallies = tallied(summary.tallies, outcome.events, rules_of(world).sum_up)
    campaign = replace(outcome.campaign, summary=Summary(summary.label, label, tallies))
    if tile := visit.field("_tile"):
        head = replace(head, recent=tuple(dict.fromkeys((tile, *head.recent)))[:RECENT_TILES])
    visit.move_to(shelf.append(visit.store, head, campaign, entry, visit.now), campaign)


@op
def undo(visit: Visit) -> None:
    visit.require_fresh()
    history, label = visit.head.history.undone(), summary_of(visit).step
    _move(visit, history, redo=label)
    visit.response["toast"] = f"Undone: {label}"


@op
def redo(visit: Visit) -> None:
    visit.require_fresh()
    history = visit.head.history.redone()
    visit.store.require(*(shelf.state_key(visit.head.id, history.position + offset) for offset in (0, 1)))
    _move(visit, history, redo=step_label(visit, history.position + 1) if history.can_redo else "")
    visit.response["toast"] = f"Redone: {summary_of(visit).step}"


def _move(visit: Visit, history: History, redo: str) -> None:
    head = visit.head.at(history, visit.now)
    shelf.write_head(visit.store, head)
    visit.move_to(head)
    paint(visit, redo=redo)
    visit.response.update({"announce": "", "open": ""})
