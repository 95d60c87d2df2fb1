"""The one function through which a campaign changes."""

from contextlib import suppress
from dataclasses import dataclass, replace

from ordeal.answerers import AppDice, Players
from ordeal.campaign import AnyCampaign, Campaign, Latest, Pending
from ordeal.clock import Jump, adjusted
from ordeal.command import Command, Unfinished
from ordeal.events import Event
from ordeal.prompts import Reopen, Response, Row, rewound, rows_of
from ordeal.questions import Band, Roll
from ordeal.refusal import Refused
from ordeal.table import AnyTable, Sitting, Source, Table, Unanswered
from ordeal.world import AnyWorld

MAX_ROLLS = 20_000
MAX_STEPS = 10 * MAX_ROLLS  # for a jump that runs by the round with nothing to roll


@dataclass(frozen=True, slots=True)
class Outcome:
    campaign: AnyCampaign
    events: tuple[Event, ...]
    label: str  # of the command that began all this
    retracted: int = 0  # how many of the last command's events no longer stand


def apply(campaign: AnyCampaign, command: Command, dice: AppDice | None = None) -> Outcome:
    """Run a command until it ends or waits on the table. A refusal leaves nothing half done."""
    dice = dice or Players(campaign.luck, campaign.world)
    if not isinstance(command, Response):
        if campaign.pending:
            raise Refused("A roll is waiting. Answer it, or stop there first.")
        return _drive(campaign.world, Pending(command, command.describe(campaign.world)), dice, dice)

    retracted = 0
    if isinstance(command, Reopen) and not campaign.pending:
        campaign, retracted = rewound(campaign), campaign.latest.events if campaign.latest else 0
    if not campaign.pending:
        raise Refused("No roll is waiting.")
    sitting = rehearse(campaign)
    pending = command.revise(replace(campaign.pending, given=sitting.given), rows_of(sitting))
    outcome = _drive(campaign.world, pending, dice, command.source(dice), stopping=command.stops)
    return replace(outcome, retracted=retracted)


def rehearse(campaign: AnyCampaign) -> Sitting:
    """Run the pending step as far as its stored answers take it, and keep nothing."""
    sitting = Sitting(campaign.world, lambda *_: None, campaign.pending.given if campaign.pending else ())
    if campaign.pending:
        with suppress(Unanswered):
            step(campaign.pending.command, sitting)
    return sitting


def prompt(campaign: AnyCampaign) -> list[Row]:
    """What the table is being asked."""
    return rows_of(rehearse(campaign))


def step(command: Command, sitting: Sitting) -> tuple[AnyWorld, Command | None]:
    """One step, and what is left to do after it."""
    table: AnyTable = Table(sitting)
    result = command.run(sitting.world, table)
    world, rest = (result.world, result.rest) if isinstance(result, Unfinished) else (result, None)
    if isinstance(command, Jump):
        return world, rest
    return adjusted(sitting.world, world, table), rest or (Jump() if command.settles else None)


def _drive(world: AnyWorld, pending: Pending, dice: AppDice, source: Source, *, stopping: bool = False) -> Outcome:
    events: list[Event] = []
    rolled: tuple[Sitting, Command, int] | None = None
    waiting, given, rolls = None, pending.given, 0
    command: Command | None = pending.command
    steps = 0
    while command:
        sitting = Sitting(world, source, given, stopping=stopping)
        try:
            world, rest = step(command, sitting)
        except Unanswered:
            waiting = None if stopping else Pending(command, pending.label, sitting.given)
            break
        if made := sum(isinstance(each.question, Roll) for each in sitting.asked):
            rolled, rolls = (sitting, command, len(events)), rolls + made
        events += sitting.events
        steps += 1
        if stopping:
            world = command.interrupted(world)
            break
        if isinstance(rest, Jump) and rest.seconds and not rest.alarm and (rolls >= MAX_ROLLS or steps >= MAX_STEPS):
            rest = replace(rest, alarm=f"One jump is limited to {MAX_ROLLS:,} rolls")
        command, source, given = rest, dice, ()
    dice.finish()

    latest = None
    if rolled and not waiting and not stopping:
        sitting, command, told_before = rolled
        if offers := {row.member.id: _reopening(row.declined) for row in rows_of(sitting) if row.declined}:
            again = Pending(command, pending.label, sitting.given)
            latest = Latest(sitting.world, again, offers, len(events) - told_before)
    return Outcome(Campaign(world, dice.luck, waiting, latest), tuple(events), pending.label)


def _reopening(take: Band) -> str:
    """Away from its sheet, an offer's button must say what it buys: "Reroll · Benny: 2 left"."""
    return take.label if str(take.reply) in take.label.lower() else f"{str(take.reply).title()} · {take.label}"
