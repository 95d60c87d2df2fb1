"""The Plan screen: a route of legs, laid out from the party as it is now."""

import json
from dataclasses import dataclass, replace
from typing import Any

from ordeal.basics.durations import DAY, HOUR, time_of_day
from ordeal.commands.route import MAX_LEGS, PlannedLeg, Travel
from ordeal.model.fields import Patch
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import HEADLINE, Preset, Routine, Team, merged, patched, phrases
from ordeal.model.world import AnyWorld
from ordeal.play.clock import due_in
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.widgets import Widget, Widgets
from ordeal_web.screens.plan import answer
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.ready_sheets import routine_data, scene_data

# A first plan's length. It is longer where rolls are far apart, as a disease's are.
DAYS_WITH_CAMPS, DAYS_WITHOUT, MOST_DAYS = 3, 1, 28
LEAST_ROLLS = 4

# By campaign, so that the GM can leave to hand out furs and come back to the same route.
_drafts: dict[str, Travel] = {}


@dataclass(slots=True)
class LegForm:
    length: tuple[Widget, ...]
    scene: tuple[Widget, ...]


@op
def show(context: Context) -> None:
    """The argument, if any, is the plan as a `travel` command's fields."""
    given = context.argument and context.codec.read(json.loads(context.argument), Travel)
    _show(context, given or _first_plan(context.world, _drafts.get(context.head.id)))


@op
def change(context: Context) -> None:
    """The form's preview, posted when it is shown and as the GM types.

    The form itself isn't drawn again, so nothing moves under their thumb.
    """
    try:
        plan = _posted(context)
    except Refused as refusal:
        context.response["fault"] = {"field": refusal.field, "message": str(refusal)}
        answer.refuse(context, str(refusal))
        return
    _drafts[context.head.id] = plan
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
    """The argument is the leg's number and the preset's name. Without a name, it is the scene as it is now."""
    plan, (number, _, name) = _posted(context), context.argument.partition(" ")
    chosen = next((each for each in rules_of(context.world).presets if each.name == name), None)

    def placed(leg: PlannedLeg) -> PlannedLeg:
        if not chosen:
            return PlannedLeg(leg.days, leg.hours)
        return replace(leg, changes=merged(leg.changes, chosen.changes), routine=chosen.routine)

    legs = tuple(placed(leg) if str(index) == number else leg for index, leg in enumerate(plan.legs))
    _show(context, replace(plan, legs=legs))


@op
def team(context: Context) -> None:
    _show(context, replace(_posted(context), team=context.argument))


@op
def travel(context: Context) -> None:
    run(context, replace(_posted(context), halt=True))
    _drafts.pop(context.head.id, None)


def _first_plan(world: AnyWorld, draft: Travel | None) -> Travel:
    """What is left of a route that is under way, or else the last plan, or else more of the same."""
    if going := next((each for each in world.teams if each.route), None):
        legs = (PlannedLeg(leg.left // DAY, leg.left % DAY / HOUR, leg.changes, leg.routine) for leg in going.route)
        return Travel(legs=tuple(legs), team=going.name)
    if draft and any(each.name == draft.team for each in world.teams):
        return draft
    first = world.teams[0]
    soonest = min(filter(None, (due_in(world, member) for member in world.active)), default=0)
    days = max(DAYS_WITH_CAMPS if first.routine.follow else DAYS_WITHOUT, LEAST_ROLLS * soonest // DAY)
    return Travel(legs=(PlannedLeg(min(days, MOST_DAYS)),), team=first.name)


def _posted(context: Context) -> Travel:
    return _pared(context.codec.read(data_of(context.form), Travel), context.world)


def _pared(plan: Travel, world: AnyWorld) -> Travel:
    """The form shows all of each leg's scene. A leg keeps only what differs from its team's."""
    going = world.team(plan.team or world.teams[0].name)

    def followed(routine: Routine) -> Routine:
        return routine if routine.follow else Routine()

    def pared(leg: PlannedLeg) -> PlannedLeg:
        changes = tuple((name, value) for name, value in leg.changes if getattr(going.scene, name) != value)
        routine = followed(leg.routine or going.routine)
        return replace(leg, changes=changes, routine=None if routine == followed(going.routine) else routine)

    return replace(plan, legs=tuple(map(pared, plan.legs)), team=going.name)


def _show(context: Context, plan: Travel) -> None:
    world = context.world
    plan = _drafts[context.head.id] = _pared(plan, world)
    going = world.team(plan.team)
    context.show_sheet(
        "plan/sheet.html",
        teams=[each.name for each in world.teams],
        going=going.name,
        legs=[_leg_form(context, going, leg, index) for index, leg in enumerate(plan.legs)],
        summaries=_summaries(world, plan),
        can_add=len(plan.legs) < MAX_LEGS,
        regions=answer.so_far(context, plan),
    )


def _leg_form(context: Context, going: Team[Any], leg: PlannedLeg, index: int) -> LegForm:
    data = {
        "days": leg.days,
        "hours": leg.hours,
        "changes": scene_data(patched(going.scene, leg.changes)),
        "routine": routine_data(context, leg.routine or going.routine),
    }
    days, hours, *scene = Widgets(context.codec, context.world).of(PlannedLeg, data, f"legs.{index}.")
    return LegForm((days, hours), tuple(scene))


def _summaries(world: AnyWorld, plan: Travel) -> list[tuple[list[str], list[tuple[Preset, bool]], bool]]:
    """For each leg: its scene in a line, each preset with whether the leg is in it, and whether it is as now."""
    going, metric, found = world.team(plan.team), world.preferences.metric, []
    for leg in plan.legs:
        scene, routine = patched(going.scene, leg.changes), leg.routine or going.routine
        line = phrases(scene, unlike=rules_of(world).scene(), metric=metric, mark=HEADLINE)
        line.append(f"camp at {time_of_day(routine.end * HOUR)}" if routine.follow else "no camp")
        is_as_now = not leg.changes and routine == going.routine
        presets = [(each, not is_as_now and _is_in(scene, each.changes)) for each in rules_of(world).presets]
        found.append((line, presets, is_as_now))
    return found


def _is_in(scene: object, changes: Patch) -> bool:
    return all(getattr(scene, name) == value for name, value in changes)
