"""What would help: the same journey after one change, which the GM can then make in a tap."""

from dataclasses import dataclass, replace
from math import hypot

from ordeal.adventure.journeys.plan import Journey
from ordeal.adventure.journeys.progress import progress_of
from ordeal.adventure.stock import NEEDS, UNIT, Need, Stock
from ordeal.adventure.supplies import MOST, Provide, supplies_of
from ordeal.basics.durations import DAY
from ordeal.basics.numerals import counted
from ordeal.basics.work import Work, part
from ordeal.forecast.branches import Takes
from ordeal.forecast.days import shortages
from ordeal.forecast.party import USUAL_BUDGETS, Budget, Forecast, Forecaster
from ordeal.forecast.timeline import Itinerary, itinerary, table_for
from ordeal.forecast.trip import Trip
from ordeal.model.fields import Patch
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld

LEAST_GAIN = 0.005
LEAST_ON_AVERAGE = 0.1  # fewer down, where someone goes down either way
ROUGH_BUDGETS = (Budget(3_000, 300, 100),)  # where the plan itself was too large to work out exactly


@dataclass(frozen=True, slots=True)
class Change:
    """Something to give the party first, or else another plan for the journey."""

    label: str
    icon: str
    to: Provide | Journey


@dataclass(frozen=True, slots=True)
class Remedy:
    change: Change
    forecast: Forecast


def remedies(forecaster: Forecaster, trip: Trip, plain: Forecast, takes: Takes) -> Work[list[Remedy]]:
    """Return those that would help, the greatest gain first. Each is forecast by making its change."""
    if plain.expected < LEAST_GAIN:
        return []
    way = yield from forecaster.itinerary(trip)
    changes = yield from _provisions(forecaster.world, trip, way)
    others: list[tuple[Change, Itinerary]] = []
    for change in (*changes, *_other_plans(forecaster.world, trip, way)):
        if isinstance(change.to, Journey):
            other = yield from forecaster.itinerary(replace(trip, journey=change.to))
        else:
            other = yield from forecaster.itinerary(trip, change.to)
        if other.timelines != way.timelines and (other.is_whole or not way.is_whole):
            others.append((change, other))

    found = []
    for index, (change, other) in enumerate(others):
        if forecast := (yield from part(_if_better(forecaster, other, takes, plain), index, len(others))):
            found.append(Remedy(change, forecast))
    return sorted(found, key=lambda each: (round(each.forecast.anyone, 2), each.forecast.expected))


def with_second_chances(forecaster: Forecaster, way: Itinerary, plain: Forecast) -> Work[Forecast | None]:
    """Return the forecast if the players take every offer, where that helps. It is up to them, so it is no remedy."""
    if plain.expected < LEAST_GAIN or not rules_of(forecaster.world).second_chances:
        return None
    return (yield from _if_better(forecaster, way, "all", plain))


def _if_better(forecaster: Forecaster, way: Itinerary, takes: Takes, plain: Forecast) -> Work[Forecast | None]:
    """Return another forecast, if it gains on the plain one by more than any margins could explain."""
    forecast = yield from forecaster.along(way, takes, ROUGH_BUDGETS if plain.margin else USUAL_BUDGETS)
    noise = hypot(plain.margin_of_expected, forecast.margin_of_expected)
    shows = plain.anyone - forecast.anyone >= LEAST_GAIN or plain.expected - forecast.expected >= LEAST_ON_AVERAGE
    return forecast if shows and plain.expected - forecast.expected >= max(LEAST_GAIN, noise) else None


def _other_plans(world: AnyWorld, trip: Trip, way: Itinerary) -> list[Change]:
    journey, changes = trip.journey, []
    if not journey.sit_out_storms and any(each.team(trip.team).weather.sky == "storm" for each in way.worlds):
        changes.append(Change("Sit out any storm", icon="cloud-lightning", to=replace(journey, sit_out_storms=True)))
    trek = progress_of(world, world.team(trip.team)) if trip.is_under_way else None
    behind = trek.index if trek else 0
    legs = (*journey.legs[:behind], *(replace(leg, shelter=True) for leg in journey.legs[behind:]))
    if legs != journey.legs:
        changes.append(Change("Shelter every night", icon="tent", to=replace(journey, legs=legs)))
    return changes


def _provisions(world: AnyWorld, trip: Trip, way: Itinerary) -> Work[list[Change]]:
    """Return a change for each stock that runs out, and for each of the rules' remedies that someone lacks."""
    changes, short = [], shortages(way)
    for need in NEEDS:
        if need.name in short and (more := (yield from _shortfall(world, trip, Provide(), need))):
            label = f"Carry {counted(more, f'more {need.unit}')}"
            changes.append(Change(label, need.icon, _with_more(Provide(name=label), need, more)))
    ordered = replace(world, fixtures=())
    scenes = {ordered.scene_of(member) for member in world.active}
    for label, facts in rules_of(world).remedies:
        if any(getattr(scene, name) != value for scene in scenes for name, value in facts):
            changes.append((yield from _providing(world, trip, label, facts)))
    return changes


def _providing(world: AnyWorld, trip: Trip, label: str, facts: Patch) -> Work[Change]:
    """Return the change that gives everyone these facts for the whole journey, with the supplies that it takes."""
    label += " for every team" if len(world.teams) > 1 else ""
    provide = Provide(changes=facts)
    for need in NEEDS:
        if need.name in dict(facts) and (more := (yield from _shortfall(world, trip, provide, need))):
            provide, label = _with_more(provide, need, more), f"{label}, with {counted(more, f'more {need.unit}')}"
    return Change(label, icon="backpack", to=replace(provide, name=label))


def _with_more(provide: Provide, need: Need, more: int) -> Provide:
    return replace(provide, **{f"{need.unit}s": more})  # type: ignore[arg-type]


def _shortfall(world: AnyWorld, trip: Trip, provide: Provide, need: Need) -> Work[int]:
    """Return how many rations or quarts must be added for the stock to outlast the journey."""
    if not (supplies := supplies_of(world)):
        return 0
    plenty = world.with_fixture(supplies.with_stock(need, Stock(MOST * UNIT)))
    way = yield from part(itinerary(plenty, trip, provide), 0, 1)
    stock, left = supplies.stock(need), supplies_of(way.end)
    assert left
    wanted = MOST * UNIT - left.stock(need).grains
    if stock.is_out:
        wanted = max(wanted, need.rate(provide.run(plenty, table_for(plenty))) * DAY, stock.grains)
    return min((wanted - stock.grains) // UNIT + 1, MOST - int(stock.amount) - 1) if wanted >= stock.grains else 0
