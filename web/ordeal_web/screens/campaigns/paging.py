"""Going through a campaign's saves or journal entries a page at a time, in a long job."""

from collections.abc import Callable

from ordeal.basics.work import Work
from ordeal_web.context import Context
from ordeal_web.storage import campaigns


def each_page(
    context: Context, prefix: str, take: Callable[[dict[str, str]], None], last: int = campaigns.MAX_POSITION
) -> Work[None]:
    """Call `take` with each page of a campaign's saves or journal entries, up to the position `last`."""
    done = 0.0
    while page := (yield from context.next_page(prefix, done)):
        take({key: text for key, text in page.items() if campaigns.position_in(key) <= last})
        done = min(1, campaigns.position_in(max(page)) / (last + 1))


def copy_records(context: Context, prefix: str, new_prefix: str, last: int) -> Work[None]:
    """Copy a campaign's saves or journal entries, up to the position `last`."""

    def take(page: dict[str, str]) -> None:
        for key, text in page.items():
            context.store.stage(new_prefix + key.removeprefix(prefix), text)

    return each_page(context, prefix, take, last)
