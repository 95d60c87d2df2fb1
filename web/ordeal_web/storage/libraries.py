"""The GM's own hazards: one record for each rule set, shared by every campaign and outside undo."""

import json
from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from ordeal.formats import packs
from ordeal.formats.packs import Pack, Saved
from ordeal.formats.saves import parse_json
from ordeal.model.fields import free_name
from ordeal.refusal import Refused
from ordeal_web.storage.store import Store

LIBRARIES = "library/"
SET_ASIDE = "/unreadable"
DELETED_KEPT = 100


@dataclass(frozen=True, slots=True)
class Library:
    rules: str
    hazards: tuple[Saved, ...] = ()  # in order of name
    favourites: tuple[str, ...] = ()  # names, of the book's and Ordeal's too
    deleted: tuple[Saved, ...] = ()  # the latest first
    trouble: str = ""  # why the stored record can't be read

    def own(self, name: str) -> Saved | None:
        """Return the GM's hazard of this name, in any letter case."""
        folded = name.casefold()
        return next((each for each in self.hazards if each.name.casefold() == folded), None)

    def free_name(self, wanted: str) -> str:
        """Return the name, with a number after it if a hazard of the GM's or a built-in one has it."""
        built_in = (tile.label for tile in packs.tiles(self.rules))
        return free_name(wanted, (*built_in, *(each.name for each in self.hazards)))

    def holds(self, hazard: Saved) -> bool:
        """Return whether the library has this hazard, under its name or under a numbered form of it."""
        stem = hazard.name.casefold()
        namesakes = (each for each in self.hazards if stem in (name := each.name.casefold(), name.rpartition(" ")[0]))
        return any({**each.command, "name": ""} == {**hazard.command, "name": ""} for each in namesakes)

    def adding(self, hazard: Saved) -> "Library":
        """Return the library with a hazard added. Its name gets a number if it is taken."""
        if (name := self.free_name(hazard.name)) != hazard.name:
            hazard = packs.renamed(self.rules, hazard, name)
        return replace(self, hazards=tuple(sorted((*self.hazards, hazard), key=lambda each: each.name.casefold())))

    def without(self, hazard: Saved) -> "Library":
        return replace(self, hazards=tuple(each for each in self.hazards if each is not hazard))

    def deleting(self, hazard: Saved) -> "Library":
        """Return the library with a hazard moved among the deleted ones."""
        return replace(self.without(hazard), deleted=(hazard, *self.deleted)[:DELETED_KEPT])

    def favouring(self, name: str, is_favourite: bool) -> "Library":
        others = tuple(each for each in self.favourites if each != name)
        return replace(self, favourites=(*others, name) if is_favourite else others)

    def merged(self, other: "Library") -> "Library":
        """Return the library with whatever the other has that this one lacks. None of its own hazards changes."""
        library = self
        for hazard in other.hazards:
            library = library if self.holds(hazard) else library.adding(hazard)
        deleted = (*self.deleted, *(each for each in other.deleted if each not in self.deleted))
        favourites = tuple(dict.fromkeys((*self.favourites, *other.favourites)))
        return replace(library, favourites=favourites, deleted=deleted[:DELETED_KEPT])


@lru_cache(maxsize=2)
def parse(text: str, rules: str) -> Library:
    """Return the library in a record, which is a pack with two more fields."""
    data = parse_json(text, "The hazard library")
    pack = packs.from_data(data)
    favourites = data.get("favourites", [])
    if pack.rules != rules or not isinstance(favourites, list):
        raise Refused("The hazard library's `rules` or `favourites` is damaged.")
    deleted = packs.hazards_from(rules, data.get("deleted", []))
    return Library(rules, pack.hazards, tuple(map(packs.NAME.read, favourites)), deleted)


def read(store: Store, rules: str) -> Library:
    """Return the stored library. One that can't be read comes back empty, so that the book's hazards still show."""
    text = store.get(LIBRARIES + rules)
    try:
        return Library(rules) if text is None else parse(text, rules)
    except Refused as refusal:
        return Library(rules, trouble=str(refusal))


def write(store: Store, library: Library) -> None:
    """Store the library. A record that couldn't be read is set aside, not overwritten."""
    key, pack = LIBRARIES + library.rules, Pack(library.rules, library.hazards)
    packs.dump(pack)  # What is kept can always be exported.
    if library.trouble:
        store.put(key + SET_ASIDE, store.get(key) or "")
    more = {"favourites": library.favourites, "deleted": [asdict(each) for each in library.deleted]}
    store.update(key, json.dumps(packs.to_data(pack) | more, separators=(",", ":")))
