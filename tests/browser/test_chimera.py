"""Each of Chimera's hazards, from its form to a changed card, with the table's own dice."""

import pytest
from playwright.sync_api import expect


class Gm:
    def __init__(self, page, settle):
        self.page = page
        self._settle = settle
        self.sheet = page.locator("dialog[open]").last
        self.card = page.locator("[data-card='Ada']")

    def tap(self, name, within=None):
        # Slower than a double tap.
        self.page.wait_for_timeout(400)
        (within or self.page).get_by_role("button", name=name, exact=not name.startswith("Pass ")).first.click()
        self._settle(self.page)

    def tick(self, label, role="checkbox"):
        self.sheet.locator("label", has_text=label).get_by_role(role).check()

    def type(self, **fields):
        for name, text in fields.items():
            self.sheet.locator(f"input[name='{name}']").fill(text)

    def open(self, tile):
        self.tap("Hazard")
        self.tap(tile, self.sheet)

    def spring(self, tile, **fields):
        self.open(tile)
        self.type(**fields)
        self.tick("Ada")
        self.tap("Spring it", self.sheet)

    def wait(self, time):
        self.tap(f"Pass {time}", self.page.locator(".times"))

    def answer(self, *bands):
        for band in bands:
            self.tap(band, self.page.get_by_role("form", name="Ada"))


@pytest.fixture
def gm(page, settle):
    """Ada, with the default sheet: level 1, DF 2, Wound Limit 6, Movement Rate 12."""
    gm = Gm(page, settle)
    gm.tap("Start your own")
    gm.tick("Chimera", "radio")
    gm.tick("The table", "radio")
    gm.tap("Start", gm.sheet)
    gm.tap("Add a character")
    gm.type(name="Ada")
    gm.tap("Add", gm.sheet)
    expect(gm.card).to_contain_text("Fine")
    return gm


def test_a_burn_wounds_and_destroys_exposed_gear(gm):
    gm.card.get_by_role("heading").click()
    gm.tap("Items", gm.sheet)
    gm.tap("Add", gm.sheet)
    gm.type(**{"items.0.name": "Cloak"})
    gm.sheet.get_by_role("switch", name="Exposed").check()
    gm.tap("Save", gm.sheet)
    gm.tap("Close", gm.sheet)

    gm.spring("Burn")
    gm.answer("Pass", "8", "Crit fail")
    expect(gm.card).to_contain_text("Severity 2, limit 6")
    expect(gm.card).to_contain_text("Cloak destroyed")


def test_a_disease_typed_as_notation_sickens_for_a_week(gm):
    gm.open("Disease")
    gm.sheet.get_by_text("More", exact=True).click()
    gm.type(notation="marsh ague rr tn14; fatigue -3")
    gm.tick("Ada")
    gm.tap("Spring it", gm.sheet)
    gm.answer("Fail")
    expect(gm.card).to_contain_text("marsh ague roll in 7 days")
    expect(gm.card).to_contain_text("Moves 9″")


def test_a_long_fall_incapacitates_and_healing_is_one_tap(gm):
    gm.spring("Fall", inches="3")
    gm.answer("Fail")
    gm.page.get_by_role("textbox", name="Ada: what the dice show").fill("14")
    gm.tap("Enter Ada's dice")
    expect(gm.card).to_contain_text("Incapacitated")
    gm.tap("Heal 1", gm.card)
    expect(gm.card).to_contain_text("Badly wounded")


def test_a_source_of_fatigue_calls_for_rolls_until_it_is_left(gm):
    gm.spring("Fatigue", name="Rowing", every_hours="4")
    gm.wait("4 hours")
    gm.answer("Fail")
    expect(gm.card).to_contain_text("Fatigue 1 Rowing")
    gm.tap("Leave Rowing", gm.card)
    expect(gm.card).not_to_contain_text("Rowing roll")


def test_a_poison_lands_at_its_onset(gm):
    gm.spring("Poison", tn="15")
    gm.answer("Pass")
    expect(gm.card).to_contain_text("Hemlock onset (halved) in 1 round")
    gm.wait("1 round")
    gm.answer("12")
    expect(gm.card).to_contain_text("Severity 3, limit 6")


def test_a_power_runs_down_on_the_card(gm):
    gm.spring("Power", rounds="5")
    gm.answer("Pass")
    expect(gm.card).to_contain_text("Binding ends in 2 rounds")
    gm.wait("1 round")
    gm.wait("1 round")
    expect(gm.card).to_contain_text("Fine")


def test_a_fumbled_trap_captures_the_tinkerer_until_she_is_freed(gm):
    gm.open("Set a trap")
    gm.type(name="Net", damage="")
    gm.sheet.get_by_role("switch", name="It captures").check()
    gm.tap("Set it", gm.sheet)
    gm.tap("Tinker: Ada")
    gm.answer("Crit fail", "Fail")
    expect(gm.card).to_contain_text("Held by Net")
    gm.tap("Free from Net", gm.card)
    expect(gm.card).to_contain_text("Fine")
