"""A file that is just under the size limit, and holds no hazard, is refused at once."""

from collections.abc import Iterator
from statistics import median

from benchmarks.harness import Bench, Figure, time_tap
from benchmarks.table import post, seat_sample

SIZE = 5_000_000
LINE = b"rope\n"


def measure(bench: Bench) -> Iterator[Figure]:
    for rules in ("chimera", "savage"):
        times = []
        with bench.new_profile() as page:
            seat_sample(bench, page, rules)
            post(page, "pasting.show")
            sheet = page.locator("dialog[open]")
            sheet.locator("input[type=file]").set_input_files(
                {"name": "list.txt", "mimeType": "text/plain", "buffer": LINE * (SIZE // len(LINE))}
            )
            for _ in range(2 * bench.runs + 1):
                times.append(time_tap(sheet.get_by_role("button", name="Read")))
                assert "lines" in sheet.locator("[data-fault=files]").inner_text()
        yield bench.against_baseline(
            f"Refuse 5 MB of short lines as {rules.title()} hazards", median(times), divisor=10
        )
