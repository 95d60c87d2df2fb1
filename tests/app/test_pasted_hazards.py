"""Nothing in a pasted or saved hazard is dropped or guessed unseen, and what was read can be corrected."""

import json

import pytest

from ordeal.commands.pasting import MAX_LINES
from ordeal.formats import packs
from ordeal.model.registry import rule_set_titles
from tests.app.test_backup import backup, restore
from tests.app.test_library import exported, in_library, own, paste

GLYPH = "Glyph\nType: Magical\nEffect: 2d6 fire damage, or 3d6 within 1″."
SPIKES = "Spiked Pit\nType: Mechanical; Notice Check: Yes\nEffect: Victims fall 20 feet onto spikes for 2d4 damage."
BLADE = "Scything Blade (RR: TN 14, Dmg 2d6)"
LINES = f"Deathcap (RR: TN 15, Dmg 1d8)\nAcid (RR: TN 16, Dmg 1d8)\n{BLADE}"
# As version 1.0.0 stored them: a guessed kind under a new name, a trap, and two that can't be sprung.
STORED = {
    "Pendulum": {"hazard": "written", "notation": BLADE, "kind": "burn"},
    "Snare": {"hazard": "trap", "name": "Snare", "tn": 12, "capture": True},
    "Typo": {"hazard": "written", "notation": "Lye (RR: TN 12, Dmg 1d1O)"},
    "Vague": {"hazard": "burn", "name": "Vague", "damage": "d8"},
}
STORED_PACK = json.dumps(
    {
        "ordeal_pack": 1,
        "rules": "chimera",
        "hazards": [{"name": name, "command": {"do": "hazard", **fields}} for name, fields in STORED.items()],
    }
)


@pytest.fixture
def chimera(tab):
    tab.post("start.sample chimera")
    return tab


@pytest.fixture
def old(chimera):
    chimera.records["library/chimera"] = STORED_PACK
    return chimera


def fault_field(tab):
    return tab.response["fault"]["field"]


def kept(tab):
    return {each.name: each.command for each in packs.load(exported(tab)).hazards}


def test_one_traps_form_names_what_wasnt_read_even_after_an_effect_is_added(sample):
    paste(sample, GLYPH)
    sample.tap("Add", {"_add.effects": "damage"})
    assert sample.text(".warn") == "Not read: “or 3d6 within 1″”"
    sample.tap("Place it")
    assert [each.source for each in sample.campaign.world.fixtures[0].design.effects] == ["fire", "plain"]


def test_a_preview_shows_each_traps_effects_and_asks_about_one_that_was_partly_read(sample):
    paste(sample, f"{SPIKES}\n\n{GLYPH}")
    assert "Fall: 20 ft" in sample.text(".offer") and "2d4" in sample.text(".offer > p:nth-of-type(3)")
    assert len(sample.screen.select(".warn")) == 1
    sample.tap("Keep")
    assert fault_field(sample) == "hazard.1" and "library/savage" not in sample.records
    sample.tap("Keep", {"hazard.1": "add"})
    assert own(sample) == ["Glyph", "Spiked Pit"]


def test_one_of_several_is_corrected_without_losing_the_rest_or_their_choices(sample):
    paste(sample, f"{SPIKES}\n\n{GLYPH}")
    sample.tap("Edit Glyph", {"hazard.0": "skip"})
    sample.tap("Back")
    sample.tap("Edit Glyph")
    sample.tap("Add")
    sample.tap("Remove Fall")
    sample.tap("Done", {"effects.0.dice": "3d6", "name": "Close glyph"})
    sample.tap("Keep")
    assert {name: each["effects"][0]["dice"] for name, each in kept(sample).items()} == {"Close glyph": "3d6"}


def test_going_back_from_a_preview_keeps_the_paste(chimera):
    paste(chimera, LINES)
    chimera.tap("Back")
    assert chimera.screen.textarea.text == LINES


def test_a_pasted_line_of_no_known_kind_isnt_sprung_until_one_is_picked(chimera):
    paste(chimera, BLADE)
    assert not chimera.screen.select('[aria-pressed="true"]')
    chimera.tap("Spring it")
    assert fault_field(chimera) == "kind"
    chimera.tap("Poison")
    chimera.tap("Trap", {"tn": "9"})
    chimera.tap("Set it")
    [trap] = chimera.campaign.world.fixtures
    assert (trap.name, trap.threat.tn, str(trap.threat.damage), trap.state) == ("Scything Blade", 9, "2d6", "hidden")


def test_a_form_asks_where_a_script_or_a_stored_step_goes_by_any_word_of_the_name(chimera):
    notation = "Pit Viper (RR: TN 12, Dmg 1d4)"
    paste(chimera, notation)
    chimera.tap("Spring it")
    assert fault_field(chimera) == "kind"
    chimera.do("hazard", hazard="written", who=["Dagny"], notation="Acid Splash (RR: TN 12, Dmg 1d6)")


def test_a_guess_is_called_one_until_it_is_changed(chimera):
    paste(chimera, "Acid (RR: TN 16, Dmg 1d8)")
    assert "from its name" in chimera.text() and chimera.text('[aria-pressed="true"]') == "Burn"
    chimera.tap("Poison")
    assert "from its name" not in chimera.text() and chimera.text('[aria-pressed="true"]') == "Poison"


def test_a_kind_that_would_lose_a_term_is_refused(chimera):
    paste(chimera, "Net (RR: TN 12, Capture)")
    chimera.tap("Burn")
    assert fault_field(chimera) == "kind" and "a capture" in chimera.fault


