"""Poison, disease, and what happens when things pile up."""

import pytest

from tests.engine.savage.evening import CRIT, Evening, refused


def test_a_critical_failure_doubles_lethal_wounds_and_paralysis():
    assert Evening().hit("poison", CRIT, 7, kind="lethal").wounds == 2
    game = Evening().hit("poison", CRIT, 1, kind="paralyzing").wait(rounds=4)
    assert ("stunned" in game.states, game.wait(8, rounds=1).states) == (True, set())


def test_lethal_wounds_are_settled_before_the_clock():
    game = Evening().wound(3).hit("poison", 2, 7, 2, 5, kind="lethal")
    assert [roll.title for roll in game.rolls] == ["Lethal poison", "Incapacitation", "Injury", "Rounds to live"]


def test_the_same_poison_kills_the_first_and_the_last_at_the_same_moment():
    game = Evening(friends=2).hit("poison", 2, 3, 2, 3, kind="lethal", who=["Mira", "Wen"]).wait(2, 2, 2, 2, rounds=3)
    assert len({event.at for event in game.events if event.kind == "died"}) == 1
    assert game.of("Mira")["states"] == game.of("Wen")["states"] == ["dead"]


@pytest.mark.parametrize(("answers", "fatigue", "wounds"), [([8], 1, 0), ([4], 2, 0), ([3, 7], 0, 1), ([CRIT], 0, 0)])
def test_an_own_poison_has_an_effect_for_each_result(answers, fatigue, wounds):
    effects = {"on_raise": "fatigue", "on_success": "exhaustion", "on_critical_failure": "nothing"}
    game = Evening().hit("poison", *answers, kind="lethal", **effects)
    assert (game.fatigue, game.wounds) == (fatigue, wounds)


@pytest.mark.parametrize(("kind", "answers"), [("mild", [CRIT]), ("knockout", [2, 7]), ("paralyzing", [2, 4])])
def test_treatment_ends_a_poisons_states_and_fatigue(kind, answers):
    game = Evening(friends=1).hit("poison", *answers, kind=kind)
    assert "poisoned" in game.states
    assert game.tap("Tor treats the poison", 4).hero == Evening().hero


def test_each_poisoning_has_its_own_clock_and_treatment():
    game = Evening(friends=1).hit("poison", 2, 9, kind="lethal").hit("poison", 2, 4, kind="lethal")
    assert (game.treat("poison", 4).card().dies_in, "stunned" in game.states) == (9 * 6, True)
    assert game.treat("poison", 4).states == set()


def test_a_state_lasts_while_anything_holds_it():
    game = Evening(friends=1).on_mira("set_state", state="stunned").hit("poison", 2, 4, kind="paralyzing")
    assert "stunned" in game.treat("poison", 4).states


def test_a_second_fire_merges_into_the_larger():
    game = Evening(toughness=99).hit("fire", 6, 3, dice=3).hit("fire", 6, 1, dice=1)
    assert [roll.formula for roll in game.wait(3, 3, rounds=1).rolls] == ["3d6", "d6"]


def flu(name="Flu", game=None, **options):
    return (game or Evening(**options)).hit("disease", 2, 12, name=name)


def test_a_disease_caught_again_changes_nothing():
    game = flu()
    assert game.hero == game.hit("disease", name="flu").hero


def test_all_diseases_together_count_for_two_levels():
    assert flu("Ague", flu("Pox", flu())).fatigue == 2


def test_a_diseases_level_waits_for_room():
    game = flu(game=Evening().tire(3, 7)).wait(3, hours=1)
    assert game.hero.fatigue == ("other", "other", "disease")


def test_coming_round_never_lifts_a_diseases_level():
    game = Evening().tire(2, cause="bumps").hit("disease", 2, 12, 2).wait(hours=2)
    assert game.hero.fatigue == ("bumps", "disease")


def test_each_days_remedy_lasts_four_full_hours():
    game = flu(friends=1)
    for _ in range(2):
        assert game.treat("symptoms", 4).wait(minutes=239).fatigue == 0
        assert game.wait(minutes=1).fatigue == 1
        game.wait(hours=20)


def test_the_card_offers_more_doses_which_do_not_stack():
    game = flu("Pox", flu(friends=1)).treat("symptoms", 4).wait(hours=4).tap("Give a dose").on_mira("dose")
    assert (game.fatigue, game.wait(hours=4).fatigue) == (1, 2)


