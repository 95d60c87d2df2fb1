"""Making one character's scene differ from their team's, and ending that."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.commands.party import AboutOne
from ordeal.model.facts import Gear, described, with_its_facts, without
from ordeal.model.fields import Changes, Patch, Text
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import SceneException, as_planned
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.refusal import Refused


def without_exceptions(member: AnyMember, names: Collection[str], *, rescues: bool) -> AnyMember:
    """Return the member with no exception to these facts. Unless `rescues` is true, a rescue goes on."""
    if not member.exceptions:
        return member
    pared = (
        replace(each, facts=without(each.facts, names)) if rescues or each.until != "recovered" else each
        for each in member.exceptions
    )
    return replace(member, exceptions=tuple(each for each in pared if each.facts))


def with_exceptions(world: AnyWorld, member: AnyMember, changes: Patch, reason: str, *, from_stock: bool) -> AnyMember:
    """Return the member with an exception for each fact, in place of any that they had for it."""
    made = tuple(replace(each, reason=reason, from_stock=from_stock) for each in _exceptions(world, member, changes))
    member = without_exceptions(member, dict(changes), rescues=True)
    return replace(member, exceptions=(*member.exceptions, *made))


def without_needless_exceptions(world: AnyWorld, member: AnyMember, names: Collection[str]) -> AnyMember:
    """Return the member with these facts as they are, and no exception for any that doesn't need one.

    Gear becomes their own, and what they would have anyway is left to their team.
    """
    kind, team, scene = rules_of(world).scene, world.team(member.team), world.scene_of(member)
    member = replace(member, gear=with_its_facts(member.gear, tuple((name, getattr(scene, name)) for name in names)))
    usual = with_its_facts(as_planned(kind, team), without(tuple(vars(member.gear).items()), dict(team.underway)))
    elsewhere = {name for each in member.exceptions for name in each.from_elsewhere}
    needless = [name for name in names if getattr(usual, name) == getattr(scene, name) and name not in elsewhere]
    return without_exceptions(member, needless, rescues=False)


def _exceptions(world: AnyWorld, member: AnyMember, changes: Patch) -> Iterator[SceneException]:
    """Yield one for each fact. Switching off again what they alone had makes none, so they share the team's camps."""
    kind = rules_of(world).scene
    teams = as_planned(kind, world.team(member.team))
    theirs = {name for each in member.exceptions for name, value in each.facts if value is True}
    for name, value in changes:
        if name in described(kind, Gear):
            yield SceneException(((name, value),), "hand")
        elif name not in theirs or value or getattr(teams, name):
            yield SceneException(((name, value),))


@dataclass(frozen=True, kw_only=True)
class Rescue(AboutOne):
    """Takes someone out of what has brought them down, until they have recovered or their team moves on."""

    tag = "rescue"
    title = "Rescue"
    settles = True

    cause: Annotated[str, Text("From", required=True, hidden=True)]
    changes: Annotated[Patch, Changes(inline=True)] = ()

    def describe(self, world: AnyWorld) -> str:
        return f"Rescue {world.subject(self.who)} from {self.cause}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        member = world.member(self.who)
        if not rules_of(world).suffers_from(member.character, self.cause):
            raise Refused(member.subject.does(f"isn't suffering from {self.cause}."), "cause")
        if not self.changes:
            raise Refused("Say what the rescue gives them, such as a refuge.")
        others = (each for each in member.exceptions if (each.until, each.reason) != ("recovered", self.cause))
        rescue = SceneException(self.changes, "recovered", self.cause)
        return world.with_members(replace(member, exceptions=(*others, rescue)))


@dataclass(frozen=True, kw_only=True)
class FollowScene(AboutOne):
    """Ends the exception to one fact, or else all that a character has."""

    tag = "follow_scene"
    title = "Same scene as the others"
    settles = True

    fact: Annotated[str, Text("Only this fact", hidden=True)] = ""

    def describe(self, world: AnyWorld) -> str:
        spec = described(rules_of(world).scene).get(self.fact)
        return f"{self.who}: {spec.label.lower()}, as for the others" if spec else super().describe(world)

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        member, facts = world.member(self.who), described(rules_of(world).scene)
        if self.fact and self.fact not in facts:
            raise Refused(f"`fact` is one of {', '.join(facts)}.", "fact")
        return world.with_members(without_exceptions(member, [self.fact] if self.fact else facts, rescues=True))


COMMANDS = (Rescue, FollowScene)
