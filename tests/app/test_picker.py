"""The hazard picker's groups and variants, and what a hazard's form keeps. Searching needs a browser."""

import json

import pytest

from ordeal.formats import packs
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rule_set
from tests.app.moves import FOOT, pick, spring
from tests.app.test_library import make, tile_groups

OURS = "Ordeal's own, not the book's"


def value(tab, name):
    return tab.screen.find("input", attrs={"name": name})["value"]


def ticked(tab, name):
    return [each["value"] for each in tab.screen.select(f'input[name="{name}"][checked]')]


@pytest.mark.parametrize("rules", rule_set_titles())
def test_every_hazard_is_a_tile_or_a_variant_in_one_and_ours_say_so(tab, rules):
    tab.post(f"start.sample {rules}")
    starters = {each.label for each in rule_set(rules).starters()}
    for tile in packs.tiles(rules):
        tab.open = ""
        pick(tab, tile.label)
        assert tab.text("h2") == (f"{tile.label} {OURS}" if tile.label in starters else tile.label)
    tab.post("picker.show")
    assert {each.text.strip() for each in tab.screen.select("button:has(.ours)")} == starters


@pytest.mark.parametrize("rules", rule_set_titles())
def test_no_situation_has_more_than_a_row_of_tiles(tab, rules):
    tab.post(f"start.sample {rules}")
    assert max(map(len, tile_groups(tab).values())) == 4


def test_a_stored_favourite_or_recent_that_is_now_a_variant_has_its_own_tile(sample):
    library = {"ordeal_pack": 1, "rules": "savage", "hazards": [], "favourites": ["Drowsy wine", "Swim"]}
    sample.records["library/savage"] = json.dumps(library)
    spring(sample, "Fireball")
    assert tile_groups(sample)["Recent and favourites"] == ["Fireball", "Drowsy wine", "Swim"]
    sample.tap("Drowsy wine")
    assert ticked(sample, "kind") == ["knockout"]


def test_a_variant_fills_in_what_the_gm_hasnt_changed(sample):
    pick(sample, "Fire")
    sample.tap("Fireball", {"max_dice": "5"}, ticks=["Kestrel"])
    assert (value(sample, "dice"), ticked(sample, "hit")) == ("3", ["true"])
    assert (value(sample, "max_dice"), ticked(sample, "who")) == ("5", ["Kestrel"])
    sample.tap("Fire")
    assert (value(sample, "dice"), ticked(sample, "hit"), value(sample, "name")) == ("2", [], "")


def test_what_was_typed_outlasts_a_variant_that_has_no_field_for_it(sample):
    pick(sample, "Fire")
    sample.tap("Flaming weapon", {"dice": "lots"})
    sample.tap("Fireball")
    assert value(sample, "dice") == "lots"


def test_a_variant_of_another_command_takes_the_same_people_and_height(sample):
    pick(sample, "Climb")
    sample.tap("Timed ascent", {"feet": "45"}, ticks=["Ilsabet"])
    sample.tap("Begin")
    (ascent,) = sample.campaign.world.fixtures
    assert (ascent.feet, ascent.rounds, len(ascent.climbers)) == (45, 3, 1)


def test_an_option_that_a_search_found_is_chosen_in_the_form(sample):
    sample.post("picker.show")
    sample.post(sample.screen.find("span", string="Lethal poison").parent["value"])
    assert ticked(sample, "kind") == ["lethal"]
    sample.tap("Drowsy wine")
    assert ticked(sample, "kind") == ["knockout"]


def test_an_own_hazard_has_the_keywords_of_its_kind(tab):
    tab.post("start.sample chimera")
    make(tab, "Rot")
    assert {"Rot", "Disease", "plague"} <= {*tab.screen.find("span", string="Rot").parent["data-text"].split()}


def test_back_from_save_as_mine_shows_the_form_as_it_was(sample):
    pick(sample, "Fireball")
    sample.tap("Save as mine", {"dice": "4"}, ticks=["Old Osk"])
    assert sample.text("h2") == "Save as your own Fireball 2"
    sample.tap("Back")
    assert (sample.text("h2"), value(sample, "dice"), ticked(sample, "who")) == ("Fireball", "4", ["Old Osk"])
    sample.tap("", within=FOOT)
    assert "Undo: Fireball: Old Osk" in sample.regions["table"]
