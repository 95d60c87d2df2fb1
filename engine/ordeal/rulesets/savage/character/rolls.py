"""Trait rolls: the dice, their modifiers, and rerolls."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ordeal.dice.dice import throw_die
from ordeal.dice.questions import Answer, Band, Modifier, Offer, Reply, Roll, bands_from, total_of
from ordeal.model.fields import key_of
from ordeal.model.timers import bonuses
from ordeal.rulesets.savage.character.abilities import HARD_TO_KILL, HEALER, HEALER_BONUS, Ability, abilities_named
from ordeal.rulesets.savage.character.afflictions import Mark
from ordeal.rulesets.savage.character.effects import RELIEF
from ordeal.rulesets.savage.character.hero import FATIGUED, Hero, Table
from ordeal.rulesets.savage.character.sheet import Sheet, trait_title
from ordeal.rulesets.savage.character.timers import DISTRACTED
from ordeal.rulesets.savage.house import HouseRules

TARGET = 4
RAISE = 4
WILD_DIE = 6
WORST_WOUND_PENALTY = 3
CRITICAL_FAILURE = "critical_failure"
FATIGUED_PENALTY, EXHAUSTED_PENALTY, DISTRACTION = -1, -2, -2
_FATIGUED, _EXHAUSTED = Modifier(FATIGUED_PENALTY, "Fatigued"), Modifier(EXHAUSTED_PENALTY, "Exhausted")
MOST_SUPPORT = 4
_USUAL = HouseRules()

# Tags that more than one rule knows
ACTION = "action"  # something that the character sets out to do
DEATHS_DOOR = "deaths_door"
ENDING_STUNNED = "ending_stunned"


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
    def passes_alike(self) -> bool:
        return self.pass_or_fail or not self.raises

    @property
    def bands(self) -> tuple[Band, ...]:
        return _bands(self.lowest, TARGET - self.bonus, self.raises)

    @property
    def formula(self) -> str:
        return f"{trait_title(self.trait)} {self.dice}"

    def read(self, raw: object) -> Reply:
        word = key_of(raw) if isinstance(raw, str) else str(raw)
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
    from ordeal.dice.distributions import chances_of, die, highest

    trait = die(sides, aces=True)
    chances = chances_of(highest(trait, die(WILD_DIE, aces=True)) if wild else trait)
    ones = chances.pop(1)
    critical = ones if wild else ones / WILD_DIE
    return {CRITICAL_FAILURE: critical, **({} if wild else {1: ones - critical}), **chances}


def from_gm(amount: int) -> Modifier:
    return Modifier(amount, "the GM")


class Check(NamedTuple):
    """What a rule wants rolled."""

    title: str
    trait: str
    tags: tuple[str, ...] = ()  # what it is against, for abilities
    modifiers: tuple[Modifier, ...] = ()
    is_grave: bool = False  # a failure would Incapacitate, or worse
    raises: int = 1
    pass_or_fail: bool = False  # neither a raise nor a Critical Failure changes anything

    @property
    def all_tags(self) -> tuple[str, ...]:
        return (self.trait, *self.tags)


class Result(NamedTuple):
    total: int
    is_critical_failure: bool = False

    @property
    def is_success(self) -> bool:
        return self.total >= TARGET and not self.is_critical_failure

    @property
    def successes(self) -> int:
        """One for a success, and one for each raise."""
        return 1 + (self.total - TARGET) // RAISE if self.is_success else 0


def wound_penalty(hero: Hero) -> Iterator[Modifier]:
    if wounds := min(hero.wounds, WORST_WOUND_PENALTY):
        yield Modifier(-wounds, "Wounds")
        for ability in hero.sheet.known_abilities:
            if ignored := min(ability.ignored_wounds, wounds):
                yield Modifier(ignored, ability.name)
                wounds -= ignored


def penalties(hero: Hero, tags: Collection[str] = ()) -> tuple[Modifier, ...]:
    """What comes off every Trait roll. Ruling: being Stunned doesn't Distract from the roll to recover."""
    found = list(wound_penalty(hero)) if hero.wounds else []
    if DEATHS_DOOR in tags and HARD_TO_KILL in hero.sheet.known_abilities and (amount := total_of(tuple(found))):
        found.append(Modifier(-amount, HARD_TO_KILL.name))
    if hero.fatigue:
        found.append(_FATIGUED if len(hero.fatigue) == FATIGUED else _EXHAUSTED)
    for relief in (each for each in hero.effects if each.kind == RELIEF):
        if ignored := min(relief.amount, -total_of(tuple(found))):
            found.append(Modifier(ignored, relief.reason))
    if hero.timers and (hero.has(DISTRACTED) if ENDING_STUNNED in tags else hero.is_distracted):
        found.append(Modifier(DISTRACTION, "Distracted"))
    return tuple(found)


def _abilities_for(sheet: Sheet, trait: str) -> Iterator[tuple[Ability, bool]]:
    """Each, and whether its flat modifier is already in this Trait's die."""
    included = abilities_named(sheet.included) if sheet.included and trait in dict(sheet.traits) else ()
    return ((ability, ability in included) for ability in sheet.known_abilities)


