"""The hazard picker. A tile is known by its name, which no two share."""

from ordeal.formats import packs
from ordeal.formats.packs import Saved
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.flow import Flow, Purpose
from ordeal_web.screens.table.forms import show_form
from ordeal_web.storage import libraries
from ordeal_web.storage.libraries import Library


def library_of(context: Context) -> Library:
    return libraries.read(context.store, context.head.rules)


def tile_groups(context: Context, library: Library) -> dict[str, dict[str, str]]:
    """Return the picker's groups: for each, its tiles' icons by name."""
    rules = rules_of(context.world)
    return {
        "own": {hazard.name: hazard.icon for hazard in library.hazards},
        "book": {tile.label: tile.icon for tile in rules.picker(context.world)},
        "starters": {tile.label: tile.icon for tile in rules.starters()},
    }


def posted_hazard(context: Context, library: Library) -> Saved:
    """Return the hazard that the op's argument names. If a built-in one has the same name, the GM's wins."""
    if hazard := library.own(context.argument):
        return hazard
    for tile in (*rules_of(context.world).picker(context.world), *rules_of(context.world).starters()):
        if tile.label == context.argument:
            return packs.from_tile(library.rules, tile)
    raise Stale


@op
def show(context: Context) -> None:
    show_picker(context, library_of(context))


def show_picker(context: Context, library: Library) -> None:
    tiles = tile_groups(context, library)
    icons = tiles["starters"] | tiles["book"] | tiles["own"]
    first = {name: icons[name] for name in (*context.head.recent, *library.favourites) if name in icons}
    context.show_sheet("library/picker.html", library=library, first=first, **tiles)


@op
def pick(context: Context) -> None:
    """Open the form of the hazard that the argument names."""
    library = library_of(context)
    tile = posted_hazard(context, library)
    if tile in library.hazards:
        show_form(context, packs.for_form(library.rules, tile), Flow(tile=tile.name, purpose=Purpose.RUN_OWN))
    else:
        show_form(context, tile.command, Flow(tile=tile.name))
