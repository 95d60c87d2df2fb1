"""Who can help whom."""

from collections.abc import Callable

from ordeal.adventure.acting import why_cannot_act
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.afflictions import DROWNING, SMOKE
from ordeal.rulesets.savage.character.hero import SavageMember, SavageWorld
from ordeal.rulesets.savage.character.rolls import Check, question


def why_cannot_help(world: SavageWorld, helper: SavageMember, patient: SavageMember) -> str:
    """Ruling: a helper must be alive, able to act, and on the same team."""
    if reason := why_cannot_act(world, helper):
        return reason
    if patient.benched:
        return patient.subject.does("is on the bench.")
    return helper.subject.does(f"isn't on {patient.subject.own} team.") if helper.team != patient.team else ""


def helper_for(world: SavageWorld, patient: SavageMember, name: str) -> SavageMember:
    helper = world.member(name, "by")
    if reason := why_cannot_help(world, helper, patient):
        raise Refused(reason, "by")
    return helper


def best_at(world: SavageWorld, check: Check, may: Callable[[SavageMember], bool]) -> SavageMember | None:
    """Of those who can act and may try. Anyone in the water comes last, and before them anyone Shaken."""

    def skill(member: SavageMember) -> tuple[bool, bool, float]:
        hero = member.character
        roll = question(hero, check, world.house)
        return not hero.spot(DROWNING), not hero.is_shaken, roll.dice.sides / 2 + roll.bonus + roll.wild

    return max(
        (each for each in world.members if not why_cannot_act(world, each) and may(each)), key=skill, default=None
    )


def _whereabouts(member: SavageMember) -> set[tuple[str, str]]:
    return {(spot.hazard, spot.place) for spot in member.character.spots if spot.hazard in (SMOKE, DROWNING)}


def at_hand(world: SavageWorld, patient: SavageMember) -> list[SavageMember]:
    """Return the helpers whom a card may pick: not those in water, or in smoke, somewhere that the patient isn't."""
    there = _whereabouts(patient)
    return [each for each in world.members if not why_cannot_help(world, each, patient) and _whereabouts(each) <= there]


def best_helper(
    world: SavageWorld, patient: SavageMember, check: Check, may: Callable[[SavageMember], bool] = lambda _: True
) -> SavageMember | None:
    near = {each.id for each in at_hand(world, patient)}
    return best_at(world, check, lambda each: each.id in near and may(each))
