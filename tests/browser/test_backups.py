"""Long restores, storage that is wiped, and tabs with campaigns of their own."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect
from sample_table import (
    FILL_STORAGE,
    FREE_STORAGE,
    PUT,
    clock,
    expect_clock,
    pass_an_hour,
    rescue,
    rescued_records,
    start_sample,
    stored,
    tap,
)

from tests.browser.game_master import settle

ENTRIES = 400
# While `isHeld` is set, each call of the method waits. A job can then be caught under way, however fast the machine.
HOLD = """method => {
  const real = Blob.prototype[method];
  window.isHeld = true;
  window.letGo = () => { [isHeld, Blob.prototype[method]] = [false, real] };
  Blob.prototype[method] = async function () {
    while (isHeld) await new Promise(done => setTimeout(done, 20));
    return real.call(this);
  };
}"""


def campaigns(page):
    return sum(key.startswith("head/") for key in stored(page))


def lengthened(records):
    """With the latest entry repeated, and a name that UTF-8 takes several bytes for."""
    owner = records["current"]
    head, state, entry = (records[max(k for k in records if k.startswith(kind))] for kind in ("head", "state", "jou"))
    head = json.loads(head) | {"position": ENTRIES, "oldest": ENTRIES, "newest": ENTRIES}
    entry = json.dumps(json.loads(entry) | {"label": "हिमालय 🎲" * 50}, ensure_ascii=False)
    journal = {f"journal/{owner}/{at:08}": entry for at in range(ENTRIES + 1)}
    return {f"head/{owner}": json.dumps(head), f"state/{owner}/{ENTRIES:08}": state, **journal}


def journal_in(records):
    return {key: text for key, text in records.items() if key.startswith("journal/")}


def cancel(page):
    page.locator("#working").get_by_role("button", name="Cancel").click()
    page.evaluate("letGo()")
    expect(page.locator("#toast")).to_have_text("Cancelled. Nothing has changed.")
    expect(page.locator("#working")).to_be_hidden()


def test_a_long_restore_is_all_or_nothing_and_reads_its_file_once(page, new_device, visit, tmp_path, axe):
    tap(start_sample(page), "Pass 4 hours")
    records, file = lengthened(stored(page)), tmp_path / "backup.json"
    file.write_text(json.dumps({"ordeal_backup": 1, "records": records}, ensure_ascii=False), encoding="utf-8-sig")
    other = visit(new_device().new_page())
    tap(other, "Restore a backup")
    field, restore = other.locator("[type=file]"), other.locator("#restoring .primary")

    other.evaluate(HOLD, "arrayBuffer")
    field.set_input_files(file)
    expect(other.locator("#working")).to_contain_text("Reading the backup")
    expect(other.locator("#working")).to_be_visible()
    assert axe(other) == []
    cancel(other)
    expect(field).to_have_value("")

    field.set_input_files(file)
    expect(restore).to_be_visible()
    file.write_text("Changed by a cloud drive")
    other.evaluate(HOLD, "text")
    restore.click()
    expect(other.locator("#working")).to_contain_text("Saving")
    cancel(other)
    assert stored(other) == {}

    other.evaluate(FILL_STORAGE)
    restore.click()
    expect(other.locator("#toast")).to_contain_text("full or failing, so nothing has changed")
    assert stored(other) == {}

    other.evaluate(FREE_STORAGE)
    other.wait_for_timeout(400)
    restore.click()
    expect_clock(other, clock(page))
    assert journal_in(stored(other)) == journal_in(records)

    other.evaluate(FILL_STORAGE)
    pass_an_hour(other)
    tap(other, "Menu")
    with other.expect_download() as download:
        tap(other, "Back up to a file")
    backed_up = journal_in(json.loads(download.value.path().read_text())["records"])
    assert len(backed_up) == ENTRIES + 2 and journal_in(records).items() <= backed_up.items()


def test_when_site_data_is_cleared_the_campaign_on_screen_is_offered_as_a_file(page):
    now = pass_an_hour(start_sample(page))
    wipe = {"origin": "{}://{}".format(*urlsplit(page.url)), "storageTypes": "indexeddb,local_storage"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
    tap(page, "Pass 4 hours")
    expect(page.locator("#gone")).to_be_visible()
    assert clock(page) == now
    file = rescue(page, "#gone")
    with page.expect_navigation():
        page.locator("#gone").get_by_role("button", name="Reload").click()
    settle(page)
    tap(page, "Restore a backup")
    page.locator("[type=file]").set_input_files(file)
    page.locator("#restoring .primary").click()
    expect_clock(page, now)
    pass_an_hour(page)


def test_a_rescue_file_keeps_to_what_can_be_restored_and_loses_the_least(page, new_device, visit):
    tap(start_sample(page), "Pass 4 hours")
    records = lengthened(stored(page))
    [(latest, state)] = ((key, text) for key, text in records.items() if key.startswith("state/"))
    undo = {f"{latest[:-8]}{at:08}": state for at in range(ENTRIES - 50, ENTRIES)}
    page.evaluate(PUT, records | undo)
    page.evaluate("document.getElementById('unsaved').hidden = false")
    assert rescued_records(page, "#unsaved") == stored(page)

    def rescued_within(limit):
        page.evaluate("limit => document.getElementById('wording').dataset.backupBytes = limit", limit)
        file = rescue(page, "#unsaved")
        assert file.stat().st_size <= limit
        return file, json.loads(file.read_text(encoding="utf-8"))["records"]

    size = rescue(page, "#unsaved").stat().st_size
    _, kept = rescued_within(size - 1)
    assert [key.partition("/")[0] for key in stored(page).keys() - kept.keys()] == ["state"]
    expect(page.locator("#toast")).to_be_empty()

    file, kept = rescued_within(size // 2)
    expect(page.locator("#toast")).to_contain_text("without the oldest journal entries")
    entries = sorted(journal_in(kept))
    assert 0 < len(entries) < ENTRIES and entries == sorted(journal_in(records))[-len(entries) :]
    other = visit(new_device().new_page())
    tap(other, "Restore a backup")
    other.locator("[type=file]").set_input_files(file)
    other.locator("#restoring .primary").click()
    expect_clock(other, clock(page))
    assert journal_in(stored(other)) == journal_in(kept)


def test_each_tab_keeps_to_its_own_campaign(page, visit):
    now = pass_an_hour(start_sample(page))
    other = visit()
    for name in ("Menu", "Campaigns", "New campaign"):
        tap(other, name)
    other.locator("#create .primary").evaluate("button => (button.click(), button.click())")
    settle(other)
    assert campaigns(other) == 2

    visit(page)
    assert clock(page) == now

    tap(page, "Add a character")
    for name in ("Menu", "Campaigns", "Rename, copy or delete Sample party"):
        other.wait_for_timeout(400)
        tap(other, name)
    other.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator("#toast")).to_contain_text("has been deleted")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#table")).to_contain_text("My campaign")
