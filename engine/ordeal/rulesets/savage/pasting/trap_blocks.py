"""Traps and haunts, pasted as they are printed: `Type: …; Notice Check: …; Thievery Check: …; Effect: …`."""

import re
from collections.abc import Iterator

from ordeal.basics.durations import HOUR
from ordeal.basics.numerals import quoted
from ordeal.basics.pastes import check_size
from ordeal.basics.work import Work
from ordeal.commands.pasting import Reading, with_plain_lines
from ordeal.model.fields import MAX_NAME, MAX_NOTE
from ordeal.model.world import MAX_CARDS
from ordeal.refusal import Refused
from ordeal.rulesets.savage.fixtures.traps.placing import PlaceTrap
from ordeal.rulesets.savage.fixtures.traps.trap import HAUNT, Design
from ordeal.rulesets.savage.harm.fatigue import UNITS
from ordeal.rulesets.savage.pasting.trap_effects import checked_values, read_effects
from ordeal.rulesets.savage.pasting.trap_phrases import ANY_DIE, PUNCTUATION, RULE_WORDS

MARKUP = str.maketrans({**dict.fromkeys("*_#>`\ufeff\u00ad•", ""), "|": ";"})
LABEL = re.compile(
    r"\b(type|notice|thievery|trigger|effect|wound|reset|destruction)s?(?:\s{1,3}(?:check|roll))? {0,3}:", re.IGNORECASE
)
_MODIFIER = re.compile(r"([+-]) ?(\d+)")
_LEAD_END = re.compile(r"[;.]|\((?![+-]|at )")
_STRAY_RULE = re.compile(rf"{ANY_DIE.pattern}|[a-z]:")
_RESET = re.compile(r"(?:after |every )?(\d{1,6}(?:\.\d{1,3})?|an?|one) ?(round|min|hour|hr|day|week)")
_RESET_UNITS = {**UNITS, "min": UNITS["minute"], "hr": HOUR, "week": 7 * UNITS["day"]}
_SIZE = re.compile(r"\bsize ([+-]?\d{1,2}) or (?:larger|more|greater|bigger)")
_NO = re.compile(r"(?:no|none|n/a|never|manual(?:ly)?|repair)\b|-?$")
_ABOUT = "about"  # the lines between a name and its block


def read_trap_blocks(text: str) -> Work[list[Reading]]:
    """Return a tile for each block.

    >>> from ordeal.basics.work import finished
    >>> block = "Oubliette\\nType: Mechanical; Notice Check: Yes, at –2\\nEffect: They fall 20 feet."
    >>> [tile] = finished(read_trap_blocks(block))
    >>> trap = tile.command.design
    >>> trap.name, trap.notice, trap.thievery, trap.effects[0].feet
    ('Oubliette', -2, None, 20.0)
    """
    check_size(text, "a paste")
    text, readings = with_plain_lines(text), list[Reading]()
    yield 0
    for number, (name, block) in enumerate(_blocks(text.translate(MARKUP)), 1):
        yield len(readings) / MAX_CARDS
        if number > MAX_CARDS:
            raise Refused(f"This holds more than {MAX_CARDS} traps, the most for a campaign.")
        try:
            readings.append(_reading(name, block))
        except Refused as refusal:
            raise Refused(f"{name or f'Trap {number}'}: {refusal}") from None
    if not readings:
        raise Refused("No trap found. A block starts with its type, such as “Type: Mechanical”.")
    return readings


def _blocks(text: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each `Type:` starts a block. A short line before it, with no full stop, is its name."""
    first = next((each.start() for each in LABEL.finditer(text) if each[1].lower() == "type"), len(text))
    parts = LABEL.split(text[first:])[1:]
    name, block = "", dict[str, str]()
    for label, value in zip(map(str.lower, parts[::2]), parts[1::2], strict=True):
        if label == "type":
            last = next(reversed(block), "")
            rest, title, about = _split_title(block[last] if block else "\n" + text[:first])
            if block:
                yield name, {**block, last: rest}
            name, block = title, {_ABOUT: (about if block or title else rest)[-MAX_NOTE:], label: value}
        elif label in block:
            raise Refused(f"{name or 'A trap'} has “{label.title()}:” twice. Each trap starts with its “Type:”.")
        else:
            block[label] = value
    if block:
        yield name, block


def _split_title(text: str) -> tuple[str, str, str]:
    """The text before its last heading, the heading, and any description under that."""
    lines = text.rstrip().split("\n")
    for index in range(len(lines) - 1, 0, -1):
        line, above = " ".join(lines[index].split()).rstrip(":;- "), lines[index - 1].rstrip()
        is_apart = not above or above[-1] in ".!)" or index == len(lines) - 1
        is_titled = line[:1].isupper() and len(line) <= MAX_NAME // 2 and line[-1] not in ".,!"
        if is_apart and is_titled and not ANY_DIE.search(line):
            return "\n".join(lines[:index]), line.title() if line.isupper() else line, "\n".join(lines[index + 1 :])
    return text, "", ""


def _reading(name: str, block: dict[str, str]) -> Reading:
    said = {label: " ".join(value.split()).strip(" ;,") for label, value in block.items()}
    if any(len(value) > MAX_NOTE for value in said.values()):
        raise Refused(f"an entry is over {MAX_NOTE:,} characters.")
    lower = {label: value.lower().translate(PUNCTUATION) for label, value in said.items()}
    if not (kind := re.match(r"mechanical|magic|haunt", lower["type"])):
        raise Refused(f"the type is Mechanical, Magical or Haunt; not {quoted(said['type'])}.")
    effects, size = read_effects(said.get("effect", "")), _SIZE.search(lower.get("trigger", ""))
    reset = _reset_hours(lower.get("reset", ""))
    entries = {label: value if label == _ABOUT else f"{label.title()}: {value}" for label, value in said.items()}
    stray = [label for label in said if _says_more(label, lower[label])]
    noted = dict.fromkeys(("effect", "destruction", *(() if reset else ("reset",)), *stray))
    values = {
        "name": name or ("Haunt" if kind[0] == HAUNT else "Trap"),
        "type": kind[0].replace("magic", "magical"),
        "notice": _check("Notice", lower.get("notice", "")),
        "thievery": _check("Thievery", lower.get("thievery", "")),
        "evasion": effects.evasion,
        "trigger": said.get("trigger", ""),
        "least_size": size and size[1],
        "wounds": re.split(r"[ ;.(]", lower["wound"])[0] if not _NO.match(lower.get("wound", "")) else None,
        "reset_hours": reset,
        "notes": "\n".join(entries[label] for label in noted if said.get(label)),
    }
    design = Design(**checked_values(Design, values), effects=effects.hazards)
    unread = (*effects.unread, *(entries[label] for label in stray))
    return Reading(
        design.name, PlaceTrap(design=design), icon="cog", asks=True, unread=unread, source=said.get("effect", "")
    )


def _says_more(label: str, text: str) -> bool:
    """Whether an entry holds a rule that its field has no room for, such as one under a label that isn't known."""
    if label in ("notice", "thievery", "wound"):
        rest = _LEAD_END.split(text, maxsplit=1)[1:]
        return len(_MODIFIER.findall(text)) > 1 or any(RULE_WORDS.search(each) or ":" in each for each in rest)
    if label == _ABOUT:
        return bool(re.search(r"\d", text) or _STRAY_RULE.search(text))
    return label != "effect" and bool(_STRAY_RULE.search(text))


def _check(skill: str, text: str) -> str | None:
    if _NO.match(text):
        return None
    lead = _LEAD_END.split(text)[0]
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
