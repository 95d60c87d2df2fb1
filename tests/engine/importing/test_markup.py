"""One character, in the markup and the layouts that people keep characters in."""

import pytest

from ordeal.rulesets.savage.importing import read_characters
from tests.engine.importing.test_stat_blocks import sheet

DICE = "Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d10"
SENTRY = {
    "name": "Kiln Sentry",
    "traits": {"agility": "d6", "smarts": "d4", "spirit": "d6", "strength": "d8", "vigor": "d10", "notice": "d8"},
    "abilities": ["Brave", "Construct", "Hardy"],
    "armor": 2,
    "toughness": 10,
    "size": 1,
}
FORMS = {
    "forum": f"""[quote="gm"][center][size=150][color=#800000][b]Kiln Sentry[/b][/color][/size][/center]
[img]https://example.org/a.png[/img]
[i]It guards the door.[/i]
[B]Attributes[/B]: {DICE}
[b][u]Skills:[/u][/b] [url=https://example.org]Notice[/url] d8
[b]Pace:[/b] 6; [b]Toughness:[/b] [color=red]10 (2)[/color]
[b]Edges:[/b] Brave
[b]Special Abilities:[/b][list][*][b]Construct:[/b] clay.[*][b]Size 1[/b]: tall.[*]Hardy[/list][/quote]""",
    "forum with ids and a spoiler": f"""[spoiler=Kiln Sentry][b:3k9a]Attributes:[/b:3k9a] {DICE}
[b:3k9a]Skills:[/b:3k9a] Notice d8
[b:3k9a]Toughness:[/b:3k9a] 10 (2)
[b:3k9a]Edges:[/b:3k9a] Brave
[b:3k9a]Special Abilities[/b:3k9a]
[ul]
[li]Construct[/li]
[li]Size +1[/li]
[li]Hardy[/li]
[/ul][/spoiler]""",
    "forum table": """[h2]Kiln Sentry[/h2]
[table][tr][th]Agility[/th][th]Smarts[/th][th]Spirit[/th][th]Strength[/th][th]Vigor[/th][/tr]
[tr][td]d6[/td][td]d4[/td][td]d6[/td][td]d8[/td][td]d10[/td][/tr][/table]
Skills: Notice d8
Toughness: 10 (2)
Edges: Brave
Special Abilities: Construct, Size 1, Hardy""",
    "MediaWiki": f"""== Kiln Sentry ==
[[File:Sentry.png|thumb|At the door]]
''It guards the door.''

'''Attributes:''' {DICE}<br>
'''Skills:''' [[Notice]] d8<br />
'''Pace:''' 6; '''Toughness''': 10 (2)<ref>Book, p. 4</ref><br>
'''Edges:''' [[Edges#Brave|Brave]]
=== Special Abilities ===
*'''[[Construct]]:''' clay.
* '''Size 1''': tall.
*Hardy
[[Category:Monsters]]""",
    "MediaWiki table and terms": """'''Kiln Sentry'''
{| class="wikitable"
! Agility !! Smarts !! Spirit !! Strength !! Vigor
|-
| style="color:red" | d6
| d4 || d6 || d8 || d10
|}
;Skills: Notice d8
:Toughness: 10 (2)
; Edges : Brave
;Special Abilities
:Construct: clay.
:Size 1: tall.
:Hardy: it is.""",
    "MediaWiki template": """{{Savage NPC
| name = Kiln Sentry
| agility = d6 | smarts = d4 | spirit = d6
| strength = d8
| vigor = d10
| skills = Notice d8
| toughness = 10 (2)
| size = 1
| edges = [[Brave]]
| special_abilities = Construct, Hardy
}}""",
    "DokuWiki": """====== Kiln Sentry ======
//It guards the door.//
^ Agility ^ Smarts ^ Spirit ^ Strength ^ Vigor ^
| d6 | d4 | d6 | d8 | d10 |
**Skills:** Notice d8 \\\\
**Toughness:** 10 (2)
**Edges:** [[rules:edges:brave]]
**Special Abilities:**
  * **Construct:** clay.
  * Size 1
  * //Hardy//""",
    "Obsidian links": f"""---
tags: [monster, kiln]
---
# [[Kiln Sentry]]
![[sentry.png]]
**[[Attributes]]:** {DICE}
**Skills:** [[Skills/Notice]] d8
**[[Toughness]]:** 10 (2)
**Edges:** [[Edges#Brave]]
**Special Abilities:**
- **[[Monster rules#Construct|Construct]]**: clay.
- [[Size]] 1
- [[Hardy]] - it is.""",
    "other links": f"""## [Kiln Sentry](https://example.org/sentry)
Attributes: {DICE}
Skills: [Notice](../skills.md#notice) d8
Toughness: 10 (2)
Edges: @UUID[Compendium.rules.edges.Item.a1]{{Brave}}
Special Abilities: [https://example.org/c Construct], Size 1, [[[abilities:hardy|Hardy]]]""",
    "callout": f"""> [!info]- Kiln Sentry
> attributes:: {DICE}
> skills:: Notice d8
> edges:: Brave
> specials:
> - Construct
> - Hardy
> size:: 1
> toughness:: 10 (2)
> source:: my notes""",
    "callout with described lists": f"""> [!statblock|wide] **Kiln Sentry**
> type: Construct • Extra
> attributes: {DICE}
> skills: Notice d8
> toughness: 10
>
> edges:
> desc: What it was taught.
> [[Brave]]
>
> special:
> desc: What it is.
> [[Construct]]
> Size +1: Tall.
> Hardy: It is.
>
> gear:
> Shield (+2 Parry)
> Coat (Armor +2, worn)""",
    "bullets throughout": f"""4. Sentries
4.1. Kiln Sentry
• Attributes: {DICE}
• Skills: Notice d8
• Pace: 6 ; Parry: 5; Toughness: 10 (2)
• Edges: Brave
• Special Abilities:
– **Construct** fired clay
– Size: 1
– Hardy""",
    "a list, and then a note": f"""Name: Kiln Sentry
Attributes: {DICE}
Skills: Notice d8
Toughness: 10 (2)
Special: Brave; Construct; Size 1; Hardy
Notes: Fearless when lit""",
    "YAML": """```statblock
layout: Savage
name: "Kiln Sentry"
description: It guards the door.
attributes:
  agility: d6
  smarts: "d4"
  spirit: 'd6'
  strength: d8
  vigor: d10
skills:
  - name: Notice
    die: d8
edges: ["Brave"]
special_abilities:
  - name: Construct
    desc: "Fired clay: it doesn't breathe."
  - name: Hardy
size: 1
toughness: 10
armor: 2
tags: [kiln]
```""",
    "YAML mappings": """name: Kiln Sentry
attributes: {agility: d6, smarts: d4, spirit: d6, strength: d8, vigor: d10}
skills: {notice: d8}
armor: 2
toughness: 10
edges:
  - brave
abilities:
  construct: fired clay
  size: 1
  hardy: yes
notes: none""",
    "TOML": """name = "Kiln Sentry"
agility = "d6"
smarts = "d4"
spirit = "d6"
strength = "d8"
vigor = "d10"
notice = "d8"
toughness = "10 (2)"
size = 1
edges = ["Brave"]
special = ["Construct", "Hardy"]""",
    "double dashes": f"""Kiln Sentry -- it guards the door
Attributes -- {DICE}
Skills -- Notice d8
Pace -- 6; Toughness -- 10 (2)
Edges -- Brave
Special Abilities --
* Construct--fired clay
* Size 1 -- 8 feet tall
* Hardy --- 2nd Shaken is no Wound""",
    "double dashes and no bullets": f"""Kiln Sentry
Attributes: {DICE}
Skills: Notice d8
Toughness: 10 (2)
Edges: Brave -- +2 on Fear checks
Special Abilities:
Construct -- fired clay, with no breath
Size +1 -- tall
Hardy -- it is""",
    "single dashes": """Kiln Sentry
Attributes - Agility - d6, Smarts - d4, Spirit - d6, Strength - d8, Vigor - d10
Skills – Notice – d8
Pace – 6, Parry – 5, Toughness – 10 (2), Size – 1
Edges - Brave
Special Abilities -
1. Construct - clay
2. Hardy - it is""",
    "column heads in bold": """**Kiln Sentry**

| **Agi:** | **Sma:** | **Spi:** | **Str:** | **Vig:** |
|:-:|:-:|:-:|:-:|:-:|
| d6 | d4 | d6 | d8 | d10 |

| Pace | Parry | Toughness (Armor) | Size |
|---|---|---|---|
| 6 | 5 | 10 (2) | +1 |

Skills: Notice d8
Edges: Brave
Special Abilities: Construct, Hardy""",
    "column heads between spaces": """Kiln Sentry
AGI.   SMA.   SPI.   STR.   VIG.

d6     d4 (A) d6     d8     d10
Skills: Notice d8
PACE: PARRY: TOUGHNESS: SIZE:
6 5 10 (2) 1
Edges: Brave
Special Abilities: Construct, Hardy""",
    "CSV": """Pace,Name,Agility,Smarts,Spirit,Strength,Vigor,Edges,Notice,Toughness,Armor,Size,Special Abilities
6,Kiln Sentry,d6,d4,d6,d8,d10,Brave,d8,10,2,1,"Construct, Hardy\"""",
    "a row with no head for its name": """Agility Smarts Spirit Strength Vigor Notice Size Toughness
Kiln Sentry d6 d4 d6 d8 d10 d8 1 10(2)
Edges: Brave
Special Abilities: Construct, Hardy""",
}


