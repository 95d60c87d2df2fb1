"""The written form of a hazard, `Acid (RR: TN 16, Dmg 1d8)`: reading it as people type it, and writing it."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, NoReturn

from ordeal.basics.durations import DAY, HOUR, MINUTE
from ordeal.basics.numerals import counted, quoted, read_whole
from ordeal.basics.work import Work, finished
from ordeal.commands.pasting import with_plain_lines
from ordeal.dice.dice import Dice
from ordeal.model.fields import MAX_NAME, Number, Text, key_of
from ordeal.refusal import Refused
from ordeal.rulesets.chimera.character.sheet import ability_title
from ordeal.rulesets.chimera.character.threat import MAX_FATIGUE, MAX_ROUNDS, ROUND, Threat
from ordeal.rulesets.chimera.hazards.kinds import kind_of_heading
from ordeal.rulesets.chimera.house import MAX_TN

MAX_HAZARDS = 1000
MAX_REMARK = 500
_EXAMPLE = "Write a hazard like Acid (RR: TN 16, Dmg 1d8)."

_DASH = "−–—‐‑-"
_BETWEEN = rf"[\s,;:.|/&*_`{_DASH}]*+(?:and\b\s*+)?"
_WORD = r"tn|target\s+number|dmg|damage|fatigue|fp|onset|duration|ability"
_UNITS = {"r": ROUND, "s": 1, "m": MINUTE, "h": HOUR, "d": DAY}
_TIME = r"\d++(?:[^\S\n]*+(?:round|rnd|second|sec|minute|min|hour|hr|h|day)s?\b)?"
_DICE = r"\d*+[^\S\n]*+d[^\S\n]*+\d++(?![a-z]\b)"
_FLAT = r"\d++(?![^\S\n]*+d(?:\b|\d))"
_DAMAGE = (
    rf"(?:{_DICE}|{_FLAT}(?!\w|[^\S\n]*+[{_DASH}][^\S\n]*+\d))"  # a range, such as 2-12, is no flat amount
    rf"(?:[^\S\n]*+(?:\+[^\S\n]*+{_DICE}|[+{_DASH}][^\S\n]*+{_FLAT}))*+"
)
_QUOTED = rf"«(?:[^»\n]|»»){{1,{MAX_NAME}}}+»"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_PARTS = {
    name: _pattern(rf"{_BETWEEN}(?:{word})[\s:=.*_]*+(?P<value>{value})(?![.,]\d)")
    for name, word, value in (
        ("tn", r"tn|target\s+number", r"\d++"),
        ("damage", "dmg|damage", _DAMAGE),
        ("fatigue", rf"(?:fatigue(?:\s+penalty)?|fp)[\s:=*_+{_DASH}]*+", r"\d++(?!d\d)"),
        ("onset", "onset", _TIME),
        ("rounds", "duration", _TIME),
        ("ability", "ability", rf"{_QUOTED}|[^,;()\[\]\n]++"),
        ("capture", "(?=captur)", r"capture[sd]?(?=[^\S\n]*+(?:[,;.)\]\n]|$))"),
    )
}
_START = _pattern(
    r"(?=[«(\[]|rr|tn)"  # only for speed
    rf"(?:(?P<quoted>{_QUOTED})|(?P<open>[(\[])[\s*_]*+(?:rr(?![a-su-z])|(?=(?:{_WORD})\W{{0,9}}d?\d))"
    rf"|\brr(?=[\s:*_]*+(?:{_WORD}))|\b(?=tn[\s:=]*+\d))"
)
_ANY_TERM = _pattern(rf"\dd\d|\b(?:d\d|rr\b|(?:{_WORD})\W{{0,9}}\d)")
_GAP = _pattern(_BETWEEN)
_CLOSE = _pattern(rf"{_BETWEEN}[)\]]")
_LINE_END = _pattern(r"[^\S\n]*+[,;.]?[^\S\n]*+(?:\n|$)")
_BULLET = _pattern(r"\d{1,4}[.)]\s+")
_BLANK_LINE = _pattern(r"\n[^\S\n]*+\n")
_LINE = _pattern(r"[^\n]+")
_DRESSING = ' \t\N{NO-BREAK SPACE}\N{ZERO WIDTH NO-BREAK SPACE},;:.|*_`"“”#>•·=' + _DASH
_NUMBERS = {
    "tn": Number("A TN", 1, MAX_TN),
    "fatigue": Number("Fatigue", 0, MAX_FATIGUE),
    "onset": Number("An onset", 0, MAX_ROUNDS, "rounds"),
    "rounds": Number("A duration", 0, MAX_ROUNDS, "rounds"),
}


def read_list(text: str) -> list[Threat]:
    """Every hazard in a paste. One has a kind only where a heading or a prefix gives it.

    >>> [(each.kind, each.name, each.tn) for each in read_list("Poisons:\\n- hemlock rr tn20; damage 1D12")]
    [('poison', 'hemlock', 20)]
    """
    return [threat for threat, _ in finished(read_with_remarks(text))]


def read_with_remarks(text: str) -> Work[list[tuple[Threat, list[str]]]]:
    """Return every hazard in a paste, with any words after it that were passed over."""
    from ordeal.basics.pastes import check_size

    check_size(text, "a paste")
    return _Reader(with_plain_lines(text)).read()


def read_one(text: str) -> Threat:
    first, *others = read_list(text)
    if others:
        raise Refused(f"That is {len(others) + 1} hazards. Give one here.")
    return first


def written(threat: Threat) -> str:
    """With its kind in front. A name that would read as something else goes in «guillemets».

    >>> written(Threat("burn", "Acid", 16, Dice(1, 8)))
    'Burn: Acid (RR: TN 16, Dmg 1d8)'
    """
    prefix = f"{threat.kind.title()}: " if threat.kind else ""
    with suppress(Refused):
        if read_one(plain := f"{prefix}{threat.name} ({terms(threat)})") == threat:
            return plain
    return f"{prefix}{_in_quotes(threat.name)} ({terms(threat)})"


def terms(threat: Threat) -> str:
    """What stands in the brackets."""
    dice, ability = threat.damage, ability_title(threat.ability)
    is_plain = ability.isascii() and ability.replace(" ", "").isalpha()
    parts = (
        f"TN {threat.tn}",
        dice and "Dmg " + re.sub(r"\bd", "1d", str(dice)),
        threat.fatigue and f"Fatigue {threat.fatigue}",
        threat.capture and "Capture",
        threat.rounds and f"Duration {counted(threat.rounds, 'round').replace(',', '')}",
        threat.onset is not None and f"Onset {counted(threat.onset, 'round').replace(',', '')}",
        ability and f"Ability {ability if is_plain else _in_quotes(threat.ability)}",
    )
    return "RR: " + ", ".join(part for part in parts if isinstance(part, str) and part)


def _in_quotes(name: str) -> str:
    return f"«{name.replace('»', '»»')}»"


def _bare(name: str) -> str:
    name = name.strip(_DRESSING)
    return name[1:-1].replace("»»", "»") if re.fullmatch(_QUOTED, name) else name


def _value(part: str, text: str) -> object:
    if part == "damage":
        return Dice.from_text(text)
    if part == "capture":
        return True
    if part == "ability":
        return key_of(Text("An Ability", required=True).read(_bare(text)))
    digits, unit = re.findall(r"(\d+)\s*(.?)", text.lower())[0]
    return _NUMBERS[part].read(-(-read_whole(digits) * _UNITS[unit or "r"] // ROUND))


class _Reader:
    """One pass over the text: find where each hazard's terms start, and take its name from what lies before."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._heading = ""
        self._found: list[tuple[Threat, list[str]]] = []

    def read(self) -> Work[list[tuple[Threat, list[str]]]]:
        while start := next((each for each in _START.finditer(self._text, self._at) if not each["quoted"]), None):
            if len(self._found) == MAX_HAZARDS:
                self._refuse(start.start(), f"A list holds at most {MAX_HAZARDS:,} hazards.")
            kind, name = yield from self._name(start.start())
            self._found.append((replace(self._terms(start), kind=kind, name=name), []))
        yield from self._take_headings(self._lines(len(self._text)))
        if not self._found:
            self._refuse(0, f"There is no hazard with a TN here. {_EXAMPLE}")
        return self._found

    def _lines(self, end: int) -> list[re.Match[str]]:
        return [line for line in _LINE.finditer(self._text, self._at, end) if line[0].strip(_DRESSING).strip()]

    def _name(self, end: int) -> Work[tuple[str, str]]:
        """Return the kind and the name of the hazard whose terms start at `end`."""
        if not (lines := self._lines(end)):
            self._refuse(end, f"The hazard has no name. {_EXAMPLE}")
        if self._found and _BLANK_LINE.search(self._text, self._at, lines[-1].start()):
            self._heading = ""  # It covers the hazards under it, down to the first blank line after one.
        yield from self._take_headings(lines[:-1])
        yield end / len(self._text)
        name = lines[-1][0].strip(_DRESSING)
        if bullet := _BULLET.match(name):
            name = name[bullet.end() :]
        prefix, _, rest = name.partition(":")
        kind = kind_of_heading(prefix.strip(_DRESSING), alone=True) if _bare(rest) else ""
        try:
            return kind or self._heading, Text("A hazard's name", required=True).read_new(_bare(rest if kind else name))
        except Refused as refusal:
            self._refuse(lines[-1].start(), str(refusal))

    def _take_headings(self, lines: list[re.Match[str]]) -> Work[None]:
        for line in lines:
            yield line.start() / len(self._text)
            self._take_heading(line)

    def _take_heading(self, line: re.Match[str]) -> None:
        """A remark after a hazard's brackets is kept with it. All else is refused: it may be a hazard gone wrong."""
        text, start = line[0].strip(), line.start()
        words = text.strip(_DRESSING)
        is_on_top = not self._found and not self._heading
        is_marked = text.startswith("#") or text.rstrip("*_").endswith(":")
        is_set_off = is_marked or self._text[max(start - MAX_NAME, 0) : max(start - 1, 0)].rstrip(" \t").endswith("\n")
        kind = kind_of_heading(words, alone=not (is_on_top or is_set_off))
        is_whole_line = not start or self._text[start - 1] == "\n"
        has_terms = _ANY_TERM.search(words)
        follows_brackets = self._text.endswith((")", "]"), 0, start) and not text.startswith((",", ";"))
        if follows_brackets and not has_terms:
            self._found[-1][1].append(words[:MAX_REMARK])
            return
        if has_terms or not is_whole_line or not (kind or is_on_top or is_set_off):
            self._refuse(start + line[0].index(words), f"{quoted(words)} has no TN of its own. {_EXAMPLE}")
        if self._found and not (kind or is_marked):
            self._found[-1][1].append(words[:MAX_REMARK])
        self._heading = kind

    def _terms(self, start: re.Match[str]) -> Threat:
        text, self._at = self._text, start.end()
        values: dict[str, Any] = {}
        while found := next(((part, m) for part, each in _PARTS.items() if (m := each.match(text, self._at))), None):
            part, match = found
            if part in values:
                self._refuse(self._next_word(), "The hazard has already given this. Is a name missing?")
            try:
                values[part] = _value(part, match["value"])
            except Refused as refusal:
                self._refuse(match.start("value"), str(refusal))
            self._at = match.end()
        has_effect = Threat("", "", **{"tn": 0, **values}).has_effect
        if close := _CLOSE.match(text, self._at):
            self._at = close.end()
        elif (start["open"] or not has_effect) and not _LINE_END.match(text, self._at):
            at = self._next_word()
            unread = re.split(r"[,;)\n]", text[at : at + MAX_NAME])[0]
            self._refuse(at, f"Can't read {quoted(unread)}. Expected the like of TN 16, Dmg 1d8 or Fatigue 2.")
        if "tn" not in values:
            self._refuse(start.start(), f"The hazard has no TN. {_EXAMPLE}")
        if not has_effect:
            self._refuse(start.start(), "The hazard has no effect. Add the like of Dmg 1d8 or Fatigue 2.")
        return Threat("", "", **values)

    def _next_word(self) -> int:
        gap = _GAP.match(self._text, self._at)
        return gap.end() if gap else self._at

    def _refuse(self, at: int, message: str) -> NoReturn:
        line, column = self._text.count("\n", 0, at) + 1, at - self._text.rfind("\n", 0, at)
        raise Refused(f"Line {line}, column {column}: {message}") from None
