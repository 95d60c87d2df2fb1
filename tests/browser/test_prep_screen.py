"""Prep, in the browser."""

from playwright.sync_api import expect


def test_a_journey_is_prepared_on_a_small_phone_kept_as_it_is_typed_and_travelled(new_phone):
    gm = new_phone(viewport={"width": 320, "height": 568}).open().start_sample().tap("Prep", "New journey")
    gm.field("climate").select_option("")
    gm.tap("Done", "Add a leg").page.keyboard.type("72")
    gm.tick("Shelter at night")
    # A leg is stored as it is typed, with no tap to say so.
    gm.storage.wait_for_text('"shelter":false')
    gm.open().tap("Prep")
    expect(gm.forecast).to_contain_text("3 days")
    expect(gm.remedies).to_contain_text("Shelter every night")
    expect(gm.charts).to_have_count(4)
    assert gm.violations() == []
    assert gm.sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")

    gm.tap("Shelter every night…")
    expect(gm.forecast.locator("b").first).to_have_text("0%")
    assert gm.tap("Set out").time == "Day 1, 08:00"
    assert gm.tap("Travel on").time == "Day 2, 08:00"
    expect(gm.table).to_contain_text("24 of 72")


def test_the_table_answers_taps_while_a_long_forecast_runs(gm):
    gm.do("set_scene", food="none", water="short").do("set_out", legs=[{"miles": 2000}]).tap("Prep")
    expect(gm.sheet.locator("form progress").or_(gm.sheet.get_by_text("working it out"))).to_be_visible()
    assert gm.tap("Close").pass_an_hour() == "Day 1, 09:00"
    expect(gm.sheet).to_have_count(0)
