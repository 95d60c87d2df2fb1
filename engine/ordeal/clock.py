"""The clock. It never ticks: it jumps from one due thing to the next, and each instant is a step of its own."""

from dataclasses import dataclass, replace

from ordeal.cards import Severity
from ordeal.command import Command, Unfinished
from ordeal.table import AnyTable
from ordeal.world import AnyMember, AnyWorld

_ALARMS = {Severity.DOWN: "is down", Severity.DYING: "is dying", Severity.DEAD: "is dead"}


def due_in(world: AnyWorld, member: AnyMember) -> int | None:
    seconds = world.rules.due_in(member.character, world.scene_of(member), world.house)
    return seconds and seconds + member.ahead


def next_due(world: AnyWorld) -> int | None:
    """Seconds until anything at all happens."""
    times = [*(due_in(world, member) for member in world.active), *_other_times(world)]
    return min((time for time in times if time is not None), default=None)


def _other_times(world: AnyWorld) -> list[int | None]:
    return [*(each.due_in(world) for each in world.fixtures), *(team.turns_in(world.clock) for team in world.teams)]


def adjusted(before: AnyWorld, world: AnyWorld, table: AnyTable) -> AnyWorld:
    """Let each character take in what has changed around them."""
    scenes = {member.id: before.scene_of(member) for member in before.members}

    def adjust(member: AnyMember, seat: AnyTable) -> object:
        scene = world.scene_of(member)
        return world.rules.adjust(member.character, scenes.get(member.id, scene), scene, seat)

    return table.each(world, world.active, adjust)


def elapsed(world: AnyWorld, seconds: int) -> AnyWorld:
    """The world so much later, with nothing due before then."""

    def age(member: AnyMember) -> AnyMember:
        if member.benched:
            return member
        if seconds <= member.ahead:
            return replace(member, ahead=member.ahead - seconds)
        character = world.rules.elapse(member.character, world.scene_of(member), world.house, seconds - member.ahead)
        return (
            member
            if character is member.character and not member.ahead
            else replace(member, character=character, ahead=0)
        )

    return replace(
        world,
        clock=world.clock + seconds,
        members=tuple(map(age, world.members)),
        teams=tuple(team.after(seconds) for team in world.teams),
        fixtures=tuple(fixture.after(seconds, world) for fixture in world.fixtures),
    )


def settled(world: AnyWorld, members: list[AnyMember], table: AnyTable) -> AnyWorld:
    rules, house = world.rules, world.house

    def settle(member: AnyMember, seat: AnyTable) -> object:
        character = rules.settle(member.character, world.scene_of(member), seat)
        severity = rules.severity(character, house)
        if severity in _ALARMS and severity > rules.severity(member.character, house):
            table.alarm(f"{member.name} {_ALARMS[severity]}")
        return character

    return table.each(world, members, settle)


def surroundings_settled(world: AnyWorld, table: AnyTable) -> AnyWorld:
    """The first fixture that is due, or else the turn of every routine, camp and route."""
    if fixture := next((each for each in world.fixtures if each.due_in(world) == 0), None):
        return adjusted(world, fixture.settle(world, table), table)
    return adjusted(world, replace(world, teams=tuple(team.turned(world.clock) for team in world.teams)), table)


@dataclass(frozen=True, kw_only=True)
class Jump(Command):
    """What is left of passing time. The engine makes these; forms and scripts send `pass_time`."""

    tag = "jump"
    title = "Time passes"

    seconds: int = 0
    halts: bool = False  # at danger
    begun: bool = False
    alarm: str = ""  # waits until all else at this instant is settled

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld | Unfinished:
        times = [(member, due_in(world, member)) for member in world.active]
        others = _other_times(world)
        if due := [member for member, time in times if time == 0]:
            return self._noting_alarms(settled(world, due, table), table)
        if 0 in others:
            return self._noting_alarms(surroundings_settled(world, table), table)
        if not self.seconds:
            return world
        if self.alarm:
            return _halted(world, self.alarm, table)

        seconds = min(time for time in (self.seconds, *others, *(time for _, time in times)) if time is not None)
        if self.halts and (dying := _first_to_die(world)) and dying[0] <= seconds:
            left, name = dying
            if left > world.rules.round_length:
                seconds = left - world.rules.round_length
            elif self.begun:
                return _halted(world, f"{name} is about to die", table)
        return Unfinished(elapsed(world, seconds), replace(self, seconds=self.seconds - seconds, begun=True))

    def interrupted(self, world: AnyWorld) -> AnyWorld:
        return replace(world, halted="You stopped the clock") if self.seconds else world

    def _noting_alarms(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        if self.halts and table.alarms:
            return Unfinished(world, replace(self, alarm="; ".join(filter(None, (self.alarm, *table.alarms)))))
        return Unfinished(world, self)


def jump(world: AnyWorld, seconds: int, *, halts: bool) -> Unfinished:
    """Set out. The rest of a longer jump that was halted stays on offer."""
    bound = replace(world, until=max(world.until, world.clock + seconds), halted="")
    return Unfinished(bound, Jump(seconds=seconds, halts=halts))


def _first_to_die(world: AnyWorld) -> tuple[int, str] | None:
    clocks = ((member, world.rules.dies_in(member.character)) for member in world.active)
    return min(((left + member.ahead, member.name) for member, left in clocks if left is not None), default=None)


def _halted(world: AnyWorld, reason: str, table: AnyTable) -> AnyWorld:
    table.in_secret().tell("halted", reason=reason)
    return replace(world, halted=reason)
