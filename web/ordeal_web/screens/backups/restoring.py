"""Restoring a backup. The file is gone through twice: to preview it, and then for the journals that were chosen."""

import zlib
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import partial

from ordeal.basics import pastes
from ordeal.basics.numerals import counted, quoted
from ordeal.basics.work import Work
from ordeal.formats import packs
from ordeal.formats.packs import Pack, Saved
from ordeal.model.fields import free_name
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.protocol import FILE
from ordeal_web.screens.backups import backup_file
from ordeal_web.screens.backups.backup_file import Backup
from ordeal_web.screens.backups.json_pages import NextPage
from ordeal_web.screens.campaigns import opening, paging
from ordeal_web.storage import campaigns, copies, libraries
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.copies import Copy
from ordeal_web.storage.libraries import LIBRARIES, Library
from ordeal_web.storage.store import Store
from ordeal_web.views.ago import ago

_NAMED_LEFT_OUT = 3

# The last file that was previewed, by its id.
_previewed: dict[str, Backup] = {}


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


@dataclass(frozen=True, slots=True)
class LibraryOffer:
    """A library in the file, and what the one on this device would become."""

    brought: Library
    merged: Library
    new: int
    left_out: tuple[Saved, ...]

    @property
    def warning(self) -> str:
        if not self.left_out:
            return ""
        names = ", ".join(quoted(each.name) for each in self.left_out[:_NAMED_LEFT_OUT])
        more = " and more" if len(self.left_out) > _NAMED_LEFT_OUT else ""
        limit = f"A library holds {packs.MAX_HAZARDS} hazards, or {pastes.MAX_MB} MB"
        return f"{limit}, so there is no room for {len(self.left_out)} of the file's: {names}{more}."


@op
def show(context: Context) -> None:
    has_list = bool(copies.heads(context.store))
    context.show_sheet(
        "backups/restoring.html", has_list=has_list, limit=backup_file.MAX_BYTES, too_large=backup_file.TOO_LARGE
    )


@op
def preview(context: Context) -> None:
    """Show what the chosen file holds. Any change to the form posts this, so an up-to-date preview is left alone."""
    if _fingerprint(context) != context.field("_seen"):
        context.work(_preview(context), "Reading the backup")


@op
def restore(context: Context) -> None:
    """Restore what the GM chose, unless the file or the campaigns here have changed since the preview."""
    if _fingerprint(context) == context.field("_seen"):
        context.work(_restore(context), "Restoring")
    else:
        context.response["toast"] = "The campaigns here have changed since that preview, so the tap wasn't used."
        preview(context)


def _fingerprint(context: Context) -> str:
    """Return text that changes if the file or any campaign here does. Load the records that the job will need."""
    heads = copies.heads(context.store).values()
    context.store.require(LIBRARIES, campaigns.PREP, *(campaigns.state_key(head.id, head.position) for head in heads))
    here = repr([(head.id, head.revision) for head in heads])
    return f"{[file['id'] for file in context.request.get('paged', [])]}{zlib.crc32(here.encode())}"


def _pages(context: Context) -> NextPage:
    """Return a reader of the chosen file, from its start."""
    size, read = context.request["paged"][0]["size"], 0

    def next_page() -> Work[str]:
        nonlocal read
        text = (yield from context.next_page(FILE, read / max(size, 1))).get(FILE, "")
        read += len(text)
        return text

    return next_page


def _load(context: Context) -> Work[Backup]:
    """Return what the chosen file holds, reading it only once."""
    if not context.request.get("paged"):
        raise Refused("Choose a backup file.")
    file = context.request["paged"][0]
    if file["size"] > backup_file.MAX_BYTES:
        raise Refused(backup_file.TOO_LARGE)
    if file["id"] not in _previewed:
        _previewed.clear()
        _previewed[file["id"]] = yield from backup_file.load(_pages(context), context.jinja)
    return _previewed[file["id"]]


def _preview(context: Context) -> Work[None]:
    try:
        backup = yield from _load(context)
    except Refused as refusal:
        context.paint(restoring="")
        context.response["fault"] = {"field": "file", "message": str(refusal)}
        return
    html = context.render(
        "backups/preview.html",
        backup=backup,
        offers=_offers(context.store, backup),
        libraries=[_library_offer(context.store, each) for each in backup.libraries],
        mark=_fingerprint(context),
        rule_sets=rule_set_titles(),
        ago=partial(ago, now=context.now),
    )
    context.paint(restoring=html)


