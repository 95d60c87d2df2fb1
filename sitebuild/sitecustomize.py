"""Skips start-up work that Ordeal doesn't need. It goes in the page's library, where Python runs it first."""

import gc
import sys
import zipimport
from types import ModuleType


def defer(name: str, **known: object) -> None:
    """Let `import name` succeed at once, and do the real import if something in it is ever used."""

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        __import__(name)
        return getattr(sys.modules[name], attribute)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in).update(known, __getattr__=load)


def get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """zipimport's own version unpacks the whole module just to name it, so each is unpacked twice."""
    name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{name}.pyc"


zipimport.zipimporter.get_filename = get_filename  # type: ignore[method-assign]

# Start-up makes next to no garbage. The worker turns this on again.
gc.disable()

# The app is synchronous. An event loop would bring in asyncio, ssl, socket, subprocess and logging.
defer("asyncio")
defer("pyodide.webloop", _initialize_event_loop=lambda: None)
# Only for printing a traceback.
defer("_colorize")
