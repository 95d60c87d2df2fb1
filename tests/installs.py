"""An installed package serves and exports the site. Slow, so it has its own command: `python build.py installs`."""

import re
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from sitebuild.tools import ROOT


def wheel(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_clean_install_serves_and_exports_the_site(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    venv.create("clean", with_pip=True)
    programs = tmp_path / "clean" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "-q", source(tmp_path)], check=True)

    subprocess.run([programs / "ordeal", "export", "exported"], check=True)
    exported = tmp_path / "exported"
    assert "Try a sample party" in (exported / "index.html").read_text(encoding="utf-8")
    assert (exported / ".nojekyll").exists()

    with subprocess.Popen([programs / "ordeal", "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            for name in (exported / "ordeal-files.txt").read_text().splitlines():
                with urlopen(url + name) as response:
                    assert response.read() == (exported / name).read_bytes()
        finally:
            server.terminate()
