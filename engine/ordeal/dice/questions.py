"""What a rule asks for. A rule never rolls: the app's dice, the table or the forecast answers."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from ordeal.basics.numerals import quoted, read_whole, signed
from ordeal.dice.dice import Dice, Thrown, throw_die
from ordeal.refusal import Refused

Reply = int | str
"""What the dice show, before any modifier; or a word, such as "critical_failure" or "accept"."""

ACCEPT = "accept"
MAX_TOTAL = 100_000


class Modifier(NamedTuple):
    """A number that is added to a roll, and why."""

    amount: int
    reason: str


class Effect(NamedTuple):
    """Something that bears on rolls and isn't a number. It is only a label: the rule set makes it take effect."""

    name: str  # "Advantage", "No rolls for heat"
    reason: str

    def __str__(self) -> str:
        return f"{self.name} ({self.reason})"


def total_of(modifiers: tuple[Modifier, ...]) -> int:
    return sum([modifier.amount for modifier in modifiers])


class Band(NamedTuple):
    """Replies that come to the same thing: one word, or the numbers from `reply` up to the next band's."""

    reply: Reply
    label: str  # for a button: "Fail"
    outcome: str = ""  # for the journal: "failure"
    passes: bool = False
    meaning: Any = None  # for the rule, which must never go by the words. It is hashable.


class Answer(NamedTuple):
    """A reply to a question, and how it was come by."""

    reply: Reply
    thrown: tuple[Thrown, ...] = ()  # the app's dice, as they fell
    exact: bool = True  # False where the table named only a band
    by_table: bool = False


@dataclass(frozen=True, slots=True)
class Question:
    """What a rule asks: a `Roll` or an `Offer`."""

    title: str  # what it is for: "Cold"

    @property
    def bands(self) -> tuple[Band, ...]:
        """The possible results: any words first, and then numbers from the lowest up."""
        raise NotImplementedError

    @property
    def summary(self) -> str:
        """What to roll or to decide, in a few words. Stored answers are matched by it."""
        raise NotImplementedError

    def read(self, raw: object) -> Reply:
        """Return what the table typed or tapped as a reply, or refuse."""
        raise NotImplementedError

    def band_of(self, reply: Reply) -> Band:
        """Return the band that a reply falls in."""
        if isinstance(reply, str):
            return next(band for band in self.bands if band.reply == reply)
        bands = self.bands
        return bands[bisect(bands, reply, key=lambda band: band.reply if isinstance(band.reply, int) else -1) - 1]


@dataclass(frozen=True, slots=True)
class Offer(Question):
    """Something that a player may pay for, such as a reroll, or else accept things as they are."""

    take: Band
    situation: str = ""  # "failed", "2 Wounds"
    stops: bool = False  # whether the app's dice stop to ask
    free: bool = False  # if so, the app's dice take it unasked
    silent: bool = False  # nobody is asked, but the GM can reopen it
    lasts: bool = False  # if nobody was asked, it stays on offer whatever is rolled after it

    @property
    def bands(self) -> tuple[Band, ...]:
        return (self.take, Band(ACCEPT, "Accept"))

    @property
    def summary(self) -> str:
        return self.situation

    def read(self, raw: object) -> Reply:
        if (word := str(raw).strip().lower()) not in (self.take.reply, ACCEPT):
            raise Refused(f"{self.title}: the answer is “{self.take.reply}” or “{ACCEPT}”, not {quoted(raw)}.")
        return word


@dataclass(frozen=True, slots=True)
class Roll(Question):
    """Plain dice. A rule set's own kind of roll is a subclass."""

    dice: Dice
    modifiers: tuple[Modifier, ...] = ()
    aces: bool = False
    against: str = ""  # "Toughness 7"
    outcomes: tuple[Band, ...] = ()  # without these, every sum is a band of its own
    incidental: bool = False  # a duration or a table, which the app rolls unless told otherwise
    pass_or_fail: bool = False  # rerolls aside, nothing else about it matters, so odds follow two branches
    effects: tuple[Effect, ...] = ()

    @property
    def bonus(self) -> int:
        return self.dice.bonus + total_of(self.modifiers)

    @property
    def passes_alike(self) -> bool:
        """Whether it makes no difference how well it is passed."""
        return self.pass_or_fail

    @property
    def lowest(self) -> int:
        return self.dice.lowest

    @property
    def bands(self) -> tuple[Band, ...]:
        return self.outcomes or _each_sum(self.lowest, self.dice.highest)

    @property
    def needs(self) -> int | None:
        """The least that the dice must show to pass, where there is such a thing as passing."""
        return next((band.reply for band in self.bands if band.passes and isinstance(band.reply, int)), None)

    @property
    def formula(self) -> str:
        """The dice alone, as the journal names them."""
        return f"flat {self.dice}" if self.dice.is_flat else str(self.dice)

    @property
    def effect_names(self) -> str:
        """Each effect once, as it follows the formula: ", Advantage"."""
        return "".join(dict.fromkeys([f", {each.name}" for each in self.effects])) if self.effects else ""

    @property
    def summary(self) -> str:
        modifier = total_of(self.modifiers)
        dice = self.formula + self.effect_names + (f", {signed(modifier)}" if modifier else "")
        return dice + (self.against and f" against {self.against}")

    def read(self, raw: object) -> Reply:
        total, highest = read_whole(raw), MAX_TOTAL if self.aces else self.dice.highest
        if not self.lowest <= total <= highest:
            possible = (
                f"at least {self.lowest}" if self.aces and total < self.lowest else f"{self.lowest} to {highest:,}"
            )
            raise Refused(f"{self.title}: {self.dice.without_bonus} shows {possible}, not {total}.")
        return total

    def throw(self, random: Random) -> Answer:
        """Return the answer of the app's dice."""
        groups = self.dice.groups
        thrown = tuple(throw_die(random, sides, aces=self.aces) for count, sides in groups for _ in range(count))
        return Answer(sum(die.total for die in thrown), thrown)

    def chances(self) -> Mapping[Reply, float]:
        """Return the chance of each reply. Start-up can't afford the library for this, so it is imported here."""
        from ordeal.dice.distributions import sum_of

        return sum_of(self.dice.groups, aces=self.aces).chances


@lru_cache(maxsize=16)
def _each_sum(lowest: int, highest: int) -> tuple[Band, ...]:
    return tuple(Band(total, str(total)) for total in range(lowest, highest + 1))


def bands_from(lowest: int, *bands: Band) -> tuple[Band, ...]:
    """Return those of these rising, numbered bands that dice showing `lowest` or more can reach."""
    starts = [max(lowest, int(band.reply)) for band in bands]
    return tuple(
        Band(start, band.label, band.outcome, band.passes, band.meaning)
        for band, start, following in zip(bands, starts, [*starts[1:], MAX_TOTAL + 1], strict=True)
        if start < following
    )
