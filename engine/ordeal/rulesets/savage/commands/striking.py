"""Springing a hazard, with Evasion or on one of a group; and splitting one off a group."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.commands import hazards
from ordeal.commands.party import AboutOne
from ordeal.model.fields import Switch
from ordeal.model.owed import strike_each
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.afflictions import Blow
from ordeal.rulesets.savage.character.hero import SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.harm.blow import suffer_blow

OneOfGroup = Annotated[bool, Switch("Only one of a group", hint="Splits one off, with a card of their own.", more=True)]


def split_off(world: SavageWorld, group: SavageMember, table: Table) -> tuple[SavageWorld, SavageMember]:
    """One of the group, in the same condition. The group keeps its Bennies."""
    hero = group.character
    rest = replace(hero.sheet, heads=hero.sheet.heads - 1, wild_card=False)
    one = replace(rest, name=world.free_name(group.name), heads=1, bennies=None)
    world = world.with_character(group, replace(hero, sheet=rest))
    world = world.joined_by(replace(group, character=replace(hero, sheet=one, bennies=0)))
    table.for_member(group).tell("split", name=one.name)
    return world, world.members[-1]


def singled_out(
    world: SavageWorld, who: tuple[str, ...], table: Table, *, split: bool
) -> tuple[SavageWorld, list[SavageMember]]:
    victims = []
    for member in hazards.victims(world, who):
        if split and member.character.sheet.heads > 1:
            world, member = split_off(world, member, table)
        victims.append(member)
    return world, victims


@dataclass(frozen=True, kw_only=True)
class SplitGroup(AboutOne):
    tag = "split"
    title = "Split one off"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        group = world.member(self.who)
        if group.character.sheet.heads == 1:
            raise Refused(f"{group.name} isn't a group.")
        return split_off(world, group, table)[0]


@dataclass(frozen=True, kw_only=True)
class Strike(hazards.Strike):
    evasion: Annotated[bool, Switch("They may Evade it", more=True)] = False
    split: OneOfGroup = False

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        blow = Blow(self.what.label, (self.what,), 0 if self.evasion else None)
        world, victims = singled_out(world, self.who, table, split=self.split)
        return strike_each(world, victims, blow, table, suffer_blow)


COMMANDS = (SplitGroup, Strike)
