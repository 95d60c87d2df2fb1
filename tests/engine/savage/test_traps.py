"""Traps and haunts, placed and pasted."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.codec import codec
from ordeal.dice import Dice
from ordeal.refusal import Refused
from ordeal.savage.hazards.falling import Fall
from ordeal.savage.hazards.fear import Fear
from ordeal.savage.hazards.plain import Damage
from ordeal.savage.hazards.poison import Poison
from ordeal.savage.rules import RULES
from tests.engine.savage.evening import CRIT, Evening, refused


def test_a_critical_failure_springs_it_on_the_thief_however_small():
    game = Evening(size=-1).play("place").play("disarm", CRIT, 5, 6, trap="pit", by="Mira")
    assert (game.traps, game.wounds) == ({"pit": "sprung"}, 1)


def test_once_someone_heavy_sets_off_the_pit_the_small_fall_too():
    assert (
        Evening(size=-1, friends=1).play("place").play("spring", 5, 5, 6, trap="pit", who=["Mira", "Tor"]).wounds == 1
    )


def test_a_failed_notice_or_evasion_offers_a_reroll():
    game = Evening(bennies=2).play("place").play("notice", 2, "reroll", 6, trap="pit", by="Mira")
    assert (game.traps, game.on_mira("spring", 2, "reroll", 6, trap="pit").states) == ({"pit": "noticed"}, set())


def test_a_disabled_trap_does_not_fire():
    game = Evening().play("place").tap("Notice", 6, name="pit").tap("Disarm: Mira", 6, name="pit").wait(days=9)
    with refused("disabled"):
        game.on_mira("spring", trap="pit")


def test_danger_sense_may_notice_what_allows_no_roll_at_minus_two():
    game = Evening("Danger Sense").play("place", trap="ghost").play("notice", 5, trap="ghost", by="Mira")
    assert (game.traps["ghost"], game.play("notice", 6, trap="ghost").traps["ghost"]) == ("hidden", "noticed")


def test_a_haunt_is_disabled_by_the_power_and_returns_until_destroyed():
    game = Evening().play("place_trap", name="Wail", type="haunt", wounds=2, reset_hours=3)
    assert [game.play("heal_haunt", trap="Wail").traps["Wail"] for _ in range(2)] == ["hidden", "disabled"]
    assert (game.wait(minutes=179).traps["Wail"], game.wait(minutes=1).traps["Wail"]) == ("disabled", "hidden")
    assert game.play("heal_haunt", trap="Wail").traps["Wail"] == "hidden"
    assert game.tap("Destroy its source", name="Wail").wait(days=9).traps["Wail"] == "destroyed"


def test_a_trap_has_any_effects_in_order():
    game = Evening().play("place_trap", effects=[{"hazard": "damage"}, {"hazard": "poison"}])
    assert game.on_mira("spring", 5, 2, trap="Trap").states == {"shaken", "poisoned"}


def test_a_hidden_trap_and_the_search_for_it_are_secret():
    game = Evening().play("place")
    assert all(event.secret for event in (*game.events, *game.play("notice", 2, trap="pit").events))
    assert game.campaign.world.fixtures[0].is_secret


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


@pytest.mark.parametrize(
    ("effect", "effects"),
    [
        ("A blade deals 2d8+1 damage.", [Damage(dice=Dice(2, 8, 1))]),
        (
            "Darts do 2d4 damage and carry Lethal Poison (–2).",
            [Damage(dice=Dice(2, 4)), Poison(kind="lethal", modifier=-2)],
        ),
        ("Victims fall 5 yards onto spikes for 2d6 damage.", [Fall(feet=15), Damage()]),
        ("Make a Fear check at –4.", [Fear(modifier=-4)]),
        ("A block falls 20 feet for 3d6 damage.", [Damage(dice=Dice(3, 6))]),
        ("It needs no Fear check.", []),
        ("It deals 2d6 damage, or 3d6 damage with a raise.", []),
        ("A needle is coated in poison.", []),
    ],
)
def test_effects_are_read_only_where_they_are_plain_and_the_words_are_kept(effect, effects):
    [design] = read(f"Type: Magical; Effect: {effect}")
    assert (list(design.effects), design.notes) == (effects, f"Effect: {effect}")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("A shopping list", "No trap"),
        ("Type: Cheese", "Cheese"),
        ("Type: Haunt; Notice Check: Yes, at 2", "Notice"),
        ("Type: Haunt; Wounds: 9999", "Wounds"),
        ("Type: Haunt; Wounds: 1; Wounds: 2", "twice"),
        ("Type: Haunt\n" * 61, "60"),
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


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=20))
def test_any_paste_is_refused_cleanly_or_survives_a_round_trip(pieces):
    actions = ()
    with suppress(Refused):
        actions = RULES.read_hazards("".join((PIECES[0], *pieces)))
    for action in actions:
        assert codec("savage").read_command(codec("savage").write_command(action.command)) == action.command
