"""The facts that Savage Worlds adds to a situation, and its ready-made scenes."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ordeal.model import facts
from ordeal.model.facts import CAMP, patch
from ordeal.model.fields import OneOf, Switch
from ordeal.model.presets import Preset
from ordeal.model.team import Routine

PASS_FT = 9000


@dataclass(frozen=True)
class Activity(facts.Activity):
    sleep: Annotated[
        Literal["enough", "none"],
        OneOf("Sleep", {"enough": "Enough sleep", "none": "No sleep"}, more=True, marks=(CAMP,)),
    ] = "enough"


@dataclass(frozen=True)
class Ration(facts.Ration):
    water: Annotated[
        str, OneOf("Water", {"plenty": "Plenty of water", "enough": "Enough water", "short": "Short of water"})
    ] = "enough"
    provisioned: Annotated[bool, Switch("Well provisioned", off="Not provisioned", more=True)] = False
    stimulants: Annotated[bool, Switch("Stimulants", more=True)] = False


@dataclass(frozen=True)
class Gear(facts.Gear):
    cold_gear: Annotated[bool, Switch("Cold gear")] = False
    acclimated: Annotated[bool, Switch("Acclimated", off="Not acclimated", more=True)] = False


@dataclass(frozen=True)
class Scene(Activity, Ration, Gear, facts.Scene):
    @property
    def is_provisioned(self) -> bool:
        """Ruling: provisions count only while food is full and water isn't short."""
        return self.provisioned and self.food == "full" and self.water != "short"


def _preset(name: str, icon: str, *, day: int, night: int, sky: str = "clear", **place: object) -> Preset:
    """Return a preset that keeps any terrain that could have its weather, unless it names its own."""
    changes = patch(temperature_f=day, night_f=night, sky=sky, indoors=False, refuge=False, resting=False, **place)
    unlikely = tuple(("climate", each) for each in ("desert", "jungle", "underground"))
    leaves = patch(altitude_ft=PASS_FT) if "climate" in place else unlikely
    return Preset(name, icon, changes, Routine(follow=True, night=patch(refuge=True)), leaves)


BLIZZARD = _preset("Blizzard", icon="snowflake", day=-10, night=-25, sky="snow")
PRESETS = (
    BLIZZARD,
    _preset("High pass", icon="mountain-snow", day=20, night=-5, altitude_ft=PASS_FT),
    _preset("Desert", icon="sun", day=112, night=50, climate="desert"),
    _preset("Jungle", icon="tree-palm", day=95, night=78, climate="jungle"),
    _preset("Mild", icon="cloud-sun", day=60, night=50),
)
REMEDIES = (
    ("Full food", patch(food="full")),
    ("Plenty of water", patch(water="plenty")),
    ("Enough sleep", patch(sleep="enough")),
    ("Cold gear", patch(cold_gear=True)),
    ("Well provisioned", patch(provisioned=True)),
    ("Acclimated", patch(acclimated=True)),
    ("Stimulants", patch(stimulants=True)),
)
