"""Each feature's tap, with six characters: the first time, when its code is loaded, and from then on."""

from collections.abc import Iterator
from statistics import median

from benchmarks.harness import Bench, Figure
from benchmarks.table import command, post, seat_sample

EVERYONE = ["Brannoch", "Ilsabet", "Kestrel", "Old Osk", "Walker 4", "Walker 5"]
UNDO = "commands.undo"


# What to post first, the tap that is timed, and what puts things back.
TAPS: dict[str, dict[str, tuple[list[str], str, list[str]]]] = {
    "savage": {
        "pass a day of the routine": ([], command("pass_time", days=1, halt=True), [UNDO]),
        "undo": ([command("pass_time", hours=4)], UNDO, []),
        "change the scene": ([], command("set_scene", temperature_f=100), [UNDO]),
        "open a card": ([], "card.show 1", []),
        "open the hazard picker": ([], "picker.show", []),
        "open a hazard's form": ([], "picker.pick Fall", []),
        "spring a fall on everyone": ([], command("hazard", hazard="fall", feet=30, who=EVERYONE), [UNDO]),
        "pass a round in a burning room": (
            [command("add_place", who=EVERYONE)],
            command("pass_time", rounds=1, halt=True),
            [UNDO, UNDO],
        ),
        "answer for the table's dice": (
            [command("set_preferences", dice="table"), command("pass_time", hours=4)],
            command("answer", who="Kestrel", reply="2"),
            [UNDO, UNDO, UNDO],
        ),
        "open the journal": ([command("pass_time", days=2)], "journal.show", [UNDO]),
        "open the journey": ([], "prep.show", []),
        "open the weather ahead": ([], "weather.ahead Party", []),
        "set out": ([], command("set_out", climate="steppe", legs=[{"miles": 30}] * 10), [UNDO]),
        "open the rules reference": ([], "menu.reference", []),
        "open the campaigns": ([], "campaigns.show", []),
    },
    "chimera": {
        "Chimera: pass four hours": ([], command("pass_time", hours=4, halt=True), [UNDO]),
        "Chimera: spring a burn": ([], command("hazard", hazard="burn", who=EVERYONE[4:]), [UNDO]),
    },
}


def measure(bench: Bench) -> Iterator[Figure]:
    slowest_first = (0.0, "")
    for rules, taps in TAPS.items():
        with bench.new_profile() as page:
            seat_sample(bench, page, rules, cards=6)
            timed = {}
            for name, (before, tap, after) in taps.items():
                times = []
                for _ in range(2 * bench.runs + 1):
                    times.append([post(page, op) for op in (*before, tap)][-1])
                    said = page.locator("#toast").text_content() or ""
                    assert not said or said.startswith("Undone"), f"{name} was refused: {said}"
                    for op in after:
                        post(page, op)
                timed[name] = median(times[1:])
                slowest_first = max(slowest_first, (times[0], name))
        for name, milliseconds in timed.items():
            yield bench.against_baseline(f"Tap: {name}", milliseconds, divisor=50)
    yield Figure(f"Slowest first use ({slowest_first[1]})", slowest_first[0], "ms")
