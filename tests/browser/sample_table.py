"""The few moves that the platform's tests make, on the sample party."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.game_master import BETWEEN_TAPS_MS, settle

STORED = """async () => {
  const ask = request => new Promise(done => request.onsuccess = () => done(request.result));
  const database = await ask(indexedDB.open("ordeal:/ordeal/"));
  const store = database.transaction("records").objectStore("records");
  const [keys, texts] = await Promise.all([ask(store.getAllKeys()), ask(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}"""
PUT = """async records => {
  const request = indexedDB.open("ordeal:/ordeal/");
  await new Promise(done => request.onsuccess = done);
  const batch = request.result.transaction("records", "readwrite");
  for (const key in records) batch.objectStore("records").put(records[key], key);
  await new Promise(done => batch.oncomplete = done);
  request.result.close();
}"""
# As when the disk is full: writes are accepted, and then the transaction aborts.
FILL_STORAGE = """() => {
  const put = window.realPut = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...what) {
    const request = put.apply(this, what);
    if (this.name === "screen") this.transaction.abort();
    return request;
  };
}"""
FREE_STORAGE = "() => { IDBObjectStore.prototype.put = window.realPut }"


def tap(page, name):
    page.get_by_role("button", name=name).first.click()
    settle(page)


def start_sample(page):
    tap(page, "Try a sample party")
    expect(page.locator("[data-card]")).to_have_count(4)
    return page


def clock(page):
    return " ".join(page.locator("[data-clock]").first.text_content().split())


def expect_clock(page, time):
    expect(page.locator("[data-clock]").first).to_have_text(time)


def pass_an_hour(page):
    """Returns the clock's new reading."""
    before = clock(page)
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    tap(page, "Pass 1 hour")
    assert clock(page) != before
    return clock(page)


def cards(page):
    """Without the odds, which are filled in a moment after start-up."""
    texts = page.locator("[data-card]").all_text_contents()
    return [" ".join(re.sub(r"· \S+ to pass", "", text).split()) for text in texts]


def stored(page):
    return page.evaluate(STORED)


def rescue(page, banner):
    with page.expect_download() as download:
        page.locator(banner).get_by_role("button", name="to a file").click()
    return Path(download.value.path())


def rescued_records(page, banner):
    saved = json.loads(rescue(page, banner).read_text(encoding="utf-8"))
    assert saved["ordeal_backup"] == 1
    return saved["records"]


def wait_until_kept_offline(page):
    page.wait_for_selector("html[data-offline]", state="attached")


def reach_a_question(page):
    """Switch to the table's own dice, and pass time until it is asked for a roll."""
    tap(page, "Menu")
    tap(page, "Dice and display")
    page.locator("dialog[open] input[name$=dice][value=table]").check()
    page.locator("dialog[open] .sheet-foot .primary").click()
    tap(page, "Pass 4 hours")
    expect(page.locator("[data-row]").first).to_be_visible()
    return clock(page)
