"""Who a sentence is about, so that its verb agrees: "Tor is down", "The mules are down"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ordeal.basics.numerals import capitalised

_PLURAL_VERBS = {"is": "are", "isn't": "aren't", "has": "have", "hasn't": "haven't", "doesn't": "don't", "was": "were"}
_PLURAL_ENDINGS = (
    *(("human", "humans"), ("shaman", "shamans"), ("man", "men"), ("child", "children"), ("person", "people")),
    *(("lf", "lves"), ("arf", "arves"), ("thief", "thieves"), ("mouse", "mice"), ("goose", "geese")),
    *(("fox", "foxes"), ("ox", "oxen"), ("hero", "heroes")),
)
# Endings of nouns that can stand for several as they are.
_SEVERAL = (
    *("men", "folk", "kin", "people", "children", "oxen", "mice", "geese", "cattle", "sheep", "deer", "fish", "dead"),
    *("infantry", "cavalry", "militia", "army", "watch", "crew", "band", "gang", "mob", "horde", "company", "party"),
    *("patrol", "squad", "escort", "retinue", "pack", "herd", "swarm", "train", "caravan", "team"),
)


@dataclass(frozen=True, slots=True)
class Subject:
    """One or more people, as they are named in the middle of a sentence.

    >>> mules = subject("Mules", is_group=True)
    >>> mules.does("has had their turn."), f"Reopen {mules.own} roll", f"Tor treats {mules}"
    ('The mules have had their turn.', "Reopen the mules' roll", 'Tor treats the mules')
    """

    words: str
    is_plural: bool = False

    def __str__(self) -> str:
        return self.words

    @property
    def own(self) -> str:
        """The possessive."""
        return self.words + ("'" if self.is_plural and self.words.endswith("s") else "'s")

    def agreeing(self, predicate: str) -> str:
        """Return a predicate, which starts with its verb as for one person, with the verb in this subject's number."""
        if not self.is_plural:
            return predicate
        return re.sub(r"^[\w']+", lambda verb: _plural_verb(verb[0]), predicate)

    def does(self, predicate: str) -> str:
        """Return the sentence of this subject and a predicate, which is written as for one person."""
        return f"{capitalised(self.words)} {self.agreeing(predicate)}"


@lru_cache(maxsize=256)
def subject(name: str, *, is_group: bool = False) -> Subject:
    """Return a card's name as a subject. A group is plural, and has an article unless its name needs none.

    >>> [str(subject(name, is_group=True)) for name in ("Guard", "Red Hand Bandits", "Osk's dogs", "Squad 2")]
    ['the guards', 'the Red Hand Bandits', "Osk's dogs", 'Squad 2']
    """
    if not is_group:
        return Subject(name)
    bare = re.sub(r"(?i)^the ", "", name)
    if bare == name and re.search(r"\d|['’]s? ", name):
        return Subject(name, is_plural=True)
    # The noun comes before any "of", "at" or bracket: "Knight of the Rose", "Man-at-arms", "Guard (veteran)".
    noun = re.split(r"(?i)[ -](?:of|at|in|from|with)[ -]| ?[(,]", bare)[0]
    words = _plural_noun(noun) + bare[len(noun) :]
    return Subject(f"the {words.lower() if words[1:].islower() else words}", is_plural=True)


def together(subjects: Sequence[Subject]) -> Subject:
    """Return several subjects as one: "Mira, Tor and the mules"."""
    return subjects[0] if len(subjects) == 1 else Subject(series([each.words for each in subjects]), is_plural=True)


def series(parts: Sequence[str], last: str = " and ") -> str:
    """Return the parts with commas between them, and `last` before the last."""
    return last.join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _plural_verb(verb: str) -> str:
    return _PLURAL_VERBS.get(verb) or re.sub(r"(?:(?<=ss|sh|ch)e|(?<=[xo])e)?s$", "", re.sub(r"(?<=..)ies$", "y", verb))


def _plural_noun(noun: str) -> str:
    folded = noun.lower()
    if not re.search(r"[a-z]$", noun) or folded.endswith(_SEVERAL) or re.search(r"[^su]s$", folded):
        return noun
    for ending, plural in _PLURAL_ENDINGS:
        if folded.endswith(ending):
            return noun[: 1 - len(ending)] + plural[1:]
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if folded.endswith(("s", "x", "z", "ch", "sh")) else "s")
