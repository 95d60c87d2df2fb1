"""One visit is enough to play offline. A new build is offered, never forced, and never mixed with the old."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from sample_table import (
    FILL_STORAGE,
    cards,
    clock,
    pass_an_hour,
    reach_a_question,
    rescued_records,
    start_sample,
    stored,
    tap,
    wait_until_kept_offline,
)

from sitebuild.tools import NODE_MODULES, ROOT

SOURCES = ("engine", "sitebuild", "templates", "web")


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
def table(page):
    """The sample party, in an installed build."""
    wait_until_kept_offline(start_sample(page))
    return page


@pytest.fixture
def publish(server, newer_site):
    def go(page):
        server.site = newer_site
        server.sent.clear()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#update")).to_be_visible()

    return go


def go_offline(page, server):
    server.is_up = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def update(page, button="Update"):
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).click()
    page.wait_for_selector("html[data-ready]", state="attached")


def test_after_one_visit_every_file_is_there_offline(table, server, site, visit):
    go_offline(table, server)
    visit(table)
    pass_an_hour(table)
    names = set((site / "ordeal-files.txt").read_text().split()) - {
        ".nojekyll",
        "ordeal-files.txt",
        "service-worker.js",
    }
    size = "async name => (await (await fetch(name)).blob()).size"
    assert {name: table.evaluate(size, name) for name in names} == {
        name: (site / name).stat().st_size for name in names
    }


def test_the_app_can_be_installed(table):
    manifest = table.context.new_cdp_session(table).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["name"] == "Ordeal"
    load = "async src => { const image = new Image(); image.src = src; await image.decode(); return image.width }"
    assert {table.evaluate(load, icon["url"]) for icon in manifest["manifest"]["icons"]} == {192, 512}


def test_one_tap_updates_with_the_party_intact_and_still_offline(table, server, publish, visit):
    now, party = pass_an_hour(table), cards(table)
    publish(table)
    go_offline(table, server)
    update(table)
    assert table.title() == "Newer Ordeal"
    assert (clock(table), cards(table)) == (now, party)
    pass_an_hour(table)
    tap(table, "Undo")
    assert clock(table) == now
    assert visit().title() == "Newer Ordeal"
    expect(table.locator("#update")).to_be_hidden()


def test_a_roll_that_is_being_asked_for_survives_an_update(table, publish):
    start = clock(table)
    reach_a_question(table)
    publish(table)
    update(table)
    tap(table, "The rest passed")
    expect(table.locator("[data-row]")).to_have_count(0)
    tap(table, "Log")
    expect(table.locator("dialog[open]")).to_contain_text("The campaign begins")
    tap(table, "Close")
    for _ in range(2):
        tap(table, "Undo")
    assert clock(table) == start


def test_an_update_of_our_code_does_not_download_the_runtime_again(table, server, publish):
    table.context.new_cdp_session(table).send("Network.clearBrowserCache")
    publish(table)
    update(table)
    fetched = {sent.name.partition("-")[0] for sent in server.sent if sent.name.startswith("assets/")}
    assert fetched == {"assets/code", "assets/start"}


def test_an_update_is_never_applied_unasked_even_after_every_tab_closes(table, publish, visit):
    publish(table)
    assert visit(table).title() == "Ordeal"
    table.close()
    again = visit()
    assert again.title() == "Ordeal"
    pass_an_hour(again)
    expect(again.locator("#update")).to_be_visible()


def test_a_half_published_build_is_not_offered(table, server, newer_site, site, visit):
    server.site = newer_site
    server.tampering["index.html"] = lambda _: (site / "index.html").read_bytes()
    state = table.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise(done => installing.onstatechange = done);
      return installing.state;
    }""")
    assert state == "redundant"
    expect(table.locator("#update")).to_be_hidden()
    assert visit(table).title() == "Ordeal"


def test_an_update_offers_unsaved_play_as_a_file_first(table, publish):
    publish(table)
    table.evaluate(FILL_STORAGE)
    pass_an_hour(table)
    table.get_by_role("button", name="Update", exact=True).click()
    assert rescued_records(table, "#update-unsaved") != stored(table)
    assert table.title() == "Ordeal"
    update(table, "Update anyway")
    assert table.title() == "Newer Ordeal"


def test_an_update_leaves_other_sites_on_the_origin_alone(table, publish):
    table.evaluate("caches.open('ordeal:/ordeal/fork/:1').then(() => caches.open('blog'))")
    publish(table)
    update(table)
    wait_until_kept_offline(table)
    names = table.evaluate("caches.keys()")
    assert {"blog", "ordeal:/ordeal/fork/:1"} < set(names)
    assert len(names) == 4, "theirs, the new build, and the choice of it"
