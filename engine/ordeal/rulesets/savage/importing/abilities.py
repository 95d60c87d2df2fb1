"""Edges, Hindrances and special abilities, spelled as the rules spell them."""

import re
from typing import NamedTuple

from ordeal.rulesets.savage.character.abilities import ABILITIES, IMMUNITY, RESISTANCE

from .resistances import described_hazards, kind_and_subjects, listed_hazards
from .translations import ABILITY_WORDS, ARMOR, GRADE_WORDS, HAZARD_WORDS
from .words import fold, squash, tidy

_LONGEST_NAME, _LONGEST_DETAIL = 300, 500
_GREATER = {ability.replaces: ability.name for ability in ABILITIES} | {"Hard to Kill": "Harder to Kill"}
_BY_SEVERITY = ("Ailment", "Slow")
_REMARK = re.compile(r"[(\[:,;—]|\s-|\s(?:pace|swim(?:ming)?(?: pace)?) \d|\s?[+×]|\sx?\d|(?<=[a-z]{4})\d")
_SIZE = re.compile(r"(?:size|gro(?:ß|ss)e|tamanh?o|taille)[\s:(|—]{0,5}([+-]?) ?(\d+)")
_ARMOR = re.compile(rf"(?:natural ?)?(?:{ARMOR})[\s:(—]{{0,5}}\+? ?(\d+)")
_NOTHING = {"", "none", "na", "keine", "ninguna", "nenhuma", "aucun", "aucune"}
_TELLING_NAME = re.compile(
    r"immun|inmun|imun|resist|weakness|vulnerab|tolera|adapted|aquati|amphibi|anfibi|cold.?blood|breathless|sleepless"
)
_TELLING_DETAIL = re.compile(
    rf"(?:\bi[mn]+un|\bresistant|unaffected|no damage|\+\d (?:\w+ ){{0,4}}(?:resist|against|vs))[^.;]{{0,50}}"
    rf"\b(?:{'|'.join(HAZARD_WORDS)}|fatigue)\b|(?:not|n.t|never|no need) (?:need )?(?:to )?(?:breathe|eat|drink|sleep"
    r"|drown)|wound (?:penalt|modif)|\bsoak rolls?|(?:extra|additional|more than one) wound"
)


class Reading(NamedTuple):
    """What one entry on a sheet comes to."""

    names: list[str]
    note: str = ""  # how the names were arrived at, if that isn't plain
    warning: str = ""  # that it changes nothing, if it looks as if it should


def known_name(name: str) -> str:
    """The English name of an ability that the rules know, whatever remark, number or grade comes with it.

    >>> known_name("Aquatic 8"), known_name("Nervos de Aço (Apr)"), known_name("Slow Regeneration")
    ('Aquatic', 'Improved Nerves of Steel', '')
    """
    folded = fold(name[:_LONGEST_NAME])
    words = re.findall(r"\w+", head := _REMARK.split(folded, maxsplit=1)[0])
    known = ABILITY_WORDS.get(squash(folded)) or ABILITY_WORDS.get(squash(head))
    if not known:
        known = ABILITY_WORDS.get(squash("".join(word for word in words if word not in GRADE_WORDS)), "")
    elif known in _GREATER:
        words = []
    grades = {GRADE_WORDS.get(word) for word in (*words, *re.findall(r"\w+", folded[len(head) :])[:1])}
    return _GREATER.get(known, known) if known and "greater" in grades else known


def read_ability(name: str, detail: str = "", *, major: bool = False) -> Reading:
    """An entry in the rules' words. `detail` is the text after its name.

    >>> read_ability("Immunity", "Takes no harm from cold and poison.").names
    ['Immunity (Cold)', 'Immunity (Poison)']
    """
    name, detail = tidy(name[:_LONGEST_NAME]), detail[:_LONGEST_DETAIL]
    if squash(name) in _NOTHING or fold(name).startswith("none "):
        return Reading([])
    if known := known_name(name):
        is_english = squash(known)[-4:] in squash(name)
        if known in _BY_SEVERITY:
            major = major or "major" in map(GRADE_WORDS.get, re.findall(r"\w+", fold(f"{name} {detail[:12]}")))
            known = f"{known} ({'Major' if major else 'Minor'})"
        return Reading([known], "" if is_english else f"“{name}” is read as {known}.")
    kind, subjects = kind_and_subjects(name)
    return _read_against(name, kind, subjects, detail) if kind else Reading([name], warning=_doubt(name, detail))


def _read_against(name: str, kind: str, subjects: list[str], detail: str) -> Reading:
    note = ""
    # A plain Weakness is anything from a soft spot to a dread of garlic, so its description isn't gone by.
    if not subjects and not (subjects := listed_hazards(detail)) and kind != "Weakness":
        subjects = described_hazards(detail, is_weakness=kind not in (IMMUNITY, RESISTANCE))
        note = f"By its description, “{name}” is against {' and '.join(subjects).lower()}."
    if not subjects:
        return Reading([name], warning=f"“{name}” names no hazard, so it changes no roll. If it should: {kind} (Cold).")
    others = [subject for subject in subjects if subject not in HAZARD_WORDS.values()]
    warning = f"“{name}”: {' or '.join(others)} counts only for a hazard of that very name." if others else ""
    if others == subjects:
        return Reading([name], warning=warning)
    return Reading([f"{kind} ({subject})" for subject in subjects], note, warning)


def _doubt(name: str, detail: str) -> str:
    """A warning for an unknown ability whose name is nearly a known one, or whose words are those of hazards."""
    from difflib import get_close_matches

    key, unknown = squash(name.partition("(")[0]), f"“{name}” isn't known, so it changes no roll."
    alike = (word for word in ABILITY_WORDS if word[:2] == key[:2] and len(word) > 4)
    if close := get_close_matches(key, alike, 1, 0.86):
        return f"{unknown} Is it {ABILITY_WORDS[close[0]]}?"
    is_telling = _TELLING_NAME.search(fold(name)) or _TELLING_DETAIL.search(" ".join(fold(detail).split()))
    return f"{unknown} Rename it if it should." if is_telling and not re.search("ar[ck]an|magi", key) else ""


def stated_size(entry: str) -> int | None:
    """The number in an entry such as `Size −1 (Small)`."""
    match = _SIZE.match(fold(entry[:40]).replace("\n", ""))
    return int(match[1] + match[2]) if match else None


def stated_armor(entry: str) -> int | None:
    """The number in an entry such as `Armor +2`."""
    match = _ARMOR.match(fold(entry[:40]).replace("\n", ""))
    return int(match[1]) if match else None
