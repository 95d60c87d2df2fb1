"""A hazard's form with the largest damage: how soon its odds come, and how long a tap could wait behind them."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import Bench, Figure, time_tap
from benchmarks.previews import longest_slice, times_until
from benchmarks.table import seat_sample

DAMAGE = ("20d20", "100d6", "100d100", "50d100+50d20")
FINISHED = "[data-preview]:has(.preview-row):not(:has([data-working]))"


def measure(bench: Bench) -> Iterator[Figure]:
    for rules in ("savage", "chimera"):
        for cards in (6, 60):
            runs, taps = [], []
            for _ in range(bench.runs):
                bench.time_empty_page()
                with bench.new_profile() as page:
                    seat_sample(bench, page, rules, cards)
                    preview(page, rules, "d6")  # which loads the code
                    runs.append([preview(page, rules, damage) for damage in DAMAGE])
                    times_until(page, form(rules, "99d100"), "dialog[open] [data-preview]")
                    taps.append(time_tap(page.get_by_role("button", name="Spring it")))
            subject = f"{rules.title()}, {cards} targets"
            for damage, times in zip(DAMAGE, zip(*runs, strict=True), strict=True):
                until = median(until for until, _ in times)
                yield bench.against_baseline(f"Odds or none: {damage}, {subject}", until, divisor=5)
            wait = median(max(wait for _, wait in run) for run in runs)
            yield bench.against_baseline("  the longest that a tap could wait meanwhile", wait, divisor=50)
            yield Figure("  Spring it with 99d100, as soon as the form shows", median(taps), "ms")


def form(rules: str, damage: str) -> str:
    burn = {"hazard": "burn", "notation": f"Lava (RR: TN 16, Dmg {damage})"}
    hazard = {"hazard": "damage", "dice": damage} if rules == "savage" else burn
    return "forms.show " + json.dumps({"do": "hazard", **hazard})


def preview(page: Page, rules: str, damage: str) -> tuple[float, float]:
    """Return the milliseconds from opening the form until its preview is complete, and those of the longest slice."""
    (until,) = times_until(page, form(rules, damage), FINISHED)
    wait = longest_slice(page)
    page.get_by_role("button", name="Close").click()
    page.wait_for_selector("dialog[open]", state="detached")
    page.evaluate("document.querySelector('[data-preview]')?.replaceChildren()")
    return until, wait
