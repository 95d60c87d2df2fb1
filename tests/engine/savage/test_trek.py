"""The hazards on the clock, and the Fatigue track."""

import pytest

from ordeal.basics.durations import HOUR
from tests.engine.savage.evening import CRIT, Evening, refused


def next_roll(game):
    return next((due.seconds / HOUR for due in game.card().due if due.roll), None)


@pytest.mark.parametrize(
    ("scene", "hours", "modifier"),
    [
        ({"temperature_f": 32}, None, 0),
        ({"temperature_f": "0 °C"}, None, 0),
        ({"temperature_f": 31}, 4, 0),
        ({"temperature_f": 0}, 4, 0),
        ({"temperature_f": "−17 °C"}, 4, 0),
        ({"temperature_f": "−18 °C"}, 4, -2),
        ({"temperature_f": 20, "refuge": True}, None, 0),
        ({"temperature_f": 20, "cold_gear": True}, 24, 0),
        ({"temperature_f": 20, "provisioned": True}, 120, 0),
        ({"temperature_f": 20, "provisioned": True, "water": "short"}, 4, 0),
        ({"temperature_f": 90}, None, 0),
        ({"temperature_f": 91}, 4, 0),
        ({"temperature_f": 110, "water": "plenty"}, 24, 0),
        ({"temperature_f": 111}, 4, -2),
        ({"altitude_ft": 5279}, None, 0),
        ({"altitude_ft": 5280}, 4, 0),
        ({"altitude_ft": "3048 m"}, 4, 0),
        ({"altitude_ft": "3049 m"}, 4, -2),
        ({"altitude_ft": 15_000}, 4, -2),
        ({"altitude_ft": 15_001}, 4, -4),
        ({"altitude_ft": 9000, "resting": True}, None, 0),
        ({"water": "short"}, 24, 0),
        ({"food": "half"}, 24, 0),
        ({"sleep": "none", "stimulants": True}, 24, 1),
    ],
)
def test_a_scene_sets_the_first_roll_and_its_modifier(scene, hours, modifier):
    game = Evening().scene(**scene)
    assert next_roll(game) == hours
    if hours:
        assert game.wait(9, hours=hours).modifier() == modifier


@pytest.mark.parametrize(
    ("scene", "hours"),
    [({}, 8), ({"climate": "desert"}, 8), ({"climate": "jungle"}, 4), ({"temperature_f": 91, "refuge": True}, 4)],
)
def test_thirst_repeats_sooner_in_heat_or_jungle_but_not_for_desert_alone(scene, hours):
    assert next_roll(Evening().scene(water="short", **scene).wait(4, hours=24)) == hours


def test_settings_move_thirsts_first_roll_and_hungers_later_ones():
    assert next_roll(Evening(house={"thirst_waits": True}).scene(water="short")) == 32
    assert next_roll(Evening(house={"hunger_hours": 12}).scene(food="none").wait(4, hours=24)) == 12


@pytest.mark.parametrize(("minutes", "hours"), [(24 * 60 - 1, 1), (24 * 60, 4)])
def test_a_break_pauses_the_cold_and_a_whole_day_clears_it(minutes, hours):
    game = Evening().scene(temperature_f=20).wait(hours=3).scene(refuge=True).wait(minutes=minutes)
    assert next_roll(game.scene(refuge=False)) == hours


def test_a_daily_roll_that_fell_due_in_camp_comes_on_setting_out():
    game = Evening().scene(temperature_f=20, cold_gear=True).wait(hours=20).scene(refuge=True).wait(hours=8)
    assert (game.scene(3, refuge=False).fatigue, next_roll(game)) == (1, 24)


def test_meeting_a_need_clears_its_progress():
    assert next_roll(Evening().scene(food="none").wait(hours=23).scene(food="full").scene(food="none")) == 24


def test_going_from_no_food_to_half_lifts_a_level_at_once():
    assert Evening().scene(food="none").wait(2, 2, hours=48).scene(food="half").fatigue == 1


def test_causes_recover_side_by_side():
    assert Evening().tire(1, cause="cold").tire(2, cause="fear").wait(hours=1).fatigue == 0


