"""Backing up to a file, and restoring from one. The file stays in its form, and is sent again to confirm."""

import time
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from ordeal.fields import free_name
from ordeal.numerals import counted
from ordeal.refusal import Refused
from ordeal.registry import rule_set_titles
from ordeal_web import shelf
from ordeal_web.screens import backup_file, library_shelf
from ordeal_web.screens import campaigns_shelf as kept
from ordeal_web.screens.backup_file import Backup
from ordeal_web.screens.campaigns_shelf import Copy
from ordeal_web.screens.file_names import file_name
from ordeal_web.screens.library_shelf import LIBRARIES
from ordeal_web.shelf import Damaged, Head
from ordeal_web.store import NotLoaded, Store
from ordeal_web.visit import Visit, op


@op
def save(visit: Visit) -> None:
    """Everything, or just the campaign whose id is the argument."""
    store, only = visit.store, visit.argument
    store.require(shelf.HEADS, LIBRARIES, shelf.CURRENT, shelf.PLAYERS)
    heads = [head for head in kept.heads(store).values() if only in ("", head.id)]
    if only and not heads:
        raise Refused("That campaign is no longer on this device.")
    store.require(*(key for h in heads for key in (shelf.state_key(h.id, h.position), shelf.journal_key(h.id))))
    records = {} if only else {shelf.CURRENT: visit.campaign_id, **store.under(LIBRARIES)}
    for head in heads:
        head = replace(head, backed_up_at=max(visit.now, head.saved_at))
        records |= _records_of(store, replace(head, deleted_at=0) if only else head)
        if head.rules:
            shelf.write_head(store, head)

    text = backup_file.dump(records)
    toast = f"Backed up {counted(len(heads), 'campaign')}. Keep the file somewhere safe."
    if len(text) > backup_file.MAX_BYTES:
        if len(heads) > 1:
            raise Refused("Together these are over 200 MB, the most for a backup. Back each up under Campaigns.")
        text = backup_file.dump(_lightened(records, len(text) - backup_file.MAX_BYTES))
        toast = "Backed up without the start of the journal, to keep within 200 MB. The Log exports all of it."
    day = "{}-{:02}-{:02}".format(*time.gmtime(visit.now // 1000))
    name = f"ordeal-{file_name(heads[0].name) if only else 'backup'}-{day}.json"
    try:
        kept.repaint(visit)
    except NotLoaded:
        raise
    except Exception:
        # A table that can't be shown is when the file is wanted most.
        visit.response = {}
    if back := visit.field("_back"):
        visit.go(back)
    visit.response.update({"download": {"name": name, "text": text}, "toast": toast})


def _records_of(store: Store, head: Head) -> dict[str, str]:
    """A damaged campaign goes whole and as it is, so that restoring can find its last good save."""
    with suppress(Damaged):
        if head.rules:
            return kept.read_copy(store, head).records()
    return {shelf.head_key(head.id): store.get(shelf.head_key(head.id)) or "", **kept.history_of(store, head.id)}


def _lightened(records: dict[str, str], excess: int) -> dict[str, str]:
    """Without as many of the oldest journal entries as it takes."""
    lighter = {}
    for key, text in records.items():
        if excess > 0 and key.startswith("journal/"):
            excess -= len(text)
        else:
            lighter[key] = text
    return lighter


@op
def show(visit: Visit) -> None:
    has_list = bool(kept.heads(visit.store))
    visit.show_sheet("backup.html", has_list=has_list, limit=backup_file.MAX_BYTES, too_large=backup_file.TOO_LARGE)


@dataclass(frozen=True, slots=True)
class Offer:
    """A campaign in the file, beside the same one on this device."""

    copy: Copy
    here: Head | None
    is_same: bool

    @property
    def choices(self) -> dict[str, str]:
        if not self.here:
            return {"add": "Restore", "skip": "Skip"}
        return {"both": "Keep both", **({"replace": "Replace"} if self.here.rules else {}), "skip": "Skip"}

    @property
    def suggested(self) -> str:
        if self.copy.head.deleted_at:
            return "skip"
        if self.here and self.here.deleted_at:
            return "replace"
        return "skip" if self.is_same else "both" if self.here else "add"


def _offers(store: Store, backup: Backup) -> list[Offer]:
    heads = kept.heads(store)
    keys = {head.id: shelf.state_key(head.id, head.position) for head in heads.values()}
    store.require(*keys.values())
    return [
        Offer(copy, heads.get(copy.head.id), copy.head.id in keys and store.get(keys[copy.head.id]) == copy.state)
        for copy in backup.copies
    ]


def _chosen(visit: Visit) -> tuple[str, str]:
    """The file's text, and a mark that changes if the file or any campaign here does."""
    if not (files := visit.request.get("files")):
        raise Refused("Choose a backup file.", "file")
    # Reading a large file is slow, so ask the shell for all that will be wanted first.
    heads = kept.heads(visit.store).values()
    states = (shelf.state_key(head.id, head.position) for head in heads)
    visit.store.require(*states, *(LIBRARIES + rules for rules in rule_set_titles()))
    here = repr([(head.id, head.revision) for head in heads])
    return files[0]["text"], ".".join(
        str(zlib.crc32(each.encode(errors="replace"))) for each in (files[0]["text"], here)
    )


@op
def preview(visit: Visit) -> None:
    """Any change to the form posts it, so a preview that still stands is left alone."""
    try:
        text, mark = _chosen(visit)
        if mark == visit.field("_seen"):
            return
        backup = backup_file.load(text, visit.jinja)
    except Refused as refusal:
        visit.paint(restoring="")
        visit.response["fault"] = {"field": "file", "message": str(refusal)}
        return
    libraries = []
    for library in backup.libraries:
        here = library_shelf.read(visit.store, library.rules)
        libraries.append((library, sum(not here.holds(each) for each in library.hazards)))
    html = visit.render(
        "backup_preview.html",
        backup=backup,
        offers=_offers(visit.store, backup),
        libraries=libraries,
        mark=mark,
        rule_sets=rule_set_titles(),
        ago=partial(kept.ago, now=visit.now),
    )
    visit.paint(restoring=html)


@op
def restore(visit: Visit) -> None:
    store, (text, mark) = visit.store, _chosen(visit)
    if mark != visit.field("_seen"):
        visit.response["toast"] = "The campaigns here have changed since that preview, so the tap wasn't used."
        return preview(visit)
    backup, restored = backup_file.load(text, visit.jinja), {}
    names = [head.name for head in kept.heads(store).values() if not head.deleted_at]
    for number, offer in enumerate(_offers(store, backup)):
        choice, head = visit.field(f"campaign.{offer.copy.head.id}"), offer.copy.head
        if choice == "skip" or choice not in offer.choices:
            continue
        # Times from a clock that ran fast would silence the reminder to back up.
        head = replace(head, saved_at=min(head.saved_at, visit.now), backed_up_at=min(head.backed_up_at, visit.now))
        head, spare_id = replace(head, deleted_at=0), f"{visit.new_id}{number}"
        if choice == "both":
            head = replace(head, id=spare_id, name=free_name(f"{head.name[:85]} (restored)", names))
        elif offer.here:
            _set_aside(visit, offer.here, spare_id)
            head = replace(head, revision=max(head.revision, offer.here.revision) + 1)
        kept.write_copy(store, replace(offer.copy, head=head))
        restored[offer.copy.head.id] = head.id

    libraries = [each for each in backup.libraries if visit.field(f"library.{each.rules}") == "add"]
    for library in libraries:
        library_shelf.write(store, library_shelf.read(store, library.rules).merged(library))
    if not restored and not libraries:
        raise Refused("Everything is set to Skip, so there is nothing to restore.")
    if restored:
        kept.put_on_table(visit, restored.get(backup.current) or next(iter(restored.values())))
    backup_file.load.cache_clear()
    done = [*([counted(len(restored), "campaign")] if restored else []), *(["your hazards"] if libraries else [])]
    visit.response.update({"open": "", "toast": f"Restored {' and '.join(done)}."})
    return None


def _set_aside(visit: Visit, head: Head, new_id: str) -> None:
    """Into Deleted under another id, with its undo history."""
    for key, text in kept.history_of(visit.store, head.id).items():
        visit.store.put(key.replace(f"/{head.id}/", f"/{new_id}/"), text)
    shelf.write_head(visit.store, replace(head, id=new_id, name=f"{head.name[:85]} (replaced)", deleted_at=visit.now))
