"""A character who is read again, over the sheet that they already have."""

from dataclasses import fields, replace

from ordeal.model.character_reader import Found
from ordeal.model.fields import MAX_ITEMS
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.abilities import ENCUMBERED
from ordeal.rulesets.savage.character.sheet import Sheet as RulesSheet

from .found import Sheet


def kept_fields(found: Found, old: RulesSheet) -> set[str]:
    """Return the fields of the old sheet that are kept, because the source says nothing of them."""
    kept = {field.name for field in fields(RulesSheet)} - Sheet.__annotations__.keys() | set(found.guessed)
    if "bennies" not in found.sheet and ("wild_card" in kept or found.sheet["wild_card"] == old.wild_card):
        kept.add("bennies")
    return kept


def with_condition(sheet: RulesSheet, old: RulesSheet) -> RulesSheet:
    """Return the new sheet, with the part of a condition that is held on the old one."""
    if ENCUMBERED in old.known_abilities and ENCUMBERED not in sheet.known_abilities:
        if len(sheet.abilities) == MAX_ITEMS:
            raise Refused(f"A sheet holds at most {MAX_ITEMS} abilities, and Encumbered needs one place.", "abilities")
        return replace(sheet, abilities=(*sheet.abilities, ENCUMBERED.name))
    return sheet
