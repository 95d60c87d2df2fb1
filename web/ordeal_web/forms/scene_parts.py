"""A scene's form, in three parts: where, the weather, and food and gear."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from ordeal.model.facts import Activity, Gear, Place, Ration, Scene, Weather, described, merged, patch
from ordeal.model.fields import Patch, inputs
from ordeal.model.ruleset import rules_of
from ordeal.model.team import Routine
from ordeal.model.world import AnyWorld
from ordeal_web.forms.widgets import Widget, Widgets

_PARTS = {"Where": (Place, Activity), "The weather": (Weather,), "Food and gear": (Ration, Gear)}


@dataclass(slots=True)
class Part:
    title: str
    widgets: list[Widget]


def fact_widgets(widgets: Widgets, scene: Scene, path: str = "") -> dict[str, Widget]:
    """Return a control for each fact, by its name. One that doesn't have its usual value is never folded away."""
    data = {name: getattr(scene, name) for name in inputs(type(scene))}
    found = {each.name.removeprefix(path): each for each in widgets.of(type(scene), data, path)}
    for name, widget in found.items():
        widget.is_needed = True  # so that an emptied box is posted
        widget.placeholder = "same" if getattr(type(scene), name) is None else ""
        widget.more &= data[name] == getattr(type(scene), name)
    return found


def routine_widgets(widgets: Widgets, routine: Routine, path: str) -> list[Widget]:
    """Return the routine's switch, and then its hours and its shelter, which are folded away unless that is off."""
    data = {"follow": routine.follow, "start": routine.start, "hours": routine.hours, "night": dict(routine.night)}
    follow, start, hours, night = widgets.of(Routine, data, path)
    shelter = next(each for each in night.children if each.name.endswith(".refuge"))
    shelter.label, shelter.hint = "Sheltered nights", "Each night's camp is a refuge."
    for each in (start, hours, shelter):
        each.when, each.more = (follow.name, "true"), each is not shelter or shelter.value
    return [follow, shelter, start, hours]


def in_parts(kind: type[Scene], facts: Mapping[str, Widget], routine: Iterable[Widget] = ()) -> list[Part]:
    parts = []
    for title, owners in _PARTS.items():
        names = described(kind, *owners)
        parts.append(Part(title, [each for name, each in facts.items() if name in names]))
    parts[0].widgets += routine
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
    if hasattr(shown, "night_f") and (with_routine or "temperature_f" in dict(changes)):
        return merged(patch(night_f=shown.night_f), changes)
    return changes
