"""Going from room to room, and leaving.

Events, with their facts:
- `site_entered`, in secret: `what`, its name.
- `room_shown`: `what`, its name; and its `words`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.adventure.sites.delve import Here, delves_in, here_in, laid_out, path_of, put_away
from ordeal.adventure.sites.plan import MAX_ROOMS, Room, Setting
from ordeal.commands.scene import SetScene
from ordeal.model.command import Command
from ordeal.model.fields import Group, Number, Switch, TeamName, Text
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import as_planned
from ordeal.model.table import AnyTable
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused

USUAL_SETTING = Setting()
SiteId = Annotated[str, Text("What the site's state is kept under, if not its name", hidden=True)]


def _present(world: AnyWorld) -> Here:
    if not (here := here_in(world)):
        raise Refused("They aren't at a site. Enter one first.")
    return here


def _gone_in(world: AnyWorld, team: Team, setting: Setting, table: AnyTable) -> AnyWorld:
    """Return the world with the team in a site's scene, and a note of the one outside."""
    since = team.delving_since if team.is_at_site else None
    world = _come_out(world, team, table)
    team = world.team(team.name)
    planned = as_planned(rules_of(world).scene, team)
    outside = tuple((name, getattr(planned, name)) for name, _ in setting.facts)
    world = world.with_teams(replace(team, outside=outside, camp=None, delving_since=since))
    return SetScene(changes=setting.facts, team=team.name).run(world, table)


def _come_out(world: AnyWorld, team: Team, table: AnyTable) -> AnyWorld:
    if not team.is_at_site:
        return world
    return SetScene(changes=team.outside, team=team.name).run(world.with_teams(replace(team, outside=())), table)


def outside(world: AnyWorld, teams: Iterable[Team], table: AnyTable) -> AnyWorld:
    """Return the world with these teams back where they were before any site. It is put away once nobody is there."""
    for team in teams:
        world = _come_out(world, team, table)
    return put_away(world) if here_in(world) and not world.has_team_at_site else world


@dataclass(frozen=True, kw_only=True)
class EnterRoom(Command):
    """Puts a room on the table in place of the last, and passes no time. With no team named, all go into a new site."""

    tag = "enter_room"
    title = "Enter a room"
    settles = True

    room: Annotated[Room, Group(inline=True)]
    site: Annotated[str, Text("The site's name", required=True)] = "The site"
    site_id: SiteId = ""
    setting: Annotated[Setting, Group("The site's scene")] = USUAL_SETTING
    number: Annotated[int, Number("Its place among the rooms", 1, MAX_ROOMS)] = 1
    rooms: Annotated[int, Number("How many there are", 1, MAX_ROOMS)] = 1
    team: Annotated[str, TeamName("Who goes in")] = ""

    @property
    def here(self) -> Here:
        return Here(self.site_id or self.site, self.site, self.setting, self.room, self.number, self.rooms)

    def describe(self, world: AnyWorld) -> str:
        is_there = (was := here_in(world)) and was.path == self.here.path
        return f"{'Change' if is_there else 'Enter'} {self.room.title}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        was, here = here_in(world), self.here
        if len({*map(here.origin_of, self.room.hazards)}) < len(self.room.hazards):
            raise Refused("Two of the room's hazards have the same name. Rename one.", "hazards")
        if not was or was.site_id != here.site_id:
            world = replace(outside(world, world.teams, table), until=0, halted="", alarms=())
            table.in_secret().tell("site_entered", what=self.site)
        inside = [each for each in world.teams if each.is_at_site]
        for team in world.teams_named(self.team) if self.team or not inside else inside:
            if not team.is_at_site or (was and was.setting != self.setting):
                world = _gone_in(world, team, self.setting, table)
        return laid_out(put_away(world), here)


@dataclass(frozen=True, kw_only=True)
class LeaveSite(Command):
    """They are back in the scene that they came from. The site keeps its state."""

    tag = "leave_site"
    title = "Leave the site"
    settles = True

    def describe(self, world: AnyWorld) -> str:
        return f"Leave {_present(world).site}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        _present(world)
        return outside(world, world.teams, table)


@dataclass(frozen=True, kw_only=True)
class RevealRoom(Command):
    """Shows the players the site's name, the room's name and its words; never its key, notes or hazards."""

    tag = "reveal_room"
    title = "Show the players"

    shown: Annotated[bool, Switch("Shown")] = True

    def describe(self, world: AnyWorld) -> str:
        title = _present(world).room.title
        return f"Show the players {title}" if self.shown else f"Hide {title} from the players"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        here, delves = _present(world), delves_in(world)
        if self.shown and not delves.is_revealed and (here.room.name or here.room.words):
            table.tell("room_shown", what=here.room.name, words=here.room.words)
        others = tuple(each for each in delves.revealed if each != here.path)
        return world.with_fixture(replace(delves, revealed=(*others, here.path) if self.shown else others))


@dataclass(frozen=True, kw_only=True)
class ResetSite(Command):
    """Every room is unseen again, and every hazard as it was prepared."""

    tag = "reset_site"
    title = "Start it afresh"
    settles = True

    site: Annotated[str, Text("The site's name", required=True)]
    site_id: SiteId = ""

    def describe(self, world: AnyWorld) -> str:
        return f"Start {self.site} afresh"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        here, path = here_in(world), path_of(self.site_id or self.site)
        delves = delves_in(world := put_away(world))
        delves = replace(
            delves,
            seen=tuple(each for each in delves.seen if not each.startswith(path)),
            revealed=tuple(each for each in delves.revealed if not each.startswith(path)),
            kept={origin: state for origin, state in delves.kept.items() if not origin.startswith(path)},
        )
        return laid_out(world.with_fixture(delves), here) if here else world.with_fixture(delves)


COMMANDS = (EnterRoom, LeaveSite, RevealRoom, ResetSite)
