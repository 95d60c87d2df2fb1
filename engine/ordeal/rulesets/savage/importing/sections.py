"""The labelled parts of a stat block."""

import re
from collections.abc import Iterator

from .abilities import known_name
from .entries import is_itemized
from .traits import known_trait
from .translations import ARMOR_WORDS
from .words import BOLD, any_of, fold, glossary, squash, squashed

_PARTS = glossary(f"""
    attributes: Attributes, Attribute, Atributos, Attributs, Traits, Stats, Derived, Derived Stats, Derived Statistics,
        Derived Traits
    skills: Skills, Skill, Skill qualification, Fertigkeiten, Habilidades, Perícias, Compétences
    list: Edges, Hindrances, Hinderances, Talente, Handicaps, Ventajas, Desventajas, Vantagens, Complicações, Atouts,
        Defectos, Edges and Hindrances, Edges & Hindrances, Edges/Hindrances, Hindrances/Edges
    special: Special Abilities, Special Ability, Abilities, Racial Abilities, Ancestral Abilities, Spezialfähigkeiten,
        Besondere Fähigkeiten, Sonderfähigkeiten, Capacidades especiales, Habilidades especiales,
        Habilidades especiais, Capacités spéciales, Special, Specials, Special Rules, Special Traits, Racial Traits,
        Monstrous Abilities, Aptitudes spéciales
    gear: Gear, Equipment, Inventory, Possessions, Ausrüstung, Equipo, Equipamento, Équipement, Matériel
    armor: {", ".join(ARMOR_WORDS)}
    other: Powers, Super Powers, Weapons, Attacks, Actions, Advances, Languages, Treasure, Notes, Source, Mächte,
        Waffen, Poderes, Pouvoirs
""")
STATS = glossary("""
    pace: Pace, Bewegungsweite, Bewegung, Paso, Movimentação, Allure
    parry: Parry, Parade, Parada, Aparar, Par
    toughness: Toughness, Robustheit, Dureza, Resistência, Résistance, Tough, Toughn, Tgh, Tou, Rob, Dur, Res,
        Total Toughness, Toughness score, Toughness value, Toughnes, Toughess, Tougness, Thoughness
    size: Size, Größe, Grösse, Tamaño, Tamanho, Taille
    bennies: Bennies, Bennys, Benis, Benes, Jetons
""")
_KINDS = squashed(_PARTS | STATS)
_DASH = r" ?—|\s-\s|-\s(?=[\w•])"
_LABEL = re.compile(
    rf"(?<![a-z])(?P<part>{any_of(_PARTS)})(?:\s?\([^()]{{0,40}}\))?(?P<mark>\s?:|{_DASH}|[ \t]?\||\.?$|\. |\s(?=\w))"
    rf"|(?<![a-z])(?P<stat>{any_of(STATS)})\.?(?:\s?[(\[][^()\[\]\d]{{1,30}}[)\]]|/armou?r)?"
    rf"(?P<colon>\s?[:|=]{{1,2}}(?:- )?|(?<=ss);|{_DASH}| ?\.{{2,80}}|(?<=ss)-| is| of)?\s{{0,3}}(?=[+-]?\d)"
    r"|^(?P<heading>#+ )"
    r"|(?<![^\s•])(?P<unknown>[a-z][a-z']{2,20}):(?!\s?[dw]\d)",
    re.MULTILINE,
)
_NUMBERS = ("attributes", "skills", *STATS.values())
_LISTS = ("special", "list")
_SEVERITY = re.compile(r"m(?:aj|in)or")


def is_label(text: str) -> bool:
    return squash(text.partition("(")[0]) in _KINDS


def is_stat_label(text: str) -> bool:
    return _KINDS.get(squash(text.partition("(")[0])) in (*STATS.values(), "armor")


def has_label(folded: str) -> bool:
    return any(match["heading"] or ":" in (match["mark"] or match["colon"] or "") for match in _LABEL.finditer(folded))


