"""Opening the last good save of a damaged campaign, as a copy. The damaged one's bytes stay as they are."""

from dataclasses import replace

from ordeal.basics.work import Work
from ordeal.formats import saves
from ordeal.refusal import Refused
from ordeal_web.context import Visit, op
from ordeal_web.screens.backups.salvage import NAMELESS, Parts, salvage
from ordeal_web.screens.campaigns import copies as kept
from ordeal_web.storage import campaigns as shelf
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.entry import Entry


@op
def recover(visit: Visit) -> None:
    store, old = visit.store, visit.campaign_id
    store.require(shelf.HEADS, shelf.undone_key(old), shelf.state_key(old))
    parts = Parts(store.get(shelf.head_key(old)), store.get(shelf.undone_key(old)))
    for key, text in store.under(shelf.state_key(old)).items():
        parts.add(key, text)
    visit.work(_recover(visit, old, parts), "Looking for the last good save")


def _recover(visit: Visit, old: str, parts: Parts) -> Work[None]:
    try:
        copy, _ = yield from salvage(old, parts, visit.jinja)
    except Refused:
        message = "None of this campaign's saves can be read by this version. Save them to a file, to keep them."
        raise Refused(message) from None

    # Reopening a roll takes events back from the latest entry, which is about to be another.
    campaign, at = replace(saves.load(copy.state), latest=None, summary=None), copy.head.position + 1
    name = NAMELESS if copy.head.name == NAMELESS else f"{copy.head.name[:80]} (recovered)"
    head = Head(visit.new_id, name, copy.head.rules, position=at, oldest=at, newest=at, saved_at=visit.now)
    shelf.write_revision(visit.store, head, campaign, Entry("Recovered from the last good save", campaign.world.clock))
    yield from kept.copy_records(visit, shelf.journal_key(old), shelf.journal_key(head.id), copy.head.position)
    kept.open_next(visit, head.id)
