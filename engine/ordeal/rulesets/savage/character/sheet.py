"""A Savage character's sheet."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Annotated

from ordeal.dice.dice import Dice
from ordeal.model import world
from ordeal.model.fields import DiceText, Named, Number, Switch, Words
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.abilities import ABILITY_NAMES, Ability, abilities_named, size_among

DIE_TYPES = (4, 6, 8, 10, 12)
# Below a d4, Foundry VTT has a die that always shows 1.
D1 = 1
ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")
CORE_SKILLS = ("athletics", "notice")
SKILLS = (*CORE_SKILLS, "healing", "survival", "thievery")
BASIC = Dice(1, 4)
UNSKILLED = Dice(1, 4, -2)
WILD_CARD_BENNIES = 3
WILD_CARD_WOUNDS = 3
SIZES_PER_WOUND, MOST_WOUNDS_FROM_SIZE = 4, 3
BASE_TOUGHNESS = 2
MAX_BENNIES = 99
MAX_HEADS = 1000


def trait_title(trait: str) -> str:
    return trait.replace("_", " ").title()


TRAITS = {name: trait_title(name) for name in (*ATTRIBUTES, *SKILLS)}


def vigor_toughness(vigor: Dice) -> int:
    """Half the die, rounded up. Only a d12 counts its bonus, by half."""
    return (vigor.sides + 1) // 2 + (max(vigor.bonus, 0) // 2 if vigor.sides == DIE_TYPES[-1] else 0)


def a_die_lower(dice: Dice) -> Dice:
    if dice.sides == DIE_TYPES[-1] and dice.bonus > 0:
        return Dice(1, dice.sides, dice.bonus - 1)
    return Dice(1, dice.sides - 2, dice.bonus) if dice.sides > DIE_TYPES[0] else dice


def a_die_higher(dice: Dice) -> Dice:
    """Someone unskilled has a d4, and each step past a d12 is +1."""
    if dice == UNSKILLED or dice.sides < DIE_TYPES[0]:
        return BASIC
    return Dice(1, dice.sides, dice.bonus + 1) if dice.sides == DIE_TYPES[-1] else Dice(1, dice.sides + 2, dice.bonus)


class TraitDie(DiceText):
    def read(self, raw: object) -> Dice:
        dice = Dice.from_text(raw, "d8 or d12+2", fewest_sides=D1)
        if dice.lowest != 1 or dice.sides not in (D1, *DIE_TYPES):
            raise Refused(f"A Trait is d4, d6, d8, d10 or d12, with a modifier if it has one; not {dice}.")
        return dice


@dataclass(frozen=True)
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
    appetite: Annotated[
        float, Number("Appetite", 0, 100, whole=False, hint="How many people's food and water one needs.", more=True)
    ] = 1

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, because every cached roll and every branch of a forecast asks for it."""
        return hash(tuple(getattr(self, each.name) for each in fields(self)))

    @property
    def is_extra(self) -> bool:
        return not self.wild_card or self.heads > 1

    @property
    def total_size(self) -> int:
        stated = size_among(self.abilities) if self.size is None else self.size
        return sum(ability.size for ability in self.known_abilities) if stated is None else stated

    @property
    def total_toughness(self) -> int:
        """With Armor."""
        if self.toughness is not None:
            return self.toughness
        from_abilities = sum(ability.toughness for ability in self.known_abilities)
        return BASE_TOUGHNESS + vigor_toughness(self.trait("vigor")) + self.total_size + self.armor + from_abilities

    @property
    def most_wounds(self) -> int:
        """How many they can hold. One more Incapacitates."""
        from_size = min(max(self.total_size, 0) // SIZES_PER_WOUND, MOST_WOUNDS_FROM_SIZE)
        if self.is_extra:
            return from_size + sum(ability.extra_wounds for ability in self.known_abilities)
        return from_size + WILD_CARD_WOUNDS + sum(ability.wild_card_wounds for ability in self.known_abilities)

    @cached_property
    def known_abilities(self) -> tuple[Ability, ...]:
        return abilities_named(self.abilities)

    @cached_property
    def immunities(self) -> frozenset[str]:
        return frozenset(cause for ability in self.known_abilities for cause in ability.immune)

    @property
    def rolls_wild_die(self) -> bool:
        return self.wild_card or self.heads > 1

    @property
    def allowance(self) -> int:
        """Bennies at the start of a game session."""
        if self.bennies is not None:
            return self.bennies
        usual = 0 if self.is_extra else WILD_CARD_BENNIES
        return max(0, usual + sum(ability.bennies for ability in self.known_abilities))

    def trait(self, name: str) -> Dice:
        return dict(self.traits).get(name) or (BASIC if name in (*ATTRIBUTES, *CORE_SKILLS) else UNSKILLED)
