"""The GM's own hazards: on the device, for one rule set, and outside undo."""

import json

import pytest

from ordeal.formats import packs
from ordeal.model.registry import rule_set_titles
from tests.app.test_backup import backup, restore

ODD_NAME = "<img src=x> {{ 7*7 }} [a](b)"
TWO_BURNS = "Burn: Ember (RR: TN 14, Dmg 2d4)\nBurn: Cinder (RR: TN 12, Dmg 1d4)"


def tile_groups(tab):
    tab.post("picker.show")
    return {
        title.text: [tile.span.text for tile in title.find_next_sibling().select("button:not([hidden])")]
        for title in tab.screen.select("h3")
    }


def own(tab):
    return tile_groups(tab).get("Your own", [])


def value(tab, tile, field):
    tab.post(f"picker.pick {tile}")
    return tab.screen.find("input", attrs={"name": field})["value"]


def make(tab, name, **fields):
    tab.post("picker.pick Disease")
    tab.tap("Save as mine", fields)
    tab.tap("Save", {"name": name})


def in_library(tab, label):
    tab.post("library.show")
    return tab.tap(label)


def paste(tab, text="", *files):
    tab.post("pasting.show")
    tab.tap("Read", {"paste": text}, files=[{"name": "pack.json", "text": each} for each in files])


def exported(tab):
    return in_library(tab, "Export")["download"]["text"]


@pytest.fixture
def gm(tab):
    """With a disease of their own, Rot, at TN 30."""
    tab.post("start.sample chimera")
    make(tab, "Rot", tn="30")
    return tab


@pytest.mark.parametrize("rules", rule_set_titles())
def test_every_hazards_form_saves_as_it_stands(tab, rules):
    tab.post(f"start.sample {rules}")
    for number, hazard in enumerate(packs.built_in(rules)):
        tab.post(f"picker.pick {hazard.name}")
        tab.tap("Save as mine")
        tab.tap("Save", {"name": f"Mine {number:02}"})
        assert not tab.fault, hazard.name
    saved = packs.load(exported(tab)).hazards
    assert [each.command for each in saved] == [
        packs.renamed(rules, hazard, each.name).command
        for hazard, each in zip(packs.built_in(rules), saved, strict=True)
    ]


def test_an_own_hazard_springs_in_three_taps_under_its_name_and_is_then_recent(gm):
    gm.open = ""
    for label in ("Hazard", "Rot", "Spring it"):
        gm.tap(label)
    assert "Undo: Rot" in gm.regions["table"] and tile_groups(gm)["Recent and favourites"] == ["Rot"]


def test_the_picker_has_favourites_first_then_the_gms_and_then_each_situation(gm):
    for name in ("Fall", "Forced march", "Rot"):
        in_library(gm, f"Favourite {name}")
    in_library(gm, "Favourite Fall")
    found = tile_groups(gm)
    assert list(found) == [
        "Recent and favourites",
        "Your own",
        "Body and mind",
        "In the wild",
        "Traps",
        "Anything else",
    ]
    assert found["Recent and favourites"] == ["Forced march", "Rot"]


def test_the_library_is_shared_by_campaigns_of_its_rules_and_is_outside_undo(gm):
    gm.do("pass_time", rounds=1)
    make(gm, "Pox")
    gm.post("commands.undo")
    gm.post("start.sample chimera")
    assert own(gm) == ["Pox", "Rot"]
    gm.post("start.sample savage")
    assert own(gm) == []


def test_whoever_was_ticked_isnt_saved(gm):
    make(gm, "Pox", who=[gm.campaign.world.members[0].name])
    assert "who" not in json.loads(exported(gm))["hazards"][0]["command"]


def test_editing_or_deleting_a_hazard_leaves_alone_those_who_suffer_it(gm):
    gm.post("picker.pick Rot")
    gm.tap("Spring it")
    suffering = gm.campaign

    def rots():
        afflictions = (each for member in gm.campaign.world.members for each in member.character.afflictions)
        return {each.threat.tn for each in afflictions if each.threat.name == "Rot"}

    in_library(gm, "Edit Rot")
    gm.tap("Save", {"tn": "5"})
    assert value(gm, "Rot", "tn") == "5"
    in_library(gm, "Delete Rot")
    assert gm.campaign == suffering
    gm.do("pass_time", rounds=1)
    assert rots() == {30}


def test_a_new_name_keeps_the_favourite_and_stays_text(gm):
    in_library(gm, "Favourite Rot")
    gm.post("picker.pick Rot")
    gm.tap("Edit")
    gm.tap("Save", {"name": ODD_NAME})
    assert own(gm) == tile_groups(gm)["Recent and favourites"] == [ODD_NAME] and not gm.screen.select("img")
    assert value(gm, ODD_NAME, "name") == packs.load(exported(gm)).hazards[0].name == ODD_NAME


def test_a_copy_is_a_hazard_of_its_own(gm):
    in_library(gm, "Copy Rot")
    gm.tap("Save", {"tn": "9"})
    assert (value(gm, "Rot", "tn"), value(gm, "Rot 2", "tn")) == ("30", "9")


@pytest.mark.parametrize(("name", "words"), [("rot", "already"), ("Fall", "already"), (" ", "can't be empty")])
def test_a_name_that_is_taken_or_empty_is_refused_at_its_field(gm, name, words):
    make(gm, name)
    assert words in gm.fault and gm.response["fault"]["field"] == "name" and own(gm) == ["Rot"]