@pytest.mark.parametrize("form", FORMS)
def test_markup_and_layout_change_nothing(form):
    read = sheet(FORMS[form])
    assert {key: read.get(key) for key in SENTRY} == SENTRY


@pytest.mark.parametrize("form", FORMS)
def test_two_in_one_paste_are_read_alike(form):
    text = f"{FORMS[form]}\n\n{FORMS[form].replace('Kiln Sentry', 'Door Sentry')}"
    first, second = (found.sheet for found in read_characters(text))
    assert (first, second) == (sheet(FORMS[form]), first | {"name": "Door Sentry"})


@pytest.mark.parametrize(
    ("line", "wild_card"),
    [("wildcard: true", True), ("wild_card = false", False), ("type: Extra", False), ("type: wild card", True)],
)
@pytest.mark.parametrize("place", ["name: Oss\n{line}\nattributes: {dice}", "name: Oss\nattributes: {dice}\n{line}"])
def test_a_key_says_who_is_a_wild_card(line, wild_card, place):
    [read] = read_characters(place.format(line=line, dice=DICE))
    assert (read.sheet["name"], read.sheet["wild_card"], read.guessed) == ("Oss", wild_card, ())


@pytest.mark.parametrize("name", ["title: Oss\n---", "name: Oss\n---", "---\n# Oss"])
def test_front_matter_may_name_its_character_last_and_spell_its_keys_any_way(name):
    read = sheet(f"---\nattributes: {DICE}\nwild-card: true\nspecialAbilities: [Undead]\n{name}")
    assert (read["name"], read["wild_card"], read["abilities"]) == ("Oss", True, ["Undead"])


