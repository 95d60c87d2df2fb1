"""Saying what the party is in."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from ordeal.commands.party import AboutOne
from ordeal.model.command import Command
from ordeal.model.fields import Changes, Group, Patch, TeamName, Text, Who, inputs
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import CARRIED, Leg, Routine, Team, marked, merged, patched
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused


def _without(changes: Patch, names: frozenset[str]) -> Patch:
    return tuple(change for change in changes if change[0] not in names)


@dataclass(frozen=True, kw_only=True)
class SetScene(Command):
    """Changes only the fields that it names: for `who`, or else for a team, or else for everyone."""

    tag = "set_scene"
    title = "Scene"
    settles = True

    changes: Annotated[Patch, Changes(inline=True)] = ()
    routine: Annotated[Routine | None, Group("Daily routine")] = None
    who: Annotated[tuple[str, ...] | None, Who("Who", hidden=True)] = None
    team: Annotated[str, TeamName("Team", hidden=True)] = ""
    name: Annotated[str, Text("Preset", hidden=True)] = ""

    def describe(self, world: AnyWorld) -> str:
        whose = ", ".join(self.who or ()) or (self.team if len(world.teams) > 1 else "") or "Scene"
        specs = inputs(rules_of(world).scene)
        scene = (
            world.scene_of(world.member(self.who[0]))
            if self.who
            else world.team(self.team or world.teams[0].name).scene
        )
        news = [(name, value) for name, value in self.changes if getattr(scene, name) != value]
        words = ", ".join(specs[name][0].phrase(value, world.preferences.metric) for name, value in news)
        return f"{whose}: {self.name or words or ('routine' if self.routine else 'no change')}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        if self.who is not None:
            if self.routine or self.team:
                raise Refused("A routine or a team can't go with `who`. Split the party instead.", "who")
            return world.with_members(
                *(replace(each, own=merged(each.own, self.changes)) for each in world.named(self.who))
            )

        teams = world.teams_named(self.team)
        named = frozenset(name for name, _ in self.changes)
        shared = named - marked(rules_of(world).scene, CARRIED)
        members = (each for each in world.members if each.own and any(each.team == team.name for team in teams))
        world = world.with_members(*(replace(member, own=_without(member.own, shared)) for member in members))
        return world.with_teams(*(self._changed(team, world.clock) for team in teams))

    def _changed(self, team: Team[Any], clock: int) -> Team[Any]:
        """What the GM changes now also wins over the camp or the leg that is under way."""
        changed = frozenset(name for name, value in self.changes if getattr(team.scene, name) != value)

        def yielding(leg: Leg) -> Leg:
            return replace(leg, changes=_without(leg.changes, changed))

        return replace(
            team,
            scene=patched(team.scene, self.changes),
            routine=self.routine or team.routine,
            camp=team.camp and yielding(team.camp),
            route=(*map(yielding, team.route[:1]), *team.route[1:]),
        ).turned(clock)


@dataclass(frozen=True, kw_only=True)
class FollowScene(AboutOne):
    tag = "follow_scene"
    title = "Same scene as the others"
    settles = True

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world.with_members(replace(world.member(self.who), own=()))


COMMANDS = (SetScene, FollowScene)
