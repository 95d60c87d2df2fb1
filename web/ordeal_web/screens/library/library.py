"""Making, changing and deleting the GM's own hazards.

A hazard's form is also its editor. `_tile` holds its name, and `_saved` says which this is: "own" for springing one of
the GM's, "edit" for changing it, "new" for making another, and "offer" for correcting one in a preview.
"""

from dataclasses import replace

from ordeal.formats import packs
from ordeal.formats.codec import Data
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from ordeal_web.context import Visit, op
from ordeal_web.forms.posted import data_of
from ordeal_web.screens.library.picker import library_of, named, shelves, show_picker
from ordeal_web.screens.table.forms import show_form
from ordeal_web.storage import libraries as library_shelf
from ordeal_web.storage.libraries import Library


@op
def show(visit: Visit) -> None:
    _list(visit, library_of(visit))


def _list(visit: Visit, library: Library) -> None:
    about = rule_set_titles()[library.rules]
    visit.show_sheet("library/library.html", library=library, about=about, **shelves(visit, library))


def _change(visit: Visit, library: Library, toast: str = "") -> None:
    library_shelf.write(visit.store, library)
    _list(visit, library)
    if toast:
        visit.response["toast"] = toast


def _editor(visit: Visit, command: Data, name: str, *, is_new: bool) -> None:
    name = library_of(visit).free_name(name) if is_new else name
    show_form(visit, {**command, "name": name}, _tile=name, _saved="new" if is_new else "edit")


@op
def keep(visit: Visit) -> None:
    """From a hazard's form, as it has been filled in."""
    data, is_own = data_of(visit.form), visit.field("_saved") == "own"
    name = "" if is_own else packs.spelled_out(visit.head.rules, data).get("name")
    _editor(visit, data, name or visit.field("_tile"), is_new=not is_own)


@op
def edit(visit: Visit) -> None:
    hazard = named(visit, library_of(visit))
    _editor(visit, packs.ready(visit.head.rules, hazard), hazard.name, is_new=False)


@op
def copy(visit: Visit) -> None:
    hazard = named(visit, library_of(visit))
    _editor(visit, packs.ready(visit.head.rules, hazard), hazard.name, is_new=True)


@op
def save(visit: Visit) -> None:
    library = library_of(visit)
    old = library.own(visit.field("_tile")) if visit.field("_saved") == "edit" else None
    hazard = packs.made(library.rules, data_of(visit.form), old.icon if old else "")
    others = (library.without if old == hazard else library.deleting)(old) if old else library
    if others.free_name(hazard.name) == hazard.name:
        library = others.adding(hazard)
        if old and old.name in library.favourites:
            library = library.favouring(old.name, False).favouring(hazard.name, True)
        library_shelf.write(visit.store, library)
    elif old or hazard not in library.hazards:
        raise Refused(f"There is already a hazard called {hazard.name}. Pick another name.", "name")
    show_picker(visit, library)
    visit.response["toast"] = f"Saved {hazard.name}."


@op
def favourite(visit: Visit) -> None:
    _change(visit, library_of(visit).favouring(visit.argument, True))


@op
def unfavourite(visit: Visit) -> None:
    _change(visit, library_of(visit).favouring(visit.argument, False))


@op
def delete(visit: Visit) -> None:
    library = library_of(visit)
    if hazard := library.own(visit.argument):
        library = library.deleting(hazard)
    _change(visit, library, f"{visit.argument} is under Deleted, where you can restore it.")


@op
def undelete(visit: Visit) -> None:
    """The argument is its place among the deleted, and its name."""
    library = library_of(visit)
    for place, hazard in enumerate(library.deleted):
        if visit.argument == f"{place} {hazard.name}":
            rest = replace(library, deleted=library.deleted[:place] + library.deleted[place + 1 :])
            return _change(visit, rest.adding(hazard), f"{library.free_name(hazard.name)} is back.")
    return _list(visit, library)
