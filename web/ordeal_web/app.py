"""The app: a request and its records in, HTML and new records out. It keeps only caches, drafts and paused jobs."""

import json
from collections.abc import Callable

from jinja2 import BaseLoader

from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale
from ordeal_web.jobs import Jobs
from ordeal_web.protocol import Request, Response
from ordeal_web.screens.campaigns import start
from ordeal_web.storage.campaigns import Damaged
from ordeal_web.storage.store import NotLoaded
from ordeal_web.views.render import environment

UNEXPECTED = "Something went wrong inside Ordeal ({}). Nothing has changed, and you can go on."


class App:
    """Answers the shell's requests. One lives as long as its worker."""

    def __init__(self, loader: BaseLoader, build: str) -> None:
        self._jinja = environment(loader)
        self._build = build
        self._jobs = Jobs()

    def first_screen(self) -> dict[str, str]:
        """Return the regions of the screen for a device with no campaign, which the build puts in the page."""
        return start.first_screen(self._context({}))

    def handle(self, text: str) -> str:
        """Return the response to a request, both as JSON. Only a broken build makes this raise."""
        request: Request = json.loads(text)
        try:
            response = self._respond(request)
        except NotLoaded as missing:
            response = {"need": missing.keys}
        except Exception as error:
            if isinstance(error, ImportError) and self._context(request).op == "open":
                raise  # The build is broken, which the shell reports as a failure to start.
            import traceback

            traceback.print_exc()
            response = {"fault": {"field": "", "message": UNEXPECTED.format(type(error).__name__)}}
        return json.dumps(response)

    def _respond(self, request: Request) -> Response:
        """Run the request's op, or resume its job. If that fails, its context is dropped with all its writes."""
        paused = None
        if "resume" in request:
            if not (paused := self._jobs.take(request)):
                return {}
            request = paused.request
        try:
            try:
                return (
                    self._jobs.advance(paused) if paused else self._run(request, lambda context: context.go(context.op))
                )
            except Stale:
                return self._run(request, start.catch_up)
        except Damaged as damage:
            reason = str(damage)
            return self._run(request, lambda context: start.show_damage(context, reason))
        except Refused as refusal:
            return {"fault": {"field": refusal.field, "message": str(refusal)}}

    def _run(self, request: Request, action: Callable[[Context], None]) -> Response:
        context = self._context(request)
        self._jobs.drop_for(context)
        action(context)
        return self._jobs.advance(context)

    def _context(self, request: Request) -> Context:
        return Context(request, self._jinja, self._build)
