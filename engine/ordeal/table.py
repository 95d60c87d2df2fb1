"""Where a rule puts its questions and tells what happened."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple

from ordeal.events import Event, Fact, Rolled
from ordeal.questions import ACCEPT, Answer, Offer, Question, Reply, Roll
from ordeal.refusal import Refused
from ordeal.scenes import S
from ordeal.world import AnyMember, AnyWorld, C, H, Member, World

Source = Callable[[AnyMember, Question], Answer | None]
"""Whoever answers. None means that the table hasn't yet."""


class Unanswered(Exception):
    """The rule can't go on until the table answers."""


@dataclass(frozen=True, slots=True)
class Given:
    """An answer that is stored with its question, so that one that no longer fits is asked again."""

    member: int
    question: str
    answer: Answer


class Asked(NamedTuple):
    member: AnyMember
    question: Question
    answer: Answer | None


def wording(question: Question) -> str:
    return f"{question.title}: {question.summary}"


class Sitting:
    """One run of one step: the answers that it was given, and all that it has asked and told."""

    def __init__(self, world: AnyWorld, source: Source, given: Iterable[Given] = (), *, stopping: bool = False) -> None:
        self.world = world
        self.source = source
        self.stopping = stopping  # leave whoever hasn't answered as they were, and go on
        self.asked: list[Asked] = []
        self.events: list[Event] = []
        self.unfinished: list[Event] = []  # told of those who are still being asked, so not yet for the journal
        self.alarms: list[str] = []
        self._given: dict[int, deque[Given]] = {}
        for each in given:
            self._given.setdefault(each.member, deque()).append(each)

    @property
    def given(self) -> tuple[Given, ...]:
        return tuple(Given(each.member.id, wording(each.question), each.answer) for each in self.asked if each.answer)

    def ask(self, member: AnyMember, question: Question) -> Answer:
        answer = self._recall(member, question) or self.source(member, question)
        self.asked.append(Asked(member, question, answer))
        if answer is None:
            raise Unanswered
        return answer

    def _recall(self, member: AnyMember, question: Question) -> Answer | None:
        if earlier := self._given.get(member.id):
            given = earlier.popleft()
            if given.question == wording(question) and _fits(question, given.answer):
                return given.answer
            earlier.clear()
        return None


def _fits(question: Question, answer: Answer) -> bool:
    try:
        return question.read(answer.reply) == answer.reply
    except Refused:
        return False


class Table(Generic[H]):
    """The table as one character's rules see it. A command gets one with nobody seated."""

    def __init__(self, sitting: Sitting, member: AnyMember | None = None, *, secret: bool = False) -> None:
        self._sitting = sitting
        self._member = member
        self._secret = secret or bool(member and member.hidden)
        self.house: H = sitting.world.house

    def seat(self, member: AnyMember) -> "Table[H]":
        return Table(self._sitting, member, secret=self._secret)

    def in_secret(self) -> "Table[H]":
        """What is rolled and told here stays out of all that players see."""
        return Table(self._sitting, self._member, secret=True)

    def roll(self, roll: Roll) -> Reply:
        answer = self._ask(roll)
        self._record("roll", {}, Rolled.from_answer(roll, answer))
        return answer.reply

    def total(self, roll: Roll) -> int:
        """Plain dice, with their bonus."""
        return int(self.roll(roll)) + roll.bonus

    def offer(self, offer: Offer) -> bool:
        return self._ask(offer).reply != ACCEPT

    def tell(self, kind: str, **facts: Fact) -> None:
        """Put an event in the journal. The rule set's `events.html` has a macro named for each kind."""
        self._record(kind, facts)

    def goes_down(self, character: object) -> None:
        """Say that the character, as given, has just been Incapacitated. Odds need follow the rule no further."""

    def may_pause(self, character: object) -> None:
        """Say that `settle`, begun afresh on this character, would do just what is left. Odds merge branches here."""

    def alarm(self, reason: str) -> None:
        """Ask the clock to halt after this instant."""
        self._sitting.alarms.append(reason)

    def each(
        self, world: World[C, S, H], members: Iterable[Member[C]], rule: "Callable[[Member[C], Table[H]], C]"
    ) -> World[C, S, H]:
        """Run a rule for each member. They don't affect each other, so all their questions can be open at once."""
        changed, waiting = [], False
        for member in members:
            told = len(self._sitting.events)
            try:
                character = rule(member, self.seat(member))
            except Unanswered:
                waiting = True
                self._sitting.unfinished += self._sitting.events[told:]
                del self._sitting.events[told:]
            else:
                if character is not member.character:
                    changed.append(replace(member, character=character))
        if waiting and not self._sitting.stopping:
            raise Unanswered
        return world.with_members(*changed) if changed else world

    @property
    def alarms(self) -> list[str]:
        return self._sitting.alarms

    def _ask(self, question: Question) -> Answer:
        if self._member is None:
            raise TypeError("Seat a member before asking a question.")
        return self._sitting.ask(self._member, question)

    def _record(self, kind: str, facts: dict[str, Fact], roll: Rolled | None = None) -> None:
        who, member = (self._member.name, self._member.id) if self._member else ("", 0)
        self._sitting.events.append(Event(kind, self._sitting.world.clock, who, member, facts, roll, self._secret))


AnyTable = Table[Any]
