"""Real Chromium at phone size, against the built site, served as GitHub Pages would.

A load of the app costs about as much as thirty taps here, or ten whole tests in tests/app. So test there whatever
needs no browser, and here put the checks that belong together in one test.
"""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from sitebuild.chromium import PHONE, launch_options
from sitebuild.pages import Pages
from sitebuild.site import build_site
from tests.browser.game_master import SKIPPED_TIME, GameMaster

# Generous, for slow and busy machines: speed is measured in the benchmarks.
PATIENCE_MS = 45_000
# A name for loopback that the browser doesn't trust as it does localhost: a laptop on the same network.
PLAIN_HOST = "laptop.test"
FLAGS = (
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # Optimising Pyodide's wasm doubles the work of a load, and a test is over before that pays.
    "--js-flags=--liftoff-only",
    # Each new window would load pages for its own toolbar, and start a spare process.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,"
    # That replaces Playwright's list, so here is the part of it that bears on these tests.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,"
    "AimEnabled,LensOverlay,MediaRouter,OptimizationHints,PreconnectToSearch",
)
# A campaign's seed is the first six bytes of a request's sixteen. The rest make its id, and stay random.
SAME_DICE = """{
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = bytes => bytes.length === 16 ? random(bytes).fill(7, 0, 6) : random(bytes);
}"""


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    if given := request.config.getoption("--site"):
        return Path(given).resolve()
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options(*FLAGS))


@pytest.fixture
def server(site):
    with Pages(site) as pages:
        yield pages


@pytest.fixture
def plain_url(server):
    return server.url.replace("127.0.0.1", PLAIN_HOST)


@pytest.fixture
def errors():
    """Console and page errors so far. Any that are left fail the test, so one that expects some clears them."""
    return []


@pytest.fixture
def new_phone(browser, server, errors):
    """Makes a GM with storage of their own, who has yet to `open` the app. Keywords go to Playwright's context."""
    contexts, strays = [], []

    def note_stray(request):
        url = urlsplit(request.url.removeprefix("blob:"))
        if url.scheme != "data" and (url.hostname not in ("127.0.0.1", PLAIN_HOST) or url.port != server.server_port):
            strays.append(request.url)

    def make(**options):
        context = browser.new_context(**PHONE | {"base_url": server.url, "reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(SAME_DICE + SKIPPED_TIME)
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("request", note_stray)
        contexts.append(context)
        return GameMaster(context.new_page())

    yield make
    found = list(errors)
    for context in contexts:
        context.close()
    assert not strays, "requests went to another host"
    assert not found, "the console has errors"


@pytest.fixture
def phone(new_phone):
    """A GM who has yet to `open` the app."""
    return new_phone()


@pytest.fixture
def newcomer(phone):
    """A GM at the first screen."""
    return phone.open()


@pytest.fixture
def gm(newcomer):
    """A GM with the sample party."""
    return newcomer.start_sample()
