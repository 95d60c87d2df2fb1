"""Answering the scene's forms. They show every fact, and send on only what the GM has changed."""

from dataclasses import replace

from ordeal.adventure.supplies import supplies_of
from ordeal.commands.scene import SetScene
from ordeal.model.facts import Scene, described, merged, patch, without
from ordeal.model.fields import Input, Switch, Text
from ordeal.model.ruleset import rules_of
from ordeal.model.table import StepRun, Table, nobody
from ordeal.model.world import AnyMember, AnyWorld
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.scene_parts import fact_widgets, in_parts, news, routine_as_posted
from ordeal_web.forms.widgets import Widget, Widgets
from ordeal_web.screens.table.card import member_in
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.ready_sheets import render_scene
from ordeal_web.screens.table.scene_sheet import SceneSheet, scene_sheet

_TEAMS_ONLY = ("indoors", "night_f", "indoors_f", "sky")  # One character just has a temperature.


@op
def submit(context: Context) -> None:
    """Set the scene: any preset that was filled in, and then what the GM has changed."""
    world, (filled, edits) = context.world, _edits(context)
    if not filled:
        return run(context, edits)
    # A preset is for the march, and leaves a camp alone. An edit to what the camp gives takes effect now.
    camps = dict(world.team(edits.team).camp_gives(rules_of(world).scene.ANY_CAMP))
    overrule = any(name in camps for name, _ in edits.changes)
    changes = merged(without(filled.changes, camps if overrule else ()), edits.changes)
    return run(context, replace(filled, changes=changes, routine=edits.routine or filled.routine, overrule=overrule))


@op
def preset(context: Context) -> None:
    """Fill the form in with the preset that the argument names. What the GM had changed stays, unless it names that."""
    edits = _edits(context)[1]
    filled = _choosing(context.world, edits.team, context.argument)
    sheet = _sheet_after(context.world, edits.team, filled)
    sheet = replace(sheet, scene=replace(sheet.scene, **dict(without(edits.changes, dict(filled.changes)))))
    context.paint(sheet=render_scene(context, sheet, "asked", len(context.world.teams) > 1, context.argument))
    context.response["open"] = "asked"


def _choosing(world: AnyWorld, team: str, name: str) -> SetScene:
    if not (chosen := next((each for each in rules_of(world).presets if each.name == name), None)):
        raise Stale
    return SetScene.from_preset(chosen, scene_sheet(world, world.team(team)).scene, team)


def _sheet_after(world: AnyWorld, team: str, command: SetScene | None) -> SceneSheet:
    """Return a team's sheet as it would be after a command."""
    world = command.run(world, Table(StepRun(world, nobody))) if command else world
    return scene_sheet(world, world.team(team))


def _edits(context: Context) -> tuple[SetScene | None, SetScene]:
    """Return the command for any preset that a team's sheet was filled in with, and one for what the GM changed."""
    posted, name = _posted(context), context.field("_preset")
    filled = _choosing(context.world, posted.team, name) if name else None
    shown = _sheet_after(context.world, posted.team, filled)
    routine = routine_as_posted(posted.routine, shown.routine)
    is_new = routine != shown.routine
    changes = news(posted.changes, shown.scene, with_routine=is_new)
    return filled, SetScene(changes=changes, routine=routine if is_new else None, team=shown.team, overrule=True)


@op
def own(context: Context) -> None:
    """Show the form for how one character differs from their team."""
    world, member = context.world, member_in(context)
    widgets, scene = Widgets(context.codec, world), _own_scene(world, member)
    facts = {name: each for name, each in fact_widgets(widgets, scene).items() if name not in _TEAMS_ONLY}
    facts = {name: replace(each, when=()) if name == "temperature_f" else each for name, each in facts.items()}
    *parts, provisions = in_parts(widgets, scene, facts)
    if supplies_of(world):
        from_stock = _widget("from_stock", Switch("From the party's stock"), _is_from_stock(world, member))
        provisions = replace(provisions, widgets=(*provisions.widgets, from_stock))
    why = _widget("name", Text("Why", hint="Optional. It stands beside what you change, on their card."), "")
    context.show_sheet("table/own_scene.html", member=member, parts=[*parts, provisions], why=why)


@op
def submit_own(context: Context) -> None:
    world, posted = context.world, _posted(context)
    member = world.named(posted.who or ())[0]
    shown = _own_scene(world, member)
    changes = without(news(posted.changes, shown, with_routine=False), _TEAMS_ONLY)
    from_stock = posted.from_stock or not supplies_of(world)
    if supplies_of(world) and from_stock != _is_from_stock(world, member):
        changes = merged(patch(food=shown.food, water=shown.water), changes)
    run(context, replace(posted, changes=changes, from_stock=from_stock, overrule=True))


def _own_scene(world: AnyWorld, member: AnyMember) -> Scene:
    """Return what they are in, apart from any camp. A switch that is off then means: as the others."""
    team = world.team(member.team)
    uncamped = replace(team, camp=None, not_tonight=tuple(described(rules_of(world).scene)))
    scene: Scene = world.with_teams(uncamped).scene_of(member)
    return scene


def _is_from_stock(world: AnyWorld, member: AnyMember) -> bool:
    """Return whether food or water that they are given would be from the stock. None is, once that has run out."""
    return not world.lacking and not any(each.from_elsewhere for each in member.exceptions)


def _widget(name: str, spec: Input, value: object) -> Widget:
    return Widget(spec.widget, name, spec, spec.label, value)


def _posted(context: Context) -> SetScene:
    command = context.codec.read_command({**data_of(context.form), "do": SetScene.tag})
    assert isinstance(command, SetScene)
    return command
