"""The campaigns on this device. A button names its campaign and what it should become, so a second tap is harmless."""

from dataclasses import replace
from functools import partial

from ordeal.model.fields import free_name
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from ordeal_web.context import Visit, op
from ordeal_web.screens.campaigns import copies as kept
from ordeal_web.screens.campaigns.start import posted_name
from ordeal_web.storage import campaigns as shelf
from ordeal_web.storage.campaigns import Damaged, Head


@op
def show(visit: Visit) -> None:
    """With none to list, what is wanted is to restore some."""
    if kept.heads(visit.store):
        _list(visit)
    else:
        visit.go("restoring.show")


def _list(visit: Visit, toast: str = "") -> None:
    visit.see_writes()
    _sheet(visit, "campaigns/campaigns.html", heads=list(kept.heads(visit.store).values()))
    if toast:
        visit.response["toast"] = toast


def _sheet(visit: Visit, template: str, **context: object) -> None:
    ago = partial(kept.ago, now=visit.now)
    visit.show_sheet(template, rule_sets=rule_set_titles(), open_id=visit.campaign_id, ago=ago, **context)


def _named(visit: Visit) -> Head:
    """The one whose id begins the op's argument."""
    if head := kept.heads(visit.store).get(visit.argument.partition(" ")[0]):
        return head
    raise Refused("That campaign is no longer on this device.")


def _revise(visit: Visit, head: Head) -> None:
    """A new revision, so that other tabs notice."""
    if not head.rules:
        raise Refused("This campaign is damaged. Open it to get its last good save.")
    shelf.write_head(visit.store, replace(head, revision=head.revision + 1))


@op
def manage(visit: Visit) -> None:
    _sheet(visit, "campaigns/manage.html", head=_named(visit), new_id=visit.new_id)


@op
def switch(visit: Visit) -> None:
    if (head := _named(visit)).deleted_at:
        return _list(visit, f"{head.name} has been deleted. Restore it first.")
    kept.put_on_table(visit, head.id)
    visit.response.update({"open": "", "announce": f"{head.name} is open."})
    return None


@op
def rename(visit: Visit) -> None:
    head = _named(visit)
    _revise(visit, replace(head, name=posted_name(visit)))
    if head.id == visit.campaign_id:
        kept.repaint(visit)
    _list(visit)


@op
def copy(visit: Visit) -> None:
    """The argument ends with the copy's id."""
    head, new_id, heads = _named(visit), visit.argument.partition(" ")[2], kept.heads(visit.store)
    if new_id not in heads:
        try:
            original = kept.read_copy(visit.store, head)
        except Damaged:
            raise Refused("This campaign is damaged. Open it to get its last good save as a copy.") from None
        name = free_name(f"{head.name[:90]} (copy)", (each.name for each in heads.values()))
        twin = replace(head, id=new_id, name=name, revision=0, backed_up_at=0, deleted_at=0)
        kept.write_copy(visit.store, replace(original, head=twin))
        journal = kept.copy_records(visit, shelf.journal_key(head.id), shelf.journal_key(new_id), head.position)
        visit.work(journal, "Making a copy")
    _list(visit, f"Copied {head.name}.")


@op
def delete(visit: Visit) -> None:
    if not (head := _named(visit)).deleted_at:
        _revise(visit, replace(head, deleted_at=visit.now))
        _leave(visit, head)
    _list(visit, f"{head.name} is under Deleted, where you can restore it.")


def _leave(visit: Visit, gone: Head) -> None:
    """Open the next campaign in its place. The GM didn't choose that one, so the players aren't shown it yet."""
    is_current = visit.store.get(shelf.CURRENT) == gone.id
    if gone.id == visit.campaign_id:
        others = (each.id for each in kept.heads(visit.store).values() if not each.deleted_at and each.id != gone.id)
        kept.put_on_table(visit, next(others, ""))
    elif is_current:
        visit.store.put(shelf.CURRENT, visit.campaign_id)
    else:
        return
    kept.blank_players(visit.store)


@op
def undelete(visit: Visit) -> None:
    if (head := _named(visit)).deleted_at:
        is_alone = all(each.deleted_at for each in kept.heads(visit.store).values())
        _revise(visit, replace(head, deleted_at=0))
        if is_alone:
            kept.put_on_table(visit, head.id)
    _list(visit, f"{head.name} is back.")


@op
def confirm(visit: Visit) -> None:
    _sheet(visit, "campaigns/erase.html", head=_named(visit))


@op
def erase(visit: Visit) -> None:
    """The argument ends with the revision that the GM was asked about."""
    head = kept.heads(visit.store).get(visit.argument.partition(" ")[0])
    if not head:
        return _list(visit)
    if visit.argument != f"{head.id} {head.revision}" or (head.rules and not head.deleted_at):
        return _list(visit, f"{head.name} has changed in another tab, so it was kept.")
    kept.erase(visit.store, head.id)
    _leave(visit, head)
    if not visit.shown_id:
        kept.repaint(visit)  # The first screen leads to Deleted only while it holds something.
    return _list(visit, f"{head.name} is gone for good.")
