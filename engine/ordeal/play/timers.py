"""Timers on the clock.

Events, with their facts:
- `timer_ended`: `what`, its name; and whether it is a `light`, or a `power`, which is any with an effect.
"""

from collections.abc import Iterable

from ordeal.model.table import AnyTable
from ordeal.model.timers import Timer
from ordeal.model.world import AnyMember, AnyWorld

NEVER = 10**12  # seconds


def running(world: AnyWorld) -> list[Timer]:
    """Return the timers that count down. One whose holders are all on the bench stands still."""
    benched = {name for each in world.members if each.benched for name in each.holds}
    still = benched and benched - {name for each in world.active for name in each.holds}
    return [each for each in world.timers if not (each.is_paused or each.is_over or each.name in still)]


def ends_in(world: AnyWorld) -> int | None:
    """Return the seconds until a timer next runs out."""
    return min((each.left for each in running(world)), default=None) if world.timers else None


def after(world: AnyWorld, seconds: int) -> tuple[Timer, ...]:
    """Return the timers so much later, with none due before then."""
    if not world.timers or not seconds:
        return world.timers
    names = {each.name for each in running(world)}
    return tuple(
        each.but(left=each.left - seconds, has_rung=False) if each.name in names else each
        for each in world.timers
        if not each.is_over
    )


def are_due(world: AnyWorld) -> bool:
    return any(each.is_due for each in world.timers)


def rung(world: AnyWorld, table: AnyTable) -> AnyWorld:
    """Return the world once each timer that has run out has said so, and has ended or begun again."""
    for timer in [each for each in world.timers if each.is_due]:
        told = table.in_secret() if world.keeps_secret(timer) else table
        told.tell("timer_ended", what=timer.name, light=timer.is_light, power=bool(timer.effects) and not timer.repeats)
        table.alarm(timer.alarm)
        if timer.repeats:
            world = world.with_timer(timer.but(left=timer.length, has_rung=True))
        else:
            world = ended_for(world, timer.but(has_rung=True), world.holders(timer))
    return world


def ended_for(world: AnyWorld, timer: Timer, members: list[AnyMember]) -> AnyWorld:
    """Return the world with the timer run out for these holders, who have it again if it is renewed."""
    ids = [each.id for each in members]
    timer = timer.but(last_holders=tuple(sorted({*timer.last_holders, *ids})))
    return world.with_timer(timer).with_holders(timer, (each for each in world.holders(timer) if each.id not in ids))


def released(world: AnyWorld, timer: Timer, members: Iterable[AnyMember]) -> AnyWorld:
    """Return the world with the timer no longer theirs. It ends with its last holder."""
    leaving, holders = {each.id for each in members}, world.holders(timer)
    staying = [each for each in holders if each.id not in leaving]
    last_holders = tuple(each for each in timer.last_holders if each not in leaving)
    if (holders or timer.last_holders) and not (staying or last_holders):
        return world.without_timer(timer)
    return world.with_timer(timer.but(last_holders=last_holders)).with_holders(timer, staying)


def foreseen(world: AnyWorld) -> AnyWorld:
    """Return the world with only the timers whose end changes anyone's rolls. One that repeats never ends."""
    if not world.timers:
        return world
    held = {name for each in world.members for name in each.holds}
    bearing = (each for each in world.timers if each.effects and each.name in held)
    return world.but(timers=tuple(each.but(left=NEVER) if each.repeats else each for each in bearing))