def _offers(store: Store, backup: Backup) -> list[Offer]:
    heads = copies.heads(store)
    here = {
        head.id: (
            store.get(campaigns.state_key(head.id, head.position)),
            copies.prep_of(store, head.id),
        )
        for head in heads.values()
    }
    return [
        Offer(each, heads.get(each.head.id), here.get(each.head.id) == (each.state, each.prep))
        for each in backup.copies
    ]


def _library_offer(store: Store, brought: Library) -> LibraryOffer:
    """Return the offer of as many of its new hazards as fit."""
    here = libraries.read(store, brought.rules)
    new = tuple(each for each in brought.hazards if not here.holds(each))

    def merged(count: int) -> Library:
        return here.merged(replace(brought, hazards=new[:count]))

    count = max(0, min(len(new), packs.MAX_HAZARDS - len(here.hazards)))
    if _is_too_large(library := merged(count)):
        count = bisect_left(range(1, count), True, key=lambda count: _is_too_large(merged(count)))
        library = merged(count)
    return LibraryOffer(brought, library, len(new), new[count:])


def _is_too_large(library: Library) -> bool:
    try:
        packs.dump(Pack(library.rules, library.hazards))
    except Refused:
        return True
    return False


def _restore(context: Context) -> Work[None]:
    store, backup = context.store, (yield from _load(context))
    chosen = (each for each in backup.libraries if context.field(f"library.{each.rules}") == "add")
    merges = [_library_offer(store, each) for each in chosen]
    for library in merges:
        libraries.write(store, library.merged)
    restored = yield from _restore_campaigns(context, backup)
    if not restored and not merges:
        raise Refused("Everything is set to Skip, so there is nothing to restore.")

    def take(key: str, text: str) -> None:
        head = key.startswith("journal/") and restored.get(key.split("/")[1])
        if head and (at := campaigns.position_in(key)) <= head.position:
            store.stage(campaigns.journal_key(head.id, at), text)

    if restored:
        yield from backup_file.each_record(_pages(context), take)
        opening.open_once_stored(context, (restored.get(backup.current) or next(iter(restored.values()))).id)
    _previewed.clear()
    done = [*([counted(len(restored), "campaign")] if restored else []), *(["your hazards"] if merges else [])]
    toast = " ".join([f"Restored {' and '.join(done)}.", *(each.warning for each in merges if each.left_out)])
    context.response.update({"open": "", "toast": toast})


def _restore_campaigns(context: Context, backup: Backup) -> Work[dict[str, Head]]:
    """Write the index and the save of each campaign that was chosen. Return the indexes, by their id in the file."""
    restored = {}
    names = [head.name for head in copies.heads(context.store).values() if not head.deleted_at]
    for number, offer in enumerate(_offers(context.store, backup)):
        choice, head = context.field(f"campaign.{offer.copy.head.id}"), offer.copy.head
        if choice == "skip" or choice not in offer.choices:
            continue
        # Times from a clock that ran fast would silence the reminder to back up.
        head = replace(head, saved_at=min(head.saved_at, context.now), backed_up_at=min(head.backed_up_at, context.now))
        head, spare_id = replace(head, deleted_at=0), f"{context.new_id}{number}"
        if choice == "both":
            head = replace(head, id=spare_id, name=free_name(f"{head.name[:85]} (restored)", names))
        elif offer.here:
            yield from _set_aside(context, offer.here, spare_id)
            head = replace(head, revision=max(head.revision, offer.here.revision) + 1)
        copies.write_copy(context.store, replace(offer.copy, head=head))
        restored[offer.copy.head.id] = head
    return restored


def _set_aside(context: Context, head: Head, new_id: str) -> Work[None]:
    """Move a campaign into Deleted under another id, with its undo history."""
    campaigns.write_head(
        context.store, replace(head, id=new_id, name=f"{head.name[:85]} (replaced)", deleted_at=context.now)
    )
    copies.write_prep(context.store, new_id, copies.prep_of(context.store, head.id))
    for key_of in (campaigns.state_key, campaigns.journal_key):
        yield from paging.copy_records(context, key_of(head.id), key_of(new_id), head.newest)
