"""A Savage character's sheet."""

from dataclasses import dataclass
from typing import Annotated

from ordeal import world
from ordeal.dice import Dice
from ordeal.fields import DiceText, Named, Number, Switch, Words
from ordeal.refusal import Refused
from ordeal.savage.abilities import ABILITY_NAMES, Ability, abilities_named

DIE_TYPES = (4, 6, 8, 10, 12)
ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")
CORE_SKILLS = ("athletics", "notice")
SKILLS = (*CORE_SKILLS, "healing", "survival", "thievery")
BASIC = Dice(1, 4)
UNSKILLED = Dice(1, 4, -2)
WILD_CARD_BENNIES = 3
MAX_BENNIES = 99
MAX_HEADS = 1000


class TraitDie(DiceText):
    def read(self, raw: object) -> Dice:
        dice = super().read(raw)
        if dice.count != 1 or dice.sides not in DIE_TYPES:
            raise Refused(f"A Trait is d4, d6, d8, d10 or d12, with a modifier if it has one; not {dice}.")
        return dice


@dataclass(frozen=True, slots=True)
class Sheet(world.Sheet):
    """A Toughness, Size or Benny count that is stated already includes the abilities."""

    traits: Annotated[
        tuple[tuple[str, Dice], ...],
        Named(
            "Traits",
            each=TraitDie(quick=tuple(f"d{sides}" for sides in DIE_TYPES)),
            lead=("vigor",),
            usual=(*ATTRIBUTES, *SKILLS),
        ),
    ] = ()
    wild_card: Annotated[bool, Switch("Wild Card")] = True
    heads: Annotated[int, Number("Heads", 1, MAX_HEADS, hint="More than 1 makes a group that rolls once.")] = 1
    abilities: Annotated[
        tuple[str, ...], Words("Edges, Hindrances and abilities", suggestions=ABILITY_NAMES, more=True)
    ] = ()
    bennies: Annotated[int | None, Number("Bennies a session", 0, MAX_BENNIES, more=True)] = None
    armor: Annotated[int, Number("Armor", 0, 100, more=True)] = 0
    toughness: Annotated[
        int | None, Number("Toughness", 0, 200, hint="Armor included. Leave it empty to have it worked out.", more=True)
    ] = None
    size: Annotated[int | None, Number("Size", -4, 30, more=True)] = None
    included: Annotated[tuple[str, ...], Words("Abilities already counted in the dice", more=True)] = ()

    @property
    def known_abilities(self) -> tuple[Ability, ...]:
        return abilities_named(self.abilities)

    @property
    def rolls_wild_die(self) -> bool:
        return self.wild_card or self.heads > 1

    @property
    def allowance(self) -> int:
        """Bennies at the start of a game session."""
        if self.bennies is not None:
            return self.bennies
        usual = WILD_CARD_BENNIES if self.wild_card else 0
        return max(0, usual + sum(ability.bennies for ability in self.known_abilities))

    def trait(self, name: str) -> Dice:
        return dict(self.traits).get(name) or (BASIC if name in (*ATTRIBUTES, *CORE_SKILLS) else UNSKILLED)
