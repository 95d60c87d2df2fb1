"""What every sprung hazard shares."""

from typing import Annotated, ClassVar

from ordeal.model.command import Hazard
from ordeal.model.fields import Feet, Number, OneOf, Text
from ordeal.rulesets.savage.character.hero import Hero, Table
from ordeal.rulesets.savage.harm.fatigue import UNITS

MAX_MODIFIER = 20
MAX_FEET = 100_000
Adjustment = Annotated[int, Number("Modifier", -MAX_MODIFIER, MAX_MODIFIER)]
FoldedAdjustment = Annotated[int, Number("Modifier", -MAX_MODIFIER, MAX_MODIFIER, more=True)]
Height = Annotated[float, Feet("Height", 0, MAX_FEET)]
OwnName = Annotated[str, Text("Name", more=True)]
UNIT_NAMES = {unit: f"{unit.title()}s" for unit in UNITS}
FoldedUnit = Annotated[str, OneOf("Counted in", UNIT_NAMES, as_menu=True, more=True)]


class Sprung(Hazard):
    is_rolled: ClassVar[bool] = True  # otherwise it takes hold of an Extra who is out, too

    @property
    def label(self) -> str:
        return str(getattr(self, "name", "")) or self.title

    def strike(self, character: Hero, table: Table) -> Hero:
        if character.is_dead or (self.is_rolled and character.rolls_nothing):
            table.tell("past_it")
            return character
        return self.befall(character, table)

    def befall(self, hero: Hero, table: Table) -> Hero:
        raise NotImplementedError


def is_past_tiring(hero: Hero, table: Table) -> bool:
    """Ruling: at three levels, a cause with no death clock isn't rolled for."""
    if hero.is_spent:
        table.tell("past_it")
    return hero.is_spent


def shrugs_off(hero: Hero, cause: str, table: Table) -> bool:
    if is_immune := hero.is_immune(cause):
        table.tell("immune", cause=cause)
    return is_immune
