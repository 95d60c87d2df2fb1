"""Ordeal's own sheets, as `ordeal read` prints them."""

from ordeal.model.character_reader import Found
from ordeal.rulesets.savage.character.sheet import D1, DIE_TYPES

from .abilities import read_ability
from .found import Draft
from .records import Record
from .traits import known_trait, skill_key


def read_own_sheet(record: Record) -> Found:
    draft = Draft(
        record.owner,
        name=record.text("name"),
        wild_card=record.flag("wild_card", default=True),
        armor=record.number("armor"),
        toughness=record.stated_number("toughness"),
        size=record.stated_number("size"),
        bennies=record.stated_number("bennies"),
        wounds=record.number("wounds"),
        fatigue=record.number("fatigue"),
        die_types=(D1, *DIE_TYPES),
    )
    traits = record.child("traits")
    for name in traits.values:
        if trait := known_trait(name) or skill_key(name):
            draft.add_trait(trait, traits.die(name))
    for name in record.texts("abilities"):
        draft.add_ability(read_ability(name))
    included = {spelled for name in record.texts("included") for spelled in read_ability(name).names}
    draft.included = [name for name in draft.abilities if name in included]
    return draft.finish()
