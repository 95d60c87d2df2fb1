"""The page before Python is up, and when Python never comes."""

import gzip
import io
import threading
import zipfile

import pytest
from playwright.sync_api import expect
from sample_table import cards, clock, expect_clock, pass_an_hour, rescued_records, start_sample, stored, tap

from sitebuild.trees import packed
from tests.browser.game_master import settle

WASM = "*.wasm"


@pytest.fixture
def context(new_device):
    """Every visit downloads everything, so that the server can hold a file back or damage it."""
    context = new_device(service_workers="block")
    context.route("**/*.nothing", lambda route: route.abort())  # Any route turns the browser's cache off.
    return context


@pytest.fixture
def hold_python(server):
    """Call it to hold the runtime back; call what it returns to let it through."""
    gate = threading.Event()

    def hold():
        server.tampering[WASM] = lambda content: gate.wait() and content
        return gate.set

    yield hold
    gate.set()


def test_the_first_screen_shows_before_python_with_the_downloads_progress(context, hold_python):
    release = hold_python()
    page = context.new_page()
    page.goto("./")
    expect(page.get_by_role("button", name="Try a sample party")).to_be_visible()
    page.wait_for_function("() => document.querySelector('#loading progress').value > 0")
    assert page.locator("#loading progress").evaluate("bar => bar.value") < 1
    release()
    expect(page.locator("#loading")).to_be_hidden()


def test_a_return_visit_shows_the_cards_and_opens_sheets_before_python(page, hold_python):
    pass_an_hour(start_sample(page))
    before = cards(page)
    hold_python()
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(4)
    assert cards(page) == before
    page.locator("#dock [data-open]").first.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    assert page.locator("html[data-ready]").count() == 0


def test_a_command_tapped_during_start_up_waits_visibly_and_runs_once(page, hold_python):
    start_sample(page)
    one_hour_on = pass_an_hour(page)
    tap(page, "Undo")
    start = clock(page)
    release = hold_python()
    page.reload()
    for _ in range(3):
        page.get_by_role("button", name="Pass 1 hour").click()
        page.wait_for_timeout(400)
    expect(page.locator("#waiting")).to_be_visible()
    assert clock(page) == start
    release()
    expect(page.locator("#waiting")).to_be_hidden()
    settle(page)
    expect_clock(page, one_hour_on)


def missing(_):
    return None


def cut_off(content):
    return content[: len(content) // 2]


def without_jinja(content):
    """Sound and of the same size, so that it fails only when Python imports from it."""
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(content))) as files:
        smaller = packed({name: files.read(name) for name in files.namelist() if "jinja2" not in name})
    # A gzip header can carry a comment.
    padding = b" " * (len(content) - len(smaller) - 1) + b"\0"
    return smaller[:3] + b"\x10" + smaller[4:10] + padding + smaller[10:]


@pytest.mark.parametrize(
    ("file", "damage"),
    [
        *((file, damage) for file in (WASM, "*/library-*", "*/code-*", "*.asm.mjs") for damage in (missing, cut_off)),
        ("*/start-*", missing),
        ("*/core-*", missing),
        ("*/library-*", without_jinja),
    ],
)
def test_when_python_cannot_start_the_page_says_so_and_offers_the_save(page, server, errors, file, damage):
    start_sample(page)
    saved = stored(page)
    server.tampering[file] = damage
    page.reload()
    # Sooner than a stall would be noticed.
    expect(page.locator("#cannot-start")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()
    expect(page.locator("[data-card]")).to_have_count(4)
    assert rescued_records(page, "#cannot-start") == saved
    errors.clear()


def test_trying_again_gets_past_a_damaged_file_in_the_browsers_cache(new_device, server, errors):
    page = new_device().new_page()
    server.tampering["*/code-*"] = cut_off
    page.goto("./")
    expect(page.locator("#cannot-start")).to_be_visible()
    server.tampering.clear()
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("html[data-ready]", state="attached")
    errors.clear()


def wait_out(page, message):
    """Run the page's clock on until it gives up and shows the message."""
    for _ in range(20):
        page.wait_for_timeout(300)
        if message.is_visible():
            return
        page.clock.fast_forward("01:10")
    pytest.fail("the page is still waiting")


def test_a_stalled_download_is_reported_and_may_still_finish(context, hold_python):
    release = hold_python()
    page = context.new_page()
    page.clock.install()
    page.goto("./")
    wait_out(page, page.locator("#cannot-start"))
    release()
    page.wait_for_selector("html[data-ready]", state="attached")
    expect(page.locator("#cannot-start")).to_be_hidden()


def test_a_hung_worker_is_replaced_and_play_goes_on(context, visit, errors):
    context.clock.install()
    page = start_sample(visit())
    # The odds are start-up's last request, and a tap waits for it. So the next tap is what hangs.
    expect(page.locator("[data-card]").first).to_contain_text("% to pass")
    start = pass_an_hour(page)
    page.workers[0].evaluate("() => { setTimeout(() => { for (;;); }) }")
    page.get_by_role("button", name="Pass 1 hour").click()
    wait_out(page, page.locator("#toast").get_by_text("nothing has changed"))
    settle(page)
    assert clock(page) == start
    assert errors.pop().startswith("Error: Python didn't answer")
    pass_an_hour(page)


def test_blocked_storage_gets_a_message_and_no_spinner(context, errors):
    context.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError') }")
    page = context.new_page()
    page.goto("./")
    expect(page.locator("#blocked")).to_contain_text("Storage is blocked")
    expect(page.locator("#blocked")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()
    errors.clear()


def test_plain_http_plays_and_saves_without_a_service_worker(visit, plain_url):
    page = start_sample(visit(url=plain_url))
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    now = pass_an_hour(page)
    visit(page, plain_url)
    assert clock(page) == now
    pass_an_hour(page)
