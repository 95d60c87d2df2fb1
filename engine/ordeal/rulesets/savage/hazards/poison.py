"""Poison. Ruling: each poisoning is its own, with its own clock and treatment."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.durations import HOUR
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Modifier
from ordeal.model.fields import OneOf
from ordeal.rulesets.savage.character.afflictions import POISON, Poisoning, own_name, unused
from ordeal.rulesets.savage.character.hero import EXHAUSTED, ROUND, Hero, Table
from ordeal.rulesets.savage.character.rolls import Check, roll_trait
from ordeal.rulesets.savage.character.timers import HELD_BY_POISON, KNOCKED_OUT, PARALYZED, VENOM
from ordeal.rulesets.savage.harm.fatigue import gain_fatigue, lift_fatigue, roll_duration, start_death_clock
from ordeal.rulesets.savage.harm.states import can_be_stunned, shake, stun
from ordeal.rulesets.savage.harm.wounds import sicken_with_wounds, would_fell
from ordeal.rulesets.savage.hazards.sprung import Adjustment, OwnName, Sprung, is_past_tiring, shrugs_off
from ordeal.rulesets.savage.trek.causes import CAUSES

KNOCKOUT_HOURS, LETHAL_ROUNDS, PARALYSIS_ROUNDS = Dice(2, 6), Dice(2, 6), Dice(1, 4, 1)

EFFECTS = {
    "usual": "As its kind",
    "nothing": "Nothing",
    "fatigue": "A level of Fatigue, never past Exhausted",
    "exhaustion": "Exhausted",
    "shaken": "Shaken",
    "stunned": "Stunned",
    "wound": "A Wound",
    "paralysis": f"Stunned, with no roll to recover for {PARALYSIS_ROUNDS} rounds",
    "long_paralysis": "Paralyzed twice as long",
    "knockout": f"Out for {KNOCKOUT_HOURS} hours",
    "long_knockout": "Out twice as long",
    "death": f"Stunned, a Wound, and dead in {LETHAL_ROUNDS} rounds",
    "cruel_death": f"Stunned, two Wounds, and dead in {LETHAL_ROUNDS} rounds",
}
KINDS = {  # on a failure, and on a Critical Failure
    "mild": ("fatigue", "exhaustion"),
    "paralyzing": ("paralysis", "long_paralysis"),
    "knockout": ("knockout", "long_knockout"),
    "lethal": ("death", "cruel_death"),
}
_DOUBLED = ("long_paralysis", "long_knockout", "cruel_death")


def with_poisoning(hero: Hero, poisoning: Poisoning) -> Hero:
    return replace(
        hero, poisonings=tuple(poisoning if each.name == poisoning.name else each for each in hero.poisonings)
    )


def _suffer(hero: Hero, effect: str, poisoning: Poisoning, table: Table) -> Hero:
    name, times = poisoning.name, 2 if effect in _DOUBLED else 1
    if effect in KINDS["mild"]:
        room = max(EXHAUSTED - len(hero.fatigue), 0)
        levels = min(room, 1) if effect == "fatigue" else room
        for _ in range(levels):
            hero = gain_fatigue(hero, CAUSES[POISON], table)
        return with_poisoning(hero, replace(poisoning, levels=levels))
    if effect in KINDS["knockout"]:
        seconds = roll_duration("Hours out", KNOCKOUT_HOURS, HOUR, table) * times
        table.tell("out", seconds=seconds)
        return hero.with_timer(KNOCKED_OUT, name, seconds)
    if effect in KINDS["paralyzing"]:
        if not can_be_stunned(hero):
            return hero
        seconds = roll_duration("Rounds paralyzed", PARALYSIS_ROUNDS, ROUND, table) * times
        table.tell("paralyzed", seconds=seconds)
        return hero.with_timer(PARALYZED, name, seconds)
    if effect in KINDS["lethal"]:
        hero = sicken_with_wounds(stun(hero, table, name), times, table)
        if hero.is_dead:
            return hero
        seconds = roll_duration("Rounds to live", LETHAL_ROUNDS, ROUND, table.in_secret())
        return start_death_clock(hero, VENOM, name, seconds, table)
    if effect == "wound":
        return sicken_with_wounds(hero, 1, table)
    return shake(hero, table) if effect == "shaken" else stun(hero, table, name)


def neutralize(hero: Hero, poisoning: Poisoning, table: Table) -> Hero:
    """Its clock, its states and its Fatigue end. Ruling: Wounds stay."""
    table.tell("cured", what=poisoning.name)
    for _ in range(min(poisoning.levels, hero.fatigue.count(POISON))):
        hero = lift_fatigue(hero, CAUSES[POISON], table)
    return hero.without_poisoning(poisoning.name)


def by_urgency(hero: Hero) -> list[Poisoning]:
    """The one that kills soonest, and then the oldest."""
    clocks = {timer.cause: timer.left for timer in hero.timers if timer.kind == VENOM}
    return sorted(hero.poisonings, key=lambda each: (each.name not in clocks, clocks.get(each.name, 0)))


def watch_poisonings(hero: Hero) -> Hero:
    """Levels lift from the newest poisoning first, and one that holds nothing more is over."""
    if not hero.poisonings:
        return hero
    held = {timer.cause for timer in hero.timers if timer.kind in HELD_BY_POISON}
    unclaimed, lasting = hero.fatigue.count(POISON), []
    for poisoning in hero.poisonings:
        levels = min(poisoning.levels, unclaimed)
        unclaimed -= levels
        if levels or poisoning.name in held:
            lasting.append(replace(poisoning, levels=levels))
    return replace(hero, poisonings=tuple(lasting))


@dataclass(frozen=True, kw_only=True)
class Poison(Sprung):
    tag = POISON
    title = "Poison"
    icon = "flask-conical"
    keywords = "venom toxin toxic gas drug bite sting snake paralyze paralyse paralysis deadly sleep"
    note = (
        "Vigor at the poison's modifier. Mild tires, paralyzing Stuns, knockout lasts hours, and lethal kills in "
        f"{LETHAL_ROUNDS} rounds. Each healer gets one try, at the same modifier."
    )

    kind: Annotated[str, OneOf("Kind", {kind: kind.title() for kind in KINDS})] = "mild"
    modifier: Adjustment = 0
    name: OwnName = ""
    on_critical_failure: Annotated[str, OneOf("On a Critical Failure", EFFECTS, more=True)] = "usual"
    on_failure: Annotated[str, OneOf("On a failure", EFFECTS, more=True)] = "usual"
    on_success: Annotated[str, OneOf("On a success", EFFECTS, more=True)] = "usual"
    on_raise: Annotated[str, OneOf("On a raise", EFFECTS, more=True)] = "usual"

    @property
    def label(self) -> str:
        return self.name or f"{self.kind.title()} poison"

    @property
    def effects(self) -> tuple[str, ...]:
        """From a Critical Failure up to a raise."""
        own = (self.on_critical_failure, self.on_failure, self.on_success, self.on_raise)
        usual = (*reversed(KINDS[self.kind]), "nothing", "nothing")
        return tuple(theirs if mine == "usual" else mine for mine, theirs in zip(own, usual, strict=True))

    def befall(self, hero: Hero, table: Table) -> Hero:
        effects = self.effects
        only_tires = {*effects} <= {*KINDS["mild"], "nothing"}
        if shrugs_off(hero, POISON, table) or (only_tires and is_past_tiring(hero, table)):
            return hero
        tags = (POISON, "fatigue") if effects[1] in KINDS["mild"] else (POISON,)
        is_grave = effects[1] in (*KINDS["knockout"], *KINDS["lethal"]) or (
            effects[1] == "wound" and would_fell(hero, 1)
        )
        check = Check(self.label, "vigor", tags, (Modifier(self.modifier, "the poison"),), is_grave)
        hero, result = roll_trait(hero, check, table)
        effect = effects[0 if result.is_critical_failure else 1 + min(result.successes, 2)]
        if effect == "nothing":
            return hero
        taken = [*(each.name for each in hero.poisonings), *(timer.cause for timer in hero.timers)]
        poisoning = Poisoning(unused(own_name(self.name) or f"{self.kind} poison", taken), self.modifier)
        return watch_poisonings(
            _suffer(replace(hero, poisonings=(*hero.poisonings, poisoning)), effect, poisoning, table)
        )
