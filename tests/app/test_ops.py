"""An op is named by its module and its function, whichever folder of `screens/` the module is in."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from ordeal_web import screens
from ordeal_web.context import _OPS, SCREEN_FOLDERS

MODULES = [path for path in Path(screens.__file__).parent.rglob("*.py") if path.stem != "__init__"]
TEMPLATES = Path(__file__).parents[2] / "templates"


def test_every_module_of_the_screens_is_the_only_one_that_its_name_finds():
    assert {path.parent.name for path in MODULES} == set(SCREEN_FOLDERS)
    assert len({path.stem for path in MODULES}) == len(MODULES)


def test_every_op_that_a_template_names_exists():
    for path in MODULES:
        import_module(f"{screens.__name__}.{path.parent.name}.{path.stem}")
    written = re.compile(r'(?:button\(|back_to\(|box\(|"op", |name="op" value=|back=)"(\w+\.\w+)')
    named = {name for path in TEMPLATES.rglob("*.html") for name in written.findall(path.read_text(encoding="utf-8"))}
    assert len(named) > 40 and not named - _OPS.keys()


@pytest.mark.parametrize("op", ["library_packs.show", "commands.gone", "gone"])
def test_an_op_that_this_build_lacks_changes_nothing_and_says_so(sample, op):
    stored = dict(sample.records)
    assert "wasn't used" in sample.post(op)["toast"] and sample.records == stored
