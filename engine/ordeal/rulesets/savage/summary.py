"""Which of a character's events a story tells, and how grave each is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ordeal.model.events import Event
from ordeal.model.summary import Gravity, latest_of_each, number, worst_and_last

_SUMMED = {"wounds": ("count", "soaked"), "healed": ("count",), "foraged": ("rations", "quarts")}
_SHED = ("Shaken", "Stunned")  # by whoever is Incapacitated
_BY_FATIGUE = {1: Gravity.HARM, 2: Gravity.SERIOUS}
_BY_KIND = {
    "died": Gravity.DEATH,
    **dict.fromkeys(("out", "death_clock", "doomed", "paralyzed", "cheated_death"), Gravity.DOWN),
    **dict.fromkeys(("injury", "burning", "caught", "fell"), Gravity.SERIOUS),
    **dict.fromkeys(("state", "marked"), Gravity.HARM),
    **dict.fromkeys(("lifted", "healed", "got_up", "state_ended", "cured", "rescue_over"), Gravity.RELIEF),
}


def gravity(event: Event) -> Gravity:
    match event.kind:
        case "fatigue":
            return _BY_FATIGUE.get(number(event, "level"), Gravity.DOWN)
        case "wounds" if number(event, "count"):
            return Gravity.SERIOUS
        case "state" if event.facts.get("state") in ("Incapacitated", "Bleeding Out"):
            return Gravity.DOWN
    return _BY_KIND.get(event.kind, Gravity.NEWS)


def sum_up(events: Sequence[Event]) -> Sequence[Event]:
    """Return how each thing last stood, and the worst Fatigue, with Wounds added up. Of a death, only that is told."""
    if deaths := [each for each in events if each.kind == "died"]:
        return deaths[-1:]
    lasting = worst_and_last(list(_lasting(events))[::-1], "fatigue", "lifted", "level")
    told = latest_of_each(map(_with_soaks_as_wounds, lasting), _topic, _SUMMED)
    return sorted(told, key=lambda each: gravity(each) < Gravity.SERIOUS)


def _lasting(events: Sequence[Event]) -> Iterator[Event]:
    """Yield the events, the latest first, but for a state or a death clock that something later did away with."""
    is_down = is_saved = False
    for event in reversed(events):
        if not (is_down and event.facts.get("state") in _SHED) and not (is_saved and event.kind == "death_clock"):
            yield event
        is_down |= gravity(event) == Gravity.DOWN and event.kind in ("out", "state", "fatigue")
        is_saved |= event.kind in ("lifted", "cured")


def _with_soaks_as_wounds(event: Event) -> Event:
    """Return a Soak as a hit that left no Wound, so that it adds up with the Wounds that were left."""
    if event.kind != "soaked":
        return event
    return replace(event, kind="wounds", facts={"count": 0, "soaked": number(event, "count")})


def _topic(event: Event) -> object:
    facts = event.facts
    match event.kind:
        case "benny" | "free_reroll":
            return None
        case "state" | "state_ended" | "burning":
            return "state", str(facts.get("state", event.kind)).casefold()
        case "out" | "got_up":
            return "out"
    return event.kind, *(facts.get(name) for name in ("name", "what", "cause", "injury", "mark"))
