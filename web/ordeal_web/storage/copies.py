"""Listing, copying and erasing whole campaigns."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from ordeal.refusal import Refused
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.store import Store


@dataclass(frozen=True, slots=True)
class Copy:
    """A campaign without its journal or its undo history."""

    head: Head
    state: str
    prep: dict[str, str]  # its records in Prep, by name

    def records(self) -> dict[str, str]:
        """Return its head, its save and its Prep as records, by key."""
        at = self.head.position
        head = replace(self.head, oldest=at, newest=at)
        records = {campaigns.head_key(head.id): json.dumps(asdict(head)), campaigns.state_key(head.id, at): self.state}
        return records | prep_records(head.id, self.prep)


def prep_of(store: Store, campaign_id: str) -> dict[str, str]:
    """Return a campaign's records in Prep, by name."""
    return {key.rpartition("/")[2]: text for key, text in store.under(campaigns.prep_key(campaign_id)).items()}


def prep_records(campaign_id: str, prep: dict[str, str]) -> dict[str, str]:
    """Return such records as those of the campaign with this id, by key."""
    return {campaigns.prep_key(campaign_id, name): text for name, text in prep.items()}


def write_prep(store: Store, campaign_id: str, prep: dict[str, str]) -> None:
    for key, text in prep_records(campaign_id, prep).items():
        store.put(key, text)


def heads(store: Store) -> dict[str, Head]:
    """Return every campaign's head by id, the last played first. One that can't be read has no `rules`."""
    found = []
    for key, text in store.under(campaigns.HEADS).items():
        head = Head(key.removeprefix(campaigns.HEADS), "A damaged campaign", "")
        with suppress(Refused):
            head = campaigns.parse_head(head.id, text)
        found.append(head)
    return {head.id: head for head in sorted(found, key=lambda head: -head.saved_at)}


def read_copy(store: Store, head: Head) -> Copy:
    """Return a copy of a stored campaign. Raises `Damaged` if its save can't be read."""
    state = campaigns.state_key(head.id, head.position)
    store.require(state, campaigns.prep_key(head.id))
    campaigns.read_state(store, head)
    return Copy(head, store.get(state) or "", prep_of(store, head.id))


def write_copy(store: Store, copy: Copy) -> None:
    """Store a copy, replacing any campaign that has its id."""
    erase(store, copy.head.id)
    for key, text in copy.records().items():
        store.put(key, text)


def erase(store: Store, campaign_id: str) -> None:
    """Delete all of a campaign's records, on condition that no other tab has changed it."""
    key = campaigns.head_key(campaign_id)
    store.expect[key] = store.under(campaigns.HEADS).get(key)
    for gone in (
        key,
        campaigns.undone_key(campaign_id),
        campaigns.prep_key(campaign_id),
        campaigns.state_key(campaign_id),
        campaigns.journal_key(campaign_id),
    ):
        store.delete(gone)
