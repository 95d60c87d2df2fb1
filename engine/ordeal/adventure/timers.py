"""Starting, renewing, changing and ending timers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.durations import DAY, HOUR, MINUTE, YEAR
from ordeal.basics.numerals import listed, quoted, read_whole
from ordeal.commands.time import Timed
from ordeal.model.cards import Action
from ordeal.model.command import Command
from ordeal.model.fields import Number, Switch, Text, Who, free_name, key_of
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.timers import MAX_TIMERS, Timer, TimerEffect
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.timers import released
from ordeal.refusal import Refused

MAX_AMOUNT = 20
_AMOUNT = re.compile(r"[+−–-] ?\d{1,3}")

Holders = Annotated[tuple[str, ...], Who("Who has it", everyone=False)]
Repeats = Annotated[bool, Switch("It repeats")]
Secret = Annotated[bool, Switch("Kept from the players")]


class EffectName(Text):
    """One of the rule set's `timer_effects`, by its name. A script may put any amount in that."""

    widget = "listed"


def effect_named(world: AnyWorld, name: str) -> TimerEffect:
    """Return the effect with this name, whatever its amount; or refuse."""
    effects, amount = rules_of(world).timer_effects, _AMOUNT.search(name)
    for effect in effects:
        if key_of(effect.words) == key_of(_AMOUNT.sub("{}", name)):
            return effect._replace(amount=read_whole(amount[0].replace(" ", ""))) if amount else effect
    raise Refused(f"An effect is one of {', '.join(each.name for each in effects)}; not {quoted(name)}.", "effect")


def started(world: AnyWorld, timer: Timer, holders: Sequence[AnyMember]) -> AnyWorld:
    """Return the world with the timer running, in place of any like it that these holders have.

    With no holders, it takes over from the timer of its name.
    """
    for old in [each for each in world.timers if each.title.casefold() == timer.title.casefold()]:
        if old.name.casefold() == timer.name.casefold() and not (holders and world.holders(old)):
            holders, world = holders or world.holders(old), world.without_timer(old)
        else:
            world = released(world, old, holders)
    return joined(world, timer, holders)


def joined(world: AnyWorld, timer: Timer, holders: Sequence[AnyMember]) -> AnyWorld:
    """Return the world with the timer running. Those who are given the same one at the same moment share it."""
    if twin := next(
        (each for each in world.timers if each.but(name=timer.name) == timer and world.holders(each)), None
    ):
        return world.with_holders(twin, [*world.holders(twin), *holders])
    return added(world, timer, holders)


def added(world: AnyWorld, timer: Timer, holders: Sequence[AnyMember]) -> AnyWorld:
    """Return the world with the timer running beside all the others, under a name of its own."""
    others = [each for each in world.timers if not each.is_over]
    if len(others) >= MAX_TIMERS:
        raise Refused(f"At most {MAX_TIMERS} timers can run at once. End one first.")
    timer = timer.but(name=free_name(timer.name, (each.name for each in others)))
    return world.with_timer(timer).with_holders(timer, holders)


def held_by(world: AnyWorld, member: AnyMember, name: str) -> list[Timer]:
    """Return those of a member's timers that have this name or title."""
    return [
        each for each in world.timers_of(member) if name.casefold() in (each.name.casefold(), each.title.casefold())
    ]


