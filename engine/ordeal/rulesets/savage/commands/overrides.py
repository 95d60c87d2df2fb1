"""The GM is the authority: setting by hand what the rules would otherwise decide."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.adventure import by_hand
from ordeal.adventure.by_hand import ByHand
from ordeal.basics.durations import HOUR
from ordeal.model.fields import Number, OneOf, Switch
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character import timers
from ordeal.rulesets.savage.character.afflictions import DISEASE, Flames
from ordeal.rulesets.savage.character.hero import INCAPACITATED, Hero, SavageWorld, Table
from ordeal.rulesets.savage.character.sheet import MAX_BENNIES
from ordeal.rulesets.savage.harm.death import die, perish
from ordeal.rulesets.savage.harm.fatigue import gain_fatigue, lift_fatigue, roll_time_out, start_death_clock
from ordeal.rulesets.savage.harm.states import for_a_round, shake, stun
from ordeal.rulesets.savage.harm.wounds import bleed, get_up, heal_wounds, land_wounds, take_wounds
from ordeal.rulesets.savage.hazards.disease import ease_by_hand
from ordeal.rulesets.savage.hazards.fire import USUAL_MOST, set_alight
from ordeal.rulesets.savage.trek.causes import CAUSES, cause_of

MAX_WOUNDS = 20
BY_HAND = "the GM's word"
FELLED, DYING, DOOMED = "incapacitated", "dying", "doomed"
STATES = {
    timers.SHAKEN: "Shaken",
    timers.STUNNED: "Stunned",
    timers.DISTRACTED: "Distracted",
    timers.VULNERABLE: "Vulnerable",
    timers.BURNING: "Burning",
    timers.KNOCKED_OUT: "Knocked out",
    FELLED: "Out from Wounds",
    timers.BLEEDING: "Bleeding Out",
    DYING: "Dying",
    DOOMED: "Doomed",
}


@dataclass(frozen=True, kw_only=True)
class SetFatigue(ByHand):
    """New levels take the cause, and lift as it does. The newest levels go first."""

    tag = "set_fatigue"
    title = "Fatigue"

    count: Annotated[int, Number("Levels", 0, INCAPACITATED)]
    cause: Annotated[
        str, OneOf("A new level is from", {name: each.title for name, each in CAUSES.items() if name != DISEASE})
    ] = "other"

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: Fatigue {self.count}"

    def change(self, hero: Hero, table: Table) -> Hero:
        if self.count > len(hero.fatigue) and hero.is_immune(self.cause):
            raise Refused(hero.sheet.subject.does(f"is immune to {self.cause}."), "cause")
        while len(hero.fatigue) > self.count:
            newest = hero.fatigue[-1]
            hero = lift_fatigue(ease_by_hand(hero) if newest == DISEASE else hero, cause_of(hero, newest), table)
        while len(hero.fatigue) < self.count:
            hero = gain_fatigue(hero, CAUSES[self.cause], table)
        return hero


def set_wounds(hero: Hero, count: int, table: Table) -> Hero:
    """A new Wound starts its hour for Healing, and more than they hold Incapacitates."""
    if count > hero.wounds:
        return take_wounds(hero, count - hero.wounds, table)
    return heal_wounds(hero, hero.wounds - count, table) if count < hero.wounds else hero


@dataclass(frozen=True, kw_only=True)
class SetWounds(ByHand):
    tag = "set_wounds"
    title = "Wounds"

    count: Annotated[int, Number("Wounds", 0, MAX_WOUNDS)]

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: Wounds {self.count}"

    def change(self, hero: Hero, table: Table) -> Hero:
        return set_wounds(hero, self.count, table)


@dataclass(frozen=True, kw_only=True)
class SetBennies(ByHand):
    tag = "set_bennies"
    title = "Bennies"

    count: Annotated[int, Number("Bennies", 0, MAX_BENNIES)]

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: Bennies {self.count}"

    def change(self, hero: Hero, table: Table) -> Hero:
        return replace(hero, bennies=self.count)


@dataclass(frozen=True, kw_only=True)
class SetDead(by_hand.SetDead):
    title = "Death"

    def describe(self, world: SavageWorld) -> str:
        return world.subject(self.who).does("dies" if self.dead else "lives")

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        if self.dead == self.is_dead(world):
            raise Refused(world.subject(self.who).does(f"is already {'dead' if self.dead else 'alive'}."))
        return super().run(world, table)

    def kill(self, hero: Hero, table: Table) -> Hero:
        return die(hero, hero.doomed_by, table) if hero.doomed_by else perish(hero, BY_HAND, table)

    def revive(self, hero: Hero, table: Table) -> Hero:
        return replace(hero, died_of="")


@dataclass(frozen=True, kw_only=True)
class SetState(ByHand):
    tag = "set_state"
    title = "Set a state"
    note = "It then runs by the rules. A death clock starts at an hour, which you can change on the card."

    state: Annotated[str, OneOf("State", STATES)] = timers.SHAKEN
    on: Annotated[bool, Switch("It holds", hidden=True)] = True

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: {'' if self.on else 'no longer '}{STATES[self.state]}"

    def change(self, hero: Hero, table: Table) -> Hero:
        return self._begin(hero, table) if self.on else self._end(hero, table)

    def _begin(self, hero: Hero, table: Table) -> Hero:
        match self.state:
            case timers.SHAKEN | timers.STUNNED if hero.is_incapacitated:
                raise Refused(
                    hero.sheet.subject.does(f"is Incapacitated, and so can't be {STATES[self.state]}."), "state"
                )
            case timers.SHAKEN:
                return shake(hero, table)
            case timers.STUNNED:
                return stun(hero, table)
            case timers.BURNING:
                return set_alight(hero, Flames(1, USUAL_MOST), table)
            case timers.KNOCKED_OUT:
                return hero.with_timer(timers.KNOCKED_OUT, "", roll_time_out(table))
            case timers.DISTRACTED | timers.VULNERABLE:
                return for_a_round(hero, self.state, table)
            case "dying":
                return start_death_clock(hero, timers.VENOM, BY_HAND, HOUR, table)
            case "doomed":
                return replace(hero, doomed_by=hero.doomed_by or BY_HAND)
        hero = hero if hero.felled else land_wounds(hero, hero.sheet.most_wounds + 1 - hero.wounds, table)
        return bleed(hero, table) if self.state == timers.BLEEDING else hero

    def _end(self, hero: Hero, table: Table) -> Hero:
        if self.state == FELLED:
            return get_up(hero, table)
        if self.state == DOOMED:
            return replace(hero, doomed_by="")
        kinds = {DYING: timers.FATAL, timers.STUNNED: (timers.STUNNED, timers.PARALYZED)}.get(self.state, (self.state,))
        return replace(hero, timers=tuple(timer for timer in hero.timers if timer.kind not in kinds))


COMMANDS = (SetFatigue, SetWounds, SetBennies, SetDead, SetState)
