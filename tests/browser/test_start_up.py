"""The page before Python is up, and when Python never comes."""

import gzip
import io
import threading
import zipfile

import pytest
from playwright.sync_api import expect

from sitebuild.trees import packed
from tests.browser.storage import records_in

WASM = "*.wasm"


@pytest.fixture
def phone(new_phone):
    """Every visit downloads everything, so that the server can hold a file back or damage it."""
    phone = new_phone(service_workers="block")
    phone.device.route("**/*.nothing", lambda route: route.abort())  # Any route turns the browser's cache off.
    return phone


@pytest.fixture
def hold_python(server):
    """Call it to hold the runtime back; call what it returns to let it through."""
    gate = threading.Event()

    def hold():
        server.tampering[WASM] = lambda content: gate.wait() and content
        return gate.set

    yield hold
    gate.set()


def test_the_first_screen_shows_before_python_with_the_downloads_progress(phone, hold_python):
    release = hold_python()
    phone.page.goto("./")
    expect(phone.button("Try a sample party")).to_be_visible()
    bar = phone.banner("loading").get_by_role("progressbar")
    phone.page.wait_for_function("bar => bar.value > 0", arg=bar.element_handle())
    assert bar.evaluate("bar => bar.value") < 1
    release()
    expect(phone.banner("loading")).to_be_hidden()


def test_before_python_the_cards_show_sheets_open_and_a_tapped_command_waits_visibly_to_run_once(gm, hold_python):
    gm.pass_an_hour()
    one_hour_on, start = gm.pass_an_hour(), gm.undo().time
    before, release = gm.party, hold_python()
    gm.page.reload()
    expect(gm.cards).to_have_count(4)
    assert gm.party == before
    gm.press(gm.button("More ways to pass time"))
    expect(gm.sheet).to_be_visible()
    assert gm.page.locator("html[data-ready]").count() == 0
    gm.press(gm.button("Close"))

    for _ in range(3):
        gm.press(gm.button("Pass 1 hour…"))
    expect(gm.banner("waiting")).to_be_visible()
    assert gm.time == start
    release()
    expect(gm.banner("waiting")).to_be_hidden()
    expect(gm.settle().clock).to_have_text(one_hour_on)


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


DAMAGE = [
    *((file, damage) for file in (WASM, "*/library-*", "*/code-*", "*.asm.mjs") for damage in (missing, cut_off)),
    ("*/start-*", missing),
    ("*/core-*", missing),
    ("*/library-*", without_jinja),
]


def test_when_python_cannot_start_the_page_says_so_and_offers_the_save(gm, server, errors, subtests):
    saved = gm.storage.read()
    for file, damage in DAMAGE:
        with subtests.test(f"{file}, {damage.__name__}"):
            server.tampering = {file: damage}
            gm.page.reload()
            # Sooner than a stall would be noticed.
            expect(gm.banner("cannot-start")).to_be_visible()
            expect(gm.banner("loading")).to_be_hidden()
            expect(gm.cards).to_have_count(4)
            assert records_in(gm.rescue(gm.banner("cannot-start"))) == saved
    errors.clear()


def test_trying_again_gets_past_a_damaged_file_in_the_browsers_cache(new_phone, server, errors):
    gm = new_phone()
    server.tampering["*/code-*"] = cut_off
    gm.page.goto("./")
    expect(gm.banner("cannot-start")).to_be_visible()
    server.tampering.clear()
    gm.tap_to_reload("Try again")
    errors.clear()


def wait_out(page, message):
    """Run the page's clock on until it gives up and shows the message."""
    for _ in range(20):
        page.wait_for_timeout(300)
        if message.is_visible():
            return
        page.clock.fast_forward("01:10")
    pytest.fail("the page is still waiting")


def test_a_stalled_download_is_reported_and_may_still_finish(phone, hold_python):
    release = hold_python()
    phone.page.clock.install()
    phone.page.goto("./")
    wait_out(phone.page, phone.banner("cannot-start"))
    release()
    expect(phone.settle().banner("cannot-start")).to_be_hidden()


def test_a_hung_worker_is_replaced_and_play_goes_on(phone, errors):
    phone.device.clock.install()
    # The odds are start-up's last request, and a tap waits for it. So the next tap is what hangs.
    gm = phone.open().start_sample().wait_for_odds()
    start = gm.pass_an_hour()
    gm.page.workers[0].evaluate("() => { setTimeout(() => { for (;;); }) }")
    gm.press(gm.button("Pass 1 hour…"))
    wait_out(gm.page, gm.toast.get_by_text("nothing has changed"))
    assert gm.settle().time == start
    assert errors.pop().startswith("Error: Python didn't answer")
    gm.pass_an_hour()


def test_blocked_storage_gets_a_message_and_no_spinner(phone, errors):
    phone.device.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError') }")
    phone.page.goto("./")
    expect(phone.banner("blocked")).to_contain_text("Storage is blocked")
    expect(phone.banner("blocked")).to_be_visible()
    expect(phone.banner("loading")).to_be_hidden()
    errors.clear()


def test_plain_http_plays_and_saves_without_a_service_worker(phone, plain_url):
    gm = phone.open(plain_url).start_sample()
    assert gm.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    now = gm.pass_an_hour()
    assert gm.open(plain_url).time == now
    gm.pass_an_hour()
