"""The examples in the docs and in docstrings are true."""

import doctest
import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from ordeal.formats.manual import manual
from ordeal.model.registry import rule_set_titles
from ordeal.script import play

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT / "engine").with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(ROOT.glob("engine/**/*.py"))
    if ">>>" in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_a_docstrings_examples_run(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed


def test_the_python_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "docs/scripting.md"), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_script_prints_what_the_page_says():
    script, printed = re.findall(r"```json\n(.*?)```", (ROOT / "docs/scripting.md").read_text(encoding="utf-8"), re.S)
    assert play(json.loads(script)) == json.loads(printed)


@pytest.mark.parametrize("rules", rule_set_titles())
def test_the_list_of_commands_has_ranges_and_defaults(rules):
    assert "  hours: For; 0.5 to 8,784 hours; default 8" in manual(rules)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    text = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
