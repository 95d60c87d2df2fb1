"""build.py's commands, once it has made the .venv."""

import argparse
import os
import sys
from pathlib import Path

from ordeal.refusal import Refused
from ordeal_web.serve import serve
from sitebuild.chromium import install_chromium
from sitebuild.screenshots import take_screenshots
from sitebuild.site import build_site
from sitebuild.tools import ROOT, install_npm_packages, run

COMMANDS = {
    "build": "build the site (the default)",
    "serve": "build the site and serve it",
    "test": "lint, check types and run all tests; other arguments go to pytest",
    "bench": "run the benchmarks, or those named",
    "browsers": "play the main journey in Firefox and WebKit",
    "update": "update a phone from 1.0.0, which is built from git",
    "screenshots": "make the README's screenshots",
    "installs": "check a wheel and a git install, each in a clean environment",
}
# One more than the cores, since a browser test spends part of its time waiting.
TEST_PROCESSES = min((os.cpu_count() or 1) + 1, 4)


def read_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="python build.py",
        epilog="commands:\n" + "\n".join(f"  {name:10}{purpose}" for name, purpose in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", nargs="?", choices=COMMANDS, default="build", metavar="command")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where to build the site (dist)")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone on your network reach it")
    parser.add_argument("--port", type=int, default=8000)
    options, rest = parser.parse_known_args()
    if rest and options.command in ("build", "serve"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return options, rest


def python(*arguments: str | Path) -> None:
    run(sys.executable, "-m", *arguments)


def main() -> None:
    options, rest = read_arguments()
    site = options.out.resolve()
    install_npm_packages()
    if options.command == "test":
        python("ruff", "check")
        python("ruff", "format", "--check")
        python("mypy")
        run(Path(sys.executable).with_name("lint-imports"), "--no-cache")
    build_site(site)
    print(f"Built {site}", flush=True)
    match options.command:
        case "serve":
            serve(site, options.host, options.port)
        case "test":
            install_chromium()
            python("pytest", f"--site={site}", f"--numprocesses={TEST_PROCESSES}", "--dist=loadgroup", *rest)
        case "bench":
            install_chromium()
            python("benchmarks", site, *rest)
        case "browsers":
            python("pytest", f"--site={site}", "tests/browser/other_browsers.py", *rest)
        case "update":
            install_chromium()
            python("pytest", f"--site={site}", "tests/browser/first_release/whole_update.py", *rest)
        case "screenshots":
            install_chromium()
            take_screenshots(site)
        case "installs":
            python("pytest", "tests/installs.py", *rest)


if __name__ == "__main__":
    try:
        main()
    except Refused as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        sys.exit(130)
