"""The licences of everything that the site carries."""

import importlib.metadata
import json
from collections.abc import Iterator

from sitebuild.bytecode import DEPENDENCIES
from sitebuild.tools import NODE_MODULES, ROOT

NPM_PACKAGES = (
    "@fontsource-variable/inter",
    "@fontsource-variable/source-serif-4",
    "@pyscript/core",
    "idb",
    "idiomorph",
    "lucide-static",
)
# Pyodide's npm package has no licence files.
KEPT_HERE = ROOT / "sitebuild" / "licences"


def licences() -> dict[str, str]:
    """Return each licence's text, by what it covers."""
    sections = {"Ordeal": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    sections |= {path.stem: path.read_text(encoding="utf-8") for path in sorted(KEPT_HERE.glob("[!.]*.txt"))}
    for name in DEPENDENCIES:
        package = importlib.metadata.distribution(name)
        texts = [file.read_text(encoding="utf-8") for file in package.files or () if file.name.startswith("LICENSE")]
        sections[f"{name} {package.version}"] = "\n".join(texts)
    for name in NPM_PACKAGES:
        sections |= npm_licences(name)
    return sections


def npm_licences(name: str) -> Iterator[tuple[str, str]]:
    folder = NODE_MODULES / name
    package = json.loads((folder / "package.json").read_text(encoding="utf-8"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("LICENSE*")))
    yield f"{name} {package['version']}", text or f"Licence: {package['license']}"
    for dependency in package.get("dependencies", ()):
        yield from npm_licences(dependency)
