"""Runs Python in Pyodide on a built site's own archives, as the page's worker would, for tests and benchmarks."""

import gzip
import json
from pathlib import Path
from typing import Any

from sitebuild.bytecode import run_in_pyodide


def run_in_bundle(
    site: Path, folder: Path, script: str, given: object, zips: tuple[str, ...] = ("code", "odds")
) -> Any:
    """The script is handed `given`, and leaves a `result`. `folder` is scratch space, which it sees as /folder."""
    for name in ("library", *zips):
        (packed,) = site.glob(f"assets/{name}-*")
        (folder / f"{name}.zip").write_bytes(gzip.decompress(packed.read_bytes()))
    (folder / "given.json").write_text(json.dumps(given))
    (folder / "script.py").write_text(
        f"import gc, json, sys\ngc.enable()\nsys.path += {[f'/folder/{name}.zip' for name in zips]}\n"
        f"given = json.load(open('given.json'))\n{script}\n"
        "with open('result.json', 'w') as file: json.dump(result, file)",
        encoding="utf-8",
    )
    run_in_pyodide(folder, folder / "library.zip", folder / "script.py")
    return json.loads((folder / "result.json").read_text())
