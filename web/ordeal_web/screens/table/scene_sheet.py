"""What a team is in now, as the sheet that edits it."""

from dataclasses import dataclass, replace

from ordeal.basics.numerals import listed
from ordeal.model.facts import LACKS, Gear, Scene, described
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import as_planned
from ordeal.model.team import Routine, Team
from ordeal.model.world import AnyWorld
from ordeal_web.forms.scene_parts import Part, fact_widgets, in_parts, routine_as_shown
from ordeal_web.forms.widgets import Widgets
from ordeal_web.views.window import camp_ends, preset_of

_ROLLED = ("temperature_f", "night_f", "sky")


@dataclass(frozen=True, slots=True)
class SceneSheet:
    """All that a team's sheet shows, so that an equal one needn't be rendered again."""

    team: str
    scene: Scene
    routine: Routine
    preset: str  # the name of the one that it is in
    hints: tuple[tuple[str, str], ...]  # by fact, where something else has a say in it
    is_night: bool
    is_rolled: bool  # the weather, which the sheet then leaves to one of its own

    def parts(self, widgets: Widgets) -> list[Part]:
        facts = fact_widgets(widgets, self.scene)
        facts = {name: each for name, each in facts.items() if not (self.is_rolled and name in _ROLLED)}
        for name, hint in self.hints:
            facts[name].hint, facts[name].more = hint, False
        if self.scene.night_f is not None:
            facts["temperature_f"].label = "By day"
            now = "night_f" if self.is_night else "temperature_f"
            facts[now].label += ", as now"
            facts = {now: facts[now]} | facts
        return in_parts(widgets, self.scene, facts, self.routine, "routine.")


def scene_sheet(world: AnyWorld, team: Team) -> SceneSheet:
    """Return the facts in force, but for the ration, which is as ordered. Gear is on if everyone has it."""
    kind, hints = rules_of(world).scene, {}
    planned, now = as_planned(kind, team), world.team_scene(team)
    facts = dict(team.camp_gives(kind.ANY_CAMP))
    for name, value in facts.items():
        if value != getattr(planned, name):
            hints[name] = f"The camp's, until {camp_ends(world, team)}."
    for name in LACKS:
        if getattr(now, name) != facts.get(name, getattr(planned, name)):
            hints[name] = f"The {name} has run out, so they go without. This is what they have once you restock."
    members = [(each.name, world.scene_of(each)) for each in world.members_of(team) if not each.benched]
    for name in described(kind, Gear) if members else ():
        values = {getattr(scene, name) for _, scene in members}
        facts[name] = values.pop() if len(values) == 1 else getattr(kind, name)
        if len(values) > 1:
            others = tuple(who for who, scene in members if getattr(scene, name) != facts[name])
            hints[name] = f"Only {listed(others)}. Setting it here is for everyone."
    if is_rolled := bool(team.almanac.climate):
        facts |= {name: getattr(kind, name) for name in _ROLLED}
    scene, routine = replace(planned, **facts), routine_as_shown(world, team.routine_now)
    return SceneSheet(team.name, scene, routine, preset_of(world, team), tuple(hints.items()), team.night, is_rolled)
