"""Whole campaigns among the records: listing them, copying them, and putting one on the table."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from ordeal.basics.numerals import counted
from ordeal.basics.work import Work
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.screens.campaigns import start
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.store import Store

_MS_IN = (("year", 365 * 86_400_000), ("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))


@dataclass(frozen=True, slots=True)
class Copy:
    """A campaign without its journal or its undo history."""

    head: Head
    state: str

    def records(self) -> dict[str, str]:
        at = self.head.position
        head = replace(self.head, oldest=at, newest=at)
        return {campaigns.head_key(head.id): json.dumps(asdict(head)), campaigns.state_key(head.id, at): self.state}


def heads(store: Store) -> dict[str, Head]:
    """By id, the last played first. One whose index can't be read has no `rules`."""
    found = []
    for key, text in store.under(campaigns.HEADS).items():
        head = Head(key.removeprefix(campaigns.HEADS), "A damaged campaign", "")
        with suppress(Refused):
            head = campaigns.parse_head(head.id, text)
        found.append(head)
    return {head.id: head for head in sorted(found, key=lambda head: -head.saved_at)}


def read_copy(store: Store, head: Head) -> Copy:
    """Raises `Damaged` if its state can't be read."""
    campaigns.read_state(store, head)
    return Copy(head, store.get(campaigns.state_key(head.id, head.position)) or "")


def write_copy(store: Store, copy: Copy) -> None:
    """In place of whatever has its id."""
    erase(store, copy.head.id)
    for key, text in copy.records().items():
        store.put(key, text)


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


def erase(store: Store, campaign_id: str) -> None:
    key = campaigns.head_key(campaign_id)
    store.expect[key] = store.under(campaigns.HEADS).get(key)
    for gone in (
        key,
        campaigns.undone_key(campaign_id),
        campaigns.state_key(campaign_id),
        campaigns.journal_key(campaign_id),
    ):
        store.delete(gone)


def put_on_table(context: Context, campaign_id: str) -> None:
    """Or with no id, the first screen. The players' window follows, or else goes blank."""
    context.store.put(campaigns.CURRENT, campaign_id)
    blank_players(context.store)
    context.campaign_id = campaign_id
    repaint(context)


def open_next(context: Context, campaign_id: str) -> None:
    """Open a campaign once this request's records are stored, since staged ones can't be read before."""
    context.store.put(campaigns.CURRENT, campaign_id)
    context.response["then"] = {"op": [f"campaigns.switch {campaign_id}"]}


def blank_players(store: Store) -> None:
    if store.get(campaigns.PLAYERS) is not None:
        store.put(campaigns.PLAYERS, "")


def repaint(context: Context) -> None:
    context.see_writes()
    start.show_afresh(context)
    context.response.pop("announce", None)


def ago(then: int, now: int) -> str:
    """
    >>> ago(0, 59_000), ago(0, 7_200_000)
    ('just now', '2 hours ago')
    """
    return next((f"{counted((now - then) // ms, unit)} ago" for unit, ms in _MS_IN if now - then >= ms), "just now")
