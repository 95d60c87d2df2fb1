"""The three zips of bytecode that the page runs: the library, our code, and what only the odds need."""

import ast
import importlib.metadata
import importlib.util
import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jinja2

from sitebuild.tools import NODE_MODULES, PYODIDE, ROOT, digest, run
from sitebuild.trees import packed, read_sources, read_tree, write_tree, zipped

STOCK_LIBRARY = PYODIDE / "python_stdlib.zip"
CACHE = NODE_MODULES / ".cache" / "ordeal"
SITECUSTOMIZE = ROOT / "sitebuild" / "sitecustomize.py"
RUNNER = ROOT / "sitebuild" / "pyodide.mjs"
IN_PYODIDE = ROOT / "sitebuild" / "in_pyodide.py"

PACKAGES = (ROOT / "engine" / "ordeal", ROOT / "web" / "ordeal_web")
NOT_FOR_THE_PAGE = ("ordeal_web/cli.py", "ordeal_web/serve.py", "ordeal_web/worker.py")
DEPENDENCIES = {
    "attrs": ("attr", "attrs"),
    "cattrs": ("cattrs",),
    "icepool": ("icepool",),
    "Jinja2": ("jinja2",),
    "MarkupSafe": ("markupsafe",),
    "typing_extensions": ("typing_extensions",),
}
SECOND_STAGE = "icepool"
# Library modules that other library modules import only on a rare path, so that importing ours doesn't show them.
KEEP = (
    "_ast_unparse",
    "_colorize",
    "_pylong",
    "_strptime",
    "difflib",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "html",
    "importlib.readers",
    "importlib.resources._adapters",
    "jinja2.debug",
    "pprint",
)


@dataclass(frozen=True)
class Zips:
    library: bytes
    code: bytes
    odds: bytes


def our_files() -> dict[str, bytes]:
    """Our packages' modules and data, by their path in the zip."""
    files = {}
    for package in PACKAGES:
        for name, content in read_sources(package).items():
            files[f"{package.name}/{name}"] = content
    return {name: content for name, content in files.items() if name not in NOT_FOR_THE_PAGE}


def build_zips(environment: jinja2.Environment, templates: list[str]) -> Zips:
    ours, library = our_files(), whole_library()
    modules = {name: source for name, source in ours.items() if name.endswith(".py")}
    named = {name for source in modules.values() for name in imports_in(source)}
    with zipfile.ZipFile(library) as archive:
        compiled = {name: archive.read(name) for name in archive.namelist()}
    first = sorted(named & {module_name(name) for name in compiled if top_level(name) != SECOND_STAGE})

    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_tree(folder / "sources", ours)
        environment.compile_templates(
            folder / "sources" / "templates", filter_func=templates.__contains__, zip=None, ignore_errors=False
        )
        (folder / "stages.json").write_text(json.dumps([[*first, *KEEP], [SECOND_STAGE, *map(module_name, modules)]]))
        run_in_pyodide(folder, library, IN_PYODIDE, "stages.json")
        early, everything = (compiled.keys() & names for names in json.loads((folder / "loaded.json").read_text()))
        code = read_tree(folder / "sources")

    # A package can't be split between zips.
    packages = set(map(top_level, early))
    late = {name for name in everything if top_level(name) not in packages}
    late |= {name for name in compiled if top_level(name) == SECOND_STAGE}
    return Zips(
        library=packed({name: compiled[name] for name in everything - late}),
        code=packed(code),
        odds=packed({name: compiled[name] for name in late}),
    )


def whole_library() -> Path:
    """All of Python's library and our dependencies, compiled. It takes a while, so it is kept between builds."""
    versions = [f"{name} {importlib.metadata.version(name)}".encode() for name in DEPENDENCIES]
    inputs = [path.read_bytes() for path in (STOCK_LIBRARY, SITECUSTOMIZE, IN_PYODIDE, RUNNER)]
    cached = CACHE / f"library-{digest(*inputs, *versions)}.zip"
    if cached.exists():
        return cached
    print("Compiling Python's library, once...", flush=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as temporary:
        folder = Path(temporary)
        shutil.unpack_archive(STOCK_LIBRARY, folder / "sources")
        shutil.copy(SITECUSTOMIZE, folder / "sources")
        for modules in DEPENDENCIES.values():
            for module in modules:
                write_tree(folder / "sources", installed_sources(module))
        run_in_pyodide(folder, STOCK_LIBRARY, IN_PYODIDE)
        (folder / "library.zip").write_bytes(zipped(read_tree(folder / "sources")))
        (folder / "library.zip").replace(cached)
    return cached


def run_in_pyodide(folder: Path, library: Path, script: Path, *arguments: str) -> None:
    run("node", RUNNER, folder, library, script, *arguments)


def installed_sources(module: str) -> dict[str, bytes]:
    spec = importlib.util.find_spec(module)
    assert spec and spec.origin, f"{module} isn't installed"
    origin = Path(spec.origin)
    if origin.name != "__init__.py":
        return {origin.name: origin.read_bytes()}
    return {f"{module}/{name}": source for name, source in read_tree(origin.parent).items() if name.endswith(".py")}


def imports_in(source: bytes) -> Iterator[str]:
    """Every name that might be an imported module, inside functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def top_level(path: str) -> str:
    return module_name(path).partition(".")[0]
