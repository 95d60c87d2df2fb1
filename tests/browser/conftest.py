"""Real Chromium at phone size, against the built site, served as GitHub Pages would."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from sitebuild.chromium import PHONE, launch_options
from sitebuild.pages import Pages
from sitebuild.site import build_site
from sitebuild.tools import NODE_MODULES

# Generous, for slow and busy machines: speed is measured in the benchmarks.
PATIENCE_MS = 45_000
# A name for loopback that the browser doesn't trust as it does localhost: a laptop on the same network.
PLAIN_HOST = "laptop.test"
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
        yield playwright.chromium.launch(**launch_options(f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"))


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
def new_device(browser, server, errors):
    """Makes a browser context with storage of its own; keywords go to Playwright's `new_context`."""
    contexts, strays = [], []

    def note_stray(request):
        url = urlsplit(request.url.removeprefix("blob:"))
        if url.scheme != "data" and (url.hostname not in ("127.0.0.1", PLAIN_HOST) or url.port != server.server_port):
            strays.append(request.url)

    def make(**options):
        context = browser.new_context(**PHONE | {"base_url": server.url} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(SAME_DICE)
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("request", note_stray)
        contexts.append(context)
        return context

    yield make
    found = list(errors)
    for context in contexts:
        context.close()
    assert not strays, "requests went to another host"
    assert not found, "the console has errors"


@pytest.fixture
def context(new_device):
    return new_device()


@pytest.fixture
def visit(context):
    """Opens the app, in a new tab unless given one, and waits until Python answers."""

    def go(page=None, url="./"):
        page = page or context.new_page()
        page.goto(url)
        page.wait_for_selector("html[data-ready]", state="attached")
        return page

    return go


@pytest.fixture
def page(visit):
    """The first screen of a first visit, ready."""
    return visit()


@pytest.fixture(scope="session")
def axe():
    """Lists a page's accessibility violations: `assert axe(page) == []`."""
    source = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        # Contrast can't be judged halfway through a fade.
        page.evaluate("document.getAnimations().forEach(a => a.effect.getTiming().iterations < Infinity && a.finish())")
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then(result => result.violations)")
        return [f"{rule['id']}: {node['html']}: {node['failureSummary']}" for rule in found for node in rule["nodes"]]

    return violations
