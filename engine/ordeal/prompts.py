"""The sheet of open questions, and the commands that answer it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from ordeal.answerers import AppDice
from ordeal.campaign import AnyCampaign, Pending
from ordeal.command import Command
from ordeal.events import Event
from ordeal.fields import Someone, Switch, Text
from ordeal.questions import ACCEPT, Answer, Band, Offer, Question, Roll
from ordeal.refusal import Refused
from ordeal.table import Asked, Given, Sitting, Source, wording
from ordeal.world import AnyMember, AnyWorld


@dataclass(frozen=True, slots=True)
class Row:
    """All that one character has been asked in this step. Only the last can be open."""

    member: AnyMember
    asked: tuple[Asked, ...]
    id: str  # of the open question, so that a late answer can't land on the next one
    news: Event | None  # the last thing that their rolls in this step have come to

    @property
    def open(self) -> Question | None:
        return None if self.asked[-1].answer else self.asked[-1].question

    @property
    def can_take_back(self) -> bool:
        return any(each.answer and each.answer.by_table for each in self.asked)

    @property
    def last_roll(self) -> Asked | None:
        return next((each for each in reversed(self.asked) if each.answer and isinstance(each.question, Roll)), None)

    @property
    def declined(self) -> Band | None:
        """An offer that could still be taken: the last one made, unless a newer roll that mattered has buried it."""
        for each in reversed(self.asked):
            if each.answer and isinstance(each.question, Offer):
                return each.question.take if each.answer.reply == ACCEPT else None
            if each.answer and isinstance(each.question, Roll) and each.question.needs is not None:
                break
        return None


def rows_of(sitting: Sitting) -> list[Row]:
    lanes: dict[int, list[Asked]] = {}
    for each in sitting.asked:
        lanes.setdefault(each.member.id, []).append(each)
    news = {event.member: event for event in (*sitting.events, *sitting.unfinished) if not event.roll}
    return [
        Row(asked[0].member, tuple(asked), f"{sitting.world.clock}.{member}.{len(asked)}", news.get(member))
        for member, asked in lanes.items()
    ]


def lead_title(rows: list[Row]) -> str:
    """What the table is rolling for now. Those who answered first may already be on to something else."""
    titles = [(len({each.question.title for each in row.asked}), row.open.title) for row in rows if row.open]
    earliest = min((depth for depth, _ in titles), default=0)
    return next(iter(Counter(title for depth, title in titles if depth == earliest).most_common(1)), ("", 0))[0]


@dataclass(frozen=True, kw_only=True)
class Response(Command):
    """Goes on with the pending step."""

    stops: ClassVar[bool] = False

    def revise(self, pending: Pending, rows: list[Row]) -> Pending:
        return pending

    def source(self, dice: AppDice) -> Source:
        """Who answers for the rest of this step."""
        return dice


def _row_of(rows: list[Row], name: str) -> Row:
    for row in rows:
        if row.member.name.casefold() == name.casefold():
            return row
    raise Refused(f"Nothing is being asked of {name}.", "who")


def _adding(pending: Pending, *answers: tuple[Row, Answer]) -> Pending:
    added = (Given(row.member.id, wording(row.asked[-1].question), answer) for row, answer in answers)
    return replace(pending, given=(*pending.given, *added))


def _keeping(pending: Pending, member: AnyMember, count: int, *then: Given) -> Pending:
    """With only the first of a member's answers."""
    theirs = [each for each in pending.given if each.member == member.id]
    return replace(
        pending, given=(*(each for each in pending.given if each.member != member.id), *theirs[:count], *then)
    )


