"""A long journal, a full table, and each limit exceeded."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import TAP, Bench, Figure, wait_until_idle
from benchmarks.table import ENTRIES, do, four_hours, lengthen_journal, post, seat_sample
from ordeal.model.world import MAX_CARDS

MEGABYTE = 1024 * 1024
REFUSED_COMMANDS: dict[str, dict[str, object]] = {
    f"{MAX_CARDS} cards": {"do": "add_character", "name": "One more"},
    "1,000": {"do": "add_character", "name": "Horde", "heads": 1001},
    "1 year": {"do": "pass_time", "days": 366, "hours": 1},
    "40": {"do": "set_out", "legs": [{"miles": 1}] * 41},
    "100 dice": {"do": "hazard", "hazard": "damage", "who": ["Kestrel"], "dice": "101d6"},
    "100 characters": {"do": "add_character", "name": "x" * 101},
    "5,000 characters": {"do": "end_session", "gm_note": "x" * 5001},
}


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.new_profile() as page:
        seat_sample(bench, page, cards=6)
        do(page, {"do": "pass_time", "hours": 4})
        new_start, new_tap = start_and_tap(bench, page)
        lengthen_journal(page)
        long_start, long_tap = start_and_tap(bench, page)
        journal = post(page, "journal.show")
    yield Figure(f"A tap with {ENTRIES:,} journal entries", long_tap, "ms", new_tap, 1.5 * new_tap, "×1.5")
    yield Figure(f"Start-up with {ENTRIES:,} journal entries", long_start, "ms", new_start, 1.5 * new_start, "×1.5")
    yield Figure("Opening that journal", journal, "ms")

    with bench.new_profile() as page:
        seat_sample(bench, page, cards=MAX_CARDS)
        crowded, refusals = four_hours(page), dict(exceed_limits(page))
    yield Figure(f"A tap with {MAX_CARDS} cards, against 6", crowded, "ms", new_tap, 10 * new_tap, "×10")
    for limit, milliseconds in refusals.items():
        yield bench.against_baseline(f"Refusing past the limit: {limit}", milliseconds, divisor=10)


def start_and_tap(bench: Bench, page: Page) -> tuple[float, float]:
    start = median(bench.visit(page).ready_ms for _ in range(bench.runs))
    wait_until_idle(page)
    return start, four_hours(page)


def exceed_limits(page: Page) -> Iterator[tuple[str, float]]:
    """By the words with which each refusal names its limit."""

    def refused(limit: str, milliseconds: float) -> tuple[str, float]:
        assert limit in "".join(
            page.locator("#toast, dialog[open] .fault, dialog[open] [role=alert]").all_text_contents()
        ), limit
        return limit, milliseconds

    for limit, command in REFUSED_COMMANDS.items():
        yield refused(limit, do(page, command))
    for op, megabytes in (("importing.show", 5), ("restoring.show", 200)):
        post(page, op)
        with tempfile.TemporaryDirectory() as folder:
            with (path := Path(folder) / "large.json").open("wb") as file:
                file.truncate(megabytes * MEGABYTE + 1)
            box = page.locator("dialog[open] [type=file]")
            box.set_input_files(path)
            page.wait_for_selector("html:not([data-busy])", state="attached")
            yield refused(f"{megabytes} MB", box.evaluate(f"box => ({TAP})({{click: () => box.form.requestSubmit()}})"))
