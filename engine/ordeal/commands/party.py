"""Who is in the party, and in which team."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.model.command import Command
from ordeal.model.fields import MAX_NOTE, Group, Number, OneOf, Someone, Switch, TeamName, Text, Who
from ordeal.model.fixture import Fixture
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.world import MAX_CARDS, AnyMember, AnyWorld, Member, Roller, Sheet
from ordeal.play.timers import released
from ordeal.refusal import Refused


def _check_name(world: AnyWorld, name: str, *, own: AnyMember | None = None) -> None:
    if world.free_name(name) != name and not (own and own.name.casefold() == name.casefold()):
        raise Refused(f"There is already a card called {name}. Pick another name.", "name")


def _without_empty_teams(world: AnyWorld) -> AnyWorld:
    teams = tuple(team for team in world.teams if any(member.team == team.name for member in world.members))
    return replace(world, teams=teams or world.teams[:1])


@dataclass(frozen=True, kw_only=True)
class AddCharacter(Command):
    tag = "add_character"
    title = "Add a character"
    verb = "Add"

    sheet: Annotated[Sheet, Group(inline=True)]

    def describe(self, world: AnyWorld) -> str:
        return f"Add {self.sheet.name}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        _check_name(world, self.sheet.name)
        team = world.teams[0]
        return world.joined_by(Member(0, rules_of(world).create(self.sheet), team.name, team.gear))


@dataclass(frozen=True, kw_only=True)
class AboutOne(Command):
    """A command that is opened from one character's card."""

    who: Annotated[str, Someone("Who", hidden=True)]

    def describe(self, world: AnyWorld) -> str:
        return f"{self.title}: {self.who}"


@dataclass(frozen=True, kw_only=True)
class EditCharacter(AboutOne):
    tag = "edit_character"
    title = "Edit sheet"

    sheet: Annotated[Sheet, Group(inline=True)]

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        member = world.member(self.who)
        _check_name(world, self.sheet.name, own=member)
        return world.with_character(member, rules_of(world).revise(member.character, self.sheet))


@dataclass(frozen=True, kw_only=True)
class SetMemberOptions(AboutOne):
    tag = "set_seat"
    title = "Dice and notes"

    roller: Annotated[
        Roller | None, OneOf("Who rolls", {"usual": "As the campaign", "app": "The app", "table": "The table"})
    ] = None
    hidden: Annotated[bool | None, Switch("Hidden from the players")] = None
    gm_note: Annotated[str | None, Text("Your note", MAX_NOTE, lines=True)] = None

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        member = world.member(self.who)
        hidden = member.hidden if self.hidden is None else self.hidden
        note = member.note if self.gm_note is None else self.gm_note
        return world.with_members(replace(member, roller=self.roller or member.roller, hidden=hidden, note=note))


@dataclass(frozen=True, kw_only=True)
class Bench(AboutOne):
    tag = "bench"
    title = "Bench"

    benched: Annotated[bool, Switch("On the bench")] = True

    def describe(self, world: AnyWorld) -> str:
        return f"Bench {self.who}" if self.benched else f"Bring back {self.who}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world.with_members(replace(world.member(self.who), benched=self.benched, ahead=0))


@dataclass(frozen=True, kw_only=True)
class MoveCharacter(AboutOne):
    tag = "move_character"
    title = "Reorder"

    position: Annotated[int, Number("Position", 1, MAX_CARDS)]

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        moved = world.member(self.who)
        members = [member for member in world.members if member is not moved]
        members.insert(self.position - 1, moved)
        return replace(world, members=tuple(members))


@dataclass(frozen=True, kw_only=True)
class RemoveCharacter(AboutOne):
    tag = "remove_character"
    title = "Remove"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        removed = world.member(self.who)
        for timer in world.timers:
            world = released(world, timer, [removed])
        others = tuple(each for each in world.members if each.id != removed.id)
        return _without_empty_teams(replace(world, members=others))


@dataclass(frozen=True, kw_only=True)
class RemoveFixture(Command):
    tag = "remove_card"
    title = "Remove"

    name: Annotated[str, Text("Card", hidden=True)]

    def describe(self, world: AnyWorld) -> str:
        return f"Remove {self.name}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world.without_fixture(world.fixture(Fixture, self.name, "name"))


@dataclass(frozen=True, kw_only=True)
class SplitParty(Command):
    tag = "split_party"
    title = "Split the party"
    verb = "Split"
    note = (
        "Each team has a scene of its own, on the one clock. On a journey, a new one stays where it is. "
        "Name a team that exists to join it."
    )
    settles = True

    who: Annotated[tuple[str, ...], Who("Who goes", everyone=False)] = ()
    team: Annotated[str, Text("Team", required=True)] = "Scouts"

    def describe(self, world: AnyWorld) -> str:
        return f"{', '.join(self.who)} to {self.team}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        members = world.named(self.who)
        if not any(team.name.casefold() == self.team.casefold() for team in world.teams):
            source = world.team(members[0].team)
            is_whole = all(each in members for each in world.members_of(source))
            world = replace(
                world, teams=(*world.teams, replace(source if is_whole else source.off_the_road(), name=self.team))
            )
        name = world.team(self.team).name
        return _without_empty_teams(world.with_members(*(replace(each, team=name, lift=None) for each in members)))


@dataclass(frozen=True, kw_only=True)
class Regroup(Command):
    """A team, or every team, goes to where another is, and takes its scene. Everyone keeps their gear."""

    tag = "regroup"
    title = "Regroup"
    verb = "Regroup"
    note = "They share the scene of the team that they go to. Everyone keeps their own gear."
    settles = True

    team: Annotated[str, TeamName("Team", hidden=True)] = ""
    at: Annotated[str, TeamName("Who stays where they are", everyone=False)] = ""

    def describe(self, world: AnyWorld) -> str:
        return f"Regroup with {self.at}" if self.at else self.title

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        """Join the teams. If the one named is to stay, the first goes to it. The first team's name is kept."""
        first = world.teams[0]
        host = world.team(self.at, "at") if self.at else first
        going = [team for team in world.teams_named(self.team) if team is not host] or [first]
        name = first.name if first in going else host.name
        moved = [replace(member, team=name) for team in (*going, host) for member in world.members_of(team)]
        # Going back for someone doesn't end a journey.
        journey = next(filter(None, (each.journey for each in (host, *going))), "")
        return _without_empty_teams(world.with_teams(replace(host, name=name, journey=journey)).with_members(*moved))


COMMANDS = (
    *(AddCharacter, EditCharacter, SetMemberOptions, Bench, MoveCharacter, RemoveCharacter),
    *(RemoveFixture, SplitParty, Regroup),
)
