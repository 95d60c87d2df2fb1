import json

import pytest

from ordeal.refusal import Refused
from ordeal.rulesets.savage.importing import read_characters

ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")


def found(record):
    [only] = read_characters(json.dumps(record))
    return only


def actor(*items, effects=(), toughness=None, auto=True, kind="character", **system):
    system = {
        "attributes": {name: {"die": {"sides": 8, "modifier": 0}} for name in ATTRIBUTES},
        "stats": {"size": 0, "toughness": toughness or {"value": 0, "armor": 0}},
        "details": {"autoCalcToughness": auto},
    } | system
    return {"name": "Mira", "type": kind, "system": system, "items": list(items), "effects": list(effects)}


def item(kind, name, *effects, **system):
    return {"_id": "item1", "type": kind, "name": name, "system": system, "effects": list(effects)}


def effect(key, value, mode=2, **rest):
    return {"label": "Boon", "changes": [{"key": f"system.{key}", "value": value, "mode": mode}]} | rest


def armor(points, where="torso", status=3, **rest):
    return item("armor", "Coat", armor=points, locations={where: True}, equipStatus=status, **rest)


def export(**rest):
    attributes = [{"name": name, "value": "d8", "dieValue": 8, "mod": 0} for name in ATTRIBUTES]
    return {"name": "Oss", "playerName": "Player", "attributes": attributes, "skills": [], "toughnessTotal": 7} | rest


def test_old_and_new_actors_read_alike_singly_listed_or_one_to_a_line():
    new = json.dumps(
        actor(item("skill", "Notice", die={"sides": 6, "modifier": ""}), effects=[effect("stats.size", 1)])
    )
    old = new.replace('"system', '"data')
    assert read_characters(f"[{new}, {old}]") == read_characters(f"{old}\r\n{new}\r\n") == read_characters(new) * 2
    assert read_characters(f"```json\n{new}\n```") == read_characters(new)
    assert read_characters(old)[0].sheet["traits"]["notice"] == "d6"


@pytest.mark.parametrize(("kind", "flag", "wild"), [("character", None, True), ("npc", 1, True), ("npc", 0, False)])
def test_a_character_is_a_wild_card_and_an_npc_says(kind, flag, wild):
    assert found(actor(kind=kind, wildcard=flag)).sheet["wild_card"] is wild


def test_ids_name_translated_skills_and_edges_and_the_placeholder_is_no_skill():
    read = found(
        actor(
            item("skill", "Spostrzegawczość", swid="notice", die={"sides": 10}),
            item("skill", "Untrained", die={"sides": 4, "modifier": -2}),
            item("hindrance", "Powolny", swid="slow", major=True),
        )
    ).sheet
    assert read["traits"] == dict.fromkeys(ATTRIBUTES, "d8") | {"notice": "d10"}
    assert read["abilities"] == ["Slow (Major)"]


@pytest.mark.parametrize(
    ("items", "points"),
    [
        ([armor(3)], 3),
        ([armor(3, status=1)], 0),
        ([armor(3, where="head")], 0),
        ([armor(3), armor("4"), armor(2)], 5),
        ([armor(3), armor(2, isNaturalArmor=True)], 5),
    ],
)
def test_armor_is_the_best_on_the_torso_half_the_second_and_natural(items, points):
    read = found(actor(*items)).sheet
    assert (read["armor"], read["toughness"]) == (points, 6 + points)


@pytest.mark.parametrize(
    ("auto", "value", "expected"),
    [(True, 9, (6, 0)), (False, 9, (9, 0)), (False, "14(4)", (14, 4)), (False, 0, (6, 0))],
)
def test_stored_toughness_counts_only_when_filled_in_by_hand(auto, value, expected):
    read = found(actor(auto=auto, toughness={"value": value})).sheet
    assert (read["toughness"], read["armor"]) == expected


@pytest.mark.parametrize(("key", "expected"), [("system", (6, 0)), ("data", (11, 3))])
def test_automatic_toughness_counts_the_stored_armor_and_modifier_only_in_the_oldest_files(key, expected):
    stale = actor(armor(3, status=1), toughness={"value": 9, "armor": 3, "modifier": 1})
    stale["effects"] = [effect("stats.toughness.modifier", 1)]
    [read] = read_characters(json.dumps(stale).replace('"system', f'"{key}'))
    assert (read.sheet["toughness"], read.sheet["armor"]) == expected


@pytest.mark.parametrize(
    ("sides", "modifier", "vigor", "toughness"),
    [(1, 0, "d1", 3), (2, 0, "d4", 4), (8, 2, "d8+2", 7), (8, -2, "d8-2", 6), (16, 0, "d12+2", 9)],
)
def test_dice_and_automatic_toughness_are_as_foundry_shows_them(sides, modifier, vigor, toughness):
    record = actor()
    record["system"]["attributes"]["vigor"] = {"die": {"sides": sides, "modifier": modifier}}
    read = found(record).sheet
    assert (read["traits"]["vigor"], read["toughness"]) == (vigor, toughness)


