"""Saves that version 1.0.0 made in the middle of things open as they were, and play on."""

import json
from pathlib import Path

from ordeal.commands.time import GoOn
from ordeal.formats import saves
from ordeal.play.apply import apply, prompt
from ordeal.play.clock import why_halted
from ordeal.play.prompts import AnswerQuestion, Reopen, Stop

SAVES = json.loads((Path(__file__).with_name("saves") / "format-1.json").read_text())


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
