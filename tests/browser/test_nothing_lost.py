"""Nothing that the GM has seen is ever lost."""

import json
import random
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.storage import records_in

DEAF_TO_OTHER_TABS = """
const post = BroadcastChannel.prototype.postMessage;
BroadcastChannel.prototype.postMessage = function (news) { if (news !== "written") post.call(this, news) };
"""
# Changes a record at the last moment: as a write checks it. A write of the screen alone, which checks none, may
# come first, when the odds are filled in.
SLIP_IN = """records => {
  const get = IDBObjectStore.prototype.get;
  IDBObjectStore.prototype.get = function (key) {
    if (this.transaction.mode === "readwrite" && key in records) {
      IDBObjectStore.prototype.get = get;
      this.put(records[key], key);
    }
    return get.call(this, key);
  };
}"""


def killed_and_opened_again(gm):
    """End the page's process, with no chance to finish anything, and return a new tab."""
    with gm.page.expect_event("crash"), suppress(Error):
        gm.page.goto("chrome://crash")
    gm.page.close()
    return gm.another_tab()


def test_an_older_tab_overwrites_nothing_and_catches_up(phone):
    """As when a phone has frozen the older tab."""
    phone.device.add_init_script(DEAF_TO_OTHER_TABS)
    # Filling in the odds would catch it up.
    older = phone.open().start_sample().wait_for_odds()
    newer = older.another_tab()
    now, saved = newer.pass_an_hour(), newer.storage.read()
    older.pass_time("4 hours")
    expect(older.toast).to_contain_text("moved on")
    assert (older.time, older.storage.read()) == (now, saved)


def test_a_write_between_a_taps_read_and_its_own_write_wins(gm):
    """The head changes after Python has seen it, so only the transaction's own check can catch it."""
    before = gm.storage.read()
    key = next(key for key in before if key.startswith("head/"))
    renamed = {key: json.dumps(json.loads(before[key]) | {"name": "Renamed elsewhere"})}
    gm.page.evaluate(SLIP_IN, renamed)
    gm.pass_time("1 hour")
    expect(gm.table).to_contain_text("Renamed elsewhere")
    assert gm.storage.read() == before | renamed


def test_with_storage_full_play_goes_on_the_last_save_is_intact_and_the_next_write_that_works_stores_all(gm):
    saved_time, saved = gm.pass_an_hour(), gm.storage.read()
    gm.storage.fill()
    first = gm.pass_an_hour()
    gm.pass_an_hour()
    assert gm.undo().time == first
    expect(gm.banner("unsaved")).to_be_visible()
    assert gm.storage.read() == saved
    other = gm.another_tab()
    assert other.time == saved_time
    other.page.close()

    gm.storage.free()
    second = gm.pass_an_hour()
    expect(gm.banner("unsaved")).to_be_hidden()
    assert gm.open().time == second
    assert gm.undo().time == first


def test_unsaved_play_can_be_carried_to_another_device_and_closing_its_tab_asks_first(gm, new_phone):
    gm.storage.fill()
    now = gm.pass_an_hour()
    with gm.page.expect_event("dialog") as asked:
        gm.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    other = new_phone().open().restore(gm.rescue(gm.banner("unsaved")))
    expect(other.clock).to_have_text(now)


def test_another_tab_never_replaces_unsaved_play_nor_is_overwritten_by_it(gm):
    gm.storage.fill()
    unsaved_time = gm.pass_an_hour()
    other = gm.another_tab().pass_time("4 hours")
    saved = other.storage.read()
    gm.storage.free()
    gm.return_to_tab()
    gm.page.wait_for_timeout(500)
    assert gm.time == unsaved_time
    gm.pass_an_hour()
    assert gm.storage.read() == saved
    assert records_in(gm.rescue(gm.banner("diverged"))) != saved
    gm.tap_to_reload("Drop it and catch up")
    expect(gm.clock).to_have_text(other.time)


def test_a_roll_and_then_a_question_are_there_after_the_page_is_killed(gm):
    gm.pass_time("4 hours")
    shown = gm.time, gm.party
    again = killed_and_opened_again(gm)
    assert (again.time, again.party) == shown

    shown = again.reach_a_question(), again.rows.count()
    again = killed_and_opened_again(again)
    assert (again.time, again.rows.count()) == shown
    again.tap("The rest passed")
    expect(again.rows).to_have_count(0)


PLAY_ON = """([table, button]) => {
  const root = document.documentElement, clock = () => document.querySelector("[data-clock]").textContent;
  new MutationObserver(() => console.log("shown", clock()))
    .observe(table, {subtree: true, characterData: true, childList: true});
  const next = () => root.hasAttribute("data-busy") || button.click();
  new MutationObserver(next).observe(root, {attributeFilter: ["data-busy"]});
  next();
}"""


def hours(reading):
    day, hour = re.search(r"(\d+)\D+(\d+):", reading).groups()
    return int(day) * 24 + int(hour)


def test_every_result_that_was_shown_survives_fifty_kills(gm):
    gm.choose_preset("Mild")
    moments, shown, before = random.Random(7), [hours(gm.time)], len(gm.storage.read("journal/"))
    for _ in range(50):
        gm.page.on("console", lambda line: line.text.startswith("shown") and shown.append(hours(line.text)))
        with gm.page.expect_console_message(lambda line: line.text.startswith("shown")):
            gm.page.evaluate(PLAY_ON, [gm.table.element_handle(), gm.button("Pass 1 hour…").element_handle()])
        gm.page.wait_for_timeout(moments.uniform(0, 120))
        gm = killed_and_opened_again(gm)
        assert hours(gm.time) >= shown[-1]
    entries = len(gm.storage.read("journal/"))
    assert entries == before + hours(gm.time) - shown[0], "each hour once"


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[: len(text) // 2], lambda text: json.dumps(json.loads(text) | {"format": 999})],
    ids=["cut short", "from a newer version"],
)
def test_an_unreadable_save_is_kept_and_the_last_good_one_is_offered(gm, damage):
    last_good = gm.pass_an_hour()
    gm.pass_an_hour()
    key, text = max(gm.storage.read("state/").items())
    gm.storage.put({key: damage(text)})
    assert records_in(gm.open().download("Save…", gm.table))[key] == damage(text)
    assert gm.tap("Open the last good save").time == last_good
    assert gm.storage.read()[key] == damage(text)
