"""The Plan screen: a route of legs, laid out from the party as it is now."""

import json
from dataclasses import dataclass, replace
from typing import Any

from ordeal.adventure.supplies import Provide
from ordeal.basics.durations import DAY, HOUR, time_of_day
from ordeal.commands.route import MAX_LEGS, PlannedLeg, Travel
from ordeal.forecast.changes import camping, providing
from ordeal.model.facts import HEADLINE, Scene, merged, phrases, whereabouts
from ordeal.model.presets import Preset
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import as_planned
from ordeal.model.team import Team, with_night_as_weather
from ordeal.model.world import AnyWorld
from ordeal.play.clock import due_in
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.forms.flow import Flow
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.scene_parts import (
    Part,
    fact_widgets,
    in_parts,
    news,
    routine_as_posted,
    routine_as_shown,
)
from ordeal_web.forms.widgets import Widget, Widgets
from ordeal_web.screens.plan import answer
from ordeal_web.screens.plan.drafts import draft_of, keep_draft
from ordeal_web.screens.table.commands import run

# A first plan's length. It is longer where rolls are far apart, as a disease's are.
DAYS_WITH_CAMPS, DAYS_WITHOUT, MOST_DAYS = 3, 1, 28
LEAST_ROLLS = 4


@dataclass(slots=True)
class LegForm:
    length: tuple[Widget, ...]
    scene: list[Part]


@op
def show(context: Context) -> None:
    """Open the plan. The argument, if any, is the plan as a `travel` command's fields."""
    if not context.argument:
        return _show(context, _first_plan(context))
    given, kind = context.codec.read(json.loads(context.argument), Travel), rules_of(context.world).scene
    legs = (
        PlannedLeg(leg.days, leg.hours, *with_night_as_weather(leg.changes, leg.routine, kind)) for leg in given.legs
    )
    return _show(context, replace(given, legs=tuple(legs)))


@op
def keep(context: Context) -> None:
    """Store the plan that a preview was given, since a preview stores nothing itself."""
    campaign, _, plan = context.argument.partition(" ")
    if context.found and context.head.id == campaign:
        _keep(context, context.codec.read(json.loads(plan), Travel))


@op
def change(context: Context) -> None:
    """Answer the form's preview, which is posted when it is shown and as the GM types.

    The form itself isn't drawn again, so nothing moves under their thumb.
    """
    try:
        plan = _posted(context)
    except Refused as refusal:
        context.response["fault"] = {"field": refusal.field, "message": str(refusal)}
        answer.refuse(context, str(refusal))
        return
    if plan != _first_plan(context):
        context.response["then"] = {"op": [f"plan.keep {context.head.id} {json.dumps(context.codec.write(plan))}"]}
    macros: Any = context.jinja.get_template("plan/legs.html").module
    for index, summary in enumerate(_summaries(context.world, plan)):
        context.paint(**{f"leg-{index}": str(macros.summary(index, *summary))})
    answer.work_out(context, plan)


@op
def add_leg(context: Context) -> None:
    plan = _posted(context)
    _show(context, replace(plan, legs=(*plan.legs, replace(plan.legs[-1], days=1, hours=0))[:MAX_LEGS]))


@op
def remove_leg(context: Context) -> None:
    plan = _posted(context)
    legs = tuple(leg for index, leg in enumerate(plan.legs) if str(index) != context.argument)
    _show(context, replace(plan, legs=legs or plan.legs))


@op
def preset(context: Context) -> None:
    """Put a leg in a preset. The argument is its number and the preset's name, or none for the scene as it is now."""
    plan, (number, _, name) = _posted(context), context.argument.partition(" ")
    chosen = next((each for each in rules_of(context.world).presets if each.name == name), None)

    def placed(leg: PlannedLeg) -> PlannedLeg:
        if not chosen:
            return PlannedLeg(leg.days, leg.hours)
        scene = _scene_of(context.world, context.world.team(plan.team), leg)
        return replace(leg, changes=merged(leg.changes, chosen.changes_from(scene)), routine=chosen.routine)

    legs = tuple(placed(leg) if str(index) == number else leg for index, leg in enumerate(plan.legs))
    _show(context, replace(plan, legs=legs))


@op
def team(context: Context) -> None:
    _show(context, replace(_posted(context), team=context.argument))


@op
def provide(context: Context) -> None:
    """Take a remedy, whose command the argument holds, and show the plan with it."""
    context.require_fresh()
    command, plan = context.codec.read_command(json.loads(context.argument)), _posted(context)
    assert isinstance(command, Provide)
    # Kept even if untouched, since a first plan's length follows the party's next roll, which a remedy moves.
    keep_draft(context, providing(plan, command.changes))
    run(context, command, Flow(back="plan.show"))


