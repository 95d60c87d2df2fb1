"""Immunities, resistances and weaknesses: which kind an entry is, and what it is against."""

import re
from collections.abc import Iterable, Iterator

from ordeal.rulesets.savage.character.abilities import QUALIFIERS

from .translations import AGAINST_WORDS, HAZARD_WORDS
from .words import fold


def _one_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


_HAZARD = _one_of(HAZARD_WORDS)
_QUALIFIER = _one_of(
    QUALIFIERS
    | {"of", "kinds", "forms", "other", "both", "intense", "magical", "nonmagical", "gegen", "fur", "vor", "durch"}
    | {"a", "al", "ao", "aos", "as", "au", "aux", "el", "la", "le", "les", "los", "las", "l", "o", "contra", "contre"}
)
# German joins the hazard to the kind: Kälteresistenz.
_KIND = re.compile(rf"\b(?P<joined>{_HAZARD})?(?P<kind>{_one_of(AGAINST_WORDS)})\b")
_AND = r"[,/&]|\b(?:and|n?or|und|oder|y|et|ou|[eo](?= ))\b"
_ONLY_HAZARD = re.compile(rf"\W*(?:{_QUALIFIER}\W+)*({_HAZARD})(?:\W+(?:{_QUALIFIER}|\d+))*\W*")

_CLAUSE_END = re.compile(
    r"[.;!]|\b(?:but|while|though|although|whereas|however|yet|aber|pero|mas|mais)\b"
    r"|\band (?=(?:takes?|suffers?|gets?|is|are|has|have|immune)\b)|\b(?=vulnerable|weak )"
    r"|(?:,| and) (?=(?:double|half|extra|no|normal|full|[+-]\d) (?:\w+ )?(?:damage|from|against|vs|to)\b)"
)
_ASIDE = re.compile(
    r"\b(?:except|unless|only|other than|(?:all|\w+thing) but|such as|for example|e\.g|not(?! affect| harm| hurt)"
    r"|ausser|außer|wie|salvo|excep?to|sauf)\b[^.;]*"
    r"|\b(?:made|born|built|carved|formed|comes?|hails?) (?:from|in|of)\b[^.;,]*"
)
# Where a creature is at home. It says what a resistance is against only when nothing else does.
_BACKGROUND = re.compile(r"\b(?:adapted|accustomed|acclimat\w+|used|exposed|native) to\b.*?(?=[.;,]| and | but |$)")
_SPARES = re.compile(
    r"immun|inmun|imun|resistan|un(?:affect|harm)|ignor|\bno (?:\w+ )?(?:damage|harm|effect)|(?:not|n.t) (?:be )?"
    r"(?:affect|harm|hurt)|\b(?:less|reduce[sd]?|half|halve[sd]?|bonus to resist|thrives?|heals?|loves?)\b"
    r"|\+\d[^,]{0,30}\bresist|\+\d (?:vs|against)\b"
)
_HARMS = re.compile(
    r"vulnerab|weak|anfallig|doubl|doppel|doble|dobro|extra|additional|penalty|\bmore\b|\bmelts?\b|\bburns?\b"
    r"|\+\d (?:\w+ )?(?:damage|schaden|dano|degats)|-\d(?! (?:to )?damage)|\b(?:takes?|suffers?) (?:\w+ )?damage"
)
# After one of these words, a hazard is what the sentence is about.
_CUE = re.compile(
    r"\b(?:to|against|vs|versus|from|by|resists?|resisting|ignores?|halves?|gegen|vor|durch|fur|widerstehen|contra"
    r"|al?|aos?|por|resistir|contre|aux?|par|(?:danos?|degats|ataques|attaques) de|\d)\b"
)
# A hazard's word is a name by itself when no noun follows it, as one does in "ice spirits" and "cold iron".
_NAMED = re.compile(
    rf"\W*(?:{_QUALIFIER}\W+)*({_HAZARD})(?:schaden)?(?=\s*(?:$|[^\w\s-])|-?\s*$|[\s-]+(?!the)(?:{_QUALIFIER}|in|on|at|when"
    r"|if|with|rolls?|checks?|sources?|powers?|spells?|trappings?|conditions|temperatures?|nights?|zu|um|en|em|does|do|deals?"
    r"|causes?|inflicts?|harms?|hurts?|melts?|burns?|has no|have no|cannot|can't)\b)"
)


def kind_and_subjects(name: str) -> tuple[str, list[str]]:
    """The kind that a name gives, if any, and what it lists: hazards in English, and other things as written.

    >>> kind_and_subjects("Immune to flames, cold iron")
    ('Immunity', ['Fire', 'cold iron'])
    """
    if not (kind := _KIND.search(fold(name))):
        return "", []
    before, rest = name[: kind.start("kind")], re.split(r"[)\]]", name[kind.end() :])[0]
    if before.strip() and not all(map(_hazard, _listed(before))):
        return "", []
    subjects = (_hazard(each) or each for each in _listed(before if before.strip() else rest))
    return AGAINST_WORDS[kind["kind"]], list(dict.fromkeys(subjects))


def _listed(text: str) -> Iterator[str]:
    start = 0
    for separator in re.finditer(rf"{_AND}|;|$", fold(text)):
        item = re.sub(r"(?i)^[\W\d]*(?:to\b\W*)?|[^\w'’]+$", "", text[start : separator.start()])
        start = separator.end()
        if item:
            yield item


def _hazard(item: str) -> str:
    only = _ONLY_HAZARD.fullmatch(fold(item))
    return HAZARD_WORDS[only[1]] if only else ""


def listed_hazards(text: str) -> list[str]:
    """The hazards in a text that names nothing else before its first full stop, and says the same of each."""
    sentence = text.partition(".")[0]
    hazards = list(map(_hazard, _listed(sentence)))
    return hazards if all(hazards) and len(set(re.findall(r"[+-](?=\d)", fold(sentence)))) < 2 else []


def described_hazards(description: str, *, is_weakness: bool) -> list[str]:
    """The hazards that a description is about: those of each clause that agrees with the kind, or else of the first.

    >>> described_hazards("These ice spirits roll at -4 against heat. Cold heals them.", is_weakness=True)
    ['Heat']
    """
    sentences = _ASIDE.sub("", " ".join(fold(description).replace("vs.", "vs").split()))
    hazards = _agreeing_hazards(_BACKGROUND.sub("", sentences), is_weakness=is_weakness)
    return hazards if hazards or is_weakness else _agreeing_hazards(sentences, is_weakness=False)


def _agreeing_hazards(sentences: str, *, is_weakness: bool) -> list[str]:
    hazards: list[str] = []
    for place, clause in enumerate(_CLAUSE_END.split(sentences)):
        spares = bool(_SPARES.search(clause))
        harms = not spares and bool(_HARMS.search(clause))
        if (harms if is_weakness else spares) or not (place or spares or harms):
            hazards += _hazards_in(clause)
    return list(dict.fromkeys(hazards))


def _hazards_in(clause: str) -> list[str]:
    """Those that are listed after a cue, or else those that the clause starts with."""
    opening, *cued = (
        [HAZARD_WORDS[named[1]] for item in re.split(rf"{_AND}|\(", part) if (named := _NAMED.match(item))]
        for part in _CUE.split(clause)
    )
    return [hazard for part in cued for hazard in part] or opening
