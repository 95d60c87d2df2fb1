"""What a campaign holds of its sites: the room that the party is in, and how it left the others.

A site's text stays in Prep. So a save holds one room whole, and of each other only what has changed there.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ordeal.adventure.sites.plan import Room, Setting
from ordeal.adventure.waiting import Waiting
from ordeal.model.cards import Card
from ordeal.model.events import Fact
from ordeal.model.fixture import Fixture, fixtures_in
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyWorld

REMOVED, LEFT_AT = "removed", "left_at"


class Here(NamedTuple):
    """A room, with what the table shows of its site."""

    site_id: str
    site: str
    setting: Setting
    room: Room
    number: int
    rooms: int

    @property
    def path(self) -> str:
        return path_of(self.site_id, self.room.id or self.room.title)

    def origin_of(self, waiting: Waiting) -> str:
        return f"{self.path}{waiting.id or waiting.name}"


def path_of(site_id: str, room: int | str | None = None) -> str:
    """Return what a site's or a room's state is kept under. That of anything in it starts with this."""
    return f"{site_id}/" + ("" if room is None else f"{room}/")


@dataclass(frozen=True, slots=True)
class Delves(Fixture):
    """The campaign's one record of all its sites."""

    tag = "sites"
    is_card = False

    here: Here | None = None
    seen: tuple[str, ...] = ()  # the paths of the rooms that they have been in
    revealed: tuple[str, ...] = ()  # and of those whose words the players are shown
    kept: dict[str, dict[str, Fact]] = field(default_factory=dict)  # by origin: each state that isn't as prepared
    age: int = 0  # seconds, for what goes on counting down in a room that they have left

    @property
    def is_revealed(self) -> bool:
        return self.here is not None and self.here.path in self.revealed

    def due_in(self, world: AnyWorld) -> int | None:
        """A room is put away once no team is at its site, however the last one went."""
        return 0 if self.here and not world.has_team_at_site else None

    def settle(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return put_away(world)

    def after(self, seconds: int, world: AnyWorld) -> "Delves":
        return replace(self, age=self.age + seconds) if seconds else self

    def card(self, world: AnyWorld) -> Card:
        return Card("")


def delves_in(world: AnyWorld) -> Delves:
    """Return the campaign's record, or a new one."""
    return next((each for each in world.fixtures if isinstance(each, Delves)), None) or Delves(world.free_name("Sites"))


def here_in(world: AnyWorld) -> Here | None:
    """Return the room that the party is in, if any."""
    return next((each.here for each in world.fixtures if isinstance(each, Delves)), None)


def put_away(world: AnyWorld) -> AnyWorld:
    """Return the world with the party in no room, and the state of its hazards kept. One that someone is in stays."""
    delves = delves_in(world)
    kept, placed = dict(delves.kept), [each for each in fixtures_in(world) if each.origin]
    if here := delves.here:
        gone = {*map(here.origin_of, here.room.hazards)} - {each.origin for each in placed}
        kept |= {origin: {REMOVED: True} for origin in sorted(gone)}
    for fixture in (each for each in placed if not each.is_in_use(world)):
        world = world.without_fixture(fixture)
        if state := fixture.state_to_keep:
            kept[fixture.origin] = state | ({} if fixture.due_in(world) is None else {LEFT_AT: delves.age})
    return world.with_fixture(replace(delves, here=None, kept=kept))


def laid_out(world: AnyWorld, here: Here) -> AnyWorld:
    """Return the world with the party in a room, and its hazards as they were left. No room may be out yet."""
    delves = delves_in(world)
    kept = dict(delves.kept)
    for waiting in here.room.hazards:
        origin = here.origin_of(waiting)
        state = kept.pop(origin, {})
        if not state.get(REMOVED) and all(each.origin != origin for each in world.fixtures):
            fixture = replace(waiting.fixture(world), origin=origin).resumed(state)
            if (due := fixture.due_in(world)) is not None and isinstance(left_at := state.get(LEFT_AT), int):
                fixture = fixture.after(min(due, delves.age - left_at), world)
            world = world.with_fixture(fixture)
    seen = delves.seen if here.path in delves.seen else (*delves.seen, here.path)
    return world.with_fixture(replace(delves, here=here, seen=seen, kept=kept))
