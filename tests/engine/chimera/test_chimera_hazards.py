"""Each hazard's rule. Too few or too many answers are refused, so each test also fixes which dice are asked for."""

import pytest

from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused

CLOAK = [{"name": "cloak", "exposed": True}]
ROT = "Rot (RR: TN 12, Dmg 1d6)"


@pytest.mark.parametrize(("tn", "answers", "fatigue"), [(99, [20], 0), (99, [19], 4), (1, [1], 4), (1, [2], 2)])
def test_a_natural_20_always_succeeds_and_a_natural_1_always_fails(ada, tn, answers, fatigue):
    assert ada.hit("burn", *answers, tn=tn, fatigue=4)["fatigue"] == fatigue


@pytest.mark.parametrize(("face", "fatigue"), [(6, 4), (7, 2), (10, 2), (11, 1), (15, 1), (16, 0)])
def test_a_margin_makes_more_rolls_critical(solo, face, fatigue):
    assert solo({"critical_margin": 5}).hit("disease", face, tn=12, fatigue=2)["fatigue"] == fatigue


@pytest.mark.parametrize(("face", "fatigue"), [(12, 1), (13, 0)])
def test_the_gms_modifier_counts(ada, face, fatigue):
    assert ada.hit("fatigue", face, modifier=-3)["fatigue"] == fatigue


@pytest.mark.parametrize(
    ("wounding", "base_df", "damage", "severity"),
    [
        *(("divide", 2, damage, severity) for damage, severity in [(3, 0), (4, 1), (5, 1), (6, 2)]),
        *(("subtract", 2, damage, severity) for damage, severity in [(3, 0), (4, 1), (6, 3)]),
    ],
)
def test_damage_over_defence_is_one_wound(solo, wounding, base_df, damage, severity):
    assert solo({"wounding": wounding}, base_df=base_df).hit("burn", 2, damage)["wounds"] == severity


@pytest.mark.parametrize(("damage", "severity"), [(1, 0), (2, 2)])
def test_defence_counts_as_1_at_least(solo, damage, severity):
    assert solo(base_df=0, armour=0).hit("burn", 2, damage)["wounds"] == severity


@pytest.mark.parametrize(("applies", "fatigue", "moves"), [(True, 1, 9), (False, 0, 12)])
def test_the_wound_penalty_can_be_turned_off(solo, applies, fatigue, moves):
    ada = solo({"wound_penalty": applies})
    ada("set_wounds", who="Ada", count=2)
    after = ada.hit("fatigue", 10)
    assert (after["fatigue"], after["movement_rate"]) == (fatigue, moves)


@pytest.mark.parametrize(("answers", "quality"), [([7], 0), ([8, 11], -1), ([8, 12], 0), ([8, 1], "destroyed")])
def test_gear_is_checked_only_when_every_die_shows_its_top_face(solo, answers, quality):
    assert solo(items=CLOAK).hit("burn", 2, *answers, tn=16, damage="2d4+1")["items"] == {"cloak": quality}


@pytest.mark.parametrize(("face", "quality"), [(12, 1), (13, 2)])
def test_a_gear_check_counts_quality_and_none_of_the_owners_penalties(solo, face, quality):
    ada = solo({"gear_tn": 15}, items=[{"name": "cloak", "quality": 2, "exposed": True}])
    assert ada.hit("burn", 2, 8, face)["items"] == {"cloak": quality}


def test_only_a_burn_checks_gear_and_only_gear_that_is_left(solo):
    ada = solo(items=CLOAK, wound_limit=20)
    assert ada.hit("trap", 2, 6)["items"] == {"cloak": 0}
    ada.hit("burn", 2, 8, 1)
    assert ada.hit("burn", 2, 8)["items"] == {"cloak": "destroyed"}


def test_a_disease_that_is_halved_to_nothing_never_takes_hold(ada):
    assert ada.hit("disease", 15, tn=12, fatigue=1)["states"] == []


@pytest.mark.parametrize(("face", "fatigue"), [(1, 6), (14, 4), (15, 1), (20, 0)])
def test_a_week_builds_or_eases_the_effect(ada, face, fatigue):
    ada.hit("disease", 2)
    assert ada.wait(face, days=7)["fatigue"] == fatigue


@pytest.mark.parametrize(("face", "fatigue"), [(1, 8), (14, 4), (15, 2)])
def test_the_milder_reading_holds_on_a_failure_and_doubles_on_a_critical_one(solo, face, fatigue):
    ada = solo({"mild_disease": True})
    ada.hit("disease", 1)
    assert ada.wait(face, days=7)["fatigue"] == fatigue


@pytest.mark.parametrize(("face", "fatigue"), [(15, 5), (16, 2)])
def test_other_fatigue_counts_against_the_weekly_roll(ada, face, fatigue):
    ada.hit("disease", 2)
    ada.hit("fatigue", 2)
    assert ada.wait(face, days=7)["fatigue"] == fatigue


def test_a_damaging_disease_deals_only_what_is_added_against_base_defence(solo):
    ada = solo({"wound_penalty": False}, wound_limit=20)
    assert ada.hit("disease", 1, 3, notation=ROT)["wounds"] == 3
    assert ada.wait(2, 4, days=7)["wounds"] == 5
    for _ in (5, 2, 1):
        after = ada.wait(11, days=7)
        assert (after["wounds"], after["states"]) == (5, ["sick"])
    assert ada.wait(11, days=7)["states"] == []


