"""The dice in a stat block: which are a character's attributes, which are skills, and which only look like them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from ordeal.basics.work import Work
from ordeal.rulesets.savage.character.sheet import ATTRIBUTES, DIE_TYPES, trait_title

from .found import Draft
from .sections import has_label
from .traits import ATTRIBUTE_WORDS, Die, known_trait, skill_key
from .words import BOLD, any_of, fold, squash

# A modifier touches its die, has a table cell to itself, or stands apart without starting a phrase or a bullet.
_DIE = r"""
    1?[dw]\s?(?P<sides>1\s[02](?!\d)|\d{1,9}+)
    (?:(?P<modifier>
        [+-]\s?\d{1,9}+
        | [ ]?\|[ ]?[+-]\d{1,2}(?=[ ]?\|)
        | (?:[ \t][+-]\s?|\n[+-])\d{1,9}+(?![ ](?:from|for|to|in|if|when|with|vs|on|bei|durch|con|com|avec|en)\b)
    )(?![dw]\d)|(?!\+))
"""
_ATTRIBUTE = re.compile(
    rf"(?<![a-z])(?P<name>{any_of(ATTRIBUTE_WORDS)})(?:\s?\([a-z]{{1,6}}\))?[\s:|=.—-]{{0,8}}+{_DIE}"
    r"(?P<aside>\s?\([^()]{0,120}\))?",
    re.VERBOSE,
)
_ANY_DIE = re.compile(rf"(?<![a-z\d+]){_DIE}", re.VERBOSE)
_SECOND_DIE = re.compile(r"\s?(?:[(/→\[]|->|or )\s?[dw]\d")
_LEADING_DIE = re.compile(r"(?:^|[\n:•]) ?[dw]\d\d?(?:[+-]\d)? \Z")
_SEPARATOR = re.compile(rf"[\s,;|/·•&{BOLD}-]*+(?:(?:and|und|y|e|et)\s)?")
_ASIDE = re.compile(r"\([^()]{0,300}\)")
_MAX_INTERRUPTION = 250
_SEARCHED_AT_ONCE, _LONGEST_ATTRIBUTE = 20_000, 1000  # characters


@dataclass(slots=True)
class Run:
    """Attributes printed one after another."""

    matches: dict[str, re.Match[str]]
    start: int
    end: int

    def restates(self, other: "Run") -> bool:
        """The same dice again, in other words."""
        return self._all("sides") == other._all("sides") and self._all("name") != other._all("name")

    def _all(self, group: str) -> dict[str, str]:
        return {attribute: squash(match[group]) for attribute, match in self.matches.items()}


def find_attributes(folded: str) -> Work[list[re.Match[str]]]:
    """Return each attribute that has a die after it."""
    matches: list[re.Match[str]] = []
    for start in range(0, len(folded), _SEARCHED_AT_ONCE):
        yield start / len(folded)
        end = start + _SEARCHED_AT_ONCE
        found = _ATTRIBUTE.finditer(folded, max(start, matches[-1].end() if matches else 0), end + _LONGEST_ATTRIBUTE)
        matches += [match for match in found if match.start() < end]
    return matches


def attribute_runs(matches: list[re.Match[str]], folded: str) -> Iterator[Run]:
    """Each run of attributes, joined up where a page's footer or a table's notes interrupt it."""
    held: Run | None = None
    for run in _unbroken_runs(matches, folded):
        if held and _resumes(run, held, folded):
            held.matches |= run.matches
            held.end = run.end
            continue
        if held:
            yield held
        held = run
    if held:
        yield held


def _resumes(run: Run, held: Run, folded: str) -> bool:
    if run.start - held.end > _MAX_INTERRUPTION or not held.matches.keys().isdisjoint(run.matches):
        return False
    gap = folded[held.end : run.start]
    is_in_sentence = len(run.matches) == 1 and not gap.rstrip(" ").endswith(tuple("\n\t|,;•" + BOLD))
    return not is_in_sentence and not has_label(gap)


def _unbroken_runs(matches: list[re.Match[str]], folded: str) -> Iterator[Run]:
    run: Run | None = None
    for match in matches:
        attribute = ATTRIBUTE_WORDS[match["name"].replace("\n", "")]
        gap = folded[run.end : match.start()] if run else ""
        if "|" in gap and "\n" not in gap and len(gap) < _MAX_INTERRUPTION and gap.rstrip()[-1] != "|":
            continue  # A mention in the notes of a table's row.
        if run and _SEPARATOR.fullmatch(gap) and attribute == next(iter(run.matches)) == "vigor":
            # Vigor never comes first, so that one belongs to the text above.
            del run.matches[attribute]
            run.start = min((held.start() for held in run.matches.values()), default=match.start())
        if run and _SEPARATOR.fullmatch(gap) and attribute not in run.matches:
            run.matches[attribute] = match
            run.end = match.end()
            continue
        if run:
            yield run
        run = Run({attribute: match}, match.start(), match.end())
    if run:
        yield run


def read_attributes(run: Run, draft: Draft) -> None:
    for attribute, match in run.matches.items():
        if match.start() == run.start and _LEADING_DIE.search(match.string[max(run.start - 12, 0) : run.start]):
            raise draft.refuse("the dice come before the attributes' names. Put each after its name: Vigor d6")
        draft.add_trait(attribute, _die(match))
        if _SECOND_DIE.match(match.string, max(match.end("sides"), match.end("modifier"))):
            draft.notes.append(f"{trait_title(attribute)} has two dice. The first, {draft.traits[attribute]}, is used.")


def read_skills(text: str, draft: Draft, *, any_name: bool) -> None:
    """Each name that stands right before a die. Outside a list of skills, only names that are known."""
    text = re.sub(r"(?<=[^\W\d])\s?\(([^\W\d]{2,20})\s([dDwW]\d\d?)\)", r" (\1) \2", text)
    folded = fold(_ASIDE.sub(_without_decoys, text))
    start = 0
    for match in _ANY_DIE.finditer(folded):
        before, start = folded[max(start, match.start() - 120) : match.start()], match.end()
        if any_name and not before.strip(" \n•") and (before != " " or match.start() == 1):
            raise draft.refuse(
                f"the {_die(match)} among the skills follows no name. Put each after its name: Notice d6"
            )
        name = re.split(rf"[,;|•·:{BOLD}]|\.\s", before.rstrip(" \n\t|:=.-—*("))[-1]
        name = re.sub(r"^\s*(?:and|und|y|e|et)\s", "", name).strip()
        lines = name.split("\n")
        endings = [" ".join(lines[first:]) for first in range(len(lines))]
        known = next(filter(None, chain(map(known_trait, endings), [known_trait(name.rpartition("\t")[2])])), None)
        if known and known not in ATTRIBUTES:
            draft.add_trait(known, _die(match))
        elif not known and any_name and _die(match).sides in DIE_TYPES:
            plausible = (ending for ending in endings if len(ending.split()) <= 4 and not re.search(r"[\d+]", ending))
            if skill := skill_key(next(plausible, "")):
                draft.add_trait(skill, _die(match))


def _without_decoys(aside: re.Match[str]) -> str:
    """Brackets stay for a speciality or the skill's own die, and go for a linked attribute or a remark."""
    inside = fold(aside[0][1:-1])
    if _ANY_DIE.fullmatch(inside):
        return aside[0]
    return " " if re.search(r"[\d,;]", inside) or known_trait(inside) in ATTRIBUTES else aside[0].replace("\n", " ")


def _die(match: re.Match[str]) -> Die:
    sides, modifier = (re.sub(r"[\s|]", "", match[group] or "0") for group in ("sides", "modifier"))
    return Die(int(sides), int(modifier))
