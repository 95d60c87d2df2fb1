"""Any command's form, built from its fields' own descriptions, with a live line of what will be rolled."""

import json
from contextlib import suppress
from typing import Any

from ordeal.commands.pasting import Recastable, recastable_in, require_kind
from ordeal.commands.wording import OwnWording, Wording
from ordeal.formats.codec import Data
from ordeal.model.cards import Severity
from ordeal.model.command import Command
from ordeal.model.fields import Who, inputs
from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused
from ordeal_web.context import Visit, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.preview import show_preview

# What a form was opened with, and hands on: the sheet to go back to, the picker's tile that it came from, which of
# the library's uses it is put to, and how its hazard was read from a paste.
_PASSED_ON = ("_back", "_tile", "_saved", "_pasted")


@op
def show(visit: Visit) -> None:
    show_form(visit, json.loads(visit.argument))


def show_form(visit: Visit, data: Data, *, note: str = "", changed_rows: str = "", **passed_on: str) -> None:
    kind = visit.codec.commands[data["do"]]
    words, widgets = _wording(visit, data), Widgets(visit.codec, visit.world, changed_rows)
    fields, carried = widgets.of(kind, data), widgets.carried(kind, data)
    passed_on = {name: visit.field(name) for name in _PASSED_ON} | passed_on
    about, hazard = carried.get("who", ""), visit.codec.hazards.get(data.get("hazard", ""))
    recastable = hazard if hazard and issubclass(hazard, Recastable) else None
    kinds = recastable.kinds if recastable and (passed_on["_saved"] or passed_on["_pasted"]) else {}
    visit.show_sheet(
        "table/form.html",
        title=passed_on["_tile"] or words.title,
        about=about if isinstance(about, str) else ", ".join(about),
        verb=words.verb,
        note=note or words.note,
        fields=fields,
        base=json.dumps(carried),
        passed_on=passed_on,
        pasted=json.loads(passed_on["_pasted"] or "{}"),
        kinds=kinds,
        kind=kinds and _kind_of(visit, data),
        can_be_set=bool(recastable and recastable.set_by),
        is_live=any(each.kind in ("who", "someone") for each in fields),
        takes_everyone=_takes_everyone(kind),
    )


def _kind_of(visit: Visit, data: Data) -> str:
    with suppress(Refused):
        if hazard := recastable_in(visit.codec.read_command(data)):
            return hazard.known_kind
    return str(data["hazard"])


def _wording(visit: Visit, data: Data) -> Wording:
    kind = visit.codec.commands[data["do"]]
    with suppress(Refused):
        if issubclass(kind, OwnWording) and isinstance(command := visit.codec.read_command(data), OwnWording):
            return command.wording(visit.world)
    subject = visit.codec.hazards.get(data.get("hazard", ""), kind)
    return Wording(subject.title, kind.verb, subject.note)


@op
def submit(visit: Visit) -> None:
    """The argument, if any, is the one character whose own button was tapped."""
    data = data_of(visit.form)
    if _takes_everyone(visit.codec.commands[data["do"]]):
        data["who"] = [visit.argument] if visit.argument else data.get("who") or _everyone(visit)
    require_kind(command := visit.codec.read_command(data))
    if visit.field("preview"):
        show_preview(visit, command, is_aimed=_takes_everyone(type(command)))
    else:
        run(visit, command)


@op
def add_row(visit: Visit) -> None:
    data = data_of(visit.form)
    tag = visit.field(f"_add.{visit.argument}")
    _rows_at(data, visit.argument).append({"hazard": tag} if tag else {})
    show_form(visit, data, changed_rows=visit.argument)


@op
def remove_row(visit: Visit) -> None:
    data = data_of(visit.form)
    path, _, index = visit.argument.rpartition(".")
    del _rows_at(data, path)[int(index) : int(index) + 1]
    show_form(visit, data, changed_rows=path)


def _rows_at(data: Any, path: str) -> list[Data]:
    *steps, last = path.split(".")
    for each in steps:
        data = data[int(each)] if isinstance(data, list) else data.setdefault(each, {})
    rows: list[Data] = data.setdefault(last, [])
    return rows


def _takes_everyone(kind: type[Command]) -> bool:
    """Whether ticking nobody means everyone."""
    spec = inputs(kind).get("who", (None,))[0]
    return isinstance(spec, Who) and not spec.hidden and spec.everyone


def _everyone(visit: Visit) -> list[str]:
    world = visit.world
    return [each.name for each in world.active if rules_of(world).severity(each.character, world.house) < Severity.DEAD]
