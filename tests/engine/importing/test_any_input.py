import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.refusal import Refused
from ordeal.savage.importing import read_characters
from tests.engine.importing.test_exports import actor, armor, effect, export, item
from tests.engine.importing.test_stat_blocks import ATTRIBUTES, TROLL

OWN = {
    "name": "Oss",
    "traits": {"vigor": "d6", "notice": "d6+2"},
    "abilities": ["Alertness"],
    "included": ["Alertness"],
}
RECORDS = {
    "foundry": actor(
        item("skill", "Notice", die={"sides": 6}), item("edge", "Luck", effect("stats.size", 1)), armor(2)
    ),
    "savaged.us": export(skills=[{"name": "Healing", "value": "d8+2"}], edges=[{"name": "Healer"}]),
    "own": OWN,
}
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
words = st.text(max_size=8) | st.sampled_from([*TROLL.split(), *"\n|#*:(),", "Vigor d6", "\ud800"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2),
    max_leaves=3,
)


def assert_refused_or_round_trips(text):
    sheets = []
    with suppress(Refused):
        sheets = [found.sheet for found in read_characters(text)]
    if sheets:
        printed = json.dumps(sheets, ensure_ascii=False).encode().decode()
        assert [found.sheet for found in read_characters(printed)] == sheets


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@seeded
@given(st.lists(st.tuples(st.integers(0, len(TROLL)), st.integers(0, 12), words), max_size=6))
def test_any_stat_block_is_refused_or_survives_a_round_trip(edits):
    text = TROLL
    for start, length, word in edits:
        text = text[:start] + word + text[start + length :]
    assert_refused_or_round_trips(text)


@pytest.mark.parametrize("kind", RECORDS)
@seeded
@given(st.data())
def test_any_json_is_refused_or_survives_a_round_trip(kind, data):
    record = json.loads(json.dumps(RECORDS[kind]))
    holder, key = data.draw(st.sampled_from(list(places(record))))
    holder[key] = data.draw(values)
    assert_refused_or_round_trips(json.dumps(record))


@pytest.mark.parametrize(
    ("text_of", "limit", "cause"),
    [
        (lambda count: f"Oss\n{ATTRIBUTES}" * count, 60, "more than 60 characters"),
        (lambda count: json.dumps([OWN] * count), 60, "more than 60 characters"),
        (lambda count: f"{'O' * count}\n{ATTRIBUTES}", 100, "name is over 100"),
        (lambda count: json.dumps(OWN | {"abilities": ["A" * count]}), 100, "over 100 characters"),
        (lambda count: json.dumps(OWN | {"abilities": [f"A{n}" for n in range(count)]}), 100, "100 abilities"),
        (lambda count: json.dumps(OWN).ljust(count), 5 * 1024 * 1024, "over 5 MB"),
    ],
)
def test_a_limit_can_be_reached_and_not_passed(text_of, limit, cause):
    assert read_characters(text_of(limit))
    with pytest.raises(Refused, match=cause):
        read_characters(text_of(limit + 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No character"),
        ("[]", "No character"),
        ("%PDF-1.7", "plain text"),
        ('{\n"name": "Os', "cut off or damaged at line 2"),
        ("[" * 10_000, "nested"),
        ('{"size": ' + "9" * 10_000 + "}", "thousands of digits"),
        ('["Oss"]', "Entry 1"),
    ],
    ids=range(7),
)
def test_what_is_no_character_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        read_characters(text)
