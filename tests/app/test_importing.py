"""Characters are read, corrected in a preview, and brought in as one command."""

import json

import pytest

from ordeal.model.ruleset import rules_of
from tests.app.test_campaigns import manage

WOLF = """Wolf
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d8
Skills: Athletics d8, Fighting d6, Notice d10
Pace: 8; Parry: 5; Toughness: 7
"""
MIRA = "Mira\nAgility d8, Smarts d6, Strength d6, Vigor d12\n"
ODD_NAME = "<img src=x> {{ 7*7 }} [a](b)"


def actor(name, **system):
    attributes = {name: {"die": {"sides": 8}} for name in ("agility", "smarts", "spirit", "strength", "vigor")}
    skill = {"type": "skill", "name": "Lore (U.S.)", "system": {"die": {"sides": 6}}}
    text = json.dumps(
        {"name": name, "type": "character", "system": {"attributes": attributes, **system}, "items": [skill]}
    )
    return {"name": f"{name}.json", "text": text}


def read(tab, paste="", *files):
    tab.post("importing.show")
    tab.tap("Read", {"paste": paste}, files=files)


def party(tab):
    return {member.name: member.character for member in tab.campaign.world.members}


def test_a_paste_and_files_come_in_together_and_one_undo_takes_them_all_out(table):
    before = table.campaign
    read(table, WOLF, actor("Oss"), actor("Pell"))
    assert table.campaign == before
    table.tap("Bring them in")
    assert list(party(table)) == ["Mira", "Tor", "Wolf", "Oss", "Pell"] and table.open == ""
    assert str(party(table)["Wolf"].sheet.trait("fighting")) == "d6" and len(party(table)["Oss"].sheet.traits) == 6
    table.tap("Undo: Import 3 characters")
    assert table.campaign == before


def test_what_is_corrected_in_the_preview_is_what_comes_in(table):
    read(table, WOLF)
    fields = {"name": ODD_NAME, "wild_card": "false", "traits.vigor": "D12 + 1", "toughness": "9"}
    table.tap("Bring in", {f"rows.0.{name}": value for name, value in fields.items()})
    sheet = party(table)[ODD_NAME].sheet
    assert (sheet.wild_card, str(sheet.trait("vigor")), sheet.toughness) == (False, "d12+1", 9)


def test_derived_and_missing_values_are_marked_and_printed_ones_arent(table):
    read(table, MIRA)
    assert [" ".join(each.stripped_strings) for each in table.screen.select(".marked")] == [
        "Spirit missing",
        "Toughness derived",
    ]
    assert "No Spirit was found" in table.text()
    read(table, WOLF)
    assert not table.screen.select(".marked")


def test_a_name_stays_text_in_the_preview(table):
    read(table, "", actor(ODD_NAME))
    assert table.text(".offer h3") == ODD_NAME and not table.screen.select("img")


def test_an_update_changes_the_sheet_and_keeps_the_condition_and_the_heads(table):
    table.do("edit_character", who="Mira", name="Mira", heads=6)
    table.do("set_fatigue", who="Mira", count=2)
    read(table, MIRA.replace("Mira", "mira"))
    table.tap("Bring in")
    mira, _ = party(table).values()
    assert (str(mira.sheet.trait("vigor")), len(mira.fatigue), mira.sheet.heads) == ("d12", 2, 6)


def test_a_namesake_can_be_added_with_a_number_and_anyone_skipped(table):
    read(table, "\n".join((MIRA, WOLF, WOLF, WOLF)))
    table.tap("Bring them in", {"rows.0.choice": "add", "rows.3.choice": "skip", "rows.3.toughness": "many"})
    assert list(party(table)) == ["Mira", "Tor", "Mira 2", "Wolf", "Wolf 2"]


def test_wounds_and_fatigue_come_with_a_new_character(table):
    read(table, "", actor("Oss", wounds={"value": 2}, fatigue={"value": 1}))
    assert "Comes with Wounds 2 and Fatigue 1" in table.text()
    table.tap("Bring in")
    world = table.campaign.world
    report = rules_of(world).report(party(table)["Oss"], world.house)
    assert (report["wounds"], report["fatigue"]) == (2, 1)


