"""Hazards on their way in or out: a paste in the book's own form, or a pack."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from ordeal import packs
from ordeal.cards import Action
from ordeal.codec import Data, codec
from ordeal.fields import Nested, Number, Rows
from ordeal.numerals import counted
from ordeal.packs import Pack, Saved
from ordeal.refusal import Refused
from ordeal.registry import rule_set_titles
from ordeal_web.screens import library_shelf
from ordeal_web.screens.forms import show_form
from ordeal_web.screens.importing_files import kind_of, read_each, refuse_misplaced
from ordeal_web.screens.library_shelf import Library
from ordeal_web.screens.picker import library_of, show_picker
from ordeal_web.visit import Visit, op

_PHRASES_SHOWN = 5
_LONGEST_PHRASE = 60


@op
def export(visit: Visit) -> None:
    library = library_of(visit)
    text = packs.dump(Pack(library.rules, library.hazards))
    visit.response["download"] = {"name": f"ordeal-{library.rules}-hazards.json", "text": text}


@op
def show(visit: Visit) -> None:
    visit.show_sheet("library_paste.html")


@dataclass(frozen=True, slots=True)
class Offer:
    hazard: Saved
    summary: str
    clash: str  # "same", "own", "built_in" or nothing

    @property
    def choices(self) -> dict[str, str]:
        if self.clash == "own":
            return {"add": "Keep both", "replace": "Replace", "skip": "Skip"}
        return {"add": "Keep", "skip": "Skip"}


def _offer(visit: Visit, library: Library, hazard: Saved) -> Offer:
    is_taken = library.free_name(hazard.name) != hazard.name
    clash = "same" if library.holds(hazard) else "own" if library.own(hazard.name) else "built_in" if is_taken else ""
    phrases = _phrases(library.rules, hazard.command, visit.world.preferences.metric)
    short = [each for each in phrases if len(each) <= _LONGEST_PHRASE]
    return Offer(hazard, " · ".join(short[:_PHRASES_SHOWN]), clash)


def _phrases(rules: str, command: Data, metric: bool) -> Iterator[str]:
    """Its kind, then whatever isn't as usual."""
    yield packs.subject_of(rules, command).title
    for name, spec in packs.fields_of(rules, command).items():
        if name == "name" or (value := command.get(name)) is None:
            continue
        if isinstance(spec, Rows):
            yield from (packs.subject_of(rules, row).title.lower() for row in value if "hazard" in row)
        elif not isinstance(spec, Nested):
            unit = spec.unit if isinstance(spec, Number) else ""
            yield f"{spec.phrase(spec.read(value), metric)} {unit}".strip()


@op
def read(visit: Visit) -> None:
    rules, written = visit.head.rules, list[Action]()

    def read_one(text: str) -> list[Pack]:
        refuse_misplaced(text, "pack")
        if kind_of(text) or text.lstrip("\ufeff \t\r\n").startswith("{"):
            return [packs.load(text)]
        packs.check_size(text)
        written.extend(tiles := visit.world.rules.read_hazards(text.lstrip("\ufeff")))
        return [Pack(rules, packs.hazards_from(rules, [asdict(packs.from_tile(rules, tile)) for tile in tiles]))]

    found = read_each(visit, read_one)
    pack = Pack(found[0].rules, tuple(hazard for each in found for hazard in each.hazards))
    if any(each.rules != pack.rules for each in found):
        raise Refused("These are for different rules. Bring them in one at a time.")
    if not pack.hazards:
        raise Refused("There are no hazards in that.")
    if len(written) == len(pack.hazards) == 1:
        return show_form(visit, codec(rules).write_command(written[0].command), _tile=written[0].label)
    carried, library = packs.dump(pack), library_shelf.read(visit.store, pack.rules)
    return visit.show_sheet(
        "library_preview.html",
        offers=[_offer(visit, library, hazard) for hazard in pack.hazards],
        carried=carried,
        held=len(library.hazards) + len(library.deleted),
        other_rules="" if pack.rules == rules else rule_set_titles()[pack.rules],
    )


@op
def keep(visit: Visit) -> None:
    pack = packs.load(visit.field("_pack"))
    library, count = library_shelf.read(visit.store, pack.rules), 0
    before = library
    if visit.field("_held") != str(len(library.hazards) + len(library.deleted)):
        raise Refused("Your hazards have changed since this preview, so the tap wasn't used.")
    for number, hazard in enumerate(pack.hazards):
        choice = visit.field(f"hazard.{number}")
        if choice == "replace" and (old := before.own(hazard.name)) and library.own(hazard.name) is old:
            library = library.deleting(old)
        if choice in ("add", "replace"):
            library, count = library.adding(hazard), count + 1
    if not count:
        raise Refused("Everything is set to Skip, so there is nothing to keep.")
    library_shelf.write(visit.store, library)
    is_for_here = pack.rules == visit.head.rules
    show_picker(visit, library if is_for_here else library_of(visit))
    where = "" if is_for_here else f" for your {rule_set_titles()[pack.rules]} campaigns"
    visit.response["toast"] = f"Kept {counted(count, 'hazard')}{where}."
