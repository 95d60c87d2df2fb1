"""One journey's sheet: its picture, its legs and events, what would help, and setting out."""

import json
from dataclasses import replace

from ordeal.adventure.journeys.commands import SetOut, choices
from ordeal.adventure.journeys.plan import MAX_EVENTS, MAX_LEGS, Journey
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Context, op
from ordeal_web.forms.flow import Flow
from ordeal_web.screens.prep import answer
from ordeal_web.screens.prep.legs import orders_in_words
from ordeal_web.screens.prep.opened import opened, prepared, revise
from ordeal_web.screens.table.commands import run
from ordeal_web.storage import journeys
from ordeal_web.views.formatter import Formatter


@op
def show(context: Context) -> None:
    """Show the journey that the argument names. Its forecast follows, as the form's preview."""
    shown, world = opened(context, context.argument), context.world
    if shown.id and (found := prepared(context)).last != shown.id:
        journeys.write(context.store, context.head, replace(found, last=shown.id))
    context.show_sheet(
        "prep/journey.html",
        fmt=Formatter(world, context.jinja),
        shown=shown,
        teams=[each.name for each in world.teams],
        leaves=world.team(shown.team).journey if not shown.trek else "",
        orders=orders_in_words(shown.journey, rules_of(world).wayfaring),
        can_add_leg=len(shown.journey.legs) < MAX_LEGS,
        can_add_event=len(shown.journey.events) < MAX_EVENTS,
        regions=answer.so_far(context, shown),
    )


@op
def forecast(context: Context) -> None:
    if context.is_preview:
        answer.work_out(context, opened(context))


@op
def more(context: Context) -> None:
    """Show what else can be done with the journey."""
    shown, fmt = opened(context, context.argument), Formatter(context.world, context.jinja)
    on_the_road = choices(shown.trek, context.world.team(shown.team)) if shown.trek else []
    context.show_sheet("prep/more.html", fmt=fmt, shown=shown, on_the_road=on_the_road)


@op
def set_out(context: Context) -> None:
    shown = opened(context)
    run(context, SetOut(journey=shown.journey, team=shown.team))


@op
def provide(context: Context) -> None:
    """Take a remedy whose command the argument holds."""
    command = context.codec.read_command(json.loads(context.argument))
    run(context, command, Flow(back=f"journey.show {opened(context).key}"))


@op
def replan(context: Context) -> None:
    """Take a remedy that changes the plan. The argument holds the fields that differ."""
    shown = opened(context)
    if shown.edition != context.field("_edition"):
        return context.go(f"journey.show {shown.key}")
    data = context.codec.write(shown.journey) | json.loads(context.argument)
    return revise(context, shown, context.codec.read_stored(data, Journey))
