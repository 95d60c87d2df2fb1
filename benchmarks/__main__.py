"""Run the benchmarks against a built site, and print each figure beside its baseline and target."""

import argparse
import importlib
import os
import platform
import sys
from pathlib import Path

from benchmarks.harness import Figure, open_bench

NAMES = [path.stem.removeprefix("bench_") for path in sorted(Path(__file__).parent.glob("bench_*.py"))]
ROW = "{:<60}{:>12}{:>12}{:>12}  {:<14}{}"


def row(figure: Figure) -> str:
    amounts = (figure.value, figure.baseline, figure.limit)
    shown = ["" if amount is None else f"{amount:,.{0 if amount >= 100 else 1}f} {figure.unit}" for amount in amounts]
    return ROW.format(figure.name, *shown, figure.target, "" if figure.is_met else "MISSED")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python build.py bench")
    parser.add_argument("site", type=Path)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(NAMES)}")
    parser.add_argument("--runs", type=int, default=5, help="how many runs each median is taken over")
    options = parser.parse_intermixed_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"no benchmark is called {', '.join(unknown)}")

    missed = 0
    print(f"{platform.platform()}, {os.cpu_count()} cores; medians of {options.runs} runs")
    print(ROW.format("", "measured", "baseline", "target", "", ""), flush=True)
    with open_bench(options.site, options.runs) as bench:
        for name in options.names or NAMES:
            for figure in importlib.import_module(f"benchmarks.bench_{name}").measure(bench):
                print(row(figure), flush=True)
                missed += not figure.is_met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
