"""The facts of a party's situation, grouped by who owns them. A rule set adds its own by subclassing an owner.

No two owners have a field in common, so a command can name facts side by side, and each finds its one owner.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from ordeal.model.fields import Degrees, Feet, Input, OneOf, Patch, Switch, When, inputs, key_of
from ordeal.model.timers import Effects

# Marks for a fact's description.
CAMP = "camp"  # offered when making camp
HEADLINE = "headline"  # in the scene's line even when it has its usual value

COLDEST_F, HOTTEST_F = -459, 2000
LACKS = {"food": "none", "water": "short"}  # the facts that can be used up, each with its value when there is none
FREEZING_F, HOT_F = 32, 90
TERRAINS = {
    "temperate": "Open country",
    "forest": "Forest",
    "hills": "Hills",
    "mountains": "Mountains",
    "arctic": "Arctic",
    "desert": "Desert",
    "jungle": "Jungle",
    "swamp": "Swamp",
    "coast": "Coast",
    "water": "Open water",
    "urban": "Town",
    "underground": "Underground",
}
SKIES = {"clear": "Clear", "cloudy": "Cloudy", "fog": "Fog", "rain": "Rain", "snow": "Snow", "storm": "Storm"}

Warmth = Literal["cold", "mild", "hot"]


class OtherDegrees(Degrees):
    """A temperature other than the one felt now, which says so."""

    def phrase(self, value: Any, metric: bool) -> str:
        return f"{'the same' if value is None else super().phrase(value, metric)} {self.label.lower()}"


class Terrain(OneOf):
    """One of the `TERRAINS`. Open country is stored as "temperate", and can also be given as "grassland"."""

    def read(self, raw: object) -> str:
        return super().read("temperate" if isinstance(raw, str) and key_of(raw) == "grassland" else raw)


Altitude = Annotated[float, Feet("Altitude", -40_000, 100_000)]


@dataclass(frozen=True)
class Place:
    """Where a team is."""

    climate: Annotated[str, Terrain("Terrain", TERRAINS)] = "temperate"
    indoors: Annotated[bool, Switch("Indoors", off="Out of doors")] = False
    refuge: Annotated[
        bool, Switch("In a refuge", off="In the open", hint="Warmth and shelter, or shade and water.", marks=(CAMP,))
    ] = False
    altitude_ft: Altitude = 0

    @property
    def is_enclosed(self) -> bool:
        """Whether the sky is out of sight."""
        return self.indoors or self.climate == "underground"


@dataclass(frozen=True)
class Weather:
    """The weather where a team is: out of doors by day and by night, and indoors. Rolled weather is written here."""

    sky: Annotated[str, OneOf("Sky", SKIES), When("indoors", False)] = "clear"
    temperature_f: Annotated[
        float, Degrees("Temperature", COLDEST_F, HOTTEST_F, marks=(HEADLINE,)), When("indoors", False)
    ] = 60
    night_f: Annotated[float | None, OtherDegrees("By night", COLDEST_F, HOTTEST_F), When("indoors", False)] = None
    indoors_f: Annotated[float, OtherDegrees("Inside", COLDEST_F, HOTTEST_F), When("indoors", True)] = 65

    @property
    def warmth(self) -> Warmth:
        """How it looks in a picture. No rule reads this."""
        return "cold" if self.temperature_f < FREEZING_F else "hot" if self.temperature_f > HOT_F else "mild"

    @property
    def differs_by_night(self) -> bool:
        return self.night_f is not None

    def felt(self, *, night: bool, indoors: bool) -> Patch:
        """Return the temperature as someone there finds it."""
        outside = self.night_f if night and self.night_f is not None else self.temperature_f
        now = self.indoors_f if indoors else outside
        return patch(temperature_f=now, night_f=None, indoors_f=Weather.indoors_f)


@dataclass(frozen=True)
class Activity:
    """What the GM says that a team is doing, when it isn't in camp."""

    resting: Annotated[bool, Switch("Resting", off="Not resting", more=True)] = False


@dataclass(frozen=True)
class Ration:
    """The food and water that the GM orders for a team. They get it for as long as any stock lasts."""

    food: Annotated[str, OneOf("Food", {"full": "Full food", "half": "Half food", "none": "No food"})] = "full"
    water: Annotated[str, OneOf("Water", {"enough": "Enough water", "short": "Short of water"})] = "enough"


@dataclass(frozen=True)
class Gear:
    """What one character carries or is used to. It goes wherever they do."""


@dataclass(frozen=True)
class Scene(Place, Weather, Activity, Ration, Gear):
    """What one character is in: every fact, as it holds for them now. Rules read it, and nothing stores it.

    A rule set's `Scene`, in its module `scene`, inherits from its own owners and then from this.
    """

    ANY_CAMP: ClassVar[Patch] = (("resting", True),)  # what a camp gives, unless it says otherwise

    in_camp: bool = False
    is_borne: bool = False  # they ride or are carried, so the march itself costs them nothing
    is_pushing: bool = False  # they are walking on, past the day's usual hours
    effects: Effects = ()  # of the timers that they hold

    @property
    def is_overdoing_it(self) -> bool:
        """Whether pushing on is wearing them out now."""
        return self.is_pushing and not self.resting


OWNERS: tuple[type, ...] = (Weather, Place, Ration, Gear, Activity)
S = TypeVar("S", bound=Scene)
Owner = TypeVar("Owner", bound=Place | Weather | Activity | Ration | Gear)


@cache
def _owner_classes(scene: type) -> Mapping[type, type]:
    classes = [each for each in scene.__mro__ if not issubclass(each, Scene)]
    return {owner: next(each for each in classes if issubclass(each, owner)) for owner in OWNERS}


def owner_class(scene: type, owner: type[Owner]) -> type[Owner]:
    """Return the class that a rule set's `Scene` has for one of the `OWNERS`."""
    return _owner_classes(scene)[owner]


def described(scene: type, *owners: type) -> Mapping[str, Input]:
    """Return the descriptions of the facts that these owners have, or of all, by name."""
    return _described(scene, *owners)


@cache
def _described(scene: type, *owners: type) -> Mapping[str, Input]:
    classes = (_owner_classes(scene)[each] for each in owners or OWNERS)
    return {name: spec for each in classes for name, (spec, _) in inputs(each).items()}


def whereabouts(scene: type[Scene]) -> set[str]:
    """Return the names of the facts that come with being somewhere: the place, its weather, and resting there."""
    return {*described(scene, Place, Weather), "resting"}


def patch(**changes: object) -> Patch:
    return tuple(sorted(changes.items()))


def merged(under: Patch, over: Patch) -> Patch:
    return patch(**dict((*under, *over)))


def without(changes: Patch, names: Collection[str]) -> Patch:
    return tuple(change for change in changes if change[0] not in names)


def with_its_facts(owner: Owner, changes: Patch) -> Owner:
    """Return the owner with those of the changes that are its own."""
    own = {name: value for name, value in changes if name in vars(owner)}
    return replace(owner, **own) if own else owner


def phrases(scene: Scene, *, unlike: Scene, metric: bool, mark: str = "") -> dict[str, str]:
    """Return a few words for each fact that differs from another scene's, or has the mark, by the fact's name."""
    return {
        name: spec.phrase(getattr(scene, name), metric)
        for name, spec in described(type(scene)).items()
        if getattr(scene, name) != getattr(unlike, name) or mark in spec.marks
    }
