"""Who can help whom."""

from ordeal.refusal import Refused
from ordeal.savage.hero import SavageMember, SavageWorld
from ordeal.savage.rolls import Check, question


def why_cannot_help(helper: SavageMember, patient: SavageMember) -> str:
    """Ruling: a helper must be alive, able to act, and on the same team."""
    if helper.benched:
        return f"{helper.name} is on the bench."
    if helper.character.is_dead:
        return f"{helper.name} is dead."
    if helper.character.is_incapacitated:
        return f"{helper.name} is Incapacitated."
    return f"{helper.name} isn't on {patient.name}'s team." if helper.team != patient.team else ""


def helper_for(world: SavageWorld, patient: SavageMember, name: str) -> SavageMember:
    helper = world.member(name, "by")
    if reason := why_cannot_help(helper, patient):
        raise Refused(reason, "by")
    return helper


def best_helper(world: SavageWorld, patient: SavageMember, check: Check) -> SavageMember | None:
    def skill(helper: SavageMember) -> float:
        roll = question(helper.character, check)
        return roll.dice.sides / 2 + roll.bonus + roll.wild

    return max((each for each in world.members if not why_cannot_help(each, patient)), key=skill, default=None)
