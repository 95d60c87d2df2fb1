"""A name can be seen, and does nothing to the text around it."""

import pytest

from ordeal.formats import packs, saves
from ordeal.formats.codec import codec
from ordeal.game import Game
from ordeal.play.apply import apply
from ordeal.refusal import Refused

OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
INVISIBLE = ["\u200b", "\u200d \u200c", "\u202e", "\ufeff", "\u2060\u00ad", "\u3164", "\u2800", "\ufe0f", "\x01"]


def added(name):
    return codec("savage").read_command({"do": "add_character", "name": name}).sheet.name


@pytest.mark.parametrize("mark", OVERRIDES)
def test_a_mark_that_would_turn_what_follows_is_left_out_of_a_name(mark):
    assert added(f"Mi{mark}ra {mark}") == "Mira"
    trap = {"do": "place_trap", "name": f"{mark}Pit", "effects": [{"hazard": "poison", "name": f"Asp{mark}"}]}
    design = codec("savage").read_command(trap).design
    assert (design.name, design.effects[0].name) == ("Pit", "Asp")


@pytest.mark.parametrize("name", INVISIBLE, ids=ascii)
def test_a_name_that_cant_be_seen_is_refused_at_its_field(name):
    with pytest.raises(Refused, match="can't be empty") as refusal:
        added(name)
    assert refusal.value.field == "name"


def test_so_is_one_in_a_row():
    with pytest.raises(Refused) as refusal:
        codec("chimera").read_command({"do": "add_character", "name": "Ada", "items": [{"name": "\u200b"}]})
    assert refusal.value.field == "items.0.name"


@pytest.mark.parametrize("name", ["क्\u200dष", "علی\u200cرضا", "👩\u200d🚒", "❤️", "שרה\u200f", "…"], ids=ascii)
def test_joiners_and_marks_in_real_words_stay(name):
    assert added(name) == name


@pytest.mark.parametrize("name", ["\u200b", "Mi\u202era"], ids=ascii)
def test_a_name_that_was_stored_opens_as_it_is_and_still_answers_to_commands(name):
    stored = saves.load(saves.dump(Game("savage", [{"name": "Mira"}]).campaign).replace("Mira", name))
    command = codec("savage").read_command({"do": "set_bennies", "who": name, "count": 5})
    [member] = apply(stored, command).campaign.world.members
    assert (member.name, member.character.bennies) == (name, 5)
    row = {"name": name, "command": {"do": "place_trap", "name": name}}
    assert packs.hazards_from("savage", [row])[0].command == row["command"]