def test_a_preview_asks_for_each_unknown_kind_and_lets_any_be_changed(chimera):
    paste(chimera, LINES)
    chimera.tap("Keep", {"kind.0": "poison"})
    assert fault_field(chimera) == "kind.2"
    chimera.tap("Keep", {"kind.0": "poison", "kind.1": "power", "kind.2": "trap"})
    kinds = {name: each["hazard"] for name, each in kept(chimera).items()}
    assert kinds == {"Deathcap": "poison", "Acid": "power", "Scything Blade": "trap"}


def test_stored_traps_can_be_set_and_a_stored_guess_mended_under_its_new_name(old):
    old.post("picker.pick Snare")
    old.tap("Set it")
    old.post("picker.pick Pendulum")
    old.tap("Trap")
    old.tap("Set it")
    assert [each.name for each in old.campaign.world.fixtures] == ["Snare", "Pendulum"]


@pytest.mark.parametrize(
    ("tile", "typed", "field"),
    [
        ("From notation", {"notation": "Lye (RR: TN 12, Dmg 1d1O)"}, "notation"),
        ("From notation", {"notation": "Grue (RR: TN 12, Dmg 1d10)"}, "kind"),
        ("From notation", {"notation": "Pit Viper (RR: TN 12, Dmg 1d10)"}, "kind"),
        ("Burn", {"notation": "Lye (RR: TN 12, Dmg 1d1O)"}, "notation"),
        ("Burn", {"tn": ""}, "tn"),
        ("Burn", {"damage": ""}, "damage"),
        ("Set a trap", {"damage": ""}, "damage"),
        ("Fatigue", {"every_hours": "0"}, "every_hours"),
    ],
)
def test_a_hazard_that_cant_be_sprung_isnt_saved(chimera, tile, typed, field):
    chimera.post(f"picker.pick {tile}")
    chimera.tap("Save as mine", typed)
    chimera.tap("Save", {"name": "Mine"})
    assert fault_field(chimera) == field and "library/chimera" not in chimera.records


def test_a_library_pack_or_backup_that_holds_such_hazards_opens_whole(old, new_device):
    in_library(old, "Favourite Typo")
    from_pack, from_backup = new_device(), new_device()
    for other in (from_pack, from_backup):
        other.post("start.sample chimera")
    paste(from_pack, STORED_PACK)
    assert from_pack.text().count("can't be sprung until") == 2
    from_pack.tap("Keep")
    restore(from_backup, backup(old))
    stored = {name: {"do": "hazard", **fields} for name, fields in STORED.items()}
    assert kept(old) == kept(from_pack) == kept(from_backup) == stored
    in_library(old, "Edit Vague")
    old.tap("Save", {"tn": "11"})
    assert kept(old)["Vague"]["tn"] == 11


@pytest.mark.parametrize("rules", rule_set_titles())
def test_every_kind_of_hazard_goes_into_the_journal_under_the_name_that_it_was_saved_by(tab, rules):
    tiles = tuple(packs.Saved(f"Mine {number}", "", each.command) for number, each in enumerate(packs.built_in(rules)))
    tab.records[f"library/{rules}"] = packs.dump(packs.Pack(rules, tiles))
    unnamed = []
    for tile in tiles:
        tab.post(f"start.sample {rules}")
        tab.post(f"picker.pick {tile.name}")
        tab.tap(tab.text(".sheet-foot .primary").split(" :")[0])
        entry = next(text for key, text in tab.response["writes"].items() if key.startswith("journal/"))
        unnamed += [] if tile.name in json.loads(entry)["label"] else [tile.command]
    assert not unnamed


@pytest.mark.parametrize(
    ("tile", "typed"), [("Fire", {"flammability": "engulfed"}), ("Smoke", {}), ("Hold breath", {}), ("Swim", {})]
)
def test_what_a_renamed_hazard_leaves_on_a_card_bears_its_name(table, tile, typed):
    table.post(f"picker.pick {tile}")
    table.tap("Save as mine", typed)
    table.tap("Save", {"name": "Witchery"})
    table.tap("Witchery")
    table.tap("Spring it", {"who": ["Mira"]})
    if table.campaign.pending:
        table.do("answer", who="Mira", reply="4")
    assert "Witchery" in table.card("Mira")


def test_a_notation_saved_under_another_name_is_sprung_under_that_one(chimera):
    chimera.post("picker.pick Disease")
    chimera.tap("Save as mine", {"notation": "Ague (RR: TN 99, Fatigue 2)"})
    chimera.tap("Save", {"name": "The shakes"})
    chimera.tap("The shakes")
    chimera.tap("Spring it")
    afflictions = [each for member in chimera.campaign.world.members for each in member.character.afflictions]
    assert {each.threat.name for each in afflictions if each.threat.tn == 99} == {"The shakes"}


@pytest.mark.parametrize(("rules", "text"), [("chimera", LINES), ("savage", f"{GLYPH}\n\n{SPIKES}")])
def test_reading_and_previewing_hazards_show_progress_and_can_be_cancelled(tab, sliced, rules, text):
    tab.post(f"start.sample {rules}")
    with tab.cancelling(at=0.6):
        paste(tab, text)
    assert any(0 < each["working"]["done"] < 0.5 for each in tab.slices)
    assert not tab.screen.select("[name='hazard.0']")
    paste(tab, text)
    assert tab.screen.select("[name='hazard.0']")


def test_a_pack_may_have_more_lines_than_a_paste(table):
    effects = [{"hazard": "fall", "feet": 10 * step} for step in range(1, 11)]
    traps = [
        {"name": f"Pit {n}", "command": {"do": "place_trap", "name": f"Pit {n}", "effects": effects}}
        for n in range(250)
    ]
    text = json.dumps({"ordeal_pack": 1, "rules": "savage", "hazards": traps}, indent=2)
    assert text.count("\n") > MAX_LINES
    paste(table, text)
    table.tap("Keep")
    assert len(json.loads(exported(table))["hazards"]) == len(traps)