@dataclass(frozen=True, kw_only=True)
class _Lasting(Timed):
    """As any length of time, but led by its minutes."""

    may_roll = False

    days: Annotated[float, Number("Days", 0, YEAR // DAY, whole=False, more=True)] = 0
    hours: Annotated[float, Number("Hours", 0, YEAR // HOUR, whole=False, more=True)] = 0
    minutes: Annotated[float, Number("Minutes", 0, YEAR // MINUTE, whole=False)] = 0
    rounds: Annotated[int, Number("Rounds", 0, YEAR, more=True)] = 0


@dataclass(frozen=True, kw_only=True)
class _Named(Command):
    name: Annotated[str, Text("Name", required=True)]


@dataclass(frozen=True, kw_only=True)
class StartTimer(_Lasting, _Named):
    """With the name of a ready-made light or power, it is a light too, or has that power's effect."""

    tag = "start_timer"
    title = "A timer of your own"
    verb = "Start it"
    settles = True

    repeat: Repeats = False
    secret: Secret = False
    effect: Annotated[str, EffectName("Effect")] = ""
    who: Holders = ()
    amount: Annotated[int | None, Number("Another amount for its effect", -MAX_AMOUNT, MAX_AMOUNT, more=True)] = None
    light: Annotated[bool, Switch("It is a light", more=True)] = False
    another: Annotated[bool, Switch("Beside any of the same name, and not in its place", hidden=True)] = False

    def describe(self, world: AnyWorld) -> str:
        return f"Start {self.name}" + (f": {listed(self.who)}" if self.who else "")

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        known = (each for each in rules_of(world).ready_timers(world.house) if key_of(each.name) == key_of(self.name))
        like = next(known, Timer.new(self.name, 0))
        if not (length := self.seconds(world)):
            raise Refused("Say how long: a round or more.", "minutes")
        effects = (self._effect(world),) if self.effect else like.effects
        if self.effect and not self.who:
            raise Refused("Tick whom its effect is for.", "who")
        timer = Timer(
            self.name, self.name, length, length, effects, self.repeat, self.secret, self.light or like.is_light
        )
        return (added if self.another else started)(world, timer, world.named(self.who) if self.who else ())

    def _effect(self, world: AnyWorld) -> TimerEffect:
        effect = effect_named(world, self.effect)
        return effect._replace(amount=self.amount) if self.amount is not None and effect.amount else effect


@dataclass(frozen=True, kw_only=True)
class _AboutTimer(Command):
    settles = True

    name: Annotated[str, Text("Timer", hidden=True)]

    def describe(self, world: AnyWorld) -> str:
        return f"{self.title} {self.name}"

    def unfinished(self, world: AnyWorld) -> Timer:
        if (timer := world.timer(self.name)).is_over:
            raise Refused(f"{timer.alarm}. Renew it first.", "name")
        return timer


@dataclass(frozen=True, kw_only=True)
class StopTimer(_AboutTimer):
    """Ends a timer, or with `who`, ends it for them."""

    tag = "stop_timer"
    title = "End"

    who: Annotated[tuple[str, ...], Who("Only for", everyone=False, hidden=True)] = ()

    def describe(self, world: AnyWorld) -> str:
        return super().describe(world) + (f": {listed(self.who)}" if self.who else "")

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        if not self.who:
            return world.without_timer(world.timer(self.name))
        for member in world.named(self.who):
            if not (theirs := held_by(world, member, self.name)):
                raise Refused(member.subject.does(f"has no timer called {quoted(self.name)}."), "who")
            world = released(world, theirs[0], [member])
        return world


@dataclass(frozen=True, kw_only=True)
class RenewTimer(_AboutTimer):
    """Starts a timer again at its full length, whether or not it has run out."""

    tag = "renew_timer"
    title = "Renew"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        old = world.timer(self.name)
        timer = old.but(left=old.length, is_paused=False, has_rung=False, last_holders=())
        holders = world.holders_so_far(old)
        return added(world, timer, holders) if old.is_over else world.with_timer(timer).with_holders(timer, holders)


@dataclass(frozen=True, kw_only=True)
class PauseTimer(_AboutTimer):
    """Puts out a light or holds any other timer, with what is left of it. It has no effect meanwhile."""

    tag = "pause_timer"
    title = "Pause"

    paused: Annotated[bool, Switch("Paused")] = True

    def describe(self, world: AnyWorld) -> str:
        return f"{_pausing(world.timer(self.name), paused=self.paused)} {self.name}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world.with_timer(self.unfinished(world).but(is_paused=self.paused, has_rung=False))


@dataclass(frozen=True, kw_only=True)
class ChangeTimer(_Lasting, _AboutTimer):
    """Sets all of these anew. Its length is the time left."""

    tag = "change_timer"
    title = "Change"
    note = "The time is what is left of it."

    who: Holders = ()
    repeat: Repeats = False
    secret: Secret = False

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        old, left = self.unfinished(world), self.seconds(world)
        if not left:
            raise Refused("Say how long is left: a round or more.", "minutes")
        timer = old.but(
            left=left, length=max(left, old.length), repeats=self.repeat, is_secret=self.secret, has_rung=False
        )
        return world.with_timer(timer).with_holders(timer, world.named(self.who) if self.who else ())


def _pausing(timer: Timer, *, paused: bool) -> str:
    return (("Resume", "Pause"), ("Relight", "Put out"))[timer.is_light][paused]


def renewal(timer: Timer) -> Action:
    label = "Light another" if timer.is_light and timer.is_over else "Renew" if timer.effects else "Start again"
    return Action(label, RenewTimer(name=timer.name), icon="rotate-ccw")


def choices(world: AnyWorld, timer: Timer) -> list[Action]:
    """Return what the GM can now do about a timer."""
    if timer.is_over:
        return [renewal(timer), Action("Dismiss", StopTimer(name=timer.name), icon="x")]
    who, label = tuple(each.name for each in world.holders(timer)), _pausing(timer, paused=not timer.is_paused)
    pause = Action(label, PauseTimer(name=timer.name), icon="pause")
    resume = Action(label, PauseTimer(name=timer.name, paused=False), icon="play")
    change = ChangeTimer(name=timer.name, who=who, repeat=timer.repeats, secret=timer.is_secret)
    minutes, seconds = divmod(timer.left, MINUTE)
    change = replace(change, minutes=minutes, rounds=seconds // rules_of(world).round_length)
    return [
        resume if timer.is_paused else pause,
        *([renewal(timer)] if timer.left < timer.length else []),
        Action("Change", change, icon="pencil", asks=True),
        Action("End it", StopTimer(name=timer.name), icon="x"),
    ]


COMMANDS = (StartTimer, StopTimer, RenewTimer, PauseTimer, ChangeTimer)
