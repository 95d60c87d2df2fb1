"""The time bar: the ways to pass time that fit what the party is doing, led by the likeliest or by what would help."""

import json
from dataclasses import dataclass, replace

from ordeal.adventure.first_aid import first_aid
from ordeal.adventure.journeys.days import STORM, faces_storm
from ordeal.adventure.journeys.fallen import ways_onward
from ordeal.adventure.journeys.pace import is_out_to_march, stragglers
from ordeal.adventure.journeys.progress import Progress, under_way
from ordeal.adventure.timers import renewal
from ordeal.basics.grammar import together
from ordeal.basics.numerals import listed
from ordeal.campaign import AnyCampaign
from ordeal.model.cards import Action, Severity
from ordeal.model.fixture import fixtures_in
from ordeal.model.team import Team
from ordeal.model.world import Alarm, AnyWorld
from ordeal.play.clock import overdue, why_halted
from ordeal_web.screens.table.member_cards import MemberCard
from ordeal_web.views.formatter import Formatter


@dataclass(frozen=True, slots=True)
class Move:
    """A button on the bar, or in the sheet behind it. It posts an op, or opens a ready sheet."""

    label: str
    op: str = ""
    icon: str = ""
    name: str = ""  # for a screen reader, before a label that is too short
    sheet: str = ""


def _passing(label: str, name: str = "", icon: str = "", **command: object) -> Move:
    return Move(label, f"commands.do {json.dumps({**command, 'halt': True}, separators=(',', ':'))}", icon, name)


ROUND = _passing("+1 round", "Pass 1 round", do="pass_time", rounds=1)
MINUTE = _passing("+1 min", "Pass 1 minute", do="pass_time", minutes=1)
TURN = _passing("+10 min", "Pass 10 minutes", do="pass_time", minutes=10)
HOUR = _passing("+1 h", "Pass 1 hour", do="pass_time", hours=1)
WATCH = _passing("+4 h", "Pass 4 hours", do="pass_time", hours=4)
DAY = _passing("+1 day", "Pass 1 day", do="pass_time", days=1)
NEXT_ROLL = _passing("Until the next roll", icon="dices", do="pass_until", until="next_roll")
DUSK = _passing("Until dusk", icon="sunset", do="pass_until", until="dusk")
DAWN = _passing("Until dawn", icon="sunrise", do="pass_until", until="dawn")
CAMP = Move("Camp", icon="tent", sheet="camp")
STOPPED = "The clock is stopped"
EVERY_MOVE = (ROUND, MINUTE, TURN, HOUR, WATCH, DAY, NEXT_ROLL, DUSK, DAWN, CAMP)
PUSH_ON = tuple(
    Move(f"Push on {hours} h", f'commands.do {{"do":"push_on","hours":{hours}}}', icon="footprints") for hours in (2, 4)
)
WAIT = _passing("Wait a day", icon="hourglass", do="wait")
GO_ON = _passing("Go on", do="go_on")


@dataclass(frozen=True, slots=True)
class TimeBar:
    lead: Move
    others: tuple[Move, ...]
    halt: str = ""  # why the clock waits
    is_grave: bool = False
    can_drop: bool = False
    road: tuple[Move, ...] = ()  # for the sheet behind it, on a journey

    @property
    def rest(self) -> list[Move]:
        """The ways to pass time that aren't on the bar."""
        shown = [each.op or each.sheet for each in (self.lead, *self.others)]
        return [each for each in EVERY_MOVE if (each.op or each.sheet) not in shown]


def time_bar(campaign: AnyCampaign, fmt: Formatter, party: list[MemberCard], *, in_rounds: bool) -> TimeBar:
    """Return the bar for the moment. `in_rounds` says that something is running by the round."""
    world, halt = campaign.world, _halt(campaign)
    trek, team = under_way(world) or (None, world.teams[0])
    usual, *others = _usual(world, trek, team, in_rounds=in_rounds)
    hindrance, past_it = _hindrance(fmt, trek, team) if trek and not in_rounds else ("", [])
    helping = _help(world, fmt, party, is_halted=bool(halt)) if halt or not in_rounds else None
    go_on = (GO_ON if world.time_left else replace(GO_ON, label="Roll now")) if halt else replace(usual, icon="")

    # Renewing leads where the party has lost something by a timer's end.
    ended = [each for each in world.timers if halt and each.is_over and Alarm(reason=each.alarm) in world.alarms]
    renewals = (_taking(fmt, renewal(each)) for each in ended if each.is_light or each.is_helpful)
    if ways := [*filter(None, [helping or next(renewals, None)]), *past_it][:2]:
        _take_off_rows(fmt, party, ways)
        lead, others = ways[0], [*ways[1:], replace(go_on, label="March on") if hindrance == STORM else go_on]
    elif halt:
        label = f"Go on {fmt.span(world.time_left)}" if world.time_left else go_on.label
        can_camp = not (in_rounds or team.is_in_camp)
        is_delving = team.is_delving or world.has_team_at_site
        beside = ROUND if in_rounds else TURN if is_delving else CAMP if can_camp else HOUR
        lead, others = replace(go_on, label=label, icon="play"), [_taking(fmt, renewal(ended[0])) if ended else beside]
    else:
        lead = usual
    can_drop = bool(world.time_left) or any(each.character.owed for each in world.active)
    why = hindrance if hindrance and halt in ("", STOPPED) else halt
    road = (*(PUSH_ON if not team.lying_up else ()), WAIT) if trek and team.keeps_routine else ()
    return TimeBar(lead, tuple(others), why, any(each.card.is_grave for each in party), can_drop, road)


