"""Asks the built site's own Python for what a test has asked of the app here, since its library is pruned and newer."""

import json
from contextlib import contextmanager
from itertools import cycle
from unittest.mock import patch

from ordeal_web.protocol import FILE
from sitebuild.bundle import start_in_bundle

LONGEST = 200_000
ANSWER_REQUESTS = """
import jinja2
from ordeal_web.app import App
app = App(jinja2.ModuleLoader("/folder/code.zip/templates"), "build")
while request := input():
    print(app.handle(request), flush=True)
"""


class Recorder:
    """Passes requests on, and keeps one exchange of each kind that was answered without a fault."""

    def __init__(self, handle):
        self._handle, self.exchanges, self._jobs, self._files = handle, {}, {}, {}

    def handle(self, text):
        answer = self._handle(text)
        request, response = json.loads(text), json.loads(answer)
        ticket = request.get("resume") or request.get("entropy")
        exchange = self._jobs.pop(ticket, None) if "resume" in request else {"request": text, "pages": {}}
        if exchange and (prefix := exchange.pop("wanted", None)):
            exchange["pages"].setdefault(prefix, []).append(request["records"])
        if exchange and "working" in response:
            self._jobs[ticket] = exchange | {"wanted": response.get("page")}
        elif exchange and "need" not in response:
            self._keep(exchange, response)
        return answer

    def _keep(self, exchange, response):
        request, pages = json.loads(exchange["request"]), exchange["pages"]
        for file in request.get("paged", ()):
            # The app remembers a file that it has previewed, but may not when this is replayed.
            pages[FILE] = self._files[file["id"]] = pages.get(FILE) or self._files.get(file["id"], [{}])
        kind = json.dumps([request.get("form"), request.get("files"), request.get("paged"), sorted(response)])
        if "fault" not in response and kind not in self.exchanges and len(text := json.dumps(exchange)) < LONGEST:
            self.exchanges[kind] = text


@contextmanager
def recording(app):
    recorder = Recorder(app.handle)
    with patch.object(app, "handle", recorder.handle):
        yield recorder


def fault_of(exchange, handle):
    """Return the fault, if any, with which `handle` answers a recorded exchange."""
    exchange = json.loads(exchange)
    response, ticket = json.loads(handle(exchange["request"])), json.loads(exchange["request"]).get("entropy")
    pages = {prefix: cycle(each) for prefix, each in exchange["pages"].items()}
    while "working" in response:
        page = next(pages[response["page"]]) if "page" in response else {}
        response = json.loads(handle(json.dumps({"resume": ticket, "records": page})))
    return response.get("fault")


@contextmanager
def replaying(app, site, folder):
    """Yield a function that lists those of a recorder's exchanges that fail only in the site, with their faults."""
    passed = set()

    def in_bundle(request):
        print(request, file=bundle.stdin, flush=True)
        return bundle.stdout.readline()

    def faults(recorder):
        found = []
        for kind, exchange in recorder.exchanges.items():
            # Most tests begin with the very same requests.
            if hash(exchange) in passed:
                continue
            if not (fault := fault_of(exchange, in_bundle)):
                passed.add(hash(exchange))
            # A request may have worked only through the test's patches, which are undone by now.
            elif fault != fault_of(exchange, app.handle):
                found.append((kind, fault))
        return found

    with start_in_bundle(site, folder, ANSWER_REQUESTS) as bundle:
        try:
            yield faults
        finally:
            bundle.communicate("\n")
