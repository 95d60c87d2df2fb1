"""The rule sets' forms, as a real browser shows and posts them. What the hazards then do is tested in tests/app."""

import pytest
from playwright.sync_api import expect

from ordeal.campaign import new_campaign
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of


@pytest.mark.parametrize("rules", rule_set_titles())
def test_every_tile_springs_in_three_taps_and_is_undone_in_one(newcomer, rules):
    gm, world = newcomer.tap("Start your own"), new_campaign(rules, seed=1).world
    gm.tick(rule_set_titles()[rules])
    gm.tick("The table")
    gm.tap("Start").add_character("Mira")
    before, undo = gm.table.inner_text(), gm.button("Undo…")
    last_step = undo.get_attribute("aria-label")
    for tile in rules_of(world).picker(world):
        gm.tap("Hazard", tile.label).wait_for_preview()
        gm.tap(gm.main_button)
        expect(gm.sheet, tile.label).to_have_count(0)
        expect(undo, tile.label).not_to_have_accessible_name(last_step)
        assert gm.undo().table.inner_text() == before


def test_units_rows_and_typed_dice_work_under_chimera(newcomer):
    gm = newcomer.tap("Start your own")
    units = gm.sheet.get_by_role("group", name="Units")
    expect(units).to_be_visible()
    gm.tick("Chimera")
    expect(units).to_be_hidden()
    gm.tick("The table")
    gm.tap("Start").add_character("Ada")

    gm.tap("Ada", "Items", "Add").field("items.0.name").fill("Cloak")
    gm.tick("Exposed")
    gm.tap("Save", "Close").spring("Burn").tap("Pass", within=gm.row("Ada"))
    gm.row("Ada").get_by_role("textbox", name="Ada: what the dice show").fill("8")
    gm.tap("Enter Ada's dice", "Crit fail", within=gm.row("Ada"))
    expect(gm.card("Ada")).to_contain_text("Cloak destroyed")
