"""Traps and haunts, pasted as they are printed: `Type: …; Notice Check: …; Thievery Check: …; Effect: …`."""

import re
from collections.abc import Iterator
from typing import Any

from ordeal.command import Hazard
from ordeal.dice import Dice
from ordeal.durations import HOUR
from ordeal.fields import MAX_NAME, MAX_NOTE, inputs
from ordeal.numerals import quoted
from ordeal.refusal import Refused
from ordeal.savage.fatigue import UNITS
from ordeal.savage.fixtures.traps import HAUNT, Design
from ordeal.savage.hazards.falling import Fall
from ordeal.savage.hazards.fear import Fear
from ordeal.savage.hazards.plain import SOURCES, Damage
from ordeal.savage.hazards.poison import KINDS, Poison
from ordeal.world import MAX_CARDS

MAX_CHARACTERS = 5 * 1024 * 1024
_MARKUP = str.maketrans({**dict.fromkeys("*_#>`\ufeff\u00ad•", ""), "|": ";"})
_PUNCTUATION = str.maketrans({**dict.fromkeys("−–—‐‑", "-"), "’": "'"})
_LABEL = re.compile(
    r"\b(type|notice|thievery|trigger|effect|wound|reset|destruction)s?(?:\s{1,3}(?:check|roll))? {0,3}:", re.IGNORECASE
)
_MODIFIER = re.compile(r"([+-]) ?(\d+)")
_BRACKETED = r"(?: ?\((?:at )?([+-] ?\d{1,2})\)|,? (?:roll )?(?:at )?([+-] ?\d{1,2})\b)?"
_FALL = re.compile(
    r"\b(?:falls?|drops?|plunges?|plummets?)(?: of)? (\d{1,4})[ -]?(feet|foot|ft|'|yards?|met(?:er|re)s?|m\b)"
)
_VICTIM = re.compile(r"\b(?:victims?|anyone|everyone|characters?|creatures?|heroe?s?|they|those|targets?|all)\b")
_DAMAGE = re.compile(r"\b(\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?)(?: points of)?(?: ([a-z]{1,15}))? damage")
_POISON = re.compile(
    rf"\b(?:({'|'.join(KINDS)}) (?:poison|venom){_BRACKETED}|poison{_BRACKETED}:? \(?({'|'.join(KINDS)})\b{_BRACKETED})"
)
_FEAR = re.compile(rf"\bfear{_BRACKETED} (?:check|roll|test){_BRACKETED}")
_NEGATED = re.compile(r"\b(?:no|not|never|without|immune to)\b(?: \w{1,12}){0,3} $")
_RESET = re.compile(r"(?:after |every )?(\d{1,6}(?:\.\d{1,3})?|an?|one) ?(round|min|hour|hr|day|week)")
_RESET_UNITS = {**UNITS, "min": UNITS["minute"], "hr": HOUR, "week": 7 * UNITS["day"]}
_SIZE = re.compile(r"\bsize ([+-]?\d{1,2}) or (?:larger|more|greater|bigger)")
_NO = re.compile(r"(?:no|none|n/a|never|manual(?:ly)?|repair)\b|-?$")
_FEET_IN = {"y": 3.0, "m": 1 / 0.3048}


def read_trap_blocks(text: str) -> list[Design]:
    """
    >>> [trap] = read_trap_blocks("Oubliette\\nType: Mechanical; Notice Check: Yes, at –2\\nEffect: They fall 20 feet.")
    >>> trap.name, trap.notice, trap.thievery, trap.effects[0].feet
    ('Oubliette', -2, None, 20)
    """
    if len(text) > MAX_CHARACTERS:
        raise Refused("This is over 5 MB, the most for a paste.")
    designs = []
    for number, (name, block) in enumerate(_blocks("\n".join(text.translate(_MARKUP).splitlines())), 1):
        if number > MAX_CARDS:
            raise Refused(f"This holds more than {MAX_CARDS} traps, the most for a campaign.")
        try:
            designs.append(_design(name, block))
        except Refused as refusal:
            raise Refused(f"{name or f'Trap {number}'}: {refusal}") from None
    if not designs:
        raise Refused("No trap found. A block starts with its type, such as “Type: Mechanical”.")
    return designs


