"""What a card shows, what its buttons do, and the ready-made content."""

import pytest

from ordeal.campaign import new_campaign
from ordeal.commands.time import PassTime
from ordeal.dice.questions import Modifier
from ordeal.formats import saves
from ordeal.formats.codec import codec
from ordeal.model.cards import Severity
from ordeal.play.apply import apply
from ordeal.refusal import Refused
from ordeal.rulesets.chimera.rules import RULES


def test_a_healthy_card_has_nothing_on_its_face(ada):
    card = ada.card
    assert (card.status, card.tags, card.due, card.helps, card.actions) == ("Fine", (), (), (), ())
    assert not any(track.count or track.always for track in card.tracks)


def test_a_card_shows_fatigue_by_source_each_wound_movement_gear_and_what_is_due(solo):
    ada = solo(items=[{"name": "Cloak", "exposed": True}])
    ada.hit("disease", 2)
    ada.hit("fatigue", 2, name="Rowing")
    ada.hit("burn", 2, 8, 2)
    ada.hit("fall", 2, 4)
    ada.hit("poison", 2)
    card = ada.card
    assert card.penalties == (Modifier(-2, "Influenza"), Modifier(-1, "Rowing"), Modifier(-3, "wounds"))
    assert card.tracks[1].causes == ("Influenza −2", "Rowing −1")
    assert {"Moves 6″", "Cloak −1"} <= set(card.tags) and card.tracks[0].causes == ("Severity 2 + 1",)
    assert [(due.label, due.seconds) for due in card.due] == [("Hemlock onset", 30), ("Influenza roll", 7 * 86400)]


def test_healing_and_death_are_one_tap_each(ada):
    ada("take_damage", who="Ada", damage=9)
    assert ada("set_wounds", who="Ada", count=7)["states"] == ["incapacitated"]
    assert ada.tap("They die")["states"] == ["dead"]
    assert ada.hit("fall")["wounds"] == 7
    assert ada.tap("Bring back to life")["states"] == ["incapacitated"]
    assert ada.tap("Heal 1")["states"] == []
    assert ada.tap("Heal severity 3 wound")["wounds"] == 3


@pytest.mark.parametrize(
    ("hazard", "fields", "button"),
    [
        ("disease", {}, "Cure"),
        ("poison", {}, "Antidote"),
        ("power", {}, "End"),
        ("trap", {"name": "Net", "tn": 12, "capture": True}, "Free from Net"),
    ],
)
def test_any_affliction_can_be_ended_by_hand(ada, hazard, fields, button):
    assert ada.hit(hazard, 2, **fields)["states"]
    ada.tap(button)
    assert ada.card.status == "Fine"


def test_a_timer_set_to_nothing_falls_due_at_once(ada):
    ada.hit("poison", 2)
    assert ada("set_timer", 6, who="Ada", name="hemlock")["wounds"] == 3


def test_fatigue_is_set_by_hand_down_to_what_disease_holds(ada):
    ada.hit("disease", 2)
    assert ada("set_fatigue", who="Ada", count=5)["fatigue"] == 5
    assert ada("set_fatigue", who="Ada", count=2)["fatigue"] == 2
    with pytest.raises(Refused, match="Cure it first"):
        ada("set_fatigue", who="Ada", count=1)


def test_items_are_set_by_hand_and_told_apart_by_name(ada):
    assert ada("set_items", who="Ada", items=[{"name": "Rope", "quality": 2}])["items"] == {"Rope": 2}
    with pytest.raises(Refused, match="Two items"):
        ada("set_items", who="Ada", items=[{"name": "Rope"}, {"name": "rope"}])


@pytest.mark.parametrize(
    ("hazard", "answers", "harm"),
    [
        ("burn", [20], (Severity.FINE, "Nothing")),
        ("burn", [2, 6], (Severity.BAD, "Severity 2")),
        ("fatigue", [2], (Severity.HURT, "Fatigue 1")),
        ("poison", [19], (Severity.HURT, "Half dose")),
        ("power", [2], (Severity.BAD, "Full duration")),
    ],
)
def test_harm_names_what_a_hazard_came_to(ada, hazard, answers, harm):
    before = ada.campaign.world.members[0].character
    ada.hit(hazard, *answers)
    assert RULES.harm(before, ada.campaign.world.members[0].character, ada.campaign.world.house) == harm


def test_the_sample_party_all_roll_within_four_hours():
    campaign = new_campaign("chimera", 1)
    for command in RULES.sample():
        campaign = apply(campaign, command).campaign
    assert len({event.who for event in apply(campaign, PassTime(hours=4)).events if event.roll}) == 4


@pytest.mark.parametrize("tile", [*RULES.picker(None), *RULES.starters()], ids=lambda tile: tile.label)
def test_every_tile_runs_as_it_opens_and_leaves_a_campaign_that_saves(ada, tile):
    fields = codec("chimera").write_command(tile.command)
    command = codec("chimera").read_command(fields | ({"who": ["Ada"]} if fields["do"] == "hazard" else {}))
    outcome = apply(ada.campaign, command)
    assert outcome.events or outcome.campaign.world.fixtures
    assert saves.load(saves.dump(outcome.campaign)) == outcome.campaign


def test_the_reference_marks_each_setting():
    settings = [text for article in RULES.reference() for text in article.paragraphs if text.startswith("Setting: ")]
    assert len(settings) == len(RULES.house_rules.__slots__)
