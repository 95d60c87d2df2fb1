"""Damage, Soak, Incapacitation, healing, and the states."""

import pytest

from tests.engine.savage.evening import CRIT, FELLING, Evening, refused


@pytest.mark.parametrize(
    ("total", "wounds", "shaken"),
    [(4, 0, False), (5, 0, True), (8, 0, True), (9, 1, True), (12, 1, True), (13, 2, True)],
)
def test_damage_shakes_at_toughness_and_wounds_for_each_full_four_over(total, wounds, shaken):
    game = Evening().hit("damage", total)
    assert (game.wounds, "shaken" in game.states) == (wounds, shaken)


@pytest.mark.parametrize(
    ("sheet", "toughness"),
    [({}, 5), ({"armor": 2, "size": 1}, 8), ({"traits": {"vigor": "d12+3"}}, 9), ({"toughness": 9, "armor": 2}, 9)],
)
def test_toughness_is_worked_out_unless_it_is_stated(sheet, toughness):
    assert Evening(**sheet).hero.toughness() == toughness


def test_ignoring_armor_takes_it_out_of_a_stated_toughness():
    assert Evening(toughness=9, armor=2).hit("damage", 2, armor=False).rolls[0].against == "Toughness 7"


def test_shaken_with_three_wounds_and_damage_equal_to_toughness_incapacitates():
    game = Evening().wound(3).hit("damage", 5).hit("damage", 5, 7, 2)
    assert (game.wounds, game.states) == (3, {"incapacitated"})


@pytest.mark.parametrize(("cap", "wounds"), [(True, 4), (False, 5)])
def test_the_wound_cap_is_a_setting(cap, wounds):
    assert Evening("Tougher than Nails", house={"wound_cap": cap}).hit("damage", 25).wounds == wounds


def test_a_failed_soak_can_be_rerolled():
    game = Evening(bennies=2).hit("damage", 13, "soak", 3, "reroll", 4)
    assert (game.wounds, game.states, game.hero.bennies) == (1, {"shaken"}, 0)


def test_soaking_the_wound_of_a_second_shock_ends_shaken():
    assert Evening(bennies=1).hit("damage", 5).hit("damage", 5, "soak", 4).states == set()


def test_wounds_from_poison_are_soaked_only_by_the_setting_and_never_shake():
    assert "shaken" not in Evening(bennies=1).hit("poison", CRIT, 7, kind="lethal").states
    game = Evening(bennies=1, house={"soak_afflictions": True}).hit("poison", CRIT, "soak", 6, 7, kind="lethal")
    assert game.wounds == 1


@pytest.mark.parametrize(
    ("answers", "states"),
    [([CRIT], {"dead"}), ([6, 2], {"incapacitated", "bleeding_out"}), ([7, 2], {"incapacitated"})],
)
def test_an_incapacitated_wild_card_rolls_vigor_at_once(answers, states):
    assert Evening().hit("damage", 1, *answers, **FELLING).states == states


def test_they_roll_again_when_more_wounds_land():
    assert Evening().hit("damage", 1, 7, 2, **FELLING).hit("damage", 5).hit("damage", 9, CRIT).states == {"dead"}


@pytest.mark.parametrize(
    ("vigor", "after_a_day", "after_healing"), [(6, True, True), (7, True, False), (11, False, False)]
)
def test_an_injury_lasts_for_good_or_until_healed_or_a_day(vigor, after_a_day, after_healing):
    game = Evening().hit("damage", 1, vigor, 3, **FELLING).on_mira("healing_power", wounds=1)
    assert game.wait(hours=23).hero.marks
    assert bool(game.wait(hours=1).hero.marks) == after_a_day
    assert bool(game.on_mira("healing_power", wounds=2).hero.marks) == after_healing


@pytest.mark.parametrize(
    ("dice", "trait"), [((5, 2), "agility"), ((9, 3), "vigor"), ((7, 5), "strength"), ((12, 6), "smarts")]
)
def test_an_injury_can_drop_an_attribute_a_die_type(dice, trait):
    assert Evening(traits={trait: "d8"}).hit("damage", 1, 7, *dice, **FELLING).hero.trait(trait).sides == 6


def test_a_die_never_drops_below_a_d4_and_vigor_takes_toughness_with_it():
    assert Evening().hit("damage", 1, 7, 7, 5, **FELLING).hero.trait("strength").sides == 4
    assert Evening().hit("damage", 1, 7, 7, 3, **FELLING).hero.toughness() == 4


def bleeding(*abilities):
    return Evening(*abilities, friends=1).on_mira("set_state", state="bleeding_out")


@pytest.mark.parametrize(
    ("vigor", "states"), [(6, {"dead"}), (10, {"incapacitated", "bleeding_out"}), (11, {"incapacitated"})]
)
def test_bleeding_out_kills_goes_on_or_stops(vigor, states):
    assert bleeding().wait(vigor, rounds=1).states == states


