"""Falls, climbs, fire, smoke, water and Fear."""

import pytest

from tests.engine.savage.evening import CRIT, Evening, refused


@pytest.mark.parametrize(
    ("height", "formula"),
    [
        ({"feet": 10}, "d6+1"),
        ({"feet": 29}, "2d6+2"),
        ({"feet": 110}, "10d6+10"),
        ({"feet": "6.096 m"}, "2d6+2"),
        ({"inches": 5}, "2d6+2"),
    ],
)
def test_a_fall_deals_a_die_per_full_ten_feet_or_two_inches_up_to_ten(height, formula):
    assert Evening(toughness=99).hit("fall", 10, **height).rolls[0].formula == formula


def test_a_short_fall_rolls_nothing_even_into_water():
    assert Evening().hit("fall", feet=9, water=True).rolls == []


@pytest.mark.parametrize(("answers", "wounds"), [([4, 11], 0), ([4, 12], 1), ([3, 7], 2)])
def test_a_dive_halves_the_damage_rounding_down(answers, wounds):
    assert Evening().hit("fall", *answers, feet=60, water=True).wounds == wounds


@pytest.mark.parametrize(("counts", "against"), [(True, "Toughness 8"), (False, "Toughness 5")])
def test_armor_against_a_fall_is_a_setting(counts, against):
    assert Evening(armor=3, house={"armor_in_falls": counts}).hit("fall", 2).rolls[0].against == against


def test_only_insulating_armor_counts_against_electricity():
    assert Evening(armor=3).hit("electricity", 3, insulated=True).rolls[0].against == "Toughness 8"


def test_bumps_get_one_try_per_healer_until_the_gm_allows_it_or_the_next_injury():
    game = Evening(friends=1).hit("bumps", 2).treat("bumps", 3)
    with refused("already tried"):
        game.treat("bumps", 4)
    assert game.treat("bumps", 3, again=True).hit("bumps", 2).treat("bumps", 4).fatigue == 1


def test_a_long_ascent_tracks_each_climber_and_a_fall_is_from_the_sections_top():
    game = Evening(friends=1, toughness=99).play("ascent", who=["Mira", "Tor"], feet=90).play("ascend", 4, 3)
    assert game.card("Ascent").tags == ("Mira: on section 2 of 3", "Tor: on section 1 of 3")
    assert game.play("ascend", CRIT, 6, 12).rolls[1].formula == "6d6+6"
    assert game.card("Ascent").tags == ("Mira: on section 1 of 3", "Tor: on section 2 of 3")


@pytest.mark.parametrize(
    ("kind", "answers", "standing"),
    [
        ("challenging", [8, 8], "at the top"),
        ("challenging", [4, 4, 4], "failed"),
        ("difficult", [12, CRIT], "2 of 6, 2 rounds left"),
        ("complex", [CRIT], "0 of 8, 4 rounds left"),
    ],
)
def test_a_timed_ascent_counts_tokens_against_rounds(kind, answers, standing):
    game = Evening().play("ascent", who="Mira", kind=kind)
    for answer in answers:
        game.play("ascend", answer)
    assert game.card("Ascent").tags == (f"Mira: {standing}",)


@pytest.mark.parametrize(("athletics", "status"), [(5, "Over"), (6, "Under way")])
def test_failing_a_complication_ends_the_task(athletics, status):
    game = Evening().play("ascent", who="Mira", kind="complex").play("ascend", athletics, complication=True)
    assert game.card("Ascent").status == status


@pytest.mark.parametrize(("flammability", "least"), [("flammable", 6), ("very_flammable", 4), ("volatile", 2)])
def test_catching_fire_takes_a_d6(flammability, least):
    game = Evening().hit("fire", least - 1, flammability=flammability)
    assert (game.states, game.hit("fire", least, 2, flammability=flammability).states) == (set(), {"burning"})


def test_a_fireball_deals_its_damage_whether_or_not_they_catch():
    assert Evening().hit("fire", 9, 5, dice=3, hit=True).states == {"shaken"}


def alight(dice, **fields):
    return Evening(toughness=99).hit("fire", dice, dice=dice, flammability="engulfed", **fields)


@pytest.mark.parametrize(
    ("dice", "most", "d6", "after"),
    [(2, 3, 6, 3), (2, 3, 5, 2), (3, 3, 6, 3), (3, 4, 6, 4), (5, 3, 6, 5), (5, 3, 1, 4)],
)
def test_a_fire_grows_to_its_maximum_and_dies_down(dice, most, d6, after):
    assert alight(dice, max_dice=most).wait(dice, d6, rounds=1).hero.flames.dice == after


