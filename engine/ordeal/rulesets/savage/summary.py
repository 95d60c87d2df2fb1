"""Which of a character's events the line after a command tells."""

from collections.abc import Sequence

from ordeal.model.events import Event
from ordeal.model.summary import latest_of_each
from ordeal.rulesets.savage.character.hero import INCAPACITATED

_COUNTED = dict.fromkeys(("wounds", "soaked", "healed"), "count")
_SHED = ("Shaken", "Stunned")  # by whoever is Incapacitated


def sum_up(events: Sequence[Event]) -> Sequence[Event]:
    """Return how each thing last stood, the gravest first, with Wounds added up. Of a death, only that is told."""
    deaths = [each for each in events if each.kind == "died"]
    fall = max((at for at, each in enumerate(events) if _incapacitates(each)), default=0)
    lasting = [each for at, each in enumerate(events) if at >= fall or each.facts.get("state") not in _SHED]
    return deaths or sorted(latest_of_each(lasting, _topic, _COUNTED), key=lambda each: not _is_grave(each))


def _incapacitates(event: Event) -> bool:
    return (
        event.kind == "out" or event.facts.get("state") == "Incapacitated" or event.facts.get("level") == INCAPACITATED
    )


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
