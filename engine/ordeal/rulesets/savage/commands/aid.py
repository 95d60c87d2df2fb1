"""Getting someone out of trouble, short of a Healing roll."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.adventure.acting import actor
from ordeal.adventure.by_hand import ByHand
from ordeal.basics.numerals import quoted, signed
from ordeal.model.command import Command
from ordeal.model.fields import MAX_NAME, Number, OneOf, Someone, Switch, Text, Who, key_of
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.afflictions import DROWNING, SMOKE, WOUNDS
from ordeal.rulesets.savage.character.helping import helper_for
from ordeal.rulesets.savage.character.hero import Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.rolls import ACTION, MOST_SUPPORT, Check, from_gm, roll_trait, spend_benny
from ordeal.rulesets.savage.character.sheet import TRAITS
from ordeal.rulesets.savage.commands.overrides import MAX_WOUNDS
from ordeal.rulesets.savage.harm.death import die
from ordeal.rulesets.savage.harm.states import unshake
from ordeal.rulesets.savage.harm.wounds import get_up, heal_wounds
from ordeal.rulesets.savage.hazards.disease import cure, give_dose
from ordeal.rulesets.savage.hazards.fire import put_out
from ordeal.rulesets.savage.hazards.poison import neutralize
from ordeal.rulesets.savage.hazards.sprung import Adjustment

SUPPORT_SUCCESS, SUPPORT_RAISE, SUPPORT_BLUNDER = 1, 2, -2
SMOTHER = Check("Putting out a fire", "athletics", (ACTION,))
SURROUNDINGS = {SMOKE: "the smoke", DROWNING: "the water"}
_ALSO_DROWNING = ("swim", "hold_breath", "water")


@dataclass(frozen=True, kw_only=True)
class Extinguish(Command):
    tag = "extinguish"
    title = "Put out a fire"
    verb = "Roll Athletics"
    note = "It takes an action, and works on a person or on a flame up to a Medium Blast Template."

    who: Annotated[str, Someone("Who is burning", hidden=True)] = ""
    by: Annotated[str, Someone("Who tries")]
    modifier: Adjustment = 0

    def describe(self, world: SavageWorld) -> str:
        return world.subject(self.by).does("fights the fire" + (f" on {world.subject(self.who)}" if self.who else ""))

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        if self.who and not world.member(self.who).character.flames:
            raise Refused(world.subject(self.who).does("isn't burning."), "who")
        helper = helper_for(world, world.member(self.who), self.by) if self.who else actor(world, self.by)
        check = SMOTHER._replace(modifiers=(from_gm(self.modifier),))
        rolled, result = roll_trait(helper.character, check, table.for_member(helper))
        world = world.with_character(helper, rolled)
        if not result.is_success:
            return world
        if not self.who:
            table.for_member(helper).tell("doused")
            return world
        victim = world.member(self.who)
        return world.with_character(victim, put_out(victim.character, table.for_member(victim)))


def leave(hero: Hero, hazard: str, table: Table) -> Hero:
    if not (spot := hero.spot(hazard)):
        return hero
    table.tell("left", what=f"“{spot.place}”" if spot.place else SURROUNDINGS.get(hazard, hazard))
    return hero.out_of(hazard)


@dataclass(frozen=True, kw_only=True)
class Leave(Command):
    tag = "leave"
    title = "Get out"
    verb = "Get out"

    who: Annotated[tuple[str, ...], Who("Who gets out")] = ()
    hazard: Annotated[str, Text("Out of", 2 * MAX_NAME, required=True, hidden=True)]

    def describe(self, world: SavageWorld) -> str:
        return f"Out of {SURROUNDINGS.get(self.hazard, self.hazard)}: {', '.join(self.who) or 'everyone'}"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        members = world.named(self.who) if self.who else world.members
        wanted = DROWNING if key_of(self.hazard) in _ALSO_DROWNING else key_of(self.hazard)
        hazards = {spot.hazard for each in members for spot in each.character.spots if key_of(spot.hazard) == wanted}
        if not hazards and wanted not in SURROUNDINGS:
            raise Refused(f"Nobody here is in {quoted(self.hazard)}.", "hazard")

        def get_out(member: SavageMember, their_table: Table) -> Hero:
            hero = member.character
            for hazard in sorted(hazards):
                hero = leave(hero, hazard, their_table)
            return hero

        return table.each(world, members, get_out)


@dataclass(frozen=True, kw_only=True)
class Support(Command):
    tag = "support"
    title = "Support"
    verb = "Roll"
    note = (
        f"A success adds {signed(SUPPORT_SUCCESS)} to their next Trait roll, a raise {signed(SUPPORT_RAISE)}, and a "
        f"Critical Failure {signed(SUPPORT_BLUNDER)}. All Support together adds {signed(MOST_SUPPORT)} at most."
    )

    who: Annotated[str, Someone("Who is helped", hidden=True)]
    by: Annotated[str, Someone("Who helps")]
    trait: Annotated[str, OneOf("With", TRAITS)] = "athletics"
    modifier: Adjustment = 0
    skill: Annotated[str, Text("Another skill instead", more=True)] = ""

    def describe(self, world: SavageWorld) -> str:
        return world.subject(self.by).does(f"supports {world.subject(self.who)}")

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        member = world.member(self.who)
        helper = helper_for(world, member, self.by)
        if helper.id == member.id or member.character.is_dead:
            raise Refused("Support is for someone else, and alive.", "by")
        check = Check(self.title, key_of(self.skill) or self.trait, (ACTION,), (from_gm(self.modifier),))
        rolled, result = roll_trait(helper.character, check, table.for_member(helper))
        amount = (0, SUPPORT_SUCCESS, SUPPORT_RAISE)[min(result.successes, 2)]
        if amount := SUPPORT_BLUNDER if result.is_critical_failure else amount:
            table.for_member(member).tell("supported", amount=amount)
        helped = replace(member.character, support=member.character.support + amount)
        return world.with_character(helper, rolled).with_character(member, helped)


@dataclass(frozen=True, kw_only=True)
class Unshake(ByHand):
    tag = "spend_benny"
    title = "A Benny to end Shaken"

    def change(self, hero: Hero, table: Table) -> Hero:
        if not hero.is_shaken:
            raise Refused(hero.sheet.subject.does("isn't Shaken."))
        if table.house.track_bennies and not hero.bennies:
            raise Refused(hero.sheet.subject.does("has no Bennies left."))
        return unshake(spend_benny(hero, table), table)


@dataclass(frozen=True, kw_only=True)
class RouseExtra(ByHand):
    tag = "rouse"
    title = "Vigor to get up"
    verb = "Roll Vigor"
    note = "Ruling: a success puts an Extra back on their feet, and a failure kills."

    modifier: Adjustment = 0

    def change(self, hero: Hero, table: Table) -> Hero:
        if not hero.rolls_nothing:
            raise Refused(hero.sheet.subject.does("isn't an Extra who is out from Wounds."))
        hero, result = roll_trait(hero, Check("Getting up", "vigor", (), (from_gm(self.modifier),), True), table)
        return get_up(hero, table) if result.is_success else die(hero, WOUNDS, table)


@dataclass(frozen=True, kw_only=True)
class GiveDose(ByHand):
    tag = "dose"
    title = "Give a dose"

    def change(self, hero: Hero, table: Table) -> Hero:
        if not hero.has_remedy:
            raise Refused(f"There is no remedy for {hero.sheet.subject} yet. Treat the symptoms first.")
        return give_dose(hero, table)


@dataclass(frozen=True, kw_only=True)
class HealingPower(ByHand):
    tag = "healing_power"
    title = "The healing power"
    verb = "Heal"
    note = "Cast it at the table, and enter what it did."

    wounds: Annotated[int, Number("Wounds healed", 0, MAX_WOUNDS)] = 0
    poison: Annotated[bool, Switch("It ends their poisoning")] = False
    disease: Annotated[bool, Switch("It ends their disease")] = False
    which: Annotated[str, Text("Only the one called", more=True)] = ""

    def change(self, hero: Hero, table: Table) -> Hero:
        before, which = hero, self.which.casefold()
        if self.wounds:
            hero = heal_wounds(hero, self.wounds, table)
        for poisoning in hero.poisonings if self.poison else ():
            if which in ("", poisoning.name.casefold()):
                hero = neutralize(hero, poisoning, table)
        for sickness in hero.sicknesses if self.disease else ():
            if which in ("", sickness.name.casefold()):
                hero = cure(hero, sickness.name, table)
        if hero == before:
            raise Refused(hero.sheet.subject.does("has nothing that this would heal."))
        return hero


COMMANDS = (Extinguish, Leave, Support, Unshake, RouseExtra, GiveDose, HealingPower)
