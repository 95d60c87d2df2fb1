"""What a Chimera table can change."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from ordeal.model import world
from ordeal.model.fields import Number, OneOf, Switch

MAX_TN = 99


@dataclass(frozen=True, slots=True)
class HouseRules(world.HouseRules):
    note: ClassVar[str] = (
        "These defaults are ours: only part of Chimera's core rules was at hand. Check them against your table's book."
    )

    critical_margin: Annotated[
        int | None,
        Number(
            "Critical margin", 1, 40, hint="Passing or missing by this much is critical too. If empty, only 20 and 1."
        ),
    ] = None
    wounding: Annotated[
        Literal["divide", "subtract"],
        OneOf("A wound's severity", {"divide": "Damage ÷ DF", "subtract": "Damage − DF"}),
    ] = "divide"
    wound_penalty: Annotated[
        bool, Switch("Wound penalty", hint="−1 to rolls and Movement Rate for each point of severity.")
    ] = True
    gear_tn: Annotated[int, Number("TN of a Gear Check", 1, MAX_TN, more=True)] = 12
    mild_disease: Annotated[
        bool,
        Switch(
            "Milder diseases",
            hint="A failed week changes nothing, and a Critical Failure doubles the effect.",
            more=True,
        ),
    ] = False
