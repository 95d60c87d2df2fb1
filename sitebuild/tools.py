"""Run other programs, and install the npm packages. This runs before there is a .venv, so it needs only Python."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def run(program: str | Path, *arguments: str | Path, stdin: str | None = None) -> None:
    # On Windows, `which` adds .exe or .cmd only to a bare name.
    folder, name = os.path.split(program)
    found = shutil.which(name, path=folder or None)
    if found is None:
        raise SystemExit(f"Can't find {program}. Building Ordeal needs Python 3.11+ and Node 20+ (nodejs.org).")
    if subprocess.run([found, *arguments], cwd=ROOT, input=stdin, encoding="utf-8").returncode:
        raise SystemExit(f"Failed: {' '.join(map(str, [program, *arguments]))}")


def unless_done(folder: Path, recipe: Path, install: Callable[[], None]) -> None:
    """Install into a folder again only when the file that says what goes there has changed."""
    mark, wanted = folder / ".installed", digest(recipe.read_bytes())
    if not mark.exists() or mark.read_text() != wanted:
        print(f"Installing into {folder.name}...", flush=True)
        install()
        mark.write_text(wanted)


def install_npm_packages() -> None:
    unless_done(NODE_MODULES, ROOT / "package-lock.json", lambda: run("npm", "ci", "--include=dev", "--ignore-scripts"))