def _from_abilities(sheet: Sheet, check: Check, house: HouseRules) -> Iterator[Modifier]:
    penalty = -sum(min(each.amount, 0) for each in check.modifiers)
    for ability, is_in_die in _abilities_for(sheet, check.trait):
        tags = check.tags if is_in_die else check.all_tags
        by_tag = {"healing": HEALER_BONUS} if ability is HEALER and house.healer_bonus else ability.bonuses
        offset = min(penalty, next((points for tag, points in ability.offsets.items() if tag in tags), 0))
        penalty -= offset
        yield Modifier(offset + next((amount for tag, amount in by_tag.items() if tag in tags), 0), ability.name)


@lru_cache(maxsize=1024)
def _free_rerolls(sheet: Sheet, check: Check, house: HouseRules) -> tuple[str, ...]:
    """A Healer who has the core game's bonus doesn't get the reroll as well."""
    return tuple(
        ability.name
        for ability, is_in_die in _abilities_for(sheet, check.trait)
        if any(tag in ability.free_reroll for tag in check.all_tags)
        and not (ability is HEALER and (is_in_die or house.healer_bonus))
    )


def _marks_for(hero: Hero, check: Check) -> list[Mark]:
    return [
        mark
        for mark in hero.marks
        if mark.amount and (not mark.rolls or any(key_of(tag) in mark.rolls for tag in check.all_tags))
    ]


def question(hero: Hero, check: Check, house: HouseRules = _USUAL) -> TraitRoll:
    weighing = penalties(hero, check.tags)
    if hero.marks or hero.support or hero.effects:
        return _question(hero, check, house, weighing)
    return _usual_question(hero.sheet, check, house, weighing)


@lru_cache(maxsize=4096)
def _usual_question(sheet: Sheet, check: Check, house: HouseRules, weighing: tuple[Modifier, ...]) -> TraitRoll:
    """A trek asks the same few questions again and again."""
    return _question(Hero(sheet), check, house, weighing)


def _question(hero: Hero, check: Check, house: HouseRules, weighing: tuple[Modifier, ...]) -> TraitRoll:
    modifiers = (
        *check.modifiers,
        *_from_abilities(hero.sheet, check, house),
        *(Modifier(mark.amount, mark.name) for mark in _marks_for(hero, check)),
        *bonuses(hero.effects, check.all_tags),
        Modifier(min(hero.support, MOST_SUPPORT), "Support"),
        *weighing,
    )
    return TraitRoll(
        check.title,
        hero.trait(check.trait),
        tuple(each for each in modifiers if each.amount),
        aces=True,
        trait=check.trait,
        wild=hero.sheet.rolls_wild_die,
        raises=check.raises,
        pass_or_fail=check.pass_or_fail,
    )


def roll_trait(hero: Hero, check: Check, table: Table) -> tuple[Hero, Result]:
    """Reroll as often as it is paid for, free rerolls first. The best total counts, but a Critical Failure stands."""
    roll, free = question(hero, check, table.house), list(_free_rerolls(hero.sheet, check, table.house))
    table.update(hero)
    best = _result(roll, table)
    while not best.is_critical_failure:
        offer = _reroll(check, best.is_success, bool(free), hero.bennies, table.house)
        if not offer or not table.offer(offer):
            break
        if free:
            table.tell("free_reroll", ability=free.pop(0))
            again = _result(roll, table)
        else:
            hero = spend_benny(hero, table)
            edges = (Modifier(each.benny_bonus, each.name) for each in hero.sheet.known_abilities if each.benny_bonus)
            again = _result(replace(roll, modifiers=(*roll.modifiers, *edges)), table)
        table.keep_one(latest=(is_kept := again.is_critical_failure or again.total > best.total))
        best = again if is_kept else best
    for mark in _marks_for(hero, check) if hero.marks else ():
        if mark.once:
            hero = hero.without_mark(mark.name)
    return replace(hero, support=0) if hero.support else hero, best


def benny_label(bennies: int, word: str, house: HouseRules) -> str:
    return f"{word}: {bennies} left" if house.track_bennies else word


def stops_for_benny(house: HouseRules, *, is_grave: bool) -> bool:
    return house.stop_for_benny == "always" or (house.stop_for_benny == "grave" and is_grave)


def spend_benny(hero: Hero, table: Table) -> Hero:
    table.tell("benny")
    hero = replace(hero, bennies=hero.bennies - 1) if table.house.track_bennies else hero
    table.update(hero)
    return hero


def _result(roll: TraitRoll, table: Table) -> Result:
    reply = table.roll(roll)
    return Result(0, is_critical_failure=True) if isinstance(reply, str) else Result(reply + roll.bonus)


@lru_cache(maxsize=1024)
def _reroll(check: Check, has_passed: bool, is_free: bool, bennies: int, house: HouseRules) -> Offer | None:
    situation = "passed" if has_passed else "failed"
    if is_free:
        return Offer(check.title, Band("reroll", "Free reroll"), situation, free=True, silent=has_passed)
    if not house.track_bennies:
        return Offer(check.title, Band("reroll", "Benny"), situation, silent=True)
    if not bennies:
        return None
    take, stops = Band("reroll", benny_label(bennies, "Benny", house)), stops_for_benny(house, is_grave=check.is_grave)
    return Offer(check.title, take, situation, stops=stops, silent=has_passed)