def test_a_condition_that_would_put_them_down_is_left_to_the_gm_who_is_told(table):
    read(table, "", actor("Oss", fatigue={"value": 3}))
    assert "Fatigue 3, but they arrive unhurt" in table.text()
    table.tap("Bring in")
    assert not party(table)["Oss"].fatigue


def test_one_bad_field_is_named_and_nobody_comes_in(table):
    read(table, WOLF, actor("Oss"))
    stored = dict(table.records)
    fault = table.tap("Bring them in", {"rows.1.traits.vigor": "d7"})["fault"]
    assert table.screen.find(attrs={"data-fault": fault["field"]}) and fault["field"] == "rows.1.traits.vigor"
    assert table.records == stored


@pytest.mark.parametrize(("count", "cards"), [(58, 60), (59, 2)])
def test_they_come_in_only_if_there_is_room_for_all(table, count, cards):
    read(table, "\n".join([WOLF] * count))
    table.tap("Bring them in")
    assert len(party(table)) == cards and ("at most 60" in table.fault) == (cards == 2)


def test_a_second_tap_adds_nobody(table):
    read(table, WOLF)
    stamp = table.stamp
    table.tap("Bring in")
    table.stamp, table.open = stamp, "asked"
    assert "moved on" in table.tap("Bring in")["toast"] and len(party(table)) == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"ordeal_backup": 1, "records": {}}', "This is a backup. Restore it from the menu"),
        ('{"rules": "savage",\n "ordeal_pack" : 1}', "This is a pack of hazards"),
        (actor("Oss")["text"][:-30], "cut"),
        ("%PDF-1.7", "isn't a plain text file"),
    ],
)
def test_a_wrong_file_is_named_with_its_cause(table, text, words):
    read(table, WOLF, {"name": "odd.json", "text": text})
    assert table.fault.startswith("“odd.json”: ") and words in table.fault


def test_an_empty_box_says_what_it_wants(table):
    read(table, " \n")
    assert "Paste something" in table.fault


