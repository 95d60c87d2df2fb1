"""Start-up, a return visit, a tap and the download, with the sample party grown to six."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.harness import Bench, Figure, Visit, time_tap, wait_until_idle
from benchmarks.table import do

NEWCOMERS = ("Garrow", "Wren")
TAPS_PER_RUN = 20
FIRST_SCREEN_KB = 50
WATCH_FOR_FREEZES = """
window.freezes = [0];
new PerformanceObserver(list => freezes.push(...list.getEntries().map(task => task.duration)))
  .observe({type: "longtask"});
"""


@dataclass(frozen=True)
class Run:
    first_visit: Visit
    sample_ms: float
    first_screen_bytes: int
    longest_freeze_ms: float
    taps_ms: list[float]
    cards_ms: float
    return_visit: Visit


def measure(bench: Bench) -> Iterator[Figure]:
    runs = []
    for _ in range(bench.runs):
        bench.time_empty_page()
        with bench.new_profile() as page:
            runs.append(play(bench, page))
    ready = median(run.first_visit.ready_ms for run in runs)
    cards = median(run.cards_ms for run in runs)
    tap = quantiles([tap for run in runs for tap in run.taps_ms], n=20)[-1]
    yield bench.against_baseline("First visit, until the engine answers", ready, divisor=2)
    yield Figure("First visit, until the sample party shows, tapped at once", median(r.sample_ms for r in runs), "ms")
    yield bench.against_baseline("Return visit, until the cards are painted", cards, divisor=20)
    yield Figure("Return visit, until the engine answers", median(run.return_visit.ready_ms for run in runs), "ms")
    yield bench.against_baseline("Travel on (a day), until stored and shown (95th percentile)", tap, divisor=50)
    ours = max(run.first_visit.bytes_until_ready for run in runs) / 1000
    empty = median(visit.bytes_until_ready for visit in bench.empty_visits) / 1000
    yield Figure("Download until the engine answers", ours, "kB", empty, empty, "the empty page")
    yield Figure("Download for the first screen", runs[0].first_screen_bytes / 1000, "kB", limit=FIRST_SCREEN_KB)
    yield Figure("Longest freeze while Python starts (0 is under 50)", median(r.longest_freeze_ms for r in runs), "ms")


def play(bench: Bench, page: Page) -> Run:
    page.add_init_script(WATCH_FOR_FREEZES)
    first_visit = bench.visit(page)
    # The style, the icons and the shell are all inside it.
    first_screen = next(sent.size for sent in bench.app.sent if sent.name == "index.html")
    freeze = max(page.evaluate("freezes"))
    time_tap(page.get_by_role("button", name="Try a sample party"))
    sample = page.evaluate("marks.cards")
    for name in NEWCOMERS:
        do(page, {"do": "add_character", "name": name})
    wait_until_idle(page)

    # Undone each time, so that every tap rolls for all six instead of finding them frozen.
    taps = []
    for _ in range(TAPS_PER_RUN):
        taps.append(time_tap(page.locator("[data-pass]")))
        time_tap(page.get_by_role("button", name="Undo"))

    later = page.context.new_page()
    page.close()
    later.wait_for_timeout(1000)
    return_visit = bench.visit(later)
    return Run(first_visit, sample, first_screen, freeze, taps, later.evaluate("marks.cards"), return_visit)
