"""Passing time, making camp, and what follows a halt."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from ordeal.basics.durations import DAY, HOUR, MINUTE, YEAR, moment, spoken_span, until_hour
from ordeal.basics.numerals import capitalised
from ordeal.model.command import Command, Unfinished
from ordeal.model.facts import CAMP, merged, patch, without
from ordeal.model.fields import Changes, Number, OneOf, Patch, Someone, Switch, TeamName
from ordeal.model.owed import spared
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.team import Camp, Team
from ordeal.model.world import AnyWorld
from ordeal.play import timers
from ordeal.play.apply import MAX_ROLLS
from ordeal.play.clock import adjusted, jump, overdue, settled
from ordeal.play.lookahead import coming_rolls
from ordeal.refusal import Refused

FARTHEST_ROLL = 30 * DAY
Halt = Annotated[bool, Switch("Halt at danger", hidden=True)]


@dataclass(frozen=True, kw_only=True)
class Timed(Command):
    """A command that takes a length of time, as the sum of these."""

    days: Annotated[float, Number("Days", 0, YEAR // DAY, whole=False)] = 0
    hours: Annotated[float, Number("Hours", 0, YEAR // HOUR, whole=False)] = 0
    minutes: Annotated[float, Number("Minutes", 0, YEAR // MINUTE, whole=False)] = 0
    rounds: Annotated[int, Number("Rounds", 0, YEAR)] = 0

    def lasting(self, seconds: int, round_length: int) -> Self:
        """Return it with its length filled in."""
        days, hours, minutes = seconds // DAY, seconds % DAY // HOUR, seconds % HOUR // MINUTE
        return replace(self, days=days, hours=hours, minutes=minutes, rounds=seconds % MINUTE // round_length)

    def seconds(self, world: AnyWorld) -> int:
        length = rules_of(world).round_length
        rounds = round((self.days * DAY + self.hours * HOUR + self.minutes * MINUTE) / length) + self.rounds
        if rounds * length > YEAR:
            raise Refused("One jump of the clock is limited to 1 year.", "days")
        return rounds * length


@dataclass(frozen=True, kw_only=True)
class PassTime(Timed):
    tag = "pass_time"
    title = "Pass time"
    verb = "Pass time"

    halt: Halt = False

    def describe(self, world: AnyWorld) -> str:
        return f"Pass {spoken_span(self.seconds(world), rules_of(world).round_length)}"

    def run(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        if not (seconds := self.seconds(world)):
            raise Refused("Say how long: a round or more.", "hours")
        if seconds < MINUTE and world.rounds_from is None:
            world = world.but(rounds_from=world.clock)
        return jump(world, seconds, halts=self.halt)


@dataclass(frozen=True, kw_only=True)
class PassUntil(Command):
    tag = "pass_until"
    title = "Pass time"

    until: Annotated[
        Literal["dawn", "dusk", "next_roll"],
        OneOf("Until", {"dawn": "Dawn", "dusk": "Dusk", "next_roll": "The next roll"}),
    ]
    halt: Halt = False

    def describe(self, world: AnyWorld) -> str:
        if self.until == "dawn" and (team := world.teams[0]).keeps_routine:
            return "Rest until morning" if team.is_in_night_camp else "Travel on"
        return f"Pass time until {self.until.replace('next_roll', 'the next roll')}"

    def run(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        if self.until != "next_roll":
            hour = world.teams[0].routine_now.day[self.until == "dusk"]
            return jump(world, until_hour(world.clock, hour), halts=self.halt)
        for seconds, rolls in coming_rolls(world, FARTHEST_ROLL, MAX_ROLLS, {each.id for each in world.members}):
            if rolls:
                return jump(world, seconds, halts=self.halt)
        raise Refused(f"Nobody has a roll coming in the next {FARTHEST_ROLL // DAY} days.")


@dataclass(frozen=True, kw_only=True)
class MakeCamp(Command):
    tag = "make_camp"
    title = "Make camp"
    verb = "Make camp"

    hours: Annotated[float, Number("For", 0.5, YEAR // HOUR, "hours", whole=False)] = 8
    changes: Annotated[Patch, Changes(inline=True, only=CAMP)] = ()
    team: Annotated[str, TeamName("Who camps")] = ""
    halt: Halt = False

    def describe(self, world: AnyWorld) -> str:
        return f"Camp for {spoken_span(self._seconds(world), rules_of(world).round_length)}"

    def run(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        seconds, any_camp = self._seconds(world), rules_of(world).scene.ANY_CAMP
        for team in world.teams_named(self.team):
            gives = merged(without(any_camp, ["refuge"] * team.lacks_shelter), self.changes)
            world = world.with_teams(replace(team, camp=Camp(seconds, gives), forced_march=None, push_left=None))
        return jump(world, seconds, halts=self.halt)

    def _seconds(self, world: AnyWorld) -> int:
        return Timed(hours=self.hours).seconds(world)


def usual_camp(world: AnyWorld, team: Team) -> Patch:
    """Return what a camp of the team's gives, unless the GM says otherwise."""
    usual = rules_of(world).usual_camp
    return merged(usual, patch(refuge=False)) if team.lacks_shelter else usual


