"""Small files in forms that are easily misread. Their expected values are model-labelled."""

import json
from pathlib import Path

import pytest

from ordeal.rulesets.savage.importing import read_characters

FOLDER = Path(__file__).parent / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_expected_values(name):
    read = read_characters((FOLDER / name).read_text(encoding="utf-8"))
    for found, expected in zip(read, EXPECTED[name], strict=True):
        values, wanted = found.sheet | found.sheet["traits"], expected.keys() - {"note"}
        assert {key: values[key] for key in wanted} == {key: expected[key] for key in wanted}