def _take_off_rows(fmt: Formatter, party: list[MemberCard], moves: list[Move]) -> None:
    """Leave to the bar whatever it offers, so that no row offers it too."""
    ops = {each.op for each in moves}
    for shown in party:
        shown.taken = tuple(each for each in shown.card.actions if fmt.op(each) in ops)


def _hindrance(fmt: Formatter, trek: Progress, team: Team) -> tuple[str, list[Move]]:
    """Return what keeps the team from marching as usual, if anything does, and the moves that would get past it."""
    if stuck := stragglers(fmt.world, trek, team) if is_out_to_march(trek, team) else []:
        moves = [_taking(fmt, each, stuck[0].name) for each in ways_onward(fmt.world, stuck[0])]
        return together([each.subject for each in stuck]).does("is in no state to walk"), moves
    return (STORM, [replace(WAIT, label="Wait it out", icon="tent")]) if faces_storm(trek, team) else ("", [])


def _usual(world: AnyWorld, trek: Progress | None, team: Team, *, in_rounds: bool) -> tuple[Move, ...]:
    """Return the moves for a fight, a delve, a journey, or none of those. The first leads."""
    if in_rounds:
        return replace(ROUND, icon="swords"), MINUTE, TURN
    if team.is_in_night_camp and not world.has_team_at_site:
        return replace(DAWN, label="Until morning"), HOUR, WATCH
    if world.has_team_at_site or (team.is_delving and not (trek and is_out_to_march(trek, team))):
        return replace(TURN, icon="hourglass"), ROUND, HOUR
    if team.journey and not trek:
        return replace(HOUR, icon="hourglass"), DAY, CAMP
    if team.keeps_routine:
        return replace(DAWN, label="Travel on", icon="footprints"), HOUR, CAMP
    return replace(HOUR, icon="hourglass"), WATCH, CAMP


def _help(world: AnyWorld, fmt: Formatter, party: list[MemberCard], *, is_halted: bool) -> Move | None:
    """Return what would help whoever is worst off, or else mend what halted the clock. The dying always get a move."""
    fallen = [each for each in party if each.card.is_grave]
    for shown in sorted(fallen, key=lambda each: (-each.card.severity, each.card.dies_in or 0)):
        is_dying = shown.card.severity == Severity.DYING
        if action := first_aid(world, shown.member, shown.card):
            return _taking(fmt, action)
        if (is_dying or is_halted) and (action := shown.best_action):
            return _taking(fmt, action, shown.member.name)
        if is_dying:
            return Move(f"Help {shown.member.subject}", f"card.show {shown.member.id}", icon="hand-helping")
    reasons = {each.reason for each in world.alarms} if is_halted else set()
    alarming = (each.card(world) for each in fixtures_in(world) if reasons.intersection(each.alarms(world)))
    action = next((each for card in alarming for each in card.actions if not each.why_not), None)
    return _taking(fmt, action) if action else None


def _taking(fmt: Formatter, action: Action, whom: str = "") -> Move:
    return Move(action.label, fmt.op(action), action.icon, whom and f"Help {whom}")


def _halt(campaign: AnyCampaign) -> str:
    """Return why the clock waits, as things stand now, or nothing if it doesn't."""
    world = campaign.world
    due = tuple(member.name for member in overdue(world))
    if not world.time_left and not due:
        return ""
    offered = {offer.member for offer in campaign.latest.offers} if campaign.latest else set()
    deciding = tuple(each.name for each in world.active if each.id in offered and Alarm(each.id) in world.alarms)
    reasons = (why_halted(world) if world.time_left else "", f"Still to roll: {listed(due)}" if due else "")
    return "; ".join(filter(None, reasons)) or (f"Waiting on {listed(deciding)}" if deciding else STOPPED)
