"""Whole campaigns among the records: listing them, copying them, and putting one on the table."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from ordeal.numerals import counted
from ordeal.refusal import Refused
from ordeal_web import shelf
from ordeal_web.screens import damaged, start
from ordeal_web.shelf import Damaged, Head
from ordeal_web.store import Store
from ordeal_web.visit import Visit

_MS_IN = (("year", 365 * 86_400_000), ("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))


@dataclass(frozen=True, slots=True)
class Copy:
    """A campaign without its undo history."""

    head: Head
    state: str
    journal: dict[int, str]

    def records(self) -> dict[str, str]:
        at = self.head.position
        head = replace(self.head, oldest=at, newest=at)
        return {
            shelf.head_key(head.id): json.dumps(asdict(head)),
            shelf.state_key(head.id, at): self.state,
            **{shelf.journal_key(head.id, position): text for position, text in self.journal.items()},
        }


def heads(store: Store) -> dict[str, Head]:
    """By id, the last played first. One whose index can't be read has no `rules`."""
    found = []
    for key, text in store.under(shelf.HEADS).items():
        head = Head(key.removeprefix(shelf.HEADS), "A damaged campaign", "")
        with suppress(Refused):
            head = shelf.parse_head(head.id, text)
        found.append(head)
    return {head.id: head for head in sorted(found, key=lambda head: -head.saved_at)}


def read_copy(store: Store, head: Head) -> Copy:
    """Raises `Damaged` if its state can't be read."""
    state, prefix = shelf.state_key(head.id, head.position), shelf.journal_key(head.id)
    store.require(state, prefix)
    shelf.read_state(store, head)
    journal = {at: text for at, text in by_position(store, prefix).items() if at <= head.position}
    return Copy(head, store.get(state) or "", journal)


def by_position(store: Store, prefix: str) -> dict[int, str]:
    return {int(key.removeprefix(prefix)): text for key, text in store.under(prefix).items()}


def write_copy(store: Store, copy: Copy) -> None:
    """In place of whatever has its id."""
    erase(store, copy.head.id)
    for key, text in copy.records().items():
        store.put(key, text)


def history_of(store: Store, campaign_id: str) -> dict[str, str]:
    """Every save and journal entry, as it is."""
    store.require(shelf.state_key(campaign_id), shelf.journal_key(campaign_id))
    return store.under(shelf.state_key(campaign_id)) | store.under(shelf.journal_key(campaign_id))


def erase(store: Store, campaign_id: str) -> None:
    key = shelf.head_key(campaign_id)
    store.expect[key] = store.under(shelf.HEADS).get(key)
    for gone in (key, shelf.state_key(campaign_id), shelf.journal_key(campaign_id)):
        store.delete(gone)


def put_on_table(visit: Visit, campaign_id: str) -> None:
    """Or with no id, the first screen. The players' window follows, or else goes blank."""
    visit.store.put(shelf.CURRENT, campaign_id)
    blank_players(visit.store)
    visit.campaign_id = campaign_id
    repaint(visit)


def blank_players(store: Store) -> None:
    if store.get(shelf.PLAYERS) is not None:
        store.put(shelf.PLAYERS, "")


def repaint(visit: Visit) -> None:
    visit.see_writes()
    for remembered in ("found", "campaign"):
        vars(visit).pop(remembered, None)
    try:
        start.show_whatever_is_there(visit, after_break=start.is_after_break(visit))
    except Damaged as damage:
        damaged.show(visit, str(damage))
    visit.response.pop("announce", None)


def ago(then: int, now: int) -> str:
    """
    >>> ago(0, 59_000), ago(0, 7_200_000)
    ('just now', '2 hours ago')
    """
    return next((f"{counted((now - then) // ms, unit)} ago" for unit, ms in _MS_IN if now - then >= ms), "just now")
