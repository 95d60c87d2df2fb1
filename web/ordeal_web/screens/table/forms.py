"""Any command's form, built from its fields' own descriptions, with a live line of what will be rolled."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from markupsafe import escape

from ordeal.commands.pasting import Recastable, recastable_in, require_kind
from ordeal.commands.wording import OwnWording, Wording
from ordeal.formats.codec import Data
from ordeal.model.cards import Severity
from ordeal.model.command import Command
from ordeal.model.fields import Text, Who, inputs
from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.forms.flow import Flow, Purpose
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.widgets import Widget, Widgets, gists, name_gists
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.preview import show_preview

if TYPE_CHECKING:
    from ordeal_web.views.tiles import Listed


@op
def show(context: Context) -> None:
    """Show the form of the command that the argument holds as JSON."""
    show_form(context, json.loads(context.argument))


def show_form(
    context: Context, data: Data, flow: Flow | None = None, *, note: str = "", changed_rows: str = ""
) -> None:
    """Show the form of the command in `data`. With no `flow`, the posted one is handed on."""
    kind, flow = context.codec.commands[data["do"]], flow or Flow.posted(context)
    flow = replace(
        flow, draft=flow.draft or str(hash((context.stamp, flow.tile, flow.purpose, flow.room, json.dumps(data))))
    )
    words, widgets = _wording(context, data), Widgets(context.codec, context.world, changed_rows)
    carried, family = widgets.carried(kind, data), _family(context, flow)
    context.show_sheet(
        "table/form.html",
        title=flow.tile or words.title,
        about=_subject(kind, carried),
        verb=words.verb,
        note=note or words.note,
        fields=(fields := _fields(context, widgets, data, flow)),
        base=json.dumps(carried),
        flow=flow,
        Purpose=Purpose,
        family=family,
        kinds=(kinds := _kinds(context, data, flow)),
        kind=kinds and _kind_of(context, data),
        can_be_set=bool(flow.tile) and _takes_everyone(kind),
        is_live=kind.may_roll and any(each.kind in ("who", "someone") for each in fields),
        takes_everyone=_takes_everyone(kind),
    )


def _fields(context: Context, widgets: Widgets, data: Data, flow: Flow) -> list[Widget]:
    """Return the form's controls. An editor leads with the name, and asks for nobody."""
    fields = widgets.of(context.codec.commands[data["do"]], data)
    name_gists(fields)
    for each in fields:  # What the sheet's title says needs no saying in a fold.
        each.is_unusual = each.is_unusual and each.in_words != f"{each.label}: {flow.tile}"
    if _kinds(context, data, flow):
        fields = tuple(replace(each, kind="hidden", more=False) if each.name == "kind" else each for each in fields)
    if not flow.is_editor:
        return list(fields)
    name = Widget("text", "name", Text("Name"), "Name", data.get("name", flow.tile))
    trigger = Widget("text", "_trigger", Text(), "What sets it off", flow.trigger)
    if flow.room:
        trigger = next(
            (replace(each, more=False, label=trigger.label) for each in fields if each.name == "trigger"), trigger
        )
    lead = {each.name: each for each in ((name, trigger) if flow.room else (name,))}
    return [*lead.values(), *(each for each in fields if each.name not in (*lead, "who"))]


def _subject(kind: type[Command], carried: Data) -> str:
    """Return whom or what the form is about: the first name that it carries out of sight."""
    names = (carried.get(name) for name, (spec, _) in inputs(kind).items() if isinstance(spec, Text))
    return next(filter(None, names), "")


def _family(context: Context, flow: Flow) -> "tuple[Listed, ...]":
    """Return the built-in hazard that the form springs, among its variants. Any other form has none."""
    if not flow.tile or flow.purpose is not Purpose.RUN or flow.pasted:
        return ()
    from ordeal_web.views.tiles import families

    return families(context.head.rules).get(flow.tile, ())


def _recastable(context: Context, data: Data) -> type[Recastable] | None:
    hazard = context.codec.hazards.get(data.get("hazard", ""))
    return hazard if hazard and issubclass(hazard, Recastable) else None


def _kinds(context: Context, data: Data, flow: Flow) -> Mapping[str, str]:
    """Return the kinds that the form's hazard can be made, if it is pasted or the GM's own."""
    recastable = _recastable(context, data)
    return recastable.kinds if recastable and (flow.purpose is not Purpose.RUN or flow.pasted) else {}


def _kind_of(context: Context, data: Data) -> str:
    """Return the kind of the form's hazard, as far as it is known."""
    with suppress(Refused):
        if hazard := recastable_in(context.codec.read_command(data)):
            return hazard.known_kind
    return str(data["hazard"])


def _wording(context: Context, data: Data) -> Wording:
    kind = context.codec.commands[data["do"]]
    with suppress(Refused):
        if issubclass(kind, OwnWording) and isinstance(command := context.codec.read_command(data), OwnWording):
            return command.wording(context.world)
    subject = context.codec.hazards.get(data.get("hazard", ""), kind)
    return Wording(subject.title, kind.verb, subject.note)


@op
def submit(context: Context) -> None:
    """Run the form's command, or preview it. The argument, if any, is the one character whose button was tapped."""
    data = data_of(context.form)
    if _takes_everyone(context.codec.commands[data["do"]]):
        data["who"] = [context.argument] if context.argument else data.get("who") or _everyone(context, data)
    require_kind(command := context.codec.read_command(data))
    if context.is_preview:
        show_preview(context, command, is_aimed=_takes_everyone(type(command)))
    else:
        run(context, command)


@op
def restate(context: Context) -> None:
    """Say again what each of the form's folds holds, now that one has been closed."""
    data, widgets = data_of(context.form), Widgets(context.codec, context.world)
    fields = _fields(context, widgets, data, Flow.posted(context))
    context.paint(**{name: escape(gist) for name, gist in gists(fields).items()})


@op
def add_row(context: Context) -> None:
    data = data_of(context.form)
    tag = context.field(f"_add.{context.argument}")
    _rows_at(data, context.argument).append({"hazard": tag} if tag else {})
    _redraw(context, data, context.argument)


@op
def remove_row(context: Context) -> None:
    data = data_of(context.form)
    path, _, index = context.argument.rpartition(".")
    del _rows_at(data, path)[int(index) : int(index) + 1]
    _redraw(context, data, path)


def _redraw(context: Context, data: Data, changed_rows: str) -> None:
    """Show the posted form again with this data. One that isn't a command's names the op for that, as `_editor`."""
    if editor := context.field("_editor"):
        context.go(f"{editor} {json.dumps([data, changed_rows])}")
    else:
        show_form(context, data, changed_rows=changed_rows)


def _rows_at(data: Any, path: str) -> list[Data]:
    *steps, last = path.split(".")
    for each in steps:
        data = data[int(each)] if isinstance(data, list) else data.setdefault(each, {})
    rows: list[Data] = data.setdefault(last, [])
    return rows


def _takes_everyone(kind: type[Command]) -> bool:
    """Return whether ticking nobody in this command's form means everyone."""
    spec = inputs(kind).get("who", (None,))[0]
    return isinstance(spec, Who) and not spec.hidden and spec.everyone


def _everyone(context: Context, data: Data) -> list[str]:
    """Return the names of the living among those whom a form means, with nobody ticked."""
    world, severity = context.world, rules_of(context.world).severity
    meant = context.codec.read_command(data).everyone(world)
    return [each.name for each in meant if severity(each.character, world.house) < Severity.DEAD]
