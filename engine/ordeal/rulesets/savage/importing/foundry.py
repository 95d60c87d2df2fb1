"""Actors of Foundry VTT's SWADE system, from the versions with `data` to those with `system`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ordeal.basics.work import finished
from ordeal.model.character_reader import Found
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.sheet import ATTRIBUTES, BASE_TOUGHNESS, D1, DIE_TYPES, trait_title

from .abilities import known_name, read_ability, stated_size
from .found import Draft
from .paste import plain_text
from .records import Record, whole_number
from .traits import Die, known_trait, skill_key
from .words import squash, tidy

_STORED, _CARRIED, _EQUIPPED = 0, 1, 3
_LONGEST_DESCRIPTION = 3000
_MODES = {2: "add", 3: "downgrade", 4: "upgrade", 5: "override"}
_TOUGHNESS = re.compile(r" ?(\d{1,9}) ?\( ?\+?(\d{1,9}) ?\) ?")


class Change(NamedTuple):
    key: str
    mode: str
    value: int


def is_actor(record: Record) -> bool:
    return "type" in record and ("system" in record or "data" in record)


def read_actor(actor: Record) -> Found:
    kind = _kind(actor)
    if kind not in ("character", "npc"):
        raise Refused(f"{actor.owner} is of the Foundry type “{kind[:40]}”, not a character or an NPC.")
    system = _system(actor)
    if "attributes.vigor" not in system:
        raise Refused(f"{actor.owner} has no Vigor. Only actors of Foundry's Savage Worlds system can be read.")
    draft = Draft(
        actor.owner,
        name=actor.text("name"),
        wild_card=kind == "character" or system.flag("wildcard"),
        wounds=system.number("wounds.value"),
        fatigue=system.number("fatigue.value"),
        die_types=(D1, *DIE_TYPES),
    )
    for attribute in ATTRIBUTES:
        if f"attributes.{attribute}" in system:
            draft.add_trait(attribute, _die(system.child(f"attributes.{attribute}.die")))
    items = list(actor.children("items"))
    for item in items:
        _read_item(item, draft)
    changes = list(_active_changes(actor, items))
    _read_toughness(system, items, changes, draft)
    # An allowance of 0 was never filled in, and Extras carry one that they don't use.
    if draft.wild_card and (bennies := system.number("bennies.max")):
        draft.bennies = _changed(bennies, changes, "bennies.max")
    for change in changes:
        if raised := re.fullmatch(rf"attributes\.({'|'.join(ATTRIBUTES)})\.die\.sides", change.key):
            draft.notes.append(f"An effect changes the {trait_title(raised[1])} die in Foundry. It is left out here.")
    draft.map_older_skills()
    draft.find_included()
    return draft.finish()


def _kind(document: Record) -> str:
    return squash(document.text("type"))


def _system(document: Record) -> Record:
    return document.child("system" if "system" in document else "data")


def _die(die: Record) -> Die:
    sides, modifier = die.number("sides"), die.number("modifier")
    # Foundry counts on past d12 in sides: 14 is d12+1. Below a d4 it has only the d1.
    if sides in range(14, 25, 2):
        return Die(12, modifier + (sides - 12) // 2)
    return Die(4 if sides in (2, 3) else sides, modifier)


def _read_item(item: Record, draft: Draft) -> None:
    kind, name, system = _kind(item), item.text("name"), _system(item)
    if kind == "skill" and not system.number("die.sides"):
        draft.notes.append(f"The skill “{tidy(name[:40])}” has no die, and is left out.")
    elif kind == "skill" and (trait := skill_key(name)) and skill_key(system.text("swid") or name):
        by_id = known_trait(system.text("swid"))
        # A skill copied from another and renamed keeps the first one's id, and gives way to it.
        if by_id and by_id not in (*ATTRIBUTES, *draft.traits):
            trait = by_id
        if trait == known_trait(name):
            draft.traits.pop(trait, None)
        draft.add_trait(trait, _die(system.child("die")))
    elif kind in ("edge", "hindrance", "ability"):
        major = system.flag("major") or system.text("severity") == "major"
        if known_name(system.text("swid")) and not known_name(name):
            name = system.text("swid")
        detail = finished(plain_text(system.text("description")[:_LONGEST_DESCRIPTION])) if kind == "ability" else ""
        draft.add_ability(read_ability(name, detail, major=major))


def _read_toughness(system: Record, items: list[Record], changes: list[Change], draft: Draft) -> None:
    size = _changed(system.number("stats.size"), changes, "stats.size")
    named_sizes = [named for name in draft.abilities if (named := stated_size(name))]
    draft.size = size or next(iter(named_sizes), 0)
    worn = [_system(item) for item in items if _kind(item) == "armor" and _is_in_use(item)]
    torso = [armor for armor in worn if armor.flag("locations.torso", default="locations" not in armor)]
    armor = _changed(_layered(torso), changes, "stats.toughness.armor")
    stored = system.child("stats.toughness")
    if not system.flag("details.autoCalcToughness"):
        if written := _TOUGHNESS.fullmatch(str(stored.get("value"))):
            draft.toughness, draft.armor = int(written[1]), int(written[2])
            return
        if stored.number("value"):
            draft.toughness, draft.armor = stored.number("value"), stored.number("armor") or armor
            return
    draft.armor, bonus = armor, sum(armor.number("toughness") for armor in torso)
    # Automatic Toughness has ignored the stored armor and modifier since the versions that wrote `data`.
    if system.path == "data." or not system.flag("details.autoCalcToughness"):
        # Stored armor may be an old total of the same items and effects, so the two are never added.
        draft.armor = armor or stored.number("armor")
        bonus += _changed(stored.number("modifier"), changes, "stats.toughness.modifier")
    die = draft.traits.get(system.text("details.toughnessTrait"), draft.traits["vigor"])
    # Foundry counts half the bonus of any die, where the book counts only a d12's.
    base = BASE_TOUGHNESS + (die.sides + 1) // 2 + max(die.modifier, 0) // 2
    draft.toughness = _changed(base + size + bonus, changes, "stats.toughness.value") + draft.armor
    draft.derived.append("toughness")
    if draft.size != size:
        draft.notes.append(f"Size {draft.size} is only named in Foundry, and Toughness leaves it out as Foundry does.")


def _layered(torso: list[Record]) -> int:
    """The best armor, half of the second best, and natural armor."""
    natural = sum(armor.number("armor") for armor in torso if armor.flag("isNaturalArmor"))
    layers = sorted((armor.number("armor") for armor in torso if not armor.flag("isNaturalArmor")), reverse=True)
    best, second, *_ = (*layers, 0, 0)
    return best + second // 2 + natural


def _is_in_use(item: Record) -> bool:
    kind, system = _kind(item), _system(item)
    if kind not in ("armor", "shield", "weapon", "gear"):
        return True
    status = system.stated_number("equipStatus")
    if status is None:
        status = _EQUIPPED if system.flag("equipped") else _CARRIED
    if kind == "gear" and not system.flag("equippable"):
        return status > _STORED
    return status > _CARRIED


def _active_changes(actor: Record, items: list[Record]) -> Iterator[Change]:
    """Older versions copy an item's effects to the actor, and then the copy is the one that is switched on or off."""
    copies = set()
    for effect in actor.children("effects"):
        changes = tuple(_changes(effect))
        copies |= {(_effect_name(effect), changes), (effect.text("origin").rpartition(".")[2], changes)}
        if not effect.flag("disabled"):
            yield from changes
    for item in filter(_is_in_use, items):
        for effect in item.children("effects"):
            changes = tuple(_changes(effect))
            is_copied = any(mark and (mark, changes) in copies for mark in (_effect_name(effect), item.text("_id")))
            if effect.flag("transfer", default=True) and not effect.flag("disabled") and not is_copied:
                yield from changes


def _effect_name(effect: Record) -> str:
    return effect.text("name") or effect.text("label")


def _changes(effect: Record) -> Iterator[Change]:
    for change in effect.children("changes" if effect.get("changes") else "system.changes"):
        if (value := whole_number(change.get("value"))) is not None:
            key = change.text("key").strip().removeprefix("system.").removeprefix("data.")
            yield Change(key, change.text("type") or _MODES.get(change.number("mode"), ""), value)


def _changed(value: int, changes: list[Change], key: str) -> int:
    """Foundry's order: additions, then limits, then overrides."""
    relevant = [change for change in changes if change.key == key]
    value += sum(change.value for change in relevant if change.mode == "add")
    value = min([value, *(change.value for change in relevant if change.mode == "downgrade")])
    value = max([value, *(change.value for change in relevant if change.mode == "upgrade")])
    return [value, *(change.value for change in relevant if change.mode == "override")][-1]
