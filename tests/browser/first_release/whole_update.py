"""A real update from 1.0.0, which is built from git. It needs the history and the network: `python build.py update`."""

import json
import shutil
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from sitebuild.tools import ROOT
from tests.browser.first_release.campaigns import FirstRelease, play
from tests.browser.first_release.reading import facts, look_over
from tests.browser.first_release.test_stored_campaigns import FROZEN

RELEASE = "4554558"


@pytest.fixture(scope="session")
def released_site(tmp_path_factory):
    """1.0.0, built by its own script with its own tools."""
    root = tmp_path_factory.mktemp("release")
    archive = root / "release.zip"
    failed = subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT).returncode
    assert not failed, f"This needs a clone that has commit {RELEASE}. In a shallow one, run `git fetch --unshallow`."
    shutil.unpack_archive(archive, root)
    subprocess.run([sys.executable, "build.py"], cwd=root, check=True)
    return root / "dist"


def test_a_gm_in_the_middle_of_everything_takes_the_update(new_phone, server, released_site, site):
    server.site = released_site
    gm = new_phone()
    old = FirstRelease(gm.page)
    play(old)

    # What 1.0.0 itself makes of these campaigns, on a copy of the phone.
    copy = gm.device.storage_state(indexed_db=True)
    seen = look_over(FirstRelease(new_phone(storage_state=copy).page))
    if not FROZEN.exists():
        [storage] = copy["origins"]
        frozen = {"left": datetime.now(UTC).isoformat(), "seen": seen, "storage": storage | {"origin": ""}}
        FROZEN.write_text(json.dumps(frozen, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")

    server.site = site
    gm.return_to_tab()
    expect(old.screen.get_by_text("A new version of Ordeal is ready.")).to_be_visible()
    server.is_up = False
    with gm.clear_cache().page.expect_navigation() as navigation:
        old.screen.get_by_role("button", name="Update", exact=True).click()
    assert navigation.value.body() == (site / "index.html").read_bytes()
    assert facts(look_over(gm.settle())) == facts(seen)
