"""The window on a team's scene: what its picture shows, and its words."""

from dataclasses import dataclass
from math import pi, sin

from ordeal.adventure.sites.delve import Here
from ordeal.basics.durations import DAY, HOUR, time_of_day
from ordeal.basics.numerals import capitalised
from ordeal.model.cards import Gauge
from ordeal.model.facts import HEADLINE, SKIES, Activity, Gear, Place, Ration, Scene, Weather, described, phrases
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import as_planned
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld
from ordeal_web.views.counts import counts
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.road import Road, road_of
from ordeal_web.views.scenery import NO_SKY, SKY_LOOKS, STARS

SUNRISE, SUNSET = 5, 20  # hours, from the first light to the last
DAYLIGHT = (7.5, 17)
PEAKS_FT = 5000  # open country this high is drawn as mountains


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
    road: Road | None  # on a journey, this stands in for `day`


def window_on(
    fmt: Formatter, team: Team, *, is_split: bool, here: Here | None = None, in_rounds: bool = False
) -> Window:
    """Return the window on what a team is in now. A site is named only if it is given, as `here`."""
    world = fmt.world
    scene, hour = world.team_scene(team), world.clock % DAY / HOUR
    skyline, light = _skyline(scene), _light(hour)
    sky = NO_SKY.get(skyline) or (STARS if (light, scene.sky) == ("night", "clear") else SKY_LOOKS[scene.sky])
    count = counts(world, team, in_rounds=in_rounds)
    weather, day, provisions = _words(fmt, team, scene, here.site if here and team.is_at_site else "", count)
    return Window(
        looks=f"{light} {skyline}" if scene.is_enclosed else f"{light} {skyline} {scene.sky} {scene.warmth}",
        skyline=skyline,
        air="snow" if (sky.air, scene.warmth) == ("storm", "cold") else sky.air,
        orb=None if scene.is_enclosed else _orb(hour),
        in_camp=team.is_in_camp and not scene.indoors,
        icon=NO_SKY["indoors"].icon if team.is_at_site and scene.indoors else sky.icon,
        team=team.name if is_split else "",
        weather=weather,
        day=day,
        provisions=provisions,
        road=road_of(fmt, team, count),
    )


def stocks_in(world: AnyWorld) -> list[tuple[str, tuple[Gauge, ...]]]:
    """Return the name and the gauges of each fixture that is shown in the window."""
    return [(each.name, gauges) for each in fixtures_in(world) if (gauges := each.gauges(world))]


def preset_of(world: AnyWorld, team: Team) -> str:
    """Return the name of the preset that the team is in, or "". Legs go by their own facts."""
    rules = rules_of(world)
    planned, presets = as_planned(rules.scene, team), () if team.route or team.journey else rules.presets
    return next((each.name for each in presets if each.routine == team.routine_now and each.is_in(planned)), "")


def camp_ends(world: AnyWorld, team: Team) -> str:
    """Return the time of day at which the team's camp ends."""
    return time_of_day(world.clock + team.camp.left if team.camp else team.routine_now.start * HOUR)


def _skyline(scene: Scene) -> str:
    if scene.is_enclosed:
        return "underground" if scene.climate == "underground" else "indoors"
    is_high = scene.climate == Place.climate and scene.altitude_ft >= PEAKS_FT
    return "mountains" if is_high else scene.climate


def _light(hour: float) -> str:
    if not SUNRISE <= hour < SUNSET:
        return "night"
    return "dawn" if hour < DAYLIGHT[0] else "day" if hour < DAYLIGHT[1] else "dusk"


def _orb(hour: float) -> tuple[float, float]:
    lit, since = SUNSET - SUNRISE, (hour - SUNRISE) % 24
    across = since / lit if since < lit else (since - lit) / (24 - lit)
    return round(across, 2), round(sin(across * pi), 2)


def _words(fmt: Formatter, team: Team, scene: Scene, site: str, count: str) -> tuple[str, str, str]:
    """Return the weather and the place, what the team is doing, and what it has."""
    world, kind, preset = fmt.world, type(scene), preset_of(fmt.world, team)
    said = phrases(scene, unlike=kind(), metric=fmt.metric, mark=HEADLINE)
    if team.almanac.climate:
        said["temperature_f"] = fmt.degrees(scene.temperature_f)
    if "altitude_ft" in said:
        said["altitude_ft"] = fmt.height(scene.altitude_ft)
    if preset and not scene.is_enclosed:
        said["sky"] = preset
        said.pop("climate", None)
    elif scene.is_enclosed:
        indoors, ground = said.pop("indoors", ""), said.pop("climate", "")
        said["sky"] = "" if site else ground if scene.climate == "underground" else indoors
    else:
        said["sky"] = SKIES[scene.sky]
    if site and scene.is_enclosed and scene.warmth == "mild":
        said.pop("temperature_f", None)
    # The camp's words and the gauges say these.
    for name, _ in (*world.lacking, *((("resting", True),) if team.is_in_camp else ())):
        said.pop(name, None)
    if team.journey or ("altitude_ft" in said and scene.climate in ("hills", "mountains")):
        said.pop("climate", None)
    shelter = said.pop("refuge", "") and ("sheltered" if team.is_in_camp else "in a refuge")

    def of(*owners: type) -> list[str]:
        return [said[name] for name in described(kind, *owners) if name in said]

    day = [count, _routine(world, team, is_resting=scene.resting), *of(Activity), shelter]
    lines = (
        [site, *of(Weather, Place)],
        day if any(day) else ["Exploring" if scene.is_enclosed else "In the open"],
        of(Ration, Gear),
    )
    weather, doing, provisions = (capitalised(" · ".join(filter(None, line))) for line in lines)
    return weather, doing, provisions


def _routine(world: AnyWorld, team: Team, *, is_resting: bool) -> str:
    if team.is_in_camp:
        return f"In camp until {camp_ends(world, team)}"
    if not team.keeps_routine:
        return ""
    camp = f"camp at {time_of_day(team.routine_now.day[1] * HOUR)}"
    return camp if is_resting else f"On the march · {camp}"
