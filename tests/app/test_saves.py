"""Nothing that was shown is lost, and nothing is half done."""

import json

import pytest

from ordeal.play.history import UNDO_DEPTH
from ordeal_web.storage import campaigns


def latest_state_key(tab):
    return max(key for key in tab.records if key.startswith("state/"))


def test_a_reload_finds_the_open_question(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("4 hours")
    table.tap("Fail", within='[data-row="Tor"]')
    assert table.another().text(".prompt") == table.text(".prompt")


def test_an_old_tab_overwrites_nothing_and_catches_up(sample):
    old = sample.another()
    sample.pass_time("4 hours")
    stored = dict(sample.records)
    assert "moved on" in old.pass_time("1 hour")["toast"]
    assert sample.records == stored and old.clock == "Day 1, 12:00"


def test_a_tap_reads_and_writes_the_same_few_records_however_long_the_campaign(table):
    for count in range(UNDO_DEPTH + 20):
        table.do("set_bennies", who="Mira", count=count % 5)
    assert len(table.read) <= 3 and len(table.response["writes"]) <= 4
    assert sum(key.startswith("state/") for key in table.records) == UNDO_DEPTH + 1
    assert sum(key.startswith("journal/") for key in table.records) == UNDO_DEPTH + 23

    reloaded = table.another()
    for _ in range(UNDO_DEPTH):
        assert "toast" in reloaded.post("commands.undo")
    assert "nothing to undo" in reloaded.post("commands.undo")["fault"]["message"]


def test_an_unexpected_exception_changes_nothing_and_the_app_goes_on(sample, monkeypatch):
    stored, sample.expects_trouble = dict(sample.records), True
    with monkeypatch.context() as patch:
        patch.setattr("ordeal_web.screens.table.table.ready_sheets", lambda context: 1 / 0)
        sample.pass_time("4 hours")
    assert "Nothing has changed" in sample.fault and sample.records == stored
    sample.pass_time("4 hours")
    assert sample.clock == "Day 1, 12:00"


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: json.dumps(json.loads(text) | {"format": 99}), "newer version"),
    ],
)
def test_a_save_that_cant_be_read_is_kept_and_the_last_good_one_offered(sample, damage, words):
    sample.pass_time("1 hour")
    sample.pass_time("1 hour")
    key = latest_state_key(sample)
    sample.records[key] = damaged = damage(sample.records[key])
    reloaded = sample.another()
    assert words in reloaded.text() and reloaded.screen.select("[data-rescue]")
    reloaded.tap("Open the last good save")
    assert reloaded.clock == "Day 1, 09:00" and sample.records[key] == damaged
    reloaded.tap("Journal")
    assert "Pass 1 h" in reloaded.text()


def test_a_damaged_index_still_leads_to_the_saves(sample):
    sample.pass_time("1 hour")
    sample.records[campaigns.head_key(sample.records[campaigns.CURRENT])] = "{"
    reloaded = sample.another()
    reloaded.tap("Open the last good save")
    assert reloaded.clock == "Day 1, 09:00"


def test_a_stored_answer_that_no_longer_fits_is_asked_again(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("4 hours")
    table.tap("Crit", within='[data-row="Tor"]')
    key = latest_state_key(table)
    save = json.loads(table.records[key])
    save["campaign"]["pending"]["given"][0]["question"] = "Cold: Vigor d6, as an older version asked it"
    table.records[key] = json.dumps(save)
    assert "needs 4" in table.another().text('[data-row="Tor"]')


def test_a_recovered_campaign_offers_no_reroll_of_what_went_before(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("4 hours")
    table.tap("Fail", within='[data-row="Mira"]')
    table.tap("The rest passed")
    assert table.campaign.latest.offers
    table.pass_time("1 hour")
    table.records[max(key for key in table.records if key.startswith("state/"))] = "{"
    again = table.another()
    again.tap("Open the last good save")
    assert "Fatigued" in again.card("Mira")
    again.tap("Mira")
    assert "Reroll" not in again.text()


@pytest.mark.parametrize(
    ("taps", "clock"),
    [
        (["Undo", "Undo"], "Day 1, 09:00"),
        (["Undo", "Undo", "Redo"], "Day 1, 10:00"),
        (["Undo", "Redo"], "Day 1, 11:00"),
        (["Undo", "Undo", "Pass 1 hour", "Pass 1 hour"], "Day 1, 11:00"),
    ],
)
def test_recovery_from_a_damaged_index_leaves_undone_steps_undone(sample, taps, clock):
    for label in ["Pass 1 hour"] * 3 + taps:
        sample.tap(label)
    sample.records[campaigns.head_key(sample.records[campaigns.CURRENT])] = "{"
    reloaded = sample.another()
    reloaded.tap("Open the last good save")
    assert reloaded.clock == clock


def test_with_no_note_of_the_undoing_what_is_left_of_the_index_says_where_play_stood(sample):
    for label in ("Pass 1 hour", "Pass 1 hour", "Undo"):
        sample.tap(label)
    owner = sample.records[campaigns.CURRENT]
    del sample.records[campaigns.undone_key(owner)]
    sample.records[campaigns.head_key(owner)] = sample.records[campaigns.head_key(owner)][:-9]
    reloaded = sample.another()
    reloaded.tap("Open the last good save")
    assert reloaded.clock == "Day 1, 09:00"


@pytest.mark.parametrize(("before", "step", "position"), [([], "Undo", 1), (["Undo"], "Redo", 2)])
def test_a_step_onto_a_damaged_save_is_refused_and_play_goes_on(sample, before, step, position):
    for label in ["Pass 1 hour", "Pass 1 hour", *before]:
        sample.tap(label)
    sample.records[campaigns.state_key(sample.records[campaigns.CURRENT], position)] = "{"
    stored, clock = dict(sample.records), sample.clock
    sample.tap(step)
    assert "that step is damaged" in sample.fault and (sample.records, sample.another().clock) == (stored, clock)
    sample.pass_time("1 hour")
    assert sample.clock != clock
