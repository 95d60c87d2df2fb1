"""What a table can change."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ordeal import world
from ordeal.fields import Number, OneOf, Switch


@dataclass(frozen=True, slots=True)
class HouseRules(world.HouseRules):
    stop_for_benny: Annotated[
        Literal["always", "grave", "never"],
        OneOf(
            "With the app's dice, a failure stops for a Benny",
            {"always": "Always", "grave": "If it would Incapacitate", "never": "Never"},
        ),
    ] = "grave"
    track_bennies: Annotated[bool, Switch("Track Bennies")] = True
    hunger_hours: Annotated[int, Number("After the first day, roll for hunger every", 1, 240, "hours")] = 24
    thirst_waits: Annotated[bool, Switch("Thirst's first roll comes one interval after the first day")] = False
