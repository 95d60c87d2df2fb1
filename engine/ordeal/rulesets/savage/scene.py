"""What a Savage party can be in."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ordeal.model import scenes
from ordeal.model.fields import Degrees, Feet, OneOf, Switch
from ordeal.model.scenes import CAMP, CARRIED, HEADLINE, NIGHTLY, PLACE, Preset, Routine, patch


@dataclass(frozen=True, slots=True)
class Scene(scenes.Scene):
    temperature_f: Annotated[float, Degrees("Temperature", -459, 2000, marks=(PLACE, NIGHTLY, HEADLINE))] = 60
    altitude_ft: Annotated[float, Feet("Altitude", -40_000, 100_000, marks=(PLACE,))] = 0
    climate: Annotated[
        Literal["temperate", "desert", "jungle"],
        OneOf("Climate", {"temperate": "Temperate", "desert": "Desert", "jungle": "Jungle"}, marks=(PLACE,)),
    ] = "temperate"
    food: Annotated[
        Literal["full", "half", "none"], OneOf("Food", {"full": "Full food", "half": "Half food", "none": "No food"})
    ] = "full"
    water: Annotated[
        Literal["plenty", "enough", "short"],
        OneOf("Water", {"plenty": "Plenty of water", "enough": "Enough water", "short": "Short of water"}),
    ] = "enough"
    sleep: Annotated[
        Literal["enough", "none"], OneOf("Sleep", {"enough": "Enough sleep", "none": "No sleep"}, marks=(CAMP,))
    ] = "enough"
    cold_gear: Annotated[bool, Switch("Cold gear", marks=(CARRIED,))] = False
    provisioned: Annotated[bool, Switch("Well provisioned", off="Not provisioned")] = False
    refuge: Annotated[
        bool,
        Switch(
            "In a refuge",
            off="In the open",
            hint="Warmth and shelter, or shade and water.",
            marks=(PLACE, NIGHTLY, CAMP),
        ),
    ] = False
    resting: Annotated[bool, Switch("Resting", off="Not resting", marks=(PLACE,))] = False
    acclimated: Annotated[bool, Switch("Acclimated", off="Not acclimated", marks=(CARRIED,))] = False
    stimulants: Annotated[bool, Switch("Stimulants")] = False

    @property
    def is_provisioned(self) -> bool:
        """Ruling: provisions count only while food is full and water isn't short."""
        return self.provisioned and self.food == "full" and self.water != "short"


def _preset(name: str, icon: str, *, day: int, night: int, feet: int = 0, climate: str = "temperate") -> Preset:
    place = patch(temperature_f=day, altitude_ft=feet, climate=climate, refuge=False, resting=False)
    return Preset(name, icon, place, Routine(follow=True, night=patch(temperature_f=night, refuge=True)))


BLIZZARD = _preset("Blizzard", icon="snowflake", day=-10, night=-25)
PRESETS = (
    BLIZZARD,
    _preset("High pass", icon="mountain-snow", day=20, night=-5, feet=9000),
    _preset("Desert", icon="sun", day=112, night=50, climate="desert"),
    _preset("Jungle", icon="tree-palm", day=95, night=78, climate="jungle"),
    _preset("Mild", icon="cloud-sun", day=60, night=50),
)
