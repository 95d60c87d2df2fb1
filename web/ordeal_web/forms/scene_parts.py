"""A scene's form, in four parts: the weather, where, the day, and food and gear."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ordeal.basics.durations import HOUR, time_of_day
from ordeal.basics.numerals import capitalised
from ordeal.model.facts import Activity, Gear, Place, Ration, Scene, Weather, described, merged, patch
from ordeal.model.fields import Patch, inputs
from ordeal.model.ruleset import rules_of
from ordeal.model.team import Routine
from ordeal.model.world import AnyWorld
from ordeal_web.forms.widgets import Widget, Widgets


@dataclass(frozen=True, slots=True)
class Part:
    name: str  # as the window on the scene knows it
    title: str
    icon: str
    owners: tuple[type, ...]
    gist: str = ""  # what it holds now
    widgets: tuple[Widget, ...] = ()


_PARTS = (
    Part("weather", "The weather", icon="cloud-sun", owners=(Weather,)),
    Part("place", "Where", icon="map-pin", owners=(Place,)),
    Part("day", "The day", icon="tent", owners=(Activity,)),
    Part("provisions", "Food and gear", icon="backpack", owners=(Ration, Gear)),
)
_ALWAYS_SAID = ("climate", "food", "water")


def fact_widgets(widgets: Widgets, scene: Scene, path: str = "") -> dict[str, Widget]:
    """Return a control for each fact, by its name."""
    data = {name: getattr(scene, name) for name in inputs(type(scene))}
    found = {each.name.removeprefix(path): each for each in widgets.of(type(scene), data, path)}
    for name, widget in found.items():
        widget.is_needed = True  # so that an emptied box is posted
        widget.placeholder = "same" if getattr(type(scene), name) is None else ""
    return found


def _routine_widgets(widgets: Widgets, routine: Routine, path: str) -> list[Widget]:
    """Return the routine's switch, and then its shelter and its hours, which show while that is on."""
    data = {"follow": routine.follow, "start": routine.start, "hours": routine.hours, "night": dict(routine.night)}
    follow, start, hours, night = widgets.of(Routine, data, path)
    shelter = next(each for each in night.children if each.name.endswith(".refuge"))
    shelter.label, shelter.hint = "Sheltered nights", "Each night's camp is a refuge."
    for each in (start, hours, shelter):
        each.when = (follow.name, "true")
    return [follow, shelter, start, hours]


def in_parts(
    widgets: Widgets, scene: Scene, facts: Mapping[str, Widget], routine: Routine | None = None, path: str = ""
) -> list[Part]:
    """Return the facts' controls, each in its part. Any routine goes with the day, under `path`."""
    kind, parts = type(scene), []
    for part in _PARTS:
        specs = described(kind, *part.owners)
        controls = [each for name, each in facts.items() if name in specs]
        controls.sort(key=lambda each: each is facts.get("sky"))  # It matters least.
        said = (name for name in specs if name in _ALWAYS_SAID or getattr(scene, name) != getattr(kind, name))
        gist = [specs[name].phrase(getattr(scene, name), widgets.metric) for name in said if name in facts]
        if routine and Activity in part.owners:
            start, end = (time_of_day(hour * HOUR) for hour in routine.day)
            controls[:0] = _routine_widgets(widgets, routine, path)
            gist.insert(0, f"march from {start} to {end}" if routine.follow else "no daily march")
        parts.append(replace(part, gist=capitalised(" · ".join(gist)), widgets=tuple(controls)))
    return parts


def routine_as_shown(world: AnyWorld, routine: Routine) -> Routine:
    """Return it with its shelter spelt out: what it gives, or if it is switched off, what it usually would."""
    rules = rules_of(world)
    unsaid = dict(rules.scene.ANY_CAMP if routine.follow else rules.usual_camp).get("refuge", False)
    return replace(routine, night=merged(patch(refuge=unsaid), routine.night))


def routine_as_posted(posted: Routine | None, shown: Routine) -> Routine:
    """Return the routine that a form stands for. It doesn't post what was out of sight."""
    if not posted:
        return shown
    return replace(posted, night=merged(shown.night, posted.night)) if posted.follow else replace(shown, follow=False)


def news(posted: Patch, shown: Scene, *, with_routine: bool) -> Patch:
    """Return the facts that differ from what a form showed.

    A temperature or a routine that came alone would also set the night's temperature, so that goes with them.
    """
    changes = tuple((name, value) for name, value in posted if getattr(shown, name) != value)
    if with_routine or "temperature_f" in dict(changes):
        return merged(patch(night_f=shown.night_f), changes)
    return changes
