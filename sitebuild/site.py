"""Put the site together. Everything under assets/ is named by its content, so two builds can't be mixed."""

import base64
import hashlib
import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

import jinja2

from ordeal_web.app import App
from ordeal_web.screens.backups import backup_file
from ordeal_web.serve import FILE_LIST, copy_site
from ordeal_web.views.render import environment
from sitebuild.bytecode import Zips, build_zips, our_files
from sitebuild.icons import sprite
from sitebuild.licences import licences
from sitebuild.tools import PYODIDE, PYSCRIPT, ROOT, digest, run
from sitebuild.trees import read_sources, read_tree, write_tree

TEMPLATES = ROOT / "templates"
STATIC = ROOT / "web" / "static"
ENTRY = ROOT / "web" / "ordeal_web" / "worker.py"
PAGES = {"index.html": ("pages/page.html", "main.js"), "players.html": ("pages/players.html", "players.js")}
LICENCES = "licences.html"
ICON_SIZES = (180, 192, 512)
# PyScript loads its error plugin even to turn it off. Once its plugins have loaded, it gives each new worker a prelude
# that needs `eval` and asyncio, neither of which the page has, and a hung worker could never be replaced.
PLUGIN_THAT_NEVER_LOADS = b"await new Promise(() => {});"


def build_site(out: Path) -> None:
    templates, loader = read_sources(TEMPLATES), jinja2.FileSystemLoader(TEMPLATES)
    pages = [name for name in templates if name.startswith("pages/")]
    names = [name for name in templates if name.endswith((".html", ".md")) and name not in pages]
    files, addresses = assets(build_zips(environment(loader), names))
    sources = read_sources(STATIC) | read_sources(ROOT / "sitebuild") | {name: templates[name] for name in pages}
    build = digest(*(name.encode() for name in files), *sources.values(), ENTRY.read_bytes())

    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text())
    downloads = [f"{addresses['pyodide']}pyodide.asm.wasm", addresses["library"], addresses["code"]]
    addresses["start"] = f"assets/start-{build}.js"
    site = addresses | {
        "build": build,
        "sizes": {name: len(files[name]) for name in downloads},
        "runtime": list(files),
        "lock": {"info": lock["info"], "packages": {}},
        "version": json.loads((PYODIDE / "package.json").read_text())["version"],
        "entry": ENTRY.read_text(encoding="utf-8"),
    }
    made = bundle(site, ["shell/main.js", "shell/players.js", "start-python.js", "style.css"], ICON_SIZES)
    files[addresses["start"]] = made["start-python.js"]
    files |= {name: content for name, content in made.items() if name.endswith(".woff2")}
    files |= {f"icon-{size}.png": made[f"icon-{size}.png"] for size in ICON_SIZES}
    files |= {name: sources[name] for name in ("icon.svg", "manifest.webmanifest")}

    shared = {
        "style": made["style.css"].decode(),
        "sprite": sprite(templates | our_files()),
        "backup_bytes": backup_file.MAX_BYTES,
        "regions": App(loader, build).first_screen(),
    }
    files[LICENCES] = environment(loader).get_template(f"pages/{LICENCES}").render(shared, licences=licences()).encode()
    for name, (template, script) in PAGES.items():
        page = environment(loader).get_template(template)
        files[name] = page.render(shared, script=made[script].decode(), script_hash=integrity(made[script])).encode()

    offline = {"build": build, "files": {name: integrity(content) for name, content in files.items()}}
    files |= bundle(offline, ["service-worker.js"])
    files[".nojekyll"] = b""
    files[FILE_LIST] = "\n".join([*sorted(files), FILE_LIST]).encode()
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder), files)
        copy_site(Path(folder), out)


def assets(zips: Zips) -> tuple[dict[str, bytes], dict[str, str]]:
    """The runtime and the zips, and the addresses that the scripts know them by."""
    files, addresses = {}, {}
    for name, content in vars(zips).items():
        # Not .gz, which some hosts would have the browser unpack on the way.
        addresses[name] = f"assets/{name}-{digest(content)}.zip.bin"
        files[addresses[name]] = content
    pyodide = {name: (PYODIDE / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")}
    pyscript = {path.name: path.read_bytes() for path in (PYSCRIPT / "core.js", *PYSCRIPT.glob("core-*.js"))}
    pyscript[next(PYSCRIPT.glob("error-*.js")).name] = PLUGIN_THAT_NEVER_LOADS
    for name, contents in (("pyodide", pyodide), ("pyscript", pyscript)):
        addresses[name] = f"assets/{name}-{digest(*contents.values())}/"
        files |= {addresses[name] + file: content for file, content in contents.items()}
    return files, addresses


def bundle(site: Mapping[str, object], paths: list[str], icons: tuple[int, ...] = ()) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        order = {"folder": folder, "site": site, "bundle": paths, "icons": icons}
        run("node", ROOT / "sitebuild" / "scripts.mjs", stdin=json.dumps(order))
        return read_tree(Path(folder))


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
