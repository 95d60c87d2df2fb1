"""The start and end of a game session, and the end of a fight."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.grammar import together
from ordeal.basics.numerals import capitalised
from ordeal.commands import settings
from ordeal.commands.wording import OwnWording, Wording
from ordeal.model.command import Command
from ordeal.model.fields import Number, Rows, Someone
from ordeal.rulesets.savage.character.hero import Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.sheet import MAX_BENNIES
from ordeal.rulesets.savage.commands.overrides import MAX_WOUNDS, set_wounds
from ordeal.rulesets.savage.harm.death import die
from ordeal.rulesets.savage.hazards.disease import CHRONIC, roll_chronic_diseases


@dataclass(frozen=True, kw_only=True)
class NewSession(settings.NewSession):
    note = "Bennies go back to each character's allowance, and chronic diseases are rolled."

    def consequences(self, world: SavageWorld) -> list[str]:
        found = []
        for member in _living(world):
            hero, allowance = member.character, member.character.sheet.allowance
            if hero.bennies != allowance and world.house.track_bennies:
                found.append(capitalised(f"{member.subject.own} Bennies go from {hero.bennies} to {allowance}."))
            chronic = (each.name for each in hero.sicknesses if each.kind == CHRONIC)
            if not member.benched and not hero.rolls_nothing:
                found += (member.subject.does(f"must roll Vigor against {each}.") for each in chronic)
        return found

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        def begin(member: SavageMember, their_table: Table) -> Hero:
            hero = replace(member.character, bennies=member.character.sheet.allowance)
            return hero if member.benched else roll_chronic_diseases(hero, their_table)

        return super().run(table.each(world, _living(world), begin), table)


@dataclass(frozen=True, kw_only=True)
class EndSession(settings.EndSession, OwnWording):
    def wording(self, world: SavageWorld) -> Wording:
        doomed = [each.subject for each in _doomed(world)]
        verb = f"{self.verb}: {together(doomed).does('dies')}" if doomed else self.verb
        return Wording(self.title, verb, "")

    def consequences(self, world: SavageWorld) -> list[str]:
        return [each.subject.does(f"dies now, of {each.character.doomed_by}.") for each in _doomed(world)]

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        def meet_doom(member: SavageMember, their_table: Table) -> Hero:
            return die(member.character, member.character.doomed_by, their_table)

        return super().run(table.each(world, _doomed(world), meet_doom), table)


def _living(world: SavageWorld) -> list[SavageMember]:
    return [each for each in world.members if not each.character.is_dead]


def _doomed(world: SavageWorld) -> list[SavageMember]:
    return [each for each in world.active if each.character.doomed_by]


@dataclass(frozen=True, slots=True)
class AfterFightRow:
    who: Annotated[str, Someone("Who")]
    wounds: Annotated[int | None, Number("Wounds", 0, MAX_WOUNDS)] = None
    bennies: Annotated[int | None, Number("Bennies", 0, MAX_BENNIES)] = None


@dataclass(frozen=True, kw_only=True)
class AfterFight(Command):
    tag = "after_fight"
    title = "After the fight"
    note = "Each new Wound starts its hour for Healing. More Wounds than someone holds Incapacitates them."

    party: Annotated[tuple[AfterFightRow, ...], Rows("Party", fixed=True)] = ()

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        tallies = {world.member(each.who, "party").id: each for each in self.party}

        def bring_up_to_date(member: SavageMember, their_table: Table) -> Hero:
            hero, tally = member.character, tallies[member.id]
            if tally.bennies is not None:
                hero = replace(hero, bennies=tally.bennies)
            return hero if tally.wounds is None else set_wounds(hero, tally.wounds, their_table)

        living = (each for each in _living(world) if each.id in tallies)
        return table.each(world, living, bring_up_to_date)


COMMANDS = (NewSession, EndSession, AfterFight)
