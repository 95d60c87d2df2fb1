"""The page's library is pruned, and its Python is newer than ours. Everything must still run on it."""

import gzip
import json
import shutil
import zipfile
from functools import partial
from itertools import count

import pytest
from jinja2 import FileSystemLoader

from ordeal.script import play
from ordeal_web.app import App
from sitebuild.bundle import run_in_bundle
from sitebuild.bytecode import module_name, our_files
from sitebuild.tools import ROOT
from sitebuild.trees import packed
from tests.app.conftest import TEMPLATES, Tab
from tests.app.replay import recording, replaying


@pytest.fixture
def in_bundle(site, tmp_path):
    return partial(run_in_bundle, site, tmp_path)


IMPORT_ALL = """
result = {}
for name in given:
    try:
        __import__(name)
    except ModuleNotFoundError as error:
        result[name] = error.name
"""


def test_every_module_of_ours_imports_and_only_icepool_waits_for_the_second_stage(in_bundle):
    modules = [module_name(name) for name in our_files() if name.endswith(".py")]
    assert in_bundle(IMPORT_ALL, modules) == {}
    assert set(in_bundle(IMPORT_ALL, modules, zips=["code"]).values()) == {"icepool"}


def test_the_rule_cases_play_as_they_do_here(in_bundle):
    files = [ROOT / "tests/engine/cases" / f"{name}.json" for name in ("savage-trek", "savage-sudden", "chimera")]
    cases = [case for file in files for case in json.loads(file.read_text(encoding="utf-8"))]
    scripts = [{key: case[key] for key in ("rules", "party", "steps")} for case in cases]
    for script in scripts:
        script["steps"] = [{k: v for k, v in step.items() if not k.startswith("expect")} for step in script["steps"]]
    played = in_bundle("from ordeal.script import play\nresult = [play(script) for script in given]", scripts)
    assert played == [play(script) for script in scripts]
    assert sum("party" in report for reports in played for report in reports) > len(scripts)


def test_the_replay_of_the_apps_tests_catches_a_module_that_the_bundle_lacks(site, tmp_path):
    shutil.copytree(site / "assets", tmp_path / "assets")
    [code] = tmp_path.glob("assets/code-*")
    with zipfile.ZipFile(gzip.open(code)) as files:
        kept = {name: files.read(name) for name in files.namelist() if "/prep/" not in name}
    code.write_bytes(packed(kept))

    tab = Tab(App(FileSystemLoader(TEMPLATES), "build"), {}, count(1))
    with recording(tab.app) as recorder:
        for label in ("Try a sample party", "Pass 1 hour", "Prep"):
            tab.tap(label)
    with replaying(tab.app, tmp_path, tmp_path) as faults:
        [(kind, _)] = faults(recorder)
    assert "prep.show" in kind


def test_an_error_in_a_template_can_still_be_reported(in_bundle):
    script = """
import jinja2, traceback
from ordeal_web.views.render import environment
try:
    environment(jinja2.ModuleLoader("/folder/code.zip/templates")).get_template("table/table.html").render()
except jinja2.UndefinedError:
    result = traceback.format_exc()
"""
    assert "is undefined" in in_bundle(script, None)
