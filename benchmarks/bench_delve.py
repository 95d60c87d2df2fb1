"""Taps in the largest delve: a site of 200 rooms that have all been played, 40 timers, and six characters."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import TAP, Bench, Figure, wait_until_idle
from benchmarks.table import command, do, post, seat_sample
from ordeal.adventure.sites.plan import MAX_ROOMS
from ordeal.model.timers import MAX_TIMERS

UNDO = "commands.undo"
ROOM = """## {0}. Cell {0}
> Water drips from the vault of cell {0}, and something has been dragged across the floor towards the far door.
> The bunks have rotted to stumps. Names are scratched on every stone within reach.

The prisoner here left a file under the third flagstone, and a map of the drains which is wrong in one place.

**Darts {0}**
Type: Mechanical; Notice Check: Yes, at -2; Thievery Check: Yes; Trigger: The sill
Effect: 2d4 damage. Evade to avoid it.
"""
TRAP = f"Darts {MAX_ROOMS - 1}"


# Each tap, and whether it is then undone.
TAPS = {
    "ten minutes": (command("pass_time", minutes=10, halt=True), True),
    "a round": (command("pass_time", rounds=1, halt=True), True),
    "the next room": ("delving.onward 1", True),
    "spring its trap on one character": (command("spring", trap=TRAP, who=["Kestrel"]), True),
    "renew a timer": (command("renew_timer", name="Timer 1"), True),
    "open the timers": ("timers.show", False),
    "open the rooms": ("sites.show 1", False),
}


def measure(bench: Bench) -> Iterator[Figure]:
    bench.time_empty_page()
    with bench.new_profile() as page:
        seat_sample(bench, page, cards=6)
        reading = paste(page, "# The Gaol\n" + "\n".join(map(ROOM.format, range(1, MAX_ROOMS + 1))))
        play_through(page)
        times: dict[str, list[float]] = {name: [] for name in (*TAPS, "undo")}
        for _ in range(3 * bench.runs):
            for name, (op, is_undone) in TAPS.items():
                times[name].append(post(page, op))
                assert not (page.locator("#toast").text_content() or "Undone").partition("Undone")[0], name
                if is_undone:
                    times["undo"].append(post(page, UNDO))
                else:
                    page.keyboard.press("Escape")
    yield Figure(f"Reading a pasted site of {MAX_ROOMS} rooms", reading, "ms")
    for name, each in times.items():
        yield bench.against_baseline(f"In it, with {MAX_TIMERS} timers: {name}", median(each), divisor=50)


def paste(page: Page, text: str) -> float:
    post(page, "sites.paste")
    page.locator("[name=paste]").fill(text)
    elapsed = float(page.locator("dialog[open] .primary").evaluate(TAP))
    assert page.locator(".rooms li").count() == MAX_ROOMS and not page.locator(".unread").count()
    return elapsed


def play_through(page: Page) -> None:
    """Find the trap in every room but the last two, and start the timers, a quarter of them with effects."""
    post(page, "delving.enter 1")
    for number in range(1, MAX_ROOMS - 1):
        do(page, {"do": "set_trap", "trap": f"Darts {number}", "state": "noticed"})
        post(page, "delving.onward 1")
    names = [each.get_attribute("data-card") for each in page.locator("[data-card]").all()]
    for number in range(MAX_TIMERS):
        held = {} if number % 4 else {"who": names[number % 3 :: 3], "effect": "+2 against poison"}
        do(page, {"do": "start_timer", "name": f"Timer {number}", "minutes": 20 + 7 * number, **held})
    assert page.locator(f'[data-fixture="{TRAP}"]').count() and page.get_by_text("35 more").count()
    wait_until_idle(page)
