"""What is kept of the journal's end from one request to the next. A wide screen shows it on every tap."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar, cast

from ordeal_web.context import Context
from ordeal_web.protocol import Records
from ordeal_web.storage import campaigns

T = TypeVar("T")
MOST_ENTRIES = 110
MOST_KEPT, MOST_TEXT_KEPT = 600, 10_000_000

_kept: dict[Hashable, tuple[object, int]] = {}


def kept(key: Hashable, size: int, make: Callable[[], T]) -> T:
    """Return what `make` does, from an earlier request if one had the same key. `size` is of any text in the key."""
    if key not in _kept:
        if len(_kept) >= MOST_KEPT or (size and size + sum(size for _, size in _kept.values()) > MOST_TEXT_KEPT):
            _kept.clear()
        _kept[key] = (make(), size)
    return cast("T", _kept[key][0])


@dataclass(slots=True)
class _LastTap:
    marks: Records = field(default_factory=dict)  # the campaign's head and save, as it left them
    entries: Records = field(default_factory=dict)


_last = _LastTap()


def known_entries(context: Context) -> Records:
    """Return the entries that the last tap left, and this one's, so that the shell needn't be asked for them.

    There are none if anything else has changed the campaign since, such as another tab.
    """
    store, prefix = context.store, campaigns.journal_key(context.head.id)
    is_same = campaigns.head_key(context.head.id) in _last.marks and all(
        (store.expect[key] if key in store.expect else store.get(key)) == text for key, text in _last.marks.items()
    )
    return (
        _last.entries | {key: text for key, text in store.writes.items() if key.startswith(prefix)} if is_same else {}
    )


def remember_entries(context: Context, entries: Records) -> None:
    """Keep the latest of these entries for the next tap. The store must see this one's writes."""
    head = context.head
    marks = campaigns.head_key(head.id), campaigns.state_key(head.id, head.position)
    _last.marks = {key: context.store.get(key) for key in marks}
    _last.entries = {key: entries[key] for key in sorted(entries)[-MOST_ENTRIES:]}
