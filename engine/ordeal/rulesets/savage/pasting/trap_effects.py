"""A trap's effect, from the prose that describes it: what can be read as hazards, and the words that can't."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from ordeal.basics.numerals import tidy
from ordeal.model.command import Hazard
from ordeal.model.fields import inputs, key_of
from ordeal.refusal import Refused
from ordeal.rulesets.savage.fixtures.traps.trap import MAX_EFFECTS
from ordeal.rulesets.savage.hazards.falling import Fall
from ordeal.rulesets.savage.hazards.plain import SOURCES, Damage, PlainRoll
from ordeal.rulesets.savage.pasting import trap_phrases as phrases

EVASION_MODIFIER = -2
FEET_PER_YARD = 3


class Effects(NamedTuple):
    hazards: tuple[Hazard, ...]
    evasion: bool
    unread: tuple[str, ...]


def read_effects(prose: str) -> Effects:
    """Return the hazards in the prose, whether Evasion avoids them, and the words that weren't read.

    >>> found = read_effects("It deals 2d6 fire damage, or 3d6 within 1″.")
    >>> [(str(each.dice), each.source) for each in found.hazards], found.unread
    ([('2d6', 'fire')], ('or 3d6 within 1″',))
    """
    reader = _Reader(prose.translate(phrases.PUNCTUATION))
    reader.read()
    hazards = tuple(each.hazard for each in sorted(reader.found, key=lambda each: each.start) if each.hazard)
    return Effects(hazards, reader.evasion, tuple(_trimmed(prose[start:end]) for start, end in reader.unread()))


def checked_values(described: type, values: dict[str, Any]) -> dict[str, Any]:
    """The values that were given, within the limits of the form's own fields."""
    specs = {name: inputs(described)[name][0] for name, value in values.items() if value is not None}
    return {name: spec.vet(spec.read(values[name])) for name, spec in specs.items()}


def _trimmed(words: str) -> str:
    words = words.strip(" ,;:.").lstrip(") ").rstrip("( ")
    return words if words.count("(") == words.count(")") else words.strip("()")


def _modifier_in(match: re.Match[str]) -> str | None:
    return next((group for group in match.groups() if group and group[0] in "+-"), None)


def _height(fall: re.Match[str]) -> dict[str, object]:
    number, unit = int(fall["height"]), fall["unit"].lower()[0]
    if unit in ("i", '"'):
        return {"inches": number}
    return {"feet": {"y": number * FEET_PER_YARD, "m": f"{number} m"}.get(unit, number)}


def _is_about_people(before: str) -> bool:
    """Whether the verb that follows these words has people for its subject, and not a block or a floor."""
    if phrases.ENDS_WITH_PEOPLE.search(before[-40:]) and not phrases.ONTO_PEOPLE.search(before[-40:]):
        return True
    clauses = reversed(phrases.SUBJECT_START.split(before))
    if not (clause := next((each for each in clauses if not phrases.HAS_NO_SUBJECT.match(each)), "")):
        return True  # "Evade or fall"
    return bool(phrases.STARTS_WITH_PEOPLE.match(clause) and not phrases.ENDS_WITH_A_THING.search(clause))


