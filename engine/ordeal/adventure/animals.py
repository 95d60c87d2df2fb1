"""Pack animals, which join the party in a tap."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.model.command import Command
from ordeal.model.fields import OneOf, TeamName
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld, Member

ANIMALS = {"mule": "Mule", "horse": "Horse", "camel": "Camel", "dog": "Dog"}
MOUNTS = ("mule", "horse", "camel")


def seats(member: AnyMember) -> int:
    """Return how many can ride them."""
    heads: int = member.character.sheet.heads
    return heads if member.animal in MOUNTS else 0


@dataclass(frozen=True, kw_only=True)
class AddAnimal(Command):
    """Where the rules have groups, it joins the team's others of its kind, if nothing ails them."""

    tag = "add_animal"
    title = "Add an animal"

    kind: Annotated[str, OneOf("Kind", ANIMALS)] = "mule"
    team: Annotated[str, TeamName("Team", hidden=True)] = ""

    def describe(self, world: AnyWorld) -> str:
        return f"Add a {self.kind}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        rules, team, one = rules_of(world), world.teams_named(self.team)[0], ANIMALS[self.kind]
        for herd in (each for each in world.members_of(team) if each.animal == self.kind and not each.benched):
            name = world.free_name(f"{one}s") if herd.name == one else herd.name
            sheet = rules.wayfaring.with_one_more(herd.character.sheet, name)
            if sheet and not rules.severity(herd.character, world.house):
                return world.with_character(herd, rules.revise(herd.character, sheet))
        animal = rules.create(rules.wayfaring.animal(self.kind, world.free_name(one)))
        return world.joined_by(replace(Member(0, animal, team.name, team.gear), animal=self.kind))


COMMANDS = (AddAnimal,)
