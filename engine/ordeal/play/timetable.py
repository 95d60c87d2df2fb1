"""Passing time at a cost that follows the rolls made, and not the size of the party.

Characters don't affect each other. So until something else happens, each need only be aged when their own time comes,
and a step is run on a partial world that holds just those who are due.
"""

from dataclasses import dataclass, replace
from math import inf

from ordeal.model.cards import Severity
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.clock import Jump, aged, due_in, elapsed
from ordeal.play.rescues import is_rescued


@dataclass(frozen=True, slots=True)
class Timetable:
    """Those who were left out of a partial world. With no `start`, the world is whole."""

    start: AnyWorld | None = None
    end: int = 0  # when something else happens
    members: tuple[AnyMember, ...] = ()
    aged_to: tuple[int, ...] = ()  # the time as of which each member stands
    due_at: tuple[float, ...] = ()
    places: tuple[int, ...] = ()  # of those who are in the partial world

    @property
    def is_partial(self) -> bool:
        return self.start is not None

    def whole(self, world: AnyWorld) -> AnyWorld:
        """Return the world with everyone and everything in it, all at its time."""
        if not self.start:
            return world
        present = dict(zip(self.places, world.members, strict=True))
        members = tuple(
            present.get(place) or aged(self.start, member, world.clock - since)
            for place, (member, since) in enumerate(zip(self.members, self.aged_to, strict=True))
        )
        return replace(elapsed(self.start, world.clock - self.start.clock, age_members=False), members=members)

    def advanced(self, world: AnyWorld, jump: Jump) -> tuple["Timetable", AnyWorld, Jump]:
        """Go on to the next instant at which only characters are due. If there is none, return the whole world."""
        if not jump.begun or not jump.seconds or jump.is_alarmed or (self.start and self._affects_the_others(world)):
            return Timetable(), self.whole(world), jump
        timetable = self._updated(world) if self.start else _timetable(world, jump)
        start, now = timetable.start or world, min(timetable.due_at, default=inf)
        if now >= timetable.end:
            return Timetable(), self.whole(world), jump
        now, places = int(now), _places_of(now, timetable.due_at)
        members = tuple(aged(start, timetable.members[at], now - timetable.aged_to[at]) for at in places)
        partial = replace(start, clock=now, members=members)
        return replace(timetable, places=places), partial, replace(jump, seconds=jump.seconds - (now - world.clock))

    def _affects_the_others(self, world: AnyWorld) -> bool:
        """Return whether anyone may have changed when the jump halts, or how fast the supplies or a journey go."""
        rules, house = rules_of(world), world.house
        if world.has_journey:
            was_and_is = (*(self.members[at] for at in self.places), *world.members)
            if not all(rules.can_walk(each.character, house) for each in was_and_is):
                return True
        return any(
            rules.severity(each.character, house) >= Severity.DYING or is_rescued(each) for each in world.members
        )

    def _updated(self, world: AnyWorld) -> "Timetable":
        members, aged_to, due_at = list(self.members), list(self.aged_to), list(self.due_at)
        for place, member in zip(self.places, world.members, strict=True):
            members[place], aged_to[place], due_at[place] = member, world.clock, _due_at(world, member)
        return Timetable(self.start, self.end, tuple(members), tuple(aged_to), tuple(due_at))


def _timetable(world: AnyWorld, jump: Jump) -> Timetable:
    members, end = world.members, world.clock + jump.clear_for(world)
    return Timetable(
        world, end, members, (world.clock,) * len(members), tuple(_due_at(world, each) for each in members)
    )


def _due_at(world: AnyWorld, member: AnyMember) -> float:
    seconds = None if member.benched else due_in(world, member)
    return inf if seconds is None else world.clock + seconds


def _places_of(time: float, times: tuple[float, ...]) -> tuple[int, ...]:
    return tuple([place for place, each in enumerate(times) if each == time])
