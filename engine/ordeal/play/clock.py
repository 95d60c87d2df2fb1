"""The clock. It never ticks: it jumps from one due thing to the next, and each instant is a step of its own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ordeal.basics.durations import MINUTE
from ordeal.basics.quick_copy import QuickCopy
from ordeal.model.cards import Severity
from ordeal.model.command import Command, Unfinished
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.world import Alarm, AnyMember, AnyWorld
from ordeal.play import timers
from ordeal.play.rescues import has_recovered, without_ended_rescues

_ALARMS = {Severity.DOWN: "is down", Severity.DYING: "is dying", Severity.DEAD: "is dead"}


def due_in(world: AnyWorld, member: AnyMember) -> int | None:
    seconds = rules_of(world).due_in(member.character, world.scene_of(member), world.house)
    return seconds and seconds + member.ahead


def surroundings_due_in(world: AnyWorld) -> list[int | None]:
    """Return the seconds until a timer ends, each fixture is due and each team turns; and 0 for an ended rescue."""
    return [
        timers.ends_in(world),
        *(each.due_in(world) for each in fixtures_in(world)),
        *(team.turns_in(world.clock) for team in world.teams),
        *(0 for member in world.members if member.exceptions and not member.benched and has_recovered(world, member)),
    ]


def beginning(world: AnyWorld) -> Callable[[AnyTable], AnyWorld] | None:
    """Return the first thing that a fixture must do before more time passes, if any."""
    for fixture in fixtures_in(world):
        if begin := fixture.begins(world):
            return begin
    return None


def adjusted(before: AnyWorld, world: AnyWorld, table: AnyTable) -> AnyWorld:
    """Return the world once each character has taken in what has changed around them."""
    scenes = {member.id: before.scene_of(member) for member in before.members}
    world = without_ended_rescues(before, world, table)

    def adjust(member: AnyMember, their_table: AnyTable) -> object:
        scene = world.scene_of(member)
        return rules_of(world).take_in(member.character, scenes.get(member.id, scene), scene, their_table)

    return table.each(world, world.active, adjust)


def aged(world: AnyWorld, member: AnyMember, seconds: int) -> AnyMember:
    """Return the member so much later, with nothing due before then."""
    if member.benched or not seconds:
        return member
    if seconds <= member.ahead:
        return replace(member, ahead=member.ahead - seconds)
    character = rules_of(world).elapse(member.character, world.scene_of(member), world.house, seconds - member.ahead)
    if character is member.character and not member.ahead:
        return member
    return member.but(character=character, ahead=0)


def elapsed(world: AnyWorld, seconds: int, *, age_members: bool = True) -> AnyWorld:
    """Return the world so much later, with nothing due before then."""
    return world.but(
        clock=world.clock + seconds,
        members=tuple([aged(world, member, seconds) for member in world.members]) if age_members else world.members,
        teams=tuple(team.after(seconds) for team in world.teams),
        fixtures=tuple(fixture.after(seconds, world) for fixture in fixtures_in(world)),
        timers=timers.after(world, seconds),
    )


def settled(world: AnyWorld, members: list[AnyMember], table: AnyTable) -> AnyWorld:
    """Return the world once these members have done all that is due now."""
    return table.each(
        world,
        members,
        lambda member, their_table: rules_of(world).settle(member.character, world.scene_of(member), their_table),
    )


def overdue(world: AnyWorld) -> list[AnyMember]:
    """Return those who have something due now, as they do when the GM has stopped before their roll."""
    return [member for member in world.active if due_in(world, member) == 0]


def surroundings_settled(world: AnyWorld, table: AnyTable) -> AnyWorld:
    """Return the world after any timers that are due; or else the first such fixture; or else each team's turn."""
    if timers.are_due(world):
        return adjusted(world, timers.rung(world, table), table)
    if fixture := next((each for each in fixtures_in(world) if each.due_in(world) == 0), None):
        return adjusted(world, fixture.settle(world, table), table)
    return adjusted(world, replace(world, teams=tuple(team.turned(world.clock) for team in world.teams)), table)


