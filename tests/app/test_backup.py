"""Whatever the app exports, it restores; and nothing is overwritten unasked."""

import json
from dataclasses import asdict
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ordeal.basics import pastes
from ordeal.basics.work import finished
from ordeal.formats import packs, saves
from ordeal.formats.codec import codec
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from ordeal_web.screens.backups import backup_file
from ordeal_web.storage import campaigns
from tests.app.conftest import Tab
from tests.engine.random_play import commands
from tests.engine.spoiling import ODD_VALUES, all_taken, spoil

FROZEN = Path(__file__).with_name("saves") / "format-1.json"
HOUR_MS = 3_600_000
QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


def backup(tab):
    return tab.post("backup.save")["download"]["text"]


def as_file(records):
    return json.dumps({"ordeal_backup": 1, "records": records})


def rescue(tab):
    return as_file(tab.records)


def choose(tab, text):
    """Choose a file, and put its preview inside the sheet as the shell does."""
    tab.post("restoring.show")
    tab.post("restoring.preview", files=[{"text": text, "is_paged": True}])
    before, mark, after = tab.regions["sheet"].partition('<div id="restoring" class="stack" aria-live="polite">')
    tab.regions["sheet"] = before + mark + tab.regions["restoring"] + after


def confirm(tab, text, choice=""):
    radios = tab.screen.select('[name^="campaign."]') if choice else ()
    return tab.tap("Restore", {each["name"]: choice for each in radios}, files=[{"text": text, "is_paged": True}])


def restore(tab, text, choice=""):
    choose(tab, text)
    confirm(tab, text, choice)
    assert not tab.fault
    return tab


def heads(tab):
    return {head.name: head for key in tab.records if key[:5] == "head/" and (head := tab.head(key[5:]))}


def journal(tab):
    return tab.post("journal.export")["download"]["text"]


def changed(text, kind, change):
    """The backup, with the last of its records of one kind changed."""
    data = json.loads(text)
    key = max(key for key in data["records"] if key.startswith(kind))
    record = json.loads(data["records"][key])
    change(record)
    data["records"][key] = json.dumps(record)
    return json.dumps(data)


@pytest.fixture
def played(sample):
    sample.pass_time("4 hours")
    sample.pass_time("1 hour")
    return sample


def test_a_backup_holds_the_state_and_the_whole_journal_but_no_undo(played, new_device):
    played.pass_time("1 hour")
    played.tap("Undo")
    text = backup(played)
    kinds = [key.partition("/")[0] for key in json.loads(text)["records"]]
    assert sorted(kinds) == ["current", "head", "journal", "journal", "journal", "state"]
    other = restore(new_device(), text)
    assert other.campaign == played.campaign and journal(other) == journal(played)
    assert "nothing to undo" in other.post("commands.undo")["fault"]["message"]
    for tab in (played, other):
        tab.pass_time("4 hours")
    assert other.campaign == played.campaign


def test_one_backup_holds_every_campaign_and_opens_the_one_that_was_open(played, new_device):
    first = played.records[campaigns.CURRENT]
    played.now += HOUR_MS
    played.post("start.sample chimera")
    played.post(f"campaigns.switch {first}")
    other = restore(new_device(), backup(played))
    assert other.campaign == played.campaign and sum(key.startswith("head/") for key in other.records) == 2


def test_the_first_screen_leads_straight_to_choosing_a_file(tab):
    tab.tap("Restore a backup")
    assert tab.screen.select("input[type=file]")


def test_the_reminder_goes_with_a_backup_and_returns_with_more_play(played):
    played.now += 24 * HOUR_MS
    played.post("open")
    played.tap("Back up to a file")
    assert "Where things stand" in played.text() and "Back up to a file" not in played.text()
    played.now += 1
    played.do("end_session")
    assert "Back up to a file" in played.text()


