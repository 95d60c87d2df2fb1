"""The clock, the routine, halts and limits."""

import pytest

from ordeal.basics.durations import DAY, HOUR
from ordeal.game import Game
from ordeal.refusal import Refused

ROUTINE = {"follow": True, "start": 8, "hours": 8, "night": {"refuge": True}}


def game_of(*names, vigor="d6", seed=None):
    return Game("savage", [{"name": name, "traits": {"vigor": vigor}, "bennies": 0} for name in names], seed)


def hours_passed(game):
    return (game.campaign.world.clock - 8 * HOUR) / HOUR


def test_a_roll_that_falls_due_at_dusk_is_made_before_the_camp():
    game = game_of("Mira")
    game.do("set_scene", temperature_f=20, routine=ROUTINE)
    assert game.do("pass_time", hours=8, answers=[2, 2])["party"]["Mira"]["fatigue"] == 2
    assert game.do("pass_time", hours=16)["party"]["Mira"]["fatigue"] == 0


def test_a_day_of_the_routine_in_furs_is_one_roll():
    game = game_of("Mira")
    game.do("set_scene", temperature_f=20, cold_gear=True, routine=ROUTINE)
    assert game.do("pass_time", days=3, answers=[4, 4, 3])["party"]["Mira"]["fatigue"] == 1


def test_the_night_has_its_own_temperature():
    game = game_of("Mira")
    game.do("set_scene", routine={"follow": True, "hours": 20, "night": {"temperature_f": -5}})
    assert game.do("pass_time", days=1, answers=[5])["party"]["Mira"]["fatigue"] == 1


def test_five_who_camp_for_eight_hours_move_the_clock_eight_hours():
    game = game_of(*"ABCDE")
    game.do("make_camp", hours=8)
    assert hours_passed(game) == 8 and not game.campaign.world.team_scene(game.campaign.world.teams[0]).resting


def test_a_halted_camp_goes_on_or_is_dropped():
    game = game_of("Mira")
    game.do("set_scene", temperature_f=20)
    game.do("set_fatigue", who="Mira", count=2, cause="cold")
    report = game.do("make_camp", hours=8, halt=True, answers=[2, 12])
    assert report["halted"] == {"why": "Mira is dying", "seconds_left": 4 * HOUR}
    assert game.do("pass_time", hours=1)["halted"]["seconds_left"] == 3 * HOUR
    assert "halted" not in game.do("go_on") and hours_passed(game) == 8
    game.do("undo")
    assert "halted" not in game.do("abandon") and hours_passed(game) == 5


def test_a_rescue_that_comes_first_means_no_halt():
    game = game_of("Mira")
    game.do("set_fatigue", who="Mira", count=3, cause="cold", answers=[2])
    assert "halted" not in game.do("pass_time", hours=4, halt=True)


def test_a_benched_characters_timers_stand_still():
    game = game_of("Mira")
    game.do("set_scene", temperature_f=20)
    game.do("pass_time", hours=3)
    game.do("bench", who="Mira")
    game.do("pass_time", days=2)
    game.do("bench", who="Mira", benched=False)
    assert game.do("pass_time", hours=1, answers=[2])["party"]["Mira"]["fatigue"] == 1


def test_a_turn_taken_early_isnt_settled_again_by_the_round():
    game = game_of("Mira", "Tor")
    game.do("hazard", hazard="smoke", who=["Mira", "Tor"])
    game.do("take_turn", who="Tor", answers=[2])
    with pytest.raises(Refused, match="had their turn"):
        game.do("take_turn", who="Tor", answers=[2])
    party = game.do("pass_time", rounds=1, answers=[4])["party"]
    assert (party["Mira"]["fatigue"], party["Tor"]["fatigue"]) == (0, 1)


def test_a_jump_is_limited_to_a_year():
    game = game_of("Mira")
    game.do("pass_time", days=366)
    with pytest.raises(Refused, match="1 year"):
        game.do("pass_time", days=366, rounds=1)


def test_too_many_rolls_halt_a_jump_and_keep_what_happened(monkeypatch):
    monkeypatch.setattr("ordeal.play.apply.MAX_ROLLS", 10)
    game = game_of("Mira", "Tor")
    game.do("set_scene", temperature_f=20)
    report = game.do("pass_time", days=2, answers=[4] * 10)
    assert hours_passed(game) == 20 and report["halted"]["seconds_left"] == 2 * DAY - 20 * HOUR


def test_a_campaign_holds_sixty_cards():
    game = game_of(*map(str, range(60)))
    with pytest.raises(Refused, match="60 cards"):
        game.do("add_character", name="One more")
