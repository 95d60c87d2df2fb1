"""The sheets that stand ready in the page, so that they open at once, even before Python has started."""

from dataclasses import replace

from ordeal.commands.party import AddCharacter
from ordeal.commands.scene import SetScene
from ordeal.commands.time import MakeCamp, PassTime
from ordeal.model.fields import inputs
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import Routine, Scene
from ordeal_web.context import Context
from ordeal_web.forms.widgets import Widgets
from ordeal_web.views.formatter import Formatter

# They seldom change, and take longer to render than all the cards.
_last: dict[object, str] = {}


def scene_data(scene: Scene) -> dict[str, object]:
    return {name: getattr(scene, name) for name in inputs(type(scene))}


def routine_data(context: Context, routine: Routine) -> object:
    """One with no night of its own shows the usual camp."""
    return context.codec.write(routine if routine.night else replace(routine, night=rules_of(context.world).camp))


def ready_sheets(context: Context) -> str:
    world, head = context.world, context.head
    menu = tuple((action.label, action.icon) for action in rules_of(world).menu(world))
    teams = tuple((team.name, team.scene, team.routine) for team in world.teams)
    key = (context.jinja, head.name, head.rules, world.preferences.metric, menu, teams)
    if key not in _last:
        _last.clear()
        _last[key] = _render(context, menu)
    return _last[key]


def _render(context: Context, menu: tuple[tuple[str, str], ...]) -> str:
    world, codec = context.world, context.codec
    widgets, scenes = Widgets(codec, world), []
    for team in world.teams:
        presets = [
            (each, SetScene(changes=each.changes, routine=each.routine, team=team.name, name=each.name))
            for each in rules_of(world).presets
        ]
        data = {**scene_data(team.scene), "routine": routine_data(context, team.routine)}
        scenes.append((team, presets, widgets.of(SetScene, data)))
    return context.render(
        "table/ready_sheets.html",
        fmt=Formatter(world, context.jinja),
        head=context.head,
        rule_sets=rule_set_titles(),
        scenes=scenes,
        menu=menu,
        add=widgets.of(AddCharacter, {}),
        time=widgets.of(PassTime, {"days": "", "hours": "", "minutes": "", "rounds": ""}),
        camp=widgets.of(MakeCamp, dict(rules_of(world).camp)),
    )
