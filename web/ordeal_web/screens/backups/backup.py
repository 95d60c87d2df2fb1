"""Backing up to a file. A backup counts once the shell says that the file was handed over."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ordeal.basics.numerals import counted
from ordeal.basics.work import Work, part
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.forms.flow import Flow
from ordeal_web.screens.backups import backup_file
from ordeal_web.screens.campaigns import opening, paging
from ordeal_web.storage import campaigns, copies
from ordeal_web.storage.campaigns import Damaged, Head
from ordeal_web.storage.libraries import LIBRARIES
from ordeal_web.storage.store import Store
from ordeal_web.views.file_names import file_name

_OPENING, _CLOSING = f'{{"{backup_file.MARK}":{backup_file.FORMAT},"records":{{', "}}"


class _File:
    """Sends the file to the shell as it is written, without the first `excess` bytes of journal."""

    def __init__(self, context: Context, excess: int) -> None:
        self._context, self._excess, self._comma = context, excess, ""
        self.size = len(_OPENING + _CLOSING)
        context.stage_text(_OPENING)

    def add(self, records: Mapping[str, str]) -> None:
        for key, record in records.items():
            text = f"{self._comma}{json.dumps(key)}:{json.dumps(record)}"
            if self._excess > 0 and key.startswith("journal/"):
                self._excess -= len(text)
            else:
                self._context.stage_text(text)
                self.size, self._comma = self.size + len(text), ","


@op
def save(context: Context) -> None:
    """Back up everything, or the GM's hazards and just the campaign whose id is the argument."""
    store, only = context.store, context.argument
    store.require(campaigns.HEADS, campaigns.UNDONE, campaigns.PREP, LIBRARIES, campaigns.CURRENT)
    heads = [head for head in copies.heads(store).values() if only in ("", head.id)]
    if only and not heads:
        raise Refused("That campaign is no longer on this device.")
    store.require(*(campaigns.state_key(head.id, head.position) for head in heads))
    context.work(_write(context, heads, is_only=bool(only)), "Backing up")


def _write(context: Context, heads: list[Head], *, is_only: bool) -> Work[None]:
    """Write the file. If one campaign alone is too large, post again with the bytes of journal to leave out."""
    store, excess = context.store, int(context.field("_excess", "0"))
    heads = [replace(head, backed_up_at=max(context.now, head.saved_at)) for head in heads]
    file, libraries = _File(context, excess), store.under(LIBRARIES)
    file.add(libraries if is_only else {campaigns.CURRENT: context.campaign_id, **libraries})
    for index, head in enumerate(heads):
        yield from part(
            _add_campaign(context, file, replace(head, deleted_at=0) if is_only else head), index, len(heads)
        )

    if file.size > backup_file.MAX_BYTES:
        if len(heads) > 1 or excess:
            raise Refused("Together these are over 200 MB, the most for a backup. Back each up under Campaigns.")
        context.response["then"] = {**context.form, "_excess": [str(file.size - backup_file.MAX_BYTES)]}
        return
    what = counted(len(heads), "campaign") + (" and your hazards" if libraries else "")
    toast = f"Backed up {what}. Keep the file somewhere safe."
    if excess:
        toast = "Backed up without the start of the journal, to keep within 200 MB. The Journal exports all of it."
    name = f"ordeal-{file_name(heads[0].name) if is_only else 'backup'}-{context.request.get('today')}.json"
    context.response["download"] = {"name": name, "text": _CLOSING}
    context.response["then"] = {
        "op": ["backup.handed_over"],
        "times": [json.dumps({head.id: head.backed_up_at for head in heads})],
        "toast": [toast],
        **{name: [value] for name, value in Flow.posted(context).fields().items()},
    }


def _add_campaign(context: Context, file: _File, head: Head) -> Work[None]:
    """Add its latest save and its journal. A damaged one goes whole, so that restoring can find its last good save."""
    if records := _sound_records(context.store, head):
        file.add(records)
        yield from paging.each_page(context, campaigns.journal_key(head.id), file.add, head.position)
        return
    for key in (campaigns.head_key(head.id), campaigns.undone_key(head.id)):
        if (text := context.store.get(key)) is not None:
            file.add({key: text})
    for prefix in (campaigns.prep_key(head.id), campaigns.state_key(head.id), campaigns.journal_key(head.id)):
        yield from paging.each_page(context, prefix, file.add)


def _sound_records(store: Store, head: Head) -> dict[str, str]:
    """Return a campaign's head and latest save as records, or none if either is damaged."""
    with suppress(Damaged):
        if head.rules:
            return copies.read_copy(store, head).records()
    return {}


@op
def handed_over(context: Context) -> None:
    """Note when each campaign was backed up. Play since that time still counts as not backed up."""
    times = json.loads(context.field("times"))
    for head in copies.heads(context.store).values():
        if head.rules and head.id in times:
            campaigns.write_head(context.store, replace(head, backed_up_at=times[head.id]))
    opening.repaint(context)
    if back := Flow.posted(context).back:
        context.go(back)
    context.response["toast"] = context.field("toast")
