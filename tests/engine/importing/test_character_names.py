"""Which line above a stat block is the name, and which part of that line."""

import pytest

from ordeal.rulesets.savage.importing import read_characters
from tests.engine.importing.test_stat_blocks import ATTRIBUTES, found

EARLIER = f"Rat\n{ATTRIBUTES}Special Abilities:\n• Bite: Str.\n• Hardy\n\n"
ILSE = [
    "Ilse Marrow\n\n**Ferry pilot, about forty**\nShe knows the river.\n",
    "Ilse Marrow\n**Ferry Pilot**",
    "Ilse Marrow\n\n**Ferry Pilot**\nShe knows the river.",
    "Ilse Marrow\n\n**Ferry pilot**",
    "Ilse Marrow\n\n*Ferry pilot*\n",
    "Ilse Marrow\n\n**Seasoned Human Pilot**\nShe knows the river.",
    "Ilse Marrow\n\nSmall, quick and hungry\n",
    "Ilse Marrow\nThe Ferry Pilot",
    "Ilse Marrow\n===========\n**Ferry pilot, about forty**",
    "Ilse Marrow\n“Mind the sandbar”",
    "# Ilse Marrow\n**Ferry Pilot**",
    "# Ilse Marrow\n\n**Ferry Pilot**\n\nShe knows the river.\n",
    "# Ilse Marrow\n\nShe knows the river.\n\n**Ferry pilot, about forty**\n",
    "# Ilse Marrow\n## Ferry pilot, about forty",
    "# Ilse Marrow\n**Ferry pilot**\n**Lives at the weir**",
    "**Ilse Marrow**\n**Ferry Pilot**",
    "**Ilse Marrow**, ferry pilot",
    "**Ilse Marrow** *(ferry pilot)*",
    "Ilse Marrow - ferry pilot",
    "Ilse Marrow, a ferry pilot of about forty",
    "Ilse Marrow: ferry pilot",
    "Ilse Marrow\nRace: Human\nHome: Weir End",
    "# Bestiary\n**Ilse Marrow**",
    "## The Docks\n\n**Ilse Marrow**\nShe knows the river.",
    "# River Folk\n\n## Ilse Marrow\n",
    "1. Ilse Marrow",
    "12) Ilse Marrow",
    "### 3.2 Ilse Marrow",
    "## Ilse Marrow\n### The Grey Knight\n",
    "**4. Ilse Marrow**",
    "#7 Ilse Marrow",
    "Ilse Marrow (3)",
    "Ilse Marrow (2d4)",
    "Ilse Marrow x2",
    "Ilse Marrow[1]",
    "Ilse Marrow¹",
    "## Ilse Marrow [edit]",
    "Sam wrote:\nIlse Marrow",
    "2x Ilse Marrow",
    "Ilse Marrow\n47",
    "~~~ Ilse Marrow ~~~",
    "--- Ilse Marrow ---",
    "Character Name: Ilse Marrow\nPlayer: Sam",
]


@pytest.mark.parametrize("above", ILSE)
@pytest.mark.parametrize("earlier", ["", EARLIER], ids=["first", "second"])
def test_a_name_comes_without_its_subtitle_or_number(earlier, above):
    *others, ilse = (each.sheet for each in read_characters(f"{earlier}{above}\n{ATTRIBUTES}"))
    assert ilse["name"] == "Ilse Marrow"
    assert all(other["abilities"] == ["Bite", "Hardy"] for other in others)


@pytest.mark.parametrize(
    "name",
    [
        "Ghoul: Salt Digger",
        "Ghoul: Digger",
        "Dragon, Young",
        "Goblin - Archer",
        "Wolf (Dire)",
        "Guard 2",
        "Unit 7",
        "R2-D4",
        "T-800",
        "1st Mate Oss",
        "Sentry Mk. II",
        "Oss, Keeper of the Weir",
        "Lobo gigante",
    ],
)
@pytest.mark.parametrize(
    "form", ["{}", "{}\nThey dig under the flats.", "## {}", "**{}**", EARLIER + "{}", EARLIER[:-1] + "{}"]
)
def test_a_colon_a_comma_or_a_number_can_be_part_of_a_name(name, form):
    assert read_characters(f"{form.format(name)}\n{ATTRIBUTES}")[-1].sheet["name"] == name


@pytest.mark.parametrize(
    "title",
    [
        "⚙ Oss",
        "⚙️Oss",
        "Oss ★",
        "Oss†",
        "## ♣ Oss",
        "**☠ Oss**",
        "🎭 **Oss**",
        "\uf0ab Oss",
        "(W) Oss",
        ":black_joker: Oss",
        "3. ✦ Oss",
        "Oss [WC]",
        "Oss {{WC}}",
        "Oss WC",
        "Wild Card: Oss",
    ],
)
def test_a_mark_beside_the_name_makes_a_wild_card(title):
    read = found(f"{title}\n{ATTRIBUTES}Special Abilities:\n• Hardy").sheet
    assert (read["name"], read["wild_card"]) == ("Oss", True)


@pytest.mark.parametrize("above", ["# Fen Folk\n\nThey lurk.\n\n", "# Fen Folk\n\n", "Dungeon Level One\n\n"])
def test_a_name_under_a_chapters_title_is_no_subtitle(above):
    assert found(f"{above}**Old grey wolf**\n{ATTRIBUTES}").sheet["name"] == "Old grey wolf"


@pytest.mark.parametrize("above", ["Race: Human", "Note: They dig under the flats.", "Rank: Seasoned"])
def test_a_field_is_no_name(above):
    assert found(f"{above}\n{ATTRIBUTES}").missing == ("name",)


@pytest.mark.parametrize("name", ["Undead: Salt Digger", "Elemental: Fire"])
def test_the_first_name_may_start_with_an_abilitys(name):
    assert found(f"{name}\nIt tunnels.\n{ATTRIBUTES}").sheet["name"] == name
