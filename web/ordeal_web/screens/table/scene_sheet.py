"""What a team is in now: in a line for the table, and as the sheet that edits it."""

from dataclasses import dataclass, replace

from ordeal.basics.durations import HOUR, time_of_day
from ordeal.basics.numerals import listed
from ordeal.model.facts import HEADLINE, LACKS, Gear, Scene, described, phrases
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import as_planned
from ordeal.model.team import Routine, Team
from ordeal.model.world import AnyWorld
from ordeal_web.forms.scene_parts import Part, fact_widgets, in_parts, routine_as_shown, routine_widgets
from ordeal_web.forms.widgets import Widgets


@dataclass(frozen=True, slots=True)
class SceneSheet:
    """All that a team's sheet shows, so that an equal one needn't be rendered again."""

    team: str
    scene: Scene
    routine: Routine
    line: tuple[str, ...]
    hints: tuple[tuple[str, str], ...]  # by fact, where something else has a say in it
    is_night: bool

    def parts(self, widgets: Widgets) -> list[Part]:
        facts = fact_widgets(widgets, self.scene)
        for name, hint in self.hints:
            facts[name].hint, facts[name].more = hint, False
        if getattr(self.scene, "night_f", None) is not None:
            facts["temperature_f"].label = "By day"
            now = "night_f" if self.is_night else "temperature_f"
            facts[now].label += ", as now"
            facts = {now: facts[now]} | facts
        return in_parts(type(self.scene), facts, routine_widgets(widgets, self.routine, "routine."))


def _line(world: AnyWorld, team: Team) -> list[str]:
    """Return a few words for each thing of note, led by the name of the preset that the team is in."""
    rules, routine, planned = rules_of(world), team.routine_now, as_planned(rules_of(world).scene, team)
    presets = (each for each in rules.presets if each.routine == routine and each.is_in(planned))
    line = [] if team.route else [each.name for each in presets]
    line += phrases(world.team_scene(team), unlike=rules.scene(), metric=world.preferences.metric, mark=HEADLINE)
    if team.is_in_camp:
        line.append(f"in camp until {_camp_ends(world, team)}")
    elif routine.follow:
        line.append(f"camp at {time_of_day(routine.day[1] * HOUR)}")
    return line


def scene_sheet(world: AnyWorld, team: Team) -> SceneSheet:
    """Return the facts in force, but for the ration, which is as ordered. Gear is on if everyone has it."""
    kind, hints = rules_of(world).scene, {}
    planned, now = as_planned(kind, team), world.team_scene(team)
    facts = dict(team.camp_gives(kind.ANY_CAMP))
    for name, value in facts.items():
        if value != getattr(planned, name):
            hints[name] = f"The camp's, until {_camp_ends(world, team)}."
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
    scene, routine = replace(planned, **facts), routine_as_shown(world, team.routine_now)
    return SceneSheet(team.name, scene, routine, tuple(_line(world, team)), tuple(hints.items()), team.night)


def _camp_ends(world: AnyWorld, team: Team) -> str:
    return time_of_day(world.clock + team.camp.left if team.camp else team.routine_now.start * HOUR)
