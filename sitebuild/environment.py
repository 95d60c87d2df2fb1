"""The checkout's .venv. This runs before there is one, so it needs only Python."""

import os
import subprocess
import venv
from pathlib import Path

from sitebuild.tools import ROOT, run, unless_done

VENV = ROOT / ".venv"
# Run by the environment's own Python. One that came along with a copied or moved checkout still points at the old one.
CHECK = """
import importlib.util, pathlib, pip, sys
assert sys.version_info >= (3, 11)
environment, ours = pathlib.Path(sys.prefix), importlib.util.find_spec("ordeal")
if (environment / ".installed").exists():
    assert environment.parent.resolve() in pathlib.Path(ours.origin).resolve().parents
"""


def prepared_python() -> Path:
    """Return the .venv's Python, with Ordeal and its tools installed."""
    python = working_python(VENV)
    unless_done(VENV, ROOT / "pyproject.toml", lambda: run(python, "-m", "pip", "install", "-q", "-e", ".[dev]"))
    return python


def working_python(folder: Path) -> Path:
    """Return the Python of the environment in this folder, which is made anew if it is missing or can't be used."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not _passes_check(python):
        print(f"Making {folder.name}...", flush=True)
        try:
            # Linked, as `python -m venv` does: a copy of uv's Python can't find its own library on macOS.
            venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        except OSError as error:
            raise SystemExit(f"Can't make {folder}: {error}. Delete it, and try again.") from None
        except subprocess.CalledProcessError:
            raise SystemExit(f"Can't put pip in {folder}. On Debian or Ubuntu, install python3-venv.") from None
    return python


def _passes_check(python: Path) -> bool:
    try:
        return not subprocess.run([python, "-I", "-c", CHECK], capture_output=True).returncode
    except OSError:
        return False
