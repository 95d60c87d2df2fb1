"""Opening the last good save of a damaged campaign, as a copy. The damaged one's bytes stay as they are."""

from dataclasses import replace

from ordeal.basics.work import Work
from ordeal.formats import saves
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.screens.backups.salvage import NAMELESS, Parts, salvage
from ordeal_web.screens.campaigns import opening, paging
from ordeal_web.storage import campaigns, copies
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.entry import Entry


@op
def recover(context: Context) -> None:
    store, old = context.store, context.campaign_id
    keys = (campaigns.head_key(old), campaigns.undone_key(old))
    store.require(campaigns.HEADS, keys[1], campaigns.prep_key(old), campaigns.state_key(old))
    parts = Parts(store.get(keys[0]), store.get(keys[1]), copies.prep_of(store, old))
    for key, text in store.under(campaigns.state_key(old)).items():
        parts.add(key, text)
    context.work(_recover(context, old, parts), "Looking for the last good save")


def _recover(context: Context, old: str, parts: Parts) -> Work[None]:
    try:
        copy, _ = yield from salvage(old, parts, context.jinja)
    except Refused:
        message = "None of this campaign's saves can be read by this version. Save them to a file, to keep them."
        raise Refused(message) from None

    # Reopening a roll takes events back from the latest entry, which is about to be another.
    campaign, at = replace(saves.load(copy.state), latest=None), copy.head.position + 1
    name = NAMELESS if copy.head.name == NAMELESS else f"{copy.head.name[:80]} (recovered)"
    head = Head(context.new_id, name, copy.head.rules, position=at, oldest=at, newest=at, saved_at=context.now)
    context.commit(head, campaign, Entry("Recovered from the last good save", campaign.world.clock))
    copies.write_prep(context.store, head.id, copy.prep)
    yield from paging.copy_records(
        context, campaigns.journal_key(old), campaigns.journal_key(head.id), copy.head.position
    )
    opening.open_once_stored(context, head.id)