def sections(text: str, kind: str) -> Iterator[tuple[str, str]]:
    """Each part's kind and text, starting in a part of the given kind."""
    start, has_toughness, opening, is_keyed = 0, False, "", False
    for match in _LABEL.finditer(fold(text)):
        line = text[max(match.start() - 150, 0) : match.start()].rpartition("\n")[2]
        is_entry = "•" in line and "•" not in opening and kind in _LISTS
        starts_line = not line.strip(f"#•|{BOLD} \t")
        is_introduction = opening.startswith("#") and kind == "list" and not starts_line
        if line.count("(") > line.count(")") or is_entry or is_introduction:
            continue
        # Where the labels are keys in lower case, the next key ends a list of bullets.
        is_key = not line and text[match.start()].islower() and ":" in match[0]
        if is_keyed and is_key and kind in _LISTS and text[start : start + 9].lstrip().startswith("•"):
            yield kind, text[start : match.start()]
            kind, start = "other", match.start()
        if match["part"]:
            new = _part(match, text, kind, starts_line=starts_line)
        elif match["stat"]:
            new = _KINDS[squash(match["stat"])]
            if not _is_stat(match, new, kind, starts_line=starts_line, has_toughness=has_toughness):
                continue
        elif match["unknown"]:
            new = "other" if _ends_part(match, text, kind, start, line) else ""
        else:
            new = _heading(text[match.end() : match.end() + 100].partition("\n")[0])
        if new:
            yield kind, text[start : max(start, match.start() - (len(line) if starts_line else 0))]
            kind, start, opening, is_keyed = new, match.end(), line, is_key
            has_toughness = has_toughness or kind == "toughness"
    yield kind, text[start:]


def _part(match: re.Match[str], text: str, kind: str, *, starts_line: bool) -> str:
    new = _KINDS[squash(match["part"])]
    is_capital = text[match.start()].isupper()
    if match["part"] == "traits" and _lists_abilities(match.string[match.end() : match.end() + 100]):
        new = "special"
    if kind == "special" and new in ("armor", "special"):
        return ""
    if ":" in match["mark"]:
        return new if is_capital or starts_line or kind in _NUMBERS else ""
    if re.fullmatch(_DASH, match["mark"]) or match["mark"].startswith("-"):
        return new if starts_line or (is_capital and kind in _NUMBERS) else ""
    # With no colon, words after it make a label only among the numbers, where there is no prose to mistake.
    is_followed = match["mark"].isspace()
    if is_followed and new == "special" and text[match.end()].islower():
        return ""
    return new if starts_line and is_capital and (not is_followed or kind in _NUMBERS or new == "list") else ""


def _lists_abilities(folded: str) -> bool:
    """Whether the text starts with a bullet that names no Trait or derived value. Other games call those traits."""
    entry = re.match(r"\s*•([^:—\n\d]+)(?![^\n]*\b[dw]\d)[:—\n]", f"{folded}\n")
    return bool(entry and not known_trait(entry[1]) and not is_label(entry[1]))


def _is_stat(match: re.Match[str], stat: str, kind: str, *, starts_line: bool, has_toughness: bool) -> bool:
    """Gear and special abilities mention Toughness and Pace too."""
    if stat != "size" and not match.string[match.end()].isdigit():
        return False
    if kind in _NUMBERS:
        return True
    if stat in ("size", "bennies"):
        return kind != "special" and bool(match["colon"]) and starts_line
    if kind == "special":
        return not has_toughness and bool(match["colon"]) and starts_line
    return not has_toughness and (bool(match["colon"]) or starts_line)


def _ends_part(match: re.Match[str], text: str, kind: str, start: int, line: str) -> bool:
    """Whether a word with a colon is some other label, such as `Cyberware:`."""
    if (
        kind in ("special", "other", "gear", "armor")
        or _SEVERITY.match(match["unknown"])
        or known_name(match["unknown"])
    ):
        return False
    is_whole_line = len(line.split()) < 3 and not re.search(r"[,;:\d]", line)
    if kind == "list":
        return not is_itemized(text[start : start + 200]) and (is_whole_line or text[match.start()].isupper())
    return is_whole_line and "|" not in line


def _heading(title: str) -> str:
    """A heading that is a label by itself is left for the label to match."""
    return "" if is_label(title) else "other"
