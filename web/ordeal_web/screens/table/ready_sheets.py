"""The sheets that stand ready in the page, so that they open at once, even before Python has started."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from ordeal.commands.party import AddCharacter
from ordeal.commands.time import MakeCamp, PassTime
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Context
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.table.party_actions import party_actions
from ordeal_web.screens.table.scene_sheet import SceneSheet
from ordeal_web.views.formatter import Formatter

# They seldom change, and take longer to render than all the cards. A scene's is kept by day and by night.
_KEPT_A_TEAM = 6
_rendered: dict[Hashable, str] = {}


def scene_sheets(context: Context, sheets: list[SceneSheet]) -> str:
    """Return the teams' sheets. They have a region of their own, since they change at every dusk and dawn."""
    return "".join(_kept(context, _scene, sheet, number, len(sheets) > 1) for number, sheet in enumerate(sheets, 1))


def ready_sheets(context: Context) -> str:
    """Return the rest: adding a character, passing time, making camp, and the menu."""
    menu = tuple((action.label, action.icon) for action in party_actions(context.world))
    return _kept(context, _others, context.head.name, menu)


def _kept(context: Context, render: Callable[..., str], *shown: Hashable) -> str:
    """Return a sheet's HTML, rendering it only if it hasn't lately been rendered with all the same things to show."""
    key = (context.jinja, context.head.rules, context.world.preferences.metric, shown)
    html = _rendered[key] = _rendered.pop(key, "") or render(context, *shown)
    for oldest in list(_rendered)[: -_KEPT_A_TEAM * len(context.world.teams)]:
        del _rendered[oldest]
    return html


def _scene(context: Context, sheet: SceneSheet, number: int, is_split: bool) -> str:
    parts, presets = sheet.parts(Widgets(context.codec, context.world)), rules_of(context.world).presets
    return context.render(
        "table/scene.html", sheet=sheet, parts=parts, presets=presets, number=number, is_split=is_split
    )


def _others(context: Context, name: str, menu: tuple[tuple[str, str], ...]) -> str:
    widgets = Widgets(context.codec, context.world)
    return context.render(
        "table/ready_sheets.html",
        fmt=Formatter(context.world, context.jinja),
        name=name,
        rules=context.head.rules,
        rule_sets=rule_set_titles(),
        menu=menu,
        add=widgets.of(AddCharacter, {}),
        time=widgets.of(PassTime, {"days": "", "hours": "", "minutes": "", "rounds": ""}),
        camp=[replace(each, more=False) for each in widgets.of(MakeCamp, dict(rules_of(context.world).usual_camp))],
    )
