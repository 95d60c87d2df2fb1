"""The script that PyScript runs in the page's worker. The shell calls what `__export__` names."""

import dataclasses
import gc
import marshal
import os
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, Protocol
from zipimport import zipimporter

__export__ = ["handle", "add_odds"]

# At Python's own setting, a long forecast brings on full collections, each of which takes longer than a tap.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


def reuse_dataclass_code() -> None:
    """Give `dataclasses` the methods that the build compiled. Compiling them is half of the engine's import time."""
    compiled: dict[str, bytes] = marshal.loads(zipimporter("/code.zip").get_data("dataclasses.marshal"))

    def run(source: str, *scopes: Any) -> None:
        exec(marshal.loads(compiled[source]) if source in compiled else source, *scopes)

    vars(dataclasses)["exec"] = run


@cache
def start() -> Callable[[str], str]:
    """Return the app's request handler, making the app at the first call."""
    reuse_dataclass_code()
    # Imported at the first call, because PyScript tells the shell of errors in a call but not of errors in this script.
    import jinja2

    from ordeal_web.app import App

    return App(jinja2.ModuleLoader("/code.zip/templates"), os.environ["ORDEAL_BUILD"]).handle


def handle(text: str) -> object:
    """Return the response as UTF-8. Pyodide would build a string a character at a time, with 30 times the garbage."""
    response = import_module("pyodide.ffi").to_js(start()(text).encode())
    if not gc.isenabled():
        # Off since sitecustomize. What start-up made is here to stay, so later collections needn't look at it.
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
    return response


def add_odds(archive: JsBytes) -> None:
    """Make icepool importable."""
    with open("/odds.zip", "wb") as file:
        file.write(archive.to_bytes())
    sys.path.append("/odds.zip")