@dataclass(frozen=True, kw_only=True)
class GoOn(Command):
    tag = "go_on"
    title = "Go on"

    halt: Halt = False

    def describe(self, world: AnyWorld) -> str:
        if not world.time_left:
            return "Make the rolls that are due"
        return f"Go on for {spoken_span(world.time_left, rules_of(world).round_length)}"

    def run(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        if not world.time_left and not overdue(world):
            raise Refused("No time is left to pass.")
        return jump(world, world.time_left, halts=self.halt)


@dataclass(frozen=True, kw_only=True)
class Abandon(Command):
    """Also spares anyone who is still to roll for what was sprung on them."""

    tag = "abandon"
    title = "Drop the rest of the time"
    settles = True

    def describe(self, world: AnyWorld) -> str:
        return self.title if world.time_left else "Drop the rolls that are left"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        teams = tuple(replace(team, camp=None, route=()) for team in world.teams)
        owing = (each for each in world.members if each.character.owed)
        world = table.each(world, owing, lambda member, their_table: spared(member.character, their_table))
        return replace(world, teams=teams, until=0, halted="", alarms=())


@dataclass(frozen=True, kw_only=True)
class SetClock(Command):
    tag = "set_clock"
    title = "Set the clock"
    note = "This changes only what the clock shows. No time passes for anyone."
    settles = True

    day: Annotated[int, Number("Day", 1, 1_000_000)]
    hour: Annotated[int, Number("Hour", 0, 23, required=True)] = 0
    minute: Annotated[int, Number("Minute", 0, 59)] = 0

    @property
    def clock(self) -> int:
        return (self.day - 1) * DAY + self.hour * HOUR + self.minute * MINUTE

    def describe(self, world: AnyWorld) -> str:
        return f"Set the clock to {moment(self.clock)}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        def moved(since: int | None) -> int | None:
            return None if since is None else since + self.clock - world.clock

        teams = tuple(replace(team, delving_since=moved(team.delving_since)) for team in world.teams)
        until = self.clock + max(0, world.until - world.clock)
        return replace(world, clock=self.clock, until=until, teams=teams, rounds_from=moved(world.rounds_from))


@dataclass(frozen=True, kw_only=True)
class TakeTurn(Command):
    """Settles one character's round early. Passing the round then settles only the others."""

    tag = "take_turn"
    title = "Their turn"

    who: Annotated[str, Someone("Who")]

    def describe(self, world: AnyWorld) -> str:
        return capitalised(f"{world.subject(self.who).own} turn")

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld | Unfinished:
        member, rules = world.member(self.who), rules_of(world)
        if member.benched:
            raise Refused(member.subject.does("is on the bench."))
        if member.ahead:
            raise Refused(member.subject.does("has had their turn this round. Pass the round first."))
        scene = world.scene_of(member)
        if rules.due_in(member.character, scene, world.house) == 0:
            return Unfinished(settled(world, [member], table), self)
        character = rules.elapse(member.character, scene, world.house, rules.round_length)
        world = world.with_members(replace(member, character=character, ahead=rules.round_length))
        for timer in world.timers_of(member):
            if timer.left <= rules.round_length and not (timer.repeats or timer.is_paused):
                world = adjusted(world, timers.ended_for(world, world.timer(timer.name), [member]), table)
        return settled(world, [world.member(self.who)], table)


COMMANDS = (PassTime, PassUntil, MakeCamp, GoOn, Abandon, SetClock, TakeTurn)