def test_catching_a_disease_again_adds_to_it_and_keeps_its_week(ada):
    ada.hit("disease", 2)
    ada.wait(days=3)
    assert ada.hit("disease", 2)["fatigue"] == 4
    assert ada.wait(20, days=4)["states"] == []


@pytest.mark.parametrize(("inches", "answers", "wounds"), [(0.9, [], 0), (1.9, [2, 6], 2), (100, [2, 600], 200)])
def test_a_fall_deals_a_die_for_each_full_inch(ada, inches, answers, wounds):
    assert ada.hit("fall", *answers, inches=inches)["wounds"] == wounds


def test_a_fall_past_the_limit_on_dice_is_refused(ada):
    with pytest.raises(Refused, match="100"):
        ada.hit("fall", inches=101)


def test_a_diseases_fatigue_counts_toward_the_wound_limit(solo):
    ada = solo(wound_limit=3)
    ada.hit("disease", 1)
    after = ada.hit("fatigue", 2)
    assert (after["fatigue"], after["wounds"]) == (4, 1)


def test_a_resisted_poison_is_halved_at_its_own_onset(ada):
    ada.hit("poison", 19, notation="Hemlock (RR: TN 20, Dmg 1d12)", onset=5)
    assert ada.wait(rounds=4)["states"] == ["poisoned"]
    assert ada.wait(11, rounds=1)["wounds"] == 2


def test_a_poison_with_no_onset_lands_at_once_and_one_shrugged_off_never_does(ada):
    assert ada.hit("poison", 20)["states"] == []
    assert ada.hit("poison", 2, 4, onset=0)["wounds"] == 2


def test_each_dose_of_a_poison_lands(ada):
    ada.hit("poison", 2)
    ada.hit("poison", 2)
    assert ada.wait(4, 6, rounds=3)["wounds"] == 5


def test_players_learn_nothing_of_a_poison_until_its_onset(ada):
    before = ada.campaign.world.members[0].character
    ada.hit("poison", 2)
    world = ada.campaign.world
    assert [event.secret for event in ada.events] == [True, True]
    assert rules_of(world).as_players_know(world.members[0].character, world) == before
    ada.wait(5, rounds=3)
    assert [event.secret for event in ada.events] == [False] * 3


def test_a_willing_target_takes_a_whole_power_with_no_roll(ada):
    ada.hit("power", tn=12, rounds=4, willing=True)
    assert ada.wait(rounds=3)["states"] == ["affected"]
    assert ada.wait(rounds=1)["states"] == []


@pytest.mark.parametrize(("face", "wounds"), [(6, 4), (7, 2)])
def test_a_power_is_resisted_with_its_own_ability(solo, face, wounds):
    ada = solo(abilities={"Iron Will": 5})
    assert ada.hit("power", face, 12, tn=12, damage="2d6", ability="iron will")["wounds"] == wounds


@pytest.mark.parametrize(("face", "states"), [(9, ["captured"]), (10, [])])
def test_a_trap_holds_whoever_fails_until_they_are_freed(ada, face, states):
    ada.hit("trap", face, notation="Net (RR: TN 12, Capture)")
    assert ada.wait(days=30)["states"] == states


def test_a_trap_that_is_avoided_stays_armed_and_a_sprung_one_needs_resetting(ada):
    ada("place")
    ada("disarm", 8, trap="pit", by="Ada", avoid=True)
    assert ada.report()["traps"] == {"Pit": "found"}
    assert ada("spring", 2, 6, trap="Pit", who=["Ada"])["wounds"] == 2
    with pytest.raises(Refused, match="already sprung"):
        ada("spring", 2, 6, trap="Pit", who=["Ada"])
    ada("set_trap", trap="Pit")
    assert ada.campaign.world.fixtures[0].is_secret


def test_a_failed_search_doesnt_give_a_hidden_trap_away(ada):
    ada("place")
    ada("disarm", 7, trap="Pit", by="Ada")
    assert [event.secret for event in ada.events] == [True]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"notation": ROT, "tn": 13}, "“TN” and the notation disagree"),
        ({"notation": f"Poison: {ROT}"}, "is for a poison"),
        ({"notation": "Net (RR: TN 12, Capture)"}, "a burn can't have"),
        ({"notation": f"{ROT}; {ROT}"}, "2 hazards"),
        ({"name": "Lye", "damage": "d6"}, "a TN"),
        ({"name": "Lye", "tn": 12}, "an effect"),
    ],
)
def test_a_hazard_that_conflicts_or_is_incomplete_is_refused(ada, fields, message):
    with pytest.raises(Refused, match=message):
        ada.hit("burn", 20, **fields)


def test_notation_replaces_the_sample_that_a_form_opens_with(ada):
    assert ada.hit("burn", 10, name="Acid", tn=16, damage="d8", notation="Steam (RR: TN 12, Fatigue 4)")["fatigue"] == 2


def test_notation_alone_takes_its_kind_from_its_name_or_else_asks(ada):
    assert ada.hit("written", 2, notation="Hemlock (RR: TN 20, Dmg 1d12)")["states"] == ["poisoned"]
    with pytest.raises(Refused, match="What kind"):
        ada.hit("written", 2, 1, notation=ROT)
    assert "sick" in ada.hit("written", 2, 1, notation=ROT, kind="disease")["states"]
