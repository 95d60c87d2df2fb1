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
    """List the campaigns. If there are none, offer to restore a backup."""
    if copies.heads(context.store):
        _show_list(context)
    else:
        context.go("restoring.show")


def _show_list(context: Context, toast: str = "") -> None:
    context.see_writes()
    _show_sheet(context, "campaigns/campaigns.html", heads=list(copies.heads(context.store).values()))
    if toast:
        context.response["toast"] = toast


def _show_sheet(context: Context, template: str, **values: object) -> None:
    context.show_sheet(
        template, rule_sets=rule_set_titles(), open_id=context.campaign_id, ago=partial(ago, now=context.now), **values
    )


def _posted_head(context: Context) -> Head:
    """Return the head of the campaign whose id begins the op's argument."""
    if head := copies.heads(context.store).get(context.argument.partition(" ")[0]):
        return head
    raise Refused("That campaign is no longer on this device.")


def _write_revised(context: Context, head: Head) -> None:
    """Store a changed head as a new revision, so that other tabs notice."""
    if not head.rules:
        raise Refused("This campaign is damaged. Open it to get its last good save.")
    campaigns.write_head(context.store, replace(head, revision=head.revision + 1))


@op
def manage(context: Context) -> None:
    """Show the sheet for renaming, copying, backing up or deleting one campaign."""
    _show_sheet(context, "campaigns/manage.html", head=_posted_head(context), new_id=context.new_id)


@op
def switch(context: Context) -> None:
    if (head := _posted_head(context)).deleted_at:
        return _show_list(context, f"{head.name} has been deleted. Restore it first.")
    opening.open_now(context, head.id)
    context.response.update({"open": "", "announce": f"{head.name} is open."})
    return None


@op
def rename(context: Context) -> None:
    head = _posted_head(context)
    _write_revised(context, replace(head, name=posted_name(context)))
    if head.id == context.campaign_id:
        opening.repaint(context)
    _show_list(context)


@op
def copy(context: Context) -> None:
    """Copy a campaign with its journal. The argument is its id, and then the copy's."""
    head, new_id, heads = _posted_head(context), context.argument.partition(" ")[2], copies.heads(context.store)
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
    _show_list(context, f"Copied {head.name}.")


@op
def delete(context: Context) -> None:
    """Move a campaign under Deleted, from where it can be restored."""
    if not (head := _posted_head(context)).deleted_at:
        _write_revised(context, replace(head, deleted_at=context.now))
        _open_another(context, head)
    _show_list(context, f"{head.name} is under Deleted, where you can restore it.")


def _open_another(context: Context, gone: Head) -> None:
    """Open another campaign in place of a deleted one. The GM didn't choose it, so the players don't see it yet."""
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
    if (head := _posted_head(context)).deleted_at:
        is_alone = all(each.deleted_at for each in copies.heads(context.store).values())
        _write_revised(context, replace(head, deleted_at=0))
        if is_alone:
            opening.open_now(context, head.id)
    _show_list(context, f"{head.name} is back.")


@op
def confirm(context: Context) -> None:
    """Ask whether to erase a campaign for good."""
    _show_sheet(context, "campaigns/erase.html", head=_posted_head(context))


@op
def erase(context: Context) -> None:
    """Erase a campaign for good. The argument is its id, and then the revision that the GM was asked about."""
    head = copies.heads(context.store).get(context.argument.partition(" ")[0])
    if not head:
        return _show_list(context)
    if context.argument != f"{head.id} {head.revision}" or (head.rules and not head.deleted_at):
        return _show_list(context, f"{head.name} has changed in another tab, so it was kept.")
    copies.erase(context.store, head.id)
    _open_another(context, head)
    if not context.shown_id:
        opening.repaint(context)  # The first screen leads to Deleted only while it holds something.
    return _show_list(context, f"{head.name} is gone for good.")