def test_a_deleted_hazard_comes_back_once_even_if_its_name_has_been_taken(gm):
    in_library(gm, "Delete Rot")
    gm.post("library.delete Rot")
    make(gm, "Rot", tn="9")
    in_library(gm, "Restore Rot")
    gm.post("library.undelete 0 Rot")
    assert own(gm) == ["Rot", "Rot 2"] and value(gm, "Rot 2", "tn") == "30"


def test_one_pasted_hazard_fills_in_its_form(gm):
    paste(gm, TWO_BURNS.splitlines()[0])
    assert gm.text("h2") == "Ember" and gm.screen.find("input", attrs={"name": "tn"})["value"] == "14"


def test_a_pasted_savage_trap_fills_in_its_form(sample):
    paste(
        sample, "Needle Lock\nType: Mechanical; Notice Check: Yes, at –2; Thievery Check: Yes; Wounds: 2; Reset: Manual"
    )
    assert sample.screen.find("input", attrs={"name": "name"})["value"] == "Needle Lock"


def test_several_pasted_hazards_get_a_preview_to_keep_them_from(gm):
    paste(gm, TWO_BURNS)
    assert "2d4" in gm.text(".offer") and "Ember" not in gm.records["library/chimera"]
    gm.tap("Keep", {"hazard.1": "skip"})
    assert own(gm) == ["Ember", "Rot"]


def test_a_second_tap_on_keep_keeps_nothing_more(gm):
    paste(gm, TWO_BURNS)
    preview = gm.regions["sheet"]
    gm.tap("Keep")
    gm.regions["sheet"] = preview
    gm.tap("Keep")
    assert own(gm) == ["Cinder", "Ember", "Rot"]


def test_a_pack_goes_to_its_own_rules_on_another_device(gm, new_device):
    other = new_device()
    other.post("start.sample savage")
    paste(other, "", exported(gm))
    assert "These are for Chimera" in other.text()
    other.tap("Keep")
    other.post("start.sample chimera")
    assert exported(other) == exported(gm)


@pytest.mark.parametrize(("choice", "numbers"), [("add", {"Rot": "30", "Rot 2": "9"}), ("replace", {"Rot": "9"})])
def test_a_name_clash_keeps_both_or_replaces_with_a_way_back(gm, choice, numbers):
    paste(gm, "", exported(gm).replace("30", "9"))
    gm.tap("Keep", {"hazard.0": choice})
    assert {name: value(gm, name, "tn") for name in own(gm)} == numbers
    gm.post("library.show")
    assert ("Deleted (1)" in gm.text()) == (choice == "replace")


def test_a_hazard_that_is_there_already_is_skipped(gm):
    paste(gm, "", exported(gm))
    assert "have this one already" in gm.text() and "nothing to keep" in gm.tap("Keep")["fault"]["message"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"ordeal_backup": 1}', "This is a backup"),
        ('{"name": "Mira"}', "isn't a pack"),
        ('{"ordeal_pack": 1, ', "cut"),
    ],
)
def test_a_wrong_file_is_named_with_its_cause(gm, text, words):
    stored = dict(gm.records)
    paste(gm, "", text)
    assert gm.fault.startswith("“pack.json”: ") and words in gm.fault and gm.records == stored


def test_a_full_library_takes_no_more(gm, monkeypatch):
    monkeypatch.setattr(packs, "MAX_HAZARDS", 2)
    make(gm, "Pox")
    make(gm, "Ague")
    assert "at most 2" in gm.fault and own(gm) == ["Pox", "Rot"]


def test_a_backup_brings_the_library_and_overwrites_none_of_the_one_there(gm, new_device):
    in_library(gm, "Favourite Fall")
    other = new_device()
    other.post("start.sample chimera")
    make(other, "Rot", tn="9")
    for _ in range(2):
        restore(other, backup(gm))
    assert {name: value(other, name, "tn") for name in own(other)} == {"Rot": "9", "Rot 2": "30"}
    assert tile_groups(other)["Recent and favourites"] == ["Fall"]


def test_a_damaged_library_leaves_the_books_hazards_and_is_never_written_over(gm):
    gm.records["library/chimera"] = damaged = gm.records["library/chimera"][:-20]
    assert "Fall" in tile_groups(gm)["In the wild"] and "cut short" in gm.text()
    make(gm, "Pox")
    assert own(gm) == ["Pox"] and damaged in gm.records.values()


@pytest.mark.parametrize("rules", rule_set_titles())
def test_a_pack_of_every_kind_of_hazard_previews_and_is_kept_under_free_names(tab, rules):
    tab.post(f"start.sample {rules}")
    paste(tab, packs.dump(packs.Pack(rules, packs.built_in(rules))))
    tab.tap("Keep")
    assert sorted(own(tab)) == sorted(f"{each.name} 2" for each in packs.built_in(rules))


def test_an_edit_has_a_way_back(gm):
    in_library(gm, "Edit Rot")
    gm.tap("Save", {"tn": "5"})
    in_library(gm, "Restore Rot")
    assert (value(gm, "Rot", "tn"), value(gm, "Rot 2", "tn")) == ("5", "30")
