"""The campaigns on this device. A button names its campaign and what it should become, so a second tap is harmless."""

from dataclasses import replace
from functools import partial

from ordeal.model.fields import free_name
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.screens.campaigns import opening, paging
from ordeal_web.screens.campaigns.start import posted_name
from ordeal_web.storage import campaigns, copies
from ordeal_web.storage.campaigns import Damaged, Head
from ordeal_web.views.ago import ago


@op
def show(context: Context) -> None:
    """With none to list, what is wanted is to restore some."""
    if copies.heads(context.store):
        _list(context)
    else:
        context.go("restoring.show")


def _list(context: Context, toast: str = "") -> None:
    context.see_writes()
    _sheet(context, "campaigns/campaigns.html", heads=list(copies.heads(context.store).values()))
    if toast:
        context.response["toast"] = toast


def _sheet(context: Context, template: str, **values: object) -> None:
    context.show_sheet(
        template, rule_sets=rule_set_titles(), open_id=context.campaign_id, ago=partial(ago, now=context.now), **values
    )


def _named(context: Context) -> Head:
    """The one whose id begins the op's argument."""
    if head := copies.heads(context.store).get(context.argument.partition(" ")[0]):
        return head
    raise Refused("That campaign is no longer on this device.")


def _revise(context: Context, head: Head) -> None:
    """A new revision, so that other tabs notice."""
    if not head.rules:
        raise Refused("This campaign is damaged. Open it to get its last good save.")
    campaigns.write_head(context.store, replace(head, revision=head.revision + 1))


@op
def manage(context: Context) -> None:
    _sheet(context, "campaigns/manage.html", head=_named(context), new_id=context.new_id)


@op
def switch(context: Context) -> None:
    if (head := _named(context)).deleted_at:
        return _list(context, f"{head.name} has been deleted. Restore it first.")
    opening.open_now(context, head.id)
    context.response.update({"open": "", "announce": f"{head.name} is open."})
    return None


@op
def rename(context: Context) -> None:
    head = _named(context)
    _revise(context, replace(head, name=posted_name(context)))
    if head.id == context.campaign_id:
        opening.repaint(context)
    _list(context)


@op
def copy(context: Context) -> None:
    """The argument ends with the copy's id."""
    head, new_id, heads = _named(context), context.argument.partition(" ")[2], copies.heads(context.store)
    if new_id not in heads:
        try:
            original = copies.read_copy(context.store, head)
        except Damaged:
            raise Refused("This campaign is damaged. Open it to get its last good save as a copy.") from None
        name = free_name(f"{head.name[:90]} (copy)", (each.name for each in heads.values()))
        twin = replace(head, id=new_id, name=name, revision=0, backed_up_at=0, deleted_at=0)
        copies.write_copy(context.store, replace(original, head=twin))
        journal = paging.copy_records(
            context, campaigns.journal_key(head.id), campaigns.journal_key(new_id), head.position
        )
        context.work(journal, "Making a copy")
    _list(context, f"Copied {head.name}.")


@op
def delete(context: Context) -> None:
    if not (head := _named(context)).deleted_at:
        _revise(context, replace(head, deleted_at=context.now))
        _leave(context, head)
    _list(context, f"{head.name} is under Deleted, where you can restore it.")


def _leave(context: Context, gone: Head) -> None:
    """Open the next campaign in its place. The GM didn't choose that one, so the players aren't shown it yet."""
    is_current = context.store.get(campaigns.CURRENT) == gone.id
    if gone.id == context.campaign_id:
        others = (
            each.id for each in copies.heads(context.store).values() if not each.deleted_at and each.id != gone.id
        )
        opening.open_now(context, next(others, ""))
    elif is_current:
        context.store.put(campaigns.CURRENT, context.campaign_id)
    else:
        return
    opening.blank_players(context.store)


@op
def undelete(context: Context) -> None:
    if (head := _named(context)).deleted_at:
        is_alone = all(each.deleted_at for each in copies.heads(context.store).values())
        _revise(context, replace(head, deleted_at=0))
        if is_alone:
            opening.open_now(context, head.id)
    _list(context, f"{head.name} is back.")


@op
def confirm(context: Context) -> None:
    _sheet(context, "campaigns/erase.html", head=_named(context))


@op
def erase(context: Context) -> None:
    """The argument ends with the revision that the GM was asked about."""
    head = copies.heads(context.store).get(context.argument.partition(" ")[0])
    if not head:
        return _list(context)
    if context.argument != f"{head.id} {head.revision}" or (head.rules and not head.deleted_at):
        return _list(context, f"{head.name} has changed in another tab, so it was kept.")
    copies.erase(context.store, head.id)
    _leave(context, head)
    if not context.shown_id:
        opening.repaint(context)  # The first screen leads to Deleted only while it holds something.
    return _list(context, f"{head.name} is gone for good.")
