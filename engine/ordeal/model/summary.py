"""A summary of a command's events, for the line that is shown after it. It stays small however many there were."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ordeal.model.events import Event

_SHOWN_ELSEWHERE = ("halted", "note")

SumUp = Callable[[Sequence[Event]], Sequence[Event]]
"""Shortens one character's events, or nobody's, to those that tell the story, the gravest first."""


@dataclass(frozen=True, slots=True)
class Tally:
    """How one character fared in a command. Member 0 holds what happened to no character."""

    member: int
    name: str = ""
    passed: int = 0
    failed: int = 0
    events: tuple[Event, ...] = ()  # other than rolls
    outcome: str = ""  # of their last roll that had nothing to pass, such as damage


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
        )
    return tuple(tallies.values())


def latest_of_each(
    events: Sequence[Event], topic: Callable[[Event], object], adding: dict[str, str] | None = None
) -> list[Event]:
    """Return the last event on each topic, leaving out those with none. `adding` names a fact to sum, by kind."""
    found: dict[object, Event] = {}
    for event in events:
        if (key := topic(event)) is None:
            continue
        if (before := found.pop(key, None)) and (fact := (adding or {}).get(event.kind)):
            facts = {**event.facts, fact: int(before.facts[fact]) + int(event.facts[fact])}
            event = Event(event.kind, event.at, event.who, event.member, facts, secret=event.secret)
        found[key] = event
    return list(found.values())
