"""Rest, sources of Fatigue and the scene's strain."""

import pytest

from ordeal.refusal import Refused


def test_a_broken_hour_of_rest_starts_again(ada):
    ada.hit("fatigue", 2)
    ada("make_camp", hours=0.5)
    ada("set_scene", resting=True)
    assert ada.wait(minutes=59)["fatigue"] == 1
    assert ada.wait(minutes=1)["fatigue"] == 0


def test_rest_lifts_a_poisons_fatigue_and_not_a_diseases(ada):
    ada.hit("disease", 2)
    ada.hit("poison", 2, tn=12, fatigue=3, onset=0)
    assert ada("make_camp", hours=2)["fatigue"] == 3
    assert ada("make_camp", hours=8)["fatigue"] == 2


def test_a_source_calls_for_rolls_even_at_rest_until_it_is_left(ada):
    ada.hit("fatigue", every_hours=2, modifier=-1)
    assert ada("make_camp", 10, 11, hours=4)["fatigue"] == 2
    ada.tap("Leave Fatigue")
    assert ada("make_camp", hours=4)["fatigue"] == 0


def test_an_interval_under_a_round_is_refused(ada):
    with pytest.raises(Refused, match="a round or more"):
        ada.hit("fatigue", every_hours=0)


def test_the_scene_is_no_strain_by_default(ada):
    assert ada.wait(days=30)["fatigue"] == 0


def test_a_short_halt_pauses_the_strain_and_an_hours_rest_starts_it_again(ada):
    ada("set_scene", strain="march")
    ada.wait(hours=3)
    ada("make_camp", hours=0.5)
    assert ada.wait(10, hours=1)["fatigue"] == 0
    ada.wait(hours=3)
    ada("make_camp", hours=1)
    ada.wait(hours=3.5)
    assert ada.wait(9, hours=0.5)["fatigue"] == 1


def test_a_day_of_the_routine_rolls_on_the_march_and_recovers_in_camp(ada):
    ada("set_scene", strain="march", routine={"follow": True, "hours": 8})
    assert ada.wait(2, 2, hours=8)["fatigue"] == 2
    assert ada.wait(hours=16)["fatigue"] == 0


def test_a_shorter_interval_brings_an_overdue_roll_at_once(ada):
    ada("set_scene", strain="exposure")
    ada.wait(hours=3)
    assert ada("set_scene", 2, strain_hours=2)["fatigue"] == 1


def test_a_long_ordeal_keeps_its_total_severity_in_a_short_list(solo):
    ada = solo(wound_limit=0)
    ada.hit("fatigue", every_hours=1)
    assert ada.wait(*[2] * 101, hours=101)["wounds"] == 100
    assert len(ada.campaign.world.members[0].character.wounds) == 30


def test_the_forecast_of_a_march_is_exact(solo):
    ada = solo(wound_limit=0)
    ada("set_scene", strain="march")
    assert ada("forecast", hours=8)["down"] == pytest.approx(9 / 20 * 10 / 20)
