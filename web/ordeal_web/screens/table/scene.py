"""The scene's forms. They show every field, and send on only what the GM means to change."""

from dataclasses import replace

from ordeal.commands.scene import SetScene
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import PLACE, marked
from ordeal_web.context import Context, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.table.card import member_in
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.ready_sheets import scene_data


@op
def own(context: Context) -> None:
    member = member_in(context)
    fields = Widgets(context.codec, context.world).of(SetScene, scene_data(context.world.scene_of(member)))
    context.show_sheet(
        "table/own_scene.html", member=member, fields=[each for each in fields if each.name != "routine"]
    )


@op
def submit(context: Context) -> None:
    """A team's form also sends where the team is, so that anyone who was elsewhere follows."""
    world = context.world
    command = context.codec.read_command({**data_of(context.form), "do": SetScene.tag})
    assert isinstance(command, SetScene)
    if command.who:
        shown, always = world.scene_of(world.member(command.who[0])), frozenset[str]()
    else:
        shown, always = world.team(command.team).scene, marked(rules_of(world).scene, PLACE)
    changes = tuple((name, value) for name, value in command.changes if name in always or getattr(shown, name) != value)
    run(context, replace(command, changes=changes))
