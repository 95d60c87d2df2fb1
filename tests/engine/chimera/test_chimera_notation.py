"""Reading and writing the notation."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.dice.dice import Dice
from ordeal.model.fields import Text, key_of
from ordeal.refusal import Refused
from ordeal.rulesets.chimera.character.threat import ACID, HEMLOCK, INFLUENZA, MAX_ROUNDS, PIT, Threat
from ordeal.rulesets.chimera.hazards.notation import MAX_HAZARDS, read_list, read_one, written
from ordeal.rulesets.chimera.rules import RULES
from tests.engine.spoiling import all_taken


@pytest.mark.parametrize(
    "text",
    [
        "Acid (RR: TN 16, Dmg 1d8)",
        "Acid(rr:tn16,dmg1D8)",
        "  Acid  ( RR : TN 16 ; Damage d8 ) .",
        "Acid RR: TN 16, Dmg 1d8",
        "Acid: TN 16 Damage: 1 d 8",
        "Acid (RR: TN 16, Dmg 1d8",
        "Acid RR: TN 16, Dmg 1d8)",
        "Acid (RR: TN 16, Dmg 1d8) – in the vat, room 3",
        "Acid [Dmg 1d8, TN 16]",
        "Acid (RR: TN 16,\r\nDmg 1d8)",
        "Acid\tTN 16\tDmg 1d8",
        '\ufeff"Acid (RR: TN 16, Dmg 1d8)"\r\n\r\n',
        "1. **Acid** – (RR: TN\u00a016, Dmg 1d8)",
        "Tonight's hazards\n\n- Acid (RR: TN 16, Dmg 1d8)",
    ],
)
def test_a_hazard_reads_the_same_however_it_is_typed(text):
    assert read_list(text) == [replace(ACID, kind="")]


@pytest.mark.parametrize("effect", [", Fatigue 2", ", Fatigue -2", "; FATIGUE –2", " — Fatigue 2", ", FP −2"])
def test_a_dash_before_the_fatigue_changes_nothing(effect):
    assert read_one(f"Disease: Influenza (RR: TN 16{effect})") == INFLUENZA


@pytest.mark.parametrize(("onset", "rounds"), [("2", 2), ("1 round", 1), ("5 minutes", 30), ("1 h", 360)])
def test_an_onset_is_read_in_any_unit(onset, rounds):
    assert read_one(f"Hemlock (RR: TN 20, Dmg 1d12, Onset {onset})").onset == rounds


def test_a_list_takes_kinds_from_headings_and_prefixes():
    text = """My hazards
    Burns (Athletics):
    Acid (RR: TN 16, Dmg 1d8); Trap: Pit TN 8 Dmg 1d6
    ## Marsh poisons
    Hemlock RR: TN 20, Dmg 1d12
    Diseases
    Influenza (RR: TN 16, Fatigue 2)
    Others:
    Acid (RR: TN 16, Dmg 1d8)"""
    assert read_list(text) == [ACID, PIT, HEMLOCK, INFLUENZA, replace(ACID, kind="")]


@pytest.mark.parametrize("blank", ["\n\n", "\r\n \t\r\n"])
def test_a_heading_ends_at_the_first_blank_line_after_a_hazard(blank):
    terms = "(RR: TN 12, Dmg 1d6)"
    text = f"## Poisons{blank}Deathcap {terms}\nHenbane {terms}{blank}Scything Blade {terms}"
    assert [each.kind for each in read_list(text)] == ["poison", "poison", ""]


@pytest.mark.parametrize(("name", "kind"), [("Acid", "burn"), ("Acid pit", "trap"), ("Spider venom", "poison")])
def test_a_kind_that_is_taken_from_a_name_is_said_to_be(name, kind):
    [guessed] = RULES.read_hazards(f"{name} (RR: TN 12, Dmg 1d6)")
    [stated] = RULES.read_hazards(f"Disease: {name} (RR: TN 12, Dmg 1d6)")
    assert (guessed.label, guessed.command.what.tag, guessed.guess) == (
        name,
        kind,
        f"Taken for a {kind}, from its name.",
    )
    assert (stated.command.what.tag, stated.guess) == ("disease", "")


@pytest.mark.parametrize("name", ["Deathcap", "Scything Blade", "Tear Gas", "Pit Viper", "Fire Ant"])
@pytest.mark.parametrize("effect", ["Dmg 1d6", "Fatigue 2"])
def test_any_other_has_no_kind_until_the_gm_gives_it_one(name, effect):
    [tile] = RULES.read_hazards(f"{name} (RR: TN 12, {effect})")
    assert (tile.label, tile.command.what.known_kind) == (name, "")
    assert tile.command.what.as_kind("poison").threat.kind == "poison"


def test_words_that_are_passed_over_stay_with_their_hazard():
    tiles = RULES.read_hazards("Acid (RR: TN 16, Dmg 1d8) – and it blinds\nLye (RR: TN 9, Dmg 4)\n\nNightshade")
    assert [tile.unread for tile in tiles] == [("and it blinds",), ("Nightshade",)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1, column 1: There is no hazard"),
        ("(RR: TN 16, Dmg 1d8)", "Line 1, column 1: The hazard has no name"),
        ("Acid (RR: TN 16)", "Line 1, column 6: The hazard has no effect"),
        ("Acid (RR: Dmg 1d8)", "Line 1, column 6: The hazard has no TN"),
        ("Acid (RR: TN 16, Dgm 1d8)", "Line 1, column 18: Can't read “Dgm 1d8”"),
        ("Acid (RR: TN 16, Dmg 1d8-1d6)", "Line 1, column 26: Can't read"),
        ("Acid (RR: TN 16, Dmg 1d1O)", "Can't read “Dmg 1d1O”"),
        ("Acid (RR: TN 16, Dmg 2-12)", "Line 1, column 18: Can't read"),
        ("Acid (RR: TN 16, Fatigue 1d4)", "Line 1, column 18: Can't read"),
        ("Acid (RR: TN 16.5, Dmg 1d8)", "Line 1, column 11: Can't read"),
        ("Acid (RR: TN 160, Dmg 1d8)", "Line 1, column 14: A TN must be from 1 to 99"),
        ("Acid (RR: TN 16, Dmg 1d8)\r\nLava (RR: TN 16, Dmg 101d8)", "Line 2, column 22: A roll takes 1 to 100"),
        ("Acid TN 16, Dmg 1d8, Fatigeu 2", "Line 1, column 22: “Fatigeu 2”"),
        ("Acid (RR: TN 16, Dmg 1d8) Fatigue 2", "Line 1, column 27: “Fatigue 2”"),
        ("Lye 14 1d6\nAcid (RR: TN 16, Dmg 1d8)", "Line 1, column 1: “Lye 14 1d6” has no TN"),
        ("Acid (RR: TN 16, Dmg 1d8)\nNightshade", "Line 2, column 1: “Nightshade” has no TN"),
        ("Acid (RR: TN 16, Dmg 1d8)\n" * (MAX_HAZARDS + 1), "at most 1,000"),
        ("x\n" * 10_001, "10,000 lines"),
    ],
    ids=lambda text: text[:40],
)
def test_what_cant_be_read_is_pointed_at(text, message):
    with pytest.raises(Refused) as refusal:
        read_list(text)
    assert message in str(refusal.value)


def test_the_samples_are_written_as_the_book_writes_them():
    assert written(replace(INFLUENZA, kind="")) == "Influenza (RR: TN 16, Fatigue 2)"
    assert written(HEMLOCK) == "Poison: Hemlock (RR: TN 20, Dmg 1d12)"


PIECES = [
    *"()[]«»:;,.-*# \n1d8",
    "RR",
    "TN 9",
    "Dmg 2d6",
    "Fatigue 2",
    "Poison",
    "Capture",
    "Onset 2",
    "Ability",
    "Acid",
]
AWKWARD = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
NAMES = (st.text(max_size=100) | AWKWARD).map(Text().read_new).filter(bool)
THREATS = st.builds(
    Threat,
    kind=st.sampled_from(["", "burn", "disease", "poison", "power", "trap"]),
    name=NAMES,
    tn=st.integers(1, 99),
    damage=st.none()
    | st.builds(Dice, st.integers(1, 100), st.integers(2, 100), st.integers(-1000, 1000))
    | st.sampled_from(["1", "12", "d8+d6", "2d6+d4-1"]).map(Dice.from_text),
    fatigue=st.integers(0, 99),
    rounds=st.integers(0, MAX_ROUNDS),
    onset=st.none() | st.integers(0, MAX_ROUNDS),
    capture=st.booleans(),
    ability=st.just("") | NAMES.map(lambda name: key_of(name[:30])),
).filter(lambda threat: threat.has_effect)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(THREATS, min_size=1, max_size=3))
def test_writing_hazards_and_reading_them_back_gives_the_same_hazards(threats):
    assert read_list("\n".join(map(written, threats))) == threats


def test_any_text_is_refused_cleanly_or_survives_a_round_trip():
    texts = st.builds("{} TN 12, Dmg d6{}".format, AWKWARD, st.just("") | AWKWARD)
    for threats in all_taken(read_list, texts, at_least=0.2):
        assert [read_one(written(threat)) for threat in threats] == threats
