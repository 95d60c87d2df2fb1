"""A room's form. It is stored as it is typed in. The room that is on the table changes there at Done."""

import re
from contextlib import suppress
from dataclasses import replace

from ordeal.adventure.sites.plan import MAX_HAZARDS, MAX_KEY, MAX_ROOMS, Room
from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.sites.stored import here_at, keep, revise, site_of
from ordeal_web.storage.sites import StoredSite


def room_in(context: Context, address: str) -> tuple[StoredSite, Room]:
    """Return the site and the room with the two ids in an address. An id that is yet to be used is a new room's."""
    site_id, room_id = address.split()[:2]
    site = site_of(context, site_id)
    if (place := site.place_of(int(room_id))) is not None:
        return site, site.room_at(place)
    if int(room_id) <= site.last_id:
        raise Stale
    return site, Room(key=_key_after(site.rows[-1].key if site.rooms else "0"), id=int(room_id))


def _key_after(key: str) -> str:
    """
    >>> [_key_after(each) for each in ("A9", "07", "3b", "Gate")]
    ['A10', '08', '4', '']
    """
    found = re.fullmatch(r"(.*?)([0-9]+)[a-z]?", key)
    return f"{found[1]}{int(found[2]) + 1:0{len(found[2])}}"[:MAX_KEY] if found else ""


def _is_on_the_table(context: Context, site: StoredSite, room: Room) -> bool:
    return bool((here := here_at(context, site.id)) and here.room.id == room.id)


@op
def new(context: Context) -> None:
    """Show the form for another room of the site whose id is the argument."""
    context.go(f"rooms.show {context.argument} {site_of(context, context.argument).last_id + 1}")


@op
def show(context: Context) -> None:
    site, room = room_in(context, context.argument)
    place, is_on_the_table = site.place_of(room.id), _is_on_the_table(context, site, room)
    fields = Widgets(context.codec, context.world).of(Room, context.codec.write(room))
    fields[1].takes_focus = place is None
    context.show_sheet(
        "sites/room.html",
        site=site,
        room=room,
        fields=fields,
        cards=[replace(each, name="").fixture(context.world).card(context.world) for each in room.hazards],
        is_new=place is None,
        is_on_the_table=is_on_the_table,
        can_add_hazard=len(room.hazards) < MAX_HAZARDS,
        can_add_room=not is_on_the_table and place in (None, len(site.rooms) - 1) and len(site.rooms) < MAX_ROOMS - 1,
        moves=[] if place is None else [step for step in (-1, 1) if 0 <= place + step < len(site.rooms)],
    )


def _as_typed(context: Context, old: Room) -> Room:
    typed = context.codec.read(data_of(context.form), Room)
    return replace(typed, hazards=old.hazards, unread=old.unread, id=old.id)


def _edited(context: Context) -> tuple[StoredSite, Room]:
    """Return the posted room as its form has it, and its site with it in."""
    site, old = room_in(context, context.field("_room"))
    room = _as_typed(context, old)
    return site.with_room(room), room


@op
def save(context: Context) -> None:
    """Store the form, and go back. What a paste left has now been seen. A preview asks for `store` instead."""
    if context.is_preview:
        context.post_again_as("rooms.store")
        return
    site, room = _edited(context)
    back = "" if _is_on_the_table(context, site, room) else f"sites.show {site.id}"
    revise(context, site.with_room(replace(room, unread="")), back)


@op
def store(context: Context) -> None:
    """Store what has been typed so far, if it makes sense."""
    with suppress(Refused, Stale):
        site, old = room_in(context, context.field("_room"))
        if (room := _as_typed(context, old)) != old:
            keep(context, site.with_room(room))


@op
def save_and(context: Context) -> None:
    """Store the form, and then run the op that is the argument."""
    then = context.argument
    revise(context, _edited(context)[0], then)


@op
def move(context: Context) -> None:
    """Store the form, and swap its room with the one before or after: the argument is -1 or 1."""
    site, room = _edited(context)
    rooms, place = list(site.rooms), site.place_of(room.id) or 0
    rooms.insert(max(0, place + int(context.argument)), rooms.pop(place))
    revise(context, replace(site, rooms=tuple(rooms)), f"sites.show {site.id}")


@op
def remove(context: Context) -> None:
    """Remove the posted room. It can be brought back until another is removed."""
    site, room = _edited(context)
    if _is_on_the_table(context, site, room):
        raise Refused("The party is in this room. Move them on first.")
    revise(context, site.without_room(room.id), f"sites.show {site.id}")


@op
def bring_back(context: Context) -> None:
    site = site_of(context, context.argument)
    revise(context, site.with_removed_room(), f"sites.show {site.id}")
