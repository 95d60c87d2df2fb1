"""A save that can't be read: its bytes stay as they are, and the last good one is offered as a copy."""

from dataclasses import replace

from ordeal import saves
from ordeal.refusal import Refused
from ordeal.registry import rule_set_titles
from ordeal_web import shelf
from ordeal_web.screens.table import paint
from ordeal_web.shelf import Damaged, Entry, Head
from ordeal_web.visit import Visit, op


def show(visit: Visit, reason: str) -> None:
    sheets = visit.render("first_sheets.html", rule_sets=rule_set_titles())
    visit.paint(table=visit.render("damaged.html", reason=reason), dock="", sheets=sheets)
    visit.response.update({"stamp": f"{visit.build}:{visit.campaign_id}:damaged", "open": ""})


@op
def recover(visit: Visit) -> None:
    store, old = visit.store, visit.campaign_id
    store.require(shelf.state_key(old), shelf.journal_key(old))
    try:
        name, latest = visit.head.name, shelf.state_key(old, visit.head.position)
    except Damaged:
        name, latest = "Campaign", "~"
    for key, text in reversed(store.under(shelf.state_key(old)).items()):
        try:
            campaign = saves.load(text) if key <= latest else None
        except Refused:
            continue
        if campaign:
            position = int(key.rpartition("/")[2])
            break
    else:
        raise Refused("None of this campaign's saves can be read by this version. Save them to a file, to keep them.")

    head = Head(visit.new_id, f"{name[:80]} (recovered)", campaign.world.rules_name, saved_at=visit.now)
    for key, text in store.under(shelf.journal_key(old)).items():
        if key <= shelf.journal_key(old, position):
            store.put(key.replace(old, head.id, 1), text)
    head = replace(head, position=position + 1, oldest=position + 1, newest=position + 1)
    entry = Entry("Recovered from the last good save", campaign.world.clock)
    shelf.write_revision(store, head, campaign, entry)
    store.put(shelf.CURRENT, head.id)
    visit.see_writes()
    visit.move_to(head, campaign)
    paint(visit, entry)
