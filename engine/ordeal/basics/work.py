"""Long jobs as generators, so that the app can run one a slice at a time, show its progress, and drop it."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]
"""Yields the share that is done so far, from 0 to 1, every few milliseconds. Returns the result."""


def finished(work: Generator[object, None, T]) -> T:
    """Return the job's result, having run it to its end."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def part(work: Generator[float | None, None, T], index: int, count: int) -> Work[T]:
    """Yield progress, scaled to this job's share of the whole: it is one of `count` equal parts."""
    while True:
        try:
            yield (index + (next(work) or 0)) / count
        except StopIteration as end:
            result: T = end.value
            return result


def watched(work: Work[T], watch: Callable[[float], None]) -> Work[T]:
    """Yield the job's progress and return its result, calling `watch` with each report of progress."""
    while True:
        try:
            done = next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        watch(done)
        yield done
