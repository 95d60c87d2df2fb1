"""What the benchmarks share: new browser profiles, the baseline B, and clocks that run inside the page."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, Page, Playwright, sync_playwright

from sitebuild.chromium import PHONE, launch_options
from sitebuild.pages import Pages
from sitebuild.tools import PYODIDE, PYSCRIPT

EMPTY_PAGE = """<!doctype html><meta charset="utf-8"><title>Empty</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.document.documentElement.setAttribute("data-ready", "")
</script>"""

# Times are taken in the page, so that the driver's own delays don't count. "Painted" is the end of the next frame.
CLOCKS = """
window.marks = {};
window.painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
new MutationObserver(() => {
  if (!marks.ready && document.documentElement?.hasAttribute("data-ready")) {
    marks.ready = performance.now();
    marks.readyAt = Date.now();
  }
  if (!marks.cards && document.querySelector("[data-card]")) marks.cards = painted();
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-ready"]});
"""
TAP = """button => new Promise(done => {
  const start = performance.now(), root = document.documentElement;
  new MutationObserver((_, observer) => {
    if (root.hasAttribute("data-busy")) return;
    observer.disconnect();
    root.getBoundingClientRect();
    done(performance.now() - start);
  }).observe(root, {attributeFilter: ["data-busy"]});
  button.click();
})"""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    baseline: float | None = None
    limit: float | None = None
    target: str = ""
    """How the limit comes from the baseline, such as "B/2"."""

    @property
    def is_met(self) -> bool:
        return self.limit is None or self.value <= self.limit


@dataclass(frozen=True)
class Visit:
    ready_ms: float
    bytes_until_ready: int


@dataclass
class Bench:
    playwright: Playwright
    app: Pages
    empty: Pages
    runs: int
    empty_visits: list[Visit] = field(default_factory=list)

    @contextmanager
    def new_profile(self) -> Iterator[Page]:
        """A tab in a newly started browser, whose profile is on disk as a real one's is."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            context = self.playwright.chromium.launch_persistent_context(profile, **launch_options(), **PHONE)
            context.set_default_timeout(120_000)
            context.add_init_script(CLOCKS)
            # The browser's own start-up shouldn't be counted.
            context.pages[0].wait_for_timeout(1000)
            try:
                yield context.pages[0]
            finally:
                context.close()

    def visit(self, page: Page, server: Pages | None = None) -> Visit:
        """Open the app, or the empty page, and wait until Python answers."""
        server = server or self.app
        server.sent.clear()
        page.goto(server.url)
        page.wait_for_selector("html[data-ready]", state="attached")
        ready, ready_at = page.evaluate("[marks.ready, marks.readyAt / 1000]")
        return Visit(ready, sum(sent.size for sent in server.sent if sent.at <= ready_at))

    def time_empty_page(self) -> None:
        """One more sample of B. Taken between a benchmark's own runs, it meets the same load as they do."""
        with self.new_profile() as page:
            self.empty_visits.append(self.visit(page, self.empty))

    @property
    def baseline_ms(self) -> float:
        """B: the time until Python runs in an empty PyScript page on stock Pyodide."""
        while len(self.empty_visits) < self.runs:
            self.time_empty_page()
        return median(visit.ready_ms for visit in self.empty_visits[-self.runs :])

    def against_baseline(self, name: str, milliseconds: float, *, divisor: int) -> Figure:
        return Figure(name, milliseconds, "ms", self.baseline_ms, self.baseline_ms / divisor, f"B/{divisor}")


def time_tap(button: Locator) -> float:
    """Milliseconds from a tap on a form's button until its result is stored, shown and laid out."""
    return float(button.evaluate(TAP))


def wait_until_idle(page: Page) -> None:
    """Until the work that follows start-up is over: the odds' library, and the copy for use offline."""
    page.wait_for_selector("html[data-ready][data-offline]", state="attached")
    page.wait_for_timeout(1500)


@contextmanager
def open_bench(site: Path, runs: int) -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder)
        shutil.copytree(PYODIDE, empty / "pyodide")
        shutil.copytree(PYSCRIPT, empty / "pyscript")
        (empty / "index.html").write_text(EMPTY_PAGE)
        with sync_playwright() as playwright, Pages(site) as app, Pages(empty) as baseline:
            bench = Bench(playwright, app, baseline, runs)
            # Untimed: the servers gzip each file the first time that it is asked for.
            for server in (app, baseline):
                with bench.new_profile() as page:
                    bench.visit(page, server)
            yield bench
