"""Numbers, dice and scripts as people write them."""

import json

import pytest
from hypothesis import strategies as st

from ordeal.basics.numerals import read_number
from ordeal.dice.dice import Dice
from ordeal.formats import packs
from ordeal.formats.codec import codec
from ordeal.model.fields import Feet, Nested, Number, OneOf, inputs
from ordeal.refusal import Refused
from ordeal.script import play
from ordeal_web.cli import main
from tests.engine.spoiling import all_taken

SCRIPT = {
    "rules": "savage",
    "party": [{"name": "Zoë", "traits": {"vigor": "d6"}, "bennies": 0}],
    "steps": [{"do": "set_scene", "temperature_f": 20}, {"do": "pass_time", "hours": 4, "answers": [3]}],
}


@pytest.mark.parametrize(
    ("typed", "number"), [("−5", -5), ("– 5", -5), ("10,000", 10_000), ("10 000", 10_000), ("1,5", 1.5), ("+2", 2)]
)
def test_numbers_are_read_as_people_type_them(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize("typed", ["", "five", "1e9", "nan", "1.2.3", True, None, float("inf"), float("nan"), 10**400])
def test_what_isnt_a_number_is_refused(typed):
    with pytest.raises(Refused):
        read_number(typed)


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("2D6 + 1", (2, 6, 1)),
        ("d4−2", (1, 4, -2)),
        ("100d100", (100, 100)),
        ("12", (0, 0, 12)),
        (12, (0, 0, 12)),
        ("d8 + d6", (1, 8, 0, ((1, 6),))),
        ("2d6+1d4+1", (2, 6, 1, ((1, 4),))),
        ("1+d6+2d6-3", (3, 6, -2)),
    ],
)
def test_dice_are_read_as_people_type_them(typed, dice):
    assert Dice.from_text(typed) == Dice(*dice)


@pytest.mark.parametrize(
    "typed", ["101d6", "0d6", "d1", "d101", "2d", "60d6+41d4", "d8+d1", "d8-d6", "2d6 3", "0", "-4", "1001", True, 1.5]
)
def test_dice_past_the_limits_are_refused(typed):
    with pytest.raises(Refused):
        Dice.from_text(typed)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({"do": "dance"}, "dance"),
        ({"do": "pass_time", "hour": 4}, "no field “hour”"),
        ({"do": "set_scene", "temperature": 4}, "temperature_f"),
        ({"do": "set_scene", "food": "lots"}, "full, half, none"),
        ({"do": "set_scene", "who": [], "refuge": True}, "at least one"),
        ({"do": "set_bennies", "who": "Zoë"}, "`count` is missing"),
        ({"do": "pass_time", "hours": 1, "answers": [4]}, "Too many answers"),
        ({"do": "pass_time", "hours": 4}, "Too few answers"),
        ({"do": "pass_time", "hours": 4, "answers": [0]}, "at least 2"),
        ({"do": "pass_time", "hours": 4, "answers": 4}, "must be a list"),
        ({"do": "jump", "seconds": 1}, "pass_time"),
        ("pass_time", "is an object"),
    ],
)
def test_a_bad_step_is_refused_by_name_and_the_script_goes_on(step, words):
    _, refused, last = play(SCRIPT | {"steps": [SCRIPT["steps"][0], step, SCRIPT["steps"][1]]})
    assert words in refused["refused"]
    assert last["party"]["Zoë"]["fatigue"] == 1


def test_a_seed_rolls_the_same_each_time():
    def fatigue(seed):
        steps = [SCRIPT["steps"][0], {"do": "pass_time", "hours": 8}]
        return play(SCRIPT | {"seed": seed, "steps": steps})[-1]["party"]["Zoë"]["fatigue"]

    assert [fatigue(seed) for seed in range(30)] == [fatigue(seed) for seed in range(30)]
    assert {fatigue(seed) for seed in range(30)} == {0, 1, 2}


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["Zoë", "d6", "", "4", "fall"])
    | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


