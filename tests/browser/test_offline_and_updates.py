"""One visit is enough to play offline. A new build is offered, never forced, and never mixed with the old."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from sitebuild.tools import NODE_MODULES, ROOT
from tests.browser.storage import records_in

# In one process, so that the second build is made once.
pytestmark = pytest.mark.xdist_group("updates")
SOURCES = ("engine", "sitebuild", "templates", "web")
UNTIL_FEWER_CACHES = """async count => {
  for (let tries = 0; tries < 500 && (await caches.keys()).length >= count; tries++)
    await new Promise(done => setTimeout(done, 20));
}"""


@pytest.fixture(scope="session")
def newer_site(tmp_path_factory):
    """A real second build, whose Python and whose page both differ."""
    root = tmp_path_factory.mktemp("newer")
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, root / folder)
    for name in ("LICENSE", "package-lock.json"):
        shutil.copy(ROOT / name, root)
    (root / "node_modules").symlink_to(NODE_MODULES)
    (root / "engine/ordeal/newer.py").write_text("IS_NEWER = True\n")
    page = root / "templates/pages/page.html"
    page.write_text(page.read_text(encoding="utf-8").replace("<title>", "<title>Newer "), encoding="utf-8")
    path = os.pathsep.join(str(root / folder) for folder in ("engine", "web"))
    subprocess.run([sys.executable, "-m", "sitebuild"], cwd=root, env=os.environ | {"PYTHONPATH": path}, check=True)
    return root / "dist"


@pytest.fixture
def gm(gm):
    """The sample party, in an installed build."""
    return gm.wait_until_kept_offline()


@pytest.fixture
def publish(gm, server, newer_site):
    def go():
        server.site = newer_site
        server.sent.clear()
        gm.return_to_tab()
        expect(gm.banner("update")).to_be_visible()

    return go


def test_after_one_visit_the_app_can_be_installed_and_every_file_is_there_offline(gm, server, site):
    manifest = gm.device.new_cdp_session(gm.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["name"] == "Ordeal"
    load = "async src => { const image = new Image(); image.src = src; await image.decode(); return image.width }"
    assert {gm.page.evaluate(load, icon["url"]) for icon in manifest["manifest"]["icons"]} == {192, 512}

    server.is_up = False
    gm.clear_cache().open().pass_an_hour()
    not_kept = {".nojekyll", "ordeal-files.txt", "service-worker.js"}
    names = set((site / "ordeal-files.txt").read_text().split()) - not_kept
    size = "async name => (await (await fetch(name)).blob()).size"
    assert {name: gm.page.evaluate(size, name) for name in names} == {
        name: (site / name).stat().st_size for name in names
    }


def test_one_tap_updates_with_the_party_intact_and_still_offline(gm, server, publish):
    now, party = gm.pass_an_hour(), gm.party
    publish()
    server.is_up = False
    gm.clear_cache().tap_to_reload("Update")
    assert gm.page.title() == "Newer Ordeal"
    assert (gm.time, gm.party) == (now, party)
    gm.pass_an_hour()
    assert gm.undo().time == now
    assert gm.another_tab().page.title() == "Newer Ordeal"
    expect(gm.banner("update")).to_be_hidden()


def test_an_update_keeps_a_waiting_roll_fetches_only_our_code_and_leaves_other_sites_alone(gm, server, publish):
    start = gm.time
    gm.reach_a_question()
    gm.clear_cache().page.evaluate("caches.open('ordeal:/ordeal/fork/:1').then(() => caches.open('blog'))")
    publish()
    gm.tap_to_reload("Update").wait_until_kept_offline()
    fetched = {sent.name.partition("-")[0] for sent in server.sent if sent.name.startswith("assets/")}
    assert fetched == {"assets/code", "assets/start"}
    # The worker drops the old build just after it has answered the page.
    gm.page.evaluate(UNTIL_FEWER_CACHES, 5)
    names = gm.page.evaluate("caches.keys()")
    assert {"blog", "ordeal:/ordeal/fork/:1"} < set(names)
    assert len(names) == 4, "theirs, the new build, and the choice of it"

    gm.tap("The rest passed")
    expect(gm.rows).to_have_count(0)
    gm.tap("Journal")
    expect(gm.sheet).to_contain_text("The campaign begins")
    assert gm.tap("Close").undo().undo().time == start


def test_an_update_is_never_applied_unasked_even_after_every_tab_closes(gm, publish):
    publish()
    assert gm.open().page.title() == "Ordeal"
    gm.page.close()
    again = gm.another_tab()
    assert again.page.title() == "Ordeal"
    again.pass_an_hour()
    expect(again.banner("update")).to_be_visible()


def test_a_half_published_build_is_not_offered(gm, server, newer_site, site):
    server.site = newer_site
    server.tampering["index.html"] = lambda _: (site / "index.html").read_bytes()
    state = gm.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise(done => installing.onstatechange = done);
      return installing.state;
    }""")
    assert state == "redundant"
    expect(gm.banner("update")).to_be_hidden()
    assert gm.open().page.title() == "Ordeal"


def test_an_update_offers_unsaved_play_as_a_file_first(gm, publish):
    publish()
    gm.storage.fill()
    gm.pass_an_hour()
    assert records_in(gm.tap("Update").rescue(gm.banner("update-unsaved"))) != gm.storage.read()
    assert gm.page.title() == "Ordeal"
    assert gm.tap_to_reload("Update anyway").page.title() == "Newer Ordeal"
