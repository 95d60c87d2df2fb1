"""What a Chimera party can be in: at rest, or under a strain."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from ordeal.basics.durations import HOUR
from ordeal.model import scenes
from ordeal.model.fields import Number, OneOf, Switch
from ordeal.model.scenes import HEADLINE, PLACE, Preset, Routine, patch

STRAINS = {"none": "No strain", "march": "Exertion", "exposure": "Exposure"}
USUAL_HOURS = 4


class HoursApart(Number):
    def phrase(self, value: Any, metric: bool) -> str:
        return f"roll every {value}\N{NO-BREAK SPACE}h"


@dataclass(frozen=True, slots=True)
class Scene(scenes.Scene):
    strain: Annotated[
        Literal["none", "march", "exposure"],
        OneOf("Strain", STRAINS, hint="A strain calls for Fatigue rolls, except at rest.", marks=(PLACE, HEADLINE)),
    ] = "none"
    strain_hours: Annotated[int, HoursApart("Under strain, roll every", 1, 240, "hours", marks=(PLACE,))] = USUAL_HOURS
    resting: Annotated[
        bool, Switch("Resting", off="Not resting", hint="Each full hour takes off 1 Fatigue.", marks=(PLACE,))
    ] = False

    @property
    def is_straining(self) -> bool:
        return self.strain != "none" and not self.resting

    @property
    def strain_interval(self) -> int:
        return self.strain_hours * HOUR


def _preset(name: str, icon: str, strain: str, *, every: int = USUAL_HOURS, march: int = 10) -> Preset:
    changes = patch(strain=strain, strain_hours=every, resting=False)
    return Preset(name, icon, changes, Routine(follow=True, hours=march))


FORCED_MARCH = _preset("Forced march", icon="footprints", strain="march", every=2, march=14)
PRESETS = (
    FORCED_MARCH,
    _preset("Hard trail", icon="mountain", strain="march"),
    _preset("Bitter cold", icon="snowflake", strain="exposure", every=2, march=8),
    _preset("Fierce heat", icon="sun", strain="exposure", every=1, march=6),
    _preset("Easy going", icon="cloud-sun", strain="none"),
)