def test_a_spreadsheets_empty_cells_keep_their_columns():
    text = "Name\tAgility\tSpirit\tVigor\tSize\tToughness\tEdges\nMira\td6\td6\td8\t\t7\tBrave\nOss\td6\td6\td4\t1\t5\t"
    read = [found.sheet for found in read_characters(text)]
    assert [(each.get("size"), each["toughness"], each["abilities"]) for each in read] == [
        (None, 7, ["Brave"]),
        (1, 5, []),
    ]


def test_a_table_with_a_column_for_each_character_gives_them_all():
    text = "| | Mira | Oss |\n|-|-|-|\n| Agility | d6 | d4 |\n| Spirit | d8 | d4 |\n| Vigor | d10 | d6 |\n"
    read = [found.sheet for found in read_characters(text + "| Toughness | 9 (2) | 5 |")]
    assert [(each["name"], each["traits"]["vigor"], each["toughness"]) for each in read] == [
        ("Mira", "d10", 9),
        ("Oss", "d6", 5),
    ]


@pytest.mark.parametrize(
    "printed",
    [
        "Toughness - 11 (3)",
        "Toughness—11 (3)",
        "Toughness-11(3)",
        "Toughness = 11 [3]",
        "Toughness ..... 11 (+3)",
        "Toughness is 11 (3 armor)",
        "Toughness (Armor): 11 (3)",
        "Toughness/Armor: 11/3",
        "Total Toughness: 11 (Armor: 3)",
        "Tough.: 11 (3, chain mail)",
        "Toughness:- 11 (3)",
        "Toughess: 11 (3)",
        "TGH 11 (3)",
        "Toughness: 8 (11 with armor)",
        "Toughness: 8+3",
        "Toughness: 2 + 5 + 1 + 3 = 11 (3)",
        "Toughness: 11 (includes +3 armor)",
        "Toughness: 11; Armor: 3",
        "Toughness 11, Armor +3",
        "Armor 3; Toughness 11",
        "Robustheit (Panzerung): 11 (3)",
        "Rés. : 11 (3)",
    ],
)
def test_toughness_is_read_however_it_is_labelled(printed):
    read = sheet(f"Oss\nAttributes: {DICE}\nPace: 6; Parry: 5; {printed}\nEdges: Brave")
    assert (read["toughness"], read["armor"], read["abilities"]) == (11, 3, ["Brave"])


