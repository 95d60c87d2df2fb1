"""The engine without the page: in Pyodide under Node, from Python, and from the command line."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from timeit import repeat

from benchmarks import long_haul
from benchmarks.bench_reading import stat_blocks
from benchmarks.harness import Bench, Figure
from ordeal.game import Game
from sitebuild.bundle import run_in_bundle

MEBIBYTE = 1024 * 1024
MOST_HEAP = 64
IN_PYODIDE = """
result = {"days": [trek_ms(days, given) for days in (1, 3, 30)]} if given else {"heap": heap_after_each(2)}
"""


def measure(bench: Bench) -> Iterator[Figure]:
    def in_pyodide(runs: int) -> dict[str, list[float]]:
        with tempfile.TemporaryDirectory() as folder:
            script = Path(long_haul.__file__).read_text(encoding="utf-8") + IN_PYODIDE
            return dict(run_in_bundle(bench.app.site, Path(folder), script, runs))

    _, short, long = in_pyodide(bench.runs)["days"]
    yield bench.against_baseline("Pyodide: 30 days, 12 characters, four hazards, all passed", long, divisor=5)
    yield Figure("The same, against 3 days", long, "ms", short, 12 * short, "×12")
    halfway, end = (size / MEBIBYTE for size in in_pyodide(0)["heap"])
    yield Figure("Python's heap after 2,000 commands", end, "MiB", limit=MOST_HEAP)
    yield Figure("The same, against after 1,000", end, "MiB", halfway, halfway, "no growth")

    game = Game("savage", [{"name": f"Walker {number}"} for number in range(6)], seed=1)
    game.do("set_scene", temperature_f=20)
    rounds = repeat(lambda: (game.do("pass_time", hours=4), game.do("undo")), number=20, repeat=bench.runs)
    yield Figure("Python: pass four hours for six, and undo", 1000 * median(rounds) / 20, "ms")
    yield Figure("Python: the 30 days", long_haul.trek_ms(30, bench.runs), "ms")

    python = command_ms([sys.executable, "-c", "pass"], "", bench.runs)
    for name, verb, text in (
        ("ordeal play: 1 day", "play", json.dumps(long_haul.trek(1))),
        ("ordeal play: the 30 days", "play", json.dumps(long_haul.trek(30))),
        ("ordeal read: 1 stat block", "read", stat_blocks(1)),
        ("ordeal read: 60 stat blocks", "read", stat_blocks(60)),
    ):
        program = str(Path(sys.executable).with_name("ordeal"))
        milliseconds = command_ms([program, verb, "-"], text, bench.runs)
        yield Figure(f"{name}, against an empty Python", milliseconds, "ms", python)


def command_ms(command: list[str], text: str, runs: int) -> float:
    """After a first run that leaves bytecode behind, as installing does."""
    with tempfile.TemporaryDirectory() as cache:
        settings = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}

        def run() -> None:
            subprocess.run(command, input=text.encode(), capture_output=True, check=True, env=settings)

        return 1000 * median(repeat(run, number=1, repeat=runs + 1)[1:])
