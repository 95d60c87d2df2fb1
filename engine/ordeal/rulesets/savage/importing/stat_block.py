"""Stat blocks pasted from PDFs, web pages and Markdown."""

import re
from collections.abc import Iterator

from ordeal.basics.work import Work, part
from ordeal.model.character_reader import Found
from ordeal.model.world import MAX_CARDS

from .abilities import read_ability, stated_armor, stated_size
from .entries import entries
from .found import Draft, owner_name
from .heading import Heading, find_heading, name_anywhere
from .paste import plain_text
from .printed_dice import Run, attribute_runs, find_attributes, read_attributes, read_skills
from .sections import STATS, sections
from .titles import stated_wild_card
from .toughness import read_toughness
from .words import fold

# How far from its attributes a character's other values are looked for: about ten printed pages.
_REACH = 30_000
_ATTRIBUTES_LABEL = re.compile(r"at+ribut[a-z]*[\s:|•—-]*\Z")
_NUMBER = re.compile(r"[+-]?\d{1,9}")


def read_stat_blocks(text: str) -> Work[list[Found]]:
    """Return the characters. Reading stops at one more than a campaign holds."""
    text = yield from part(plain_text(text), 0, 2)
    return (yield from part(_read_plain(text), 1, 2))


def _read_plain(text: str) -> Work[list[Found]]:
    folded = fold(text)
    attributes = yield from part(find_attributes(folded), 0, 3)
    blocks = yield from part(_find_blocks(attribute_runs(attributes, folded), text, folded), 1, 3)
    return (yield from part(_read_blocks(blocks, text), 2, 3))


def _find_blocks(runs: Iterator[Run], text: str, folded: str) -> Work[list[tuple[Heading, Run]]]:
    """Return the runs of attributes that are somebody's, and not a mention such as `2 + half Vigor d6`."""
    blocks: list[tuple[Heading, Run]] = []
    previous: Run | None = None
    mentions, mention = 0, None
    for run in runs:
        yield run.start / len(text)
        if len(run.matches) < 3 and not _ATTRIBUTES_LABEL.search(folded[max(run.start - 20, 0) : run.start]):
            mentions, mention = mentions + 1, run
            continue
        if not (previous and run.restates(previous)) or _heading(text, previous, run).name:
            blocks.append((_heading(text, blocks[-1][1] if blocks else None, run), run))
        if len(blocks) > MAX_CARDS:
            break
        previous = run
    if mention and mentions == 1 and not blocks and _is_a_note(mention, folded):
        return [(_heading(text, None, mention), mention)]
    return blocks


def _is_a_note(mention: Run, folded: str) -> bool:
    """Whether it stands apart, as in `Guard: Vigor d8`. That is a character, when it is all there is."""
    is_in_sentence = folded[: mention.start].rstrip(" ")[-1:].isalpha()
    return not is_in_sentence and not re.match(r"[\s|]*[dw]\d", folded[mention.end :])


def _read_blocks(blocks: list[tuple[Heading, Run]], text: str) -> Work[list[Found]]:
    characters: list[Found] = []
    for place, (heading, run) in enumerate(blocks, 1):
        yield len(characters) / len(blocks)
        if len(blocks) == 1 and not heading.name:
            heading = Heading(name_anywhere(text[: run.end + _REACH]), heading.start)
        end = blocks[place][0].start if place < len(blocks) else len(text)
        above, below = text[heading.start : run.start], text[run.start : min(end, run.end + _REACH)]
        characters.append(_read_block(Draft(owner_name(heading.name, place), heading.name), heading, run, above, below))
    return characters


def _heading(text: str, previous: Run | None, run: Run) -> Heading:
    start = max(previous.end if previous else 0, run.start - _REACH)
    heading = find_heading(text[start : run.start], is_first=not previous)
    return heading._replace(start=start + heading.start)


def _read_block(draft: Draft, heading: Heading, run: Run, above: str, below: str) -> Found:
    read_attributes(run, draft)
    parts: dict[str, list[str]] = {}
    for kind, text in (*sections(below, "attributes"), *sections(above, "other")):
        parts.setdefault(kind, []).append(text)
    for kind in ("skills", "attributes", *dict.fromkeys(STATS.values())):
        for text in parts.get(kind, []):
            read_skills(text, draft, any_name=kind == "skills")
    natural_armor = _read_abilities(parts, draft)
    if size := _NUMBER.match(fold(parts.get("size", [""])[0])):
        draft.size = int(size[0])
    if bennies := _NUMBER.match(parts.get("bennies", [""])[0]):
        draft.bennies = int(bennies[0])
    read_toughness(parts, natural_armor, draft)
    _read_wild_card(heading, above, below, draft, is_creature="special" in parts)
    draft.map_older_skills()
    draft.find_included()
    return draft.finish()


def _read_abilities(parts: dict[str, list[str]], draft: Draft) -> int:
    """Size and natural Armor are printed among the abilities. Returns that Armor."""
    armor = 0
    for kind in ("list", "special"):
        for text in parts.get(kind, []):
            for name, detail in entries(text, described=kind == "special"):
                entry = f"{name}:{detail}"
                if (size := stated_size(entry)) is not None:
                    draft.size = size
                elif (natural := stated_armor(entry)) is not None:
                    armor = natural
                else:
                    draft.add_ability(read_ability(name, detail))
    return armor


def _read_wild_card(heading: Heading, above: str, below: str, draft: Draft, *, is_creature: bool) -> None:
    stated = stated_wild_card(above)
    if stated is None and (line := re.search(r"(?im)^\W{0,3}(?:wild ?card(?:\.?$|:.*)|(?:type|role|extra):.*)", below)):
        stated = stated_wild_card(line[0])
    if stated is not None:
        draft.wild_card = stated
        return
    draft.derived.append("wild_card")
    if heading.has_symbol:
        draft.notes.append("The mark before the name is read as the Wild Card symbol.")
    else:
        draft.wild_card, draft.says_wild_card = not is_creature, False
        draft.notes.append("The text doesn't say Wild Card or Extra, so check the switch.")
