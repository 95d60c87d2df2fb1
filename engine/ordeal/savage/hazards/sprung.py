"""What every sprung hazard shares."""

from typing import Annotated, ClassVar

from ordeal.command import Hazard
from ordeal.fields import Feet, Number, OneOf, Text
from ordeal.savage.fatigue import UNITS
from ordeal.savage.hero import Hero, Table

MAX_MODIFIER = 20
MAX_FEET = 100_000
Adjustment = Annotated[int, Number("Modifier", -MAX_MODIFIER, MAX_MODIFIER)]
FoldedAdjustment = Annotated[int, Number("Modifier", -MAX_MODIFIER, MAX_MODIFIER, more=True)]
Height = Annotated[float, Feet("Height", 0, MAX_FEET)]
OwnName = Annotated[str, Text("Name", more=True)]
UNIT_NAMES = {unit: f"{unit.title()}s" for unit in UNITS}
FoldedUnit = Annotated[str, OneOf("Counted in", UNIT_NAMES, more=True)]


class Sprung(Hazard):
    is_rolled: ClassVar[bool] = True  # otherwise it takes hold of an Extra who is out, too

    @property
    def label(self) -> str:
        return str(getattr(self, "name", "")) or self.title

    def strike(self, character: Hero, table: Table) -> Hero:
        is_past_it = character.rolls_nothing if self.is_rolled else character.is_dead
        return character if is_past_it else self.befall(character, table)

    def befall(self, hero: Hero, table: Table) -> Hero:
        raise NotImplementedError


def shrugs_off(hero: Hero, cause: str, table: Table) -> bool:
    if is_immune := hero.is_immune(cause):
        table.tell("immune", cause=cause)
    return is_immune