@dataclass(slots=True)
class _Found:
    """Words that have been read. Those with no hazard of their own add to another's, or to Evasion."""

    start: int
    end: int
    hazard: Hazard | None = None


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        ends = [0, *(each.end() for each in phrases.SENTENCE_END.finditer(text)), len(text)]
        self._sentences = [(start, end) for start, end in pairwise(ends) if start < end]
        self.found: list[_Found] = []
        self.evasion = False

    def read(self) -> None:
        self._read_evasion()
        self._read_falls()
        self._read_resisted()
        self._read_damage()
        self._read_rolls()

    def unread(self) -> Iterator[tuple[int, int]]:
        """Each run of words that may be a rule. Scenery is passed over only where it leads up to a reading."""
        for start, end in self._sentences:
            cuts = sorted({start, *(each.end() for each in phrases.CLAUSE_END.finditer(self._text, start, end)), end})
            first = min((each.start for each in self._between(start, end)), default=start)
            runs: list[tuple[int, int]] = []
            for clause in pairwise(cuts):
                for left, right in self._unread_in(*clause, is_lead_in=clause[0] < first):
                    runs.append((runs.pop()[0] if runs and runs[-1][1] == left else left, right))
            yield from runs

    def _unread_in(self, start: int, end: int, *, is_lead_in: bool) -> Iterator[tuple[int, int]]:
        inside = sorted(self._between(start, end), key=lambda each: each.start)
        edges = [start, *(edge for each in inside for edge in (each.start, each.end)), end]
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            words = self._text[left:right]
            lands_on_something = self._all(Fall) and not self._all(Damage) and phrases.WORSE_LANDING.search(words)
            says_something_else = not inside and not is_lead_in and phrases.FILLER.sub("", words)
            if phrases.RULE_WORDS.search(words) or lands_on_something or says_something_else:
                yield left, right

    # The readings

    def _read_evasion(self) -> None:
        for match in self._matches(phrases.NO_EVASION):
            self._take(match)
        for match in self._matches(phrases.EVASION):
            self.evasion = self._take(match)

    def _read_falls(self) -> None:
        for match in (each for pattern in phrases.FALLS for each in self._matches(pattern)):
            is_a_thing = "verb" in match.groupdict() and not _is_about_people(self._before(match))
            if is_a_thing or phrases.ONTO_PEOPLE.match(self._text, match.end()):
                continue
            water = phrases.DEEP_WATER.search(self._text, match.end(), self._sentence(match)[1])
            if self._take(match, Fall, **_height(match), water=bool(water)) and water:
                self._take(water)

    def _read_resisted(self) -> None:
        """A poison, a disease or Fear. Its modifier may stand apart, with the Trait that resists it."""
        for hazard, pattern, trait in phrases.RESISTED:
            rolls = [each for each in self._rolls() if each["trait"].lower() == trait and not self._costs(each)]
            for match in self._matches(pattern):
                kinds = (group.lower() for group in match.groups() if group and group.isalpha())
                kind = next(kinds, "") or ("gruesome" if phrases.GRUESOME.search(self._text) else "terrifying")
                roll = min(rolls, key=lambda each: abs(each.start() - match.start()), default=None)
                own, rolled = _modifier_in(match), roll and _modifier_in(roll)
                agrees = not (own and rolled) or own == rolled
                if self._take(match, hazard, kind=kind, modifier=own or rolled) and roll and agrees:
                    self._take(roll)

    def _read_damage(self) -> None:
        for match in self._matches(phrases.DAMAGE):
            before = self._before(match)[-20:]
            is_dealt = phrases.DEALS.search(before) and phrases.ENDS_DAMAGE.match(self._text, match.end())
            if not (match["named"] or (is_dealt and not match["dice"].isdecimal())):
                continue
            subject = phrases.SOURCE_THAT_DEALS.search(self._before(match)[-80:])
            word = (match["source"] or (subject and (subject[1] or subject[2])) or "").lower()
            source = phrases.OTHER_WORDS_FOR_SOURCES.get(word, word if word in SOURCES else "plain")
            if source == "plain" and self._is_a_falls_own(match):
                continue
            no_armor = phrases.NO_ARMOR.search(self._text, match.end(), self._sentence(match)[1])
            armor = source != "electricity" and not no_armor
            if self._take(match, Damage, dice=match["dice"], source=source, armor=armor) and no_armor:
                self._take(no_armor)

    def _is_a_falls_own(self, match: re.Match[str]) -> bool:
        """Whether these dice may only restate a fall. They count as read if they are just what the rules give it."""
        (start, end), dice = self._sentence(match), re.sub("^1d", "d", tidy(match["dice"]))
        for found in self._all(Fall):
            between = self._text[min(found.end, match.start()) : max(found.start, match.end())]
            is_near = start <= found.start < end or phrases.FROM_THE_FALL.search(self._text, start, end)
            is_restated = isinstance(found.hazard, Fall) and dice == str(found.hazard.damage)
            is_further = (phrases.IN_ADDITION if is_near else phrases.ON_TOP_OF_A_FALL).search(between)
            if is_restated and not is_further and not phrases.ANY_DIE.search(self._text, found.end, match.start()):
                return self._take(match)
            if is_near and not phrases.ON_TOP_OF_A_FALL.search(between + self._text[match.end() : end][:30]):
                return True
        return False

    def _read_rolls(self) -> None:
        """Read Trait rolls, except one that decides whether another effect happens: a trap's effects all happen."""
        for match in self._rolls():
            trait, modifier, cost = key_of(match["trait"]), _modifier_in(match), self._costs(match)
            end = self._sentence(match)[1]
            averts = phrases.AVOIDS.match(self._text, match.end()) and self._between(match.end(), end)
            decides = averts or "unless" in self._before(match)
            if trait == "agility" and not cost and int((modifier or "0").replace(" ", "")) == EVASION_MODIFIER:
                self.evasion = self._take(match)
            elif cost or not decides:
                failure = cost[1].lower() if cost else None
                if self._take(match, PlainRoll, trait=trait, modifier=modifier, failure=failure) and cost:
                    self._take(cost)

    def _rolls(self) -> list[re.Match[str]]:
        """Return the Trait rolls not yet read. A Trait's bare name may be a plain word: a spirit, or a notice."""
        named = self._matches(phrases.ROLL)
        return [each for each in named if each["asked"] or each["word"] or _modifier_in(each) or self._costs(each)]

    def _costs(self, roll: re.Match[str]) -> re.Match[str] | None:
        return phrases.ON_FAILURE.match(self._text, roll.end())

    # What has been read

    def _take(self, match: re.Match[str], hazard: type[Hazard] | None = None, **values: object) -> bool:
        """Mark the words as read, unless they give a hazard that is out of bounds or doesn't always happen."""
        found = _Found(*match.span())
        if hazard:
            if len(self._all(Hazard)) == MAX_EFFECTS or not self._always_happens(match):
                return False
            try:
                found.hazard = hazard(**checked_values(hazard, values))
            except Refused:
                return False
        self.found.append(found)
        return True

    def _always_happens(self, match: re.Match[str]) -> bool:
        before = self._before(match)
        earlier = max(self._between(self._sentence(match)[0], match.start()), key=lambda each: each.end, default=None)
        is_alternative = earlier and earlier.hazard and " or " in self._text[earlier.end : match.start()].lower()
        return not (
            is_alternative
            or phrases.DENIED.search(before[-40:])
            or phrases.ONLY_SOMETIMES.search(before)
            or phrases.ONLY_SOMETIMES_AFTER.match(self._text, match.end())
        )

    def _matches(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """Return the pattern's matches in words not yet read."""
        return (each for each in pattern.finditer(self._text) if not self._between(*each.span()))

    def _between(self, start: int, end: int) -> list[_Found]:
        return [each for each in self.found if each.start < end and each.end > start]

    def _all(self, kind: type[Hazard]) -> list[_Found]:
        return [each for each in self.found if isinstance(each.hazard, kind)]

    def _sentence(self, match: re.Match[str]) -> tuple[int, int]:
        return next(each for each in self._sentences if match.start() < each[1])

    def _before(self, match: re.Match[str]) -> str:
        return self._text[self._sentence(match)[0] : match.start()]
