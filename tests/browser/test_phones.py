"""Where phones differ from a desktop's Chromium, on stand-ins."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect
from sample_table import FILL_STORAGE, clock, pass_an_hour, rescued_records, start_sample, stored, tap

from tests.browser.game_master import settle

# `answer` is the name of the error with which the share sheet refuses, if any.
INSTALLED_ON_IOS = """
navigator.standalone = true;
navigator.canShare = () => true;
navigator.share = async ({files: [file]}) => {
  if (window.answer) throw new DOMException("", answer);
  window.shared = file.name;
};
"""
WEBKITS_WAKE_LOCK = """
window.locks = [];
(navigator.wakeLock ?? {}).request = async () => {
  if (!["click", "change"].includes(window.event?.type)) throw new DOMException("", "NotAllowedError");
  locks.push({released: false, release() { this.released = true }});
  return locks.at(-1);
};
"""
CUT_OFF_FROM_STORAGE = """() => {
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  };
}"""
# An iPad's worker calls itself a Mac's. Pyodide compiles a module of its own only where it thinks that safe.
IN_A_MACS_WORKER = b"""
Object.defineProperty(navigator, "platform", {value: "MacIntel"});
const realCompile = WebAssembly.compile;
WebAssembly.compile = bytes => (self.isUnguarded = true, realCompile(bytes));
"""


def backed_up_at(page):
    return next(json.loads(text)["backed_up_at"] for key, text in stored(page).items() if key.startswith("head/"))


def test_an_installed_app_counts_a_backup_once_it_is_shared_and_names_it_by_the_local_date(new_device, visit):
    device = new_device(timezone_id="America/Los_Angeles")
    device.add_init_script(INSTALLED_ON_IOS)
    device.clock.set_system_time(datetime(2030, 2, 1, 3, tzinfo=UTC))
    page = start_sample(visit(device.new_page()))
    page.evaluate("answer = 'AbortError'")
    tap(page, "Menu")
    tap(page, "Back up to a file")
    expect(page.locator("#toast")).to_contain_text("wasn't saved")
    assert not backed_up_at(page)

    page.evaluate("answer = 'NotAllowedError'")
    page.wait_for_timeout(400)
    tap(page, "Back up to a file")
    expect(page.locator("#one-more-tap")).to_be_visible()
    assert not backed_up_at(page)
    page.evaluate("answer = ''")
    tap(page, "Share or copy")
    expect(page.locator("#toast")).to_contain_text("Backed up 1 campaign")
    assert backed_up_at(page)
    assert page.evaluate("shared") == "ordeal-backup-2030-01-31.json"

    for name in ("players.html", "licences.html"):
        page.goto(name)
        page.get_by_role("link", name="Back to").click()
        expect(page.locator("[data-card]")).to_have_count(4)


def test_the_wake_lock_is_asked_for_again_at_a_tap(context, visit):
    def held():
        return page.evaluate("locks.filter(lock => !lock.released).length")

    context.add_init_script(WEBKITS_WAKE_LOCK)
    page = start_sample(visit())
    tap(page, "Menu")
    page.get_by_role("switch", name="Keep the screen awake").check()
    assert held() == 1
    page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    assert held() == 0
    tap(page, "Close")
    tap(page, "Menu")
    assert held() == 1
    page.get_by_role("switch", name="Keep the screen awake").uncheck()
    assert held() == 0


def test_a_lost_connection_to_storage_offers_a_reload_that_loses_nothing(page):
    start_sample(page).evaluate(FILL_STORAGE)
    unsaved_time = pass_an_hour(page)
    page.evaluate(CUT_OFF_FROM_STORAGE)
    tap(page, "Pass 4 hours")
    assert any(key.startswith("state/") for key in rescued_records(page, "#disconnected"))
    with page.expect_navigation():
        page.locator("#disconnected").get_by_role("button", name="Reload").click()
    settle(page)
    assert clock(page) == unsaved_time
    assert sum(key.startswith("journal/") for key in stored(page)) == 2
    expect(page.locator(".banner:visible")).to_have_count(0)


@pytest.mark.parametrize(("touch_points", "is_guarded"), [(5, True), (0, False)])
def test_pyodide_can_tell_an_ipad_from_a_mac(new_device, visit, server, touch_points, is_guarded):
    device = new_device(service_workers="block")
    device.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})")
    server.tampering["*/start-*"] = lambda script: IN_A_MACS_WORKER + script
    page = start_sample(visit(device.new_page()))
    assert page.workers[0].evaluate("!self.isUnguarded") == is_guarded


@pytest.mark.parametrize("feature", ["DecompressionStream", "WebAssembly"])
def test_a_browser_that_is_too_old_is_told_which_versions_will_do(context, feature):
    context.add_init_script(f"delete self.{feature}")
    page = context.new_page()
    page.goto("./")
    expect(page.locator(".banner:visible")).to_contain_text(["Safari 16.4"])
    expect(page.locator(".banner:visible")).to_have_count(1)
