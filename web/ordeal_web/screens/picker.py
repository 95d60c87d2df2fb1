"""The hazard picker. A tile is known by its name, which no two share."""

from ordeal import packs
from ordeal.packs import Saved
from ordeal_web.screens import library_shelf
from ordeal_web.screens.forms import show_form
from ordeal_web.screens.library_shelf import Library
from ordeal_web.visit import Stale, Visit, op


def library_of(visit: Visit) -> Library:
    return library_shelf.read(visit.store, visit.head.rules)


def shelves(visit: Visit, library: Library) -> dict[str, list[Saved]]:
    rules, name = visit.world.rules, library.rules
    return {
        "own": list(library.hazards),
        "book": [packs.from_tile(name, tile) for tile in rules.picker(visit.world)],
        "starters": [packs.from_tile(name, tile) for tile in rules.starters()],
    }


def _by_name(tiles: dict[str, list[Saved]]) -> dict[str, Saved]:
    """Should a new version bring a hazard with the name of one of the GM's, theirs wins."""
    return {tile.name: tile for shelf in reversed(tiles.values()) for tile in shelf}


def named(visit: Visit, library: Library) -> Saved:
    """The tile whose name is the op's argument."""
    if tile := _by_name(shelves(visit, library)).get(visit.argument):
        return tile
    raise Stale


@op
def show(visit: Visit) -> None:
    show_picker(visit, library_of(visit))


def show_picker(visit: Visit, library: Library) -> None:
    tiles = shelves(visit, library)
    known = _by_name(tiles)
    first = [known[name] for name in dict.fromkeys((*visit.head.recent, *library.favourites)) if name in known]
    visit.show_sheet("picker.html", library=library, first=first, **tiles)


@op
def pick(visit: Visit) -> None:
    library = library_of(visit)
    tile = named(visit, library)
    show_form(visit, tile.command, _tile=tile.name, _saved="own" if tile in library.hazards else "")
