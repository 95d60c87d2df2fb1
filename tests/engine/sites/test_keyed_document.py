"""Reading a site from a keyed document, as people write one."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.adventure.sites.plan import MAX_HAZARDS, MAX_ROOMS, MAX_TEXT
from ordeal.basics.work import finished
from ordeal.campaign import new_campaign
from ordeal.formats.codec import codec
from ordeal.formats.keyed_document import read_site
from ordeal.refusal import Refused
from tests.engine.random_play import QUICK, every_rule_set

BLOCK = "Type: Mechanical; Notice Check: Yes, at –2; Thievery Check: No\nEffect: 2d6 damage."
HOUSE = f"""# The Tallow House

Closed since the fire.

## A1. The yard
> Rain drips from a **painted** sign.
> The gate is down.
>
> A dog barks.
The dog is friendly.

## A2. The vat room
> Six vats.

**Scalding wax**
{BLOCK}

Treasure: 3d6 silver.
"""


def read(text, rules="savage"):
    return finished(read_site(text, new_campaign(rules, 0).world))


def rooms(text):
    return [(each.key, each.name) for each in read(text).rooms]


def hazards(notes, rules="savage"):
    [room] = read(f"## 1. Hall\n{notes}", rules).rooms
    return [each.name for each in room.hazards], room.unread


def test_a_heading_is_a_room_a_quote_is_read_aloud_and_a_trap_lies_in_wait():
    site = read(HOUSE)
    yard, vats = site.rooms
    assert (site.name, site.notes, site.unread) == ("The Tallow House", "Closed since the fire.", "")
    assert (yard.title, yard.notes) == ("A1 · The yard", "The dog is friendly.")
    assert yard.words == "Rain drips from a painted sign. The gate is down.\nA dog barks."
    [wax] = vats.hazards
    assert (wax.name, wax.command.design.notice, str(wax.command.design.effects[0].dice)) == ("Scalding wax", -2, "2d6")
    assert vats.unread == "" and vats.notes == f"Scalding wax\n{BLOCK}\n\nTreasure: 3d6 silver."


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: f"\n\n```markdown\n{text}\n```\n",
        lambda text: text.replace("\n", "  \n").replace("> ", ">"),
        lambda text: text.replace("## ", "##").replace("# The Tallow House", "The Tallow House\n====="),
        lambda text: text.replace("## ", "#### ").replace("# The Tallow", "The Tallow"),
        lambda text: text.replace("## ", "# "),
        lambda text: re.sub(r"#+ (.*)", r"**\1**", text),
        lambda text: re.sub(r"#+ ", "", text),
        lambda text: re.sub(r"## (.*)", r"\1\n---", text),
    ],
)
def test_however_it_was_saved_or_its_headings_are_marked_it_reads_the_same(saved):
    assert read(saved(HOUSE)) == read(HOUSE)


@pytest.mark.parametrize(
    ("heading", "key", "name"),
    [
        ("3. The vestry", "3", "The vestry"),
        ("Room 12: Crypt", "12", "Crypt"),
        ("AREA b-4 — Pool", "b-4", "Pool"),
        ("2a) Nook", "2a", "Nook"),
        ("1.10 Stair", "1.10", "Stair"),
        ("C. Gate", "C", "Gate"),
        ("The vestry (A3)", "A3", "The vestry"),
        ("**7\\. Well** ##", "7", "Well"),
        ("A hall of mirrors", "", "A hall of mirrors"),
        ("2d6 rats", "", "2d6 rats"),
    ],
)
def test_a_key_is_told_from_a_name(heading, key, name):
    assert rooms(f"# Site\n## {heading}\nText.") == [(key, name)]


def test_other_headings_are_notes_of_the_room_or_of_the_site():
    text = "# Keep\n## Background\nOld.\n## Level 1\n### 1. Gate\n"
    text += "#### Loot\nA key.\n1. one\n2. two\n## Level 2\nDamp.\n### 2. Well"
    site = read(text)
    assert [(each.title, each.notes) for each in site.rooms] == [
        ("1 · Gate", "Loot\nA key.\n1. one\n2. two"),
        ("2 · Well", ""),
    ]
    assert site.notes == "Background\nOld.\n\nLevel 1\n\nLevel 2\nDamp."


def test_rooms_need_no_keys_and_one_can_run_on_from_a_bold_key():
    assert rooms("# Keep\n## Upper\n### Gate\n> Shut.\n### Yard\n> Wet.") == [("", "Gate"), ("", "Yard")]
    assert [each.notes for each in read("**1. Gate.** It is shut.\n**2. Yard:** Wet.").rooms] == ["It is shut.", "Wet."]


@pytest.mark.parametrize(
    "aside",
    [
        "> GM: it lies.",
        "> **Secret:** it lies.",
        "> [!note]\n> it lies.",
        "> GM note — it lies.",
        f"> it lies\n> {BLOCK[:60]}",
    ],
)
def test_a_quote_that_is_for_the_gm_is_never_read_aloud(aside):
    [room] = read(f"## 1. Hall\n> A mirror.\n\n{aside}").rooms
    assert room.words == "A mirror." and "it lies" in room.notes


@pytest.mark.parametrize("quote", ["> [!read-aloud]\n> A mirror.", "**Read aloud:** A mirror.", "> *A mirror.*"])
def test_other_ways_of_marking_words_to_read(quote):
    assert read(f"## 1. Hall\n{quote}").rooms[0].words == "A mirror."


@pytest.mark.parametrize(
    "notes",
    [
        f"Some prose first.\n\n### Darts\n{BLOCK}\nThe rest is dust.",
        f"**Darts.** {BLOCK}",
        f"Trap: darts\n\n{BLOCK}",
        "#### Darts\n- **Type:** Mechanical\n- **Notice Check:** Yes\n\n- **Effect:** The victim takes\n  2d6 damage.",
        "> **Darts**\n> " + BLOCK.replace("\n", "\n> "),
    ],
)
def test_a_savage_trap_is_found_among_other_text(notes):
    assert hazards(notes) == (["Darts"], "")


def test_several_traps_in_a_room_each_get_a_name_of_their_own():
    assert hazards(f"Darts\n{BLOCK}\nDarts\n{BLOCK}\n\nThe floor slopes down to the north.\n{BLOCK}") == (
        ["Darts", "Darts 2", "Trap"],
        "",
    )


@pytest.mark.parametrize(
    ("notes", "names"),
    [
        ("- Pit (RR: TN 12, Dmg 1d6)\n- Poison: Deathcap (RR: TN 14, Dmg 2d4)", ["Pit", "Deathcap"]),
        ("The floor is false. A spiked pit (RR: TN 12,\nDmg 1d6) lies under it.", ["Spiked pit"]),
        ("The urn is full of **acid** (TN 16, Dmg 1d8).", ["Acid"]),
        ("Trap: Blade RR TN 12, Dmg 1d6", ["Blade"]),
    ],
)
def test_a_chimera_hazard_is_found_among_other_text(notes, names):
    found, unread = hazards(notes, "chimera")
    assert found == names and all(each.endswith("from its name.") for each in unread.splitlines())


@pytest.mark.parametrize(
    ("rules", "notes", "names", "remark"),
    [
        ("savage", "Trap: a falling shelf.", [], "“Trap: a falling shelf.” isn't in the book's notation"),
        ("savage", "Whoever slips takes 2d6 damage.", [], "2d6 damage.” isn't in the book's notation"),
        ("savage", "Darts\nType: Mechanical; Notice Check: perhaps", [], "wasn't read. Darts: the Notice Check is"),
        ("savage", f"Darts\n{BLOCK[:-1]}, or 3d6 within 1″.", ["Darts"], "Darts: “.*3d6 within 1″.*” wasn't read"),
        ("savage", f"{BLOCK}\n\n" * (MAX_HAZARDS + 1), None, "A room holds at most 10 hazards"),
        ("chimera", "Scything blade (RR: TN 12, Dmg 1d6)", ["Scything blade"], "taken for a trap"),
        ("chimera", "The lock is Tinker TN 14.", [], "“The lock is Tinker TN 14.” wasn't read"),
    ],
)
def test_what_cannot_be_read_is_named_and_stays_in_the_notes(rules, notes, names, remark):
    [room] = read(f"## 1. Hall\n{notes}", rules).rooms
    assert re.search(remark, room.unread) and room.notes == notes.strip()
    assert names is None or [each.name for each in room.hazards] == names


def test_a_trap_outside_any_room_is_named():
    assert "is in no room" in read(f"# Keep\n{BLOCK}\n## 1. Hall").unread


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Just some prose, with no headings.", "No rooms were found"),
        ("## 1. Room\n" * (MAX_ROOMS + 1), "201 rooms, and a site holds 200"),
        ("## 1. Hall\n" + "word " * (MAX_TEXT // 4), "“1. Hall” runs to over 20,000 characters"),
        ("a\n" * 30_001, "30,000 lines"),
        ("x" * (5 * 1024**2 + 1), "over 5 MB"),
    ],
    ids=range(5),
)
def test_a_document_past_a_limit_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        read(text)


MARKS = (
    "",
    "",
    "# ",
    "## ",
    "## 3. ",
    "### B2 ",
    "> ",
    ">> ",
    "> GM: ",
    "**",
    "- ",
    "4. ",
    "Type: Haunt; Effect: ",
    "Trap: ",
)
TAILS = ("", "", "**", " (RR: TN 12, Dmg 1d6)", " 2d6 damage.", "\n---", "\n", " " + "long " * 30, " (A1)")


@every_rule_set
def test_no_word_of_any_document_is_lost_and_what_is_read_can_be_stored(rules):
    @settings(QUICK, max_examples=300)
    @given(st.lists(st.tuples(st.sampled_from(MARKS), st.sampled_from(TAILS)), max_size=12))
    def check(lines):
        text = "".join(f"{mark}word{number}x{tail}\n" for number, (mark, tail) in enumerate(lines)) + "## 9. Last\n"
        site = read(text, rules)
        kept = " ".join((site.name, site.notes, *(f"{each.name} {each.words} {each.notes}" for each in site.rooms)))
        assert set(re.findall(r"word\d+x", kept)) == set(re.findall(r"word\d+x", text))
        assert codec(rules).read(codec(rules).write(site), type(site)) == site

    check()
