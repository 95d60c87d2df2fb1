"""Reading pasted traps and haunts."""

import pytest
from hypothesis import strategies as st

from ordeal.dice.dice import Dice
from ordeal.formats.codec import codec
from ordeal.rulesets.savage.hazards.disease import Disease
from ordeal.rulesets.savage.hazards.falling import Fall
from ordeal.rulesets.savage.hazards.fear import Fear
from ordeal.rulesets.savage.hazards.plain import Damage, PlainRoll
from ordeal.rulesets.savage.hazards.poison import Poison
from ordeal.rulesets.savage.rules import RULES
from tests.engine.savage.evening import refused
from tests.engine.spoiling import all_taken


def read(text):
    return [action.command.design for action in RULES.read_hazards(text)]


BLOCK = """Oubliette
Type: Mechanical; Notice Check: Yes, at –2; Thievery Check: Yes
Trigger: A loose flagstone.
Effect: Anyone on it falls 40 feet (4d6+4 damage) unless they Evade."""


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + BLOCK.replace("\n", "\r\n"),
        BLOCK.replace("Oubliette", "## OUBLIETTE\n")
        .replace("Type:", "**Type:**")
        .replace("Notice Check:", "* **Notice Check**:"),
        BLOCK.replace("; ", "\n").replace("Yes, at –2", "Yes (−2)"),
        BLOCK.replace("Notice Check", "NOTICE\nCHECK").replace("falls 40", "falls\n40"),
        BLOCK.replace("Oubliette\n", "Oubliette\nA shaft for forgetting people in.\n"),
    ],
)
def test_a_block_reads_the_same_however_it_was_copied(text):
    [design] = read(text)
    assert design == read(BLOCK)[0]
    assert (design.name, design.notice, design.thievery, design.evasion) == ("Oubliette", -2, 0, True)
    assert design.effects == (Fall(feet=40),)


@pytest.mark.parametrize(("said", "seconds"), [("1 round", 6), ("10 minutes", 600), ("a week", 604_800), ("Manual", 0)])
def test_a_reset_time_is_exact_to_the_round(said, seconds):
    assert read(f"Type: Haunt; Reset: {said}")[0].reset_time == seconds


def test_several_blocks_keep_their_own_names():
    first, second = read(
        f"{BLOCK}\n\nCold Nursery\nType: Haunt (10’ radius); Notice Check: No; Wounds: 2; Reset: 2 days"
    )
    assert first == read(BLOCK)[0]
    assert (second.name, second.type, second.notice, second.wounds, second.reset_time // 3600) == (
        "Cold Nursery",
        "haunt",
        None,
        2,
        48,
    )


def effects_of(effect):
    [tile] = RULES.read_hazards(f"Type: Magical; Effect: {effect}")
    assert (tile.source, tile.command.design.notes) == (effect, f"Effect: {effect}")
    return list(tile.command.design.effects), list(tile.unread)


def hit(dice, **fields):
    return Damage(dice=Dice.from_text(dice), **fields)


@pytest.mark.parametrize(
    ("effect", "effects"),
    [
        ("A blade deals 2d8+1 damage.", [hit("2d8+1")]),
        ("A blade deals d8+d6 damage, ignoring armor.", [hit("d8+d6", armor=False)]),
        ("Flames deal 2d10 damage.", [hit("2d10", source="fire")]),
        ("A gout of fire bursts out, for 3d6 damage.", [hit("3d6", source="fire")]),
        ("Crossbows fire, for 2d6 damage.", [hit("2d6")]),
        ("Acid sprays for 2d6 damage, then a blade deals 2d8 damage.", [hit("2d6", source="acid"), hit("2d8")]),
        ("A weight crushes them for 12 damage.", [hit("12")]),
        ("It deals 2d6 cold damage and 1d6 acid damage.", [hit("2d6", source="cold"), hit("d6", source="acid")]),
        ("Darts do 2d4 damage and carry Lethal Poison (–2).", [hit("2d4"), Poison(kind="lethal", modifier=-2)]),
        ("A needle injects a lethal poison (Vigor at −2).", [Poison(kind="lethal", modifier=-2)]),
        ("The victim must roll Vigor at −2 or suffer mild poison.", [Poison(modifier=-2)]),
        ("They contract a chronic disease. Vigor −1.", [Disease(kind="chronic", modifier=-1)]),
        ("Everyone rolls Vigor at −2 or suffers Fatigue.", [PlainRoll(modifier=-2, failure="fatigue")]),
        ("Make a Spirit roll or be Shaken.", [PlainRoll(trait="spirit", failure="shaken")]),
        ("Make a Fear check at –4.", [Fear(modifier=-4)]),
        ("Victims fall 5 yards onto spikes for 2d6 damage.", [Fall(feet=15), hit("2d6")]),
        ("They fall 20 feet (2d6+2 damage) and land on spikes for 2d4 more damage.", [Fall(), hit("2d4")]),
        ("They fall 20 feet, taking 3d6 damage from the stakes below.", [Fall(), hit("3d6")]),
        ("They fall 10 feet (1d6+1). Blades at the foot deal 1d6+1 damage.", [Fall(feet=10), hit("d6+1")]),
        ("Victims take 3d6+3 damage from a 30-foot fall.", [Fall(feet=30)]),
        ("Victims fall 30 feet into deep water.", [Fall(feet=30, water=True)]),
        ("The floor drops everyone in the room 40 feet.", [Fall(feet=40)]),
        ("Evade or fall into a 20-foot pit.", [Fall()]),
        ("The floor opens into a 30-foot pit lined with spikes (+2d4 damage).", [Fall(feet=30), hit("2d4")]),
        ("A fall of 20 feet. The spikes at the bottom add 1d6.", [Fall(), hit("d6")]),
        ("A chute dumps the party 50 feet.", [Fall(feet=50)]),
    ],
)
def test_plain_effects_are_read_whole(effect, effects):
    assert effects_of(effect) == (effects, [])


