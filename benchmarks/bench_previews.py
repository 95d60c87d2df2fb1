"""A hazard's form with the largest damage: how soon its odds come, and how long a tap could wait behind them."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import Bench, Figure
from benchmarks.previews import longest_slice, times_until
from benchmarks.table import seat_sample

DAMAGE = ("20d20", "100d6", "100d100", "50d100+50d20")
FINISHED = "[data-preview]:has(.preview-row):not(:has([data-working]))"


def measure(bench: Bench) -> Iterator[Figure]:
    for rules in ("savage", "chimera"):
        for cards in (6, 60):
            runs = []
            for _ in range(bench.runs):
                bench.time_empty_page()
                with bench.new_profile() as page:
                    seat_sample(bench, page, rules, cards)
                    preview(page, rules, "d6")  # which loads the code
                    runs.append([preview(page, rules, damage) for damage in DAMAGE])
            subject = f"{rules.title()}, {cards} targets"
            for damage, times in zip(DAMAGE, zip(*runs, strict=True), strict=True):
                until = median(until for until, _ in times)
                yield bench.against_baseline(f"Odds or none: {damage}, {subject}", until, divisor=5)
            wait = median(max(wait for _, wait in run) for run in runs)
            yield bench.against_baseline("  the longest that a tap could wait meanwhile", wait, divisor=50)


def preview(page: Page, rules: str, damage: str) -> tuple[float, float]:
    """Return the milliseconds from opening the form until its preview is complete, and those of the longest slice."""
    burn = {"hazard": "burn", "notation": f"Lava (RR: TN 16, Dmg {damage})"}
    hazard = {"hazard": "damage", "dice": damage} if rules == "savage" else burn
    (until,) = times_until(page, "forms.show " + json.dumps({"do": "hazard", **hazard}), FINISHED)
    wait = longest_slice(page)
    page.get_by_role("button", name="Close").click()
    page.wait_for_selector("dialog[open]", state="detached")
    page.evaluate("document.querySelector('[data-preview]')?.replaceChildren()")
    return until, wait
