"""What a table can change."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ordeal.model import world
from ordeal.model.fields import Number, OneOf, Switch


@dataclass(frozen=True, slots=True)
class HouseRules(world.HouseRules):
    stop_for_benny: Annotated[
        Literal["always", "grave", "never"],
        OneOf(
            "With the app's dice, a failure stops for a Benny",
            {"always": "Always", "grave": "If it would Incapacitate", "never": "Never"},
            hint="A Wild Card's Wound always stops for a Soak, unless this is Never. Then their card offers it.",
        ),
    ] = "grave"
    track_bennies: Annotated[bool, Switch("Track Bennies")] = True
    roll_recovery: Annotated[
        bool,
        Switch(
            "Ask for Shaken and Stunned rolls",
            off="No Shaken or Stunned rolls",
            hint="If not, you end those states, or they pass in a minute.",
            more=True,
        ),
    ] = True
    wound_cap: Annotated[bool, Switch("Wound Cap", hint="One hit deals only so many Wounds, before Soak.")] = True
    soak_afflictions: Annotated[bool, Switch("Wounds from poison and disease can be Soaked", more=True)] = False
    armor_in_falls: Annotated[
        bool, Switch("Armor counts against a fall", off="Armor is no help in a fall", more=True)
    ] = True
    healer_bonus: Annotated[
        bool, Switch("Healer adds a bonus, as in the core game, and gives no reroll", more=True)
    ] = False
    hunger_hours: Annotated[int, Number("After the first day, roll for hunger every", 1, 240, "hours", more=True)] = 24
    thirst_waits: Annotated[bool, Switch("Thirst's first roll comes one interval after the first day", more=True)] = (
        False
    )
