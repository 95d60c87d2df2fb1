"""The buttons on a hazard's form that change its kind, or set it to spring later."""

from dataclasses import replace

from ordeal.commands.pasting import Recastable
from ordeal.formats import packs
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.flow import Flow
from ordeal_web.forms.posted import data_of
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.forms import show_form


@op
def to_kind(context: Context) -> None:
    """Show the form again as the kind in the argument, without any note that its kind was a guess."""
    data, flow = packs.recast(context.head.rules, data_of(context.form), context.argument), Flow.posted(context)
    show_form(context, data, replace(flow, pasted=flow.pasted and flow.pasted | {"guess": ""}))


@op
def set_it(context: Context) -> None:
    """Give the form's hazard a hidden card, from which it is sprung later."""
    data = data_of(context.form)
    hazard = context.codec.hazards[data.pop("hazard")]
    if not issubclass(hazard, Recastable):
        raise Stale
    data.pop("who", None)
    run(context, context.codec.read_command({**data, "do": hazard.set_by}))