def test_medicine_cures_a_debilitating_disease_with_no_roll():
    game = flu(friends=1)
    with refused("medicine"):
        game.treat("disease")
    assert game.treat("disease", medicine=True).hero == Evening().hero


def test_magic_cures_any_disease_and_any_poison():
    game = (
        Evening().hit("disease", 2, kind="lethal").hit("poison", 2).on_mira("healing_power", poison=True, disease=True)
    )
    assert game.hero == Evening().hero


def test_an_own_disease_has_its_own_interval_and_duration():
    game = Evening().hit(
        "disease", 2, 2, kind="lethal", every=6, interval="hour", duration="d4+11", duration_unit="hour"
    )
    assert (game.wait(4, 9, hours=12).wounds, game.fatigue) == (1, 1)
    assert game.wait(hours=1).states == set()


def doomed(*abilities):
    return Evening(*abilities).hit("disease", 2, kind="chronic").play("new_session", CRIT)


def test_the_doomed_die_when_the_session_ends_unless_cured():
    assert doomed().play("end_session").states == {"dead"}
    assert doomed().on_mira("healing_power", disease=True).play("end_session").states == set()


def test_a_level_of_disease_that_the_gm_takes_off_stays_off():
    assert doomed().tire(1).wait(days=1).fatigue == 1


@pytest.mark.parametrize(
    ("command", "fields", "why"),
    [
        ("set_dead", {}, "dead"),
        ("set_state", {"state": "stunned"}, "Stunned"),
        ("set_state", {"state": "incapacitated"}, "Incapacitated"),
        ("bench", {}, "bench"),
        ("split_party", {}, "team"),
    ],
)
def test_a_helper_must_be_alive_able_to_act_and_on_the_same_team(command, fields, why):
    game = Evening(friends=1).hit("poison", 2).play(command, who="Tor", **fields)
    with refused(why):
        game.treat("poison", 9)


def test_a_benched_characters_timers_stand_still():
    game = Evening().hit("poison", 2, 2, kind="lethal")
    assert game.hero == game.on_mira("bench").wait(days=9).hero


def test_editing_a_sheet_never_kills():
    game = Evening("Tougher than Nails").wound(5).edit(wild_card=False)
    assert (game.wounds, game.states) == (0, set())


@pytest.mark.parametrize(
    ("hazard", "answers", "fields", "ability"),
    [
        ("poison", [2, 7], {"kind": "knockout"}, "Undead"),
        ("disease", [2, 7], {}, "Immunity (Disease)"),
        ("fire", [6, 2], {}, "Immunity (Heat)"),
        ("hold_breath", [], {}, "Aquatic"),
        ("smoke", [], {}, "Doesn't Breathe"),
    ],
)
def test_gaining_an_immunity_ends_that_affliction(hazard, answers, fields, ability):
    game = Evening().hit(hazard, *answers, **fields).edit(abilities=[ability])
    assert (game.states, game.wait(minutes=5).fatigue) == (set(), 0)


def test_a_changed_setting_touches_only_what_is_rolled_afterwards():
    game = Evening("Tougher than Nails", house={"wound_cap": False}).hit("damage", 25).play("set_house_rules")
    assert game.wounds == 5


def test_one_instant_is_settled_in_the_rules_order():
    game = Evening(toughness=99).scene(temperature_f=20, altitude_ft=6000).wait(rounds=2399)
    game.hit("disease", 2, kind="lethal").hit("smoke").hit("fire", 6, 2)
    game.on_mira("set_state", state="shaken").on_mira("set_state", state="stunned").wait(
        9, 9, 2, 3, 9, 9, 9, 9, rounds=1
    )
    order = ["Stunned", "Shaken", "Fire", "The fire", "Smoke", "Lethal disease", "Cold", "Altitude"]
    assert [roll.title for roll in game.rolls] == order


def test_their_turn_settles_one_round_early_and_passing_it_settles_the_others():
    game = Evening(friends=1).hit("smoke", who=["Mira", "Tor"]).play("take_turn", 2, who="Tor").wait(4, rounds=1)
    assert (game.fatigue, game.of("Tor")["fatigue"]) == (0, 1)


@pytest.mark.parametrize(("hazard", "fields"), [("bumps", {}), ("poison", {}), ("fear", {"kind": "gruesome"})])
def test_a_roll_that_can_change_nothing_is_not_made(hazard, fields):
    assert Evening().tire(3, 7).hit(hazard, **fields).rolls == []
