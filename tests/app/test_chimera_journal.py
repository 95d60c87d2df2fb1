"""What Chimera's journal says of damage and of a disease's course."""

import pytest

from ordeal.game import Game
from ordeal.model.events import Event
from ordeal_web.views.formatter import Formatter

CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS = 1, 5, 19, 20


@pytest.fixture
def game():
    return Game("chimera", [{"name": "Ada", "wound_limit": 20}])


@pytest.fixture
def told(game, app):
    def sentences(do, *answers, **fields):
        game.do(do, answers=answers, **fields)
        look = Formatter(game.campaign.world, app._jinja)
        return [look.sentence(event) for event in game.events if not event.roll]

    return sentences


def hit(told, hazard, effect, *answers):
    return told("hazard", *answers, hazard=hazard, who=["Ada"], notation=f"Rot (RR: TN 10, {effect})")


@pytest.mark.parametrize(
    ("hazard", "answers", "sentence"),
    [
        ("burn", (SUCCESS, 7), "Rot's 7 damage to Ada is halved to 3"),
        ("disease", (SUCCESS, 7), "Rot's 7 damage to Ada is halved to 3"),
        ("disease", (SUCCESS, 1), "Rot's 1 damage to Ada is halved to 0"),
        ("disease", (CRITICAL_FAILURE, 7), "Rot's 7 damage to Ada is doubled to 14"),
    ],
)
def test_damage_that_is_halved_or_doubled_is_told_with_both_amounts(told, hazard, answers, sentence):
    assert hit(told, hazard, "Dmg 1d8", *answers)[0] == sentence


@pytest.mark.parametrize("result", [FAILURE, CRITICAL_FAILURE])
def test_damage_that_lands_as_rolled_needs_no_further_word(told, result):
    assert hit(told, "burn", "Dmg 1d8", result, 7) == ["Ada takes a severity 3 wound from Rot (total 3, limit 20)"]


def test_each_change_in_a_diseases_fatigue_gives_the_new_penalty(told):
    assert hit(told, "disease", "Fatigue 2", CRITICAL_FAILURE)[-1] == "Ada is at −4 Fatigue from Rot"
    assert told("pass_time", SUCCESS, days=7) == ["Ada's Rot eases by half", "Ada is back to −2 Fatigue"]
    assert told("pass_time", CRITICAL_SUCCESS, days=7) == ["Ada is over Rot", "Ada has shaken off the Fatigue"]


def test_each_change_in_a_diseases_damage_gives_the_new_amount(told):
    hit(told, "disease", "Dmg 1d8", FAILURE, 2)
    assert told("pass_time", FAILURE, 5, days=7)[0] == "Ada's Rot deals 5 more damage, making 7 so far"
    assert told("pass_time", SUCCESS, days=7) == ["Ada's Rot eases by half, to 3 damage"]


def test_an_entry_from_before_the_amount_was_kept_still_reads(game, app):
    eased = Event("eased", 0, "Ada", 1, {"cause": "Rot"})
    assert Formatter(game.campaign.world, app._jinja).sentence(eased) == "Ada's Rot eases by half"


def test_the_card_shows_a_gear_checks_result_while_the_next_one_waits(tab):
    tab.tap("Start your own")
    tab.tap("Start", {"rules": "chimera", "dice": "table"})
    tab.do("add_character", name="Ada", items=[{"name": name, "exposed": True} for name in ("Cloak", "Staff")])
    tab.do("hazard", hazard="burn", who=["Ada"], notation="Acid (RR: TN 16, Dmg 1d4)")
    for reply in (FAILURE, 4, CRITICAL_FAILURE):
        tab.do("answer", who="Ada", reply=str(reply))
    assert "Gear Check: Staff" in tab.text()
    assert "Cloak destroyed" in tab.card("Ada")
