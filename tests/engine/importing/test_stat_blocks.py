import textwrap

import pytest

from ordeal.refusal import Refused
from ordeal.rulesets.savage.importing import read_characters

ATTRIBUTES = "Attributes: Agility d8, Smarts d6, Spirit d4, Strength d12+2, Vigor d10\n"
DICE = {"agility": "d8", "smarts": "d6", "spirit": "d4", "strength": "d12+2", "vigor": "d10"}
TROLL = f"""W Bog Troll
It waits under the causeway for
carts that come by after dark.
{ATTRIBUTES}Skills: Athletics d8, Common Knowledge d4, Notice d6-1
Pace: 6; Parry: 5 (6 with club); Toughness: 12 (2)
Hindrances: Slow (Major), Vow (Minor—guard the bog, always)
Edges: Nerves of Steel (Imp), Iron Jaw
Powers: Healing, barrier (Toughness 10).
Gear: Club (Str+d6), charm (d10 Smarts, Survival d12).
Special Abilities:
\x84 Armor +2: Bark and moss.
\x84 Immunity: Cold and poison; fire still burns it.
\x84 Size 3: As tall as a hay cart.
"""


def found(text):
    [only] = read_characters(text)
    return only


def sheet(text):
    return found(text).sheet


def test_a_block_is_read_whole_and_the_decoys_in_its_gear_and_powers_are_not():
    assert sheet(TROLL) == {
        "name": "Bog Troll",
        "wild_card": True,
        "traits": DICE | {"athletics": "d8", "common_knowledge": "d4", "notice": "d6-1"},
        "abilities": [
            "Slow (Major)",
            "Vow (Minor—guard the bog, always)",
            "Improved Nerves of Steel",
            "Iron Jaw",
            "Immunity (Cold)",
            "Immunity (Poison)",
        ],
        "armor": 2,
        "toughness": 12,
        "size": 3,
    }


@pytest.mark.parametrize("width", [*range(16, 80, 7), 5000])
def test_lines_may_break_between_any_two_words_or_nowhere(width):
    wrapped = "W Bog Troll\n" + textwrap.fill(TROLL.partition("\n")[2], width)
    assert sheet(wrapped) == sheet(TROLL)


