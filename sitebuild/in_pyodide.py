"""The part of the build that must run on Pyodide's own Python: compiling, and seeing what gets imported."""

import dataclasses
import importlib
import importlib.util
import json
import marshal
import sys
from pathlib import Path
from typing import Any

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
# Pyodide reads its own docstrings, and a dataclass without one is slower to make.
KEEP_DOCSTRINGS = ("_pyodide", "pyodide", "ordeal", "ordeal_web")


def compile_sources() -> None:
    """Swap each .py under sources/ for its .pyc."""
    for path in sorted(Path("sources").rglob("*.py")):
        name = path.relative_to("sources")
        optimize = 0 if name.parts[0] in KEEP_DOCSTRINGS else 2
        code = compile(path.read_bytes(), str(name), "exec", dont_inherit=True, optimize=optimize)
        path.with_suffix(".pyc").write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))
        path.unlink()


def record_dataclass_code() -> dict[str, bytes]:
    """Fills, as modules are imported, with the methods that `dataclasses` writes for them, compiled."""
    compiled = {}

    def record(source: str, *scopes: Any) -> None:
        code = compile(source, "<string>", "exec")
        compiled[source] = marshal.dumps(code)
        exec(code, *scopes)

    vars(dataclasses)["exec"] = record
    return compiled


def trace_imports(stages: list[list[str]]) -> None:
    """Write down the files that are loaded by the end of each stage."""
    sys.path.append("sources")
    loaded = []
    for stage in stages:
        for name in stage:
            # Asking for anything loads a module that sitecustomize has deferred.
            hasattr(importlib.import_module(name), "anything")
        files = [vars(module).get("__file__") for module in list(sys.modules.values()) if hasattr(module, "__dict__")]
        loaded.append([file.partition(".zip/")[2] for file in files if isinstance(file, str) and ".zip/" in file])
    Path("loaded.json").write_text(json.dumps(loaded))


if __name__ == "__main__":
    compile_sources()
    if sys.argv[1:]:
        dataclass_code = record_dataclass_code()
        trace_imports(json.loads(Path(sys.argv[1]).read_text()))
        Path("sources/dataclasses.marshal").write_bytes(marshal.dumps(dataclass_code))
