"""Runs Python in Pyodide on a built site's own archives, as the page's worker would, for tests and benchmarks."""

import gzip
import json
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any

from sitebuild.bytecode import RUNNER

ZIPS = ("code", "odds")


def start_in_bundle(site: Path, folder: Path, script: str, zips: tuple[str, ...] = ZIPS) -> Popen[str]:
    """Start a script, with pipes to its input and output. `folder` is scratch space, which it sees as /folder."""
    for name in ("library", *zips):
        (packed,) = site.glob(f"assets/{name}-*")
        (folder / f"{name}.zip").write_bytes(gzip.decompress(packed.read_bytes()))
    prelude = f"import gc, json, sys\ngc.enable()\nsys.path += {[f'/folder/{name}.zip' for name in zips]}\n"
    (folder / "script.py").write_text(prelude + script, encoding="utf-8")
    command: list[str | Path] = ["node", RUNNER, folder, folder / "library.zip", folder / "script.py"]
    return Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8")


def run_in_bundle(site: Path, folder: Path, script: str, given: object, zips: tuple[str, ...] = ZIPS) -> Any:
    """Return the `result` that a script leaves, when it is handed `given`."""
    whole = f"given = json.loads(input())\n{script}\nprint(json.dumps(result), flush=True)"
    with start_in_bundle(site, folder, whole, zips) as process:
        printed, _ = process.communicate(json.dumps(given) + "\n")
    if process.returncode:
        raise RuntimeError("The script failed in Pyodide.")
    return json.loads(printed)
