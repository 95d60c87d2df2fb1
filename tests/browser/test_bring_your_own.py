"""Backups, campaigns, characters and hazards, through real file choosers and downloads."""

from playwright.sync_api import expect

from tests.app.test_importing import MIRA, WOLF, actor
from tests.app.test_library import TWO_BURNS
from tests.app.test_pasted_hazards import GLYPH, SPIKES


def shows(gm, words):
    """Check that the sheet has these words, and is fit to use: in light and dark, with nothing off to the side."""
    expect(gm.sheet).to_contain_text(words)
    gm.wait_for_preview()
    assert gm.sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
    assert gm.violations() == []


def test_a_backup_restores_on_a_new_phone(gm, new_phone):
    text = gm.pass_time("4 hours").tap("Menu").download("Back up to a file…").read_text()
    new = new_phone().open().tap("Restore a backup")
    new.choose(text[:-50])
    shows(new, "cut short")
    new.choose(text)
    shows(new, "Sample party")
    new.tap("Restore").open()
    expect(new.clock).to_have_text("Day 1, 12:00")


def test_a_replaced_campaign_waits_under_deleted(gm):
    text = gm.tap("Menu", "Campaigns").download("Back up everything…").read_text()
    gm.settle().tap("Close").pass_time("4 hours").tap("Menu", "Campaigns", "Restore a backup").choose(text)
    shows(gm, "The copy here is newer")
    gm.tick("Replace")
    gm.tap("Restore")
    expect(gm.clock).to_have_text("Day 1, 08:00")
    gm.tap("Menu", "Campaigns")
    shows(gm, "Sample party (replaced)")
    gm.tap("Delete Sample party (replaced) for good")
    shows(gm, "Only a backup file")
    gm.tap("Back", "Restore Sample party (replaced)", "Rename, copy or delete Sample party (replaced)")
    shows(gm, "Make a copy")
    gm.sheet.get_by_role("textbox", name="Name").fill("Caravan")
    gm.tap("Rename", "Caravan…")
    expect(gm.title).to_have_text("Caravan, Day 1, 12:00")


def test_a_party_is_pasted_corrected_and_added(newcomer):
    gm = newcomer.tap("Start your own", "Start", "Paste or import characters")
    shows(gm, "Paste stat blocks")
    gm.sheet.get_by_role("textbox").fill(f"{WOLF}\n{MIRA}")
    gm.choose(actor("Oss", wounds={"value": 1})["text"], actor("Pell")["text"])
    gm.tap("Read")
    gm.sheet.get_by_role("textbox", name="Vigor").first.fill("d7")
    gm.tap("Bring them in")
    shows(gm, "not d7")
    gm.sheet.get_by_role("textbox", name="Vigor").first.fill("d6")
    gm.sheet.get_by_role("radio", name="Skip").last.check()
    gm.tap("Bring them in")
    expect(gm.cards.get_by_role("heading").get_by_role("button")).to_have_text(["Wolf", "Mira", "Oss"])


def test_a_hazard_is_made_found_and_sent_in_a_pack(newcomer):
    gm = newcomer.tap("Chimera sample", "Hazard", "Poison", "Save as mine")
    shows(gm, "Save as your own")
    gm.sheet.get_by_role("textbox", name="Name").fill("Widow's tea")
    gm.tap("Save", "Library", "Favourite Widow's tea")
    shows(gm, "Your own")
    pack = gm.download("Export…").read_text()
    gm.tap("Back", "Paste or import")
    shows(gm, "as the book writes them")
    gm.sheet.get_by_role("textbox").fill(TWO_BURNS)
    gm.choose(pack)
    gm.tap("Read")
    shows(gm, "You have this one already")
    gm.tap("Keep…")
    shows(gm, "Recent and favourites")
    gm.sheet.get_by_role("searchbox").fill("widow")
    expect(gm.tiles).to_have_text(["Widow's tea"])
    gm.tap("Widow's tea", "Spring it…")
    expect(gm.button("Undo: Widow's tea…")).to_be_visible()


def test_forms_follow_their_choices_and_pasted_hazards_are_corrected(gm):
    gm.tap("Hazard", "Deep water").unfold()
    cloths, size = gm.sheet.get_by_text("wet cloths"), gm.sheet.get_by_text("Size of the fire")
    for place, shown in (("Deep water", [False, False]), ("Smoke", [True, False]), ("Burning room", [True, True])):
        gm.tick(place)
        assert [cloths.is_visible(), size.is_visible()] == shown

    gm.tap("Back", "Paste or import")
    gm.sheet.get_by_role("textbox").fill(f"{SPIKES}\n\n{GLYPH}")
    gm.tap("Read", "Keep…")
    shows(gm, "Part of Glyph wasn't read")
    gm.tap("Edit Glyph")
    shows(gm, "Not read: “or 3d6 within 1″”")
    gm.tap("Done", "Keep…")
    expect(gm.button("Glyph")).to_be_visible()
