"""What would follow from stopping a pending step, or from accepting its offers. Nothing here changes a campaign."""

from dataclasses import dataclass, replace

from ordeal.campaign import AnyCampaign, AnyPending
from ordeal.dice.questions import Answer, Offer, Question, Roll
from ordeal.model.cards import Severity
from ordeal.model.events import Event
from ordeal.model.ruleset import rules_of
from ordeal.model.table import CALLED_OFF
from ordeal.model.world import AnyMember
from ordeal.play.answerers import Players
from ordeal.play.apply import rerun
from ordeal.play.prompts import Stop, accepting_offers
from ordeal.play.rows import Row, rows_of


@dataclass(frozen=True, slots=True)
class LooseEnds:
    """What is still open in a step, and would be decided by stopping it."""

    offers: list[Row]  # that are open, and would be accepted
    rolls: list[Row]  # in the middle of a chain once those are, which must be made first
    called_off: list[Event]

    @property
    def is_half_done(self) -> bool:
        """Whether stopping would make a roll or give up a lasting offer, so that the GM must be asked."""
        return bool(self.rolls) or any(isinstance(row.open, Offer) and row.open.lasts for row in self.offers)


def loose_ends(campaign: AnyCampaign, pending: AnyPending) -> LooseEnds:
    """Return what stopping the pending step now would decide."""
    rows = rows_of(rerun(pending))
    stopped = rerun(Stop().revise(pending, rows), Players(campaign.luck, campaign.world))
    return LooseEnds(
        [row for row in rows if isinstance(row.open, Offer)],
        [row for row in rows_of(stopped) if isinstance(row.open, Roll)],
        [each for each in stopped.events if each.kind == CALLED_OFF],
    )


def stakes(pending: AnyPending, rows: list[Row]) -> dict[int, str]:
    """Return, by member, what accepting their open offer would do, if it would Incapacitate them or worse."""
    if not (offered := [row for row in rows if isinstance(row.open, Offer)]):
        return {}
    rules, house, found = rules_of(pending.world), pending.world.house, {}
    accepted = rerun(replace(accepting_offers(pending, rows), stopping=True), _least_incidentals)
    for row in offered:
        member = row.member.id
        before, after = rules.severity(row.character, house), rules.severity(accepted.characters[member], house)
        if after == Severity.DEAD:
            found[member] = "kills them"
        elif (member in accepted.fallen and not row.has_fallen) or after == Severity.DOWN > before:
            found[member] = "Incapacitates them"
        elif after == Severity.DYING > before:
            found[member] = "leaves them dying"
    return found


def _least_incidentals(member: AnyMember, question: Question) -> Answer | None:
    """Answer durations and tables with their lowest result, so that only what is certain follows."""
    return Answer(question.lowest) if isinstance(question, Roll) and question.incidental else None