def test_a_new_level_restarts_its_causes_hour():
    game = Evening().tire(1).wait(minutes=50).tire(2).wait(minutes=59)
    assert (game.fatigue, game.wait(minutes=1).fatigue) == (2, 1)


def test_a_second_hazard_starts_its_own_clock_and_the_first_to_run_out_kills():
    game = Evening().scene(temperature_f=20, altitude_ft=6000).tire(3, 12, cause="cold").wait(2, 2, hours=4)
    assert (game.fatigue, game.card().dies_of) == (3, "altitude")
    assert game.wait(hours=2).hero.died_of == "altitude"


def test_at_three_levels_sleep_is_not_rolled_for_but_heat_is():
    assert Evening().scene(sleep="none").wait(hours=23).tire(3, 12, cause="sleep").wait(hours=2).rolls == []
    assert "dead" in Evening().scene(temperature_f=100).tire(3, 12, cause="heat").wait(CRIT, 2, hours=4).states


def test_the_third_levels_hours_are_rolled_before_heatstroke():
    game = Evening().scene(temperature_f=120).tire(2, cause="heat").wait(CRIT, 7, 6, hours=4)
    assert [roll.title for roll in game.rolls] == ["Heat", "Hours out", "Heatstroke"]
    assert (game.modifier(2), game.states) == (-2, {"incapacitated"})


def test_nobody_comes_round_while_a_death_clock_runs():
    game = Evening().scene(temperature_f=20, sleep="none").tire(3, 5, cause="sleep").wait(2, 12, hours=6)
    assert game.states == {"incapacitated", "dying"}


def test_healing_lifts_the_third_level_only_once_its_cause_is_gone():
    game = Evening(friends=1).scene(who="Mira", temperature_f=20).tire(3, 7, cause="cold")
    with refused("warmth"):
        game.treat("cold", 9)
    assert "dying" in game.tap("Get to warmth").treat("fatigue", 3).states
    assert (game.tap("Tor revives them", 4).fatigue, game.states) == (2, set())


def test_the_dead_roll_nothing_and_recover_nothing():
    game = Evening().tire(2).wound(1).on_mira("set_dead").scene(food="none").wait(days=30).hit("fall", feet=100)
    assert (game.fatigue, game.wounds, game.states) == (2, 1, {"dead"})


def test_a_camp_moves_the_clock_once_however_many_are_in_it():
    game = Evening(friends=2)
    assert -game.campaign.world.clock + game.play("make_camp", hours=8).campaign.world.clock == 8 * HOUR


def own(*abilities, **fields):
    return Evening(*abilities).hit("on_the_clock", name="Radiation", every=2, **fields)


def test_an_own_hazard_rolls_its_trait_at_its_interval_until_left():
    game = own(trait="spirit", modifier=-1).wait(minutes=119).wait(4, minutes=1)
    assert (game.rolls[0].formula, game.hero.fatigue) == ("Spirit d6", ("Radiation",))
    assert game.wait(hours=1).fatigue == 1
    game.on_mira("leave", hazard="radiation").wait(hours=9)
    assert game.hero == Evening().hero


def test_an_own_hazard_can_have_a_death_clock():
    game = own(death="d6", death_unit="day").wait(2, 2, 2, 2, hours=6).wait(hours=47)
    assert ("dying" in game.states, game.wait(hours=1).states) == (True, {"dead"})


def test_an_own_hazard_can_spare_those_who_rest():
    game = own(spares_resting=True, recovery="rest", recovery_hours=2).wait(2, hours=2).scene(resting=True)
    assert (game.wait(minutes=119).fatigue, game.wait(hours=9).fatigue) == (1, 0)
    assert next_roll(game.scene(resting=False)) == 2


@pytest.mark.parametrize(("effect", "answers"), [("wound", [2]), ("damage", [2, 9])])
def test_an_own_hazard_can_wound(effect, answers):
    assert own(effect=effect).wait(*answers, hours=2).wounds == 1


def test_an_own_hazard_answers_to_abilities_and_never_passes_for_the_books():
    assert own("Anemic").wait(9, hours=2).modifier() == -2
    assert own("Immunity (Radiation)").wait(days=1).rolls == []
    assert Evening().hit("on_the_clock", name="cold").wait(2, hours=4).hero.fatigue == ("cold (own)",)
