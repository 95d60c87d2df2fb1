import gc

# At Python's own setting, collecting garbage takes a sixth of the time of the tests that need no browser.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--site", help="a built site: the browser tests use it, and the app's tests are replayed in it")


def pytest_collection_modifyitems(items):
    """Put the browser's tests first, so that no process is left with a long one at the end."""
    items.sort(key=lambda item: "browser" not in item.path.parts)