@pytest.mark.parametrize(
    ("whole", "broken"),
    [
        ("Toughness: 12", "Tough-\nness:\n12"),
        ("Toughness: 12", "Tough\nness: 1\n2"),
        ("Vigor d10", "Vigor\n\t\td10"),
        ("Vigor d10", "Vig\nor d1\n0"),
        ("d12+2", "d12\n+2"),
        ("d12+2", "d12 + 2"),
        ("d6-1", "d6−1"),
        ("d6-1", "d6–1"),
        ("Athletics", "Ath\xadletics"),
        ("Spirit d4, ", "Spirit d4,\nThe Fen Book 66\n"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        (" ", "\xa0"),
        ("W Bog", "\ufeffW Bog"),
        ("W Bog", "Monday, 3 May\n\nW Bog"),
        ("\x84", "@"),
        ("\x84", "-"),
        ("\x84 ", ""),
    ],
)
def test_how_a_paste_was_broken_or_saved_changes_nothing(whole, broken):
    assert sheet(TROLL.replace(whole, broken)) == sheet(TROLL)


@pytest.mark.parametrize(
    "text",
    [
        "Attribute: Geschicklichkeit W8, Konstitution W10, Stärke W12+2, Verstand W6 (T), Willenskraft W4\n"
        "Fertigkeiten: Wahrnehmung W8\nParade: 5; Robustheit: 9 (1)\nSpezialfähigkeiten:\n• Untot: ja\n• Größe –1: x",
        "Atributos: Agilidad d8, Astucia d6, Espíritu d4, Fuerza d12+2, Vigor d10.\nHabilidades: Notar d8.\n"
        "Paso: 6; Dureza: 9 (1).\nCapacidades especiales:\n• No muerto: sí.\n• Tamaño -1: x",
        "Atributos: Agilidade d8, Astúcia d6, Espírito d4, Força d12+2, Vigor d10\nPerícias: Perceber d8\n"
        "Aparar: 5; Resistência: 9 (1)\nHabilidades Especiais:\n• Morto-vivo: sim\n• Tamanho -1: x",
        "Attributs : Agilité d8, Âme d4, Force d12+2, Intellect d6, Vigueur d10\nCompétences : Perception d8\n"
        "Allure : 6 ; Résistance : 9 (1)\nCapacités spéciales :\n• Mort-vivant : Résistance +2.\n• Taille -1 : x",
        "AGI\tÂME\tFOR\tINT\tVIG\nd8\td4\td12+2\td6\td10\n\nCompétences : Perception d8.\n\nPAR\tRES\n6\t9 (1)\n\n"
        "### Capacités spéciales\n- Mort-vivant : oui.\n- Taille -1 : x",
        f"<p>{ATTRIBUTES}</p><p><b>Skills:</b> Notice&nbsp;d8</p><p><b>Toughness</b>: 9 (1)</p>"
        "<h3>Special Abilities</h3><ul><li><b>Undead:</b> yes</li><li>Size -1</li></ul>",
    ],
)
def test_five_languages_and_web_pages_give_the_same_sheet(text):
    read = sheet(text)
    assert read["traits"] == DICE | {"notice": "d8"}
    assert (read["toughness"], read["armor"], read["size"], read["abilities"]) == (9, 1, -1, ["Undead"])


def test_a_markdown_sheet_is_read_from_its_cells_and_not_its_remarks():
    text = """# Mira Vale — ferry pilot
## Papers
## Attributes
Each starts at d4. Human. Wild Card.

| Attribute | Die | + |
|---|---|---|
| Agility | **d8** | raised from Agility d6 |
| Smarts | **d6** | — |
| Spirit | **d4** | — |
| Strength | **d12** | +2 |
| Vigor | **d10** | — |
## Derived statistics
| **Toughness** | 8 | more than 2 + half Vigor d6 |
| **Bennies** | 4 | |
## Skills
| Notice* (Smarts) | **d8** | **+2** from Alertness (so d8+2) |
## Edges
Free: **Alertness**. Advances: **Woodsman**.

| Edge | Needs |
|---|---|
| **Alertness** | Novice |
| **Woodsman** | Spirit d6+, Survival d8+ |
"""
    assert sheet(text) == {
        "name": "Mira Vale",
        "wild_card": True,
        "traits": DICE | {"notice": "d8"},
        "abilities": ["Alertness", "Woodsman"],
        "armor": 0,
        "toughness": 8,
        "bennies": 4,
    }


def test_each_of_several_blocks_keeps_its_own_values():
    text = f"Guard\n{ATTRIBUTES}Edges: Brave, Combat\nReflexes\n{TROLL}\nRat\nToughness: 3\n{ATTRIBUTES}"
    guard, troll, rat = (each.sheet for each in read_characters(text))
    assert (guard["name"], guard["toughness"], guard["abilities"]) == ("Guard", 7, ["Brave", "Combat Reflexes"])
    assert troll == sheet(TROLL)
    assert (rat["name"], rat["toughness"]) == ("Rat", 3)


def test_a_table_gives_a_character_for_each_row():
    text = "| Name | Agility | Spirit | Vigor |\n|-|-|-|-|\n| Mira | d6 | d8 | d10 |\n| Oss | d4 | d4 | d6 |"
    rows = [(each.sheet["name"], each.sheet["traits"]["vigor"]) for each in read_characters(text)]
    assert rows == [("Mira", "d10"), ("Oss", "d6")]


def test_the_same_dice_in_a_second_language_are_the_same_character():
    again = "Geschicklichkeit W8, Verstand W6, Geist W4, Stärke W12+2, Konstitution W10 · Robustheit 9"
    assert sheet(f"# Oss\n{ATTRIBUTES}\n{again}")["toughness"] == 9
    assert len(read_characters(f"# Oss\n{ATTRIBUTES}\n# Mira\n{again}")) == 2


def test_a_table_copied_from_a_web_page_has_tabs_between_its_cells():
    rows = "".join(f"{name.title()}\t{die}\t—\n" for name, die in DICE.items())
    read = sheet(f"Oss\nAttribute\tDie\t+\n{rows}Skill\tDie\tNotes\nNotice (Smarts)\td8\t+2 from Alertness")
    assert (read["name"], read["traits"]) == ("Oss", DICE | {"notice": "d8"})


def test_a_paragraph_is_no_name():
    read = found(f"Lord of the Marsh and keeper of the\nOld Road, he is seldom seen.\n{ATTRIBUTES}")
    assert (read.sheet["name"], read.missing) == ("", ("name",))


@pytest.mark.parametrize("name", ["<img src=x>", "{{ 7*7 }}", "[a](b)", "Dr. Oss Jr.", "giant rat", "Soldier"])
def test_a_name_stays_as_written(name):
    assert sheet(f"{name}\n{ATTRIBUTES}")["name"] == name


@pytest.mark.parametrize(
    ("title", "wild_card", "is_guess"),
    [
        ("[WC] Oss", True, False),
        ("Oss (Wild Card)", True, False),
        ("**Oss** — Extra; on the gate", False, False),
        ("Oss\nWild Card: no", False, False),
        ("W Oss", True, True),
        ("Oss\nThey follow a Wild Card chief.", False, True),
    ],
)
def test_wild_card_is_read_where_it_is_marked_and_otherwise_shown_as_a_guess(title, wild_card, is_guess):
    read = found(f"{title}\n{ATTRIBUTES}Special Abilities:\n• Hardy")
    assert (read.sheet["name"], read.sheet["wild_card"], "wild_card" in read.derived) == ("Oss", wild_card, is_guess)


@pytest.mark.parametrize(
    ("rest", "toughness"),
    [
        ("", 7),
        ("Edges: Brawny", 8),
        ("Edges: Brawny\nSpecial Abilities:\n• Size 1: Big.", 8),
        ("Special Abilities:\n• Undead: +2 Toughness.\n• Armor +1: Bone.", 10),
        ("Gear: Coat (+2 Armor), door (Toughness 12)", 9),
        ("Toughness: 6\nEdges: Brawny", 6),
    ],
)
def test_toughness_is_derived_only_when_not_printed(rest, toughness):
    read = found(ATTRIBUTES + rest)
    assert (read.sheet["toughness"], "toughness" in read.derived) == (toughness, not rest.startswith("Toughness"))


@pytest.mark.parametrize(("vigor", "toughness"), [("d12+3", 9), ("d12+1", 8), ("d10+2", 7), ("d8-2", 6)])
def test_only_a_bonus_past_d12_adds_to_toughness(vigor, toughness):
    assert sheet(f"Vigor {vigor}")["toughness"] == toughness


@pytest.mark.parametrize(("die", "included"), [("d8", None), ("d8+2", ["Alertness"]), ("d12+2", None)])
def test_a_modifier_printed_in_the_die_is_not_counted_again(die, included):
    assert sheet(f"{ATTRIBUTES}Skills: Notice {die}\nEdges: Alertness").get("included") == included


def test_older_skills_stand_in_only_for_skills_that_are_absent():
    read = found(f"{ATTRIBUTES}Skills: Climbing d6, Swimming d8, Tracking d10, Survival d4, Guts d6")
    assert [read.sheet["traits"][trait] for trait in ("athletics", "survival", "fear")] == ["d8", "d4", "d6"]
    assert "Swimming d8, an older skill, is used for Athletics." in read.notes


@pytest.mark.parametrize(
    ("printed", "names"),
    [
        ("Ailin’", ["Ailment (Minor)"]),
        ("Ailin' (major)", ["Ailment (Major)"]),
        ("Can’t swim (Minor)", ["Can't Swim"]),
        ("Imp. Nerves of Steel", ["Improved Nerves of Steel"]),
        ("Environmental Resistance (cold, heat)", [f"Environmental Resistance ({x})" for x in ("Cold", "Heat")]),
        ("Cold Resistance", ["Environmental Resistance (Cold)"]),
        ("Arcane Resistance", ["Arcane Resistance"]),
        ("Immunity (all but fire)", ["Immunity (all but fire)"]),
        ("—", []),
    ],
)
def test_abilities_are_spelled_as_the_rules_spell_them(printed, names):
    assert sheet(f"{ATTRIBUTES}Edges: {printed}")["abilities"] == names


@pytest.mark.parametrize(("toughness", "armor"), [(8, 0), (9, 2)])
def test_a_toughness_without_brackets_includes_natural_armor_only_if_it_is_high_enough(toughness, armor):
    assert sheet(f"{ATTRIBUTES}Toughness: {toughness}\nSpecial Abilities:\n• Armor +2: Hide.")["armor"] == armor


def test_an_immunity_is_to_what_its_sentence_says_and_not_to_the_creatures_name():
    text = f"{ATTRIBUTES}Special Abilities:\n• Immunity: Ice trolls are immune to poison, but not fire."
    assert sheet(text)["abilities"] == ["Immunity (Poison)"]


def test_another_missing_attribute_is_a_marked_d4():
    read = found("Oss\n" + ATTRIBUTES.replace("Smarts d6, ", ""))
    assert (read.sheet["traits"]["smarts"], read.missing) == ("d4", ("smarts",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Oss\nAttributes: Agility d6, Spirit d6\nPoison: Vigor d8", "“Oss”: there is no Vigor"),
        (ATTRIBUTES.replace("d10", "d7"), "Character 1: Vigor is d7"),
        (ATTRIBUTES.replace("d10", "d1"), "Vigor is d1"),
        (ATTRIBUTES.replace("d10", "d100"), "Vigor is d100"),
        (ATTRIBUTES.replace("+2", "+2000"), "modifier is at most"),
        (ATTRIBUTES + "Toughness: 99999", "Toughness is 99999"),
        ("d6 Agility\nd8 Smarts\nd6 Spirit\nd4 Strength\nd10 Vigor\nd12 Athletics", "before the attributes"),
        (ATTRIBUTES + "Skills:\nd12 Athletics\nd4 Notice", "follows no name"),
        ("Agility\nSpirit\nVigor\nd6\nd8\nd10", "No character"),
        ("Requirements: Novice, Vigor d8+", "No character"),
    ],
)
def test_a_die_is_never_guessed(text, cause):
    with pytest.raises(Refused, match=cause):
        read_characters(text)


@pytest.mark.parametrize(
    "printed",
    [
        "10 (includes 3 armor)",
        "10* (3)",
        "10 (7 unarmored)",
        "10 (7 without armor)",
        "10 (7+3)",
        "10 (chain mail +3)",
        "10 (+3)",
        "7 (+3 armor)",
        "7 + 3 armor",
        "10\nGear: +3 chain armor, spear (Parry +1)",
        "10\nGear: Hauberk (+3 torso, arms), helm (+4)",
        "10\nGear: Helmet and breastplate [+3]",
        "10\nGear: Breastplate (AV 3)",
    ],
)
def test_toughness_and_its_armor_are_read_however_they_are_put(printed):
    read = sheet(f"{ATTRIBUTES}Toughness: {printed}")
    assert (read["toughness"], read["armor"]) == (10, 3)


@pytest.mark.parametrize("gear", ["Armor piercing rounds (+2)", "+1 chain whip", "Sword (+1 vs armor)"])
def test_a_weapons_bonus_is_not_armor(gear):
    assert sheet(f"{ATTRIBUTES}Toughness: 10\nGear: {gear}")["armor"] == 0


@pytest.mark.parametrize("padding", range(19_940, 20_010, 7))
def test_a_block_reads_the_same_wherever_it_lies_in_a_long_paste(padding):
    assert sheet(f"{'.' * padding}\n\n{TROLL}") == sheet(TROLL)
