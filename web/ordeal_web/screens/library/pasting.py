"""Importing hazards from a paste or a pack, and exporting the library as a pack."""

from ordeal.basics import pastes
from ordeal.basics.work import Work, part
from ordeal.commands.pasting import Reading
from ordeal.formats import packs
from ordeal.formats.packs import Pack
from ordeal.model.cards import Action
from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.forms.flow import Flow, Pasted
from ordeal_web.forms.uploads import kind_of, read_each, refuse_misplaced
from ordeal_web.screens.library.picker import library_of
from ordeal_web.screens.library.review import READING, Offer, Preview, show_offers
from ordeal_web.screens.table.forms import show_form
from ordeal_web.storage.libraries import LIBRARIES


@op
def export(context: Context) -> None:
    library = library_of(context)
    text = packs.dump(Pack(library.rules, library.hazards))
    context.response["download"] = {"name": f"ordeal-{library.rules}-hazards.json", "text": text}


@op
def show(context: Context) -> None:
    """Show the paste box. The argument, if any, is text to put back in it."""
    context.show_sheet(
        "library/pasting.html", paste=context.argument, room=Flow.posted(context).room, limit=pastes.MAX_BYTES
    )


@op
def read(context: Context) -> None:
    """Read the paste and the files. One pasted hazard opens its form, and anything else opens the preview."""
    context.store.require(LIBRARIES)
    context.work(_read(context), READING)


def _read(context: Context) -> Work[None]:
    rules, found_rules = context.head.rules, set[str]()

    def read_one(text: str) -> Work[list[Offer]]:
        refuse_misplaced(text, "pack")
        if kind_of(text) or text.lstrip("\ufeff \t\r\n").startswith("{"):
            pack = yield from packs.loading(text)
            if (pack.journeys or pack.sites) and not pack.hazards:
                raise Refused("This is a pack of journeys or sites. Import it under Prep.")
            found_rules.add(pack.rules)
            return [Offer(hazard) for hazard in pack.hazards]
        packs.check_size(text)
        found_rules.add(rules)
        tiles = yield from rules_of(context.world).read_hazards_in_steps(text.lstrip("\ufeff"))
        return [Offer(packs.from_tile(rules, tile), _how_read(tile)) for tile in tiles]

    offers = yield from part(read_each(context, read_one), 0, 2)
    if len(found_rules) > 1:
        raise Refused("These are for different rules. Bring them in one at a time.")
    if not offers:
        raise Refused("There are no hazards in that.")
    if len(offers) == 1 and (pasted := offers[0].pasted):
        flow = Flow(tile=offers[0].hazard.name, pasted=pasted, room=Flow.posted(context).room)
        return show_form(context, offers[0].hazard.command, flow)
    packs.check_count(len(offers))
    return (yield from part(show_offers(context, Preview(found_rules.pop(), offers, context.field("paste"))), 1, 2))


def _how_read(tile: Action) -> Pasted:
    if not isinstance(tile, Reading):
        return {"unread": [], "guess": "", "source": ""}
    return {"unread": list(tile.unread), "guess": tile.guess, "source": tile.source}
