"""Build, serve, test and time Ordeal. Needs Python 3.11+ and Node 20+, and sets up the rest."""

import os
import subprocess
import sys
import venv

from sitebuild.tools import ROOT, run, unless_done

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> int:
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    unless_done(VENV, ROOT / "pyproject.toml", lambda: run(PYTHON, "-m", "pip", "install", "-q", "-e", ".[dev]"))
    try:
        return subprocess.call([PYTHON, "-m", "sitebuild", *sys.argv[1:]], env=os.environ | {"PYTHONPATH": str(ROOT)})
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
