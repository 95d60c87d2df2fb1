"""A first forecast in the Plan screen: six different characters under four hazards, for a week and for ten."""

import json
from collections.abc import Iterator
from statistics import median

from benchmarks.harness import Bench, Figure, wait_until_idle
from benchmarks.previews import times_until
from benchmarks.table import do

DAYS = 7
MOST_GROWTH = 12
NEWCOMERS = (
    {"name": "Garrow", "traits": {"vigor": "d12"}},
    {"name": "Porter", "traits": {"vigor": "d8"}, "wild_card": False},
)
# Cold, altitude, hunger and thirst, with the sample's camp each night.
HAZARDS = {"temperature_f": 20, "altitude_ft": 9000, "food": "none", "water": "short"}
# Heat has the most branches, because of heatstroke.
HEAT = {"temperature_f": 100}


def measure(bench: Bench) -> Iterator[Figure]:
    weeks, seasons, uncamped, hot = [], [], [], []
    for _ in range(bench.runs):
        bench.time_empty_page()
        weeks.append(first_forecast(bench, {"days": DAYS}))
        seasons.append(first_forecast(bench, {"days": 10 * DAYS}))
        uncamped.append(first_forecast(bench, {"days": DAYS, "routine": {"follow": False}}))
        hot.append(first_forecast(bench, {"days": DAYS}, **HEAT))
    week = median(weeks)
    yield bench.against_baseline(f"Forecast: six characters, four hazards, {DAYS} days", week, divisor=5)
    yield Figure(f"The same for {10 * DAYS} days", median(seasons), "ms", week, MOST_GROWTH * week, f"×{MOST_GROWTH}")
    yield bench.against_baseline(f"The same for {DAYS} days, with no camps", median(uncamped), divisor=5)
    yield bench.against_baseline(f"The same for {DAYS} days, in heat", median(hot), divisor=5)


def first_forecast(bench: Bench, leg: dict[str, object], **scene: int) -> float:
    """Milliseconds from the tap to the figure and its charts, in a browser that has never opened the screen."""
    with bench.new_profile() as page:
        bench.visit(page)
        page.get_by_role("button", name="Try a sample party").click()
        page.wait_for_selector("html:not([data-busy]) [data-card]")
        wait_until_idle(page)
        for sheet in NEWCOMERS:
            do(page, {"do": "add_character", **sheet})
            page.wait_for_selector(f'[data-card="{sheet["name"]}"]')
        do(page, {"do": "set_scene", **HAZARDS, **scene})
        page.wait_for_selector(".window:has-text('no food')")
        (elapsed,) = times_until(page, "plan.show " + json.dumps({"legs": [leg]}), "[data-forecast]")
        assert "Exact" in page.locator("[data-forecast]").inner_text()
        assert page.locator("[data-outlook] svg").count() == 6
        return elapsed
