"""Opening the last good save of a damaged campaign, as a copy. The damaged one's bytes stay as they are."""

from dataclasses import replace

from ordeal import saves
from ordeal.refusal import Refused
from ordeal_web import shelf
from ordeal_web.entry import Entry
from ordeal_web.screens import campaigns_shelf as kept
from ordeal_web.screens.salvage import Parts, salvage
from ordeal_web.screens.table import paint
from ordeal_web.shelf import Head
from ordeal_web.visit import Visit, op


@op
def recover(visit: Visit) -> None:
    store, old = visit.store, visit.campaign_id
    prefixes = (shelf.state_key(old), shelf.journal_key(old))
    store.require(shelf.head_key(old), shelf.head_key(visit.new_id), shelf.PLAYERS, *prefixes)
    parts = Parts(store.get(shelf.head_key(old)), *(kept.by_position(store, prefix) for prefix in prefixes))
    try:
        copy, _ = salvage(old, parts, visit.jinja)
    except Refused:
        message = "None of this campaign's saves can be read by this version. Save them to a file, to keep them."
        raise Refused(message) from None

    for position, text in copy.journal.items():
        store.put(shelf.journal_key(visit.new_id, position), text)
    # Reopening a roll takes events back from the latest entry, which is about to be another.
    campaign, at = replace(saves.load(copy.state), latest=None), copy.head.position + 1
    name = f"{copy.head.name[:80]} (recovered)"
    head = Head(visit.new_id, name, copy.head.rules, position=at, oldest=at, newest=at, saved_at=visit.now)
    entry = Entry("Recovered from the last good save", campaign.world.clock)
    shelf.write_revision(store, head, campaign, entry)
    store.put(shelf.CURRENT, head.id)
    visit.see_writes()
    visit.move_to(head, campaign)
    paint(visit, entry)
