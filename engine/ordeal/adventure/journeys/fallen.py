"""What to do with someone who can't walk: put them on a mount, carry them, or leave them behind."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.adventure.journeys.pace import can_walk, free_seats, has_bearers, stragglers, walkers
from ordeal.adventure.journeys.progress import progress_of
from ordeal.basics.grammar import Subject, together
from ordeal.commands.hazards import victims
from ordeal.commands.party import SplitParty
from ordeal.model.cards import Action
from ordeal.model.command import Command
from ordeal.model.fields import Who, free_name
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld, Lift
from ordeal.refusal import Refused

LEFT_BEHIND = "Left behind"


@dataclass(frozen=True, kw_only=True)
class _ForTravellers(Command):
    settles = True

    who: Annotated[tuple[str, ...], Who("Who", everyone=False)] = ()

    def subject(self, world: AnyWorld) -> Subject:
        return together([world.subject(name) for name in self.who])

    def travellers(self, world: AnyWorld) -> list[AnyMember]:
        members = victims(world, self.who)
        if stray := next((each for each in members if not progress_of(world, world.team(each.team))), None):
            raise Refused(stray.subject.does("isn't on a journey."), "who")
        return members

    def lifted(self, world: AnyWorld, *, rides: bool) -> AnyWorld:
        """Return the world with them borne. For someone who can't walk, that lasts until they can."""
        members = self.travellers(world)
        return world.with_members(*(replace(each, lift=Lift(rides, not can_walk(world, each))) for each in members))


@dataclass(frozen=True, kw_only=True)
class Carry(_ForTravellers):
    """The team goes at half speed."""

    tag = "carry"
    title = "Carry"

    def describe(self, world: AnyWorld) -> str:
        return f"Carry {self.subject(world)}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        world = self.lifted(world, rides=False)
        if not all(has_bearers(world, world.team(each.team)) for each in world.named(self.who)):
            raise Refused("Nobody is left on their feet to carry them.", "who")
        return world


@dataclass(frozen=True, kw_only=True)
class Ride(_ForTravellers):
    """Each takes one of the team's mules, horses or camels."""

    tag = "ride"
    title = "Ride"

    def describe(self, world: AnyWorld) -> str:
        return self.subject(world).does("rides")

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        world = self.lifted(world, rides=True)
        if any(each.animal or free_seats(world, world.team(each.team)) < 0 for each in world.named(self.who)):
            raise Refused("There is no mount free for them.", "who")
        return world


@dataclass(frozen=True, kw_only=True)
class Walk(_ForTravellers):
    tag = "walk"
    title = "Set down"

    def describe(self, world: AnyWorld) -> str:
        return f"Set {self.subject(world)} down"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world.with_members(*(replace(each, lift=None) for each in world.named(self.who)))


@dataclass(frozen=True, kw_only=True)
class LeaveBehind(_ForTravellers):
    """They become a team that stays where it is."""

    tag = "leave_behind"
    title = "Leave behind"

    def describe(self, world: AnyWorld) -> str:
        return f"Leave {self.subject(world)} behind"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        left = {each.id for each in self.travellers(world)}
        for team in {each.team for each in world.named(self.who)}:
            if all(each.id in left for each in world.members_of(world.team(team))):
                raise Refused("That would leave nobody to go on.", "who")
        name = free_name(LEFT_BEHIND, (each.name for each in world.teams))
        return SplitParty(who=self.who, team=name).run(world, table)


def ways_onward(world: AnyWorld, member: AnyMember) -> Iterator[Action]:
    """Yield what can be done for someone on a journey who can't walk, the best first; or for someone who is borne."""
    team, who = world.team(member.team), (member.name,)
    if member.benched or not (trek := progress_of(world, team)) or trek.has_arrived:
        return
    is_stuck = (member.lift or not can_walk(world, member)) and member in stragglers(world, trek, team)
    is_carried = member.lift and not member.lift.rides
    if (is_stuck or is_carried) and not member.animal and free_seats(world, team) >= member.character.sheet.heads:
        yield Action(Ride.title, Ride(who=who), icon="chevrons-up")
    if is_stuck and not member.animal and has_bearers(world, team):
        yield Action("Carry", Carry(who=who), icon="hand-helping")
    if is_stuck and walkers(world, team):
        yield Action("Leave behind", LeaveBehind(who=who), icon="user-minus")
    if member.lift and not is_stuck:
        yield Action(Walk.title, Walk(who=who), icon="footprints")


COMMANDS = (Carry, Ride, Walk, LeaveBehind)
