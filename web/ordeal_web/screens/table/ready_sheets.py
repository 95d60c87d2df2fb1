"""The dock, and the sheets that stand ready in the page, so that they open at once, even before Python has started."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from markupsafe import Markup

from ordeal.commands.party import AddCharacter
from ordeal.commands.time import MakeCamp, PassTime, usual_camp
from ordeal.model.fields import Patch
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Context
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.table.scene_sheet import SceneSheet, scene_sheet
from ordeal_web.screens.table.session import is_between_sessions
from ordeal_web.screens.table.time_bar import TimeBar

# They seldom change, and take longer to render than all the cards. A scene's is kept by day and by night.
_KEPT_A_TEAM = 12
_rendered: dict[Hashable, str] = {}


def dock(context: Context, bar: TimeBar) -> str:
    """Return the bar at the foot, and the sheet with the other ways to pass time."""
    return _kept(context, _dock, bar)


def scene_sheets(context: Context) -> str:
    """Return the teams' sheets. They have a region of their own, since they change at every dusk and dawn."""
    teams = context.world.teams
    return "".join(
        _kept(context, render_scene, scene_sheet(context.world, team), f"scene-{number}", len(teams) > 1)
        for number, team in enumerate(teams, 1)
    )


def ready_sheets(context: Context) -> str:
    """Return the rest: adding a character, making camp, and the menu."""
    return _kept(
        context,
        _others,
        context.head.name,
        is_between_sessions(context),
        usual_camp(context.world, context.world.teams[0]),
    )


def render_scene(context: Context, sheet: SceneSheet, sheet_id: str, is_split: bool, chosen: str = "") -> str:
    """Return a team's sheet. `chosen` names a preset that has been filled in, and has yet to be set."""
    return context.render(
        "table/scene.html",
        sheet=sheet,
        parts=sheet.parts(Widgets(context.codec, context.world)),
        presets=rules_of(context.world).presets,
        id=sheet_id,
        is_split=is_split,
        chosen=chosen,
    )


def _kept(context: Context, render: Callable[..., str], *shown: Hashable) -> str:
    """Return a sheet's HTML, rendering it only if it hasn't lately been rendered with all the same things to show."""
    key = (context.jinja, context.head.rules, context.world.preferences.metric, render, shown)
    html = _rendered[key] = _rendered.pop(key, "") or render(context, *shown)
    for oldest in list(_rendered)[: -_KEPT_A_TEAM * len(context.world.teams)]:
        del _rendered[oldest]
    return html


def _dock(context: Context, bar: TimeBar) -> str:
    return context.render("table/dock.html", bar=bar, any_length=Markup(_kept(context, _any_length)))


def _any_length(context: Context) -> str:
    empty = {"days": "", "hours": "", "minutes": "", "rounds": ""}
    fields = [replace(each, placeholder="0") for each in Widgets(context.codec, context.world).of(PassTime, empty)]
    return context.render("table/any_length.html", fields=fields)


def _others(context: Context, name: str, between_sessions: bool, camp: Patch) -> str:
    widgets = Widgets(context.codec, context.world)
    return context.render(
        "table/ready_sheets.html",
        name=name,
        rules=context.head.rules,
        rule_sets=rule_set_titles(),
        between_sessions=between_sessions,
        add=widgets.of(AddCharacter, {}),
        camp=[replace(each, more=False) for each in widgets.of(MakeCamp, dict(camp))],
    )
