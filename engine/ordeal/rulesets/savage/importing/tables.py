"""Tables of Traits, rewritten with each value beside its name."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby

from ordeal.basics.work import Work, part
from ordeal.rulesets.savage.character.sheet import ATTRIBUTES

from .sections import is_label, is_stat_label
from .traits import known_trait, parse_die
from .words import BOLD, rewritten, squash

_LONGEST_HEAD, _MOST_ROWS = 300, 40
_LINES_AT_ONCE = 200
_RULE = re.compile(r"[-|:=+ ]*")
_MAY_BE_HEAD = re.compile(
    r"(?i)(?=\D*+\Z).*?\b(?:vig|kon|tough|tgh|rob|dur|r[eé]s|pace|agi|str|athl|atlet|notice|fight|surviv|heal)"
)
_VALUE = re.compile(r"(?i)[dw]? ?[-+−–]?\d.*|\W*")
# `Pace/Parry/Toughness: 6/5/9`; a table copied with each cell on a line of its own; and one copied as a single line.
_WORD, _NUMBER = r"[^\W\d]{3,20}+", r"[dDwW]?\d\d?+(?:[+-]\d)?+(?: ?\(\d\d?\))?+"
_SLASHED = rf"(?m)^(?P<heads>{_WORD}(?: ?/ ?{_WORD}){{1,9}}+):? (?P<values>{_NUMBER}(?: ?/ ?{_NUMBER}){{1,9}}+)$"
_STACKED = rf"(?m)^(?P<heads>(?:{_WORD}:?\n){{2,12}}+)(?P<values>{_NUMBER}(?:\n{_NUMBER}){{1,11}}+)$"
_RUN_ON = rf"(?m)^(?P<heads>(?:{_WORD}:? ){{5,12}}+)(?P<values>{_NUMBER}(?: {_NUMBER}){{4,11}}+)$"
_NAME_HEADS = ("", "name", "nom", "nome", "nombre", "character", "creature", "npc", "monster")


def columns_as_lines(text: str) -> Work[str]:
    """Return the text, where each row under a head of Traits becomes a line for each column."""
    text = yield from part(rewritten(text, [(form, _as_table) for form in (_SLASHED, _STACKED, _RUN_ON)]), 0, 2)
    return (yield from part(_rows_as_lines(text), 1, 2))


def _as_table(found: re.Match[str]) -> str:
    """Heads and then as many values, as two rows under any words that came before them."""
    words, values = (re.split(r" ?[/\n] ?| (?!\()", found[group].strip()) for group in ("heads", "values"))
    heads = words[-len(values) :]
    # With only some of the attributes, there is no telling what else the columns held.
    is_partial = 0 < sum(known_trait(head) in ATTRIBUTES for head in heads) < len(ATTRIBUTES)
    if len(heads) < len(values) or is_partial or not all(map(_takes_number, heads)):
        return found[0]
    before = found[0].partition(heads[0])[0].strip()
    return "\n".join([before, "\t".join(heads), "\t".join(values)]).lstrip()


def _rows_as_lines(text: str) -> Work[str]:
    lines, written, heads = text.split("\n"), list[str](), list[str]()
    for index, line in enumerate(_with_traits_as_heads(lines)):
        if not index % _LINES_AT_ONCE:
            yield min(1, index / len(lines))
        if heads and _RULE.fullmatch(line):
            written += [] if line else [""]
        elif heads and (row := _row(heads, line)):
            written += row
        elif not (heads := _heads(line)):
            written.append(line)
        elif written and all(map(_takes_number, heads)) and (row := _row(heads, written[-1])):
            written[-1:], heads = row, []  # The values stand over their names, as on a character sheet.
    return re.sub(r"\t\t+", "\t", "\n".join(written))


def _with_traits_as_heads(lines: list[str]) -> Iterator[str]:
    """The lines, where a table that has a column for each character is turned to have a row for each."""
    for is_table, group in groupby(lines, key=lambda line: line.startswith("|")):
        table = list(group)
        if is_table and 3 < len(table) <= _MOST_ROWS and squash(_cells(table[0])[0]) in _NAME_HEADS:
            rows = [_cells(line) for line in table if not _RULE.fullmatch(line)]
            dice = [row[1:] for row in rows if known_trait(row[0]) in ATTRIBUTES]
            if len(dice) > 2 and len(set(map(len, rows))) == 1 and all(all(map(parse_die, row)) for row in dice):
                table = [f"| {' | '.join(column)} |" for column in zip(*rows, strict=True)] if dice[0][1:] else table
        yield from table


def _heads(line: str) -> list[str]:
    """The cells of a line that names Traits and holds no values, or none."""
    if not 5 < len(line) < _LONGEST_HEAD or not _MAY_BE_HEAD.match(line):
        return []
    line = re.sub(r"(?i)(?<=common) (?=knowledge)", "_", re.sub(r"(?i)^attributes: (?=\w)|\t(?=\t)", "", line))
    heads = [cell.rstrip(":. ") for cell in _cells(line)]
    numbered = sum(map(_takes_number, heads))
    is_known = numbered + sum(
        is_label(head) or squash(head) in _NAME_HEADS for head in heads if not _takes_number(head)
    )
    return heads if numbered >= 2 and is_known > len(heads) / 2 else []


def _takes_number(head: str) -> bool:
    return bool(known_trait(head)) or is_stat_label(head)


def _row(heads: list[str], line: str) -> list[str]:
    """A line for each cell, with the name first and the attributes next, if this is a row of the table."""
    cells = _cells(line) if len(line) < 10 * _LONGEST_HEAD and re.search(r"\d", line) else []
    if cells and "\t" in line:
        # Several tabs either line the values up, or stand for a spreadsheet's empty cells.
        filled = list(filter(None, cells))
        cells = filled if len(filled) >= len(heads) else cells + [""] * (len(heads) - len(cells))
    if cells and (spare := len(cells) - len(heads)) > 0 and squash(heads[0]) in _NAME_HEADS:
        cells[: spare + 1] = [" ".join(cells[: spare + 1])]
    elif len(cells) > len(heads) and _takes_number(heads[0]) and not _VALUE.fullmatch(cells[0]):
        return _row(["", *heads], line)
    if len(cells) != len(heads):
        return []
    columns = sorted(zip(heads, cells, strict=True), key=lambda column: _place(column[0]))
    if not all(_VALUE.fullmatch(cell) for head, cell in columns if _takes_number(head)):
        return []
    return [f"{head}: {cell}" if _place(head) else f"# {cell}" for head, cell in columns if squash(cell)]


def _place(head: str) -> int:
    if squash(head) in _NAME_HEADS:
        return 0
    return 1 if known_trait(head) in ATTRIBUTES else 2 if _takes_number(head) else 3


def _cells(line: str) -> list[str]:
    line = line.lstrip(f"#{BOLD} ")
    if "|" in line or "\t" in line:
        cells = re.split(r"[|\t]", line.removeprefix("|").removesuffix("|"))
    elif separator := re.search(r"[,;](?![^()]*\))", line):
        cells = next(csv.reader([line], delimiter=separator[0], skipinitialspace=True))
    else:
        cells = re.split(r"(?<!\+) (?:/ )?(?![(+])", line)
    return [cell.strip() for cell in cells]
