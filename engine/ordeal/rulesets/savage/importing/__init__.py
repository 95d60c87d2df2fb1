"""Characters as people bring them: stat blocks, Foundry VTT actors, savaged.us exports and Ordeal's own sheets."""

from itertools import islice

from ordeal.basics.pastes import check_size, without_fences
from ordeal.basics.work import Work, finished
from ordeal.model.world import MAX_CARDS
from ordeal.refusal import Refused

from .found import Found, Sheet, check_sheet
from .foundry import is_actor, read_actor
from .own_sheet import read_own_sheet
from .records import Record, is_json, read_records
from .savaged_us import is_builder_backup, read_export
from .stat_block import read_stat_blocks
from .updating import kept_fields, with_condition

__all__ = ["Found", "Sheet", "check_sheet", "kept_fields", "read_characters", "read_in_steps", "with_condition"]


def read_characters(text: str) -> list[Found]:
    """Return every character in a paste or a file, or a refusal that says why not.

    >>> [wolf] = read_characters("Wolf\\nAgility d8, Smarts d6, Spirit d6, Strength d6, Vigor d8")
    >>> wolf.sheet["name"], wolf.sheet["toughness"], "toughness" in wolf.derived
    ('Wolf', 6, True)
    """
    return finished(read_in_steps(text))


def read_in_steps(text: str) -> Work[list[Found]]:
    """Return what `read_characters` does, yielding progress on the way."""
    check_size(text, "a character file or paste")
    text = text.lstrip("\ufeff")
    if "\0" in text or text.startswith("%PDF-"):
        raise Refused("This isn't a plain text file. Open it, then copy and paste the stat block.")
    text = without_fences(text)
    characters = yield from (_read_json if is_json(text) else read_stat_blocks)(text)
    if len(characters) > MAX_CARDS:
        raise Refused(f"This holds more than {MAX_CARDS} characters, the most for a campaign.")
    if not characters:
        raise Refused("No character found. A stat block needs attributes with their dice, such as “Vigor d6”.")
    return characters


def _read_json(text: str) -> Work[list[Found]]:
    """Return the characters. Reading stops at one more than a campaign holds."""
    yield 0
    records, characters = list(islice(read_records(text), MAX_CARDS + 1)), list[Found]()
    for record in records:
        yield len(characters) / len(records)
        characters.append(_read_record(record))
    return characters


def _read_record(record: Record) -> Found:
    if is_builder_backup(record):
        raise Refused(
            f"{record.owner} is from a savaged.us backup, which holds no dice. Use the site's generic JSON export."
        )
    if is_actor(record):
        return read_actor(record)
    if "attributes" in record and "skills" in record:
        return read_export(record)
    if "traits" in record:
        return read_own_sheet(record)
    raise Refused(f"{record.owner} isn't a Foundry VTT actor, a savaged.us export or an Ordeal character.")
