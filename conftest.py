def pytest_addoption(parser):
    parser.addoption("--site", help="a built site for the browser tests; without it they build one")
