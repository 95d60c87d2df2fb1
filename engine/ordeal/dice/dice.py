"""Dice expressions, and the app's own seeded dice."""

import re
from dataclasses import dataclass
from random import Random

from ordeal.basics.numerals import quoted, signed, tidy
from ordeal.refusal import Refused

MAX_DICE = 100
MAX_SIDES = 100
MAX_BONUS = 1000
_TERM = re.compile(r"\+?(\d*)d(\d+)|[+-]?\d+")
_EXPRESSION = re.compile(r"(?:\d{0,9}d)?\d{1,9}(?:\+\d{0,9}d\d{1,9}|[+-]\d{1,9}){0,100}")
_SPLIT_NUMBER = re.compile(r"\d\s+\d")


@dataclass(frozen=True, slots=True)
class Dice:
    """Some dice and a bonus. With no dice, the bonus is a flat amount."""

    count: int = 0
    sides: int = 0
    bonus: int = 0
    others: tuple[tuple[int, int], ...] = ()  # the count and sides of each further kind of die

    def __post_init__(self) -> None:
        if not (self.count or self.sides or self.others):
            if not 1 <= self.bonus <= MAX_BONUS:
                raise Refused(f"A flat amount is 1 to {MAX_BONUS:,}.")
            return
        for count, sides in ((self.count, self.sides), *self.others):
            if count < 1 or self.lowest > MAX_DICE:
                raise Refused(f"A roll takes 1 to {MAX_DICE} dice.")
            if not 1 <= sides <= MAX_SIDES:
                raise Refused(f"A die has 2 to {MAX_SIDES} sides.")
        if abs(self.bonus) > MAX_BONUS:
            raise Refused(f"A roll's flat bonus is at most {MAX_BONUS:,} either way.")

    @staticmethod
    def from_text(raw: object, examples: str = "2d6+1, d8+d6 or a flat 12", *, fewest_sides: int = 2) -> "Dice":
        """Return the dice that someone typed, or refuse with the examples.

        >>> [str(Dice.from_text(each)) for each in ("2D6 + 1", "d6+1d4+d6-2", 12)]
        ['2d6+1', '2d6+d4−2', '12']
        """
        text = str(raw) if isinstance(raw, str | int) else ""
        if _SPLIT_NUMBER.search(text) or not _EXPRESSION.fullmatch(text := tidy(text)):
            raise Refused(f"{quoted(raw)} isn't dice. Write them like {examples}.")
        counts: dict[int, int] = {}
        bonus = 0
        for term in _TERM.finditer(text):
            if term[2]:
                counts[int(term[2])] = counts.get(int(term[2]), 0) + int(term[1] or 1)
            else:
                bonus += int(term[0])
        if not counts:
            return Dice(bonus=bonus)
        if min(counts) < fewest_sides:
            raise Refused(f"A die has 2 to {MAX_SIDES} sides.")
        first, *others = [(count, sides) for sides, count in counts.items()]
        return Dice(*first, bonus, tuple(others))

    @property
    def groups(self) -> tuple[tuple[int, int], ...]:
        """The count and sides of each kind of die."""
        return ((self.count, self.sides), *self.others) if self.count else ()

    @property
    def is_flat(self) -> bool:
        return not self.count

    @property
    def lowest(self) -> int:
        """The least that the dice can show, before the bonus."""
        return self.count + sum([count for count, _ in self.others])

    @property
    def highest(self) -> int:
        """The most that the dice can show, before the bonus and without aces."""
        return sum([count * sides for count, sides in self.groups])

    @property
    def without_bonus(self) -> str:
        """The dice in writing, without the bonus."""
        return "+".join([f"{count if count > 1 else ''}d{sides}" for count, sides in self.groups])

    def __str__(self) -> str:
        return str(self.bonus) if self.is_flat else self.without_bonus + (signed(self.bonus) if self.bonus else "")


@dataclass(frozen=True, slots=True)
class Thrown:
    """One die as it fell: more than one face if it aced."""

    name: str
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces)


def throw_die(random: Random, sides: int, *, aces: bool = False, name: str = "") -> Thrown:
    """Return one die, rolled. If it `aces`, its top face is rolled again and added."""
    faces = [random.randint(1, sides)]
    while aces and faces[-1] == sides > 1:
        faces.append(random.randint(1, sides))
    return Thrown(name or f"d{sides}", tuple(faces))


@dataclass(frozen=True, slots=True)
class Luck:
    """The seed and position of a campaign's dice. It is saved, so what is undone and done again rolls the same."""

    seed: int = 0
    position: int = 0

    def draw(self) -> tuple[Random, "Luck"]:
        """Return a random generator for one roll, and the luck that follows it."""
        return Random(self.seed << 64 | self.position), Luck(self.seed, self.position + 1)
