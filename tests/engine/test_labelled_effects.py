"""Effects that aren't numbers, such as Advantage, are part of a roll's question and of its record."""

from dataclasses import replace

from ordeal.adventure import d20
from ordeal.dice.questions import Answer, Effect, Modifier
from ordeal.formats.codec import codec
from ordeal.model.answers import Asked, spares
from ordeal.model.events import Rolled
from ordeal.model.world import Character, Member, Sheet

PLAIN = d20.roll_against("Poison", "DC", 12, [Modifier(2, "Constitution")])
EFFECTS = (Effect("Advantage", "an antitoxin"), Effect("Advantage", "hardiness"))
FAVOURED = replace(PLAIN, effects=EFFECTS)


def test_the_question_names_each_effect_once():
    assert PLAIN.summary == "d20, +2 against DC 12"
    assert FAVOURED.summary == "d20, Advantage, +2 against DC 12"


def test_the_record_keeps_every_reason_and_a_roll_without_effects_stores_none():
    stored = codec("chimera").write(Rolled.from_answer(FAVOURED, Answer(10)))
    assert codec("chimera").read(stored, Rolled).effects == EFFECTS
    assert "effects" not in codec("chimera").write(Rolled.from_answer(PLAIN, Answer(10)))


def test_dice_already_rolled_outlast_a_change_of_modifiers_but_not_of_effects():
    asked = Asked(Member(1, Character(Sheet("Ada")), "Party"), PLAIN, Answer(10))
    ((spare,),) = spares([asked, asked])
    assert spare.fits(replace(PLAIN, modifiers=()))
    assert not spare.fits(FAVOURED)