@pytest.mark.parametrize(
    ("gear", "armor"),
    [
        ("Gear: Armor +2: a quilted coat.", 2),
        ("Gear: Sword (Str+d8), leather armor (+2), rope", 2),
        ("Gear: Chain shirt (+2), pot helm (+3), medium shield (+2 Parry, +2 Armor vs. ranged)", 2),
        ("Gear: Jacket (Armor 2, torso and arms)", 2),
        ("Gear: Kevlar vest (+2/+4 against bullets)", 2),
        ("Gear:\n• Spear: Str+d6\n• Thick hide (+2 armour)", 2),
        ("Gear: Hauberk (+2) and a helm (+3)", 2),
        ("Armor: Breastplate (+2)\nGear: Rope", 2),
        ("Armor: +2 (leather)", 2),
        ("Ausrüstung: Lederrüstung (+2), Seil", 2),
        ("Equipo: cota de malla (+2)", 2),
        ("Gear: Coat (+1 Armor)\nSpecial Abilities:\n• Armor +1: Hide.", 2),
        ("Gear: Rifle (2d8, armor piercing 2), leather whip (Str+2), lockpicks (+1)", 0),
        ("Gear: Plate (+4)", 0),
        ("Gear: Coat (+2 Armor)\nSpecial Abilities:\n• Undead", 0),
    ],
)
def test_a_toughness_without_brackets_includes_the_armor_worn_if_it_is_high_enough(gear, armor):
    read = sheet(f"Oss\nAttributes: {DICE}\nToughness: 9\n{gear}")
    assert (read["toughness"], read["armor"]) == (9, armor)


def test_a_toughness_for_some_occasion_is_no_armor():
    read = sheet(f"Oss\nAttributes: {DICE}\nToughness: 7 (11 vs. fire)")
    assert (read["toughness"], read["armor"]) == (7, 0)


@pytest.mark.parametrize(
    "lines",
    [
        "Special Abilities:\n- [Undead](https://example.org/Undead_(ability)): dead.\n- [Hardy](../hardy.md)",
        "Special Abilities:\n- [Undead][1]: dead.\n- [Hardy][]",
        "Special Abilities:\n- ![[Undead]]\n- ![[Hardy.md]]\n- ![[bones.png]]",
        "Special Abilities:\n• Undead = dead\n• Hardy = tough",
        "traits:\n  - name: Undead\n    desc: dead\n  - name: Hardy\n    desc: tough",
        "Traits:\n• Pace: 6\nSpecial Abilities: Undead, Hardy",
    ],
)
def test_abilities_are_read_from_any_kind_of_link_or_list(lines):
    assert sheet(f"Oss\n{DICE}\n{lines}")["abilities"] == ["Undead", "Hardy"]


@pytest.mark.parametrize(
    "table",
    [
        "Agi/Sma/Spi/Str/Vig: d6/d4/d6/d8/d10\nPace/Parry/Toughness: 6/5/9(2)",
        "Agility\nSmarts\nSpirit\nStrength\nVigor\nd6\nd4\nd6\nd8\nd10\nPace\nParry\nToughness\n6\n5\n9 (2)",
        "AGILITY: SMARTS: SPIRIT: STRENGTH: VIGOR: PACE: TOUGHNESS: d6 d4 d6 d8 d10 6 9 (2)",
        "d6 d4 d6 d8 d10\nAGILITY SMARTS SPIRIT STRENGTH VIGOR\n6 5 9 (2)\nPACE PARRY TOUGHNESS",
    ],
)
def test_values_are_matched_to_their_heads_however_the_table_was_copied(table):
    assert sheet(f"Oss\n{table}") == sheet(f"Oss\n{DICE}\nToughness: 9 (2)")
