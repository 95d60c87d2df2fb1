"""Where phones differ from a desktop's Chromium, on stand-ins."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.storage import records_in, under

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


def backed_up_at(gm):
    [head] = gm.storage.read("head/").values()
    return json.loads(head)["backed_up_at"]


def test_an_installed_app_counts_a_backup_once_it_is_shared_and_names_it_by_the_local_date(new_phone):
    gm = new_phone(timezone_id="America/Los_Angeles")
    gm.device.add_init_script(INSTALLED_ON_IOS)
    gm.device.clock.set_system_time(datetime(2030, 2, 1, 3, tzinfo=UTC))
    gm.open().start_sample().page.evaluate("answer = 'AbortError'")
    gm.tap("Menu", "Back up to a file…")
    expect(gm.toast).to_contain_text("wasn't saved")
    assert not backed_up_at(gm)

    gm.page.evaluate("answer = 'NotAllowedError'")
    gm.tap("Back up to a file…")
    expect(gm.banner("one-more-tap")).to_be_visible()
    assert not backed_up_at(gm)
    gm.page.evaluate("answer = ''")
    gm.tap("Share or copy")
    expect(gm.toast).to_contain_text("Backed up 1 campaign")
    assert backed_up_at(gm)
    assert gm.page.evaluate("shared") == "ordeal-backup-2030-01-31.json"

    for name in ("players.html", "licences.html"):
        gm.page.goto(name)
        gm.page.get_by_role("link", name="Back to").click()
        expect(gm.cards).to_have_count(4)


def test_the_wake_lock_is_asked_for_again_at_a_tap(phone):
    def held():
        return gm.page.evaluate("locks.filter(lock => !lock.released).length")

    phone.device.add_init_script(WEBKITS_WAKE_LOCK)
    gm = phone.open().start_sample().tap("Menu")
    gm.tick("Keep the screen awake")
    assert held() == 1
    gm.page.evaluate("locks[0].release()")
    gm.return_to_tab()
    assert held() == 0
    gm.tap("Close", "Menu")
    assert held() == 1
    gm.tick("Keep the screen awake")
    assert held() == 0


def test_a_lost_connection_to_storage_offers_a_reload_that_loses_nothing(gm):
    entries = len(gm.storage.read("journal/"))
    gm.storage.fill()
    unsaved_time, disconnected = gm.pass_an_hour(), gm.banner("disconnected")
    gm.page.evaluate(CUT_OFF_FROM_STORAGE)
    gm.pass_time("4 hours")
    assert under("state/", records_in(gm.rescue(disconnected)))
    assert gm.tap_to_reload("Reload", disconnected).time == unsaved_time
    assert len(gm.storage.read("journal/")) == entries + 1
    expect(gm.banners.filter(visible=True)).to_have_count(0)


@pytest.mark.parametrize(("touch_points", "is_guarded"), [(5, True), (0, False)])
def test_pyodide_can_tell_an_ipad_from_a_mac(new_phone, server, touch_points, is_guarded):
    gm = new_phone(service_workers="block")
    gm.device.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})")
    server.tampering["*/start-*"] = lambda script: IN_A_MACS_WORKER + script
    assert gm.open().start_sample().page.workers[0].evaluate("!self.isUnguarded") == is_guarded


@pytest.mark.parametrize("feature", ["DecompressionStream", "WebAssembly"])
def test_a_browser_that_is_too_old_is_told_which_versions_will_do(phone, feature):
    phone.device.add_init_script(f"delete self.{feature}")
    phone.page.goto("./")
    expect(phone.banners.filter(visible=True)).to_contain_text(["Safari 16.4"])
    expect(phone.banners.filter(visible=True)).to_have_count(1)