def test_a_backup_works_even_when_the_table_cant_be_shown(played, new_device, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("ordeal_web.screens.table.table.ready_sheets", lambda context: 1 / 0)
        played.expects_trouble = True
        text = backup(played)
    assert restore(new_device(), text).campaign == played.campaign


@pytest.mark.parametrize("rules", rule_set_titles())
@settings(QUICK, max_examples=6)
@given(data=st.data(), dice=st.sampled_from(["app", "table"]))
def test_whatever_is_played_restores_with_nothing_to_repair(app, rules, data, dice):
    tab, other = Tab(app, {}, count(1)), Tab(app, {}, count(1))
    tab.post(f"start.sample {rules}")
    tab.do("set_preferences", dice=dice)
    for _ in range(15):
        tab.post("commands.do " + json.dumps(data.draw(commands(tab.campaign))))
    choose(other, text := backup(tab))
    assert not other.screen.select(".warn")
    confirm(other, text)
    assert other.campaign == tab.campaign and journal(other) == journal(tab)


def test_a_wide_screen_shows_the_restored_journal_at_once(played, new_device):
    other = new_device()
    other.wide = True
    assert "Pass 4 h" in restore(other, backup(played)).text(".side")


def test_the_preview_says_which_copy_is_newer_and_writes_nothing(played, new_device):
    old = backup(played)
    other = restore(new_device(), old)
    choose(played, old)
    assert (
        "The same as the copy here" in played.text()
        and "nothing to restore" in confirm(played, old)["fault"]["message"]
    )
    played.now += HOUR_MS
    played.post("commands.undo")
    new = backup(played)
    for tab, text, words in ((played, old, "The copy here is newer"), (other, new, "The file's copy is newer")):
        stored = dict(tab.records)
        choose(tab, text)
        assert words in tab.text() and tab.records == stored


def test_unless_told_otherwise_both_copies_are_kept(played):
    text = backup(played)
    played.pass_time("1 hour")
    restore(played, text)
    assert played.clock == "Day 1, 13:00" and {"Sample party", "Sample party (restored)"} == heads(played).keys()
    played.post(f"campaigns.switch {heads(played)['Sample party'].id}")
    assert played.clock == "Day 1, 14:00"


def test_what_is_replaced_is_kept_with_its_undo_and_an_old_tab_cant_write_over_either(played):
    text = backup(played)
    played.pass_time("1 hour")
    old_tab = played.another()
    assert restore(played, text, "replace").clock == "Day 1, 13:00"
    assert "moved on" in old_tab.pass_time("1 hour")["toast"]
    played.post("campaigns.show")
    played.tap("Restore Sample party (replaced)")
    played.tap("Sample party (replaced)")
    assert played.clock == "Day 1, 14:00"
    played.tap("Undo")
    played.tap("Undo")
    assert played.clock == "Day 1, 12:00"


def test_a_second_tap_on_restore_restores_nothing_more(played):
    text = backup(played)
    played.pass_time("1 hour")
    choose(played, text)
    confirm(played, text)
    stored, played.open = dict(played.records), "asked"
    assert "wasn't used" in confirm(played, text)["toast"] and played.records == stored


def test_a_file_other_than_the_one_previewed_is_previewed_and_not_restored(played, new_device):
    text, other = backup(played), new_device()
    played.pass_time("1 hour")
    choose(other, text)
    assert "restoring" in confirm(other, backup(played))["regions"] and not other.records


def test_a_rescue_file_restores_without_the_players_html(played, new_device):
    played.tap("Undo")
    played.records[campaigns.PLAYERS] = "<img src=x>"
    other = restore(new_device(), rescue(played))
    assert other.campaign == played.campaign and campaigns.PLAYERS not in other.records


@pytest.mark.parametrize("export", [backup, rescue])
@pytest.mark.parametrize(("kind", "clock"), [("state", "Day 1, 12:00"), ("head", "Day 1, 13:00")])
def test_a_damaged_campaign_restores_from_its_last_good_save(played, new_device, export, kind, clock):
    key = max(key for key in played.records if key.startswith(kind))
    played.records[key] = played.records[key][:-9]
    text, other = export(played.another()), new_device()
    choose(other, text)
    assert "cut short" in other.text()
    confirm(other, text)
    assert other.clock == clock


def test_a_campaign_that_is_past_saving_is_named_and_the_others_restore(played, new_device):
    played.post("start.sample chimera")
    played.records[campaigns.state_key(played.records[campaigns.CURRENT], 0)] = "{}"
    other = new_device()
    choose(other, text := rescue(played))
    assert "“Sample party” can't be restored" in other.text()
    confirm(other, text)
    assert other.clock == "Day 1, 13:00"


@pytest.mark.parametrize("event", [{"kind": "__setattr__", "at": 0}, {"kind": "roll", "at": 0}, {"at": "noon"}])
def test_a_journal_entry_that_cant_be_shown_costs_only_itself(played, new_device, event):
    text, other = changed(backup(played), "journal", lambda entry: entry.update(events=[event])), new_device()
    assert restore(other, text).campaign == played.campaign
    assert "Pass 4 h" in journal(other)


@pytest.mark.parametrize(("name", "value"), [("position", 10**9), ("saved_at", "soon"), ("revision", -1), ("name", [])])
def test_an_index_with_a_wrong_value_is_never_stored(played, new_device, name, value):
    other = restore(new_device(), changed(backup(played), "head", lambda head: head.update({name: value})))
    assert other.campaign == played.campaign and heads(other).keys() == {"Recovered campaign"}


def gravely_wounded(save):
    save["campaign"]["world"]["members"][0]["character"]["wounds"] = 10**8


def in_world(**values):
    return lambda text: changed(text, "state", lambda save: save["campaign"]["world"].update(values))


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[: len(text) // 2], "cut short: line 1"),
        (lambda text: "Mira: Vigor d6", "isn't an Ordeal backup"),
        (lambda text: "[1]", "isn't an Ordeal backup"),
        (lambda text: '{"ordeal_pack": 1}', "pack of hazards"),
        (lambda text: '{"records": ' + "[" * 100_000, "nested too deeply"),
        (lambda text: '{"actors": [' + "0," * 2_000_000, "Is it the right file?"),
        (lambda text: text + text, "Extra data"),
        (lambda text: '{"ordeal_backup": ' + "9" * 5000 + "}", "far too large"),
        (lambda text: '{"ordeal_backup": 2}', "newer version"),
        (lambda text: '{"ordeal_backup": 1, "records": []}', "`records`"),
        (lambda text: '{"ordeal_backup": 1, "records": {}}', "holds no campaigns"),
        (lambda text: '{"ordeal_backup": 1, "records": {"current": 5}}', "“current” must be text"),
        (lambda text: text.replace('"current"', '"state/"', 1), "doesn't know: “state/”"),
        (lambda text: changed(text, "state", lambda save: save.update(format=99)), "newer version"),
        (in_world(members=7), "damaged at world.members"),
        (in_world(clock=10**30), "far too large"),
        (lambda text: changed(text, "state", gravely_wounded), "Wounds 100,000,000"),
        (in_world(clock=-1), "its clock"),
        (in_world(teams=[]), "its teams"),
        (in_world(last_id=0), "its ids"),
        (in_world(rules_name="chimera"), "its rules"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_changes(played, damage, words):
    text = damage(backup(played))
    stored = dict(played.records)
    choose(played, text)
    assert words in played.fault and played.records == stored and not played.regions["restoring"]


def test_a_file_with_a_byte_order_mark_and_new_line_ends_restores(played, new_device):
    text = "\ufeff" + json.dumps(json.loads(backup(played)), indent=2).replace("\n", "\r\n")
    assert restore(new_device(), text).campaign == played.campaign


def test_a_file_at_the_limit_restores_and_one_past_it_is_refused(played, new_device, monkeypatch):
    text = backup(played)
    monkeypatch.setattr(backup_file, "MAX_BYTES", len(text))
    assert restore(new_device(), text).campaign == played.campaign
    choose(played, text + " ")
    assert "over 200 MB" in played.fault


def test_the_app_never_exports_more_than_it_would_restore(played, new_device, monkeypatch):
    monkeypatch.setattr(backup_file, "MAX_BYTES", len(backup(played)) - 1)
    text = backup(played)
    assert "without the start of the journal" in played.response["toast"]
    assert restore(new_device(), text).campaign == played.campaign
    played.post("start.sample")
    assert "Back each up" in played.post("backup.save")["fault"]["message"]


def test_any_backup_is_refused_cleanly_or_survives_a_round_trip(new_device):
    def round_trip(drawn):
        random, value = drawn
        records = json.loads(FROZEN.read_text())["records"]
        kind = random.choice(["state", "state", "state", "head", "journal", "library"])
        key = random.choice([key for key in records if key.startswith(kind)])
        records = {other: text for other, text in records.items() if other.split("/")[1:2] == key.split("/")[1:2]}
        tab, text = new_device(), as_file(records | {key: spoil(records[key], random, value)})
        choose(tab, text)
        if tab.fault:
            assert not tab.records
            raise Refused(tab.fault)
        confirm(tab, text, "add")
        again = restore(new_device(), backup(tab))
        if kind == "library":
            assert again.records[key] == tab.records[key]
        else:
            assert again.campaign == tab.campaign and journal(again) == journal(tab)
        return kind

    inputs = st.tuples(st.randoms(use_true_random=True), ODD_VALUES)
    assert "state" in all_taken(round_trip, inputs, at_least=0.3, examples=60)


@pytest.mark.parametrize("page", [1, 2, 3, 7, 64])
def test_where_the_pages_of_a_file_end_makes_no_difference(page):
    def read(text):
        pages, records = iter([text[at : at + page] for at in range(0, len(text), page)]), {}

        def next_page():
            yield 0
            return next(pages, "")

        finished(backup_file.each_record(next_page, records.__setitem__))
        return records

    records = {"a": 'quoted "\\ \n', "b": "🎲é", "c": "", "d": "long " * 50}
    text = json.dumps({"made": [1.5e-10, None], "records": records, "size": -12345, "ordeal_backup": 1}, indent=1)
    assert read(text) == records
    for end in range(1, len(text), 5):
        with pytest.raises(Refused, match="cut short"):
            read(text[:end])
    with pytest.raises(json.JSONDecodeError) as whole:
        json.loads(broken := text.replace('"b":', '"b" '))
    with pytest.raises(Refused, match=f"isn't valid JSON: line {whole.value.lineno}, column {whole.value.colno}:"):
        read(broken)


def test_a_backup_counts_only_once_the_file_is_handed_over(played):
    played.takes_files, stored = False, dict(played.records)
    response = played.post("backup.save")
    assert "toast" not in response and played.records == stored
    played.now += HOUR_MS
    played.pass_time("1 hour")
    assert "Backed up 1 campaign" in played.post("", response["then"])["toast"]
    assert 0 < heads(played)["Sample party"].backed_up_at < heads(played)["Sample party"].saved_at


def library(count, name):
    first = next(each for each in packs.built_in("savage") if "name" in packs.fields_of("savage", each.command))
    hazards = tuple(packs.renamed("savage", first, f"{name} {number:03}") for number in range(count))
    return json.dumps(packs.to_data(packs.Pack("savage", hazards)))


def hazards_in(tab):
    return [each["name"] for each in json.loads(tab.records["library/savage"])["hazards"]]


def test_a_backup_of_one_campaign_has_the_hazards_too_and_is_named_for_it_and_the_local_date(played, new_device):
    played.records["library/savage"], owner = library(1, "Bog"), played.records[campaigns.CURRENT]
    played.post(f"campaigns.rename {owner}", name="हिमालय")
    played.post("start.sample chimera")
    file = played.post(f"backup.save {owner}")["download"]
    assert "1 campaign and your hazards" in played.response["toast"] and file["name"] == "ordeal-हिमालय-2027-01-15.json"
    other = restore(new_device(), file["text"])
    assert hazards_in(other) == ["Bog 000"] and heads(other).keys() == {"हिमालय"}


@pytest.mark.parametrize(("module", "limit"), [(packs, "MAX_HAZARDS"), (pastes, "MAX_BYTES")])
def test_hazards_that_dont_fit_are_named_and_all_else_is_restored(played, new_device, monkeypatch, module, limit):
    played.records["library/savage"], other = library(4, "Bog"), new_device()
    text, other.records["library/savage"] = backup(played), library(3, "Fen")
    five = len(packs.dump(packs.load(library(5, "Fen"))).encode())
    monkeypatch.setattr(module, limit, 5 if limit == "MAX_HAZARDS" else five)
    choose(other, text)
    assert "no room for 2 of the file's: “Bog 002”, “Bog 003”" in other.text(".warn")
    assert "no room for 2" in confirm(other, text)["toast"]
    assert other.campaign == played.campaign and len(hazards_in(other)) == 5


def test_a_cancelled_restore_or_backup_changes_nothing(played):
    text = backup(played)
    played.pass_time("1 hour")
    stored = dict(played.records)
    with played.cancelling():
        assert "download" not in played.post("backup.save")
    choose(played, text)
    with played.cancelling(at=0.99):
        confirm(played, text, "replace")
    assert any("staged" in each for each in played.slices) and played.records == stored


@pytest.mark.parametrize(
    "bug", [lambda context: context.misspelt, lambda context: {}["misspelt"], lambda context: context.render("no.html")]
)
def test_an_error_of_ordeals_own_is_not_blamed_on_the_file(played, monkeypatch, bug):
    text, played.expects_trouble = backup(played), True
    monkeypatch.setattr("ordeal_web.screens.table.table.ready_sheets", bug)
    response = played.post("restoring.preview", files=[{"text": text + " ", "is_paged": True}])
    assert "went wrong inside Ordeal" in response["fault"]["message"]


def test_a_save_that_alone_cant_be_shown_is_called_damaged(played, monkeypatch):
    text, clock = backup(played), played.campaign.world.clock
    patched = "ordeal_web.screens.table.table.ready_sheets"
    monkeypatch.setattr(patched, lambda context: str(1 / (context.world.clock - clock)))
    choose(played, text + "  ")
    assert "can't be shown (ZeroDivisionError)" in played.fault


def expanded(tab):
    """Every campaign, journal entry and hazard, with the fields that a save leaves out for being at their default."""
    found = {}
    for key, text in sorted(tab.records.items()):
        kind, _, owner = key.partition("/")
        if kind == "state":
            found[key] = asdict(saves.load(text))
        elif kind == "journal":
            rules = tab.head(owner.partition("/")[0]).rules
            found[key] = asdict(campaigns.parse_entry(text, rules))
        elif kind == "library":
            found[key] = [asdict(codec(owner).read_command(each["command"])) for each in json.loads(text)["hazards"]]
    return json.loads(json.dumps(found, default=sorted))


def as_frozen(value, frozen):
    """Without the fields that have been added since, which the frozen copy can't speak for."""
    if isinstance(value, dict) and isinstance(frozen, dict):
        return {name: as_frozen(each, frozen[name]) for name, each in value.items() if name in frozen}
    if isinstance(value, list) and isinstance(frozen, list) and len(value) == len(frozen):
        return list(map(as_frozen, value, frozen))
    return value


@pytest.mark.parametrize("number", range(1, saves.FORMAT + 1))
def test_a_save_of_any_format_means_what_it_did_when_it_was_made(tab, number):
    choose(tab, text := FROZEN.with_name(f"format-{number}.json").read_text())
    assert not tab.screen.select(".warn")
    confirm(tab, text)
    frozen = json.loads(FROZEN.with_name(f"format-{number}-expanded.json").read_text())
    assert as_frozen(expanded(tab), frozen) == frozen


@pytest.mark.parametrize("name", ["The Salt Road", "The Barrow", "Waiting on the dice"])
def test_a_campaign_of_format_1_opens_shows_every_card_and_plays_on(tab, name):
    restore(tab, FROZEN.read_text()).post("campaigns.show")
    tab.tap(name)
    world = tab.campaign.world
    assert bool(tab.campaign.pending) == (name == "Waiting on the dice") and "can't be read" not in journal(tab)
    cards = {f"card.show {each.id}": each for each in world.members}
    for op, card in (cards | {f"card.fixture {each.name}": each for each in world.fixtures}).items():
        tab.post(op)
        assert tab.text("h2").startswith(card.name)
    tab.open = ""
    if not tab.campaign.pending:
        tab.do("pass_time", hours=12)
    while tab.campaign.pending:
        tab.tap("Roll the rest" if "Roll the rest" in tab.text() else "Accept all")
        assert not tab.fault
    assert tab.campaign.world.clock >= world.clock and tab.campaign.world.members != world.members
