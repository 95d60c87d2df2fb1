"""Timers as bars, and on their holders' rows."""

from collections.abc import Sequence
from typing import NamedTuple

from ordeal.model.cards import Held
from ordeal.model.timers import Timer
from ordeal.model.world import AnyMember, AnyWorld
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.scenery import Look

MOST_BARS = 6
_LIGHT, _POWER, _OWN = Look(icon="flame"), Look(icon="sparkles"), Look(icon="bell")


class Bar(NamedTuple):
    name: str
    icon: str
    left: str  # in words
    percent: int
    looks: str  # the classes that colour it
    is_secret: bool
    repeats: bool


def _icon(timer: Timer) -> str:
    return (_LIGHT if timer.is_light else _POWER if timer.effects else _OWN).icon


def bar_of(fmt: Formatter, timer: Timer) -> Bar:
    left = fmt.span(timer.left)
    if timer.is_over:
        left = "Gone out" if timer.is_light else "Ended"
    elif timer.is_paused:
        left = f"{'Out' if timer.is_light else 'Held'} · {left}"
    looks = ("help" * timer.is_helpful, "light" * timer.is_light, "idle" * timer.is_paused, "rung" * timer.has_rung)
    percent = round(100 * timer.left / max(timer.length, timer.left, 1))
    return Bar(timer.name, _icon(timer), left, percent, " ".join(filter(None, looks)), timer.is_secret, timer.repeats)


def bars_of(fmt: Formatter, timers: Sequence[Timer]) -> tuple[list[Bar], int]:
    """Return the bars to show, in the order of their starting, and how many with longer to run are left out."""
    room = MOST_BARS - (len(timers) > MOST_BARS)
    soonest = {
        each.name for each in sorted(timers, key=lambda each: (not each.has_rung, each.is_paused, each.left))[:room]
    }
    return [bar_of(fmt, each) for each in timers if each.name in soonest], len(timers) - len(soonest)


def held_by(world: AnyWorld, member: AnyMember) -> tuple[Held, ...]:
    """Return what a member's row says of their timers."""
    theirs = (each for each in world.timers_of(member) if not each.is_paused) if member.holds else ()
    return tuple(Held(each.name if each.is_light else each.title, _icon(each), each.is_helpful) for each in theirs)
