"""Any rule set can read characters, by adding a module. Neither the app nor the command line names it."""

import json
import sys

import pytest

from ordeal.rulesets import chimera
from ordeal_web.cli import main

READER = """
from ordeal.model.character_reader import CharacterReader, Found


class Reader(CharacterReader):
    def parse(self, text):
        yield 0
        lines = (line.split() for line in text.splitlines() if line)
        return [Found({"name": name, "level": int(level)}, condition={"Wounds": 1}) for name, level in lines]


READER = Reader()
"""


@pytest.fixture
def with_reader(tmp_path, monkeypatch):
    (tmp_path / "importing.py").write_text(READER, encoding="utf-8")
    monkeypatch.setattr(chimera, "__path__", [*chimera.__path__, str(tmp_path)])
    yield
    sys.modules.pop(f"{chimera.__name__}.importing", None)
    vars(chimera).pop("importing", None)


def test_the_import_box_adds_and_updates_with_it(with_reader, tab):
    tab.post("start.sample chimera")
    tab.do("add_character", name="Ada", level=1, armour=3)
    tab.post("importing.show")
    tab.tap("Read", {"paste": "```\nAda 4\nBo 2\n```"})
    tab.tap("Bring them in")
    ada, bo = (tab.campaign.world.member(name).character for name in ("Ada", "Bo"))
    assert (ada.sheet.level, ada.sheet.armour, ada.severity) == (4, 3, 0)
    assert (bo.sheet.level, bo.severity) == (2, 1)


def test_the_command_line_reads_with_it(with_reader, tmp_path, capsys):
    (path := tmp_path / "party.txt").write_text("Ada 4", encoding="utf-8")
    assert main(["read", "--rules", "Chimera", str(path)]) == 0
    assert json.loads(capsys.readouterr().out) == [{"name": "Ada", "level": 4}]


@pytest.mark.parametrize(("rules", "cause"), [("chimera", "can't be imported"), ("nonesuch", "not “nonesuch”")])
def test_rules_with_no_reader_are_refused_before_the_file_is_read(rules, cause, capsys):
    assert main(["read", "--rules", rules, "no-such-file"]) == 1
    assert cause in capsys.readouterr().err
