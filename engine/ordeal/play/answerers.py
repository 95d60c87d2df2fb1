"""Who answers a rule's questions: the app's dice, the players, or a script."""

from collections import deque
from collections.abc import Iterable

from ordeal.basics.numerals import counted
from ordeal.dice.dice import Luck
from ordeal.dice.questions import ACCEPT, Answer, Offer, Question, Roll
from ordeal.model.answers import wording
from ordeal.model.ruleset import rules_of
from ordeal.model.table import NO_CHARACTER
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.refusal import Refused


class AppDice:
    """An answerer that rolls everything, and declines every offer."""

    def __init__(self, luck: Luck) -> None:
        self.luck = luck

    def __call__(self, member: AnyMember, question: Question) -> Answer | None:
        return self.throw(question)

    def throw(self, question: Question) -> Answer:
        """Return the app's roll, or decline an offer."""
        if not isinstance(question, Roll):
            return Answer(ACCEPT)
        random, self.luck = self.luck.draw()
        return question.throw(random)

    def finish(self) -> None:
        """Check, once the command has run, that all is well. Only a script has anything to check."""


class Players(AppDice):
    """An answerer that rolls what the campaign leaves to the app, and waits for the table on the rest."""

    def __init__(self, luck: Luck, world: AnyWorld) -> None:
        super().__init__(luck)
        self._world = world

    def __call__(self, member: AnyMember, question: Question) -> Answer | None:
        by_table = self._rolls_own(member)
        if isinstance(question, Roll):
            is_theirs = not question.incidental or self._world.preferences.table_rolls_incidentals
            return None if by_table and is_theirs else self.throw(question)
        if isinstance(question, Offer) and not question.silent:
            if question.free and not by_table:
                return Answer(question.take.reply)
            if by_table or question.stops:
                return None
        return Answer(ACCEPT)

    def _rolls_own(self, member: AnyMember) -> bool:
        """Return whether the table rolls for this member."""
        if member.roller != "usual":
            return member.roller == "table"
        preferences = self._world.preferences
        is_minor = member.id != NO_CHARACTER and rules_of(self._world).is_minor(member.character)
        return preferences.dice == "table" and (preferences.table_rolls_extras or not is_minor)


class Script(AppDice):
    """An answerer that takes written answers in order. Too few or too many refuses the command."""

    def __init__(self, luck: Luck, answers: Iterable[object]) -> None:
        super().__init__(luck)
        self._answers = deque(answers)

    def __call__(self, member: AnyMember, question: Question) -> Answer:
        if isinstance(question, Offer) and question.silent:
            return Answer(ACCEPT)
        if not self._answers:
            raise Refused(f"Too few answers: nothing for {member.name} ({wording(question)}).", "answers")
        return Answer(question.read(self._answers.popleft()), by_table=True)

    def finish(self) -> None:
        if self._answers:
            raise Refused(f"Too many answers: {counted(len(self._answers), 'answer')} left over.", "answers")
