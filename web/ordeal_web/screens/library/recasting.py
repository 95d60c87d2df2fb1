"""The buttons on a hazard's form that change its kind."""

from dataclasses import replace

from ordeal.formats import packs
from ordeal_web.context import Context, op
from ordeal_web.forms.flow import Flow
from ordeal_web.forms.posted import data_of
from ordeal_web.screens.table.forms import show_form


@op
def to_kind(context: Context) -> None:
    """Show the form again as the kind in the argument, without any note that its kind was a guess."""
    data, flow = packs.recast(context.head.rules, data_of(context.form), context.argument), Flow.posted(context)
    show_form(context, data, replace(flow, pasted=flow.pasted and flow.pasted | {"guess": ""}))
