"""What a rule set supplies to a journey: its speeds, its animals, and its rolls on the road."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ordeal.dice.dice import Dice
from ordeal.dice.ranges import table_roll
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld, Sheet

MARCH_HOURS = 8
MEANS = {
    "foot": "On foot",
    "horse": "On horseback",
    "wagon": "By wagon",
    "sail": "Under sail",
    "rowboat": "By rowboat",
    "early_car": "By early car",
    "car": "By car",
    "train": "By train",
}
BOATS = ("sail", "rowboat")
MILES_A_MARCH = {
    "foot": 24,
    "horse": 30,
    "wagon": 30,
    "sail": 30,
    "rowboat": 24,
    "early_car": 200,
    "car": 400,
    "train": 400,
}
OFF_ROAD = {
    **dict.fromkeys(("forest", "hills", "desert"), 0.75),
    **dict.fromkeys(("mountains", "swamp", "jungle", "arctic", "underground"), 0.5),
}


class Wayfaring:
    """As it stands here, the GM decides who is lost and what is found, and sets the chance of an encounter."""

    rolls_survival: ClassVar[bool] = False  # whether `find_the_way` and `forage` roll anything
    encounter_kinds: ClassVar[Mapping[str, str]] = {}  # with any, `draw_encounter` takes no chance from the GM

    def speed(self, means: str, terrain: str, *, road: bool) -> float:
        """Return the miles in `MARCH_HOURS`. Ruling: off a road, the terrain slows all but boats."""
        return MILES_A_MARCH[means] * (1 if road or means in BOATS else OFF_ROAD.get(terrain, 1))

    def animal(self, kind: str, name: str) -> Sheet:
        """Return the sheet of one "mule", "horse", "camel" or "dog"."""
        raise NotImplementedError

    def with_one_more(self, sheet: Sheet, name: str) -> Sheet | None:
        """Return the sheet as a group of one more head, under that name; or None if these rules have no groups."""
        return None

    def find_the_way(self, world: AnyWorld, members: Sequence[AnyMember], table: AnyTable) -> tuple[AnyWorld, bool]:
        """Return the world once the best navigator among them has rolled, and whether they are lost."""
        return world, False

    def forage(self, world: AnyWorld, members: Sequence[AnyMember], table: AnyTable, *, everyone: bool) -> AnyWorld:
        """Return the world once the best forager among them has tried, or `everyone` who can."""
        return world

    def draw_encounter(self, chance: int, table: AnyTable) -> tuple[str, ...]:
        """Return the kind of each thing that they meet today, if any. One of no special kind is ""."""
        rows: dict[int, tuple[str, tuple[str, ...]]] = {1: ("an encounter", ("",))}
        rows |= {chance + 1: ("nothing", ())} if chance < 100 else {}
        kinds: tuple[str, ...] = table.band(table_roll("Encounter", Dice(1, 100), rows)).meaning
        return kinds
