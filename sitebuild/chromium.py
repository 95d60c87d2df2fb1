"""Find, install and launch the Chromium that the tests and benchmarks drive."""

import os
import platform
import shutil
import sys
from typing import Any

from sitebuild.tools import run

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


def find_chromium() -> str | None:
    """None leaves it to Playwright's own download."""
    return os.environ.get("ORDEAL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch_options(*flags: str) -> dict[str, Any]:
    return {"executable_path": find_chromium(), "args": [*QUIET, *flags]}


def install_chromium() -> None:
    if find_chromium():
        return
    if shutil.which("apt-get") and platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", "chromium")
    else:
        run(sys.executable, "-m", "playwright", "install", "chromium")
