"""A first forecast, for six different characters: in rolled weather, and in fixed weather under four hazards."""

from collections.abc import Iterator, Mapping
from statistics import median
from typing import Any

from benchmarks.harness import Bench, Figure, wait_until_idle
from benchmarks.previews import times_until
from benchmarks.table import do
from ordeal.game import Game
from ordeal.rulesets.savage.sample import WEATHER_SEED

Fields = Mapping[str, Any]

DAYS = 14
FIXED_DAYS = 7
SHORT_DAYS = 9  # ten times this is the longest forecast
MOST_GROWTH = 12
NEWCOMERS = (
    {"name": "Garrow", "traits": {"vigor": "d12"}},
    {"name": "Porter", "traits": {"vigor": "d8"}, "wild_card": False},
)
# Cold and thin air, with storms; and heat, which has the most branches, because of heatstroke.
COLD = {"climate": "subarctic", "day_of_year": 90}, {"terrain": "mountains", "altitude_ft": 9000}
HEAT = {"climate": "desert", "day_of_year": 197}, {"terrain": "desert"}
# With altitude, these make four hazards.
STARVING = {"temperature_f": 20, "night_f": -25, "food": "none", "water": "short"}
HIGH = {"hours": 10}, {"altitude_ft": 9000}


def measure(bench: Bench) -> Iterator[Figure]:
    plans: dict[str, tuple[int, Fields, Fields, Fields]] = {
        f"Forecast: six characters, {DAYS} days of rolled weather, in cold": (DAYS, *COLD, {}),
        "The same in heat": (DAYS, *HEAT, {}),
        f"Forecast: four hazards in fixed weather, {FIXED_DAYS} days": (FIXED_DAYS, *HIGH, STARVING),
        "The same with no shelter": (FIXED_DAYS, HIGH[0], HIGH[1] | {"shelter": False}, STARVING),
        "The same, sheltered, in heat": (FIXED_DAYS, *HIGH, STARVING | {"temperature_f": 100}),
        "short": (SHORT_DAYS, *COLD, {}),
        "long": (10 * SHORT_DAYS, *COLD, {}),
    }
    times: dict[str, list[float]] = {name: [] for name in plans}
    for _ in range(bench.runs):
        bench.time_empty_page()
        for name, plan in plans.items():
            times[name].append(first_forecast(bench, *plan))
    short, long = median(times.pop("short")), median(times.pop("long"))
    for name, each in times.items():
        yield bench.against_baseline(name, median(each), divisor=5)
    name = f"Forecast in cold: {10 * SHORT_DAYS} days, against {SHORT_DAYS}"
    yield Figure(name, long, "ms", short, MOST_GROWTH * short, f"×{MOST_GROWTH}")


def first_forecast(bench: Bench, days: int, journey: Fields, leg: Fields, scene: Fields) -> float:
    """Milliseconds from the tap to the picture and its charts, in a browser that has never opened the screen.

    The supplies run out two days before the end.
    """
    with bench.new_profile() as page:
        bench.visit(page)
        page.get_by_role("button", name="Try a sample party").click()
        page.wait_for_selector("html:not([data-busy]) [data-card]")
        wait_until_idle(page)
        for sheet in NEWCOMERS:
            do(page, {"do": "add_character", **sheet})
        do(page, {"do": "set_scene", "acclimated": False, **scene})
        quarts = 6 * (days - 2) * (4 if leg.get("terrain") == "desert" else 2)
        do(page, {"do": "set_supplies", "rations": 6 * (days - 2), "quarts": quarts})
        do(
            page,
            {"do": "set_out", **journey, "legs": [{**leg, "miles": miles_in(days, journey, leg), "miles_per_day": 8}]},
        )
        (elapsed,) = times_until(page, "prep.show", "[data-forecast]")
        assert page.locator("[data-forecast][data-runs='0'] .days li").count() == days
        assert page.locator("[data-outlook] svg").count() == 6
        return elapsed


def miles_in(days: int, journey: Fields, leg: Fields) -> float:
    """Return how far the sample party goes in so many days of this journey, storms and all."""
    game = Game("savage")
    game.do("set_weather", seed=WEATHER_SEED)
    if "climate" not in journey:
        game.do("fix_weather")
        game.do("set_scene", sky="clear")
    game.do("set_out", **journey, legs=[{**leg, "miles": 10_000, "miles_per_day": 8}])
    return float(game.do("pass_time", days=days)["journey"]["miles"])