def test_any_healing_success_stops_the_bleeding():
    assert bleeding().treat("bleeding", 3).treat("bleeding", 4).states == {"incapacitated"}
    assert bleeding().treat("wounds", 4, kit=True).states == set()


def out_extra():
    return Evening(wild_card=False, friends=1).hit("damage", 9)


def test_an_extra_who_is_out_rolls_for_nothing():
    game = out_extra().scene(who="Mira", temperature_f=0).hit("smoke").hit("fall", feet=90).wait(days=300)
    assert (game.fatigue, game.states) == (0, {"incapacitated"})


def test_an_extra_gets_up_or_dies_by_vigor_and_healing_wakes_them():
    assert out_extra().tap("Roll to see if they live", 4).states == set()
    assert out_extra().tap("Roll to see if they live", 3).states == {"dead"}
    assert out_extra().treat("wounds", 4, kit=True).states == set()


@pytest.mark.parametrize(
    ("healing", "kit", "wounds"), [(3, True, 2), (4, True, 1), (4, False, 2), (8, True, 0), (CRIT, True, 3)]
)
def test_healing_takes_only_the_healers_penalties(healing, kit, wounds):
    assert Evening(friends=1).wound(2).treat("wounds", healing, kit=kit).wounds == wounds


def test_healing_must_come_within_the_hour_of_each_wound():
    game = Evening(friends=2).wound(1).wait(minutes=30).wound(3).wait(minutes=60)
    assert game.treat("wounds", 12, kit=True).wounds == 1
    with refused("over an hour"):
        game.treat("wounds", 12, by="Wen")


def test_a_new_wound_gives_each_healer_another_try_but_their_own_blunder_does_not():
    game = Evening(friends=1).wound(1).treat("wounds", CRIT)
    with refused("already tried"):
        game.treat("wounds", 9)
    assert game.wound(3).treat("wounds", 5).wounds == 2


@pytest.mark.parametrize(("vigor", "wounds"), [(5, 2), (6, 1), (10, 0), (CRIT, 3)])
def test_natural_healing_comes_every_five_days(vigor, wounds):
    assert Evening().wound(2).wait(hours=119).wait(vigor, hours=1).wounds == wounds


@pytest.mark.parametrize(("vigor", "states"), [(6, {"dead"}), (7, {"incapacitated"}), (11, set())])
def test_natural_healing_that_incapacitates_is_rolled_every_twelve_hours(vigor, states):
    assert Evening().wound(3).wait(CRIT, days=5).wait(hours=11).wait(vigor, hours=1).states == states


def test_shaken_ends_by_spirit_or_a_benny():
    game = Evening().hit("damage", 5).wait(3, rounds=1)
    assert (game.states, game.wait(4, rounds=9).states) == ({"shaken"}, set())
    assert Evening(bennies=1).hit("damage", 5).tap("Shake it off for a Benny").of("Mira") == Evening().of("Mira")


def stunned(**options):
    return Evening(**options).on_mira("set_state", state="stunned")


def test_stunned_distracts_from_everything_but_the_roll_to_recover():
    game = stunned().hit("damage", 5).wait(3, 5, rounds=1)
    assert [(roll.title, game.modifier(index)) for index, roll in enumerate(game.rolls)] == [
        ("Stunned", 0),
        ("Shaken", -2),
    ]
    assert game.states == {"stunned", "shaken", "prone", "distracted", "vulnerable"}


def test_without_a_raise_they_stay_vulnerable_a_round():
    game = stunned().wait(7, rounds=1)
    assert (game.states, game.wait(rounds=1).states) == ({"vulnerable"}, set())
    assert stunned().wait(8, rounds=1).states == set()


def test_the_incapacitated_are_neither_shaken_nor_stunned():
    assert stunned().hit("damage", 5).tire(3, 7).wait(rounds=5).states == {"incapacitated"}


def test_with_their_rolls_turned_off_the_states_pass_in_a_minute():
    game = stunned(house={"roll_recovery": False}).hit("damage", 5).wait(rounds=9)
    assert {"shaken", "stunned"} <= game.states
    assert "shaken" not in game.tap("No longer Shaken").states
    assert game.wait(rounds=1).states == set()


@pytest.mark.parametrize(("answers", "wounds"), [([6], 0), ([5, 9], 1)])
def test_evasion_is_agility_at_minus_two(answers, wounds):
    assert Evening().hit("damage", *answers, evasion=True).wounds == wounds


def test_after_the_fight_sets_wounds_and_bennies_and_starts_the_hour():
    game = Evening(friends=1).play("after_fight", party=[{"who": "Mira", "wounds": 2, "bennies": 1}, {"who": "Tor"}])
    assert (game.hero.bennies, game.treat("wounds", 5).wounds) == (1, 1)
