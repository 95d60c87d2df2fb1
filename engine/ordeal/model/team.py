"""A team: the facts that it owns, and how it spends its days."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

from ordeal.basics.durations import DAY, HOUR, until_hour
from ordeal.model.climates import DAWN, DUSK, Almanac, DayWeather
from ordeal.model.facts import (
    CAMP,
    Activity,
    Gear,
    Place,
    Ration,
    Scene,
    Weather,
    merged,
    owner_class,
    patch,
    with_its_facts,
    without,
)
from ordeal.model.fields import Changes, Number, Patch, Switch


@dataclass(frozen=True, slots=True)
class Routine:
    """When a team marches, and what its camp gives each night."""

    follow: Annotated[bool, Switch("March by day, camp by night")] = False
    start: Annotated[int, Number("Set out at", 0, 23, "o'clock")] = 8
    hours: Annotated[int, Number("March for", 1, 23, "hours")] = 10
    night: Annotated[Patch, Changes("In camp", only=CAMP)] = ()

    @property
    def day(self) -> tuple[int, int]:
        """The hours at which the day begins and ends: those of the march, or else dawn and dusk."""
        return (self.start, (self.start + self.hours) % 24) if self.follow else (DAWN, DUSK)


@dataclass(frozen=True, slots=True)
class Leg:
    """A stretch of a route. While it lasts, it owns the facts that it names, and the routine if it has one."""

    left: int
    changes: Patch = ()
    routine: Routine | None = None

    def giving_up(self, names: set[str], *, routine: bool) -> "Leg":
        return Leg(self.left, without(self.changes, names), None if routine else self.routine)


@dataclass(frozen=True, slots=True)
class Camp:
    """A camp that the GM has made."""

    left: int
    gives: Patch = ()


@dataclass(frozen=True)
class Team:
    name: str
    place: Place
    weather: Weather
    activity: Activity
    ration: Ration
    gear: Gear  # what a newcomer is given
    routine: Routine = Routine()
    route: tuple[Leg, ...] = ()
    forced_march: Leg | None = None  # it has no length: it ends in the next camp
    camp: Camp | None = None  # the route waits meanwhile
    night: bool = False  # stored, so that what falls due at dusk is settled before the camp is made
    not_tonight: tuple[str, ...] = ()  # facts that the GM has set since dusk, and tonight's camp doesn't give
    almanac: Almanac = field(default_factory=Almanac)
    journey: str = ""  # the name of the fixture that holds its progress, if it is on one
    lying_up: bool = False  # it stays in the night's camp by day too
    push_left: int | None = None  # while it pushes on: the seconds until it makes the night's camp
    outside: Patch = ()  # while it is at a site: the facts to go back to when it leaves
    delving_since: int | None = None  # the time from which its turns are counted

    @classmethod
    def new(cls, name: str, scene: type[Scene], weather_seed: int = 0) -> "Team":
        """Return a team in the usual scene: mild, fed, and going nowhere."""
        owners = (owner_class(scene, each)() for each in (Place, Weather, Activity, Ration, Gear))
        return replace(cls(name, *owners), almanac=Almanac(weather_seed))  # type: ignore[arg-type]

    @cached_property
    def scenes(self) -> dict[object, Scene]:
        """The scenes that have been derived for this very team, since a step asks for the same ones many times."""
        return {}

    @property
    def underway(self) -> Patch:
        """The facts that a leg or a forced march owns now."""
        leg = self.route[0].changes if self.route else ()
        return (*leg, *self.forced_march.changes) if self.forced_march else leg

    @property
    def routine_now(self) -> Routine:
        forced = self.forced_march and self.forced_march.routine
        return forced or (self.route[0].routine if self.route else None) or self.routine

    @property
    def place_now(self) -> Place:
        return with_its_facts(self.place, self.underway)

    @property
    def is_at_site(self) -> bool:
        return bool(self.outside)

    @property
    def is_delving(self) -> bool:
        return self.is_at_site or self.place_now.is_enclosed

    @property
    def is_shut_in(self) -> bool:
        """Whether it is inside a site, where no hour, weather or journey changes what it is in."""
        return self.is_at_site and self.place.indoors and not (self.camp or self.route or self.forced_march)

    @property
    def keeps_routine(self) -> bool:
        """Whether it marches by day and camps by night. At a site it does neither."""
        return self.routine_now.follow and not self.outside

    @property
    def is_pushing(self) -> bool:
        return self.push_left is not None

    @property
    def is_in_night_camp(self) -> bool:
        return (self.lying_up or (self.night and not self.is_pushing)) and self.keeps_routine

    @property
    def lacks_shelter(self) -> bool:
        """Whether it is on a journey, somewhere that a camp is no refuge."""
        return bool(self.journey) and ("refuge", False) in self.routine_now.night

    @property
    def is_in_camp(self) -> bool:
        return bool(self.camp) or self.is_in_night_camp

    @property
    def time_left(self) -> int:
        """The seconds left of the camp and the route."""
        return sum(each.left for each in (self.camp, *self.route) if each)

    def camp_gives(self, any_camp: Patch) -> Patch:
        """Return the facts that the camp they are in gives them. A night's camp adds shelter, and takes none away."""
        nightly = merged(any_camp, self.routine_now.night) if self.is_in_night_camp else ()
        nightly = tuple(each for each in without(nightly, self.not_tonight) if each != ("refuge", False))
        return (*nightly, *self.camp.gives) if self.camp else nightly

    def off_the_road(self) -> "Team":
        """Return the team where it is, but on no journey."""
        return replace(self, journey="", lying_up=False, push_left=None)

    def march_left(self, clock: int) -> int:
        """Return the seconds until the usual hours end, or past those, until it stops pushing on."""
        return (self.push_left or 0) if self.night else until_hour(clock, self.routine_now.day[1])

    def weather_today(self, clock: int) -> DayWeather:
        """Return the weather out of doors where it is, from the last dawn to the next."""
        if self.almanac.climate:
            return self.almanac.weather_on(self.almanac.date(clock), self.place_now.altitude_ft)
        fixed = with_its_facts(self.weather, self.underway)
        return DayWeather(
            fixed.temperature_f, fixed.night_f if fixed.night_f is not None else fixed.temperature_f, fixed.sky
        )

    def has_moved_on(self, since: "Team") -> bool:
        """Return whether it has broken camp, set out, or come to another place."""
        broke_camp = since.is_in_camp and not self.is_in_camp
        return broke_camp or len(self.route) > len(since.route) or self.place_now != since.place_now

    def with_facts(self, changes: Patch, routine: Routine | None = None) -> "Team":
        """Return the team with each fact set at its owner. Whatever is under way gives up its own say in them.

        A temperature out of doors makes the weather fixed.
        """
        names = {name for name, _ in changes}
        is_fixed = "temperature_f" in names or dict(changes).get("night_f") is not None
        leg, forced = (
            each and each.giving_up(names, routine=bool(routine))
            for each in (self.route[0] if self.route else None, self.forced_march)
        )
        return replace(
            self,
            place=with_its_facts(self.place, changes),
            weather=with_its_facts(self.weather, changes),
            activity=with_its_facts(self.activity, changes),
            ration=with_its_facts(self.ration, changes),
            gear=with_its_facts(self.gear, changes),
            routine=routine or self.routine,
            route=(leg, *self.route[1:]) if leg else (),
            forced_march=forced if forced and (forced.changes or forced.routine) else None,
            not_tonight=() if routine else self.not_tonight,
            almanac=replace(self.almanac, climate="", local_climate="") if is_fixed else self.almanac,
        )

    def camping_without(self, names: set[str]) -> "Team":
        """Return the team with the camp that it is in no longer giving these facts."""
        return replace(
            self,
            camp=self.camp and Camp(self.camp.left, without(self.camp.gives, names)),
            not_tonight=tuple(sorted({*self.not_tonight, *names})) if self.is_in_night_camp else (),
        )

    def turns_in(self, clock: int) -> int | None:
        """Return the seconds until night falls or ends, the weather changes, or a camp, a leg or a push is over."""
        if self.night != self._is_night(clock) or self._rolled_weather(clock):
            return 0
        times = [each.left for each in (self.camp, *self.route[:1]) if each][:1]
        if self._has_nights:
            times.append(until_hour(clock, self.routine_now.day[not self.night]))
        if self.almanac.climate:
            times += (until_hour(clock, DAWN), until_hour(clock, DUSK))
        return min(times if self.push_left is None else (*times, self.push_left), default=None)

    def after(self, seconds: int) -> "Team":
        """Return the team so much later, with nothing due before then."""
        if self.camp:
            return replace(self, camp=Camp(self.camp.left - seconds, self.camp.gives))
        if self.push_left is not None:
            return replace(self, push_left=self.push_left - seconds)
        if self.route:
            return replace(self, route=(replace(self.route[0], left=self.route[0].left - seconds), *self.route[1:]))
        return self

    def turned(self, clock: int) -> "Team":
        """Return the team without what has run out, and in the day or the night that the clock says."""
        camp = self.camp if self.camp and self.camp.left else None
        team = replace(self, camp=camp, route=tuple(leg for leg in self.route if leg.left))
        if team.forced_march and not self.night and team._is_night(clock):
            team = replace(team, forced_march=None)
        night = team._is_night(clock)
        weather = with_its_facts(team.weather, team._rolled_weather(clock))
        not_tonight = team.not_tonight if night or team.lying_up else ()
        since = (clock if team.delving_since is None else team.delving_since) if team.is_delving else None
        push_left = (night and team.push_left) or None
        return replace(
            team, night=night, weather=weather, not_tonight=not_tonight, push_left=push_left, delving_since=since
        )

    def _rolled_weather(self, clock: int) -> Patch:
        """Return the facts of the rolled weather at this hour, unless they are in force already."""
        if not self.almanac.climate:
            return ()
        today, now = self.weather_today(clock), self.weather
        degrees = today.day_f if DAWN * HOUR <= clock % DAY < DUSK * HOUR else today.night_f
        if (now.temperature_f, now.night_f, now.sky) == (degrees, None, today.sky):
            return ()
        return patch(temperature_f=degrees, night_f=None, sky=today.sky)

    @property
    def _has_nights(self) -> bool:
        return self.routine_now.follow or with_its_facts(self.weather, self.underway).differs_by_night

    def _is_night(self, clock: int) -> bool:
        start, end = self.routine_now.day
        return self._has_nights and (clock - start * HOUR) % DAY >= (end - start) % 24 * HOUR


def with_night_as_weather(changes: Patch, routine: Routine | None) -> tuple[Patch, Routine | None]:
    """Return a command's facts and routine, with the night's temperature moved from the routine to the weather.

    A routine comes with its night, so one that names no temperature has nights like its days.
    """
    if not routine:
        return changes, routine
    degrees = dict(routine.night).get("temperature_f") if routine.follow else None
    return merged(patch(night_f=degrees), changes), replace(routine, night=without(routine.night, ["temperature_f"]))
