"""The answers that a step has been given. They are reused each time that it is run again."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ordeal.dice.questions import ACCEPT, Answer, Offer, Question, Roll
from ordeal.model.world import AnyMember
from ordeal.refusal import Refused


class Asked(NamedTuple):
    """A question that was put to a member, and its answer if it has one yet."""

    member: AnyMember
    question: Question
    answer: Answer | None
    is_secret: bool = False  # from the players

    @property
    def took_offer(self) -> bool:
        return isinstance(self.question, Offer) and self.answer is not None and self.answer.reply != ACCEPT

    @property
    def declined_offer(self) -> bool:
        return isinstance(self.question, Offer) and self.answer is not None and self.answer.reply == ACCEPT

    @property
    def is_by_table(self) -> bool:
        return self.answer is not None and self.answer.by_table


def wording(question: Question) -> str:
    """Return the text by which a stored answer is matched to its question."""
    return f"{question.title}: {question.summary}"


def _dice_wording(question: Question) -> str:
    """Return the wording without the modifiers, which make no difference to what the dice showed."""
    if not isinstance(question, Roll):
        return wording(question)
    return f"{question.title} [{question.formula}{question.effect_names}]"


@dataclass(frozen=True, slots=True)
class Given:
    """An answer that is stored with its question, so that one that no longer fits is asked again."""

    member: int
    question: str  # in full; without its modifiers, in a spare; or without its title, if that may have changed
    answer: Answer

    def fits(self, question: Question) -> bool:
        """Return whether it was given to this question, and is still a possible answer to it."""
        if self.question not in (wording(question), _dice_wording(question), question.summary):
            return False
        try:
            return question.read(self.answer.reply) == self.answer.reply
        except Refused:
            return False


Spare = tuple[Given, ...]
"""A roll, with its rerolls and offers, set aside when an earlier answer changed. It is reused if asked for again."""


def spares(asked: Sequence[Asked]) -> tuple[Spare, ...]:
    """Return one character's answers after the first, in a form that will still fit if the modifiers change."""
    found: list[list[Given]] = []
    for before, each in pairwise(asked):
        if each.answer is None:
            break
        if _begins_afresh(each.question, before):
            found.append([])
        if found:
            words = _dice_wording(each.question) if each.answer.exact else wording(each.question)
            found[-1].append(Given(each.member.id, words, each.answer))
    return tuple(map(tuple, found))


def _begins_afresh(question: Question, before: Asked | None) -> bool:
    """Return whether it is a roll that the rules call for, and not a reroll or Soak that was just paid for."""
    return isinstance(question, Roll) and not (before and before.took_offer)


class StoredAnswers:
    """Hands each character's stored answers back in order, and then any spare that fits the roll in hand."""

    def __init__(self, given: Iterable[Given], spare: Iterable[Spare]) -> None:
        self.spare = list(spare)  # not yet used
        self._given: dict[int, deque[Given]] = {}
        for each in given:
            self._given.setdefault(each.member, deque()).append(each)

    def recall(self, member: int, question: Question, before: Asked | None) -> Answer | None:
        """Return the stored answer, if there is one. `before` is what the character was last asked."""
        if earlier := self._given.get(member):
            if (given := earlier.popleft()).fits(question):
                return given.answer
            earlier.clear()
        if self.spare and _begins_afresh(question, before):
            for index, (first, *rest) in enumerate(self.spare):
                if first.member == member and first.fits(question):
                    # Their spares from before this one were for rolls that are no longer called for.
                    self.spare[: index + 1] = (each for each in self.spare[:index] if each[0].member != member)
                    self._given[member] = deque(rest)
                    return first.answer
        return None
