"""The script that PyScript runs in the page's worker. The shell calls what `__export__` names."""

import gc
import os
import sys
from collections.abc import Callable
from functools import cache
from typing import Protocol

__export__ = ["handle", "add_odds"]


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


@cache
def start() -> Callable[[str], str]:
    # Imported at the first call, because PyScript tells the shell of errors in a call but not of errors in this script.
    import jinja2

    from ordeal_web.app import App

    return App(jinja2.ModuleLoader("/code.zip/templates"), os.environ["ORDEAL_BUILD"]).handle


def handle(text: str) -> str:
    response = start()(text)
    if not gc.isenabled():
        # Off since sitecustomize. What start-up made is here to stay, so later collections needn't look at it.
        gc.freeze()
        gc.enable()
    return response


def add_odds(archive: JsBytes) -> None:
    """Make icepool importable."""
    with open("/odds.zip", "wb") as file:
        file.write(archive.to_bytes())
    sys.path.append("/odds.zip")
