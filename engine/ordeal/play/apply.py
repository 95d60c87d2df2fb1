"""The one function through which a campaign changes."""

from contextlib import suppress
from dataclasses import dataclass, replace

from ordeal.basics.work import Work, finished
from ordeal.campaign import AnyCampaign, AnyPending, Campaign, Pending, ReopenableStep
from ordeal.dice.questions import Roll
from ordeal.model.command import Command, Unfinished
from ordeal.model.events import Event
from ordeal.model.table import CALLED_OFF, Answerer, AnyTable, CalledOff, StepRun, Table, Unanswered, nobody
from ordeal.model.world import Alarm, AnyWorld
from ordeal.play.answerers import AppDice, Players
from ordeal.play.clock import Jump, adjusted
from ordeal.play.prompts import Reopen, Response
from ordeal.play.rows import Row, is_unseen_offer, rows_of
from ordeal.play.timetable import Timetable
from ordeal.refusal import Refused

MAX_ROLLS = 20_000
MAX_STEPS = 10 * MAX_ROLLS  # for a jump that runs by the round with nothing to roll


@dataclass(frozen=True, slots=True)
class Outcome:
    """What `apply` returns: the new campaign, and what happened."""

    campaign: AnyCampaign
    events: tuple[Event, ...]  # of the steps that are over. Those of a pending one come from `rerun`.
    label: str  # of the command that began all this
    retracted: int = 0  # how many of the last command's events no longer stand
    then: Command | None = None  # what the GM stopped it for, which can now be run


def apply(campaign: AnyCampaign, command: Command, dice: AppDice | None = None) -> Outcome:
    """Run a command until it ends or waits on the table. A refusal leaves nothing half done."""
    return finished(applying(campaign, command, dice))


def applying(campaign: AnyCampaign, command: Command, dice: AppDice | None = None) -> Work[Outcome]:
    """Do what `apply` does, yielding progress after each step."""
    dice = dice or Players(campaign.luck, campaign.world)
    if not isinstance(command, Response):
        if campaign.pending:
            raise Refused("A roll is waiting. Answer it, or stop there first.")
        begun = Pending(campaign.world, command, command.describe(campaign.world))
        return (yield from _CommandRun(campaign, dice).steps(begun, dice))

    pending, retracted = campaign.pending, 0
    if not pending and isinstance(command, Reopen):
        if not campaign.latest:
            raise Refused("There is no roll to reopen.")
        pending, retracted = campaign.latest.pending, campaign.latest.events
    if not pending:
        raise Refused("No roll is waiting.")
    run = rerun(pending)
    rows = rows_of(run)
    pending = command.revise(replace(pending, given=run.given), rows)
    if campaign.pending:
        pending = replace(pending, reopened=None)
    outcome = yield from _CommandRun(campaign, dice, rows).steps(pending, command.answerer(dice))
    return replace(outcome, retracted=retracted)


def rerun(pending: AnyPending, answerer: Answerer = nobody) -> StepRun:
    """Return a new run of a pending step, as far as its answers take it. The campaign is unchanged."""
    run = StepRun(pending.world, answerer, pending.given, pending.spare, stopping=pending.stopping)
    with suppress(Unanswered, CalledOff):
        run.so_far, _ = step(pending.command, run)
    return run


def prompt(campaign: AnyCampaign) -> list[Row]:
    """Return the rows of the roll sheet, or none if no step is waiting."""
    return rows_of(rerun(campaign.pending)) if campaign.pending else []


def step(command: Command, run: StepRun) -> tuple[AnyWorld, Command | None]:
    """Run one step, and return the world and what is left to do. If it must wait, raise `Unanswered`."""
    table: AnyTable = Table(run)
    try:
        result = command.run(run.world, table)
    except CalledOff:
        if not isinstance(command, Jump):  # What is due on the clock stays due.
            table.in_secret().tell(CALLED_OFF)
        raise
    except Unanswered:
        changed = (replace(each, character=run.characters.get(each.id, each.character)) for each in run.world.members)
        run.so_far = run.world.with_members(*changed)
        raise
    world, rest = (result.world, result.rest) if isinstance(result, Unfinished) else (result, None)
    if not run.is_waiting and (run.stopping or not isinstance(command, Jump)):
        run.stopping = False  # What follows from a change can't be left out.
        world = adjusted(run.world, world, table)
    if run.is_waiting:
        run.so_far = world
        raise Unanswered
    return world, rest or (Jump() if command.settles else None)