@op
def camp(context: Context) -> None:
    _show(context, camping(_posted(context), context.world))


@op
def travel(context: Context) -> None:
    context.require_fresh()
    _keep(context, plan := _posted(context))
    run(context, replace(plan, halt=True))


def _keep(context: Context, plan: Travel) -> None:
    if plan != _first_plan(context):
        keep_draft(context, plan)


def _first_plan(context: Context) -> Travel:
    """Return the plan as it was last edited, or else what is left of a route, or else more of the same."""
    world, first = context.world, context.world.teams[0]
    if draft := draft_of(context):
        return _pared(draft, world)
    if going := next((each for each in world.teams if each.route), None):
        legs = (PlannedLeg(leg.left // DAY, leg.left % DAY / HOUR, leg.changes, leg.routine) for leg in going.route)
        return _pared(Travel(legs=tuple(legs), team=going.name), world)
    soonest = min(filter(None, (due_in(world, member) for member in world.active)), default=0)
    days = max(DAYS_WITH_CAMPS if first.routine.follow else DAYS_WITHOUT, LEAST_ROLLS * soonest // DAY)
    return Travel(legs=(PlannedLeg(min(days, MOST_DAYS)),), team=first.name)


def _posted(context: Context) -> Travel:
    return _pared(context.codec.read(data_of(context.form), Travel), context.world)


def _scene_of(world: AnyWorld, going: Team, leg: PlannedLeg | None = None) -> Scene:
    """Return a leg's facts, or those of the team when it is on none."""
    return as_planned(rules_of(world).scene, going.on_leg(leg.changes if leg else ()))


def _pared(plan: Travel, world: AnyWorld) -> Travel:
    """Return the plan with each leg keeping only what differs from its team's scene. The form shows all of it.

    A leg that is somewhere else keeps all of its place and weather, so that no later change to the team's moves it.
    """
    going = world.team(plan.team or world.teams[0].name)
    usual, where = routine_as_shown(world, going.routine), whereabouts(rules_of(world).scene)

    def pared(leg: PlannedLeg) -> PlannedLeg:
        routine = routine_as_posted(leg.routine and routine_as_shown(world, leg.routine), usual)
        changes = news(leg.changes, _scene_of(world, going), with_routine=routine != usual)
        if where & dict(changes).keys():
            scene = _scene_of(world, going, leg)
            changes = merged(tuple((name, getattr(scene, name)) for name in where), changes)
        return replace(leg, changes=changes, routine=None if routine == usual else routine)

    return replace(plan, legs=tuple(map(pared, plan.legs)), team=going.name)


def _show(context: Context, plan: Travel) -> None:
    world = context.world
    _keep(context, plan := _pared(plan, world))
    going = world.team(plan.team)
    context.show_sheet(
        "plan/sheet.html",
        teams=[each.name for each in world.teams],
        going=going.name,
        legs=[_leg_form(context, going, leg, f"legs.{index}.") for index, leg in enumerate(plan.legs)],
        summaries=_summaries(world, plan),
        can_add=len(plan.legs) < MAX_LEGS,
        regions=answer.so_far(context, plan),
    )


def _leg_form(context: Context, going: Team, leg: PlannedLeg, path: str) -> LegForm:
    world, widgets = context.world, Widgets(context.codec, context.world)
    scene, routine = _scene_of(world, going, leg), routine_as_shown(world, leg.routine or going.routine)
    facts = fact_widgets(widgets, scene, f"{path}changes.")
    length = widgets.of(PlannedLeg, {"days": leg.days, "hours": leg.hours}, path, only=("days", "hours"))
    return LegForm(length, in_parts(widgets, scene, facts, routine, f"{path}routine."))


def _summaries(world: AnyWorld, plan: Travel) -> list[tuple[list[str], list[tuple[Preset, bool]], bool]]:
    """Return for each leg its scene in a line, each preset with whether the leg is in it, and whether it is as now."""
    rules, going, found = rules_of(world), world.team(plan.team), []
    for leg in plan.legs:
        scene, routine = _scene_of(world, going, leg), leg.routine or going.routine
        line = list(phrases(scene, unlike=rules.scene(), metric=world.preferences.metric, mark=HEADLINE).values())
        line.append(f"camp at {time_of_day(routine.day[1] * HOUR)}" if routine.follow else "no camp")
        is_as_now = not leg.changes and not leg.routine
        found.append((line, [(each, not is_as_now and each.is_in(scene)) for each in rules.presets], is_as_now))
    return found
