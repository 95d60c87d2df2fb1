"""Saves that version 1.0.0 made in the middle of things open as they were, and play on."""

import json
from pathlib import Path

import pytest

from ordeal.commands.time import GoOn
from ordeal.formats import saves
from ordeal.formats.codec import codec
from ordeal.model.ruleset import rules_of
from ordeal.play.answerers import AppDice
from ordeal.play.apply import apply, prompt, rerun
from ordeal.play.clock import why_halted
from ordeal.play.prompts import AnswerQuestion, Reopen, Stop

SAVES = json.loads((Path(__file__).with_name("saves") / "format-1.json").read_text())
# Each with what 1.0.0 showed for it, and what 1.0.0 came to after one more command.
SCENES = json.loads((Path(__file__).with_name("saves") / "format-1-scenes.json").read_text())


def opened(name):
    return saves.load(json.dumps(SAVES[name]))


def asked(campaign):
    return {row.name: row.open.title for row in prompt(campaign) if row.open}


def test_damage_that_was_entered_for_a_named_fire_is_not_asked_again():
    campaign = opened("in a named fire")
    assert asked(campaign) == {"Mira": "Soak", "Tor": "Dragon's breath"}
    assert apply(campaign, Stop()).campaign.world.member("Mira").character.wounds == 2


def test_a_soak_that_was_on_offer_can_be_taken():
    campaign = apply(opened("after a named fire"), Reopen(who="Mira")).campaign
    assert asked(campaign) == {"Mira": "Soak"}
    mira = apply(campaign, AnswerQuestion(who="Mira", reply="8")).campaign.world.member("Mira").character
    assert (mira.wounds, mira.bennies) == (0, 1)


def test_a_halt_keeps_its_reason_its_time_and_its_reroll():
    campaign = opened("halted")
    assert why_halted(campaign.world) == "Mira is dying"
    assert apply(campaign, GoOn()).campaign.world.clock == campaign.world.until
    assert asked(apply(campaign, Reopen(who="Mira")).campaign) == {"Mira": "Cold"}


def test_a_card_shows_what_its_answers_so_far_have_come_to():
    campaign = opened("in a named fire")
    assert campaign.world == rerun(campaign.pending).so_far != campaign.pending.world


def scene_save(name):
    return saves.load(json.dumps(SCENES[name]["save"]))


def after(campaign, command):
    return apply(campaign, codec(campaign.world.rules_name).read_command(command), AppDice(campaign.luck))


@pytest.mark.parametrize("name", SCENES)
def test_everyone_is_in_the_same_scene_with_the_same_card_and_timers(name):
    campaign, then = scene_save(name), SCENES[name]
    world = campaign.world
    for who, facts in then["scenes"].items():
        assert vars(world.scene_of(world.member(who))).items() >= facts.items()
    cards = {each.name: rules_of(world).card(each, world) for each in world.members}
    cards |= {each.name: each.card(world) for each in world.fixtures}
    assert {
        who: [card.status, card.dies_in, [[due.label, due.seconds] for due in card.due]] for who, card in cards.items()
    } == then["cards"]
    assert saves.load(saves.dump(campaign)) == campaign


@pytest.mark.parametrize("name", SCENES)
def test_it_plays_on_with_the_same_rolls_at_the_same_times(name):
    outcome = after(scene_save(name), SCENES[name]["then"])
    rolls = [[each.who, each.at, each.roll.title, each.roll.total] for each in outcome.events if each.roll]
    world = outcome.campaign.world
    assert rolls == SCENES[name]["rolls"]
    assert {each.name: rules_of(world).report(each.character, world.house) for each in world.members} == SCENES[name][
        "party"
    ]


def test_a_rescue_that_was_under_way_ends_when_they_have_recovered():
    outcome = after(scene_save("in the middle of a rescue"), {"do": "pass_time", "hours": 2})
    assert [each.who for each in outcome.events if each.kind == "rescue_over"] == ["Mira"]
    assert not outcome.campaign.world.member("Mira").exceptions


def test_the_ration_that_was_ordered_before_the_food_ran_out_comes_back():
    world = after(scene_save("out of food"), {"do": "add_supplies", "rations": 9}).campaign.world
    assert [world.scene_of(each).food for each in world.members] == ["half", "full"]
