"""Which of a character's events the line after a command tells."""

from collections.abc import Sequence

from ordeal.events import Event
from ordeal.summary import latest_of_each

_COUNTED = dict.fromkeys(("wounds", "soaked", "healed"), "count")


def sum_up(events: Sequence[Event]) -> Sequence[Event]:
    """Return how each thing last stood, the gravest first, with Wounds added up. Of a death, only that is told."""
    deaths = [each for each in events if each.kind == "died"]
    return deaths or sorted(latest_of_each(events, _topic, _COUNTED), key=lambda each: not _is_grave(each))


def _is_grave(event: Event) -> bool:
    is_down = event.kind == "state" and event.facts.get("state") in ("Incapacitated", "Bleeding Out")
    return is_down or event.kind in ("wounds", "fatigue", "death_clock", "out")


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
