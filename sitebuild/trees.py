"""Trees of files, held as bytes by their relative path."""

import gzip
import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

# Not .DS_Store, Thumbs.db, ._fire.py, fire.py~, fire.py.orig or "fire 2.py".
SOURCE = re.compile(r"([\w-]+/)*[\w-]+\.(py|html|md|js|mjs|css|svg|webmanifest|json)")


def read_tree(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.parent.name != "__pycache__")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def read_sources(folder: Path) -> dict[str, bytes]:
    """Return the source files in a folder of the checkout, without what a system or an editor has left there."""
    return {name: content for name, content in read_tree(folder).items() if SOURCE.fullmatch(name)}


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """An uncompressed zip with no dates in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def packed(files: Mapping[str, bytes]) -> bytes:
    """Gzipped whole, a zip is smaller than one deflated file by file, and the browser unpacks it sooner than Python."""
    return gzip.compress(zipped(files), mtime=0)
