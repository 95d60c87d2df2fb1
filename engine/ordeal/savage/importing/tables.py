"""Tables of Traits, rewritten with each value beside its name."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby

from ordeal.savage.sheet import ATTRIBUTES

from .sections import is_label, is_stat_label
from .traits import known_trait, parse_die
from .words import BOLD, rewritten, squash

_LONGEST_HEAD, _MOST_ROWS = 300, 40
_RULE = re.compile(r"[-|:=+ ]*")
_MAY_BE_HEAD = re.compile(
    r"(?i)(?=\D*+\Z).*?\b(?:vig|kon|tough|tgh|rob|dur|r[eé]s|pace|agi|str|athl|atlet|notice|fight|surviv|heal)"
)
_VALUE = re.compile(r"(?i)[dw]? ?[-+−–]?\d.*|\W*")
_NAME_HEADS = ("", "name", "nom", "nome", "nombre", "character", "creature", "npc", "monster")


def columns_as_lines(lines: list[str]) -> Iterator[str]:
    """The lines, where each row under a head of Traits becomes a line for each column."""
    heads: list[str] = []
    for line in _with_traits_as_heads(lines):
        if heads and _RULE.fullmatch(line):
            yield from () if line else ("",)
        elif heads and (row := _row(heads, line)):
            yield from row
        elif not (heads := _heads(line)):
            yield line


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
    line = rewritten(line, ((r"(?i)^attributes: (?=\w)", ""), (r"(?i)(?<=common) (?=knowledge)", "_"), (r"\t+", "\t")))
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
