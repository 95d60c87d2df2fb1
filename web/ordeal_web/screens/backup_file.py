"""Reading a backup or a rescue file. Nothing in it is trusted, and damage to one campaign costs only that one."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from jinja2 import Environment

from ordeal import saves
from ordeal.numerals import quoted
from ordeal.packs import marked
from ordeal.refusal import Refused
from ordeal.registry import rule_set_titles
from ordeal_web import shelf
from ordeal_web.screens import library_shelf
from ordeal_web.screens.campaigns_shelf import Copy
from ordeal_web.screens.importing_files import kind_of, refuse_misplaced
from ordeal_web.screens.library_shelf import LIBRARIES, SET_ASIDE, Library
from ordeal_web.screens.salvage import Parts, salvage

FORMAT = 1
MAX_BYTES = 200 * 1024 * 1024
TOO_LARGE = "This is over 200 MB, the most for a backup."
_KEY = re.compile(
    rf"head/(?P<head>[0-9a-z]{{1,40}})|(?P<kind>state|journal)/(?P<id>[0-9a-z]{{1,40}})/(?P<at>[0-9]{{8}})"
    rf"|{LIBRARIES}(?P<rules>\w+)|{LIBRARIES}\w+{SET_ASIDE}|{shelf.CURRENT}|{shelf.PLAYERS}"
)


@dataclass(slots=True)
class Backup:
    copies: list[Copy] = field(default_factory=list)
    libraries: list[Library] = field(default_factory=list)
    current: str = ""
    repairs: dict[str, list[str]] = field(default_factory=dict)  # by id: what was wrong, and what comes instead
    lost: list[str] = field(default_factory=list)  # what can't be restored, and why


def dump(records: Mapping[str, str]) -> str:
    return json.dumps({"ordeal_backup": FORMAT, "records": records}, separators=(",", ":"))


# One file is sent several times between its preview and its last write.
@lru_cache(maxsize=1)
def load(text: str, jinja: Environment) -> Backup:
    records = _records(text)
    backup, campaigns = Backup(current=records.get(shelf.CURRENT, "")), defaultdict[str, Parts](Parts)
    for key, record in records.items():
        if not (shape := _KEY.fullmatch(key)) or int(shape["at"] or 0) > shelf.MAX_POSITION:
            raise Refused(f"The backup holds a record that Ordeal doesn't know: {quoted(key)}.")
        if shape["head"]:
            campaigns[shape["head"]].head = record
        elif shape["id"]:
            parts = campaigns[shape["id"]]
            (parts.states if shape["kind"] == "state" else parts.journal)[int(shape["at"])] = record
        elif rules := shape["rules"]:
            try:
                backup.libraries.append(library_shelf.parse(record, rules))
            except Refused as refusal:
                backup.lost.append(f"Your {rule_set_titles().get(rules, '')} hazards can't be restored. {refusal}")
    for campaign_id, parts in campaigns.items():
        try:
            copy, backup.repairs[campaign_id] = salvage(campaign_id, parts, jinja)
            backup.copies.append(copy)
        except Refused as refusal:
            backup.lost.append(str(refusal))
    if not backup.copies and not backup.libraries:
        raise Refused(backup.lost[0] if backup.lost else "This backup holds no campaigns and no hazards.")
    backup.copies.sort(key=lambda copy: -copy.head.saved_at)
    return backup


def _records(text: str) -> dict[str, str]:
    if len(text) > MAX_BYTES or (not text.isascii() and len(text.encode(errors="replace")) > MAX_BYTES):
        raise Refused(TOO_LARGE)
    refuse_misplaced(text, "backup")
    if not kind_of(text) and not re.match(r"[\s\ufeff]*([{\[]|$)", text):
        raise Refused("This isn't an Ordeal backup. A backup's name is like ordeal-backup-2030-01-31.json.")
    data = marked(saves.parse_json(text, "The backup"), "ordeal_backup", FORMAT, "an Ordeal backup")
    records = data.get("records")
    if not isinstance(records, dict):
        raise Refused("The backup's `records` must be a group of named records.")
    for key, record in records.items():
        if not isinstance(record, str):
            raise Refused(f"The backup's record {quoted(key)} must be text.")
    return records
