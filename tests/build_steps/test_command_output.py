"""The `ordeal` command's output, wherever it is sent."""

import os
import subprocess
import sys

import pytest

from ordeal.formats.manual import manual

ORDEAL = [sys.executable, "-c", "import sys; from ordeal_web.cli import main; sys.exit(main())"]
BLOCK = "Łucja\nAttributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d8\nPace: 6; Parry: 5; Toughness: 6"
SCRIPT = '{"rules": "savage", "party": [{"name": "Łucja"}], "steps": [{"do": "pass_time", "hours": 1}]}'
JOBS = [(["commands", "savage"], ""), (["read", "-"], BLOCK), (["play", "-"], SCRIPT)]


def ordeal(arguments, given, stdout=subprocess.PIPE, **environment):
    streams = {"input": given.encode(), "stdout": stdout, "stderr": subprocess.PIPE}
    return subprocess.run([*ORDEAL, *arguments], env=os.environ | environment, **streams)


def test_output_is_utf_8_where_the_system_would_choose_cp1252():
    done = ordeal(["commands", "savage"], "", PYTHONIOENCODING="cp1252")
    assert done.stdout.decode().splitlines() == manual("savage").splitlines()
    assert "−" in manual("savage")


@pytest.mark.parametrize(("arguments", "given"), JOBS, ids=["commands", "read", "play"])
def test_a_reader_that_has_gone_is_no_error(arguments, given):
    reading, writing = os.pipe()
    os.close(reading)
    done = ordeal(arguments, given, writing, PYTHONIOENCODING="cp1252")
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
