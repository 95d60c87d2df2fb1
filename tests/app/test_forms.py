"""What a form shows, and what it makes of a box that is left empty."""

import pytest

from ordeal.formats import packs
from ordeal.model.registry import rule_set_titles
from tests.app.moves import in_card, on_card, spring


def refused_at(tab):
    return tab.response["fault"]["field"] if tab.fault else None


@pytest.mark.parametrize(
    ("rules", "tile", "button", "field", "label"),
    [
        ("savage", "Fall", "Spring it", "feet", "Height"),
        ("savage", "Damage", "Spring it", "dice", "Damage"),
        ("savage", "Poison", "Spring it", "modifier", "Modifier"),
        ("savage", "Pit trap", "Place it", "effects.0.feet", "Height"),
        ("chimera", "Fall", "Spring it", "inches", "Fallen or thrown"),
        ("chimera", "Burn", "Spring it", "tn", "TN"),
    ],
)
def test_an_emptied_field_is_refused_there_and_nothing_happens(tab, rules, tile, button, field, label):
    tab.post(f"start.sample {rules}")
    before = tab.campaign
    tab.post(f"picker.pick {tile}")
    tab.tap(button, {field: " "})
    assert (refused_at(tab), tab.fault, tab.campaign) == (field, f"{label} can't be empty.", before)


def test_an_emptied_chimera_form_doesnt_spring_the_sample_but_takes_a_notation(tab):
    tab.post("start.sample chimera")
    tab.post("picker.pick Burn")
    emptied = {"name": "", "tn": "", "damage": ""}
    tab.tap("Spring it", emptied)
    assert refused_at(tab) == "tn"
    tab.tap("Spring it", emptied | {"notation": "Lye (RR: TN 9, Dmg 1d4)"})
    assert "Undo: Lye" in tab.regions["table"]


def test_a_field_stays_empty_when_a_row_is_added(sample):
    sample.post("picker.pick Pit trap")
    sample.tap("Add", {"effects.0.feet": ""})
    sample.tap("Place it")
    assert refused_at(sample) == "effects.0.feet"


def test_empty_still_means_none_where_it_can(sample):
    sample.post("picker.pick Pit trap")
    sample.tap("Place it", {"notice": "", "reset_hours": "", "effects.0.snow_feet": ""})
    assert sample.campaign.world.fixtures[0].design.notice is None
    clock = sample.campaign.world.clock
    sample.post('forms.show {"do": "pass_time"}')
    sample.tap("Pass time", {"days": "", "hours": "", "minutes": "1", "rounds": ""})
    assert sample.campaign.world.clock == clock + 60


@pytest.mark.parametrize("rules", rule_set_titles())
def test_every_tiles_form_is_taken_as_it_opens(tab, rules):
    for hazard in packs.built_in(rules):
        tab.post(f"start.sample {rules}")
        tab.post(f"picker.pick {hazard.name}")
        tab.tap(tab.text(".sheet-foot .primary").split(" :")[0], preview=True)
        assert not tab.fault, hazard.name


def test_what_is_typed_in_a_field_that_no_longer_applies_is_ignored(sample):
    sample.post("picker.pick Burning room")
    sample.tap("Add it", {"dice": "lots"})
    assert refused_at(sample) == "dice"
    sample.tap("Add it", {"dice": "lots", "kind": "deep_water"})
    assert [each.name for each in sample.campaign.world.fixtures] == ["Deep water"]


@pytest.mark.parametrize(("tile", "is_smoky"), [("Burning room", True), ("Deep water", False)])
def test_a_places_note_is_about_that_place(sample, tile, is_smoky):
    sample.post(f"picker.pick {tile}")
    assert ("Smoke calls for" in sample.text()) == is_smoky


def test_a_row_that_is_added_or_removed_isnt_folded_away(tab):
    tab.post("start.sample chimera")
    tab.post('forms.show {"do": "add_character"}')
    assert not tab.screen.select("details[open]")
    for _ in range(2):
        tab.tap("Add", within="details.more")
    assert len(tab.screen.select("details[open] .row")) == 2
    assert tab.screen.select("[autofocus]") == tab.screen.select(".row")[-1:]
    tab.tap("Remove Item 1")
    assert len(tab.screen.select("details[open] .row")) == 1


def test_a_fold_says_what_is_unusual_in_it_and_says_it_again_after_an_edit(sample):
    sample.post("picker.pick Fire")
    assert sample.text(".more > summary") == "More"
    sample.post("picker.pick Fireball")
    assert sample.text(".more > summary") == "More The hit itself deals the damage"
    gist = sample.screen.select_one(".more > summary small")["id"]
    said = sample.tap("Spring it", {"op": "forms.restate", "hit": "false", "armor": "false", "name": "<b>"})
    assert said["regions"] == {gist: "Armor is no help · Name: &lt;b&gt;"}


def test_a_folded_effect_says_what_it_is(sample):
    sample.post("picker.pick Chute to the cistern")
    assert sample.text(".row:nth-of-type(2) > summary") == "Fall Height 20 ft · Into deep water"


@pytest.mark.parametrize("rules", rule_set_titles())
def test_a_hazards_form_shows_at_most_three_fields_beside_who_is_hit(tab, rules):
    tab.post(f"start.sample {rules}")
    for hazard in packs.built_in(rules):
        tab.post(f"picker.pick {hazard.name}")
        shown = [each for each in tab.screen.select(".field, .group") if not each.find_parent("details")]
        assert len([each for each in shown if not each.find_parent(class_="who")]) <= 3, hazard.name


def test_a_forms_title_names_its_trap_or_its_character(sample):
    spring(sample, "Pit trap")
    on_card(sample, "Pit trap", "Spring")
    assert sample.text("h2") == "Spring Pit trap"
    sample.tap("Close")
    in_card(sample, "Kestrel", "Add a modifier")
    assert sample.text("h2") == "Add a modifier Kestrel"
