"""A pytest plugin that writes down each different request that the app's tests make, and how it was answered."""

import json
import os

from ordeal_web.app import App
from ordeal_web.protocol import FILE

LONGEST_REQUEST = 200_000
handle, requests, exchanges, files = App.handle, {}, {}, {}


def record(app, text):
    """A job is written down with the pages that it was handed, once it has ended."""
    answer = handle(app, text)
    request, response = json.loads(text), json.loads(answer)
    ticket = request.get("resume") or request.get("entropy")
    if "resume" not in request:
        exchanges[ticket] = {"request": text, "pages": {}}
    exchange = exchanges.pop(ticket, None)
    if exchange and (prefix := exchange.pop("wanted", None)):
        exchange["pages"].setdefault(prefix, []).append(request["records"])
    if exchange and "working" in response:
        exchanges[ticket] = exchange | {"wanted": response.get("page")}
    elif exchange and "need" not in response:
        first = json.loads(exchange["request"])
        for file in first.get("paged", ()):
            # The app remembers a file that it has previewed, but may not when this is replayed.
            pages = exchange["pages"]
            pages[FILE] = files[file["id"]] = pages.get(FILE) or files.get(file["id"], [{}])
        kind = json.dumps([first.get("form"), first.get("files"), first.get("paged"), sorted(response)])
        if len(json.dumps(exchange)) < LONGEST_REQUEST:
            requests.setdefault(kind, exchange | {"fault": "fault" in response})
    return answer


def pytest_configure():
    App.handle = record


def pytest_unconfigure():
    with open(os.environ["RECORDING"], "w", encoding="utf-8") as file:
        json.dump(list(requests.values()), file)
