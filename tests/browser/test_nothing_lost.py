"""Nothing that the GM has seen is ever lost."""

import json
import random
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect
from sample_table import (
    FILL_STORAGE,
    FREE_STORAGE,
    PUT,
    cards,
    clock,
    expect_clock,
    pass_an_hour,
    reach_a_question,
    rescue,
    rescued_records,
    start_sample,
    stored,
    tap,
)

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


@pytest.fixture
def table(page):
    return start_sample(page)


@pytest.fixture
def two_deaf_tabs(context, visit):
    """As when a phone has frozen the older tab."""
    context.add_init_script(DEAF_TO_OTHER_TABS)
    older = start_sample(visit())
    # Filling in the odds would catch it up.
    expect(older.locator("[data-card]").first).to_contain_text("to pass")
    return older, visit()


def kill(page):
    """End the page's process, with no chance to finish anything."""
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    page.close()


def test_another_tab_follows_the_play(table, visit):
    other = visit()
    expect_clock(table, pass_an_hour(other))


def test_an_older_tab_overwrites_nothing_and_catches_up(two_deaf_tabs):
    older, newer = two_deaf_tabs
    now, saved = pass_an_hour(newer), stored(newer)
    tap(older, "Pass 4 hours")
    expect(older.locator("#toast")).to_contain_text("moved on")
    assert (clock(older), stored(older)) == (now, saved)


def test_a_write_between_a_taps_read_and_its_own_write_wins(table):
    """The head changes after Python has seen it, so only the transaction's own check can catch it."""
    before = stored(table)
    key = next(key for key in before if key.startswith("head/"))
    renamed = {key: json.dumps(json.loads(before[key]) | {"name": "Renamed elsewhere"})}
    table.evaluate(SLIP_IN, renamed)
    tap(table, "Pass 1 hour")
    expect(table.locator("#table")).to_contain_text("Renamed elsewhere")
    assert stored(table) == before | renamed


def test_with_storage_full_play_goes_on_and_the_last_save_is_intact(table, visit):
    saved_time, saved = pass_an_hour(table), stored(table)
    table.evaluate(FILL_STORAGE)
    first = pass_an_hour(table)
    pass_an_hour(table)
    tap(table, "Undo")
    assert clock(table) == first
    expect(table.locator("#unsaved")).to_be_visible()
    assert stored(table) == saved
    assert clock(visit()) == saved_time


def test_unsaved_play_is_stored_with_the_next_write_that_works(table, visit):
    table.evaluate(FILL_STORAGE)
    first = pass_an_hour(table)
    table.evaluate(FREE_STORAGE)
    second = pass_an_hour(table)
    expect(table.locator("#unsaved")).to_be_hidden()
    assert clock(visit(table)) == second
    tap(table, "Undo")
    assert clock(table) == first


def test_unsaved_play_can_be_carried_to_another_device(table, new_device, visit):
    table.evaluate(FILL_STORAGE)
    now = pass_an_hour(table)
    file = rescue(table, "#unsaved")
    other = visit(new_device().new_page())
    tap(other, "Restore a backup")
    other.locator("dialog[open] input[type=file]").set_input_files(file)
    other.locator("dialog[open]").get_by_role("button", name="Restore", exact=True).click()
    expect_clock(other, now)


def test_another_tab_never_replaces_unsaved_play_nor_is_overwritten_by_it(table, visit):
    table.evaluate(FILL_STORAGE)
    unsaved_time = pass_an_hour(table)
    other = visit()
    tap(other, "Pass 4 hours")
    saved = stored(other)
    table.evaluate(FREE_STORAGE)
    table.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    table.wait_for_timeout(500)
    assert clock(table) == unsaved_time
    pass_an_hour(table)
    assert stored(table) == saved
    assert rescued_records(table, "#diverged") != saved
    with table.expect_navigation():
        table.get_by_role("button", name="Drop it and catch up").click()
    expect_clock(table, clock(other))


def test_closing_a_tab_with_unsaved_play_asks_first(table):
    table.evaluate(FILL_STORAGE)
    pass_an_hour(table)
    with table.expect_event("dialog") as asked:
        table.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_a_roll_is_there_after_the_page_is_killed(table, visit):
    tap(table, "Pass 4 hours")
    now, party = clock(table), cards(table)
    kill(table)
    again = visit()
    assert (clock(again), cards(again)) == (now, party)


def test_a_question_is_there_after_the_page_is_killed(table, visit):
    now = reach_a_question(table)
    rows = table.locator("[data-row]").count()
    kill(table)
    again = visit()
    assert (clock(again), again.locator("[data-row]").count()) == (now, rows)
    tap(again, "The rest passed")
    expect(again.locator("[data-row]")).to_have_count(0)


PLAY_ON = """() => {
  const root = document.documentElement, clock = () => document.querySelector("[data-clock]").textContent;
  new MutationObserver(() => console.log("shown", clock()))
    .observe(document.getElementById("table"), {subtree: true, characterData: true, childList: true});
  const next = () => root.hasAttribute("data-busy") || document.querySelector("[aria-label^='Pass 1 hour']").click();
  new MutationObserver(next).observe(root, {attributeFilter: ["data-busy"]});
  next();
}"""


def hours(reading):
    day, hour = re.search(r"(\d+)\D+(\d+):", reading).groups()
    return int(day) * 24 + int(hour)


def test_every_result_that_was_shown_survives_fifty_kills(table, visit):
    tap(table, "Scene:")
    tap(table, "Mild")
    moments, shown = random.Random(7), [hours(clock(table))]
    page = table
    for _ in range(50):
        page.on("console", lambda line: line.text.startswith("shown") and shown.append(hours(line.text)))
        with page.expect_console_message(lambda line: line.text.startswith("shown")):
            page.evaluate(PLAY_ON)
        page.wait_for_timeout(moments.uniform(0, 120))
        kill(page)
        page = visit()
        assert hours(clock(page)) >= shown[-1]
    journal = [key for key in stored(page) if key.startswith("journal/")]
    assert len(journal) == 2 + hours(clock(page)) - shown[0], "the start, the scene, and each hour once"


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[: len(text) // 2], lambda text: json.dumps(json.loads(text) | {"format": 999})],
    ids=["cut short", "from a newer version"],
)
def test_an_unreadable_save_is_kept_and_the_last_good_one_is_offered(table, visit, damage):
    last_good = pass_an_hour(table)
    pass_an_hour(table)
    key, text = max(item for item in stored(table).items() if item[0].startswith("state/"))
    table.evaluate(PUT, {key: damage(text)})
    visit(table)
    assert rescued_records(table, "#table")[key] == damage(text)
    tap(table, "Open the last good save")
    assert clock(table) == last_good
    assert stored(table)[key] == damage(text)
