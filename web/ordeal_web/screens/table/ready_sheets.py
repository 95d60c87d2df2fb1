"""The sheets that stand ready in the page, so that they open at once, even before Python has started."""

from dataclasses import replace

from ordeal.commands.party import AddCharacter
from ordeal.commands.scene import SetScene
from ordeal.commands.time import MakeCamp, PassTime
from ordeal.model.fields import inputs
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import Routine, Scene
from ordeal_web.context import Visit
from ordeal_web.forms.widgets import Widgets
from ordeal_web.views.formatter import Look

# They seldom change, and take longer to render than all the cards.
_last: dict[object, str] = {}


def scene_data(scene: Scene) -> dict[str, object]:
    return {name: getattr(scene, name) for name in inputs(type(scene))}


def routine_data(visit: Visit, routine: Routine) -> object:
    """One with no night of its own shows the usual camp."""
    return visit.codec.write(routine if routine.night else replace(routine, night=rules_of(visit.world).camp))


def standing_sheets(visit: Visit) -> str:
    world, head = visit.world, visit.head
    menu = tuple((action.label, action.icon) for action in rules_of(world).menu(world))
    teams = tuple((team.name, team.scene, team.routine) for team in world.teams)
    key = (visit.jinja, head.name, head.rules, world.preferences.metric, menu, teams)
    if key not in _last:
        _last.clear()
        _last[key] = _render(visit, menu)
    return _last[key]


def _render(visit: Visit, menu: tuple[tuple[str, str], ...]) -> str:
    world, codec = visit.world, visit.codec
    widgets, scenes = Widgets(codec, world), []
    for team in world.teams:
        presets = [
            (each, SetScene(changes=each.changes, routine=each.routine, team=team.name, name=each.name))
            for each in rules_of(world).presets
        ]
        data = {**scene_data(team.scene), "routine": routine_data(visit, team.routine)}
        scenes.append((team, presets, widgets.of(SetScene, data)))
    return visit.render(
        "table/ready_sheets.html",
        look=Look(world, visit.jinja),
        head=visit.head,
        rule_sets=rule_set_titles(),
        scenes=scenes,
        menu=menu,
        add=widgets.of(AddCharacter, {}),
        time=widgets.of(PassTime, {"days": "", "hours": "", "minutes": "", "rounds": ""}),
        camp=widgets.of(MakeCamp, dict(rules_of(world).camp)),
    )
