"""A pack of hazards is read whole, or refused with the place at fault."""

import json
from dataclasses import replace

import pytest
from hypothesis import strategies as st

from ordeal.basics import pastes
from ordeal.formats import packs
from ordeal.formats.packs import Pack
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from tests.engine.spoiling import ODD_VALUES, all_taken, spoil

MIST = {"name": "Mist", "command": {"do": "hazard", "hazard": "poison", "name": "Mist", "tn": 14, "fatigue": 2}}
every_rule_set = pytest.mark.parametrize("rules", rule_set_titles())


def pack_of(*rows, **changes):
    return json.dumps({"ordeal_pack": 1, "rules": "chimera", "hazards": rows} | changes)


def mist(**changes):
    return MIST | {"command": MIST["command"] | changes}


@every_rule_set
def test_every_built_in_hazard_has_a_name_of_its_own_and_survives_a_pack(rules):
    pack = Pack(rules, packs.built_in(rules))
    assert len({each.name.casefold() for each in pack.hazards}) == len(pack.hazards) > 0
    assert packs.load(packs.dump(pack)) == pack


def test_a_pack_as_a_person_types_it_reads_like_a_clean_one():
    typed = pack_of(
        mist(hazard="Poison", tn="14", who=["Ada"]) | {"icon": "no-such-icon"}, rules="Chimera", ordeal_pack="1"
    )
    assert packs.load("\ufeff" + typed.replace(", ", ",\r\n")) == packs.load(pack_of(MIST))
    assert packs.load(f"```json\n{typed}\n```") == packs.load(pack_of(MIST))


def test_a_new_name_is_the_one_on_the_cards_too():
    [hazard] = packs.load(pack_of(MIST)).hazards
    assert packs.renamed("chimera", hazard, "Fog") == replace(hazard, name="Fog", command=mist(name="Fog")["command"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "is empty"),
        (pack_of(MIST)[:-9], "cut short: line 1"),
        ("[" * 100_000, "nested too deeply"),
        ('{"hazards": []}', "isn't a pack"),
        (pack_of(ordeal_pack=2), "newer version"),
        (pack_of(rules="chess"), "not “chess”"),
        (pack_of(hazards={}), "`hazards` must be a list"),
        (pack_of(MIST, 5), "Hazard 2 must be"),
        (pack_of({"name": "Mist"}), "Hazard 1 .*`command`"),
        (pack_of(MIST | {"name": "x" * 101}), "limited to 100"),
        (pack_of(MIST, mist(tn=10**40)), "Hazard 2 \\(“Mist”\\), at “tn”: .*too large"),
        (pack_of(mist(tn=[14])), "at “tn”"),
        (pack_of(mist(colour="red")), "no field “colour”"),
        (pack_of({"name": "Doom", "command": {"do": "pass_time", "days": 300}}), "not “pass_time”"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_pack_is_refused_with_its_cause_and_place(text, words):
    with pytest.raises(Refused, match=words):
        packs.load(text)


def test_a_pack_holds_500_hazards_and_5_mb():
    assert len(packs.load(pack_of(*[MIST] * 500).ljust(pastes.MAX_BYTES)).hazards) == 500
    with pytest.raises(Refused, match="at most 500"):
        packs.load(pack_of(*[MIST] * 501))
    with pytest.raises(Refused, match="5 MB"):
        packs.load(pack_of(MIST).ljust(pastes.MAX_BYTES + 1))


@every_rule_set
def test_any_pack_is_refused_cleanly_or_survives_a_round_trip(rules):
    def spoiled(random, value, is_cut):
        text = spoil(packs.dump(Pack(rules, tuple(random.sample(packs.built_in(rules), 2)))), random, value)
        return text[: random.randrange(len(text))] if is_cut == 9 else text

    texts = st.builds(spoiled, st.randoms(use_true_random=True), ODD_VALUES | st.text(max_size=8), st.integers(0, 9))
    for pack in all_taken(packs.load, texts, at_least=0.1):
        assert packs.load(packs.dump(pack).encode().decode()) == pack
