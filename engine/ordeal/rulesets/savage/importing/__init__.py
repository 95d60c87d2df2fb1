"""Characters as people bring them: stat blocks, Foundry VTT actors, savaged.us exports and Ordeal's own sheets."""

from itertools import islice

from ordeal.basics.work import Work
from ordeal.model.character_reader import CharacterReader, Found
from ordeal.model.world import MAX_CARDS
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.sheet import Sheet

from .found import check_sheet
from .foundry import is_actor, read_actor
from .own_sheet import read_own_sheet
from .records import Record, is_json, read_records
from .savaged_us import is_builder_backup, read_export
from .stat_block import read_stat_blocks
from .updating import kept_fields, with_condition


class SavageReader(CharacterReader[Sheet]):
    """Works out the format from the text.

    >>> [wolf] = read_characters("Wolf\\nAgility d8, Smarts d6, Spirit d6, Strength d6, Vigor d8")
    >>> wolf.sheet["name"], wolf.sheet["toughness"], "toughness" in wolf.derived
    ('Wolf', 6, True)
    """

    check_sheet = staticmethod(check_sheet)
    kept_fields = staticmethod(kept_fields)
    with_condition = staticmethod(with_condition)

    def parse(self, text: str) -> Work[list[Found]]:
        characters = yield from (_read_json if is_json(text) else read_stat_blocks)(text)
        if not characters:
            raise Refused("No character found. A stat block needs attributes with their dice, such as “Vigor d6”.")
        return characters


READER = SavageReader()
read_characters = READER.read_characters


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
