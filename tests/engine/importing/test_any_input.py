import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.refusal import Refused
from ordeal.rulesets.savage.importing import read_characters
from tests.engine.importing.test_exports import actor, armor, effect, export, item
from tests.engine.importing.test_markup import FORMS
from tests.engine.importing.test_stat_blocks import ATTRIBUTES, TROLL

OWN = {
    "name": "Oss",
    "traits": {"vigor": "d6", "notice": "d6+2"},
    "abilities": ["Alertness"],
    "included": ["Alertness"],
    "wild_card": False,
    "armor": 1,
    "toughness": 6,
    "size": 0,
    "bennies": 2,
}
RECORDS = {
    "foundry": actor(
        item("skill", "Notice", die={"sides": 6}), item("edge", "Luck", effect("stats.size", 1)), armor(2)
    ),
    "savaged.us": export(skills=[{"name": "Healing", "value": "d8+2"}], edges=[{"name": "Healer"}]),
    "own": OWN,
}
LEAST_SHARE_READ = 1 / 3
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
words = st.text(max_size=8) | st.sampled_from([*TROLL.split(), *'\n|#*:(),[]{}="', " -- ", "Vigor d6", "\ud800"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2),
    max_leaves=3,
)
SAME_KIND = {
    str: st.sampled_from(["d4", "d12+2", "D8 - 1", "Hardy 2"]),
    int: st.integers(-1, 14),
    bool: st.booleans(),
    list: st.lists(words, max_size=2),
}


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@st.composite
def spoiled_text(draw, text):
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.sampled_from(range(len(text) + 1)))
        text = text[:start] + draw(words) + text[start + draw(st.integers(0, 12)) :]
    return text


@st.composite
def spoiled_json(draw, record):
    record = json.loads(json.dumps(record))
    holder, key = draw(st.sampled_from(list(places(record))))
    same_kind = SAME_KIND.get(type(holder[key]), st.none())
    holder[key] = draw(values if draw(st.integers(0, 2)) == 2 else same_kind)
    return json.dumps(record)


@pytest.mark.parametrize(
    "texts",
    [
        pytest.param(spoiled_text(TROLL), id="stat block"),
        pytest.param(st.sampled_from(list(FORMS.values())).flatmap(spoiled_text), id="markup"),
        *(pytest.param(spoiled_json(record), id=kind) for kind, record in RECORDS.items()),
    ],
)
def test_spoiled_input_is_refused_or_survives_a_round_trip_and_much_of_it_survives(texts):
    were_read = []

    @seeded
    @given(texts)
    def check(text):
        try:
            sheets = [found.sheet for found in read_characters(text)]
        except Refused:
            were_read.append(False)
            return
        were_read.append(True)
        printed = json.dumps(sheets, ensure_ascii=False).encode().decode()
        assert [found.sheet for found in read_characters(printed)] == sheets

    check()
    assert sum(were_read) >= LEAST_SHARE_READ * len(were_read)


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
