"""The hazard picker. A tile is known by its name, which no two share."""

from ordeal.formats import packs
from ordeal.formats.packs import Saved
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Stale, Visit, op
from ordeal_web.screens.table.forms import show_form
from ordeal_web.storage import libraries as library_shelf
from ordeal_web.storage.libraries import Library


def library_of(visit: Visit) -> Library:
    return library_shelf.read(visit.store, visit.head.rules)


def shelves(visit: Visit, library: Library) -> dict[str, dict[str, str]]:
    """On each, the tiles' icons by name."""
    rules = rules_of(visit.world)
    return {
        "own": {hazard.name: hazard.icon for hazard in library.hazards},
        "book": {tile.label: tile.icon for tile in rules.picker(visit.world)},
        "starters": {tile.label: tile.icon for tile in rules.starters()},
    }


def named(visit: Visit, library: Library) -> Saved:
    """The tile whose name is the op's argument. Should a new version take the name of one of the GM's, theirs wins."""
    if hazard := library.own(visit.argument):
        return hazard
    for tile in (*rules_of(visit.world).picker(visit.world), *rules_of(visit.world).starters()):
        if tile.label == visit.argument:
            return packs.from_tile(library.rules, tile)
    raise Stale


@op
def show(visit: Visit) -> None:
    show_picker(visit, library_of(visit))


def show_picker(visit: Visit, library: Library) -> None:
    tiles = shelves(visit, library)
    icons = tiles["starters"] | tiles["book"] | tiles["own"]
    first = {name: icons[name] for name in (*visit.head.recent, *library.favourites) if name in icons}
    visit.show_sheet("library/picker.html", library=library, first=first, **tiles)


@op
def pick(visit: Visit) -> None:
    library = library_of(visit)
    tile = named(visit, library)
    if tile in library.hazards:
        show_form(visit, packs.ready(library.rules, tile), _tile=tile.name, _saved="own")
    else:
        show_form(visit, tile.command, _tile=tile.name, _saved="")
