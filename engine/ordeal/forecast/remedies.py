"""What would help: the same journey after one change, which the GM can then make in a tap."""

from dataclasses import dataclass, replace
from math import hypot

from ordeal.adventure.stock import NEEDS, UNIT, Need, Stock
from ordeal.adventure.supplies import MOST, Provide, supplies_of
from ordeal.basics.durations import DAY
from ordeal.basics.numerals import counted
from ordeal.basics.work import Work, part
from ordeal.commands.route import Travel
from ordeal.forecast.branches import Takes
from ordeal.forecast.changes import camping, providing
from ordeal.forecast.party import USUAL_BUDGETS, Budget, Forecast, Forecaster
from ordeal.forecast.timeline import Itinerary, itinerary, table_for
from ordeal.model.fields import Patch
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld

CAMP = "A camp each night"
LEAST_GAIN = 0.005  # in the number expected to go down
ROUGH_BUDGETS = (Budget(3_000, 300, 100),)  # where the plan itself was too large to work out exactly


@dataclass(frozen=True, slots=True)
class Change:
    """A command to give first, if any, and then the journey to take."""

    label: str
    journey: Travel
    first: Provide | None = None


@dataclass(frozen=True, slots=True)
class Remedy:
    label: str
    forecast: Forecast
    change: Change | None  # None where it is up to the players, as spending Bennies is


def remedies(forecaster: Forecaster, journey: Travel, plain: Forecast, takes: Takes) -> Work[list[Remedy]]:
    """Return those that would help, the greatest gain first. Each is forecast by making its change."""
    world, rules = forecaster.world, rules_of(forecaster.world)
    if plain.expected < LEAST_GAIN:
        return []
    way = yield from forecaster.itinerary(journey)
    changes, scenes = [], {scene for line in way.timelines.values() for scene, _ in line[1:]}
    for label, facts in rules.remedies:
        if any(getattr(scene, name) != value for scene in scenes for name, value in facts):
            changes.append((yield from _providing(world, journey, label, facts)))
    alternatives: list[tuple[str, Change | None, Itinerary, Takes]] = []
    for change in (*changes, Change(CAMP, camping(journey, world))):
        other = yield from forecaster.itinerary(change.journey, change.first)
        if other.timelines != way.timelines:
            alternatives.append((change.label, change, other, takes))
    if rules.second_chances:
        alternatives.append((rules.second_chances, None, way, "all"))

    found, budgets = [], ROUGH_BUDGETS if plain.margin else USUAL_BUDGETS
    for index, (label, taken, along, taking) in enumerate(alternatives):
        forecast = yield from part(forecaster.along(along, taking, budgets), index, len(alternatives))
        noise = hypot(plain.margin_of_expected, forecast.margin_of_expected)
        if plain.expected - forecast.expected >= max(LEAST_GAIN, noise):
            found.append(Remedy(label, forecast, taken))
    return sorted(found, key=lambda each: (round(each.forecast.anyone, 2), each.forecast.expected))


def _providing(world: AnyWorld, journey: Travel, label: str, facts: Patch) -> Work[Change]:
    """Return the change that gives everyone these facts for the whole journey, with the supplies that it takes."""
    journey = providing(journey, facts)
    label += " for every team" if len(world.teams) > 1 else ""
    provide = Provide(changes=facts)
    for need in NEEDS:
        if need.name in dict(facts) and (more := (yield from _shortfall(world, journey, provide, need))):
            provide = replace(provide, **{f"{need.unit}s": more})  # type: ignore[arg-type]
            label += f", with {counted(more, f'more {need.unit}')}"
    return Change(label, journey, replace(provide, name=label))


def _shortfall(world: AnyWorld, journey: Travel, provide: Provide, need: Need) -> Work[int]:
    """Return how many rations or quarts must be added for the stock to outlast the journey."""
    if not (supplies := supplies_of(world)):
        return 0
    plenty = world.with_fixture(supplies.with_stock(need, Stock(MOST * UNIT)))
    way = yield from part(itinerary(plenty, journey, provide), 0, 1)
    stock, left = supplies.stock(need), supplies_of(way.end)
    assert left
    wanted = MOST * UNIT - left.stock(need).grains
    if stock.is_out:
        wanted = max(wanted, need.rate(provide.run(plenty, table_for(plenty))) * DAY, stock.grains)
    return min((wanted - stock.grains) // UNIT + 1, MOST - int(stock.amount) - 1) if wanted >= stock.grains else 0
