"""The forms for a journey's legs, events and orders. A prepared journey is stored as they are typed in.

A form's `_part` is "orders", or a list and a place in it, such as "legs 2". The place after the last is a new one.
"""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ordeal.adventure.journeys.plan import Happening, Journey, JourneyLeg
from ordeal.formats.codec import Data
from ordeal.model.fields import inputs
from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.widgets import Widget, Widgets
from ordeal_web.screens.prep.opened import Opened, keep, opened, prepared, revise
from ordeal_web.screens.sites.stored import index_of

ORDERS = "orders"
_WAIT = ("days", "terrain", "shelter", "name", "altitude_ft", "climate")
_FIRST = ("name", "climate", "day_of_year")


@op
def begin(context: Context) -> None:
    """Ask for a new journey's name and weather. The argument is its id."""
    shown = opened(context, context.argument)
    _show(context, shown, ORDERS, context.codec.write(shown.journey), is_first=True)


@op
def show(context: Context) -> None:
    """Show the form for the part that the argument names. A new leg is like the last, or after "wait", a wait there."""
    shown, (*part, kind) = opened(context), context.argument.split()
    if kind != "wait":
        part.append(kind)
    rows, at = _place(shown, " ".join(part))
    if at < len(rows) or part[0] == ORDERS:
        data = context.codec.write(rows[at] if rows else shown.journey)
    elif part[0] == "legs":
        like = replace(rows[-1], miles=None, days=None, name="", miles_per_day=None) if rows else JourneyLeg()
        data = context.codec.write(replace(like, days=1) if kind == "wait" else like)
    else:
        data = {"day": shown.trek.day + 1} if shown.trek else {}
    _show(context, shown, " ".join(part), data)


@op
def redraw(context: Context) -> None:
    """Show the posted form again. The argument is its data, and the rows that have just changed."""
    data, changed_rows = json.loads(context.argument)
    _show(context, opened(context), context.field("_part"), data, changed_rows=changed_rows)


def _place(shown: Opened, part: str) -> tuple[tuple[Any, ...], int]:
    """Return the list that a part is in, and its place there. The orders are in none."""
    name, _, at = part.partition(" ")
    rows = {"legs": shown.journey.legs, "events": shown.journey.events, ORDERS: ()}.get(name)
    if rows is None or int(at or 0) > len(rows):
        raise Stale
    return rows, int(at or 0)


def _show(
    context: Context, shown: Opened, part: str, data: Data, *, is_first: bool = False, changed_rows: str = ""
) -> None:
    (rows, at), name = _place(shown, part), part.partition(" ")[0]
    widgets, is_new = Widgets(context.codec, context.world, changed_rows), at == len(rows)
    if name == "legs":
        fields, noun = _leg_fields(widgets, data, is_new=is_new), "wait" if "days" in data else "leg"
    elif name == "events":
        fields, noun = _event_fields(context, widgets, data), "event"
    else:
        fields, noun = widgets.of(Journey, data, only=_FIRST if is_first else _orders(context)), ""
    is_ahead = name == "events" or not shown.trek or at > shown.behind
    first_ahead = shown.behind + 1 if shown.trek else 0
    context.show_sheet(
        "prep/editor.html",
        shown=shown,
        part=part,
        title=_title(shown, noun, at, is_new=is_new, is_first=is_first),
        fields=fields,
        can_remove=bool(noun) and not is_new and is_ahead,
        moves=[
            step
            for step in (-1, 1)
            if name == "legs" and not is_new and first_ahead <= min(at, at + step) and at + step < len(rows)
        ],
        noun=noun,
        kinds=rules_of(context.world).wayfaring.encounter_kinds,
    )


def _title(shown: Opened, noun: str, at: int, *, is_new: bool, is_first: bool) -> str:
    if not noun:
        return "A new journey" if is_first else "Weather and orders"
    if is_new:
        return f"A new {noun}"
    return shown.journey.events[at].name if noun == "event" else shown.journey.leg_name(at)


def _leg_fields(widgets: Widgets, data: Data, *, is_new: bool) -> tuple[Widget, ...]:
    only = _WAIT if "days" in data else [name for name in inputs(JourneyLeg) if name != "days"]
    fields = widgets.of(JourneyLeg, data, only=only)
    fields[0].takes_focus = is_new and not fields[0].value
    return tuple(replace(each, kind="chips") if each.name == "terrain" else each for each in fields)


