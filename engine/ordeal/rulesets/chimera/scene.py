"""The facts that Chimera adds to a situation, and its ready-made scenes."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from ordeal.basics.durations import HOUR
from ordeal.model import facts
from ordeal.model.facts import HEADLINE, Warmth, patch
from ordeal.model.fields import Number, OneOf, When
from ordeal.model.presets import Preset
from ordeal.model.team import Routine

STRAINS = {"none": "No strain", "march": "Exertion", "exposure": "Exposure"}
USUAL_HOURS = 4
_HINT = "A strain calls for Fatigue rolls. Rest ends exertion, and shelter ends exposure."


class HoursApart(Number):
    def phrase(self, value: Any, metric: bool) -> str:
        return f"roll every {value}\N{NO-BREAK SPACE}h"


@dataclass(frozen=True)
class Weather(facts.Weather):
    strain: Annotated[Literal["none", "march", "exposure"], OneOf("Strain", STRAINS, hint=_HINT, marks=(HEADLINE,))] = (
        "none"
    )
    strain_hours: Annotated[int, HoursApart("Roll every", 1, 240, "hours"), When("strain", "march", "exposure")] = (
        USUAL_HOURS
    )

    @property
    def warmth(self) -> Warmth:
        return "hot" if (self.strain, self.sky) == ("exposure", "clear") else super().warmth


@dataclass(frozen=True)
class Scene(Weather, facts.Scene):
    ANY_CAMP = patch(refuge=True, resting=True)

    @property
    def is_straining(self) -> bool:
        if self.strain == "exposure":
            return not (self.refuge or self.indoors)
        return self.strain == "march" and not self.resting

    @property
    def strain_interval(self) -> int:
        return self.strain_hours * HOUR


def _preset(
    name: str,
    icon: str,
    strain: str,
    *,
    every: int = USUAL_HOURS,
    march: int = 10,
    until_camp: bool = False,
    **sky: str,
) -> Preset:
    changes = patch(strain=strain, strain_hours=every, indoors=False, refuge=False, resting=False, **sky)
    return Preset(name, icon, changes, Routine(follow=True, hours=march), until_camp=until_camp)


FORCED_MARCH = _preset("Forced march", icon="footprints", strain="march", every=2, march=14, until_camp=True)
HARD_TRAIL = _preset("Hard trail", icon="mountain", strain="march")
PRESETS = (
    FORCED_MARCH,
    HARD_TRAIL,
    _preset("Bitter cold", icon="snowflake", strain="exposure", every=2, march=8, sky="snow"),
    _preset("Fierce heat", icon="sun", strain="exposure", every=1, march=6, sky="clear"),
    _preset("Easy going", icon="cloud-sun", strain="none", sky="clear"),
)