def fitting(spec):
    """Values of the right sort for a field, some of them just out of bounds."""
    if isinstance(spec, Number):
        return st.integers(int(spec.low) - 1, int(min(spec.high, spec.low + 40)) + 1)
    if isinstance(spec, OneOf):
        return st.sampled_from(list(spec.options))
    words = {"switch": [True, False], "who": [["Zoë"]], "someone": ["Zoë"], "dice": ["d6", "12", "d8+d6"]}
    return st.sampled_from(words.get(spec.widget, ["Zoë", "Mist"]))


STEPS = [*(each.command for each in packs.built_in("savage")), *({"do": tag} for tag in codec("savage").commands)]


@st.composite
def odd_steps(draw):
    """A step whose fields have fitting values, but for at most one, which has any value at all."""
    step = draw(st.sampled_from(STEPS))
    described = (codec("savage").commands[step["do"]], packs.subject_of("savage", step))
    fields = (each for kind in described for each in inputs(kind).items())
    specs = {name: spec for name, (spec, _) in fields if not isinstance(spec, Nested)}
    filled = {name: draw(fitting(spec)) for name, spec in specs.items()}
    odd = st.dictionaries(st.sampled_from([*specs, "answers", "hazard", "self"]), ANY_JSON, max_size=1)
    return step | filled | draw(odd)


def test_any_value_in_any_field_is_taken_or_refused_cleanly():
    def played(step):
        (report,) = play(SCRIPT | {"seed": 1, "steps": [step]})
        if "refused" in report:
            raise Refused(report["refused"])
        return report

    assert all("party" in report for report in all_taken(played, odd_steps(), at_least=0.2, examples=500))


def test_play_reads_a_file_saved_on_windows(tmp_path, capsys):
    path = tmp_path / "script.json"
    path.write_bytes(json.dumps(SCRIPT, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode("utf-8-sig"))
    assert main(["play", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)[-1]["party"]["Zoë"]["fatigue"] == 1


def test_play_exits_with_1_after_a_refused_step(tmp_path, capsys):
    path = tmp_path / "script.json"
    path.write_text(json.dumps(SCRIPT | {"steps": [{"do": "pass_time", "hours": -4}]}))
    assert main(["play", str(path)]) == 1
    assert "refused" in json.loads(capsys.readouterr().out)[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        (json.dumps(SCRIPT)[:-9], "cut short"),
        ("[" * 100_000, "nested too deeply"),
        (json.dumps(SCRIPT | {"rules": "gurps"}), "savage or chimera"),
        (json.dumps(SCRIPT | {"party": [{"name": "A", "traits": {"vigor": "d7"}}]}), "Character 1, traits.vigor"),
    ],
    ids=range(5),
)
def test_a_bad_script_gets_a_message_that_names_the_cause(tmp_path, capsys, text, words):
    path = tmp_path / "script.json"
    path.write_text(text)
    assert main(["play", str(path)]) == 1
    assert words in capsys.readouterr().err


def test_what_read_prints_is_a_party_that_play_takes(tmp_path, capsys):
    path = tmp_path / "block.txt"
    path.write_text(
        "Marsh Hound\nAttributes: Agility d8, Smarts d4, Spirit d6, Strength d6, Vigor d10\nToughness: 8 (1)"
    )
    assert main(["read", str(path)]) == 0
    party = json.loads(capsys.readouterr().out)
    assert list(play(SCRIPT | {"party": party, "steps": SCRIPT["steps"][:1]})[0]["party"]) == ["Marsh Hound"]


def test_a_bug_in_a_reader_isnt_passed_off_as_bad_input(monkeypatch):
    fall = {"do": "hazard", "hazard": "fall", "feet": "20 ft"}
    monkeypatch.setattr(Feet, "scale", {})
    monkeypatch.setattr(Feet, "suffixes", {"ft": True})
    with pytest.raises(KeyError):
        codec("savage").read_command(fall)
