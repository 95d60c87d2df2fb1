"""What happened, in a few sentences that a GM could say aloud. Those who fared alike are told together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ordeal.basics.durations import DAY, HOUR, MINUTE, day_of, time_of_day
from ordeal.basics.grammar import Subject, series, together
from ordeal.basics.numerals import capitalised
from ordeal.model.events import Event
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import Gravity, Tally
from ordeal_web.views.formatter import WHO, Formatter, filled

MOST_SENTENCES = 6
MOST_NAMED = 4
FEW_ROLLS = 8  # if anyone made more, the line gives the count of all
MORNING_ENDS = 10 * HOUR
_PASSING = Gravity.RELIEF - 1  # is told last
_TIMES = {1: "once", 2: "twice"}
_ALL = {2: "both", 3: "all three", 4: "all four", 5: "all five", 6: "all six"}


@dataclass(slots=True)
class _Clause:
    """One thing that is said, and the ids of all of whom it is true."""

    wording: str  # with `WHO` in place of them
    gravity: int
    place: int  # in the story of the first of them
    event: Event | None = None  # or else it tells how their rolls went
    members: list[int] = field(default_factory=list)
    relieved: tuple[int, int] | None = None  # for a relief from harm that is told: the times of the harm and of this


def latest_line(fmt: Formatter, tallies: Sequence[Tally]) -> str:
    """Return what a command came to: "Tor is Fatigued by the cold. The rest pass."."""
    sentences = story(fmt, tallies, now=fmt.world.clock, more="There is more in the journal.")
    failed = sum(each.failed for each in tallies)
    if failed > 1 and any(each.passed + each.failed > FEW_ROLLS for each in tallies):
        sentences.append(f"In all, {failed:,} of {failed + sum(each.passed for each in tallies):,} rolls fail.")
    return " ".join(sentences)


def story(fmt: Formatter, tallies: Sequence[Tally], *, more: str, now: int | None = None) -> list[str]:
    """Return the sentences: what happened to no character, then the gravest first. `more` follows if any are cut.

    Given the time `now`, a night's recovery is told as "By morning".
    """
    news = [f"{fmt.sentence(event)}." for each in tallies if not each.member for event in each.events]
    theirs = [capitalised(f"{each}.") for each in clauses(fmt, tallies, now)]
    if len(news) + len(theirs) <= MOST_SENTENCES + 1:
        return [*news, *theirs]
    news = news[: max(MOST_SENTENCES // 2, MOST_SENTENCES - len(theirs))]
    return [*news, *theirs[: MOST_SENTENCES - len(news)], more]


def clauses(fmt: Formatter, tallies: Sequence[Tally], now: int | None = None) -> list[str]:
    """Return what happened to the characters, the gravest first, as sentences with no capital and no full stop."""
    people = sorted((each for each in tallies if each.member), key=lambda each: each.member)
    return list(_Teller(fmt, people, now).sentences())


class _Teller:
    """Tells one story. It remembers who and what it has named, so as not to name them again."""

    def __init__(self, fmt: Formatter, people: Sequence[Tally], now: int | None) -> None:
        self._fmt, self._people, self._now = fmt, people, now
        self._subjects = {each.id: each.subject for each in fmt.world.active}
        self._subjects |= {each.member: fmt.subject(each.member, each.name, each.is_group) for each in people}
        self._gravity = rules_of(fmt.world).gravity
        events = (event for each in people for event in each.events)
        self._causes = {each.facts.get("cause") for each in events if "cause" in each.facts or self._gravity(each) > 0}
        self._failures = sum(each.failed for each in people)
        self._are_many_rolls = any(each.passed + each.failed > 1 for each in people)
        self._named: set[int] = set()
        self._has_named_cause = False
        self._last_told: object = None  # its kind and cause

    def sentences(self) -> Iterator[str]:
        """Yield a sentence for each set of people. Short ones of one kind are joined."""
        sharing: dict[object, list[_Clause]] = {}
        for clause in self._clauses():
            alone = "" if clause.wording.startswith(f"{WHO} ") else clause.wording
            sharing.setdefault((tuple(clause.members), bool(clause.relieved), alone), []).append(clause)
        parts = sorted(sharing.values(), key=lambda part: (-_gravest(part), part[0].place))
        for _, alike in groupby(parts, _kind):
            joined = sorted(alike, key=lambda part: (_gravest(part), _amounts(part[0])), reverse=True)
            when = self._when([each.relieved for part in joined for each in part if each.relieved])
            yield when + series([self._said(part) for part in joined], ", and ")

    def _clauses(self) -> list[_Clause]:
        found: dict[str, _Clause] = {}
        for tally in self._people:
            for clause in self._clauses_of(tally):
                first = found.setdefault(clause.wording, clause)
                first.members.append(tally.member)
                first.relieved = max(filter(None, (first.relieved, clause.relieved)), key=max, default=None)
        return sorted(found.values(), key=lambda each: each.place)

    def _clauses_of(self, tally: Tally) -> Iterator[_Clause]:
        """Yield what is true of one character. Where many rolls fail, the harm that they do speaks for them."""
        weighed = [(self._gravity(each), each) for each in tally.events]
        harmed_at = min((event.at for gravity, event in weighed if gravity > Gravity.NEWS), default=None)
        is_up = all(gravity < Gravity.DOWN for gravity, _ in weighed)
        if tally.failed and (harmed_at is None or (is_up and self._failures == 1)):
            times = (
                "" if tally.passed + tally.failed == 1 else f" {_TIMES.get(tally.failed) or f'{tally.failed:,} times'}"
            )
            yield _Clause(f"{WHO} fails{times}", Gravity.NEWS, -1)
        elif tally.passed and not tally.failed and is_up:
            yield _Clause(f"{WHO} passes{' every roll' * self._are_many_rolls}", _PASSING, -1)
        if tally.outcome and not weighed:
            yield _Clause(self._fmt.wording(Event("outcome", 0, tally.name, facts={"of": tally.outcome})), _PASSING, 0)
        for place, (gravity, event) in enumerate(weighed):
            clause = _Clause(self._fmt.wording(event), gravity, place, event)
            if gravity == Gravity.RELIEF and harmed_at is not None and harmed_at < event.at:
                clause.relieved = (harmed_at, event.at)
            yield clause

    def _said(self, part: list[_Clause]) -> str:
        who, wordings = self._subject(part[0].members), [self._wording(each) for each in part]
        if not wordings[0].startswith(f"{WHO} "):
            return filled(wordings[0], who)
        return f"{who} {series([who.agreeing(each.removeprefix(f'{WHO} ')) for each in wordings])}"

    def _wording(self, clause: _Clause) -> str:
        """Return a clause's wording. A cause is named once in a run of one kind, or once in all if it is alone."""
        event, last = clause.event, self._last_told
        self._last_told = event and (event.kind, event.facts.get("cause"))
        if not event or "cause" not in event.facts:
            return clause.wording
        alike = self._last_told == last
        again, self._has_named_cause = alike or (self._has_named_cause and len(self._causes) == 1), True
        return self._fmt.wording(replace(event, facts={**event.facts, "again": again, "alike": alike}))

    def _subject(self, members: list[int]) -> Subject:
        named, self._named = self._named, self._named.union(members)
        left_out = [who for member, who in self._subjects.items() if member not in members]
        if len(members) > 1 and named == set(members):
            return Subject(_ALL.get(len(members), "they all"), is_plural=True)
        if len(members) > 2 and not left_out:
            return Subject("everyone")
        if len(members) > 1 and named and named.isdisjoint(members) and len(named) == len(left_out):
            return Subject("the rest", is_plural=True)
        if len(members) > MOST_NAMED and len(left_out) <= 2:
            return Subject(f"everyone but {together(left_out)}")
        names = [self._subjects[each] for each in members]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED - 1 :] = [Subject(f"{len(names) - MOST_NAMED + 1} others")]
        return together(names)

    def _when(self, reliefs: list[tuple[int, int]]) -> str:
        """Return the words that set relief after the harm, from the times of each."""
        if not reliefs:
            return ""
        (harmed, relieved), now = max(reliefs, key=max), self._now
        if relieved - harmed < HOUR:
            return "soon after, "
        if now is not None and harmed // DAY == now // DAY - 1 and relieved <= now - now % DAY + MORNING_ENDS:
            return "by morning "
        if now is not None and relieved // DAY != now // DAY:
            return f"by the end of {day_of(relieved)} "
        return f"by {time_of_day(relieved - relieved % MINUTE)} "


def _gravest(part: list[_Clause]) -> int:
    return max(each.gravity for each in part)


def _amounts(clause: _Clause) -> list[int]:
    """Return the numbers in a clause, by which the larger of two of a kind is told first. A shorter time is larger."""
    facts = clause.event.facts if clause.event else {}
    return [-value if name == "seconds" else value for name, value in facts.items() if isinstance(value, int)]


def _kind(part: list[_Clause]) -> object:
    """Return what a part must share with the next for the two to make one sentence."""
    first = part[0]
    return id(part) if part[1:] else (first.event and first.event.kind, bool(first.relieved))
