"""Which of a character's events a story tells, and how grave each is."""

from collections.abc import Sequence
from dataclasses import replace

from ordeal.model.events import Event
from ordeal.model.summary import Gravity, latest_of_each, number, worst_and_last

_BY_KIND = {
    "died": Gravity.DEATH,
    "incapacitated": Gravity.DOWN,
    **dict.fromkeys(("wound", "wounds", "sick", "captured", "poisoned"), Gravity.SERIOUS),
    **dict.fromkeys(("tired", "affected", "item_damaged", "item_destroyed"), Gravity.HARM),
    **dict.fromkeys(("refreshed", "healed", "eased", "cured", "ended", "revived"), Gravity.RELIEF),
}
_SUMMED = {"wounds": ("count", "severity"), "healed": ("severity",)}


def gravity(event: Event) -> Gravity:
    return _BY_KIND.get(event.kind, Gravity.NEWS)


def sum_up(events: Sequence[Event]) -> Sequence[Event]:
    """Return how each thing last stood, and the worst Fatigue. Wounds are added up, without what led to each."""
    return latest_of_each(map(_countable, worst_and_last(events, "tired", "refreshed", "penalty")), _topic, _SUMMED)


def _countable(event: Event) -> Event:
    """Return a wound as a count of one, which adds up with others from its cause."""
    if event.kind != "wound":
        return event
    facts = {"count": 1, "severity": number(event, "severity"), "cause": event.facts.get("cause", "")}
    return replace(event, kind="wounds", facts=facts)


def _topic(event: Event) -> object:
    if event.kind in ("halved", "doubled", "worsened", "onset"):
        return None
    return event.kind, *(event.facts.get(name) for name in ("cause", "item", "trap", "what"))
