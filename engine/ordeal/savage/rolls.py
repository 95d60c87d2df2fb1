"""Trait rolls: the dice, their modifiers, and rerolls."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from ordeal.dice import throw_die
from ordeal.fields import key_of
from ordeal.questions import Answer, Band, Modifier, Offer, Reply, Roll, bands_from
from ordeal.savage.abilities import abilities_named
from ordeal.savage.hero import FATIGUED, Hero, Table

TARGET = 4
RAISE = 4
WILD_DIE = 6
WORST_WOUND_PENALTY = 3
CRITICAL_FAILURE = "critical_failure"


@dataclass(frozen=True, slots=True)
class TraitRoll(Roll):
    trait: str = ""
    wild: bool = False
    raises: int = 1  # how many can make a difference

    @property
    def lowest(self) -> int:
        """A Wild Card's 1 means that both dice showed it, which is a Critical Failure."""
        return 2 if self.wild else 1

    @property
    def bands(self) -> tuple[Band, ...]:
        return _bands(self.lowest, TARGET - self.bonus, self.raises)

    @property
    def formula(self) -> str:
        return f"{trait_title(self.trait)} {self.dice}"

    def read(self, raw: object) -> Reply:
        word = key_of(str(raw))
        if word == CRITICAL_FAILURE or (self.wild and word == "1"):
            return CRITICAL_FAILURE
        return Roll.read(self, raw)

    def throw(self, random: Random) -> Answer:
        thrown = [throw_die(random, self.dice.sides, aces=True)]
        if self.wild:
            thrown.append(throw_die(random, WILD_DIE, aces=True, name="Wild Die"))
        kept = max(die.total for die in thrown)
        if kept == 1 and not self.wild:
            thrown.append(throw_die(random, WILD_DIE, name="confirming d6"))
        return Answer(CRITICAL_FAILURE if all(die.total == 1 for die in thrown) else kept, tuple(thrown))

    def chances(self) -> Mapping[Reply, float]:
        return _chances(self.dice.sides, self.wild)


@lru_cache(maxsize=256)
def _bands(lowest: int, needs: int, raises: int) -> tuple[Band, ...]:
    further = (Band(needs + RAISE * n, f"{n} raises", f"{n} raises", passes=True) for n in range(2, raises + 1))
    numbered = bands_from(
        lowest,
        Band(lowest, "Fail", "failure"),
        Band(needs, "Pass", "success", passes=True),
        Band(needs + RAISE, "Raise", "raise", passes=True),
        *further,
    )
    return (Band(CRITICAL_FAILURE, "Crit", "Critical Failure"), *numbered)


@lru_cache
def _chances(sides: int, wild: bool) -> Mapping[Reply, float]:
    from ordeal.odds import chances_of, die, highest

    trait = die(sides, aces=True)
    chances = chances_of(highest(trait, die(WILD_DIE, aces=True)) if wild else trait)
    ones = chances.pop(1)
    critical = ones if wild else ones / WILD_DIE
    return {CRITICAL_FAILURE: critical, **({} if wild else {1: ones - critical}), **chances}


def trait_title(trait: str) -> str:
    return trait.replace("_", " ").title()


@dataclass(frozen=True, slots=True)
class Check:
    """What a rule wants rolled."""

    title: str
    trait: str
    tags: tuple[str, ...] = ()  # what it is against, for abilities
    modifiers: tuple[Modifier, ...] = ()
    is_grave: bool = False  # a failure would Incapacitate, or worse
    raises: int = 1


@dataclass(frozen=True, slots=True)
class Result:
    total: int
    is_critical_failure: bool = False

    @property
    def is_success(self) -> bool:
        return self.total >= TARGET and not self.is_critical_failure

    @property
    def successes(self) -> int:
        """One for a success, and one for each raise."""
        return 1 + (self.total - TARGET) // RAISE if self.is_success else 0


def penalties(hero: Hero) -> tuple[Modifier, ...]:
    """What comes off every Trait roll."""
    found = []
    if wounds := min(hero.wounds, WORST_WOUND_PENALTY):
        found.append(Modifier(-wounds, "Wounds"))
        for ability in hero.sheet.known_abilities:
            if ignored := min(ability.ignored_wounds, wounds):
                found.append(Modifier(ignored, ability.name))
                wounds -= ignored
    if hero.fatigue:
        found.append(Modifier(-1, "Fatigued") if len(hero.fatigue) == FATIGUED else Modifier(-2, "Exhausted"))
    return tuple(found)


def question(hero: Hero, check: Check) -> TraitRoll:
    sheet, from_abilities = hero.sheet, []
    in_dice = {ability.name for ability in abilities_named(sheet.included)}
    for ability in sheet.known_abilities:
        tags = check.tags if ability.name in in_dice else (check.trait, *check.tags)
        if amount := next((amount for tag, amount in ability.bonuses.items() if tag in tags), 0):
            from_abilities.append(Modifier(amount, ability.name))
    modifiers = (*(each for each in check.modifiers if each.amount), *from_abilities, *penalties(hero))
    return TraitRoll(
        check.title,
        sheet.trait(check.trait),
        modifiers,
        aces=True,
        trait=check.trait,
        wild=sheet.rolls_wild_die,
        raises=check.raises,
    )


def roll_trait(hero: Hero, check: Check, table: Table) -> tuple[Hero, Result]:
    """Reroll as often as it is paid for, free rerolls first. The best total counts, but a Critical Failure stands."""
    roll, abilities = question(hero, check), hero.sheet.known_abilities
    free = [each.name for each in abilities if {check.trait, *check.tags}.intersection(each.free_reroll)]
    best = _result(roll, table)
    while not best.is_critical_failure and (offer := _reroll(hero, check, best, free, table)) and table.offer(offer):
        if free:
            table.tell("free_reroll", ability=free.pop(0))
            again = _result(roll, table)
        else:
            hero = spend_benny(hero, table)
            bonuses = (Modifier(each.benny_bonus, each.name) for each in abilities if each.benny_bonus)
            again = _result(replace(roll, modifiers=(*roll.modifiers, *bonuses)), table)
        best = again if again.is_critical_failure or again.total > best.total else best
    return hero, best


def spend_benny(hero: Hero, table: Table) -> Hero:
    table.tell("benny")
    return replace(hero, bennies=hero.bennies - 1) if table.house.track_bennies else hero


def _result(roll: TraitRoll, table: Table) -> Result:
    reply = table.roll(roll)
    return Result(0, is_critical_failure=True) if isinstance(reply, str) else Result(reply + roll.bonus)


def _reroll(hero: Hero, check: Check, best: Result, free: list[str], table: Table) -> Offer | None:
    house, situation = table.house, "passed" if best.is_success else "failed"
    if free:
        return Offer(check.title, Band("reroll", "Free reroll"), situation, free=True, silent=best.is_success)
    if not house.track_bennies:
        return Offer(check.title, Band("reroll", "Benny"), situation, silent=True)
    if not hero.bennies:
        return None
    stops = house.stop_for_benny == "always" or (house.stop_for_benny == "grave" and check.is_grave)
    take = Band("reroll", f"Benny: {hero.bennies} left")
    return Offer(check.title, take, situation, stops=stops, silent=best.is_success)
