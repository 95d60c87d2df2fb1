"""The hazard picker."""

from ordeal.cards import Action
from ordeal_web.screens.forms import show_form
from ordeal_web.visit import Stale, Visit, op


def _tiles(visit: Visit) -> dict[str, Action]:
    rules = visit.world.rules
    return {tile.label: tile for tile in (*rules.picker(visit.world), *rules.starters())}


@op
def show(visit: Visit) -> None:
    rules, tiles = visit.world.rules, _tiles(visit)
    recent = [tiles[label] for label in visit.head.recent if label in tiles]
    visit.show_sheet("picker.html", recent=recent, book=rules.picker(visit.world), starters=rules.starters())


@op
def pick(visit: Visit) -> None:
    if not (tile := _tiles(visit).get(visit.argument)):
        raise Stale
    show_form(visit, visit.codec.write_command(tile.command), _tile=tile.label)
