"""The commands that answer the roll sheet."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.basics.numerals import capitalised
from ordeal.campaign import AnyPending
from ordeal.dice.questions import ACCEPT, Answer, Offer, Question, Roll
from ordeal.model.answers import Asked, Given, spares, wording
from ordeal.model.command import Command
from ordeal.model.fields import Number, Someone, Switch, Text
from ordeal.model.table import Answerer
from ordeal.model.world import AnyMember, AnyWorld, find_named
from ordeal.play.answerers import AppDice
from ordeal.play.rows import Row, lead_title
from ordeal.refusal import Refused


@dataclass(frozen=True, kw_only=True)
class Response(Command):
    """A command that goes on with the pending step."""

    def revise(self, pending: AnyPending, rows: list[Row]) -> AnyPending:
        """Return the pending step with its answers added or changed."""
        return pending

    def answerer(self, dice: AppDice) -> Answerer:
        """Return who answers for the rest of this step."""
        return dice


def question_id(pending: AnyPending, member: AnyMember) -> str:
    """Return the id of their open question. It is new each time that a question opens."""
    return f"{member.id}.{pending.numbers.get(member.id, 0)}"


def _row_of(rows: list[Row], name: str) -> Row:
    return find_named(rows, name, "Nothing is being asked of", "who")


def _with_answers(pending: AnyPending, *answers: tuple[Row, Answer]) -> AnyPending:
    """Return the step with an answer added to each of these rows' open questions."""
    added = (_given(row.asked[-1], answer) for row, answer in answers)
    return replace(pending, given=(*pending.given, *added))


def _given(asked: Asked, answer: Answer) -> Given:
    return Given(asked.member.id, wording(asked.question), answer)


def _rewound(pending: AnyPending, row: Row, kept: int, *instead: Given) -> AnyPending:
    """Return the step with a row's first `kept` answers, then `instead`. Its later rolls are kept as spares."""
    others = (each for each in pending.given if each.member != row.member.id)
    theirs = [each for each in pending.given if each.member == row.member.id]
    spare = (*spares(row.asked[kept:]), *pending.spare)
    return replace(pending, given=(*others, *theirs[:kept], *instead), spare=spare)


def accepting_offers(pending: AnyPending, rows: list[Row]) -> AnyPending:
    """Return the step with every open offer declined, by answering "accept"."""
    return _with_answers(
        pending, *((row, Answer(ACCEPT, by_table=True)) for row in rows if isinstance(row.open, Offer))
    )


@dataclass(frozen=True, kw_only=True)
class AnswerQuestion(Response):
    """Answers one row's open question."""

    tag = "answer"
    title = "Answer"

    who: Annotated[str, Someone("Who")]
    reply: Annotated[str, Text("The dice", required=True)]
    exact: Annotated[bool, Switch("An exact total, and not just a band")] = True
    question: Annotated[str, Text("Question")] = ""

    def describe(self, world: AnyWorld) -> str:
        return capitalised(f"{world.subject(self.who).own} answer")

    def revise(self, pending: AnyPending, rows: list[Row]) -> AnyPending:
        row = _row_of(rows, self.who)
        if not row.open or self.question not in ("", question_id(pending, row.member)):
            raise Refused(row.member.subject.does("has already answered that, so this answer wasn't used."))
        try:
            return _with_answers(pending, (row, Answer(row.open.read(self.reply), exact=self.exact, by_table=True)))
        except Refused as refusal:
            raise Refused(str(refusal), "reply") from None


@dataclass(frozen=True, kw_only=True)
class RestPassed(Response):
    """Passes everyone who is still to make the sheet's roll, and declines every open offer."""

    tag = "rest_passed"
    title = "The rest passed"

    def revise(self, pending: AnyPending, rows: list[Row]) -> AnyPending:
        title = lead_title(rows)
        passes = (
            (row, Answer(row.open.needs, exact=False, by_table=True))
            for row in rows
            if isinstance(row.open, Roll) and row.open.title == title and row.open.needs is not None
        )
        return _with_answers(accepting_offers(pending, rows), *passes)


@dataclass(frozen=True, kw_only=True)
class RollRest(Response):
    """Lets the app make every roll that is left in this step."""

    tag = "roll_rest"
    title = "Roll the rest"

    def answerer(self, dice: AppDice) -> Answerer:
        def answer(member: AnyMember, question: Question) -> Answer | None:
            return dice.throw(question) if isinstance(question, Roll) else dice(member, question)

        return answer


@dataclass(frozen=True, kw_only=True)
class TakeBack(Response):
    """Removes a row's last answer from the table, so that it is asked again."""

    tag = "take_back"
    title = "Take back an answer"

    who: Annotated[str, Someone("Who")]

    def revise(self, pending: AnyPending, rows: list[Row]) -> AnyPending:
        row = _row_of(rows, self.who)
        if not row.can_take_back:
            raise Refused(row.member.subject.does("has no answer to take back."))
        last = max(index for index, each in enumerate(row.asked) if each.is_by_table)
        return _rewound(pending, row, last)


@dataclass(frozen=True, kw_only=True)
class Reopen(Response):
    """Takes an offer that was declined, on the open sheet or in the step with the latest rolls."""

    tag = "reopen"
    title = "Reopen a roll"

    who: Annotated[str, Someone("Who")]
    place: Annotated[int, Number("Which of their questions; 0 for the latest offer", 0, 10**6)] = 0

    def describe(self, world: AnyWorld) -> str:
        return f"Reopen {world.subject(self.who).own} roll"

    def revise(self, pending: AnyPending, rows: list[Row]) -> AnyPending:
        row = _row_of(rows, self.who)
        if not (places := [each.place for each in row.late_offers if self.place in (0, each.place)]):
            raise Refused(capitalised(f"{row.member.subject.own} latest roll can't be reopened."))
        asked = row.asked[places[-1] - 1]
        taken = _given(asked, Answer(asked.question.bands[0].reply, by_table=True))
        declined = _given(asked, Answer(ACCEPT, by_table=asked.is_by_table))
        return replace(_rewound(pending, row, places[-1] - 1, taken), reopened=declined)


@dataclass(frozen=True, kw_only=True)
class Stop(RollRest):
    """Stops. Answers stand, open offers are declined, what is half done is rolled, and the rest stays due.

    If an offer has just been taken from a card, and nothing rolled for it yet, things go back to how they were.
    """

    tag = "stop"
    title = "Stop here"

    then: Command | None = None  # for the app to run once it has stopped

    def revise(self, pending: AnyPending, rows: list[Row]) -> AnyPending:
        pending = replace(pending, then=self.then or pending.then)
        if declined := pending.reopened:
            for row in rows:
                if row.member.id == declined.member and row.open and row.asked[1:] and row.asked[-2].took_offer:
                    return _rewound(pending, row, len(row.asked) - 2, declined)
        return replace(accepting_offers(pending, rows), stopping=True)


@dataclass(frozen=True, kw_only=True)
class Resume(Response):
    """Goes on with a step that was stored at a question which an update no longer asks."""

    tag = "resume"
    title = "Go on"


COMMANDS = (AnswerQuestion, RestPassed, RollRest, TakeBack, Reopen, Stop, Resume)
