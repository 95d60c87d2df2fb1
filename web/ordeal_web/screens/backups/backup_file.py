"""Reading a backup or a rescue file. Nothing in it is trusted, and damage to one campaign costs only that one."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from jinja2 import Environment

from ordeal.basics.numerals import quoted
from ordeal.basics.work import Work
from ordeal.formats.packs import check_format
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from ordeal_web.forms.uploads import refuse_misplaced
from ordeal_web.screens.backups.json_pages import JsonPages, NextPage
from ordeal_web.screens.backups.salvage import Parts, salvage
from ordeal_web.storage import campaigns, libraries
from ordeal_web.storage.copies import Copy
from ordeal_web.storage.libraries import LIBRARIES, SET_ASIDE, Library

MARK = "ordeal_backup"
FORMAT = 1
MAX_BYTES = 200 * 1024 * 1024
TOO_LARGE = "This is over 200 MB, the most for a backup."
_NOT_A_BACKUP = "This isn't an Ordeal backup. A backup's name is like ordeal-backup-2030-01-31.json."
_NO_RECORDS = "The backup's `records` must be a group of named records."
_KEY = re.compile(
    rf"(?P<kind>head|undone|prep|state|journal)/(?P<id>[0-9a-z]{{1,40}})"
    r"(/(?P<at>[0-9]{8})|/(?P<name>journeys|sites|site-[0-9]{1,9}))?"
    rf"|{LIBRARIES}(?P<rules>\w+)|{LIBRARIES}\w+{SET_ASIDE}|{campaigns.CURRENT}|{campaigns.PLAYERS}"
)


@dataclass(slots=True)
class Backup:
    """All that a file holds but its journals, which are most of it."""

    copies: list[Copy] = field(default_factory=list)
    libraries: list[Library] = field(default_factory=list)
    current: str = ""
    repairs: dict[str, list[str]] = field(default_factory=dict)  # by id: what was wrong, and what comes instead
    lost: list[str] = field(default_factory=list)  # what can't be restored, and why


def load(next_page: NextPage, jinja: Environment) -> Work[Backup]:
    """Return what a file holds, with what had to be repaired or left out. One with nothing to restore is refused."""
    backup, by_id = Backup(), defaultdict[str, Parts](Parts)

    def take(key: str, text: str) -> None:
        shape = _KEY.fullmatch(key)
        ending = key.startswith(("state/", "journal/")), key.startswith(campaigns.PREP)
        if (
            not shape
            or (bool(shape["at"]), bool(shape["name"])) != ending
            or int(shape["at"] or 0) > campaigns.MAX_POSITION
        ):
            raise Refused(f"The backup holds a record that Ordeal doesn't know: {quoted(key)}.")
        if shape["id"]:
            by_id[shape["id"]].add(key, text)
        elif key == campaigns.CURRENT:
            backup.current = text
        elif rules := shape["rules"]:
            try:
                backup.libraries.append(libraries.parse(text, rules))
            except Refused as refusal:
                backup.lost.append(f"Your {rule_set_titles().get(rules, '')} hazards can't be restored. {refusal}")

    yield from each_record(next_page, take)
    for campaign_id, parts in by_id.items():
        try:
            copy, backup.repairs[campaign_id] = yield from salvage(campaign_id, parts, jinja)
            backup.copies.append(copy)
        except Refused as refusal:
            backup.lost.append(str(refusal))
    if not backup.copies and not backup.libraries:
        raise Refused(backup.lost[0] if backup.lost else "This backup holds no campaigns and no hazards.")
    backup.copies.sort(key=lambda copy: -copy.head.saved_at)
    return backup


def each_record(next_page: NextPage, take: Callable[[str, str], None]) -> Work[None]:
    """Call `take` with the key and the text of each record in the file."""
    file, found = JsonPages(next_page, "The backup"), dict[str, object]()

    def read_record(key: str) -> Work[None]:
        if not isinstance(text := (yield from file.value()), str):
            raise Refused(f"The backup's record {quoted(key)} must be text.")
        take(key, text)

    def read_field(name: str) -> Work[None]:
        refuse_misplaced(f'"{name}":', "backup")
        if name == "records" and (yield from file.peek()) == "{":
            found[name] = True
            yield from file.fields(read_record)
        elif name == MARK:
            found[name] = yield from file.value()
            check_format(found, MARK, FORMAT, "an Ordeal backup")
        else:
            yield from file.value()

    if not (first := (yield from file.peek())):
        raise Refused("The backup is empty.")
    if first != "{":
        raise Refused(_NOT_A_BACKUP)
    yield from file.fields(read_field)
    yield from file.end()
    if MARK not in found:
        raise Refused(_NOT_A_BACKUP)
    if "records" not in found:
        raise Refused(_NO_RECORDS)
