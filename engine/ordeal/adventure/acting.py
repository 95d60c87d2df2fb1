"""Who is able to do something: to help, to forage, or to disarm a trap."""

from typing import Any

from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyMember, AnyWorld, C, Member, World
from ordeal.refusal import Refused


def why_cannot_act(world: AnyWorld, member: AnyMember) -> str:
    """Return a sentence that says why the member can't act, or "" if they can."""
    rules, character = rules_of(world), member.character
    if member.benched:
        state = "on the bench"
    elif rules.is_dead(character, world.house):
        state = "dead"
    elif member.animal:
        return member.subject.does("is no use for that.")
    else:
        state = rules.disabling_state(character, world.house)
    return state and member.subject.does(f"is {state}.")


def actor(world: World[C, Any, Any], name: str, field: str = "by") -> Member[C]:
    """Return the member of that name, or refuse if they can't act."""
    member = world.member(name, field)
    if reason := why_cannot_act(world, member):
        raise Refused(reason, field)
    return member
