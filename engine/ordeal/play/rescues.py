"""When a rescue ends: once the rescued have recovered, or their team moves on."""

from dataclasses import replace

from ordeal.model.ruleset import rules_of
from ordeal.model.situation import SceneException
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld


def is_rescued(member: AnyMember) -> bool:
    return bool(member.exceptions) and any(each.until == "recovered" for each in member.exceptions)


def has_recovered(world: AnyWorld, member: AnyMember) -> bool:
    """Return whether a rescue of theirs has done its work, and is due to end."""
    return bool(member.exceptions) and any(_is_recovery(world, member, each) for each in member.exceptions)


def without_ended_rescues(before: AnyWorld, world: AnyWorld, table: AnyTable) -> AnyWorld:
    """Return the world without the rescues that are over, and tell of each.

    Ruling: a team that moves on takes along someone who is still down, and their rescue holds.
    """
    changed = []
    for member in world.active:
        if not is_rescued(member):
            continue
        team, kept = world.team(member.team), []
        has_moved = any(team.has_moved_on(before.team(each.team)) for each in before.members if each.id == member.id)
        for each in member.exceptions:
            if _is_recovery(world, member, each):
                table.for_member(member).tell("rescue_over", cause=each.reason, why="recovered")
            elif each.until == "recovered" and has_moved and not rules_of(world).is_down(member.character, world.house):
                table.for_member(member).tell("rescue_over", cause=each.reason, why="moved_on")
            else:
                kept.append(each)
        if len(kept) < len(member.exceptions):
            changed.append(replace(member, exceptions=tuple(kept)))
    return world.with_members(*changed) if changed else world


def _is_recovery(world: AnyWorld, member: AnyMember, exception: SceneException) -> bool:
    return exception.until == "recovered" and not rules_of(world).suffers_from(member.character, exception.reason)
