"""Answering the scene's forms. They show every fact, and send on only what the GM has changed."""

from dataclasses import replace

from ordeal.adventure.supplies import supplies_of
from ordeal.commands.scene import SetScene
from ordeal.model.facts import Scene, Weather, described, merged, patch, without
from ordeal.model.fields import Input, Switch, Text
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyMember, AnyWorld
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.scene_parts import fact_widgets, in_parts, news, routine_as_posted
from ordeal_web.forms.widgets import Widget, Widgets
from ordeal_web.screens.table.card import member_in
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.scene_sheet import scene_sheet

_TEAMS_ONLY = ("indoors", "night_f", "indoors_f")  # One character just has a temperature.


@op
def submit(context: Context) -> None:
    run(context, _edits(context)[0])


@op
def preset(context: Context) -> None:
    """Choose the preset that the argument names. What was changed in the form is kept, unless it is the weather."""
    rules, (edits, shown) = rules_of(context.world), _edits(context)
    if not (chosen := next((each for each in rules.presets if each.name == context.argument), None)):
        raise Stale
    command = SetScene.from_preset(chosen, shown, edits.team)
    changes = merged(command.changes, without(edits.changes, described(rules.scene, Weather)))
    run(context, replace(command, changes=changes, routine=edits.routine or command.routine))


def _edits(context: Context) -> tuple[SetScene, Scene]:
    """Return the command for what the GM changed in a team's sheet, and the scene that it showed."""
    posted = _posted(context)
    shown = scene_sheet(context.world, context.world.team(posted.team))
    routine = routine_as_posted(posted.routine, shown.routine)
    is_new = routine != shown.routine
    changes = news(posted.changes, shown.scene, with_routine=is_new)
    return SetScene(changes=changes, routine=routine if is_new else None, team=shown.team, overrule=True), shown.scene


@op
def own(context: Context) -> None:
    """Show the form for how one character differs from their team."""
    world, member = context.world, member_in(context)
    facts = fact_widgets(Widgets(context.codec, world), _own_scene(world, member))
    facts = {name: replace(each, when=()) if name == "temperature_f" else each for name, each in facts.items()}
    parts = in_parts(rules_of(world).scene, {name: each for name, each in facts.items() if name not in _TEAMS_ONLY})
    if supplies_of(world):
        parts[-1].widgets.append(_widget("from_stock", Switch("From the party's stock"), _is_from_stock(world, member)))
    why = _widget("name", Text("Why", hint="Optional. It stands beside what you change, on their card."), "")
    context.show_sheet("table/own_scene.html", member=member, parts=parts, why=why)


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
