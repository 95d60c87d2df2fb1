"""Backing up a long campaign, and restoring it on a new device: the time, and the memory that it adds."""

import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Page

from benchmarks.bench_scale import MEGABYTE
from benchmarks.harness import Bench, Figure, wait_until_idle
from benchmarks.table import ENTRIES, do, lengthen_journal, post, seat_sample

MOST_MEMORY = 4  # times the file's size
SAMPLE_SECONDS = 0.05


def measure(bench: Bench) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "backup.json"
        with bench.new_profile() as page:
            seat_sample(bench, page, cards=6)
            do(page, {"do": "pass_time", "hours": 4})
            lengthen_journal(page)
            bench.visit(page)
            wait_until_idle(page)
            with memory_samples(page) as backing_up, page.expect_download() as download:
                milliseconds = post(page, "backup.save")
            download.value.save_as(file)
        size = file.stat().st_size / MEGABYTE
        yield Figure(f"Backing up {ENTRIES:,} journal entries ({size:.0f} MB)", milliseconds, "ms")
        yield Figure("Memory that backing up adds to the tab", max(backing_up) - backing_up[0], "MB")

        with bench.new_profile() as page:
            bench.visit(page)
            wait_until_idle(page)
            post(page, "restoring.show")
            with memory_samples(page) as restoring:
                start = perf_counter()
                page.locator("dialog[open] [type=file]").set_input_files(file)
                page.locator("#restoring .primary").click()
                page.wait_for_selector("[data-card]")
                milliseconds = 1000 * (perf_counter() - start)
    yield Figure("Previewing and restoring that file", milliseconds, "ms")
    added = max(restoring) - restoring[0]
    yield Figure("Memory that restoring adds to the tab", added, "MB", size, MOST_MEMORY * size, f"×{MOST_MEMORY}")


@contextmanager
def memory_samples(page: Page) -> Iterator[list[float]]:
    """Collects the megabytes resident in the tab's process, which holds both the page and Python. Needs `ps`."""
    assert page.context.browser
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids = ",".join(str(each["id"]) for each in processes if each["type"] == "renderer")

    def resident() -> float:
        listing = subprocess.run(["ps", "-o", "rss=", "-p", ids], capture_output=True, check=True)
        return max(map(int, listing.stdout.split())) / 1024

    samples, is_over = [resident()], threading.Event()

    def sample() -> None:
        while not is_over.wait(SAMPLE_SECONDS):
            samples.append(resident())

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield samples
    finally:
        is_over.set()
        sampler.join()
