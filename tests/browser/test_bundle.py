"""The page's library is pruned, and its Python is newer than ours. Everything must still run on it."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from ordeal.script import play
from sitebuild.bundle import run_in_bundle
from sitebuild.bytecode import module_name, our_files
from sitebuild.tools import ROOT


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


REPLAY = """
import itertools, jinja2
from ordeal_web.app import App
app = App(jinja2.ModuleLoader("/folder/code.zip/templates"), "build")
result = []
for exchange in given:
    response = json.loads(app.handle(exchange["request"]))
    pages = {prefix: itertools.cycle(each) for prefix, each in exchange["pages"].items()}
    while "working" in response:
        page = next(pages[response["page"]]) if "page" in response else {}
        ticket = json.loads(exchange["request"])["entropy"]
        response = json.loads(app.handle(json.dumps({"resume": ticket, "records": page})))
    result.append(response.get("fault"))
"""


def test_what_the_apps_own_tests_ask_of_it_works_there_too(in_bundle, tmp_path):
    recording = tmp_path / "recording.json"
    subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "recorder", "-p", "no:cacheprovider", "tests/app"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parent), "RECORDING": str(recording)},
    )
    worked = [each for each in json.loads(recording.read_text(encoding="utf-8")) if not each["fault"]]
    assert len(worked) > 100
    faults = in_bundle(REPLAY, worked)
    assert [
        (json.loads(each["request"])["form"], fault) for each, fault in zip(worked, faults, strict=True) if fault
    ] == []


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