class _CommandRun:
    """Runs one command's steps until it ends or waits. `rows` is the roll sheet that was open, if any."""

    def __init__(self, campaign: AnyCampaign, dice: AppDice, rows: list[Row] | None = None) -> None:
        self._dice = dice
        self._rows = rows or []
        self._questions = campaign.questions
        self._events: list[Event] = []
        self._rolled: tuple[AnyPending, StepRun, Timetable, int] | None = None  # the last step that asked

    def steps(self, first: AnyPending, answerer: Answerer) -> Work[Outcome]:
        """Run each step in turn from the first, yielding progress, and return the outcome."""
        pending, timetable, rolls, steps = first, Timetable(), 0, 0
        while True:
            run = StepRun(pending.world, answerer, pending.given, pending.spare, stopping=pending.stopping)
            try:
                world, rest = step(pending.command, run)
            except CalledOff:
                self._events += run.events
                return self._ended(pending.command.interrupted(pending.world), first)
            except Unanswered:
                if answerer is nobody:
                    return self._ended(pending.command.interrupted(timetable.whole(pending.world)), first)
                return self._waiting(pending, run, timetable)
            if run.asked:
                self._rolled = (pending, run, timetable, len(self._events))
                rolls += sum(isinstance(each.question, Roll) for each in run.asked)
            self._events += run.events
            if pending.stopping:
                return self._ended((rest or pending.command).interrupted(world), first)
            if not rest:
                return self._ended(world, first)

            # Only the latest rolls can be reopened, so none follow a lasting offer until the GM has seen it.
            offered = self._with_lasting_offers(run)
            answerer, steps = nobody if offered or answerer is nobody else self._dice, steps + 1
            if isinstance(rest, Jump):
                if offered:
                    rest = rest.alarmed(*map(Alarm, offered))
                elif rest.seconds and not rest.is_alarmed and (rolls >= MAX_ROLLS or steps >= MAX_STEPS):
                    rest = replace(rest, alarm=f"One jump is limited to {MAX_ROLLS:,} rolls")
                timetable, world, rest = timetable.advanced(world, rest)
                steps += timetable.is_partial
                passed = world.clock - first.world.clock
                yield min(max(passed / (passed + rest.seconds or 1), rolls / MAX_ROLLS, steps / MAX_STEPS), 1)
            pending = Pending(world, rest, first.label, then=first.then)

    def _with_lasting_offers(self, run: StepRun) -> list[int]:
        """Return the ids of those who have a lasting offer, such as a Soak, that nobody has yet been shown."""
        if not isinstance(self._dice, Players):
            return []
        return list(dict.fromkeys(each.member.id for each in run.asked if is_unseen_offer(each)))

    def _waiting(self, pending: AnyPending, run: StepRun, timetable: Timetable) -> Outcome:
        """Return an outcome that stores the step for the table to answer. A question still open keeps its number."""
        earlier, numbers = {row.member.id: row.asked for row in self._rows}, {}
        for row in rows_of(run):
            member = row.member.id
            if row.open and member in pending.numbers and earlier.get(member) == row.asked:
                numbers[member] = pending.numbers[member]
            elif row.open:
                numbers[member] = self._questions = self._questions + 1
        world, spare = timetable.whole(pending.world), tuple(run.stored.spare)
        pending = replace(pending, world=world, given=run.given, spare=spare, numbers=numbers)
        campaign = Campaign(timetable.whole(run.so_far), self._dice.luck, pending, None, self._questions)
        return Outcome(campaign, tuple(self._events), pending.label)

    def _ended(self, world: AnyWorld, first: AnyPending) -> Outcome:
        """Return the outcome of a finished command. Its last rolls are kept if an offer can still be taken."""
        self._dice.finish()
        latest = None
        if self._rolled:
            pending, run, timetable, told = self._rolled
            if offers := tuple(offer for row in rows_of(run) for offer in row.late_offers):
                before = timetable.whole(pending.world)
                again = Pending(before, pending.command, pending.label, run.given, stopping=pending.stopping)
                latest = ReopenableStep(again, offers, len(self._events) - told)
        campaign = Campaign(world, self._dice.luck, None, latest, self._questions)
        return Outcome(campaign, tuple(self._events), first.label, then=first.then)
