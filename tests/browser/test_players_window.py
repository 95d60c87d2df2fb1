"""The second window shows one record, and nothing of the GM's."""

import pytest
from playwright.sync_api import expect
from sample_table import clock, pass_an_hour, start_sample, tap, wait_until_kept_offline

EVERYTHING_EVER_SHOWN = """
window.seen = "";
new MutationObserver(() => seen += document.body?.innerHTML).observe(document, {subtree: true, childList: true});
"""


@pytest.fixture
def window(page):
    tap(start_sample(page), "Menu")
    tap(page, "For the players")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Second window").click()
    tap(page, "Close")
    expect(opened.value.locator("#players")).to_contain_text(clock(page))
    return opened.value


def test_the_window_follows_the_table_with_no_python(page, window, axe):
    expect(window.locator("#players")).to_contain_text(pass_an_hour(page))
    assert window.workers == []
    assert axe(window) == []


def test_the_window_works_offline_and_never_paints_the_gms_screen(page, window, server):
    wait_until_kept_offline(page)
    server.is_up = False
    window.context.new_cdp_session(window).send("Network.clearBrowserCache")
    window.add_init_script(EVERYTHING_EVER_SHOWN)
    window.reload()
    expect(window.locator("#players")).to_contain_text(clock(page))
    assert clock(page) in window.evaluate("seen")
    assert "Undo" in page.inner_html("#table")
    assert "Undo" not in window.evaluate("seen")


def test_before_any_campaign_the_window_says_what_it_is_for(context):
    window = context.new_page()
    window.goto("players.html")
    expect(window.locator("#players")).to_contain_text("once a campaign is open")