@dataclass(frozen=True, kw_only=True)
class AnswerQuestion(Response):
    tag = "answer"
    title = "Answer"

    who: Annotated[str, Someone("Who")]
    reply: Annotated[str, Text("The dice", required=True)]
    exact: Annotated[bool, Switch("An exact total, and not just a band")] = True
    question: Annotated[str, Text("Question")] = ""

    def describe(self, world: AnyWorld) -> str:
        return f"{self.who}'s answer"

    def revise(self, pending: Pending, rows: list[Row]) -> Pending:
        row = _row_of(rows, self.who)
        if not row.open or self.question not in ("", row.id):
            raise Refused(f"{row.member.name} has already answered that.")
        try:
            return _adding(pending, (row, Answer(row.open.read(self.reply), exact=self.exact, by_table=True)))
        except Refused as refusal:
            raise Refused(str(refusal), "reply") from None


@dataclass(frozen=True, kw_only=True)
class RestPassed(Response):
    """Everyone still to make the sheet's roll passed it, and everyone with an offer accepts."""

    tag = "rest_passed"
    title = "The rest passed"

    def revise(self, pending: Pending, rows: list[Row]) -> Pending:
        answers, title = [], lead_title(rows)
        for row in rows:
            if isinstance(row.open, Offer):
                answers.append((row, Answer(ACCEPT, by_table=True)))
            elif isinstance(row.open, Roll) and row.open.title == title and row.open.needs is not None:
                answers.append((row, Answer(row.open.needs, exact=False, by_table=True)))
        return _adding(pending, *answers)


@dataclass(frozen=True, kw_only=True)
class RollRest(Response):
    tag = "roll_rest"
    title = "Roll the rest"

    def source(self, dice: AppDice) -> Source:
        def answer(member: AnyMember, question: Question) -> Answer | None:
            return dice.throw(question) if isinstance(question, Roll) else dice(member, question)

        return answer


@dataclass(frozen=True, kw_only=True)
class TakeBack(Response):
    tag = "take_back"
    title = "Take back an answer"

    who: Annotated[str, Someone("Who")]

    def revise(self, pending: Pending, rows: list[Row]) -> Pending:
        row = _row_of(rows, self.who)
        if not row.can_take_back:
            raise Refused(f"{row.member.name} has no answer to take back.")
        last = max(index for index, each in enumerate(row.asked) if each.answer and each.answer.by_table)
        return _keeping(pending, row.member, last)


@dataclass(frozen=True, kw_only=True)
class Reopen(Response):
    """Takes an offer that was declined, on the open sheet or in the step with the latest rolls."""

    tag = "reopen"
    title = "Reopen a roll"

    who: Annotated[str, Someone("Who")]

    def describe(self, world: AnyWorld) -> str:
        return f"Reopen {self.who}'s roll"

    def revise(self, pending: Pending, rows: list[Row]) -> Pending:
        row = _row_of(rows, self.who)
        if not (take := row.declined):
            raise Refused(f"{row.member.name}'s latest roll can't be reopened.")
        last = max(index for index, each in enumerate(row.asked) if each.answer and isinstance(each.question, Offer))
        taken = Given(row.member.id, wording(row.asked[last].question), Answer(take.reply, by_table=True))
        return _keeping(pending, row.member, last, taken)


@dataclass(frozen=True, kw_only=True)
class Stop(Response):
    """What has been answered stands. A roll on the clock that hasn't been made stays due."""

    tag = "stop"
    title = "Stop here"
    stops = True

    def source(self, dice: AppDice) -> Source:
        def answer(member: AnyMember, question: Question) -> Answer | None:
            return dice(member, question) or (Answer(ACCEPT) if isinstance(question, Offer) else None)

        return answer


@dataclass(frozen=True, kw_only=True)
class Resume(Response):
    """For a step that was stored at a question which an update no longer asks."""

    tag = "resume"
    title = "Go on"


def rewound(campaign: AnyCampaign) -> AnyCampaign:
    if not campaign.latest:
        raise Refused("There is no roll to reopen.")
    return replace(campaign, world=campaign.latest.world, pending=campaign.latest.pending, latest=None)


COMMANDS = (AnswerQuestion, RestPassed, RollRest, TakeBack, Reopen, Stop, Resume)
