"""The window on a team's scene: what its picture shows, and its words."""

from dataclasses import dataclass
from math import pi, sin
from typing import NamedTuple

from ordeal.basics.durations import DAY, HOUR, time_of_day
from ordeal.basics.numerals import capitalised
from ordeal.model.cards import Gauge
from ordeal.model.facts import HEADLINE, SKIES, Activity, Gear, Place, Ration, Scene, Weather, described, phrases
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import as_planned
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld

SUNRISE, SUNSET = 5, 20  # hours, from the first light to the last
DAYLIGHT = (7.5, 17)
PEAKS_FT = 5000  # open country this high is drawn as mountains


class _Sky(NamedTuple):
    icon: str
    air: str = ""  # what is drawn in it


_SKIES = {
    "clear": _Sky(icon="sun"),
    "cloudy": _Sky(icon="cloud", air="cloudy"),
    "fog": _Sky(icon="cloud-fog"),
    "rain": _Sky(icon="cloud-rain", air="rain"),
    "snow": _Sky(icon="cloud-snow", air="snow"),
    "storm": _Sky(icon="cloud-lightning", air="storm"),
}
_STARS = _Sky(icon="moon-star", air="stars")
_NO_SKY = {"indoors": _Sky(icon="door-open"), "underground": _Sky(icon="flame")}


@dataclass(frozen=True, slots=True)
class Window:
    """All that `parts/window.html` draws."""

    looks: str  # the classes that colour it
    skyline: str
    air: str
    orb: tuple[float, float] | None  # how far across and how high the sun or moon is, each from 0 to 1
    in_camp: bool
    icon: str
    team: str  # if the party is split
    weather: str  # with the place
    day: str  # what they are doing
    provisions: str  # any food, water or gear of note


def window_on(world: AnyWorld, team: Team, *, is_split: bool) -> Window:
    """Return the window on what a team is in now."""
    scene, hour = world.team_scene(team), world.clock % DAY / HOUR
    skyline, light = _skyline(scene), _light(hour)
    sky = _NO_SKY.get(skyline) or (_STARS if (light, scene.sky) == ("night", "clear") else _SKIES[scene.sky])
    weather, day, provisions = _words(world, team, scene)
    return Window(
        looks=f"{light} {skyline}" if scene.is_enclosed else f"{light} {skyline} {scene.sky} {scene.warmth}",
        skyline=skyline,
        air=sky.air,
        orb=None if scene.is_enclosed else _orb(hour),
        in_camp=team.is_in_camp and not scene.indoors,
        icon=sky.icon,
        team=team.name if is_split else "",
        weather=weather,
        day=day,
        provisions=provisions,
    )


def stocks_in(world: AnyWorld) -> list[tuple[str, tuple[Gauge, ...]]]:
    """Return the name and the gauges of each fixture that is shown in the window."""
    return [(each.name, gauges) for each in fixtures_in(world) if (gauges := each.gauges(world))]


def preset_of(world: AnyWorld, team: Team) -> str:
    """Return the name of the preset that the team is in, or "". A route's legs go by their own facts."""
    rules = rules_of(world)
    planned, presets = as_planned(rules.scene, team), () if team.route else rules.presets
    return next((each.name for each in presets if each.routine == team.routine_now and each.is_in(planned)), "")


def camp_ends(world: AnyWorld, team: Team) -> str:
    """Return the time of day at which the team's camp ends."""
    return time_of_day(world.clock + team.camp.left if team.camp else team.routine_now.start * HOUR)


def _skyline(scene: Scene) -> str:
    if scene.indoors:
        return "indoors"
    is_high = scene.climate == Place.climate and getattr(scene, "altitude_ft", 0) >= PEAKS_FT
    return "mountains" if is_high else scene.climate


def _light(hour: float) -> str:
    if not SUNRISE <= hour < SUNSET:
        return "night"
    return "dawn" if hour < DAYLIGHT[0] else "day" if hour < DAYLIGHT[1] else "dusk"


def _orb(hour: float) -> tuple[float, float]:
    lit, since = SUNSET - SUNRISE, (hour - SUNRISE) % 24
    across = since / lit if since < lit else (since - lit) / (24 - lit)
    return round(across, 2), round(sin(across * pi), 2)


def _words(world: AnyWorld, team: Team, scene: Scene) -> tuple[str, str, str]:
    """Return the weather and the place, what the team is doing, and what it has."""
    kind, preset = type(scene), preset_of(world, team)
    said = phrases(scene, unlike=kind(), metric=world.preferences.metric, mark=HEADLINE)
    if preset and not scene.is_enclosed:
        said["sky"] = preset
        said.pop("climate", None)
    elif scene.is_enclosed:
        said["sky"] = said.pop("indoors", "") or said["climate"]
        said.pop("climate", None)
    else:
        said["sky"] = SKIES[scene.sky]
    # The camp's words and the gauges say these.
    for name, _ in (*world.lacking, *((("resting", True),) if team.is_in_camp else ())):
        said.pop(name, None)
    if "altitude_ft" in said and scene.climate in ("hills", "mountains"):
        said.pop("climate", None)
    shelter = said.pop("refuge", "") and ("sheltered" if team.is_in_camp else "in a refuge")

    def of(*owners: type) -> list[str]:
        return [said[name] for name in described(kind, *owners) if name in said]

    day = [_routine(world, team, is_resting=scene.resting), *of(Activity), shelter]
    lines = (
        of(Weather, Place),
        day if any(day) else ["Exploring" if scene.is_enclosed else "In the open"],
        of(Ration, Gear),
    )
    weather, doing, provisions = (capitalised(" · ".join(filter(None, line))) for line in lines)
    return weather, doing, provisions


def _routine(world: AnyWorld, team: Team, *, is_resting: bool) -> str:
    if team.is_in_camp:
        return f"In camp until {camp_ends(world, team)}"
    if not team.routine_now.follow:
        return ""
    camp = f"camp at {time_of_day(team.routine_now.day[1] * HOUR)}"
    return camp if is_resting else f"On the march · {camp}"
