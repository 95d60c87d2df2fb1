"""Build, serve, test and time Ordeal. Needs Python 3.11+ and Node 20+, and sets up the rest."""

import os
import subprocess
import sys

# Before our own imports, which an older Python can't read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Building Ordeal needs Python 3.11 or newer (python.org), and this is {sys.version.split()[0]}.")

from sitebuild.environment import prepared_python
from sitebuild.tools import ROOT


def main() -> int:
    try:
        command = [str(prepared_python()), "-m", "sitebuild", *sys.argv[1:]]
        return subprocess.call(command, env=os.environ | {"PYTHONPATH": str(ROOT)})
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
