"""A group is plural, whatever it is called."""

import pytest

from ordeal.basics.grammar import Subject, subject, together
from ordeal.game import Game
from ordeal.refusal import Refused


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Mules", "the mules"),
        ("Guard", "the guards"),
        ("Pack pony", "the pack ponies"),
        ("Red Hand Bandits", "the Red Hand Bandits"),
        ("The Red Hand Bandits", "the Red Hand Bandits"),
        ("Town Watch", "the Town Watch"),
        ("Dire Wolf", "the Dire Wolves"),
        ("Ox", "the oxen"),
        ("Witch", "the witches"),
        ("Human", "the humans"),
        ("Spearman", "the spearmen"),
        ("Man-at-arms", "the men-at-arms"),
        ("Knight of the Rose", "the Knights of the Rose"),
        ("Guard (veteran)", "the guards (veteran)"),
        ("Osk's dogs", "Osk's dogs"),
        ("Mules 2", "Mules 2"),
    ],
)
def test_a_group_is_named_in_the_plural(name, words):
    assert subject(name, is_group=True) == Subject(words, is_plural=True)
    assert subject(name) == Subject(name)


@pytest.mark.parametrize(
    ("one", "several"),
    [
        ("is down", "are down"),
        ("hasn't tried", "haven't tried"),
        ("dies", "die"),
        ("tries again", "try again"),
        ("passes", "pass"),
        ("goes in", "go in"),
        ("loses Bennies", "lose Bennies"),
        ("will die", "will die"),
    ],
)
def test_a_verb_agrees_with_its_subject(one, several):
    assert subject("Silas").does(one) == f"Silas {one}"
    assert subject("Mules", is_group=True).does(one) == f"The mules {several}"
    assert together([subject("Mira"), subject("Tor")]).does(one) == f"Mira and Tor {several}"


def test_only_a_plural_that_ends_in_s_has_a_bare_apostrophe():
    owners = subject("Silas"), subject("Mule", is_group=True), subject("Ox", is_group=True)
    assert [each.own for each in owners] == ["Silas's", "the mules'", "the oxen's"]


def test_a_halt_and_a_refusal_speak_of_a_group_in_the_plural():
    game = Game("savage", [{"name": "Mules", "heads": 3, "bennies": 0}], seed=1)
    game.do("set_scene", temperature_f=-60)
    assert game.do("pass_time", days=9, halt=True)["halted"]["why"] == "The mules are dying"
    game.do("take_turn", who="Mules")
    with pytest.raises(Refused, match="The mules have had their turn"):
        game.do("take_turn", who="Mules")
