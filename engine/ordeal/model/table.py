"""`Table`, through which a rule asks for rolls and records events; and `StepRun`, which gathers them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic

from ordeal.basics.numerals import listed
from ordeal.dice.questions import ACCEPT, Answer, Band, Offer, Question, Reply, Roll
from ordeal.model.answers import Asked, Given, Spare, StoredAnswers, wording
from ordeal.model.events import Event, Fact, Rolled
from ordeal.model.facts import S
from ordeal.model.world import AnyMember, AnyWorld, C, Character, H, Member, Sheet, World

NO_CHARACTER = 0  # in place of a member's id, on a roll or an event that belongs to none of them
CALLED_OFF = "called_off"  # an event's kind. With a fact `names`, only their tries were; otherwise the whole command.

Answerer = Callable[[AnyMember, Question], Answer | None]
"""Returns the answer to a member's question, or None if it must wait for the table."""


def nobody(member: AnyMember, question: Question) -> None:
    """Answer nothing, so that a step runs only as far as its stored answers take it."""


def _game_master(world: AnyWorld) -> AnyMember:
    """Return who is asked for a roll that is no character's. Answers go by name, so it is one that no card has."""
    return Member(NO_CHARACTER, Character(Sheet(world.free_name("GM"))), team="")


class Unanswered(Exception):
    """The rule can't go on until the table answers."""


class CalledOff(Exception):
    """The GM stopped a command before anything had come of it."""


class _Paused(Exception):
    """The GM stopped before this character's next roll had begun, so it stays due."""


class StepRun:
    """One run of one step: the stored answers that it draws on, and all its questions and events."""

    def __init__(
        self,
        world: AnyWorld,
        answerer: Answerer,
        given: tuple[Given, ...] = (),
        spare: tuple[Spare, ...] = (),
        *,
        stopping: bool = False,
    ) -> None:
        self.world = world
        self.answerer = answerer
        self.stopping = stopping  # begin no new roll
        self.stored = StoredAnswers(given, spare)
        self.asked: list[Asked] = []
        self.events: list[Event] = []
        self.alarms: list[str] = []
        self.is_waiting = False  # for an answer, so the rest of the run only shows what has happened so far
        self.so_far = world  # with the consequences of the answers, once a run has been left waiting
        # By member id:
        self.characters: dict[int, Any] = {}  # as their rule last had them
        self.pauses: dict[int, tuple[Any, int]] = {}  # if between rolls: the character, and how many events were told
        self.fallen: set[int] = set()
        self.volunteers: set[int] = set()  # whose roll is dropped, and not left due, if the GM stops before it
        self._last: dict[int, Asked] = {}
        self._has_answers = bool(given)

    @property
    def given(self) -> tuple[Given, ...]:
        """The answers so far, in the form in which they are stored."""
        return tuple(Given(each.member.id, wording(each.question), each.answer) for each in self.asked if each.answer)

    def ask(self, member: AnyMember, question: Question, *, is_secret: bool = False) -> Answer:
        """Return the stored answer, or else a new one. With neither, raise `Unanswered`."""
        if self.is_waiting:
            raise Unanswered
        answer = self.stored.recall(member.id, question, self._last.get(member.id))
        if not answer and self.stopping:
            if member.id in self.pauses:
                raise _Paused
            if not self._has_answers and not self.events:
                raise CalledOff
        answer = answer or self.answerer(member, question)
        self._last[member.id] = asked = Asked(member, question, answer, is_secret)
        self.asked.append(asked)
        if answer is None:
            raise Unanswered
        self.pauses.pop(member.id, None)
        return answer


