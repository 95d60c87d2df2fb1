"""Dice expressions, and the app's own seeded dice."""

import re
from dataclasses import dataclass
from random import Random

from ordeal.numerals import quoted, signed, tidy
from ordeal.refusal import Refused

MAX_DICE = 100
MAX_SIDES = 100
MAX_BONUS = 1000
_EXPRESSION = re.compile(r"(\d{0,9})d(\d{1,9})([+-]\d{1,9})?")


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int
    bonus: int = 0

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MAX_DICE:
            raise Refused(f"A roll takes 1 to {MAX_DICE} dice.")
        if not 2 <= self.sides <= MAX_SIDES:
            raise Refused(f"A die has 2 to {MAX_SIDES} sides.")
        if abs(self.bonus) > MAX_BONUS:
            raise Refused(f"A roll's flat bonus is at most {MAX_BONUS:,} either way.")

    @staticmethod
    def from_text(raw: object) -> "Dice":
        """
        >>> Dice.from_text("2D6 + 1")
        Dice(count=2, sides=6, bonus=1)
        """
        match = _EXPRESSION.fullmatch(tidy(raw)) if isinstance(raw, str) else None
        if not match:
            raise Refused(f"{quoted(raw)} isn't dice. Write them like d8 or 2d6+1.")
        return Dice(int(match[1] or 1), int(match[2]), int(match[3] or 0))

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}{signed(self.bonus) if self.bonus else ''}"


@dataclass(frozen=True, slots=True)
class Thrown:
    """One die as it fell: more than one face if it aced."""

    name: str
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces)


def throw_die(random: Random, sides: int, *, aces: bool = False, name: str = "") -> Thrown:
    faces = [random.randint(1, sides)]
    while aces and faces[-1] == sides:
        faces.append(random.randint(1, sides))
    return Thrown(name or f"d{sides}", tuple(faces))


@dataclass(frozen=True, slots=True)
class Luck:
    """Where a campaign's dice stand. It is part of the state, so what is undone and done again rolls the same."""

    seed: int = 0
    position: int = 0

    def draw(self) -> tuple[Random, "Luck"]:
        return Random(self.seed << 64 | self.position), Luck(self.seed, self.position + 1)