def test_nobody_is_imported_while_a_roll_waits_or_under_rules_with_no_reader(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("4 hours")
    assert "A roll is waiting" in table.post("importing.show")["fault"]["message"]
    table.post("start.sample chimera")
    assert "can't be imported" in table.post("importing.show")["fault"]["message"]


def test_a_derived_toughness_follows_a_corrected_vigor(table):
    read(table, MIRA.replace("Mira", "Wen"))
    assert table.screen.find(attrs={"name": "rows.0.toughness"})["placeholder"] == "8"
    table.tap("Bring in", {"rows.0.traits.vigor": "d4"})
    assert party(table)["Wen"].toughness() == 4


BEAST = MIRA + "Special Abilities:\n• Hardy\n"


def condition(tab, name):
    hero = party(tab)[name]
    return hero.sheet.wild_card, hero.wounds, hero.bennies


def test_an_update_keeps_encumbered_and_a_namesake_doesnt_get_it(table):
    table.do("set_encumbered", who="Mira")
    for choice in ("update", "update", "add"):
        read(table, BEAST)
        table.tap("Bring in", {"rows.0.choice": choice})
    assert party(table)["Mira"].sheet.abilities == ("Hardy", "Encumbered")
    assert party(table)["Mira 2"].sheet.abilities == ("Hardy",)


def test_a_block_that_doesnt_say_leaves_a_wild_card_one_with_their_wounds_and_bennies(table):
    table.do("set_wounds", who="Mira", count=2)
    read(table, BEAST)
    assert not table.screen.select(".warn")
    table.tap("Bring in")
    assert condition(table, "Mira") == (True, 2, 2) and party(table)["Mira"].sheet.allowance == 2


def test_a_block_that_doesnt_say_leaves_an_extra_one(table):
    table.do("add_character", name="Wolf", wild_card=False)
    read(table, WOLF)
    table.tap("Bring in")
    assert condition(table, "Wolf") == (False, 0, 0)


def test_a_block_that_says_extra_makes_one_and_the_preview_says_what_that_takes(table):
    table.do("set_wounds", who="Mira", count=2)
    read(table, BEAST.replace("Mira", "Mira (Extra)"))
    assert "takes their Wounds from 2 to 0, and Bennies from 2 to 0" in table.text(".warn")
    table.tap("Bring in")
    assert condition(table, "Mira") == (False, 0, 0)


@pytest.mark.parametrize("name", ["Wolf", "Mira"])
@pytest.mark.parametrize(("field", "bad", "good"), [("armor", "8", "7"), ("traits.vigor", " ", "d4")])
def test_armor_above_toughness_and_no_vigor_are_refused_at_the_field(table, name, field, bad, good):
    read(table, WOLF.replace("Wolf", name))
    stored = dict(table.records)
    fault = table.tap("Bring in", {f"rows.0.{field}": bad})["fault"]
    assert fault["field"] == f"rows.0.{field}" and table.screen.find(attrs={"data-fault": fault["field"]})
    assert table.records == stored
    table.tap("Bring in", {f"rows.0.{field}": good})
    assert party(table)[name].sheet.toughness == 7


def test_a_stored_sheet_with_armor_above_toughness_and_no_vigor_still_opens(table):
    table.do("add_character", name="Oss", armor=9, toughness=5)
    assert table.another().card("Oss")


def test_back_keeps_the_paste_and_what_was_read_from_files(table):
    paste = WOLF + "Gear: </textarea> & “rope”"
    read(table, paste, actor("Oss", wounds={"value": 1}), actor("Pell"))
    preview = table.text()
    table.tap("Back")
    assert table.screen.textarea.text == paste and table.text("fieldset") == "Already read from files Oss Pell"
    table.tap("Read")
    assert table.text() == preview


def test_after_back_a_file_can_be_chosen_again_or_left_out_with_no_paste(table):
    read(table, "", actor("Oss"), actor("Pell"))
    table.tap("Back")
    table.tap("Read", files=[actor("Oss", wounds={"value": 1})])
    assert [each.text for each in table.screen.select("h3")] == ["Pell", "Oss"] and "Wounds 1" in table.text()
    table.tap("Back")
    table.tap("Read", {"filed": table.screen.find(attrs={"name": "filed"})["value"]})
    table.tap("Bring in")
    assert list(party(table)) == ["Mira", "Tor", "Pell"]


def test_an_ability_that_looks_as_if_it_should_matter_is_flagged(table):
    read(table, WOLF + "Edges: Nerves of Steal, Rich")
    assert table.text(".warn") == "“Nerves of Steal” isn't known, so it changes no roll. Is it Nerves of Steel?"


def test_a_d1_from_foundry_always_shows_1_and_is_saved(tab):
    tab.tap("Start your own")
    tab.tap("Start", {"dice": "app"})
    slug = actor("Slug")
    slug["text"] = slug["text"].replace('"sides": 8', '"sides": 1').replace('"character"', '"npc"')
    read(tab, "", slug)
    tab.tap("Bring in")
    tab.do("set_scene", temperature_f=20)
    tab.do("pass_time", hours=4)
    slug = party(tab)["Slug"]
    assert (str(slug.trait("vigor")), slug.toughness(), len(slug.fatigue)) == ("d1", 3, 1)
    assert "Fatigued" in tab.another().card("Slug")


def test_an_import_closes_and_lands_nowhere_when_another_tab_deletes_its_campaign(table):
    table.post("start.sample savage")
    read(table, WOLF)
    manage(table.another(), "Sample party", "Delete")
    stored = dict(table.records)
    assert "deleted" in table.tap("Bring in")["toast"]
    assert table.records == stored and table.open == "" and list(party(table)) == ["Mira", "Tor"]


def test_reading_one_long_paste_shows_progress_and_can_be_cancelled(table, sliced):
    paste = WOLF + "\nIt howls at the moon.\n" * 5000
    read(table, paste)
    progress = [each["working"]["done"] for each in table.slices]
    assert progress == sorted(progress) and len({done for done in progress if done < 0.5}) > 20
    assert table.screen.select("[name='rows.0.name']")
    with table.cancelling(at=0.1):
        read(table, paste)
    assert not table.screen.select("[name='rows.0.name']")