class Table(Generic[H]):
    """What a rule rolls on and records its events on, for one character.

    A command's own table is no character's. Its rolls, such as the weather's, are the GM's to answer.
    """

    def __init__(self, run: StepRun, member: AnyMember | None = None, *, secret: bool = False) -> None:
        self._run = run
        self._member = member
        self._id = member.id if member else NO_CHARACTER
        self._secret = secret or bool(member and member.hidden)
        self.house: H = run.world.house

    def for_member(self, member: AnyMember) -> "Table[H]":
        """Return the table for one member's rolls and events."""
        return Table(self._run, member, secret=self._secret)

    def in_secret(self) -> "Table[H]":
        """Return a table whose rolls and events are kept from the players."""
        return Table(self._run, self._member, secret=True)

    def roll(self, roll: Roll) -> Reply:
        """Make the roll, and return what the dice show, before any bonus."""
        answer = Answer(0) if roll.dice.is_flat else self._ask(roll)
        self._record("roll", {}, Rolled.from_answer(roll, answer))
        return answer.reply

    def total(self, roll: Roll) -> int:
        """Make a roll of plain dice, and return their sum with its bonus and modifiers."""
        return int(self.roll(roll)) + roll.bonus

    def band(self, roll: Roll) -> Band:
        """Make the roll, and return the band that it falls in."""
        return roll.band_of(self.roll(roll))

    def keep_one(self, *, latest: bool) -> None:
        """Record which roll counts after a reroll: the latest, or the one that it was meant to better."""
        events = self._run.events
        rolls = [(at, each.roll) for at, each in enumerate(events) if each.member == self._id and each.roll]
        if counting := [(at, roll) for at, roll in rolls if roll.counts]:
            at, roll = counting[-2 if latest else -1]
            events[at] = replace(events[at], roll=replace(roll, counts=False))

    def offer(self, offer: Offer) -> bool:
        """Make the offer, and return whether it is taken."""
        return self._ask(offer).reply != ACCEPT

    def tell(self, kind: str, **facts: Fact) -> None:
        """Put an event in the journal. The rule set's `events.html` has a macro named for each kind."""
        self._record(kind, facts)

    def update(self, character: object) -> None:
        """Record the character as they are in the middle of a rule. Their card shows it while a question waits."""
        self._run.characters[self._id] = character

    def goes_down(self, character: object) -> None:
        """Record that the character has just been Incapacitated. A forecast follows the rule no further."""
        self.update(character)
        self._run.fallen.add(self._id)

    def may_pause(self, character: object) -> None:
        """Mark a point between rolls at which the rule can be left, since all that remains is due on this character.

        If the GM stops before the next roll, this is how they stay. A forecast merges its branches here.
        """
        self.update(character)
        self._run.pauses[self._id] = (character, len(self._run.events))

    def may_call_off(self, character: object) -> None:
        """Mark the start of a try that they chose to make, which is dropped if the GM stops before its roll."""
        self.may_pause(character)
        self._run.volunteers.add(self._id)

    def alarm(self, reason: str) -> None:
        """Ask the clock to halt after this instant."""
        self._run.alarms.append(reason)

    def each(
        self, world: World[C, S, H], members: Iterable[Member[C]], rule: "Callable[[Member[C], Table[H]], C]"
    ) -> World[C, S, H]:
        """Return the world after a rule has run for each member. All their questions can be open at once."""
        run, changed, dropped, is_waiting = self._run, [], [], False
        for member in members:
            run.characters[member.id] = member.character
            try:
                character = rule(member, self.for_member(member))
            except Unanswered:
                character, is_waiting = run.characters[member.id], True
            except _Paused:
                character, told = run.pauses[member.id]
                del run.events[told:]
                if member.id in run.volunteers:
                    dropped.append(str(member.subject))
            run.characters[member.id] = character
            run.pauses.pop(member.id, None)
            if character is not member.character:
                changed.append(member.but(character=character))
        run.is_waiting |= is_waiting
        if dropped:
            self.in_secret().tell(CALLED_OFF, names=listed(tuple(dropped)))
        return world.with_members(*changed) if changed else world

    @property
    def alarms(self) -> list[str]:
        """The reasons for halting the clock that this step has given."""
        return self._run.alarms

    def _ask(self, question: Question) -> Answer:
        if self._member is None and isinstance(question, Offer):
            raise TypeError("Only a character can be made an offer. Use `for_member`.")
        return self._run.ask(self._member or _game_master(self._run.world), question, is_secret=self._secret)

    def _record(self, kind: str, facts: dict[str, Fact], roll: Rolled | None = None) -> None:
        who, is_group = (self._member.name, self._member.character.sheet.heads > 1) if self._member else ("", False)
        self._run.events.append(Event(kind, self._run.world.clock, who, self._id, facts, roll, self._secret, is_group))


AnyTable = Table[Any]
