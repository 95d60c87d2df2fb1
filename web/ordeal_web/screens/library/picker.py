"""The hazard picker. A tile is known by its name, which no two share."""

from dataclasses import replace

from ordeal.formats import packs
from ordeal.formats.codec import Data
from ordeal.formats.packs import Saved
from ordeal.model.cards import Tile
from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.flow import Flow, Purpose
from ordeal_web.forms.posted import data_of
from ordeal_web.screens.table.forms import show_form
from ordeal_web.storage import libraries
from ordeal_web.storage.libraries import Library
from ordeal_web.views import tiles


def library_of(context: Context) -> Library:
    return libraries.read(context.store, context.head.rules)


def posted_hazard(context: Context, library: Library) -> Saved:
    """Return the hazard that the op's argument names. If a built-in one has the same name, the GM's wins."""
    return library.own(context.argument) or packs.from_tile(library.rules, _tile(library.rules, context.argument))


def _tile(rules: str, name: str) -> Tile:
    for tile in packs.tiles(rules):
        if tile.label == name:
            return tile
    raise Stale


@op
def show(context: Context) -> None:
    """Show the picker. The argument, if any, is the room that a hazard is wanted for: see `Flow.room`."""
    show_picker(context, library_of(context), context.argument)


def show_picker(context: Context, library: Library, room: str = "") -> None:
    rules = library.rules
    own = {each.name: tiles.own(rules, each) for each in library.hazards}
    names = dict.fromkeys((*context.head.recent, *library.favourites))
    context.show_sheet(
        "library/picker.html",
        library=library,
        flow=Flow(room=room),
        first=[found for name in names if (found := own.get(name) or tiles.built_in(rules, name))],
        own=list(own.values()),
        situations=tiles.situations(rules),
    )


@op
def pick(context: Context) -> None:
    """Open the form of the hazard that the argument names."""
    library = library_of(context)
    tile, room = posted_hazard(context, library), Flow.posted(context).room
    if tile in library.hazards:
        show_form(
            context, packs.for_form(library.rules, tile), Flow(tile=tile.name, purpose=Purpose.RUN_OWN, room=room)
        )
    else:
        show_form(context, tile.command, Flow(tile=tile.name, room=room))


@op
def pick_option(context: Context) -> None:
    """Open a built-in hazard's form with an option of its `choice` chosen. The argument is the option and the name."""
    rules, (option, _, name) = context.head.rules, context.argument.partition(" ")
    tile = _tile(rules, name)
    show_form(
        context,
        packs.from_tile(rules, tile).command | {tile.choice: option},
        Flow(tile=name, room=Flow.posted(context).room),
    )


@op
def vary(context: Context) -> None:
    """Fill the form in as the variant that the argument names, keeping whatever the GM has changed."""
    rules, flow, typed = context.head.rules, Flow.posted(context), data_of(context.form)
    if typed.get("name") == flow.tile:  # as an editor fills it in
        del typed["name"]
    old, new = (packs.from_tile(rules, _tile(rules, name)).command for name in (flow.tile, context.argument))
    shown, wanted = packs.fields_of(rules, old), packs.fields_of(rules, new)
    changes = {name: value for name, value in flow.changes.items() if name not in shown}
    # A hazard's kind is what a variant is there to set.
    changes |= {name: typed[name] for name in shown if name != "kind" and _is_changed(context, old, typed, name)}
    data = new | {name: value for name, value in changes.items() if name in wanted}
    show_form(context, data, replace(flow, tile=context.argument, changes=changes))


def _is_changed(context: Context, opened: Data, typed: Data, name: str) -> bool:
    """Return whether a field holds something other than what its form opened with."""
    try:
        read = context.codec.read_command
        return name in typed and read(opened | {name: typed[name]}) != read(opened)
    except Refused:
        return True
