"""Long restores, storage that is wiped, and tabs with campaigns of their own."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.storage import records_in, under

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


def lengthened(records):
    """With the latest entry repeated, and a name that UTF-8 takes several bytes for."""
    owner = records["current"]
    head, state, entry = (records[max(k for k in records if k.startswith(kind))] for kind in ("head", "state", "jou"))
    head = json.loads(head) | {"position": ENTRIES, "oldest": ENTRIES, "newest": ENTRIES}
    entry = json.dumps(json.loads(entry) | {"label": "हिमालय 🎲" * 50}, ensure_ascii=False)
    journal = {f"journal/{owner}/{at:08}": entry for at in range(ENTRIES + 1)}
    return {f"head/{owner}": json.dumps(head), f"state/{owner}/{ENTRIES:08}": state, **journal}


def cancel(gm):
    gm.press(gm.button("Cancel", gm.working))
    gm.page.evaluate("letGo()")
    expect(gm.toast).to_have_text("Cancelled. Nothing has changed.")
    expect(gm.working).to_be_hidden()


def test_a_long_restore_is_all_or_nothing_and_reads_its_file_once(gm, new_phone, tmp_path):
    records, file = lengthened(gm.pass_time("4 hours").storage.read()), tmp_path / "backup.json"
    file.write_text(json.dumps({"ordeal_backup": 1, "records": records}, ensure_ascii=False), encoding="utf-8-sig")
    other = new_phone().open().tap("Restore a backup")

    other.page.evaluate(HOLD, "arrayBuffer")
    other.file_field.set_input_files(file)
    expect(other.working).to_contain_text("Reading the backup")
    expect(other.working).to_be_visible()
    assert other.violations() == []
    cancel(other)
    expect(other.file_field).to_have_value("")

    other.file_field.set_input_files(file)
    expect(other.button("Restore")).to_be_visible()
    file.write_text("Changed by a cloud drive")
    other.page.evaluate(HOLD, "text")
    other.press(other.button("Restore"))
    expect(other.working).to_contain_text("Saving")
    cancel(other)
    assert other.storage.read() == {}

    other.storage.fill()
    other.tap("Restore")
    expect(other.toast).to_contain_text("full or failing, so nothing has changed")
    assert other.storage.read() == {}

    other.storage.free()
    other.tap("Restore")
    expect(other.clock).to_have_text(gm.time)
    assert other.storage.read("journal/") == under("journal/", records)

    other.storage.fill()
    other.pass_an_hour()
    backed_up = under("journal/", records_in(other.tap("Menu").download("Back up to a file…")))
    assert len(backed_up) == ENTRIES + 2 and under("journal/", records).items() <= backed_up.items()


def test_when_site_data_is_cleared_the_campaign_on_screen_is_offered_as_a_file(gm):
    now, gone = gm.pass_an_hour(), gm.banner("gone")
    wipe = {"origin": "{}://{}".format(*urlsplit(gm.page.url)), "storageTypes": "indexeddb,local_storage"}
    gm.device.new_cdp_session(gm.page).send("Storage.clearDataForOrigin", wipe)
    gm.pass_time("4 hours")
    expect(gone).to_be_visible()
    assert gm.time == now
    file = gm.rescue(gone)
    gm.tap_to_reload("Drop it and reload", gone).restore(file)
    expect(gm.clock).to_have_text(now)
    gm.pass_an_hour()


def test_a_rescue_file_keeps_to_what_can_be_restored_and_loses_the_least(gm, new_phone):
    records, unsaved = lengthened(gm.pass_time("4 hours").storage.read()), gm.banner("unsaved")
    [(latest, state)] = under("state/", records).items()
    undo = {f"{latest[:-8]}{at:08}": state for at in range(ENTRIES - 50, ENTRIES)}
    gm.storage.put(records | undo)
    unsaved.evaluate("banner => banner.hidden = false")
    whole = gm.rescue(unsaved)
    assert records_in(whole) == gm.storage.read()

    def rescued_within(limit):
        gm.page.evaluate("limit => document.getElementById('wording').dataset.backupBytes = limit", limit)
        file = gm.rescue(unsaved)
        assert file.stat().st_size <= limit
        return file, records_in(file)

    _, kept = rescued_within(whole.stat().st_size - 1)
    assert [key.partition("/")[0] for key in gm.storage.read().keys() - kept.keys()] == ["state"]
    expect(gm.toast).to_be_empty()

    file, kept = rescued_within(whole.stat().st_size // 2)
    expect(gm.toast).to_contain_text("without the oldest journal entries")
    entries = sorted(under("journal/", kept))
    assert 0 < len(entries) < ENTRIES and entries == sorted(under("journal/", records))[-len(entries) :]
    other = new_phone().open().restore(file)
    expect(other.clock).to_have_text(gm.time)
    assert other.storage.read("journal/") == under("journal/", kept)


def test_each_tab_keeps_to_its_own_campaign(gm):
    now = gm.pass_an_hour()
    other = gm.another_tab().tap("Menu", "Campaigns", "New campaign")
    other.button("Start").evaluate("button => (button.click(), button.click())")
    assert len(other.settle().storage.read("head/")) == 2

    assert gm.open().time == now

    gm.open_add()
    other.tap("Menu", "Campaigns", "Rename, copy or delete Sample party", "Delete")
    expect(gm.toast).to_contain_text("has been deleted")
    expect(gm.sheet).to_have_count(0)
    expect(gm.table).to_contain_text("My campaign")
