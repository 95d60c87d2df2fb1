"""What would help: the same journey with one thing changed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import hypot

from ordeal.basics.work import Work, part
from ordeal.commands.route import Travel
from ordeal.forecast.branches import Takes
from ordeal.forecast.party import USUAL_BUDGETS, Budget, Forecast, Forecaster
from ordeal.forecast.timeline import Itinerary
from ordeal.model.fields import OneOf, Patch, Switch, inputs
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import PLACE, merged, patch, patched
from ordeal.model.world import AnyWorld

CAMP = "A camp each night"
LEAST_GAIN = 0.005  # in the number expected to go down
ROUGH_BUDGETS = (Budget(3_000, 300, 100),)  # where the plan itself was too large to work out exactly


@dataclass(frozen=True, slots=True)
class Remedy:
    label: str
    forecast: Forecast


def remedies(forecaster: Forecaster, journey: Travel, plain: Forecast, takes: Takes) -> Work[list[Remedy]]:
    """Those that would help, the greatest gain first."""
    world = forecaster.world
    if plain.expected < LEAST_GAIN:
        return []
    way = yield from forecaster.itinerary(journey)
    changed = {}
    for label, changes in _provisions(world):
        changed[label] = yield from _with(changes, way)
    changed[CAMP] = yield from forecaster.itinerary(_camping(journey, world))
    alternatives: list[tuple[str, Itinerary, Takes]] = []
    for label, other in changed.items():
        if other.timelines != way.timelines:
            alternatives.append((label, other, takes))
        yield 0
    if rules_of(world).second_chances:
        alternatives.append((rules_of(world).second_chances, way, "all"))

    found, budgets = [], ROUGH_BUDGETS if plain.margin else USUAL_BUDGETS
    for index, (label, along, taking) in enumerate(alternatives):
        forecast = yield from part(forecaster.along(along, taking, budgets), index, len(alternatives))
        noise = hypot(plain.margin_of_expected, forecast.margin_of_expected)
        if plain.expected - forecast.expected >= max(LEAST_GAIN, noise):
            found.append(Remedy(label, forecast))
    return sorted(found, key=lambda each: (round(each.forecast.anyone, 2), each.forecast.expected))


def _provisions(world: AnyWorld) -> Iterator[tuple[str, Patch]]:
    """Whatever in a scene isn't the place itself, at its best: a switch on, or a choice's first option."""
    for name, (spec, _) in inputs(rules_of(world).scene).items():
        if PLACE in spec.marks:
            continue
        if isinstance(spec, Switch):
            yield spec.label, patch(**{name: True})
        elif isinstance(spec, OneOf):
            best, label = next(iter(spec.options.items()))
            yield label, patch(**{name: best})


def _with(changes: Patch, way: Itinerary) -> Work[Itinerary]:
    """Return the way with a change from setting out to the end, so that supplies that it names never run out."""
    changed, timelines = cache(lambda scene: patched(scene, changes)), {}
    for member, (before, *rest) in way.timelines.items():
        timelines[member] = (before, *((changed(scene), end) for scene, end in rest))
        yield 0
    return Itinerary(way.seconds, timelines)


def _camping(journey: Travel, world: AnyWorld) -> Travel:
    usual = world.team(journey.team or world.teams[0].name).routine
    routines = (leg.routine or usual for leg in journey.legs)
    camps = (replace(each, follow=True, night=merged(each.night, rules_of(world).camp)) for each in routines)
    return replace(
        journey, legs=tuple(replace(leg, routine=camp) for leg, camp in zip(journey.legs, camps, strict=True))
    )
