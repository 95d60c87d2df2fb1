"""Going through a site: what is on the table, what the other rooms keep, and what it does to the scene."""

import pytest

from ordeal.adventure.sites.commands import EnterRoom
from ordeal.adventure.sites.delve import here_in
from ordeal.formats import packs, saves
from ordeal.formats.codec import codec
from ordeal.game import Game
from ordeal.model.ruleset import rule_set
from ordeal.model.world import MAX_CARDS
from ordeal.refusal import Refused
from tests.engine.random_play import every_rule_set
from tests.engine.savage.evening import Evening, refused

PIT = {"name": "Pit", "command": {"do": "place_trap", "notice": 0, "thievery": 0, "effects": [{"hazard": "fall"}]}}
GHOST = {"name": "Ghost", "command": {"do": "place_trap", "type": "haunt", "reset_hours": 2, "wounds": 2}}
FIRE = {"name": "Blaze", "command": {"do": "add_place", "kind": "smoke"}}
ROCKS = {"name": "Rocks", "trigger": "A shout", "command": {"do": "hazard", "hazard": "damage", "dice": "6"}}


def enter(game, room, *hazards, **fields):
    return game.play("enter_room", name=room, hazards=list(hazards), **fields)


def scene(game):
    world = game.campaign.world
    return world.scene_of(world.members[0])


def test_only_the_present_rooms_hazards_are_on_the_table_and_nothing_in_them_runs():
    game = enter(Evening(), "Hall", PIT, FIRE, ROCKS)
    assert game.traps == {"Pit": "hidden", "Rocks": "hidden"} and game.card("Blaze").status == "Empty"
    assert game.wait(hours=1).events == ()
    assert enter(game, "Crypt", GHOST).traps == {"Ghost": "hidden"}


def test_a_hazard_shows_its_trigger_and_its_effect_and_springs_once_until_it_is_reset():
    game = enter(Evening(), "Hall", ROCKS)
    assert (game.card("Rocks").trigger, game.card("Rocks").does) == ("A shout", "Damage 6")
    assert game.on_mira("spring_hazard", trap="Rocks").states == {"shaken"}
    with refused("already sprung"):
        game.on_mira("spring_hazard", trap="Rocks")
    assert game.tap("Reset", name="Rocks").traps == {"Rocks": "hidden"}


def test_each_room_keeps_its_own_state_through_leaving_the_site_and_a_save():
    game = enter(Evening(), "Hall", PIT, ROCKS).play("notice", 4, trap="Pit").play("remove_card", name="Rocks")
    assert enter(game, "Crypt", PIT).traps == {"Pit": "hidden"}
    game.play("leave_site")
    assert game.traps == {} and saves.load(saves.dump(game.campaign)) == game.campaign
    assert enter(game, "Hall", PIT, ROCKS, site="Another").traps == {"Pit": "hidden", "Rocks": "hidden"}
    for _ in range(2):
        assert enter(enter(game, "Crypt", PIT), "Hall", PIT, ROCKS).traps == {"Pit": "noticed"}
    assert game.play("reset_site", site="The site").traps == {"Pit": "hidden", "Rocks": "hidden"}


@pytest.mark.parametrize(
    ("minutes", "state", "left"), [(89, "sprung", 60), (90, "hidden", None), (900, "hidden", None)]
)
def test_a_haunts_reset_counts_down_while_they_are_away(minutes, state, left):
    game = enter(Evening(), "Crypt", GHOST).on_mira("spring", trap="Ghost").wait(minutes=30)
    enter(game, "Hall").play("set_clock", day=9).wait(minutes=minutes)
    assert enter(game, "Crypt", GHOST).traps == {"Ghost": state}
    assert [due.seconds for due in game.card("Ghost").due] == ([left] if left else [])


def test_a_place_that_someone_is_in_stays_on_the_table_when_the_others_move_on():
    game = enter(Evening(friends=1), "Kitchen", FIRE).on_mira("enter", place="Blaze")
    assert enter(game, "Hall").card("Blaze").status == "1 in it"
    assert [each.name for each in enter(game, "Kitchen", FIRE).campaign.world.fixtures if each.is_card] == ["Blaze"]
    enter(game.on_mira("leave", hazard="smoke"), "Hall")
    assert not any(each.is_card for each in game.campaign.world.fixtures)


