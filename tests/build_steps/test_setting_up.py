"""What build.py does before it builds, on machines unlike the one that the tests run on."""

import os
import shutil
import subprocess
import sys
import venv
from types import SimpleNamespace

import pytest

from sitebuild.environment import working_python
from sitebuild.tools import ROOT, run
from sitebuild.trees import read_sources, write_tree

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-ins are shell scripts.")
STRAYS = [".DS_Store", "savage/Thumbs.db", "._fire.py", ".fire.py.swp", "fire.py~", "fire.py.orig", "fire 2.py"]


def packages_of(folder):
    return next(folder.glob("lib/*/site-packages"))


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """An environment that Ordeal is installed in. Its pip is an empty module, as the real one takes seconds."""
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: (packages_of(folder) / "pip.py").touch())
    folder = tmp_path / ".venv"
    working_python(folder)
    write_tree(tmp_path, {"engine/ordeal/__init__.py": b"", ".venv/.installed": b""})
    (packages_of(folder) / "ordeal.pth").write_text(str(tmp_path / "engine"))
    return folder


def test_an_old_python_is_told_what_is_needed_before_anything_is_made(tmp_path):
    shutil.copy(ROOT / "build.py", tmp_path)
    as_old = "import runpy, sys; sys.version_info = (3, 10, 13); runpy.run_path('build.py', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", as_old], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Building Ordeal needs Python 3.11 or newer")
    assert not (tmp_path / ".venv").exists()


def test_a_sound_environment_is_kept_and_its_python_is_a_link(environment):
    assert working_python(environment).is_symlink()
    assert (environment / ".installed").exists()


def too_old(folder):
    (packages_of(folder) / "old.pth").write_text("import sys; sys.version_info = (3, 10, 13)")


def without_pip(folder):
    (packages_of(folder) / "pip.py").unlink()


def whose_python_is_gone(folder):
    (folder / "bin/python").unlink()
    (folder / "bin/python").symlink_to(folder / "uninstalled")


def of_another_checkout(folder):
    (packages_of(folder) / "ordeal.pth").write_text(str(ROOT / "engine"))


@pytest.mark.parametrize("spoil", [too_old, without_pip, whose_python_is_gone, of_another_checkout])
def test_an_environment_that_cannot_be_used_is_made_anew(environment, spoil):
    spoil(environment)
    python = working_python(environment)
    assert not (environment / ".installed").exists()
    subprocess.run([python, "-c", "import pip, sys; assert sys.version_info >= (3, 11)"], check=True)


def test_on_windows_a_program_is_found_by_its_full_path_without_exe(tmp_path, monkeypatch):
    program = tmp_path / "lint-imports.exe"
    program.write_text('#!/bin/sh\ntouch "$1"')
    program.chmod(0o755)
    with monkeypatch.context() as windows:
        windows.setenv("PATHEXT", ".exe")
        windows.setattr(sys, "platform", "win32")
        windows.setattr(shutil, "_winapi", SimpleNamespace(NeedCurrentDirectoryForExePath=bool), raising=False)
        run(tmp_path / "lint-imports", tmp_path / "ran")
    assert (tmp_path / "ran").exists()


def test_stray_files_are_not_sources(tmp_path):
    sources = {"savage/fire.py": b"", "plan/answer.html": b"", "start-python.js": b""}
    write_tree(tmp_path, sources | dict.fromkeys(STRAYS, b"\0\xff"))
    assert read_sources(tmp_path) == sources
