"""Whether rest would get someone back on their feet: in a camp, or where they are."""

from contextlib import suppress
from math import inf

from ordeal.basics.durations import HOUR, span, until_hour
from ordeal.commands.time import MakeCamp, PassTime, usual_camp
from ordeal.model.cards import Action, Card
from ordeal.model.ruleset import rules_of
from ordeal.model.table import StepRun, Unanswered, nobody
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.apply import step


def first_aid(world: AnyWorld, member: AnyMember, card: Card) -> Action | None:
    """Return making camp if that brings their relief sooner, or else waiting for it. It must come before they die."""
    if card.in_rounds:
        return None
    rules, relief = rules_of(world), card.relief_in
    left = inf if card.dies_in is None else card.dies_in
    camp = _camp_for(world, member)
    with suppress(Unanswered):
        camped, _ = step(camp, StepRun(world, nobody))
        if rules.card(camped.member(member.name), camped).relief_in < min(relief, left):
            return Action(camp.title, camp, icon="tent")
    if relief < left < inf:
        wait = PassTime(halt=True).lasting(int(relief), rules.round_length)
        return Action(f"Wait {span(int(relief), rules.round_length)}", wait, icon="hourglass")
    return None


def _camp_for(world: AnyWorld, member: AnyMember) -> MakeCamp:
    """Return the usual camp for their team: a night's rest at least, and on a journey, until they next set out."""
    team = world.team(member.team)
    hours = max(MakeCamp.hours, until_hour(world.clock, team.routine_now.start) / HOUR if team.keeps_routine else 0)
    return MakeCamp(hours=hours, changes=usual_camp(world, team), team=member.team, halt=True)
