"""A Chimera character's sheet."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from ordeal.basics.numerals import quoted
from ordeal.model import world
from ordeal.model.fields import Named, Number, Rows, Switch, Text, key_of
from ordeal.refusal import Refused

ATHLETICS, FIRST_AID, TINKER = "athletics", "first_aid", "tinker"
MAX_QUALITY = 99


@lru_cache(maxsize=256)
def ability_title(ability: str) -> str:
    return key_of(ability).replace("_", " ").title()


@dataclass(frozen=True, slots=True)
class Item:
    name: Annotated[str, Text("Item", required=True)]
    quality: Annotated[int, Number("Quality", -MAX_QUALITY, MAX_QUALITY)] = 0
    exposed: Annotated[bool, Switch("Exposed to burns")] = False
    destroyed: Annotated[bool, Switch("Destroyed", more=True)] = False


@dataclass(frozen=True, slots=True)
class Sheet(world.Sheet):
    """Burns wear down the items here, so that editing the sheet shows them as they now stand."""

    level: Annotated[int, Number("Level", 0, 100, more=True)] = 1
    abilities: Annotated[
        tuple[tuple[str, int], ...],
        Named("Abilities", each=Number("An Ability", -50, 50), lead=(ATHLETICS,), usual=(FIRST_AID, TINKER)),
    ] = ()
    base_df: Annotated[int, Number("Base Defence", 0, 100)] = 2
    armour: Annotated[int, Number("Armour bonus", 0, 100, more=True)] = 0
    wound_limit: Annotated[int, Number("Wound Limit", 0, 100)] = 6
    movement_rate: Annotated[int, Number("Movement Rate", 0, 1000, "inches", more=True)] = 12
    items: Annotated[tuple[Item, ...], Rows("Items", more=True)] = ()

    def ability(self, name: str) -> int:
        return dict(self.abilities).get(name, 0)

    def checked(self) -> "Sheet":
        """Items are told apart by name."""
        names = [item.name.casefold() for item in self.items]
        for index, item in enumerate(self.items):
            if names.index(names[index]) != index:
                raise Refused(f"Two items are called {quoted(item.name)}. Rename one.", f"items.{index}.name")
        return self