@pytest.mark.parametrize(
    ("effect", "effects", "unread"),
    [
        ("2d6 fire damage, or 3d6 within 1″.", [hit("2d6", source="fire")], "or 3d6 within 1″"),
        ("It deals 2d6 damage, or 3d6 damage with a raise.", [hit("2d6")], "or 3d6 damage with a raise"),
        ("It deals 2d6 damage each round.", [hit("2d6")], "each round"),
        ("It deals 2d6 damage and glues their boots down.", [hit("2d6")], "and glues their boots down"),
        ("Vigor at −2 or take 2d6 damage.", [hit("2d6")], "Vigor at −2"),
        ("Vigor at −2 or fall asleep.", [PlainRoll(modifier=-2)], "or fall asleep"),
        ("Victims fall 20 feet onto spikes.", [Fall()], "onto spikes"),
        ("Victims fall 20 feet into a flooded shaft.", [Fall()], "into a flooded shaft"),
        ("Victims fall 20 feet into a river.", [Fall()], "into a river"),
        ("Victims fall 20 feet and take 4d6 damage.", [Fall()], "and take 4d6 damage"),
        ("A stone block falls 20 feet, causing 4d6.", [hit("4d6")], "A stone block falls 20 feet"),
        ("When anyone enters, a block falls 20 feet for 3d6 damage.", [hit("3d6")], "a block falls 20 feet for"),
        ("Everyone is hit, as the roof drops 10 feet, for 3d6 damage.", [hit("3d6")], "as the roof drops 10 feet"),
        ("It deals 500d6 damage.", [], "It deals 500d6 damage"),
        ("It needs no Fear check.", [], "It needs no Fear check"),
        ("A needle is coated in poison.", [], "A needle is coated in poison"),
    ],
)
def test_what_cant_be_read_is_named_and_the_rest_is_read(effect, effects, unread):
    assert effects_of(effect) == (effects, [unread])


@pytest.mark.parametrize(
    ("effect", "evasion"),
    [
        ("Anyone who does not Evade falls 20 feet.", True),
        ("Agility at −2 or take 2d8 damage.", True),
        ("It deals 2d6 damage, with no Evasion.", False),
        ("It deals 2d6 damage, and can't be evaded.", False),
    ],
)
def test_evasion_is_allowed_unless_it_is_denied(effect, evasion):
    [design] = read(f"Type: Magical; Effect: {effect}")
    assert (design.evasion, len(design.effects)) == (evasion, 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Type: Magical; Thievery Check: Yes; Damage: 2d6", "Damage: 2d6"),
        ("Type: Magical; Notice Check: Yes, at –2 (–4 in the dark)", "in the dark"),
        ("Sigil\nIt burns for 3d6.\nType: Magical", "It burns for 3d6"),
        ("Effect: 2d6 damage.\nType: Magical", "2d6 damage"),
    ],
)
def test_a_rule_outside_the_effect_is_named_and_kept_in_the_notes(text, words):
    [tile] = RULES.read_hazards(text)
    assert words in tile.unread[0] and words in tile.command.design.notes


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("A shopping list", "No trap"),
        ("Type: Cheese", "Cheese"),
        ("Type: Haunt; Notice Check: Yes, at 2", "Notice"),
        ("Type: Haunt; Wounds: 9999", "Wounds"),
        ("Type: Haunt; Wounds: 1; Wounds: 2", "twice"),
        ("Type: Haunt\n" * 61, "60"),
        ("x\n" * 10_001, "10,000 lines"),
        ("x" * 6_000_000, "5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_paste_is_refused_with_its_cause(text, why):
    with refused(why):
        read(text)


PIECES = [
    "\nType: Haunt;",
    "\nType: Mechanical;",
    " Notice Check:",
    " Wounds:",
    " Reset:",
    " Effect:",
    " Trigger:",
    " Yes",
    " No",
    " at –",
    " they fall ",
    " feet",
    "d6 damage",
    " mild poison ",
    " Fear check ",
    " days",
    "Size ",
    " or larger",
    "\n",
    "0",
    "2",
    "999",
]


def test_any_paste_is_refused_cleanly_or_survives_a_round_trip():
    pastes = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=20).map("".join)
    starts = st.sampled_from(["Type: Haunt;", "Type: Haunt; Effect:"])
    for actions in all_taken(RULES.read_hazards, st.tuples(starts, pastes).map("".join), at_least=0.3):
        for action in actions:
            assert codec("savage").read_command(codec("savage").write_command(action.command)) == action.command
