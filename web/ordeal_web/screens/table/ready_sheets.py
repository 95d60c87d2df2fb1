"""The sheets that stand ready in the page, so that they open at once, even before Python has started."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from ordeal.commands.party import AddCharacter
from ordeal.commands.time import MakeCamp, PassTime
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Context
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.table.party_actions import party_actions
from ordeal_web.screens.table.scene_sheet import SceneSheet, scene_sheet
from ordeal_web.views.formatter import Formatter

# They seldom change, and take longer to render than all the cards. A scene's is kept by day and by night.
_KEPT_A_TEAM = 4
_rendered: dict[Hashable, str] = {}


def ready_sheets(context: Context) -> str:
    world, head = context.world, context.head
    menu = tuple((action.label, action.icon) for action in party_actions(world))
    sheets: dict[Hashable, Callable[[], str]] = {}
    for number, team in enumerate(world.teams, 1):
        scene = (scene_sheet(world, team), number, len(world.teams) > 1)
        sheets[scene] = partial(_scene, context, *scene)
    sheets[head.name, menu] = partial(_others, context, menu)

    html = []
    for shown, render in sheets.items():
        key = (context.jinja, head.rules, world.preferences.metric, shown)
        html.append(_rendered.pop(key, "") or render())
        _rendered[key] = html[-1]
    for oldest in list(_rendered)[: -_KEPT_A_TEAM * len(sheets)]:
        del _rendered[oldest]
    return "".join(html)


def _scene(context: Context, sheet: SceneSheet, number: int, is_split: bool) -> str:
    parts, presets = sheet.parts(Widgets(context.codec, context.world)), rules_of(context.world).presets
    return context.render(
        "table/scene.html", sheet=sheet, parts=parts, presets=presets, number=number, is_split=is_split
    )


def _others(context: Context, menu: tuple[tuple[str, str], ...]) -> str:
    widgets = Widgets(context.codec, context.world)
    return context.render(
        "table/ready_sheets.html",
        fmt=Formatter(context.world, context.jinja),
        head=context.head,
        rule_sets=rule_set_titles(),
        menu=menu,
        add=widgets.of(AddCharacter, {}),
        time=widgets.of(PassTime, {"days": "", "hours": "", "minutes": "", "rounds": ""}),
        camp=[replace(each, more=False) for each in widgets.of(MakeCamp, dict(rules_of(context.world).usual_camp))],
    )
