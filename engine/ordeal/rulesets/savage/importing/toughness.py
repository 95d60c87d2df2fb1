"""A stat block's Toughness, and how much of it is Armor."""

import re
from collections.abc import Iterator

from .found import Draft
from .translations import ARMOR
from .words import fold

_ARMOR = rf"(?:{ARMOR}|panzer)"
_PRINTED = re.compile(
    r"(?:\d+ ?\+[^=;\n]{1,60}= ?)?(?P<value>1\n\d(?!\d)|\d\n\d(?=\s?\()|\d{1,9})"
    rf"(?: ?\+ ?(?P<added>\d\d?)\b(?! (?!{_ARMOR})[a-z])| ?/ ?(?P<second>\d\d?)\b"
    r"|[*†]?\s?[(\[{]\s?(?P<aside>[^()\[\]]{1,80}))?"
)
# A number in brackets is Armor, unless it is a Toughness for some occasion.
_BRACKETED = re.compile(
    rf"(?:{_ARMOR}:? |incl\w*\.? )?\+?(\d{{1,9}})(?!\d|\s(?:vs|against|when|while|if|with|in|from)\b)"
)
_WITHOUT_ARMOR = re.compile(rf"(\d{{1,9}})(?:\s(?:un|without\s|w/o\s|no\s){_ARMOR}| ?\+ ?\d+(?:\s{_ARMOR})?$)")
_WITH_ARMOR = re.compile(r"(\d{1,9})\s(?:with|in|from)\b")
_NAMED_POINTS = re.compile(
    rf"\+(\d{{1,2}})\s(?:(?!vs|to )[a-z]+\s)?{_ARMOR}|(?:{_ARMOR}|\bav)[\s:(\[]{{1,3}}\+?(\d{{1,2}})\b(?!\s[a-z])"
)
_BARE_POINTS = re.compile(
    r"(?:^\s*\+?|[(\[]\+?|(?<!\w)\+)(\d{1,2})(?=\s*(?:[\])(,;:/*.]|$|(?:to |on )?(?:the )?torso))"
)
_WORN = re.compile(
    rf"{_ARMOR}|mail|leather|plate|kevlar|vest|jacket|coat|corselet|cuirass|hauberk|gambeson|brigandine|hide|suit|shirt"
    r"|chain|scale|padded|quilted|robes?\b|furs?\b|kette|leder|\bcota|cuero|couro|colete|chaleco|cotte|cuir"
)
_NOT_ON_THE_TORSO = re.compile(
    r"shield|buckler|helm|\b(?:hat|cap|hood|coif)\b|greaves|leggings|bracers|gauntlets|boots|schild|escudo"
    r"|bouclier|casco|yelmo|elmo|casque|barding|piercing"
)


def read_toughness(parts: dict[str, list[str]], natural_armor: int, draft: Draft) -> None:
    text = fold(parts.get("toughness", [""])[0])
    if printed := _PRINTED.match(text):
        draft.toughness = value = int(printed["value"].replace("\n", ""))
        if printed["added"]:
            draft.toughness, draft.armor = value + int(printed["added"]), int(printed["added"])
            return
        if (
            second := int(printed["second"]) if printed["second"] else _bracketed(printed["aside"] or "", value)
        ) is not None:
            draft.armor = second
            if second > value:
                draft.notes.append(f"Toughness {value} ({second}) is read as without armor, then with it.")
                draft.toughness, draft.armor = second, second - value
            elif second and (printed["aside"] or "").startswith("+") and value == draft.unarmored_toughness():
                draft.notes.append(f"Toughness {value} is too low to include Armor +{second}, so that is added.")
                draft.toughness = value + second
            return
    worn = max(_worn_armor(parts), default=0)
    draft.armor = natural_armor + worn
    if draft.toughness is not None and draft.armor:
        # With no brackets to say so, a printed Toughness includes only the Armor that it is high enough to.
        room = draft.toughness - draft.unarmored_toughness()
        if not (included := max((each for each in (draft.armor, natural_armor, worn) if each <= room), default=0)):
            draft.notes.append(
                f"Toughness {draft.toughness} is too low to include Armor +{draft.armor}, left out here."
            )
        draft.armor = included
    if draft.armor:
        draft.derived.append("armor")


def _bracketed(aside: str, toughness: int) -> int | None:
    """The Armor that the brackets after a Toughness give, or the Toughness with it."""
    if (bare := _WITHOUT_ARMOR.match(aside)) and int(bare[1]) <= toughness:
        return toughness - int(bare[1])
    match = _BRACKETED.match(aside) or (
        _WORN.search(aside) and (_WITH_ARMOR.match(aside) or _BARE_POINTS.search(aside))
    )
    return int(match[1]) if match else None


def _worn_armor(parts: dict[str, list[str]]) -> Iterator[int]:
    """The points of each piece for the torso: among the gear, under a label of its own, or beside the Toughness."""
    for kind in ("armor", "gear", "toughness", "parry"):
        for text in parts.get(kind, []):
            for item in re.findall(r"(?:\([^()]{0,200}\)|[^,;•|.])+", re.sub(r"\)(?: and |\n)", "),", fold(text))):
                if all(map(_NOT_ON_THE_TORSO.search, re.split(r"[(\[:]", item)[0].split(" and "))):
                    continue
                if named := _NAMED_POINTS.search(item):
                    yield int(named[1] or named[2])
                elif (kind == "armor" or (kind == "gear" and _WORN.search(item))) and (
                    bare := _BARE_POINTS.search(item.strip().partition("\n")[0] if kind == "armor" else item)
                ):
                    yield int(bare[1])
