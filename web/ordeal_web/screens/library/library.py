"""Making, changing and deleting the GM's own hazards. A hazard's form is also its editor: see `Purpose`."""

import json
from dataclasses import replace

from ordeal.formats import packs
from ordeal.formats.codec import Data
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.forms.flow import Flow, Purpose
from ordeal_web.forms.posted import data_of
from ordeal_web.screens.library.picker import library_of, posted_hazard, show_picker
from ordeal_web.screens.table.forms import show_form
from ordeal_web.storage import libraries
from ordeal_web.storage.libraries import Library
from ordeal_web.views import tiles


@op
def show(context: Context) -> None:
    _show_list(context, library_of(context))


def _show_list(context: Context, library: Library) -> None:
    context.show_sheet(
        "library/library.html",
        library=library,
        about=rule_set_titles()[library.rules],
        own=[tiles.own(library.rules, each) for each in library.hazards],
        situations=tiles.situations(library.rules),
    )


def _store_and_list(context: Context, library: Library, toast: str = "") -> None:
    libraries.write(context.store, library)
    _show_list(context, library)
    if toast:
        context.response["toast"] = toast


def _show_editor(context: Context, command: Data, name: str, *, is_new: bool, back: str = "library.show") -> None:
    name = library_of(context).free_name(name) if is_new else name
    purpose = Purpose.CREATE if is_new else Purpose.EDIT
    flow = Flow(back=back, tile=name, purpose=purpose, pasted=Flow.posted(context).pasted)
    show_form(context, {**command, "name": name}, flow)


@op
def keep(context: Context) -> None:
    """Open the editor on a hazard's form as it has been filled in, to save it as the GM's own."""
    data, flow = data_of(context.form), Flow.posted(context)
    is_own = flow.purpose is Purpose.RUN_OWN
    name = "" if is_own else packs.spelled_out(context.head.rules, data).get("name")
    back = f"library.resume {json.dumps([data, flow.fields()])}"
    _show_editor(context, data, name or flow.tile, is_new=not is_own, back=back)


@op
def resume(context: Context) -> None:
    """Go back from the editor to the form that opened it. The argument is that form's data and its flow."""
    data, fields = json.loads(context.argument)
    show_form(context, data, Flow.from_fields(fields))


@op
def edit(context: Context) -> None:
    hazard = posted_hazard(context, library_of(context))
    _show_editor(context, packs.for_form(context.head.rules, hazard), hazard.name, is_new=False)


@op
def copy(context: Context) -> None:
    hazard = posted_hazard(context, library_of(context))
    _show_editor(context, packs.for_form(context.head.rules, hazard), hazard.name, is_new=True)


@op
def save(context: Context) -> None:
    """Store the editor's hazard. The version that an edit replaces goes among the deleted ones."""
    library, flow = library_of(context), Flow.posted(context)
    old = library.own(flow.tile) if flow.purpose is Purpose.EDIT else None
    hazard = packs.from_form(library.rules, data_of(context.form), old.icon if old else "")
    others = (library.without if old == hazard else library.deleting)(old) if old else library
    if others.free_name(hazard.name) == hazard.name:
        library = others.adding(hazard)
        if old and old.name in library.favourites:
            library = library.favouring(old.name, False).favouring(hazard.name, True)
        libraries.write(context.store, library)
    elif old or hazard not in library.hazards:
        raise Refused(f"There is already a hazard called {hazard.name}. Pick another name.", "name")
    show_picker(context, library)
    context.response["toast"] = f"Saved {hazard.name}."


@op
def favourite(context: Context) -> None:
    _store_and_list(context, library_of(context).favouring(context.argument, True))


@op
def unfavourite(context: Context) -> None:
    _store_and_list(context, library_of(context).favouring(context.argument, False))


@op
def delete(context: Context) -> None:
    library = library_of(context)
    if hazard := library.own(context.argument):
        library = library.deleting(hazard)
    _store_and_list(context, library, f"{context.argument} is under Deleted, where you can restore it.")


@op
def undelete(context: Context) -> None:
    """Bring back a deleted hazard. The argument is its place among the deleted, and its name."""
    library = library_of(context)
    for place, hazard in enumerate(library.deleted):
        if context.argument == f"{place} {hazard.name}":
            rest = replace(library, deleted=library.deleted[:place] + library.deleted[place + 1 :])
            return _store_and_list(context, rest.adding(hazard), f"{library.free_name(hazard.name)} is back.")
    return _show_list(context, library)
