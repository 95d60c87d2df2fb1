"""A character who is read again, over the sheet that they already have."""

from dataclasses import fields, replace

from ordeal.model.fields import MAX_ITEMS
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.abilities import ENCUMBERED
from ordeal.rulesets.savage.character.sheet import Sheet as RulesSheet

from .found import Found, Sheet


def kept_fields(found: Found, old: RulesSheet) -> set[str]:
    """The fields of the old sheet that stand, because the source says nothing of them."""
    kept = {field.name for field in fields(RulesSheet)} - Sheet.__annotations__.keys()
    if not found.says_wild_card:
        kept.add("wild_card")
    if "bennies" not in found.sheet and ("wild_card" in kept or found.sheet["wild_card"] == old.wild_card):
        kept.add("bennies")
    return kept


def with_condition(sheet: RulesSheet, old: RulesSheet) -> RulesSheet:
    """The new sheet, with the part of a condition that is held on the old one."""
    if ENCUMBERED in old.known_abilities and ENCUMBERED not in sheet.known_abilities:
        if len(sheet.abilities) == MAX_ITEMS:
            raise Refused(f"A sheet holds at most {MAX_ITEMS} abilities, and Encumbered needs one place.", "abilities")
        return replace(sheet, abilities=(*sheet.abilities, ENCUMBERED.name))
    return sheet
