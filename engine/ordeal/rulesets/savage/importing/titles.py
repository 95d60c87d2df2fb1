"""What one line above a stat block says: a name, a Wild Card's mark, or only a description."""

import re
from typing import NamedTuple

from ordeal.model.fields import MAX_NAME

from .sections import is_label
from .words import BOLD, fold, squash

_WILD = r"wild ?card|wc|comodin|carta selvagem|joker"
_ROLE = rf"(?:{_WILD}|extra|statist)"
_NO = r"(?:no|false|nein|non|nao)\b"
_MARK = re.compile(
    rf"(?:^|[(\[{{,;:|.—•{BOLD}-]|\b(?:human|novice|seasoned|veteran|heroic|legendary)) ?(?P<role>{_ROLE})"
    rf"(?: ?[:|] ?(?P<no>{_NO}))?(?= ?(?:$|[)\]}}(,;:|.—•-]))",
    re.MULTILINE,
)
_ROLE_IN_NAME = re.compile(
    rf"^(?:{_WILD}):? | ?[(\[{{]+{_ROLE}\b[^()\[\]{{}}]{{0,40}}[)\]}}]+ ?|(?:,| -) {_ROLE}\b.*| (?:wild card|wc)$"
)
_SIGN = r"[†‡•¢-©®°±¶»\u200d\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"
# What a book's Wild Card symbol comes to in a paste, or what people type for it.
_SYMBOL = re.compile(
    rf"^(?:(?:{_SIGN} ?)+|(?:[W*$^%]|[(\[]W[)\]]|:\w+:) )(?=\S)| ?(?:(?<!{_SIGN}){_SIGN}++|[(\[]W[)\]]|:\w++:)$"
)
_FOOTNOTE = re.compile(r"(?<=\w)(?:\[\^?\d{1,3}\]|[¹²³⁴-⁹]+$| ?\[ ?edit[^\[\]]{0,20}\])")
_ORNAMENTS = "-=~+#—– "
# A place in a list, and how many there are of them.
_NUMBERING = re.compile(
    r"^(?:\d{1,3}(?:[.):]|(?:\.\d+)+\.?| [-–—]| ?[x×])|[(\[]\d{1,3}[)\]]|#\d{1,3}[.:]?|0\d+|(?:[A-Z]\d+|[IVX]{2,})\."
    r"|NPC:|Character:) (?=\S)"
)
_COUNT = re.compile(r" (?:\((?:[x×] ?)?(?:\d?d)?\d{1,3}(?: ?[x×]|\+\d|,? (?:per|plus|\+) [^()]*)?\)|[x×] ?\d{1,3})$")
_NOT_A_NAME = re.compile(
    rf"{_ROLE}|build|mechanics|(?:runtime|game)?statistics|statblock|description|background|biography|notes|text"
    r"|appearance|personality|motivations?|goals?|secrets?|tactics|history"
    r"|werte|spielwerte|hintergrund|beschreibung|descripcion|descricao"
)
_FIELD = re.compile(
    r"race|ancestry|species|rank|role|type|concept|class|player|gender|sex|age|height|weight|occupation|profession|quote"
    r"|source|setting|system|ruleset|layout|tags|alias(?:es)?|alignment|habitat|location|faction|author|note|goal|rang"
    r"|volk|raza|raca|rango|estagio"
)
_GROUPING = re.compile(
    r"\b(?:bestiary|monsters|creatures|npcs?|characters|cast|encounters?|enemies|foes|allies|villains|chapter|appendix"
    r"|adventure|dungeon|level|room|session|scene|act|part|page|blocks"
    r"|bestiarium|kapitel|bestiario|capitulo|bestiaire|chapitre|\w+day)\b"
)
_RANK = re.compile(
    r"(?:novice|seasoned|veteran|heroic|legendary),? (?:male|female|human|elf|dwarf|half)\b|(?:male|female),? "
)
_LINKS = frozenset({"the", "of", "a", "an", "and", "or", "to", "in", "is", "are", "as", "de", "la", "der", "und"})
_PARTICLES = _LINKS | {"from", "with", "del", "los", "las", "des", "du", "le", "da", "do", "dos", "von", "vom", "van"}
_MOST_WORDS = 10


