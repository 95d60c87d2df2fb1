"""A local stand-in for GitHub Pages, for tests and benchmarks: a sub-path, gzip, and a ten-minute cache."""

import gzip
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatch
from functools import cache
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from ordeal_web.serve import SiteHandler

SUB_PATH = "/ordeal/"
Tamper = Callable[[bytes], bytes | None]


class Sent(NamedTuple):
    name: str
    size: int
    at: float


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class Pages(ThreadingHTTPServer):
    """Serves `site`, which may be swapped for another build, until the `with` block ends."""

    request_queue_size = 64

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), PagesHandler)
        self.site = site
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.is_up = True
        self.sent: list[Sent] = []
        self.tampering: dict[str, Tamper] = {}
        """By file-name pattern: change a file on its way out, hold it up, or return None to have it missing."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def read(self, name: str) -> bytes | None:
        path = self.site / name
        content = path.read_bytes() if ".." not in name and path.is_file() else None
        for pattern, tamper in list(self.tampering.items()):
            if content is not None and fnmatch(name, pattern):
                content = tamper(content)
        return content


class PagesHandler(SiteHandler):
    server: Pages
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if not self.server.is_up:
            return
        name = urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        content = None if name.startswith("/") else self.server.read(name)
        with suppress(ConnectionError):
            if content is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            if not name.endswith((".bin", ".png")) and "gzip" in self.headers.get("Accept-Encoding", ""):
                content = gzipped(content)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.server.sent.append(Sent(name, len(content), time.time()))
            self.wfile.write(content)

    def cache_control(self) -> str:
        return "max-age=600"