def _blocks(text: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each `Type:` starts a block. A short line before it, with no full stop, is its name."""
    lead, *parts = _LABEL.split(text)
    name, block = "", dict[str, str]()
    for label, value in zip(map(str.lower, parts[::2]), parts[1::2], strict=True):
        if label == "type":
            last = next(reversed(block), "")
            rest, title = _split_title(block[last] if block else "\n" + lead)
            if block:
                yield name, {**block, last: rest}
            name, block = title, {label: value}
        elif block and label in block:
            raise Refused(f"{name or 'A trap'} has “{label.title()}:” twice. Each trap starts with its “Type:”.")
        elif block:
            block[label] = value
    if block:
        yield name, block


def _split_title(text: str) -> tuple[str, str]:
    """The text without its heading, and the heading, which may have a description under it."""
    lines = text.rstrip().split("\n")
    for index in range(len(lines) - 1, 0, -1):
        line, above = " ".join(lines[index].split()).rstrip(":;- "), lines[index - 1].rstrip()
        is_apart = not above or above[-1] in ".!)" or index == len(lines) - 1
        if is_apart and line[:1].isupper() and len(line) <= MAX_NAME // 2 and line[-1] not in ".,!":
            return "\n".join(lines[:index]), line.title() if line.isupper() else line
    return text, ""


def _design(name: str, block: dict[str, str]) -> Design:
    said = {label: " ".join(value.split()).strip(" ;,") for label, value in block.items()}
    if any(len(value) > MAX_NOTE for value in said.values()):
        raise Refused(f"an entry is over {MAX_NOTE:,} characters.")
    lower = {label: value.lower().translate(_PUNCTUATION) for label, value in said.items()}
    if not (kind := re.match(r"mechanical|magic|haunt", lower["type"])):
        raise Refused(f"the type is Mechanical, Magical or Haunt; not {quoted(said['type'])}.")
    effect, size = lower.get("effect", ""), _SIZE.search(lower.get("trigger", ""))
    reset = _reset_hours(lower.get("reset", ""))
    noted = ("effect", "destruction", *(() if reset else ("reset",)))
    values = {
        "name": name or ("Haunt" if kind[0] == HAUNT else "Trap"),
        "type": kind[0].replace("magic", "magical"),
        "notice": _check("Notice", lower.get("notice", "")),
        "thievery": _check("Thievery", lower.get("thievery", "")),
        "evasion": bool(_plainly(re.compile(r"\bevasion\b|\bevades?\b"), effect)),
        "trigger": said.get("trigger", ""),
        "least_size": size and size[1],
        "wounds": re.split(r"[ ;.(]", lower["wound"])[0] if not _NO.match(lower.get("wound", "")) else None,
        "reset_hours": reset,
        "notes": "\n".join(f"{label.title()}: {said[label]}" for label in noted if said.get(label)),
    }
    return Design(**_checked(Design, values), effects=tuple(_effects(effect)))


def _checked(described: type, values: dict[str, Any]) -> dict[str, Any]:
    """Within the limits of the form's own fields."""
    return {name: inputs(described)[name][0].read(value) for name, value in values.items() if value is not None}


def _check(skill: str, text: str) -> str | None:
    if _NO.match(text):
        return None
    lead = re.split(r"[;.]|\((?![+-]|at )", text)[0]
    if modifier := _MODIFIER.search(lead):
        return modifier[1] + modifier[2]
    if lead.startswith("yes") and not re.search(r"[1-9]", lead):
        return "0"
    raise Refused(f"the {skill} Check is No, Yes, or Yes with a signed modifier; not {quoted(text)}.")


def _reset_hours(text: str) -> float | None:
    """None where it isn't a fixed time, which leaves it to the GM."""
    if not (match := _RESET.match({"daily": "1 day", "hourly": "1 hour"}.get(text.rstrip("."), text))):
        return None
    return round((float(match[1]) if match[1][0].isdecimal() else 1) * _RESET_UNITS[match[2]] / HOUR, 4)


def _plainly(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    """The one mention, if there is just one and it isn't denied."""
    found = [
        each for each in pattern.finditer(text) if not _NEGATED.search(text[max(each.start() - 50, 0) : each.start()])
    ]
    return found[0] if len({each[0] for each in found}) == 1 else None


def _modifier_in(match: re.Match[str]) -> str:
    return next((group for group in match.groups() if group and group[0] in "+-"), "0")


def _effects(text: str) -> list[Hazard]:
    """Only what plainly is a fall, damage, a poison of a named kind or Fear. The text is kept for the rest."""
    found: list[tuple[int, Hazard]] = []
    fall = _plainly(_FALL, text)
    if fall and (not fall.start() or _VICTIM.search(text[: fall.start()].rpartition(".")[2])):
        feet = round(int(fall[1]) * _FEET_IN[fall[2][0]], 9) if fall[2][0] in _FEET_IN else int(fall[1])
        found.append((fall.start(), Fall(feet=feet)))
        # Dice that follow a fall in the same breath are the fall's own.
        end = fall.end() + len(re.split(r"[.;]|\b(?:onto|plus|then)\b", text[fall.end() :])[0])
        text = text[: fall.end()] + _DAMAGE.sub(lambda each: " " * len(each[0]), text[fall.end() : end]) + text[end:]
    if damage := _plainly(_DAMAGE, text):
        source = {"electrical": "electricity", "lightning": "electricity"}.get(damage[2], damage[2])
        source = source if source in SOURCES else "plain"
        found.append(
            (damage.start(), Damage(dice=Dice.from_text(damage[1]), source=source, armor=source != "electricity"))
        )
    if poison := _plainly(_POISON, text):
        kind = next(group for group in poison.groups() if group in KINDS)
        found.append((poison.start(), Poison(**_checked(Poison, {"kind": kind, "modifier": _modifier_in(poison)}))))
    if fear := _plainly(_FEAR, text):
        kind = "gruesome" if re.search(r"gruesome|nause", text) else "terrifying"
        found.append((fear.start(), Fear(**_checked(Fear, {"kind": kind, "modifier": _modifier_in(fear)}))))
    return [hazard for _, hazard in sorted(found, key=lambda each: each[0])]
