"""Runs a request's long jobs a slice at a time, and keeps them between slices."""

from time import perf_counter

from ordeal_web.context import Visit
from ordeal_web.protocol import Request, Response

TAP_SECONDS = 0.08
PREVIEW_SECONDS = 0.015  # the longest that a tap should wait behind one


class Jobs:
    """Holds at most one tap and one preview. The shell drops either by never resuming it."""

    def __init__(self) -> None:
        self._paused: dict[bool, Visit] = {}  # by whether it is a preview

    def take(self, request: Request) -> Visit | None:
        """Return the paused visit that the request resumes, unless a later one has taken its place."""
        for is_preview, visit in self._paused.items():
            if visit.request.get("entropy") == request["resume"]:
                visit.page = request.get("records", {})
                return self._paused.pop(is_preview)
        return None

    def drop_for(self, visit: Visit) -> None:
        """Drop the paused visit whose place this new one takes."""
        self._paused.pop(visit.is_preview, None)

    def advance(self, visit: Visit) -> Response:
        """Return the visit's final response, or its progress if a slice wasn't enough."""
        until = perf_counter() + (PREVIEW_SECONDS if visit.is_preview else TAP_SECONDS)
        while visit.jobs:
            job, label = visit.jobs[0]
            for done in job:
                if visit.page_wanted or perf_counter() >= until:
                    self._paused[visit.is_preview] = visit
                    return visit.pause(label, done)
            del visit.jobs[0]
        return visit.finish()
