"""The facts that Chimera adds to a situation, and its ready-made scenes."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from ordeal.basics.durations import HOUR
from ordeal.model import facts
from ordeal.model.facts import COLDEST_F, FREEZING_F, HOT_F, HOTTEST_F, merged, patch
from ordeal.model.fields import Degrees, Number, OneOf, When
from ordeal.model.presets import Preset
from ordeal.model.team import Routine
from ordeal.model.timers import spares

STRAINS = {"none": "No strain", "march": "Exertion", "exposure": "Exposure"}
EXPOSURE = "exposure"
USUAL_HOURS = 4
_HINT = "A strain calls for Fatigue rolls, as does frost or great heat. Rest ends exertion, and shelter exposure."


class HoursApart(Number):
    def phrase(self, value: Any, metric: bool) -> str:
        return f"roll every {value}\N{NO-BREAK SPACE}h"


@dataclass(frozen=True)
class Weather(facts.Weather):
    # As the core's, but named only when it isn't mild.
    temperature_f: Annotated[float, Degrees("Temperature", COLDEST_F, HOTTEST_F), When("indoors", False)] = 60
    strain: Annotated[Literal["none", "march", "exposure"], OneOf("Strain", STRAINS, hint=_HINT)] = "none"
    strain_hours: Annotated[int, HoursApart("Roll every", 1, 240, "hours")] = USUAL_HOURS

    @property
    def is_harsh(self) -> bool:
        """Ruling: under 32 °F or over 90 °F is exposure."""
        return not FREEZING_F <= self.temperature_f <= HOT_F


@dataclass(frozen=True)
class Scene(Weather, facts.Scene):
    ANY_CAMP = patch(refuge=True, resting=True)

    @property
    def is_exposed(self) -> bool:
        is_covered = self.refuge or spares(self.effects, EXPOSURE)
        return not is_covered and (self.is_harsh or (self.strain == "exposure" and not self.indoors))

    @property
    def is_straining(self) -> bool:
        return self.is_exposed or (self.strain == "march" and not self.resting and not self.is_borne)

    @property
    def strain_name(self) -> str:
        """What the roll is for. Ruling: exposure on a hard march is still one roll."""
        return STRAINS["exposure" if self.is_exposed else "march"]

    @property
    def strain_interval(self) -> int:
        return self.strain_hours * HOUR


def _preset(
    name: str, icon: str, *, every: int = USUAL_HOURS, march: int = 10, until_camp: bool = False, **weather: object
) -> Preset:
    changes = patch(strain="none", strain_hours=every, indoors=False, refuge=False, resting=False)
    return Preset(
        name, icon, merged(changes, patch(**weather)), Routine(follow=True, hours=march), until_camp=until_camp
    )


FORCED_MARCH = _preset("Forced march", icon="footprints", every=2, march=14, until_camp=True, strain="march")
HARD_TRAIL = _preset("Hard trail", icon="mountain", strain="march")
PRESETS = (
    FORCED_MARCH,
    HARD_TRAIL,
    _preset("Bitter cold", icon="snowflake", every=2, march=8, sky="snow", temperature_f=10, night_f=None),
    _preset("Fierce heat", icon="sun", every=1, march=6, sky="clear", temperature_f=105, night_f=None),
    _preset("Easy going", icon="cloud-sun", sky="clear", temperature_f=60, night_f=None),
)
