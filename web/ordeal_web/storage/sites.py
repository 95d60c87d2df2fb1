"""A campaign's prepared sites, where undo doesn't reach. Each has a record of its own, and a small one lists them."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ordeal.adventure.sites.plan import MAX_ROOMS, Room, Site, title_of
from ordeal.formats.codec import Data, codec
from ordeal.formats.packs import MAX_SITES
from ordeal.formats.saves import parse_json
from ordeal.model.fields import free_name
from ordeal.refusal import Refused
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.store import Store

INDEX, SITE = "sites", "site-"


class RoomRow(NamedTuple):
    """A room, as far as a list shows it."""

    id: int
    key: str
    title: str
    hazards: str  # their names
    unread: str


@dataclass(frozen=True, slots=True)
class StoredSite:
    """Its rooms stay as JSON data until one is wanted, so that a tap costs little more for there being 200."""

    id: str
    rules: str
    about: Site  # without its rooms
    rooms: tuple[Data, ...] = ()
    last_id: int = 0  # of its rooms and their hazards. None is used twice.
    removed: tuple[Data, ...] = ()  # the last room to be, if any

    @classmethod
    def new(cls, site_id: str, rules: str, site: Site) -> "StoredSite":
        return cls(site_id, rules, replace(site, rooms=())).with_more(site)

    def with_more(self, other: Site) -> "StoredSite":
        """Return it with another site's rooms after its own."""
        rooms = other.numbered(self.last_id + 1).rooms
        last_id = self.last_id + sum(1 + len(each.hazards) for each in rooms)
        return replace(self, rooms=_within_limit([*self.rooms, *map(codec(self.rules).write, rooms)]), last_id=last_id)

    def place_of(self, room_id: int) -> int | None:
        return next((at for at, each in enumerate(self.rooms) if each["id"] == room_id), None)

    def room_at(self, place: int) -> Room:
        try:
            return codec(self.rules).read_stored(self.rooms[place], Room)
        except Refused as refusal:
            raise Refused(f"That room can't be read. {refusal}") from None

    def with_room(self, room: Room) -> "StoredSite":
        """Return it with the room in place of the one with its id, or else last."""
        rooms = {each["id"]: each for each in (*self.rooms, codec(self.rules).write(room))}
        last_id = max(self.last_id, room.id, *(each.id for each in room.hazards))
        return replace(self, rooms=_within_limit([*rooms.values()]), last_id=last_id)

    def without_room(self, room_id: int) -> "StoredSite":
        gone = tuple(each for each in self.rooms if each["id"] == room_id)
        return replace(self, rooms=tuple(each for each in self.rooms if each["id"] != room_id), removed=gone)

    def with_removed_room(self) -> "StoredSite":
        """Return it with the last room that was removed back, before the first that was made after it."""
        rooms = list(self.rooms)
        for room in self.removed:
            rooms.insert(next((at for at, each in enumerate(rooms) if each["id"] > room["id"]), len(rooms)), room)
        return replace(self, rooms=_within_limit(rooms), removed=())

    @property
    def rows(self) -> list[RoomRow]:
        def row(data: Data) -> RoomRow:
            key, name, unread = (str(data.get(each, "")) for each in ("key", "name", "unread"))
            hazards = ", ".join(str(each.get("name")) for each in data.get("hazards", ()))
            return RoomRow(data["id"], key, title_of(key, name), hazards, unread)

        return list(map(row, self.rooms))

    def whole(self) -> Site:
        return replace(self.about, rooms=tuple(map(self.room_at, range(len(self.rooms)))))


def _within_limit(rooms: list[Data]) -> tuple[Data, ...]:
    if len(rooms) > MAX_ROOMS:
        raise Refused(f"A site holds at most {MAX_ROOMS} rooms.")
    return tuple(rooms)


class Listed(NamedTuple):
    name: str
    rooms: int
    earlier_names: tuple[str, ...] = ()  # by which a journey's event may still lead to it


@dataclass(frozen=True, slots=True)
class Index:
    sites: dict[str, Listed] = field(default_factory=dict)  # by id
    last_id: int = 0
    deleted: tuple[str, Listed] | None = None  # the last one to be, whose record is still there

    def id_of(self, name: str) -> str:
        """Return the id of the site that has this name, or else that once had it; or ""."""
        now = (key for key, each in self.sites.items() if each.name.casefold() == name.casefold())
        return next(now, "") or next((key for key, each in self.sites.items() if name in each.earlier_names), "")

    def free_name(self, wanted: str, *, but: str = "") -> str:
        return free_name(wanted, (each.name for key, each in self.sites.items() if key != but))

    def listing(self, site: StoredSite) -> "Index":
        """Return it with a site that is new or has changed."""
        was = self.sites.get(site.id)
        if not was and len(self.sites) >= MAX_SITES:
            raise Refused(f"A campaign holds at most {MAX_SITES} sites. Delete one first.")
        earlier = tuple(each for each in (*was.earlier_names, was.name) if each != site.about.name) if was else ()
        sites = self.sites | {site.id: Listed(site.about.name, len(site.rooms), earlier)}
        return replace(self, sites=sites, last_id=max(self.last_id, int(site.id)))


def site_key(head: Head, site_id: str) -> str:
    return campaigns.prep_key(head.id, SITE + site_id)


def read_index(store: Store, head: Head) -> Index:
    """Return the list of sites. One that is damaged is made again from the sites themselves."""
    if not (text := store.get(campaigns.prep_key(head.id, INDEX))):
        return Index()
    with suppress(Refused):
        return codec(head.rules).read_stored(parse_json(text, "The list"), Index)
    index = Index()
    for key in store.under(campaigns.prep_key(head.id)):
        if found := re.search(rf"/{SITE}([0-9]{{1,9}})$", key):
            index = replace(index, last_id=max(index.last_id, int(found[1])))
            with suppress(Refused):
                index = index.listing(read(store, head, found[1]))
    return index


def write_index(store: Store, head: Head, index: Index) -> None:
    store.update(campaigns.prep_key(head.id, INDEX), json.dumps(codec(head.rules).write(index)))


def read(store: Store, head: Head, site_id: str) -> StoredSite:
    """Return a site, or refuse if it is missing or damaged."""
    data = parse_json(store.get(site_key(head, site_id)) or "", "That site's record")
    if not _is_sound(data):
        raise Refused("That site can't be read. A backup file still holds it.")
    about = codec(head.rules).read_stored(data["about"], Site)
    return StoredSite(site_id, head.rules, about, tuple(data["rooms"]), data["last_id"], tuple(data["removed"]))


def _is_sound(data: Any) -> bool:
    def are_rows(rows: object) -> bool:
        return isinstance(rows, list) and all(isinstance(each, dict) and type(each.get("id")) is int for each in rows)

    if not isinstance(data, dict) or "about" not in data or type(data.get("last_id")) is not int:
        return False
    has_rooms = are_rows(data.get("rooms")) and are_rows(data.get("removed"))
    return has_rooms and all(are_rows(each.get("hazards", [])) for each in (*data["rooms"], *data["removed"]))


def dump(site: StoredSite) -> str:
    """Return a site's record."""
    about = codec(site.rules).write(site.about)
    data = {"about": about, "rooms": site.rooms, "last_id": site.last_id, "removed": site.removed}
    return json.dumps(data, separators=(",", ":"))
