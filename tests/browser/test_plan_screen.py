"""The Plan screen, in the browser."""

import pytest
from playwright.sync_api import expect
from sample_table import clock, start_sample, tap


def open_plan(page):
    tap(start_sample(page), "Plan")
    expect(page.locator("[data-forecast]")).to_contain_text("chance that anyone goes down in 3 days")
    expect(page.locator("[data-remedies]")).to_contain_text("Cold gear")
    return page


def test_the_odds_follow_the_route_and_the_route_can_be_travelled(page):
    open_plan(page)
    expect(page.locator("[data-outlook] svg")).to_have_count(4)
    page.get_by_role("button", name="More: Days").click()
    expect(page.locator("[data-forecast]")).to_contain_text("in 4 days")
    tap(page, "Mild")
    expect(page.locator("[data-forecast] b")).to_have_text("0%")
    assert clock(page) == "Day 1, 08:00"
    tap(page, "Travel this route")
    assert clock(page) == "Day 5, 08:00"


def test_the_table_answers_taps_while_a_long_forecast_runs(page):
    open_plan(page)
    page.get_by_text("Change the scene or routine").click()
    page.get_by_role("radio", name="No food").check()
    page.get_by_role("radio", name="Short of water").check()
    page.get_by_role("textbox", name="Days", exact=True).fill("90")
    expect(page.locator(".plan progress")).to_be_visible()
    page.get_by_role("button", name="Close").click()
    tap(page, "Pass 1 hour")
    assert clock(page) == "Day 1, 09:00"
    expect(page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_plan_is_accessible_and_fits_a_small_phone(new_device, visit, axe, scheme):
    page = open_plan(visit(new_device(color_scheme=scheme, viewport={"width": 320, "height": 568}).new_page()))
    assert axe(page) == []
    assert page.locator("dialog[open]").evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
