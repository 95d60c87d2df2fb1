"""The rule sets' forms, as a real browser shows and posts them. What the hazards then do is tested in tests/app."""

import pytest
from playwright.sync_api import expect

from ordeal.campaign import new_campaign
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of


@pytest.mark.parametrize("rules", rule_set_titles())
def test_every_tile_of_the_book_springs_and_is_undone_in_one(newcomer, rules):
    gm, world = newcomer.tap("Start your own"), new_campaign(rules, seed=1).world
    gm.tick(rule_set_titles()[rules])
    gm.tick("The table")
    gm.tap("Start").add_character("Mira")
    before, undo = gm.table.inner_text(), gm.button("Undo…")
    last_step = undo.get_attribute("aria-label")
    for tile in rules_of(world).picker(world):
        gm.tap("Hazard", *filter(None, (tile.variant_of, tile.label))).wait_for_preview()
        gm.tap(gm.main_button)
        expect(gm.sheet, tile.label).to_have_count(0)
        expect(undo, tile.label).not_to_have_accessible_name(last_step)
        assert gm.undo().table.inner_text() == before


def test_units_rows_and_typed_dice_work_under_chimera(newcomer):
    gm = newcomer.tap("Start your own")
    gm.tick("Chimera")
    expect(gm.sheet.get_by_role("group", name="Units")).to_be_visible()
    gm.tick("The table")
    gm.tap("Start").add_character("Ada")

    gm.tap("Ada").unfold("By hand")
    gm.tap("Items", "Add").field("items.0.name").fill("Cloak")
    gm.tick("Exposed")
    gm.tap("Save", "Close").spring("Burn").tap("Pass", within=gm.row("Ada"))
    gm.row("Ada").get_by_role("textbox", name="Ada: what the dice show").fill("8")
    gm.tap("Enter Ada's dice", "Crit fail", within=gm.row("Ada"))
    expect(gm.card("Ada")).to_contain_text("Cloak destroyed")


FOUND = {
    "avalanche": ["Avalanche"],
    "quicksand": ["Quicksand"],
    "sandstorm": ["Sandstorm"],
    "darts": ["Poison darts"],
    "drown": ["Deep water", "Swim", "Hold breath", "Chute to the cistern", "Drowned choir"],
    "  DRÓWNING ": ["Deep water", "Swim", "Hold breath", "Chute to the cistern", "Drowned choir"],
    "gas": ["Smoke", "Stale mine air", "Poison gas", "Poison", "Cursed mist"],
    "haunts": ["Ghost", "Drowned choir", "Your own trap"],
    "lethal poison": ["Lethal poison", "Marsh adder venom"],
    "poisonous, lethal": ["Lethal poison", "Marsh adder venom"],
    "swimming": ["Deep water", "Swim"],
    "fall in a pit": ["Pit trap"],
    "miner’s": ["Miner's lung"],
    "fireb": ["Fireball"],
    "(": None,
}


def test_searches_find_what_a_gm_types_or_say_that_nothing_does(gm):
    search, none = gm.tap("Hazard").sheet.get_by_role("searchbox"), gm.sheet.locator("[data-none]")
    everything = gm.tiles.all_inner_texts()
    for typed, names in FOUND.items():
        search.fill(typed)
        expect(gm.tiles, typed).to_have_text(names or everything)
        expect(none).to_be_empty()
    search.fill("<b>zebra")
    expect(gm.sheet.get_by_role("heading", level=3)).to_have_count(0)
    expect(none).to_have_text("No hazard matches “<b>zebra”.")

    gm.tap("Library")
    search.fill("venoms")
    gm.tap("Favourite Cave spider bite")
    expect(gm.sheet.get_by_role("listitem")).to_have_text(["Poison", "Marsh adder venom", "Cave spider bite"])
    search.fill("zebra")
    expect(none).to_have_text("No hazard matches “zebra”.")

    gm.tap("Close", "Menu", "Rules reference")
    search.fill("gas")
    expect(gm.sheet.locator("summary:visible")).to_contain_text(["Smoke", "Poison"])
    search.fill("ladders")
    expect(gm.sheet.locator("summary:visible")).to_contain_text("a ladder or a stout tree")
    assert gm.page.evaluate("CSS.highlights.get('found').size") == 2  # under the title, and in the article
    search.fill("zebra")
    expect(none).to_have_text("No rule mentions “zebra”.")


def test_going_back_keeps_what_was_typed_until_the_sheet_is_done_with(gm):
    search = gm.tap("Hazard").sheet.get_by_role("searchbox")
    search.fill("burn")
    gm.tap("Fire").tick("Kestrel")
    gm.field("dice").fill("5")
    gm.unfold()
    gm.tick("Armor counts")
    gm.unfold()
    expect(gm.sheet.locator(".more > summary")).to_have_text("More Armor is no help")
    gm.tap("Save as mine", "Back", "Back")
    expect(search).to_have_value("burn")
    gm.tap("Fire", "Fireball")
    expect(gm.field("dice")).to_have_value("5")
    expect(gm.sheet.get_by_role("checkbox", name="Kestrel")).to_be_checked()

    gm.tap("Back", "Paste or import").field("paste").fill("Half a trap")
    gm.tap("Back", "Paste or import")
    expect(gm.field("paste")).to_have_value("Half a trap")

    gm.tap("Close", "Hazard")
    expect(search).to_have_value("")
    expect(gm.tap("Fire").field("dice")).to_have_value("2")
