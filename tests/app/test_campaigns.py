"""Several campaigns on one device."""

import pytest

from ordeal_web.storage import campaigns

ODD_NAME = "<img src=x> {{ 7*7 }} [a](b)"


def names(tab, selector=".list:not(.deleted) .name"):
    tab.post("campaigns.show")
    return [next(each.stripped_strings) for each in tab.screen.select(selector)]


def manage(tab, name, label, fields=()):
    tab.post("campaigns.show")
    tab.tap(f"Rename, copy or delete {name}")
    return tab.tap(label, fields)


def op_of(tab, start):
    return tab.screen.select_one(f'[value^="{start}"]')["value"]


@pytest.fixture
def two(sample):
    """The sample party, four hours in, and then Caravan, which is open."""
    sample.pass_time("4 hours")
    sample.now += 7_200_000
    sample.post("campaigns.show")
    sample.tap("New campaign")
    sample.tap("Start", {"name": "Caravan", "rules": "chimera"})
    return sample


def test_the_list_says_the_rules_the_last_play_and_the_last_backup(two):
    assert names(two) == ["Caravan", "Sample party"]
    assert "Caravan Open Chimera · played just now Never backed up" in two.text()
    assert "Savage Worlds · played 2 hours ago" in two.text()
    assert "download" in two.tap("Back up everything")
    assert two.text().count("Backed up just now") == 2


def test_a_switch_opens_the_campaign_as_it_stood_and_outlasts_a_reload(two):
    names(two)
    two.tap("Sample party")
    assert (two.open, two.clock, two.another().clock) == ("", "Day 1, 12:00", "Day 1, 12:00")


def test_either_rule_set_has_a_sample_party(two):
    names(two)
    two.tap("Chimera sample party")
    assert two.campaign.world.rules_name == "chimera" and two.campaign.world.members


def test_a_new_name_shows_on_the_table_and_stays_text(two):
    manage(two, "Caravan", "Rename", {"name": ODD_NAME})
    assert names(two)[0] == ODD_NAME and not two.screen.select("img")
    assert ODD_NAME in two.another().text() and "<img" not in two.regions["table"]


@pytest.mark.parametrize(("name", "is_taken"), [(" ", False), ("x" * 100, True), ("x" * 101, False)])
def test_a_name_is_one_to_a_hundred_characters(two, name, is_taken):
    manage(two, "Caravan", "Rename", {"name": name})
    assert bool(two.fault) != is_taken and names(two)[0] == (name if is_taken else "Caravan")


def test_a_copy_has_the_state_and_the_journal_and_goes_its_own_way(two):
    manage(two, "Sample party", "Make a copy")
    two.tap("Sample party (copy)")
    two.pass_time("1 hour")
    two.tap("Journal")
    assert two.clock == "Day 1, 13:00" and "Pass 4 h" in two.text()
    names(two)
    two.tap("Sample party Savage")
    assert two.clock == "Day 1, 12:00"


def test_two_taps_on_copy_make_one_copy(two):
    names(two)
    two.tap("Rename, copy or delete Caravan")
    for op in [op_of(two, "campaigns.copy")] * 2:
        two.post(op)
    assert len(names(two)) == 3


def test_a_deleted_campaign_comes_back_with_its_undo(two):
    manage(two, "Sample party", "Delete")
    assert names(two) == ["Caravan"] and names(two, ".deleted div") == ["Sample party"]
    two.tap("Restore Sample party")
    two.tap("Sample party")
    two.tap("Undo")
    assert two.clock == "Day 1, 08:00"


def test_deleting_the_open_campaign_opens_the_next_and_then_the_first_screen(two):
    manage(two, "Caravan", "Delete")
    assert two.clock == "Day 1, 12:00"
    manage(two, "Sample party", "Delete")
    assert "Try a sample party" in two.regions["table"] and "Try a sample party" in two.another().text()
    two.tap("Restore Sample party")
    assert two.clock == "Day 1, 12:00"


def test_deleting_for_good_asks_first_and_offers_the_file(two, new_device):
    gone = two.records[campaigns.CURRENT]
    manage(two, "Caravan", "Delete")
    two.tap("Delete Caravan for good")
    assert "Caravan" in two.tap("Save it to a file")["download"]["text"]
    erase = op_of(two, "campaigns.erase")
    two.tap("Delete for good")
    two.post(erase)
    assert not two.fault and not any(gone in key for key in two.records) and names(two) == ["Sample party"]


def test_a_stale_tab_cant_erase_what_another_has_restored(two):
    manage(two, "Sample party", "Delete")
    other = two.another()
    two.tap("Delete Sample party for good")
    names(other)
    other.tap("Restore Sample party")
    assert "was kept" in two.tap("Delete for good")["toast"] and "Sample party" in names(two)


def test_a_stale_tab_cant_play_on_in_a_deleted_campaign(two):
    old = two.another()
    manage(two, "Caravan", "Delete")
    stored = dict(two.records)
    assert "moved on" in old.pass_time("1 hour")["toast"] and two.records == stored


def test_the_players_window_follows_a_switch_and_goes_blank_at_a_delete(two):
    two.post("players.show")
    names(two)
    two.tap("Sample party")
    assert "Day 1, 12:00" in two.records[campaigns.PLAYERS]
    manage(two, "Sample party", "Delete")
    assert two.records[campaigns.PLAYERS] == ""


@pytest.mark.parametrize("kind", ["head", "state"])
def test_a_damaged_campaign_leads_to_the_others_and_back(two, kind):
    two.pass_time("1 hour")
    two.post("players.show")
    two.records[max(key for key in two.records if key.startswith(f"{kind}/{two.records[campaigns.CURRENT]}"))] = "{"
    tab = two.another()
    tab.tap("Other campaigns")
    tab.tap("Sample party")
    assert tab.clock == "Day 1, 12:00"
    names(tab)
    tab.tap("A damaged campaign" if kind == "head" else "Caravan")
    assert "won't open" in tab.text() and tab.records[campaigns.PLAYERS] == ""
    tab.tap("Open the last good save")
    assert tab.campaign.world.rules_name == "chimera"


def test_once_the_last_campaign_is_deleted_the_first_screen_leads_to_deleted_and_to_a_file(sample):
    manage(sample, "Sample party", "Delete")
    for tab in (sample, sample.another()):
        tab.open = ""
        tab.tap("Restore a backup")
        assert tab.screen.select("input[type=file]")
        tab.tap("Close")
        tab.tap("Deleted campaigns")
        assert "Sample party" in tab.text(".deleted")
    sample.tap("Delete Sample party for good")
    sample.tap("Delete for good")
    assert "Deleted" not in sample.regions["table"]


@pytest.mark.parametrize("op", ["open", 'commands.do {"do": "add_character", "name": "Wren"}'])
def test_a_sheet_closes_with_its_campaign_and_lands_in_no_other(two, op):
    old = two.another()
    old.post("importing.show")
    manage(two, "Caravan", "Delete")
    stored = dict(two.records)
    assert "has been deleted" in old.post(op)["toast"]
    assert (old.open, old.clock, two.records) == ("", "Day 1, 12:00", stored)
