"""A journey as the GM prepares it: its legs, its events, and its standing orders."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from ordeal.basics.durations import DAY, HOUR, MINUTE, YEAR
from ordeal.commands.weather import TimeOfYear
from ordeal.model.climates import CLIMATE_TITLES
from ordeal.model.command import Hazard
from ordeal.model.facts import COLDEST_F, HOTTEST_F, SKIES, TERRAINS, Altitude, Terrain
from ordeal.model.fields import MAX_NAME, MAX_NOTE, Degrees, Miles, Number, OneOf, Rows, Switch, Text, When
from ordeal.model.wayfaring import BOATS, MARCH_HOURS, MEANS
from ordeal.refusal import Refused

MAX_LEGS = 40
MAX_EVENTS = 40
MAX_LINES = 100
MAX_HAZARDS = 10
LEAST_MILES, MOST_MILES = 0.1, 10_000

# Distance is counted in grains so fine that any usual speed, halved twice, is a whole number of them each second.
GRAINS_A_SECOND = 1600  # at one mile a march
MILE = GRAINS_A_SECOND * MARCH_HOURS * HOUR

FROM_THE_START = Miles("From the start", 0, MAX_LEGS * MOST_MILES, required=True)

_REVERSED = ", in reverse"


class SiteName(Text):
    """One of the campaign's sites. A form offers them."""

    widget = "listed"


@dataclass(frozen=True, slots=True)
class JourneyLeg:
    """A distance to cover, or else a time to wait in camp."""

    miles: Annotated[float | None, Miles("Distance", LEAST_MILES, MOST_MILES, required=True)] = None
    days: Annotated[float | None, Number("Wait for", 0.25, YEAR // DAY, "days", whole=False, required=True)] = None
    terrain: Annotated[str, Terrain("Terrain", TERRAINS)] = "temperate"
    road: Annotated[bool, Switch("By a road")] = False
    shelter: Annotated[bool, Switch("Shelter at night", hint="Without it, a camp is no refuge.")] = True
    name: Annotated[str, Text("Name")] = ""
    altitude_ft: Altitude = 0
    means: Annotated[str, OneOf("Travelling", MEANS, more=True)] = "foot"
    climate: Annotated[str, OneOf("Climate", {"": "As the journey", **CLIMATE_TITLES}, more=True)] = ""
    miles_per_day: Annotated[
        float | None,
        Miles("Own speed", LEAST_MILES, MOST_MILES, hint=f"In {MARCH_HOURS} hours, whatever the terrain.", more=True),
    ] = None

    @property
    def is_wait(self) -> bool:
        return self.miles is None

    @property
    def distance(self) -> int:
        """In grains."""
        return round((self.miles or 0) * MILE)

    @property
    def length(self) -> int:
        """Its grains, or for a wait its seconds."""
        return round((self.days or 0) * DAY / MINUTE) * MINUTE if self.is_wait else self.distance

    @property
    def ground(self) -> str:
        """The terrain that they are in, which for a boat is water."""
        return "water" if self.means in BOATS else self.terrain


@dataclass(frozen=True, slots=True)
class Happening:
    """One of the GM's events: on a day's morning, or at a mile."""

    name: Annotated[str, Text("Name", required=True)]
    on: Annotated[Literal["day", "mile"], OneOf("When", {"day": "On a day", "mile": "On the way"})] = "day"
    day: Annotated[int, Number("Day of the journey", 1, 10 * YEAR // DAY), When("on", "day")] = 1
    mile: Annotated[float, FROM_THE_START, When("on", "mile")] = 0
    words: Annotated[str, Text("To read aloud", MAX_NOTE, lines=True)] = ""
    hazards: Annotated[tuple[Hazard, ...], Rows("Hazards to spring", most=MAX_HAZARDS)] = ()
    site: Annotated[str, SiteName("It leads to a site")] = ""
    sky: Annotated[str, OneOf("The sky turns to", {"": "No change", **SKIES}, more=True)] = ""
    day_f: Annotated[float | None, Degrees("By day", COLDEST_F, HOTTEST_F, more=True)] = None
    night_f: Annotated[float | None, Degrees("By night", COLDEST_F, HOTTEST_F, more=True)] = None
    is_over: Annotated[bool, Switch("It has happened", hidden=True)] = False


@dataclass(frozen=True, slots=True)
class Journey:
    """With no climate, it leaves the weather as it is. With no time of year, it leaves the date."""

    name: Annotated[str, Text("Name")] = ""
    legs: Annotated[tuple[JourneyLeg, ...], Rows("Legs", most=MAX_LEGS)] = ()
    events: Annotated[tuple[Happening, ...], Rows("Events", most=MAX_EVENTS)] = ()
    climate: Annotated[str, OneOf("Weather", {"": "As it is then", **CLIMATE_TITLES})] = ""
    day_of_year: TimeOfYear = None
    navigate: Annotated[bool, Switch("Roll to find the way", hint="Each morning off a road.")] = False
    forage: Annotated[
        Literal["nobody", "best", "everyone"],
        OneOf("Who forages each day", {"nobody": "Nobody", "best": "The best", "everyone": "Everyone"}),
    ] = "nobody"
    sit_out_storms: Annotated[bool, Switch("Always sit out a storm")] = False
    encounters: Annotated[bool, Switch("Check for encounters", hint="Each midday.")] = False
    chance: Annotated[int, Number("Chance each day", 1, 100, "%"), When("encounters", True)] = 25
    lines: Annotated[str, Text("What they might meet", MAX_NOTE, lines=True), When("encounters", True)] = ""
    start: Annotated[int, Number("Set out at", 0, 23, "o'clock", more=True)] = 8
    hours: Annotated[int, Number("March for", 1, 23, "hours", more=True)] = MARCH_HOURS

    @property
    def title(self) -> str:
        return self.name or "The journey"

    @property
    def distance(self) -> int:
        """In grains."""
        return sum(leg.distance for leg in self.legs)

    @property
    def miles(self) -> float:
        return self.distance / MILE

    def leg_name(self, index: int) -> str:
        return self.legs[index].name or f"Leg {index + 1}"

    def check_reaches(self, miles: float, field: str, *, metric: bool) -> None:
        """Refuse a distance from the start that is past the end. A form shows the whole distance rounded."""
        if miles > self.miles + LEAST_MILES:
            raise Refused(f"The journey is only {FROM_THE_START.phrase(self.miles, metric)} long.", field)

    def checked(self) -> "Journey":
        """Return it, or refuse what its fields can't tell alone. It may still have no legs."""
        for index, leg in enumerate(self.legs):
            if leg.miles is None and leg.days is None:
                raise Refused(f"Say how far leg {index + 1} goes.", f"legs.{index}.miles")
            if leg.miles is not None and leg.days is not None:
                raise Refused("A leg is a distance or a wait, not both.", f"legs.{index}.days")
        if sum(map(bool, map(str.strip, self.lines.splitlines()))) > MAX_LINES:
            raise Refused(f"The list of encounters is limited to {MAX_LINES} lines.", "lines")
        return self

    def reversed(self) -> "Journey":
        """Return it from the other end. An event at a mile keeps its place, and one on a day its day."""
        events = (
            replace(each, mile=max(0, self.miles - each.mile)) if each.on == "mile" else each for each in self.events
        )
        name = self.title[: MAX_NAME - len(_REVERSED)] + _REVERSED
        if self.name.endswith(_REVERSED):
            name = self.name.removesuffix(_REVERSED)
        return replace(self, name=name, legs=self.legs[::-1], events=tuple(events))
