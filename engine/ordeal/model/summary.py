"""A summary of a command's events, or a day's, from which its story is told. It stays small however many there were."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from ordeal.model.events import Event

_SHOWN_ELSEWHERE = ("halted", "note", "room_shown")

SumUp = Callable[[Sequence[Event]], Sequence[Event]]
"""Shortens one character's events, or nobody's, to those that tell the story, in the order in which to tell them."""


class Gravity(IntEnum):
    """How much an event matters to a story, which tells the gravest first."""

    RELIEF = -1
    NEWS = 0
    HARM = 1
    SERIOUS = 2
    DOWN = 3
    DEATH = 4


@dataclass(frozen=True, slots=True)
class Tally:
    """How one character fared. Member 0 holds what happened to no character."""

    member: int
    name: str = ""
    passed: int = 0
    failed: int = 0
    events: tuple[Event, ...] = ()  # other than rolls
    outcome: str = ""  # of their last roll that had nothing to pass, such as damage
    is_group: bool = False


@dataclass(frozen=True, slots=True)
class Summary:
    """The label of a command, and how each character fared in it."""

    label: str  # of the command
    step: str = ""  # of what undo would take back: the command, or the last answer to it
    tallies: tuple[Tally, ...] = ()


def tallied(earlier: Iterable[Tally], events: Iterable[Event], sum_up: SumUp) -> tuple[Tally, ...]:
    """Return the tallies with more events counted."""
    tallies, theirs = {each.member: each for each in earlier}, dict[int, list[Event]]()
    for event in events:
        theirs.setdefault(event.member, []).append(event)
    for member, more in theirs.items():
        tally = tallies.get(member, Tally(member))
        rolls = [each.roll for each in more if each.roll and each.roll.counts]
        tallies[member] = Tally(
            member,
            more[-1].who,
            tally.passed + sum(roll.passed is True for roll in rolls),
            tally.failed + sum(roll.passed is False for roll in rolls),
            tuple(
                sum_up([*tally.events, *(each for each in more if not each.roll and each.kind not in _SHOWN_ELSEWHERE)])
            ),
            next((roll.outcome for roll in reversed(rolls) if roll.passed is None and roll.outcome), tally.outcome),
            more[-1].is_group,
        )
    return tuple(tallies.values())


def number(event: Event, fact: str) -> int:
    """Return a fact that is a number, or 0 if the event has none."""
    value = event.facts.get(fact)
    return value if isinstance(value, int) else 0


def latest_of_each(
    events: Iterable[Event], topic: Callable[[Event], object], adding: Mapping[str, Sequence[str]] | None = None
) -> list[Event]:
    """Return the last event on each topic, leaving out those with none. `adding` names the facts to sum, by kind."""
    found: dict[object, Event] = {}
    for event in events:
        if (key := topic(event)) is None:
            continue
        if (before := found.pop(key, None)) and (summed := (adding or {}).get(event.kind)):
            sums = {fact: number(before, fact) + number(event, fact) for fact in summed}
            event = replace(event, facts={**event.facts, **sums})
        found[key] = event
    return list(found.values())


def worst_and_last(events: Sequence[Event], rise: str, fall: str, level: str) -> list[Event]:
    """Return the events, keeping of a level that rises and falls only its peak, and any fall from that by the end.

    `rise` and `fall` are kinds of event, and `level` is their fact.
    """
    track = [each for each in events if each.kind in (rise, fall)]
    rises = (each for each in reversed(track) if each.kind == rise)
    peak = max(rises, key=lambda each: number(each, level), default=None)
    return [
        each if each is peak or each.kind != rise else replace(each, kind=fall)
        for each in events
        if each.kind not in (rise, fall) or each is peak or each is track[-1]
    ]