def _event_fields(context: Context, widgets: Widgets, data: Data) -> tuple[Widget, ...]:
    """Return an event's controls. It can lead to any of the campaign's sites, if there are some."""
    index, linked = index_of(context), data.get("site", "")
    linked = index.sites[found].name if (found := index.id_of(linked)) else linked
    names = {name: name for name in (*(each.name for each in index.sites.values()), linked) if name}
    return tuple(
        replace(each, options={"": "None", **names}) if each.name == "site" else each
        for each in widgets.of(Happening, {**data, "site": linked})
        if names or each.name != "site"
    )


def _orders(context: Context) -> list[str]:
    """Return the names of the journey's own fields that these rules use."""
    wayfaring = rules_of(context.world).wayfaring
    unused = {"legs", "events", *(("chance",) if wayfaring.encounter_kinds else ())}
    unused |= set() if wayfaring.rolls_survival else {"navigate", "forage"}
    return [name for name in inputs(Journey) if name not in unused]


def _edited(context: Context, shown: Opened) -> Journey:
    """Return the journey with the posted form's part in it."""
    journey, data, part = shown.journey, data_of(context.form), context.field("_part")
    rows, at = _place(shown, part)
    if part == ORDERS:
        # Left empty, these two aren't posted.
        kept = context.codec.write(replace(journey, climate="", day_of_year=None))
        return context.codec.read(kept | data, Journey).checked()
    if part.startswith("legs"):
        return _within_limits(
            context, journey, "legs", (*rows[:at], context.codec.read(data, JourneyLeg), *rows[at + 1 :])
        )
    event = context.codec.read(data, Happening)
    journey.check_reaches(event.mile, "mile", metric=context.world.preferences.metric)
    if at < len(rows) and (rows[at].on, rows[at].day, rows[at].mile) == (event.on, event.day, event.mile):
        event = replace(event, is_over=rows[at].is_over)
    return _within_limits(context, journey, "events", (*rows[:at], event, *rows[at + 1 :]))


def _within_limits(context: Context, journey: Journey, name: str, rows: tuple[Any, ...]) -> Journey:
    return context.codec.read_stored(context.codec.write(replace(journey, **{name: rows})), Journey).checked()  # type: ignore[arg-type]


def _fresh(context: Context) -> Opened | None:
    """Return the posted journey, unless its legs or events may have moved since the form was shown."""
    shown = opened(context)
    return shown if shown.edition == context.field("_edition") else None


@op
def save(context: Context) -> None:
    """Store the form, and go back to the journey. A preview stores nothing itself, so it asks for `store`."""
    if context.is_preview:
        context.post_again_as("editing.store")
    elif shown := _fresh(context):
        revise(context, shown, _edited(context, shown))
    else:
        _catch_up(context)


@op
def store(context: Context) -> None:
    """Store what has been typed so far, if it makes sense."""
    with suppress(Refused, Stale):
        if (shown := _fresh(context)) and shown.id and (journey := _edited(context, shown)) != shown.journey:
            keep(context, prepared(context).with_journey(shown.id, journey))


@op
def remove(context: Context) -> None:
    if not (shown := _fresh(context)):
        return _catch_up(context)
    rows, at = _place(shown, part := context.field("_part"))
    return revise(context, shown, replace(shown.journey, **{part.partition(" ")[0]: (*rows[:at], *rows[at + 1 :])}))  # type: ignore[arg-type]


@op
def move(context: Context) -> None:
    """Store a leg's form, and swap the leg with the one before or after it: the argument is -1 or 1."""
    if not (shown := _fresh(context)):
        return _catch_up(context)
    journey, at = _edited(context, shown), _place(shown, context.field("_part"))[1]
    legs = list(journey.legs)
    legs.insert(max(0, at + int(context.argument)), legs.pop(at))
    return revise(context, shown, replace(journey, legs=tuple(legs)))


def _catch_up(context: Context) -> None:
    context.go(f"journey.show {opened(context).key}")
    context.response["toast"] = "The journey had changed, so that tap wasn't used."
