"""Travelling a route on the real clock."""

from ordeal.basics.durations import HOUR
from ordeal.formats import saves
from ordeal.game import Game

COLD, HOT = {"temperature_f": 20}, {"temperature_f": 100}


def party():
    return Game("savage", [{"name": "Mira", "traits": {"vigor": "d6"}, "bennies": 0}])


def rolls(game):
    return [(event.roll.title, event.at // HOUR) for event in game.events if event.roll]


def scene(game):
    world = game.campaign.world
    return world.scene_of(world.members[0])


def test_each_leg_lies_over_the_scene_and_is_dropped_when_it_ends():
    game = party()
    before = scene(game)
    game.do("travel", legs=[{"hours": 4, "changes": COLD}, {"hours": 1}, {"hours": 4, "changes": HOT}], answers=[4, 4])
    assert rolls(game) == [("Cold", 12), ("Heat", 17)]
    assert scene(game) == before


def test_a_leg_follows_its_own_routine():
    game, routine = party(), {"follow": True, "hours": 5, "night": {"refuge": True}}
    game.do("travel", legs=[{"hours": 28, "changes": COLD, "routine": routine}], answers=[4, 4])
    assert rolls(game) == [("Cold", 12), ("Cold", 35)]


def test_a_route_halts_at_danger_and_can_be_resumed_after_a_reload():
    game = party()
    report = game.do("travel", legs=[{"hours": 13, "changes": COLD}, {"hours": 5}], halt=True, answers=[2, 2, 2, 12])
    assert report["halted"] == {"why": "Mira is dying", "seconds_left": 6 * HOUR}
    assert saves.load(saves.dump(game.campaign)) == game.campaign
    report = game.do("go_on", halt=True)
    assert ("halted" in report, report["party"]["Mira"]["fatigue"]) == (False, 0)


def test_on_setting_out_someone_keeps_their_furs_and_leaves_their_refuge():
    game = party()
    game.do("set_scene", who=["Mira"], refuge=True, cold_gear=True)
    game.do("travel", legs=[{"days": 1, "changes": {**COLD, "cold_gear": False}}], answers=[4])
    assert rolls(game) == [("Cold", 32)]
