"""A site as the GM prepares it."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Literal

from ordeal.adventure.waiting import MOST_ID, Waiting
from ordeal.model.facts import COLDEST_F, HOTTEST_F, patch
from ordeal.model.fields import Degrees, Number, OneOf, Patch, Rows, Text, When

MAX_ROOMS = 200
MAX_HAZARDS = 10  # in a room
MAX_KEY = 12
MAX_TEXT = 20_000
SETTINGS = {"underground": "Underground", "indoors": "Indoors", "outdoors": "In the open"}

# What a paste held that Ordeal couldn't use, a line each. Its text is in the notes.
Unread = Annotated[str, Text("What wasn't read", MAX_TEXT, lines=True, hidden=True)]


@dataclass(frozen=True, slots=True)
class Room:
    key: Annotated[str, Text("Key", MAX_KEY)] = ""
    name: Annotated[str, Text("Name")] = ""
    words: Annotated[str, Text("To read aloud", MAX_TEXT, lines=True)] = ""
    notes: Annotated[str, Text("Your notes", MAX_TEXT, lines=True)] = ""
    hazards: Annotated[tuple[Waiting, ...], Rows("What lies in wait", most=MAX_HAZARDS, hidden=True)] = ()
    unread: Unread = ""
    id: Annotated[int, Number("What its state is kept under, if not its key and name", 0, MOST_ID, hidden=True)] = 0

    @property
    def title(self) -> str:
        return title_of(self.key, self.name)


def title_of(key: str, name: str) -> str:
    """Return what a room is called: "A3 · The vestry"."""
    return " · ".join(filter(None, (key, name))) or "A room"


@dataclass(frozen=True, slots=True)
class Setting:
    """What being at a site does to the scene."""

    setting: Annotated[Literal["underground", "indoors", "outdoors"], OneOf("It is", SETTINGS)] = "underground"
    temperature_f: Annotated[
        float, Degrees("Temperature", COLDEST_F, HOTTEST_F), When("setting", "underground", "indoors")
    ] = 55

    @property
    def facts(self) -> Patch:
        if self.setting == "outdoors":
            return patch(indoors=False)
        ground = {"climate": "underground"} if self.setting == "underground" else {}
        return patch(indoors=True, indoors_f=self.temperature_f, **ground)


@dataclass(frozen=True, slots=True)
class Site(Setting):
    name: Annotated[str, Text("Name", required=True)] = "New site"
    notes: Annotated[str, Text("Your notes", MAX_TEXT, lines=True)] = ""
    rooms: Annotated[tuple[Room, ...], Rows("Rooms", most=MAX_ROOMS, hidden=True)] = ()
    unread: Unread = ""

    def numbered(self, first: int = 1) -> "Site":
        """Return it with an id for each room and each hazard, counting up."""
        ids = count(first)

        def numbered(room: Room) -> Room:
            return replace(room, id=next(ids), hazards=tuple(replace(each, id=next(ids)) for each in room.hazards))

        return replace(self, rooms=tuple(map(numbered, self.rooms)))

    def unnumbered(self) -> "Site":
        """Return it without ids, which mean nothing outside its campaign."""
        rooms = (
            replace(room, id=0, hazards=tuple(replace(each, id=0) for each in room.hazards)) for room in self.rooms
        )
        return replace(self, rooms=tuple(rooms))