def test_a_flaming_weapon_is_the_catch_roll_for_one_die():
    assert Evening().hit("flaming_weapon", 6, 1).hero.flames.dice == 1


def test_a_burning_room_is_smoke_and_a_catch_roll_for_those_not_alight():
    game = Evening(friends=1).play("add_place", who="Mira")
    assert [roll.title for roll in game.wait(6, 2, 4, rounds=1).rolls] == ["Catching fire", "Fire", "Smoke"]
    assert [roll.title for roll in game.wait(2, 3, 4, rounds=1).rolls] == ["Fire", "The fire", "Smoke"]
    game.tap("Mira gets out", name="Burning room").tap("Mira puts it out", 4)
    assert game.wait(hours=1).rolls == []


def test_removing_a_place_lets_everyone_out():
    game = Evening().play("add_place", kind="smoke").tap("Mira goes in", name="Smoke").wait(3, rounds=1)
    assert game.play("remove_card", name="Smoke").wait(hours=1).fatigue == 0


def test_worn_armor_drags_a_swimmer_down_and_a_float_helps():
    assert Evening(armor=4).hit("swim", 4, magic_armor=1, float=True).modifier() == -1


def test_drowning_levels_lift_only_out_of_the_water():
    game = Evening().hit("swim", CRIT).wait(hours=5)
    assert (game.fatigue, game.on_mira("leave", hazard="drowning").wait(hours=1).fatigue) == (1, 0)


def test_unprepared_breath_lasts_half_as_long():
    game = Evening(traits={"vigor": "d8"}).hit("hold_breath", prepared=False).wait(rounds=5)
    assert (game.fatigue, game.wait(rounds=1).fatigue) == (0, 1)


def test_reviving_the_drowned_takes_getting_them_out_and_healing_at_minus_two():
    game = Evening(friends=1).hit("hold_breath").wait(rounds=7)
    assert "water" in game.action("Revive them").why_not
    assert "dying" in game.tap("Pull them out").treat("drowning", 5).states
    assert game.treat("drowning", 6).states == set()


def test_reviving_ends_a_smoke_clock_that_began_at_three_levels():
    game = Evening(friends=1).tire(3, 7).hit("smoke").wait(2, rounds=1).on_mira("leave", hazard="smoke")
    assert game.treat("smoke", 6).states == {"incapacitated"}


def test_something_gruesome_shakes_and_tires_and_a_critical_failure_adds_the_table():
    game = Evening().hit("fear", 3, kind="gruesome")
    assert (game.fatigue, game.states) == (1, {"shaken"})
    assert "distracted" in Evening().hit("fear", CRIT, 6, kind="gruesome").states


def test_a_terrified_extra_panics_with_no_table():
    assert Evening(wild_card=False).hit("fear", 3).states == {"fleeing", "shaken"}


@pytest.mark.parametrize(
    ("totals", "tag"),
    [
        ((1, 3), "Adrenaline +2"),
        ((4, 6), "Distracted"),
        ((7, 9), "Vulnerable"),
        ((10, 12), "Shaken"),
        ((13,), "Stunned"),
        ((14, 15), "Hesitant"),
        ((16, 17), "Fleeing"),
        ((18, 19), "Minor Phobia"),
        ((20,), "Major Phobia"),
    ],
)
def test_the_fear_table(totals, tag):
    for total in totals:
        card = Evening().hit("fear", 3, total).card()
        assert tag in (card.status, *card.tags)


def test_the_table_adds_the_penalty_and_two_after_a_critical_failure():
    assert Evening().hit("fear", CRIT, 1, modifier=-3).modifier(1) == 5


def test_adrenaline_helps_the_next_action_alone():
    game = Evening().hit("fear", 3, 1)
    assert [game.hit(hazard, 4).modifier() for hazard in ("poison", "climb", "climb")] == [0, 2, 0]


def test_a_heart_attack_stuns_or_kills_unless_healed_at_minus_four():
    assert "stunned" in Evening().hit("fear", CRIT, 20, 6).states
    assert Evening().hit("fear", CRIT, 20, 5, 3).wait(rounds=3).states == {"dead"}
    game = Evening(friends=1).hit("fear", CRIT, 20, 5, 3).treat("heart_attack", 7).treat("heart_attack", 8, 2)
    assert (game.states, game.wait(hours=2).states) == ({"incapacitated"}, set())


def test_an_older_sheets_own_skill_is_rolled_against_fear():
    assert Evening(traits={"fear": "d10"}).hit("fear", 4).rolls[0].formula == "Fear d10"
