"""Each of Chimera's hazards, from its form to a changed card, with the table's own dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_master import GameMaster

ADA = '[data-card="Ada"]'


class Gm(GameMaster):
    def type(self, **fields):
        for name, text in fields.items():
            self.sheet.locator(f"input[name='{name}']").fill(text)

    def open(self, tile):
        self.tap("Hazard")
        self.tap(tile)

    def spring(self, tile, **fields):
        self.open(tile)
        self.type(**fields)
        self.tick("Ada")
        self.tap("Spring it")

    def answer(self, *bands):
        for band in bands:
            self.tap(band, '[data-row="Ada"]')


@pytest.fixture
def gm(page):
    """Ada, with the default sheet: level 1, DF 2, Wound Limit 6, Movement Rate 12."""
    gm = Gm(page)
    gm.tap("Start your own")
    gm.tick("Chimera")
    gm.tick("The table")
    gm.tap("Start")
    gm.tap("Add a character")
    gm.type(name="Ada")
    gm.tap("Add")
    expect(gm.card("Ada")).to_contain_text("Fine")
    return gm


def test_a_new_campaign_asks_for_units_only_under_rules_that_have_them(page):
    gm = Gm(page)
    gm.tap("Start your own")
    expect(gm.sheet.get_by_role("group", name="Units")).to_be_visible()
    gm.tick("Chimera")
    expect(gm.sheet.get_by_role("group", name="Units")).to_be_hidden()


def test_a_burn_wounds_and_destroys_exposed_gear(gm):
    gm.card("Ada").get_by_role("heading").click()
    gm.tap("Items")
    gm.tap("Add")
    gm.type(**{"items.0.name": "Cloak"})
    gm.sheet.get_by_role("switch", name="Exposed").check()
    gm.tap("Save")
    gm.tap("Close")

    gm.spring("Burn")
    gm.answer("Pass", "8", "Crit fail")
    expect(gm.card("Ada")).to_contain_text("Severity 2, limit 6")
    expect(gm.card("Ada")).to_contain_text("Cloak destroyed")


def test_a_disease_typed_as_notation_sickens_for_a_week(gm):
    gm.open("Disease")
    gm.sheet.get_by_text("More", exact=True).click()
    gm.type(notation="marsh ague rr tn14; fatigue -3")
    gm.tick("Ada")
    gm.tap("Spring it")
    gm.answer("Fail")
    expect(gm.card("Ada")).to_contain_text("marsh ague roll in 7 days")
    expect(gm.card("Ada")).to_contain_text("Moves 9″")


def test_a_long_fall_incapacitates_and_healing_is_one_tap(gm):
    gm.spring("Fall", inches="3")
    gm.answer("Fail")
    gm.page.get_by_role("textbox", name="Ada: what the dice show").fill("14")
    gm.tap("Enter Ada's dice")
    expect(gm.card("Ada")).to_contain_text("Incapacitated")
    gm.tap("Heal 1", ADA)
    expect(gm.card("Ada")).to_contain_text("Badly wounded")


def test_a_source_of_fatigue_calls_for_rolls_until_it_is_left(gm):
    gm.spring("Fatigue", name="Rowing", every_hours="4")
    gm.pass_time("4 hours")
    gm.answer("Fail")
    expect(gm.card("Ada")).to_contain_text("Fatigue 1 Rowing")
    gm.tap("Leave Rowing", ADA)
    expect(gm.card("Ada")).not_to_contain_text("Rowing roll")


def test_a_poison_lands_at_its_onset(gm):
    gm.spring("Poison", tn="15")
    gm.answer("Pass")
    expect(gm.card("Ada")).to_contain_text("Hemlock onset (halved) in 1 round")
    gm.pass_time("1 round")
    gm.answer("12")
    expect(gm.card("Ada")).to_contain_text("Severity 3, limit 6")


def test_a_power_runs_down_on_the_card(gm):
    gm.spring("Power", rounds="5")
    gm.answer("Pass")
    expect(gm.card("Ada")).to_contain_text("Binding ends in 2 rounds")
    gm.pass_time("1 round")
    gm.pass_time("1 round")
    expect(gm.card("Ada")).to_contain_text("Fine")


def test_a_fumbled_trap_captures_the_tinkerer_until_she_is_freed(gm):
    gm.open("Set a trap")
    gm.type(name="Net", damage="")
    gm.sheet.get_by_role("switch", name="It captures").check()
    gm.tap("Set it")
    gm.tap("Tinker: Ada")
    gm.answer("Crit fail", "Fail")
    expect(gm.card("Ada")).to_contain_text("Held by Net")
    gm.tap("Free from Net", ADA)
    expect(gm.card("Ada")).to_contain_text("Fine")
