"""What the shell does for every form and sheet."""

import time

import pytest
from playwright.sync_api import expect
from sample_table import clock, pass_an_hour, reach_a_question, start_sample, tap

from tests.browser.game_master import settle


@pytest.fixture
def table(page):
    return start_sample(page)


@pytest.fixture
def sheet(table):
    return table.locator("dialog[open]")


def test_back_and_the_backdrop_close_a_sheet_and_stay_on_the_page(table, sheet):
    for close in (table.go_back, lambda: table.mouse.click(180, 3), table.go_back):
        tap(table, "More ways to pass time")
        expect(sheet).to_be_visible()
        close()
        expect(sheet).to_have_count(0)
    pass_an_hour(table)


def test_a_fault_shows_at_its_field_and_keeps_what_was_typed(table, sheet):
    tap(table, "More ways to pass time")
    sheet.locator("[name=minutes]").fill("5")
    hours = sheet.locator("[name=hours]")
    hours.fill("soon")
    tap(table, "Pass this long")
    expect(hours).to_have_attribute("aria-invalid", "true")
    expect(hours).to_be_focused()
    expect(sheet.locator("[data-fault=hours]")).to_contain_text("soon")
    assert (hours.input_value(), sheet.locator("[name=minutes]").input_value()) == ("soon", "5")


def test_a_form_that_succeeded_is_fresh_the_next_time(table, sheet):
    tap(table, "More ways to pass time")
    sheet.locator("[name=minutes]").fill("5")
    tap(table, "Pass this long")
    assert clock(table).endswith(":05")
    tap(table, "More ways to pass time")
    expect(sheet.locator("[name=minutes]")).to_have_value("")


def test_typing_focus_and_open_details_survive_another_tabs_change(table, sheet, visit):
    tap(table, "Add a character")
    sheet.get_by_text("More", exact=True).click()
    name = sheet.locator("[name=name]")
    name.fill("Wren")
    other = visit()
    tap(other, "Scene:")
    tap(other, "Desert")
    expect(table.locator(".scene").first).to_have_text(other.locator(".scene").first.text_content())
    expect(name).to_have_value("Wren")
    expect(name).to_be_focused()
    expect(sheet.locator("details.more")).to_have_attribute("open", "")


def test_a_stepper_reads_a_real_minus_and_keeps_to_its_range(table, sheet):
    tap(table, "Scene:")
    field = sheet.locator("[name=temperature_f]")
    step, highest = sheet.get_by_role("button", name="More: Temperature").first, field.get_attribute("data-max")
    size = int(step.get_attribute("data-step"))
    field.fill("−30")
    step.click(click_count=2)
    expect(field).to_have_value(f"−{30 - 2 * size}")
    field.fill(highest)
    step.click()
    expect(field).to_have_value(highest)


def test_search_hides_what_does_not_match(table, sheet):
    tap(table, "Hazard")
    sheet.locator("[data-filter]").fill("FALL")
    shown = sheet.locator("[data-text]:visible").evaluate_all(
        "all => all.map(each => each.dataset.text || each.innerText)"
    )
    assert 0 < len(shown) < sheet.locator("[data-text]").count()
    assert all("fall" in text.lower() for text in shown)


def test_a_live_form_previews_as_it_appears_and_as_it_changes(table, sheet):
    tap(table, "Hazard")
    sheet.get_by_role("button", name="Fall").first.click()
    sheet.locator("[name=who]").first.check()
    sheet.locator("[name=feet]").fill("30")
    expect(sheet.locator("[data-preview]")).to_contain_text("3d6")
    sheet.locator("[name=feet]").fill("50")
    expect(sheet.locator("[data-preview]")).to_contain_text("5d6")
    expect(table.get_by_role("button", name="Undo")).to_be_disabled()


@pytest.mark.parametrize(("seconds_apart", "posts"), [(0, 1), (0.3, 1), (0.4, 2)])
def test_a_double_tap_answers_once(table, seconds_apart, posts):
    """The taps carry their own times, so that the machine's speed has no say. A coarse clock can give both the same."""
    reach_a_question(table)
    box = table.locator("[data-row]").first.get_by_role("button", name="Fail").bounding_box()
    table.evaluate("window.posts = 0; addEventListener('submit', () => posts++)")
    session, first = table.context.new_cdp_session(table), time.time() + 1
    spot = {"x": box["x"] + 10, "y": box["y"] + 10, "button": "left", "clickCount": 1}
    for when in (first, first + seconds_apart):
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": when, **spot})
        settle(table)
    assert table.evaluate("posts") == posts


def test_a_label_passing_its_tap_on_is_not_a_double_tap(table):
    table.evaluate("""document.querySelector("main[data-once]")
      .insertAdjacentHTML("afterbegin", '<label><b>Tick</b><input id="box" type="checkbox"></label>')""")
    table.get_by_text("Tick", exact=True).click()
    expect(table.locator("#box")).to_be_checked()


def test_a_file_past_its_limit_is_refused_before_it_is_read(page):
    tap(page, "Restore a backup")
    field = page.locator("dialog[open] input[type=file]")
    field.evaluate("input => input.dataset.maxBytes = 3")
    field.set_input_files({"name": "backup.json", "mimeType": "application/json", "buffer": b"1234"})
    expect(page.locator("dialog[open] [data-fault=file]")).to_have_text(field.get_attribute("data-too-large"))


def test_the_keep_awake_switch_is_remembered(context, visit):
    context.add_init_script("(navigator.wakeLock ?? {}).request = async () => (window.isAwake = true, {release() {}})")
    page = start_sample(visit())
    assert not page.evaluate("window.isAwake")
    tap(page, "Menu")
    page.get_by_role("switch", name="Keep the screen awake").check()
    visit(page)
    assert page.evaluate("window.isAwake")
    expect(page.locator("[data-wake]")).to_be_checked()


def test_the_policy_stops_script_that_gets_into_the_page(table, errors):
    table.evaluate("""document.body.insertAdjacentHTML("beforeend", '<b onclick="window.ran = true">x</b>')""")
    table.locator("b[onclick]").dispatch_event("click")
    assert not table.evaluate("window.ran")
    assert "Content Security Policy" in errors.pop()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_banners_are_accessible(table, axe, scheme):
    table.emulate_media(color_scheme=scheme)
    table.locator("#banners > .banner").evaluate_all("all => all.forEach(banner => banner.hidden = false)")
    assert axe(table) == []


def test_a_toast_is_gone_at_the_next_tap(table):
    pass_an_hour(table)
    table.clock.install()
    table.clock.pause_at("2100-01-01")
    tap(table, "Undo")
    expect(table.locator("#toast")).to_contain_text("Undone")
    tap(table, "Menu")
    expect(table.locator("#toast")).to_be_empty()
