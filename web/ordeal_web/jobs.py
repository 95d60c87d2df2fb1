"""Runs a request's long jobs a slice at a time, and keeps them between slices."""

from time import perf_counter

from ordeal_web.context import Context
from ordeal_web.protocol import Request, Response

TAP_SECONDS = 0.08
PREVIEW_SECONDS = 0.015  # the longest that a tap should wait behind one


class Jobs:
    """Holds at most one tap and one preview. The shell drops either by never resuming it."""

    def __init__(self) -> None:
        self._paused: dict[bool, Context] = {}  # by whether it is a preview

    def take(self, request: Request) -> Context | None:
        """Remove and return the paused context that the request resumes, unless a later one has replaced it."""
        for is_preview, context in self._paused.items():
            if context.request.get("entropy") == request["resume"]:
                context.page = request.get("records", {})
                return self._paused.pop(is_preview)
        return None

    def drop_for(self, context: Context) -> None:
        """Drop the paused tap or preview that this new one replaces."""
        self._paused.pop(context.is_preview, None)

    def advance(self, context: Context) -> Response:
        """Run the context's jobs for one slice. Return its final response, or else its progress."""
        until = perf_counter() + (PREVIEW_SECONDS if context.is_preview else TAP_SECONDS)
        while context.jobs:
            job, label = context.jobs[0]
            for done in job:
                if context.page_wanted or perf_counter() >= until:
                    self._paused[context.is_preview] = context
                    return context.pause(label, done)
            del context.jobs[0]
        return context.finish()
