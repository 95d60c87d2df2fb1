"""The Plan screen, in the browser."""

from playwright.sync_api import expect


def open_plan(gm):
    gm.tap("Plan")
    expect(gm.forecast).to_contain_text("chance that anyone goes down in 3 days")
    expect(gm.remedies).to_contain_text("Cold gear")


def test_the_plan_fits_a_small_phone_its_odds_follow_the_route_and_the_route_can_be_travelled(new_phone):
    gm = new_phone(viewport={"width": 320, "height": 568}).open().start_sample()
    open_plan(gm)
    assert gm.violations() == []
    assert gm.sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")

    expect(gm.charts).to_have_count(4)
    gm.tap("More: Days")
    expect(gm.forecast).to_contain_text("in 4 days")
    # A route is stored as it is typed, with no tap to say so.
    expect(gm.remedies).to_be_visible()
    gm.open().tap("Plan")
    expect(gm.forecast).to_contain_text("in 4 days")
    gm.tap("Mild")
    expect(gm.forecast.locator("b")).to_have_text("0%")
    assert gm.time == "Day 1, 08:00"
    assert gm.tap("Travel this route").time == "Day 5, 08:00"


def test_the_table_answers_taps_while_a_long_forecast_runs(gm):
    open_plan(gm)
    gm.unfold("Change the scene or routine")
    gm.unfold("Food and gear")
    gm.tick("No food")
    gm.tick("Short of water")
    gm.sheet.get_by_role("textbox", name="Days", exact=True).fill("90")
    expect(gm.sheet.locator("form progress")).to_be_visible()
    assert gm.tap("Close").pass_an_hour() == "Day 1, 09:00"
    expect(gm.sheet).to_have_count(0)
