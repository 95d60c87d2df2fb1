"""What is coming for the whole party, in the order of the clock."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ordeal.model.cards import Card
from ordeal.model.world import AnyWorld

MOST_ITEMS = 8


class Item(NamedTuple):
    seconds: int  # from now
    label: str
    who: str = ""  # or any other words for its second line
    is_grave: bool = False


def next_for_each(cards: Mapping[str, Card]) -> list[Item]:
    """Return the first thing on each card, by its owner's name. Those who share one are listed together."""
    sharing: dict[tuple[int, str], list[str]] = {}
    for name, card in cards.items():
        if (due := card.next_due) and due.seconds is not None:
            sharing.setdefault((due.seconds, due.label), []).append(name)
    return [
        Item(seconds, label, "Everyone" if len(names) == len(cards) > 1 else ", ".join(names))
        for (seconds, label), names in sorted(sharing.items())
    ]


def agenda(world: AnyWorld, party: Mapping[str, Card], fixtures: Iterable[Card]) -> list[Item]:
    """Return the soonest of the party's rolls, deaths and camps, and of what its hazards and supplies will do."""
    items = [*next_for_each(party), *_camps(world)]
    for name, card in party.items():
        if card.dies_in:
            # Relief that comes first may or may not be from what is killing them.
            unless = "If they are no better by then" if card.relief_in < card.dies_in else ""
            items.append(Item(card.dies_in, world.subject(name).does("dies"), unless, is_grave=True))
    dues = (due for card in fixtures for due in card.due)
    items += (Item(due.seconds, due.label, "At today's rate" * due.by_scene) for due in dues if due.seconds is not None)
    return sorted(items, key=lambda each: each.seconds)[:MOST_ITEMS]


def _camps(world: AnyWorld) -> Iterator[Item]:
    for team in world.teams:
        seconds = team.turns_in(world.clock)
        if seconds and (after := team.after(seconds).turned(world.clock + seconds)).is_in_camp != team.is_in_camp:
            yield Item(seconds, "Make camp" if after.is_in_camp else "Break camp", team.name if world.teams[1:] else "")