def test_rooms_do_not_count_as_cards():
    game = Evening()
    for number in range(1, MAX_CARDS):
        game.play("add_character", name=f"Porter {number}")
    assert enter(game, "Hall", PIT).traps == {"Pit": "hidden"}
    assert (
        game.play("remove_character", who="Porter 1").play("add_character", name="Late").campaign.world.cards
        == MAX_CARDS
    )


def test_a_site_has_its_own_scene_and_leaving_gives_back_the_one_outside():
    game = Evening().scene(temperature_f=10, climate="desert")
    outside = scene(game)
    assert (scene(enter(game, "Hall")).climate, scene(game).temperature_f) == ("underground", 55)
    assert scene(enter(game.scene(temperature_f=40), "Crypt")).temperature_f == 40
    assert scene(game.play("leave_site")) == outside


def test_a_journey_waits_outside_with_no_camp_encounter_or_forage_and_then_goes_on():
    game = Evening().play("set_supplies", rations=9, quarts=18)
    game.play("set_out", legs=[{"miles": 90}], encounters=True, forage="best").wait(hours=1).play("push_on", hours=4)
    assert not scene(enter(game, "Hall").wait(hours=10)).in_camp and not scene(game).is_pushing
    assert game.wait(hours=13).report()["journey"]["miles"] == 3
    assert game.play("leave_site").wait(hours=2).report()["journey"]["miles"] == 9


def test_setting_out_leaves_the_site():
    game = enter(Evening(), "Hall", PIT).play("set_out", legs=[{"miles": 90, "terrain": "coast"}])
    assert (here_in(game.campaign.world), game.traps, scene(game).climate, scene(game).indoors) == (
        None,
        {},
        "coast",
        False,
    )


def test_one_team_can_go_in_while_another_waits():
    game = enter(Evening(friends=1).play("split_party", who="Tor"), "Hall", team="Scouts")
    assert [each.is_at_site for each in enter(game, "Crypt").campaign.world.teams] == [False, True]


def test_only_what_the_picker_offers_can_lie_in_wait():
    with refused("What lies in wait has a `do` of"):
        enter(Evening(), "Hall", {"name": "Exit", "command": {"do": "remove_character", "who": "Mira"}})
    with refused("same name"):
        enter(Evening(), "Hall", PIT, PIT)


@every_rule_set
def test_every_tile_can_be_placed_and_has_a_way_to_be_sprung(rules):
    for tile in packs.built_in(rules):
        game = Game(rules, [{"name": "Ada"}, {"name": "Bo"}], seed=1)
        game.do("place_hazard", name=tile.name, command=tile.command)
        world = game.campaign.world
        assert game.events == () and world.members == game._states[0].world.members
        spring = next(each for each in world.fixtures[0].card(world).actions if each.asks)
        fields = codec(rules).write_command(spring.command) | {"who": ["Ada"]}
        game.do(fields.pop("do"), **fields)
        assert game.campaign.world.fixtures != world.fixtures or game.campaign.world.members != world.members, tile.name


@every_rule_set
def test_the_ready_made_site_can_be_walked_through_and_goes_through_a_pack(rules):
    [site], game = rule_set(rules).sites(), Game(rules, [{"name": "Ada"}])
    for room in site.rooms:
        fields = codec(rules).write_command(EnterRoom(room=room, site=site.name))
        game.do(fields.pop("do"), **fields)
        assert room.words and sum(each.is_card for each in game.campaign.world.fixtures) == len(room.hazards)
    assert packs.load(packs.dump(packs.Pack(rules, (), sites=(site.numbered(),)))).sites == (site,)


def test_a_pack_with_a_hazard_that_could_not_be_sprung_names_it():
    hazard = {"name": "Pit", "command": {"do": "hazard", "hazard": "trap", "damage": "d6"}}
    site = {"name": "Tomb", "rooms": [{"name": "Hall", "hazards": [hazard]}]}
    with pytest.raises(Refused, match=r"Site 1 \(“Tomb”\).*Hall.*“Pit”.*a TN"):
        packs.from_data({"ordeal_pack": 1, "rules": "chimera", "sites": [site]})