def test_an_effect_that_overrides_toughness_leaves_the_armor_on_top():
    assert found(actor(armor(2), effects=[effect("stats.toughness.value", 10, mode=5)])).sheet["toughness"] == 12


@pytest.mark.parametrize(
    ("log", "names"),
    [
        ("a:Mira b:Oss -a", ["Oss"]),
        ("a:Mira b:Oss a:Pell", ["Pell", "Oss"]),
        ("a:Mira -a a:Pell -c", ["Pell"]),
        ("a:Mira b:Mira", ["Mira", "Mira"]),
        ("a:Mira " * 70, ["Mira"]),
    ],
)
def test_a_packs_later_lines_replace_and_delete_earlier_ones(log, names):
    lines = [
        {"$$indexCreated": {"fieldName": "name"}},
        actor(kind="vehicle") | {"_id": "cart"},
        {"$$deleted": True, "_id": "cart"},
        *(
            {"$$deleted": True, "_id": line[1]} if line[0] == "-" else actor() | {"_id": line[0], "name": line[2:]}
            for line in log.split()
        ),
    ]
    assert [each.sheet["name"] for each in read_characters("\n".join(map(json.dumps, lines)))] == names


@pytest.mark.parametrize(
    ("on_item", "on_actor", "size"),
    [
        ([effect("stats.size", "2")], [], 2),
        ([effect("stats.size", 2, transfer=False)], [], 0),
        ([effect("stats.size", 2, disabled=True)], [], 0),
        ([], [effect("stats.size", 2, transfer=False)], 2),
        ([effect("stats.size", 2)], [effect("stats.size", 2)], 2),
        ([effect("stats.size", 2)], [effect("stats.size", 2, disabled=True)], 0),
        ([effect("stats.size", 2)], [effect("stats.size", 5, mode=5)], 5),
        ([{"system": {"changes": [{"key": "system.stats.size", "value": 1, "type": "add"}]}}], [], 1),
    ],
)
def test_an_active_effect_counts_once(on_item, on_actor, size):
    read = found(actor(item("edge", "Brawny", *on_item), effects=on_actor)).sheet
    assert (read["size"], read["toughness"]) == (size, 6 + size)


def test_effects_on_dice_are_left_to_the_ability():
    read = found(actor(item("edge", "Iron Jaw", effect("attributes.vigor.die.modifier", 2)))).sheet
    assert (read["traits"]["vigor"], read["abilities"]) == ("d8", ["Iron Jaw"])


def test_an_actor_brings_its_wounds_fatigue_and_benny_allowance():
    luck = item("edge", "Luck", effect("bennies.max", 1))
    read = found(actor(luck, wounds={"value": 2}, fatigue={"value": 1}, bennies={"value": 0, "max": 3}))
    assert (read.condition, read.sheet["bennies"]) == ({"Wounds": 2, "Fatigue": 1}, 4)


def test_an_export_has_its_flat_modifiers_in_its_dice():
    record = export(
        skills=[
            {"name": "(Unskilled)", "value": "d4-2"},
            {"name": "Athletics", "value": "d4-1", "mod": 0},
            {"name": "Healing", "value": "d8+2", "mod": 2},
            {"name": "Survival", "value": "d8"},
            {"name": "Boating", "value": "--1"},
        ],
        edges=[{"name": "Healer"}, {"name": "Woodsman"}],
        hindrances=[{"name": "Elderly (major)", "major": True}],
    )
    record["attributes"][4]["mod"] = -1
    read = found(record).sheet
    skills = {"athletics": "d4-1", "healing": "d8+2", "survival": "d8"}
    assert read["traits"] == dict.fromkeys(ATTRIBUTES, "d8") | {"vigor": "d8-1"} | skills
    assert (read["included"], read["toughness"]) == (["Healer", "Elderly"], 7)
    assert "Player" not in json.dumps(read)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (actor(kind="vehicle"), "“Mira” is of the Foundry type “vehicle”"),
        (actor(attributes={}), "no Vigor"),
        (actor(item("skill", "Notice", die={"sides": [6]})), r"items\[0\].system.die.sides must be a whole number"),
        (actor(wounds={"value": 1e300}), "system.wounds.value"),
        (actor() | {"items": "none"}, "items must be a list"),
        (export(skills=[{"name": "Notice", "value": "good"}]), r"skills\[0\].value must be a die"),
        ({"name": "Oss", "attribute_assignments": {}}, "generic JSON export"),
        ({"name": "Oss", "traits": {"vigor": "d6"}, "wild_card": "no"}, "wild_card must be true or false"),
        ({"version": 1}, "isn't a Foundry VTT actor"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(record, cause):
    with pytest.raises(Refused, match=cause):
        found(record)


def test_a_packs_folders_are_not_characters():
    lines = [actor() | {"_id": "a", "name": "#[CF_tempEntity]"}, actor() | {"_id": "b", "name": "Oss"}]
    assert [each.sheet["name"] for each in read_characters("\n".join(map(json.dumps, lines)))] == ["Oss"]
