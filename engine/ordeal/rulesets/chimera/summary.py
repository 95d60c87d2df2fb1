"""Which of a character's events the line after a command tells."""

from collections.abc import Sequence

from ordeal.model.events import Event
from ordeal.model.summary import latest_of_each

_GRAVITY = {"incapacitated": 0, "wound": 1}


def sum_up(events: Sequence[Event]) -> Sequence[Event]:
    """Return how each thing last stood, the gravest first, without the arithmetic that led to a wound."""
    return sorted(latest_of_each(events, _topic), key=lambda each: _GRAVITY.get(each.kind, len(_GRAVITY)))


def _topic(event: Event) -> object:
    match event.kind:
        case "halved" | "doubled" | "worsened":
            return None
        case "tired" | "refreshed":
            return "penalty"
    return event.kind, *(event.facts.get(name) for name in ("cause", "severity", "item", "trap", "what"))