@dataclass(frozen=True, kw_only=True)
class Jump(Command, QuickCopy):
    """What is left of passing time. The engine makes these; forms and scripts send `pass_time`."""

    tag = "jump"
    title = "Time passes"

    seconds: int = 0
    halts: bool = False  # at danger
    begun: bool = False
    # Either of these halts it, once all else at this instant is settled.
    alarm: str = ""
    alarms: tuple[Alarm, ...] = ()

    @property
    def is_alarmed(self) -> bool:
        return bool(self.alarm or self.alarms)

    def alarmed(self, *alarms: Alarm) -> "Jump":
        return replace(self, alarms=tuple(dict.fromkeys((*self.alarms, *alarms)))) if alarms else self

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld | Unfinished:
        times = [(member, due_in(world, member)) for member in world.active]
        # As with any duration, a timer that runs out at this instant does so before anyone rolls.
        if (due := [member for member, time in times if time == 0]) and not timers.are_due(world):
            after = settled(world, due, table)
            return Unfinished(after, self.alarmed(*_newly_down(world, after)) if self.halts else self)
        if 0 in (others := surroundings_due_in(world)):
            after = surroundings_settled(world, table)
            return Unfinished(after, self.alarmed(*(Alarm(reason=each) for each in table.alarms if self.halts)))
        if not self.seconds:
            return world
        if self.is_alarmed:
            return self._halted(world, table)
        if begin := beginning(world):
            return Unfinished(adjusted(world, begin(table), table), self)

        seconds = min(time for time in (self.seconds, *others, *(time for _, time in times)) if time is not None)
        if self.halts and (dying := _first_to_die(world)) and dying[0] <= seconds:
            left, member = dying
            if left > rules_of(world).round_length:
                seconds = left - rules_of(world).round_length
            elif self.begun:
                return self.alarmed(Alarm(member))._halted(world, table)
        return Unfinished(elapsed(world, seconds), self.but(seconds=self.seconds - seconds, begun=True))

    def clear_for(self, world: AnyWorld) -> int:
        """Return the seconds until it ends, the surroundings change, or it must halt before a death."""
        if beginning(world):
            return 0
        dying = _first_to_die(world) if self.halts else None
        times = (self.seconds, *surroundings_due_in(world), dying[0] - rules_of(world).round_length if dying else None)
        return min(time for time in times if time is not None)

    def interrupted(self, world: AnyWorld) -> AnyWorld:
        return replace(world, halted=self.alarm, alarms=self.alarms) if self.seconds else world

    def _halted(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        world = self.interrupted(world)
        if reason := why_halted(world):
            table.in_secret().tell("halted", reason=reason)
        return world


def jump(world: AnyWorld, seconds: int, *, halts: bool) -> Unfinished:
    """Begin passing time. The rest of a longer jump that was halted stays on offer."""
    bound = replace(world, until=max(world.until, world.clock + seconds), halted="", alarms=())
    return Unfinished(bound.but(rounds_from=None) if seconds > MINUTE else bound, Jump(seconds=seconds, halts=halts))


def why_halted(world: AnyWorld) -> str:
    """Return what halted the clock, as it stands now. A danger that has passed is left out."""
    members, reasons = {each.id: each for each in world.active}, []
    ringing = [each.alarm for each in world.timers if each.has_rung]
    for alarm in world.alarms:
        if member := members.get(alarm.member):
            reasons.append(_danger(world, member))
        elif alarm.reason in ringing or any(alarm.reason in each.alarms(world) for each in fixtures_in(world)):
            reasons.append(alarm.reason)
    return "; ".join(filter(None, reasons)) or world.halted


def _danger(world: AnyWorld, member: AnyMember) -> str:
    left = rules_of(world).dies_in(member.character)
    if left is not None and left + member.ahead <= rules_of(world).round_length:
        return member.subject.does("is about to die")
    words = _ALARMS.get(rules_of(world).severity(member.character, world.house))
    return member.subject.does(words) if words else ""


def _newly_down(before: AnyWorld, after: AnyWorld) -> Iterator[Alarm]:
    rules, house = rules_of(before), before.house
    for was, member in zip(before.members, after.members, strict=True):
        if member is not was:
            severity = rules.severity(member.character, house)
            if severity in _ALARMS and severity > rules.severity(was.character, house):
                yield Alarm(member.id)


def _first_to_die(world: AnyWorld) -> tuple[int, int] | None:
    """Return the seconds until the next death, and whose id it is."""
    clocks = ((member, rules_of(world).dies_in(member.character)) for member in world.active)
    return min(((left + member.ahead, member.id) for member, left in clocks if left is not None), default=None)
