"""The scene's forms. They show every field, and send on only what the GM means to change."""

from dataclasses import replace

from ordeal.commands.scene import SetScene
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import PLACE, marked
from ordeal_web.context import Visit, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.table.card import member_in
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.ready_sheets import scene_data


@op
def own(visit: Visit) -> None:
    member = member_in(visit)
    fields = Widgets(visit.codec, visit.world).of(SetScene, scene_data(visit.world.scene_of(member)))
    visit.show_sheet("table/own_scene.html", member=member, fields=[each for each in fields if each.name != "routine"])


@op
def submit(visit: Visit) -> None:
    """A team's form also sends where the team is, so that anyone who was elsewhere follows."""
    world = visit.world
    command = visit.codec.read_command({**data_of(visit.form), "do": SetScene.tag})
    assert isinstance(command, SetScene)
    if command.who:
        shown, always = world.scene_of(world.member(command.who[0])), frozenset[str]()
    else:
        shown, always = world.team(command.team).scene, marked(rules_of(world).scene, PLACE)
    changes = tuple((name, value) for name, value in command.changes if name in always or getattr(shown, name) != value)
    run(visit, replace(command, changes=changes))
