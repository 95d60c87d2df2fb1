"""Which of a character's events the line after a command tells."""

from collections.abc import Sequence

from ordeal.events import Event
from ordeal.summary import latest_of_each

_COUNTED = dict.fromkeys(("wounds", "soaked", "healed"), "count")


def sum_up(events: Sequence[Event]) -> Sequence[Event]:
    """Return how each thing last stood, with Wounds added up. A death is all that is told of someone who dies."""
    return events[-1:] if events and events[-1].kind == "died" else latest_of_each(events, _topic, _COUNTED)


def _topic(event: Event) -> object:
    facts = event.facts
    match event.kind:
        case "benny" | "free_reroll":
            return None
        case "fatigue" | "lifted":
            return "fatigue"
        case "state" | "state_ended" | "burning":
            return "state", str(facts.get("state", event.kind)).casefold()
        case "out" | "got_up":
            return "out"
    return event.kind, *(facts.get(name) for name in ("name", "what", "cause", "injury", "mark"))
