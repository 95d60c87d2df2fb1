"""Serve the built site, or copy it out for a web host."""

import shutil
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ordeal.refusal import Refused

FILE_LIST = "ordeal-files.txt"
"""Lists a site's own files, so that a later copy replaces those and nothing else."""


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers insist on these, and Windows' registry often has them wrong.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def cache_control(self) -> str:
        return "no-cache"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control())
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def packaged_site() -> Path:
    """Return the folder of the site that an installed package carries, or else of the one built in this checkout."""
    package = Path(__file__).resolve().parent
    for site in (package / "site", package.parent.parent / "dist"):
        if (site / FILE_LIST).is_file():
            return site
    raise Refused("The site hasn't been built. Run `python build.py` in the checkout first.")


def serve(site: Path, host: str, port: int) -> None:
    try:
        server = ThreadingHTTPServer((host, port), partial(SiteHandler, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise Refused(f"Can't serve on {host}, port {port}: {error}. Try another --port or --host.") from error
    with server, suppress(KeyboardInterrupt):
        everywhere = host == "0.0.0.0"
        print(f"Ordeal is at http://{'127.0.0.1' if everywhere else host}:{server.server_port}/", flush=True)
        if everywhere:
            print(f"On a phone, open this computer's network address, with :{server.server_port} after it.")
        print("Ctrl+C stops it.", flush=True)
        server.serve_forever()


def export(directory: Path) -> None:
    copy_site(packaged_site(), directory)


def copy_site(site: Path, directory: Path) -> None:
    """Copy a site into a folder, in place of any earlier copy. Other files there are never touched."""
    if directory.resolve() == site.resolve():
        return
    try:
        new, old = listed_files(site), listed_files(directory)
        # Many hosting folders have an empty .nojekyll already.
        if in_the_way := sorted(name for name in new - old - {".nojekyll"} if (directory / name).exists()):
            raise Refused(f"{directory} already has {in_the_way[0]}, which isn't Ordeal's. Choose another folder.")
        directory.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a copy which is cut short can be run again.
        (directory / FILE_LIST).write_text("\n".join(sorted(new | old)), encoding="utf-8")
        for name in sorted(new, key=lambda name: (name == FILE_LIST, not name.startswith("assets/"))):
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(site / name, directory / name)
        for name in old - new:
            (directory / name).unlink(missing_ok=True)
            with suppress(OSError):
                (directory / name).parent.rmdir()
    except OSError as error:
        raise Refused(f"Can't write the site to {directory}: {error.strerror}.") from error


def listed_files(site: Path) -> set[str]:
    """Return the files that a site lists as its own, leaving out any path that leads outside it."""
    if not (site / FILE_LIST).is_file():
        return set()
    names = (site / FILE_LIST).read_text(encoding="utf-8", errors="replace").splitlines()
    return {name for name in names if site.resolve() in (site / name).resolve().parents}