class Title(NamedTuple):
    name: str
    has_symbol: bool
    is_numbered: bool


def read_title(line: str) -> Title:
    """The name in a line, without its number, its marks, its role or its subtitle.

    >>> read_title("## 2. ⚙ Oss, a ferry pilot (Wild Card)")
    Title(name='Oss', has_symbol=True, is_numbered=True)
    """
    line, numbers = _NUMBERING.subn("", re.sub(rf"^(?:#+ |{BOLD})+", "", line[: 2 * MAX_NAME]))
    line = re.split(r" [—–|] ", _FOOTNOTE.sub("", line).strip(_ORNAMENTS))[0]
    for role in reversed(list(_ROLE_IN_NAME.finditer(fold(line)))):
        line = f"{line[: role.start()]} {line[role.end() :]}"
    name, symbols = _SYMBOL.subn("", line.strip().rstrip(" :"))
    name = _COUNT.sub("", _NUMBERING.sub("", name))
    if (parts := re.fullmatch(r"(.+?)(?:[,:]| -) (.+)|([^(]+) \((.+)\)", name)) and _is_phrase(parts[2] or parts[4]):
        name = parts[1] or parts[3]
    return Title(name, bool(symbols), bool(numbers))


def stated_wild_card(text: str) -> bool | None:
    """Whether the words say Wild Card or Extra, standing alone and not in a sentence about someone else."""
    folded = fold(text)
    if re.match(rf"[#{BOLD} ]*(?:{_WILD}):? (?!or |{_NO})", folded):
        return True
    if re.match(r"[^\n]{1,60}\w (?:wild card|wc)(?:\n|$)", folded) and is_title(text.partition("\n")[0]):
        return True
    mark = _MARK.search(folded)
    return (mark["role"] in ("extra", "statist")) == bool(mark["no"]) if mark else None


def is_name(line: str) -> bool:
    """Whether anything is left of a line that is more than a number or a label."""
    name = read_title(line).name
    key = squash(name.partition(":")[0])
    is_field = ":" in line and (_FIELD.fullmatch(key) or is_label(name.partition(":")[0]))
    return bool(key) and not (name.isdigit() or is_label(name) or _NOT_A_NAME.fullmatch(key) or is_field)


def is_title(line: str, *, with_colon: bool = False) -> bool:
    """Whether an unmarked line reads as a name, and not as a piece of a paragraph, a list or a table."""
    name = read_title(line).name
    words = name.split()
    if not words or _RANK.match(fold(name)) or name[0].islower() or not is_name(line):
        return False
    if line.count("\t") > 1 or is_label(line.partition("\t")[0]) or line.startswith(("- ", "|")):
        return False
    if (written := line.split(" — ")[0].split())[-1] in _LINKS or len(written) > _MOST_WORDS:
        return False
    whole = f"{name}\n{_COUNT.sub('', line)}"
    if re.search(r"[,;]$|(?<![JS]r)[.!?][\"”)]?$|\||(?<![\w-])\d?[dDwW]\d", whole, re.MULTILINE):
        return False
    is_labelled = ": " in name or f"{name}: " in line
    if is_labelled and (line.startswith("•") or not with_colon):
        return False
    return len(words) <= 4 or not any(word[0].islower() for word in words if len(word) > 3)


def is_description(line: str, *, fewest_words: int = 2) -> bool:
    """Whether a line says what someone is, as a subtitle does: `Ferry pilot, about forty`."""
    name = re.split(r" [—–|] ", line.lstrip(f"#{BOLD} "))[0]
    if _RANK.match(fold(name)) or re.fullmatch(r"[\"“].*[\"”]|\(.*\)|An? .*", name):
        return True
    # `Oss, ferry pilot` holds a name, and `Small, quick and hungry` doesn't: only its being marked tells them apart.
    head = read_title(line).name
    return _is_phrase(name, fewest_words) and (_is_phrase(head) or (" " not in head and line[0].isalpha()))


def is_grouping(line: str) -> bool:
    """Whether a line is the title of a chapter or a list, which several characters may stand under."""
    return bool(_GROUPING.search(fold(line)))


def _is_phrase(text: str, fewest_words: int = 2) -> bool:
    words = text.split()
    return len(words) >= fewest_words and any(word[0].islower() and word not in _PARTICLES for word in words)
