"""The second window shows one record, and nothing of the GM's."""

from playwright.sync_api import expect

from tests.browser.game_master import GameMaster

EVERYTHING_EVER_SHOWN = """
window.seen = "";
new MutationObserver(() => seen += document.body?.innerHTML).observe(document, {subtree: true, childList: true});
"""


def test_the_window_follows_the_table_with_no_python_works_offline_and_never_paints_the_gms_screen(gm, server):
    gm.tap("Menu", "For the players")
    with gm.device.expect_page() as opened:
        gm.page.get_by_role("link", name="Second window").click()
    gm.tap("Close")
    window = GameMaster(opened.value)
    expect(window.players_view).to_contain_text(gm.time)
    expect(window.players_view).to_contain_text(gm.pass_an_hour())
    assert window.page.workers == []
    assert window.violations() == []

    gm.wait_until_kept_offline()
    server.is_up = False
    window.clear_cache().page.add_init_script(EVERYTHING_EVER_SHOWN)
    window.page.reload()
    expect(window.players_view).to_contain_text(gm.time)
    assert gm.time in window.page.evaluate("seen")
    assert "Undo" in gm.table.inner_html()
    assert "Undo" not in window.page.evaluate("seen")


def test_before_any_campaign_the_window_says_what_it_is_for(phone):
    phone.page.goto("players.html")
    expect(phone.players_view).to_contain_text("once a campaign is open")
