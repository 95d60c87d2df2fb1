"""What befalls a team on the road: the GM's events, encounters, and losing the way.

Events, with their facts:
- `happened`, in secret: the `title` of an event or an encounter, and an encounter's `line`.
- `lost`: `hours`.
"""

from collections.abc import Iterator
from dataclasses import replace

from ordeal.adventure.journeys.days import stored
from ordeal.adventure.journeys.pace import travellers
from ordeal.adventure.journeys.plan import MILE, Happening
from ordeal.adventure.journeys.progress import Notice, Progress
from ordeal.basics.durations import DAY, HOUR
from ordeal.basics.numerals import capitalised
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Roll
from ordeal.model.climates import ChangedDay
from ordeal.model.facts import patch
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld

LOST_HOURS = Dice(1, 6)
WAY, ENCOUNTER = "way", "encounter"


def places_ahead(trek: Progress) -> Iterator[int]:
    """Yield the grains from the start of each event at a mile that is still to come."""
    return (round(each.mile * MILE) for each in trek.journey.events if each.on == "mile" and not each.is_over)


def event_due(trek: Progress, team: Team, *, may_stop: bool) -> int | None:
    """Return the index of an event whose day or mile has come. One at a mile waits until the clock `may_stop`."""
    for index, event in enumerate(trek.journey.events):
        if event.is_over:
            continue
        if event.on == "day" and event.day <= trek.day and not team.night:
            return index
        if event.on == "mile" and may_stop and round(event.mile * MILE) <= trek.position:
            return index
    return None


def happen(world: AnyWorld, trek: Progress, team: Team, index: int, table: AnyTable) -> AnyWorld:
    """Return the world with the event's weather, and its words and hazards put before the GM."""
    events = list(trek.journey.events)
    event = events[index] = replace(events[index], is_over=True)
    trek = replace(trek, journey=replace(trek.journey, events=tuple(events)))
    table.in_secret().tell("happened", title=event.name, line="")
    trek = _noticing(trek, Notice(event.name, event.words, event.hazards, event.site), table)
    return stored(world, trek, _in_its_weather(team, event, world.clock))


def _in_its_weather(team: Team, event: Happening, clock: int) -> Team:
    """Return the team with the event's weather: for the day if the weather is rolled, or else until it is changed."""
    named = {"temperature_f": event.day_f, "night_f": event.night_f, "sky": event.sky or None}
    if not (changes := patch(**{name: value for name, value in named.items() if value is not None})):
        return team
    if not team.almanac.climate:
        return team.with_facts(changes).turned(clock)
    change = ChangedDay(team.almanac.date(clock), event.day_f, event.night_f, event.sky)
    return replace(team, almanac=team.almanac.changing(change)).turned(clock)


def _noticing(trek: Progress, notice: Notice, table: AnyTable) -> Progress:
    table.alarm(notice.title)
    return replace(trek, notices=(*trek.notices, notice))


def until_midday(world: AnyWorld, team: Team) -> int:
    """Return the seconds until half the usual march is over, or 0 if it is."""
    routine = team.routine_now
    return max(0, routine.hours * HOUR // 2 - (world.clock - routine.start * HOUR) % DAY)


def encounter_in(world: AnyWorld, trek: Progress, team: Team) -> int | None:
    """Return the seconds until today's check for an encounter, if there is still one to make."""
    is_wanted = trek.journey.encounters and team.keeps_routine and not (team.night or trek.has_arrived)
    return until_midday(world, team) if is_wanted and ENCOUNTER not in trek.today.done else None


def check_for_encounter(world: AnyWorld, trek: Progress, table: AnyTable) -> AnyWorld:
    wayfaring, secret, trek = rules_of(world).wayfaring, table.in_secret(), trek.having_done(ENCOUNTER)
    if kinds := wayfaring.draw_encounter(trek.journey.chance, secret):
        title = capitalised(" and ".join(dict.fromkeys(wayfaring.encounter_kinds.get(each, "") for each in kinds)))
        lines = dict.fromkeys(filter(None, (_line(world, trek, kind, secret) for kind in kinds)))
        secret.tell("happened", title=title or "An encounter", line="; ".join(lines))
        trek = _noticing(trek, Notice(title or "An encounter", "\n".join(lines)), table)
    return world.with_fixture(trek)


def _line(world: AnyWorld, trek: Progress, kind: str, table: AnyTable) -> str:
    """Return one of the GM's lines, at random: of those marked as of this kind, or else of those with no mark."""
    by_kind: dict[str, list[str]] = {}
    for line in filter(None, map(str.strip, trek.journey.lines.splitlines())):
        mark, _, rest = line.partition(":")
        known = (each for each in rules_of(world).wayfaring.encounter_kinds if _is_mark_of(each, mark) and rest.strip())
        found = next(known, "")
        by_kind.setdefault(found, []).append(rest.strip() if found else line)
    lines = by_kind.get(kind) or by_kind.get("") or [""]
    return lines[table.total(Roll("Which one", Dice(1, len(lines)), incidental=True)) - 1] if lines[1:] else lines[0]


def _is_mark_of(kind: str, mark: str) -> bool:
    """Return whether a line's mark names the kind, in any case and number, and with any bullet before it."""
    word = mark.strip(" \t-*•").casefold()
    return kind in (word, f"{word}s", word.removesuffix("s"), f"{word.removesuffix('y')}ies")


def find_the_way(world: AnyWorld, trek: Progress, team: Team, table: AnyTable) -> AnyWorld:
    """Ruling: a failure loses 1d6 hours of the day's march."""
    trek = trek.having_done(WAY)
    if not trek.leg.road:
        world, is_lost = rules_of(world).wayfaring.find_the_way(world, travellers(world, team), table)
        if is_lost:
            trek = losing(trek, table.total(Roll("Hours lost", LOST_HOURS, incidental=True)), table)
    return world.with_fixture(trek)


def losing(trek: Progress, hours: int, table: AnyTable) -> Progress:
    """Return it with the next hours of today's march gaining no ground."""
    table.tell("lost", hours=hours)
    return trek.with_today(lost=trek.today.lost + hours * HOUR, lost_hours=trek.today.lost_hours + hours)
