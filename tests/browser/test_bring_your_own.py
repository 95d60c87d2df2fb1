"""Backups, campaigns, characters and hazards, through real file choosers and downloads."""

import pytest
from playwright.sync_api import expect

from tests.app.test_importing import MIRA, WOLF, actor
from tests.app.test_library import TWO_BURNS
from tests.app.test_pasted_hazards import GLYPH, SPIKES
from tests.browser.game_master import GameMaster, settle


class Phone(GameMaster):
    def __init__(self, page, axe):
        super().__init__(page)
        self.axe = axe

    def tap(self, *names):
        for name in names:
            super().tap(name, exact=False)

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.path().read_text()

    def choose(self, *texts):
        files = [{"name": "chosen.json", "mimeType": "application/json", "buffer": text.encode()} for text in texts]
        self.sheet.locator("input[type=file]").set_input_files(files)
        settle(self.page)

    def shows(self, words):
        """And is fit to use: in light and dark, with nothing off to the side."""
        expect(self.sheet).to_contain_text(words)
        assert self.sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            assert self.axe(self.page) == []


@pytest.fixture
def phone(page, axe):
    return Phone(page, axe)


def test_a_backup_restores_on_a_new_phone(phone, new_device, visit, axe):
    phone.tap("Try a sample party", "Pass 4 hours", "Menu")
    text = phone.download("Back up to a file")
    new = Phone(visit(new_device().new_page()), axe)
    new.tap("Restore a backup")
    new.choose(text[:-50])
    new.shows("cut short")
    new.choose(text)
    new.shows("Sample party")
    new.tap("Restore")
    expect(visit(new.page).locator("[data-clock]")).to_have_text("Day 1, 12:00")


def test_a_replaced_campaign_waits_under_deleted(phone):
    phone.tap("Try a sample party", "Menu", "Campaigns")
    text = phone.download("Back up everything")
    phone.tap("Close", "Pass 4 hours", "Menu", "Campaigns", "Restore a backup")
    phone.choose(text)
    phone.shows("The copy here is newer")
    phone.sheet.get_by_role("radio", name="Replace").check()
    phone.tap("Restore")
    expect(phone.page.locator("[data-clock]")).to_have_text("Day 1, 08:00")
    phone.tap("Menu", "Campaigns")
    phone.shows("Sample party (replaced)")
    phone.tap("Delete Sample party (replaced) for good")
    phone.shows("Only a backup file")
    phone.tap("Back", "Restore Sample party (replaced)", "Rename, copy or delete Sample party (replaced)")
    phone.shows("Make a copy")
    phone.sheet.get_by_role("textbox", name="Name").fill("Caravan")
    phone.tap("Rename", "Caravan")
    expect(phone.page.locator("h1")).to_have_text("CaravanDay 1, 12:00")


def test_a_party_is_pasted_corrected_and_added(phone):
    phone.tap("Start your own", "Start", "Paste or import characters")
    phone.shows("Paste stat blocks")
    phone.sheet.get_by_role("textbox").fill(f"{WOLF}\n{MIRA}")
    phone.choose(actor("Oss", wounds={"value": 1})["text"], actor("Pell")["text"])
    phone.tap("Read")
    phone.sheet.get_by_role("textbox", name="Vigor").first.fill("d7")
    phone.tap("Bring them in")
    phone.shows("not d7")
    phone.sheet.get_by_role("textbox", name="Vigor").first.fill("d6")
    phone.sheet.get_by_role("radio", name="Skip").last.check()
    phone.tap("Bring them in")
    expect(phone.page.locator("[data-card] h2 button")).to_have_text(["Wolf", "Mira", "Oss"])


def test_a_hazard_is_made_found_and_sent_in_a_pack(phone):
    phone.tap("Chimera sample", "Hazard", "Poison", "Save as mine")
    phone.shows("Save as your own")
    phone.sheet.get_by_role("textbox", name="Name").fill("Widow's tea")
    phone.tap("Save", "Library", "Favourite Widow's tea")
    phone.shows("Your own")
    pack = phone.download("Export")
    phone.tap("Back", "Paste or import")
    phone.shows("as the book writes them")
    phone.sheet.get_by_role("textbox").fill(TWO_BURNS)
    phone.choose(pack)
    phone.tap("Read")
    phone.shows("You have this one already")
    phone.tap("Keep")
    phone.shows("Recent and favourites")
    phone.sheet.get_by_role("searchbox").fill("widow")
    expect(phone.sheet.locator(".tiles button:visible")).to_have_text(["Widow's tea"])
    phone.tap("Widow's tea", "Spring it")
    expect(phone.page.get_by_role("button", name="Undo: Widow's tea")).to_be_visible()


def test_forms_follow_their_choices_and_pasted_hazards_are_corrected(phone):
    phone.tap("Try a sample party", "Hazard", "Deep water")
    phone.sheet.get_by_text("More", exact=True).click()
    cloths, size = phone.sheet.get_by_text("wet cloths"), phone.sheet.get_by_text("Size of the fire")
    for place, shown in (("Deep water", [False, False]), ("Smoke", [True, False]), ("Burning room", [True, True])):
        phone.tick(place)
        assert [cloths.is_visible(), size.is_visible()] == shown

    phone.tap("Back", "Paste or import")
    phone.sheet.get_by_role("textbox").fill(f"{SPIKES}\n\n{GLYPH}")
    phone.tap("Read", "Keep")
    phone.shows("Part of Glyph wasn't read")
    phone.tap("Edit Glyph")
    phone.shows("Not read: “or 3d6 within 1″”")
    phone.tap("Done", "Keep")
    expect(phone.sheet.get_by_role("button", name="Glyph")).to_be_visible()
