"""The rows of the roll sheet: what each character has been asked in one step, and what came of it."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ordeal.campaign import LateOffer
from ordeal.dice.questions import Offer, Question, Roll
from ordeal.model.answers import Asked
from ordeal.model.events import Event, Rolled
from ordeal.model.table import StepRun
from ordeal.model.world import AnyMember


@dataclass(frozen=True, slots=True)
class Row:
    """All that one character has been asked in this step. Only the last can be open."""

    member: AnyMember
    asked: tuple[Asked, ...]
    events: tuple[Event, ...]
    character: Any  # as their answers so far have left them
    has_fallen: bool  # in this step

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def open(self) -> Question | None:
        """The question that waits for an answer, if any."""
        return None if self.asked[-1].answer else self.asked[-1].question

    @property
    def can_take_back(self) -> bool:
        return any(each.is_by_table for each in self.asked)

    @property
    def _counting(self) -> list[Rolled]:
        """Their rolls, without those that a reroll set aside."""
        return [each.roll for each in self.events if each.roll and each.roll.counts]

    @property
    def result(self) -> Rolled | None:
        """Their latest roll but for durations and tables. If it was rerolled, the one that counts."""
        minor = {
            Rolled.from_answer(question, answer)
            for _, question, answer, _ in self.asked
            if answer and isinstance(question, Roll) and question.incidental
        }
        rolls = self._counting
        return next(reversed([each for each in rolls if each not in minor] or rolls), None)

    @property
    def late_offers(self) -> tuple[LateOffer, ...]:
        """The offers that could still be taken: the last, until a newer roll to pass buries it, and any that last."""
        found, is_buried = [], False
        for place, each in reversed(list(enumerate(self.asked, 1))):
            if isinstance(offer := each.question, Offer) and each.answer:
                if each.declined_offer and (not is_buried or is_unseen_offer(each)):
                    found.append(self._late(offer, place))
                if each.took_offer and each.is_by_table:
                    break  # What was paid since may have been the last Benny.
                is_buried = True
            elif isinstance(each.question, Roll) and each.answer and each.question.needs is not None:
                is_buried = True
        return tuple(reversed(found))

    def _late(self, offer: Offer, place: int) -> LateOffer:
        """Return the offer with a label that stands without its question: "Soak 2 Wounds", "Reroll · Benny"."""
        if offer.lasts:
            return LateOffer(self.member.id, f"{offer.title} {offer.situation}", place, lasts=True)
        rolls = [each for each in self._counting if each.passed is not None]
        is_quiet = bool(rolls and rolls[-1].passed)
        verb = "Improve" if is_quiet else str(offer.take.reply).title()
        label = offer.take.label if offer.free else f"{verb} · {offer.take.label}"
        return LateOffer(self.member.id, label, place, is_quiet)


def is_unseen_offer(asked: Asked) -> bool:
    """Return whether it is a lasting offer that the app declined, where a player would have been asked."""
    offer = asked.question
    return (
        isinstance(offer, Offer) and offer.lasts and not offer.silent and asked.declined_offer and not asked.is_by_table
    )


def rows_of(run: StepRun) -> list[Row]:
    """Return a row for everyone who was asked anything in this run."""
    asked: dict[int, list[Asked]] = {}
    events: dict[int, list[Event]] = {}
    for each in run.asked:
        asked.setdefault(each.member.id, []).append(each)
    for event in run.events:
        events.setdefault(event.member, []).append(event)
    return [
        Row(theirs[0].member, tuple(theirs), tuple(events.get(key, ())), run.characters.get(key), key in run.fallen)
        for key, theirs in asked.items()
    ]


def lead_title(rows: list[Row]) -> str:
    """Return the title of the roll that most are making now. Those who answered first may be on to another."""
    titles = [(len({each.question.title for each in row.asked}), row.open.title) for row in rows if row.open]
    earliest = min((depth for depth, _ in titles), default=0)
    return next(iter(Counter(title for depth, title in titles if depth == earliest).most_common(1)), ("", 0))[0]
