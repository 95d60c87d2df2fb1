"""What happened, as data. Templates do the wording, so old journals read as well as new ones."""

from dataclasses import dataclass, field
from functools import lru_cache

from ordeal.dice.dice import Thrown
from ordeal.dice.questions import Answer, Effect, Modifier, Roll

Fact = int | str | bool


@dataclass(frozen=True, slots=True)
class Rolled:
    """The record of one roll, for the journal."""

    title: str
    formula: str
    modifiers: tuple[Modifier, ...] = ()
    thrown: tuple[Thrown, ...] = ()
    shown: int | None = None  # what the dice showed, unless the table gave only a word or a band
    total: int | None = None
    against: str = ""
    outcome: str = ""
    passed: bool | None = None  # None where there was nothing to pass
    counts: bool = True  # False where it was rerolled, or was a reroll, and the other result was kept
    effects: tuple[Effect, ...] = ()

    @staticmethod
    @lru_cache(maxsize=1024)
    def from_answer(roll: Roll, answer: Answer) -> "Rolled":
        """Return the record of a roll that was answered so."""
        shown = answer.reply if answer.exact and isinstance(answer.reply, int) else None
        band = roll.band_of(answer.reply)
        return Rolled(
            roll.title,
            roll.formula,
            roll.modifiers,
            answer.thrown,
            None if roll.dice.is_flat else shown,
            None if shown is None else shown + roll.bonus,
            roll.against,
            band.outcome,
            None if roll.needs is None else band.passes,
            effects=roll.effects,
        )


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened. `kind` names the macro that words it, from `facts`."""

    kind: str
    at: int
    who: str = ""  # the name then
    member: int = 0  # the id, which outlasts a change of name
    facts: dict[str, Fact] = field(default_factory=dict)
    roll: Rolled | None = None
    secret: bool = False  # kept out of all that players see
    is_group: bool = False  # whether `who` then had several heads
