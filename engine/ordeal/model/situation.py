"""What a character is in, derived from the facts that their team, their gear and the stock each own."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from ordeal.model.facts import LACKS, Activity, Gear, Place, Ration, Scene, Weather
from ordeal.model.fields import Patch
from ordeal.model.registry import module_of
from ordeal.model.team import Team
from ordeal.model.timers import Effects


@dataclass(frozen=True, slots=True)
class SceneException:
    """Facts that hold for one character, whatever holds for their team.

    It lasts until the team's own next `change` of those facts; or, as a rescue, until they have `recovered` from its
    reason or their team moves on; or until it is ended by `hand`.
    """

    facts: Patch
    until: Literal["change", "recovered", "hand"] = "change"
    reason: str = ""  # the GM's words, or for a rescue, what they were rescued from
    from_stock: bool = False  # otherwise its food and water come from elsewhere

    @property
    def from_elsewhere(self) -> set[str]:
        """Which of "food" and "water" it gives them, that isn't from the stock."""
        return {name for name, value in self.facts if not self.from_stock and value != LACKS.get(name, value)}


@cache
def scene_class(rules_name: str) -> type[Scene]:
    kind: type[Scene] = module_of(rules_name, "scene").Scene
    return kind


def scene_in(
    rules_name: str,
    team: Team,
    gear: Gear,
    exceptions: tuple[SceneException, ...] = (),
    lacking: Patch = (),
    *,
    is_borne: bool = False,
    effects: Effects = (),
) -> Scene:
    """Return the scene of someone on the team, with that gear and those exceptions, when the stock lacks so much."""
    if known := team.scenes.get(key := (gear, exceptions, lacking, is_borne, effects)):
        return known
    given = team.camp_gives(scene_class(rules_name).ANY_CAMP) if team.is_in_camp else ()
    if team.journey:
        given += (("is_borne", is_borne), ("is_pushing", team.is_pushing and not is_borne))
    for each in exceptions:
        given += each.facts if each.from_stock else ()
    given += (*lacking, ("effects", effects))
    for each in exceptions:
        given += () if each.from_stock else each.facts
    owners = (team.place, team.weather, team.activity, team.ration, gear)
    night = team.night and not team.is_pushing
    scene = team.scenes[key] = _scene(rules_name, owners, team.underway, given, night, team.is_in_camp)
    return scene


def as_planned(kind: type[Scene], team: Team) -> Scene:
    """Return a team's facts as the GM sets them: with each temperature apart, and no camp or shortage."""
    if kind not in team.scenes:
        team.scenes[kind] = _owned(
            kind, (team.place, team.weather, team.activity, team.ration, team.gear), team.underway
        )
    return team.scenes[kind]


Owners = tuple[Place, Weather, Activity, Ration, Gear]


def _owned(kind: type[Scene], owners: Owners, underway: Patch) -> Scene:
    return kind(**{name: value for owner in owners for name, value in vars(owner).items()} | dict(underway))


@lru_cache(maxsize=512)
def _scene(rules_name: str, owners: Owners, underway: Patch, given: Patch, night: bool, in_camp: bool) -> Scene:
    """Return the scene. A temperature that a camp or an exception gives holds at any hour, indoors or out."""
    scene = replace(_owned(scene_class(rules_name), owners, underway), in_camp=in_camp, **dict(given))
    felt = dict(scene.felt(night=night, indoors=scene.indoors))
    return replace(scene, **felt | {name: value for name, value in given if name == "temperature_f"})
