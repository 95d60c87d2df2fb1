"""Running a command, and undoing it."""

import json
from dataclasses import replace

from ordeal.command import Command
from ordeal.engine import apply
from ordeal.history import History
from ordeal.prompts import AnswerQuestion, Response, Stop
from ordeal_web import shelf
from ordeal_web.entry import Entry
from ordeal_web.look import Look
from ordeal_web.screens.table import paint
from ordeal_web.visit import Visit, op

RECENT_TILES = 4


@op
def do(visit: Visit) -> None:
    run(visit, visit.codec.read_command(json.loads(visit.argument)))


@op
def stop_and_do(visit: Visit) -> None:
    run(visit, Stop(), visit.codec.read_command(json.loads(visit.argument)))


def run(visit: Visit, *commands: Command) -> None:
    """As one revision. Then close the sheet, unless the form names a standing one in `_then` or an op in `_back`."""
    campaign, head, first = visit.campaign, visit.head, commands[0]
    # An answer names its own question, so that five quick taps on five rows all count.
    if not (isinstance(first, AnswerQuestion) and first.question and campaign.pending):
        visit.require_fresh()
    if campaign.pending and not isinstance(first, Response):
        look = Look(campaign.world, visit.jinja)
        return visit.show_sheet("stop.html", waiting=campaign.pending.label, then=look.data(first))

    entry = Entry("", campaign.world.clock)
    for command in commands:
        label, outcome = command.describe(campaign.world), apply(campaign, command)
        began = outcome.label if isinstance(command, Response) else ""
        entry = Entry(label, entry.clock, entry.events + outcome.events, began, outcome.retracted)
        campaign = outcome.campaign
    if tile := visit.field("_tile"):
        head = replace(head, recent=tuple(dict.fromkeys((tile, *head.recent)))[:RECENT_TILES])
    if len(campaign.world.fixtures) > len(visit.world.fixtures):
        visit.response["reveal"] = "fixture-1"
    elif len(changed := {event.member for event in entry.events if not event.roll}) == 1 and not campaign.pending:
        visit.response["reveal"] = f"card-{changed.pop()}"
    visit.move_to(shelf.append(visit.store, head, campaign, entry, visit.now), campaign)
    paint(visit, entry)
    visit.response["open"] = visit.field("_then")
    if visit.field("_then"):
        visit.response["toast"] = f"Done: {entry.label}"
    if (back := visit.field("_back")) and not campaign.pending:
        visit.go(back)
    return None


@op
def undo(visit: Visit) -> None:
    visit.require_fresh()
    label = shelf.read_entry(visit.store, visit.head, visit.head.position).label
    _move(visit, visit.head.history.undone(), f"Undone: {label}")


@op
def redo(visit: Visit) -> None:
    visit.require_fresh()
    history = visit.head.history.redone()
    _move(visit, history, f"Redone: {shelf.read_entry(visit.store, visit.head, history.position).label}")


def _move(visit: Visit, history: History, message: str) -> None:
    head = visit.head.at(history, visit.now)
    entries = (shelf.journal_key(head.id, head.position + offset) for offset in (0, 1))
    visit.store.require(shelf.state_key(head.id, head.position), *entries)
    shelf.write_head(visit.store, head)
    visit.move_to(head)
    paint(visit)
    visit.response.update({"toast": message, "announce": "", "open": ""})
