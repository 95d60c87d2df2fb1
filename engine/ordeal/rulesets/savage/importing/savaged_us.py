"""The generic JSON export of savaged.us, whose dice already include the flat modifiers of abilities."""

from ordeal.model.character_reader import Found
from ordeal.rulesets.savage.character.sheet import ATTRIBUTES

from .abilities import read_ability
from .found import Draft
from .records import Record
from .traits import Die, known_trait, skill_key


def is_builder_backup(record: Record) -> bool:
    """One character's backup, or an entry in the backup of a whole account."""
    return any(key in record for key in ("attribute_assignments", "attributeAssignments", "save_type"))


def read_export(record: Record) -> Found:
    draft = Draft(
        record.owner,
        name=record.text("name"),
        wild_card=record.flag("wildcard", default=True),
        armor=record.number("armorValue"),
        toughness=record.stated_number("toughnessTotal"),
        size=record.stated_number("size"),
        bennies=record.stated_number("benniesMax"),
        wounds=record.number("wounds"),
        fatigue=record.number("fatigue"),
    )
    # An attribute's `value` leaves out its modifier, and a skill's `mod` leaves out part of its own.
    for attribute in record.children("attributes"):
        if (trait := known_trait(attribute.text("name"))) and trait in ATTRIBUTES:
            draft.add_trait(trait, _attribute_die(attribute))
    for skill in record.children("skills"):
        if (trait := skill_key(skill.text("name"))) and not skill.text("value").startswith("-"):
            draft.add_trait(trait, skill.die("value"))
    for kind in ("edges", "hindrances", "abilities"):
        for ability in record.children(kind):
            draft.add_ability(
                read_ability(ability.text("name"), ability.text("description"), major=ability.flag("major"))
            )
    draft.map_older_skills()
    draft.find_included(dice_are_totals=True)
    return draft.finish()


def _attribute_die(attribute: Record) -> Die:
    sides, modifier = attribute.number("dieValue"), attribute.number("mod")
    if 0 < sides <= 12 and (modifier or "+" not in attribute.text("value")):
        return Die(sides, modifier)
    # Steps past d12 are written only in `value`.
    written = attribute.die("value")
    return Die(written.sides, written.modifier + modifier)
