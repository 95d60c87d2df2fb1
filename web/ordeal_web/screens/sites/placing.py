"""A hazard's form, as the way to put that hazard in wait: in a room, or on the table."""

from dataclasses import replace

from ordeal.adventure.sites.plan import MAX_HAZARDS
from ordeal.adventure.waiting import PlaceHazard, Waiting
from ordeal.formats import packs
from ordeal.formats.codec import Data
from ordeal.model.fields import free_name
from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.flow import Flow, Purpose
from ordeal_web.forms.posted import data_of
from ordeal_web.screens.sites.rooms import room_in
from ordeal_web.screens.sites.stored import revise
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.forms import show_form


def _waiting(context: Context, data: Data, trigger: str = "") -> Waiting:
    """Return what an editor's form gives. One that couldn't be sprung is refused at its field."""
    saved = packs.from_form(context.head.rules, data)
    return context.codec.read({"name": saved.name, "command": saved.command, "trigger": trigger}, Waiting)


@op
def now(context: Context) -> None:
    """Give the form's hazard a card that only the GM sees, from which it is sprung later."""
    data = data_of(context.form)
    name = packs.spelled_out(context.head.rules, data).get("name") or Flow.posted(context).tile
    run(context, PlaceHazard(waiting=_waiting(context, {**data, "name": name})))


@op
def edit(context: Context) -> None:
    """Open the form of a hazard in a room. The argument is the ids of the site, the room and the hazard."""
    (_, room), hazard_id = room_in(context, context.argument), int(context.argument.split()[2])
    if not (waiting := next((each for each in room.hazards if each.id == hazard_id), None)):
        raise Stale
    saved = packs.Saved(waiting.name, "", context.codec.write_command(waiting.command))
    flow = Flow(tile=waiting.name, purpose=Purpose.EDIT, room=context.argument, trigger=waiting.trigger)
    show_form(context, packs.for_form(context.head.rules, saved) | {"name": waiting.name}, flow)


@op
def keep(context: Context) -> None:
    """Store the form's hazard in its room, in place of the one that it was opened from, if any."""
    flow = Flow.posted(context)
    (site, room), old = room_in(context, flow.room), [*map(int, flow.room.split()[2:])]
    waiting = _waiting(context, data_of(context.form), flow.trigger)
    name = free_name(waiting.name, (each.name for each in room.hazards if each.id not in old))
    waiting = replace(waiting, name=name, id=old[0] if old else max(site.last_id, room.id) + 1)
    hazards = {each.id: each for each in (*room.hazards, waiting)}
    if len(hazards) > MAX_HAZARDS:
        raise Refused(f"A room holds at most {MAX_HAZARDS} hazards.")
    revise(context, site.with_room(replace(room, hazards=tuple(hazards.values()))), flow.room_form)


@op
def remove(context: Context) -> None:
    flow = Flow.posted(context)
    (site, room), gone = room_in(context, flow.room), [*map(int, flow.room.split()[2:])]
    hazards = tuple(each for each in room.hazards if each.id not in gone)
    revise(context, site.with_room(replace(room, hazards=hazards)), flow.room_form)
