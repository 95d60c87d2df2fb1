"""Timers: how they run down, what they do for their holders, and how they end."""

import json

import pytest

from ordeal.formats import saves
from ordeal.game import Game
from ordeal.model.ruleset import rule_set
from ordeal.model.timers import MAX_TIMERS
from ordeal.play.coming import with_real_rolls
from tests.engine.random_play import every_rule_set
from tests.engine.savage.evening import CRIT, Evening, refused

HOUR = 3600


def left(game):
    return game.report().get("timers", {})


def holders(game, name):
    world = game.campaign.world
    return [each.name for each in world.holders(world.timer(name))]


def reasons(game, index=0):
    return [tuple(each) for each in game.rolls[index].modifiers]


@every_rule_set
def test_the_lights_have_their_lengths(rules):
    lights = {each.name: each.length for each in rule_set(rules).ready_timers(rule_set(rules).house_rules())}
    assert {"Torch": HOUR, "Candle": HOUR, "Lantern": 4 * HOUR}.items() <= lights.items()


def test_a_timer_needs_a_length():
    with refused("Say how long"):
        Evening().play("start_timer", name="Torch", minutes=0)


def test_the_clock_halts_when_one_ends_and_goes_on_from_there():
    game = Evening().play("start_timer", name="Torch", hours=1).wait(minutes=70, halt=True)
    assert game.report()["halted"] == {"why": "Torch has gone out", "seconds_left": 600}
    assert game.play("renew_timer", name="torch").report()["halted"]["why"] == ""
    assert left(game.play("go_on", halt=True)) == {"Torch": HOUR - 600}


def test_one_that_ends_with_the_jump_is_announced_without_a_halt_and_can_be_renewed_until_time_passes():
    game = Evening().play("start_timer", name="Torch", hours=1).wait(hours=1, halt=True)
    assert "halted" not in game.report() and [each.kind for each in game.events] == ["timer_ended"]
    assert left(game.play("renew_timer", name="Torch")) == {"Torch": HOUR}
    with refused("No timer is called “Torch”"):
        game.play("undo").wait(rounds=1).play("renew_timer", name="Torch")


def test_a_repeating_one_halts_each_time_and_begins_again():
    game = Evening().play("start_timer", name="Guards", minutes=20, repeat=True).wait(hours=1, halt=True)
    assert game.report()["halted"] == {"why": "Time is up: Guards", "seconds_left": 2400}
    assert left(game.play("go_on")) == {"Guards": 1200} and len(game.events) == 2


def test_a_light_is_put_out_and_relit_with_what_is_left():
    game = Evening().play("start_timer", name="Torch", hours=1).wait(minutes=20).play("pause_timer", name="Torch")
    assert left(game.wait(days=2)) == {}
    assert left(game.play("pause_timer", name="Torch", paused=False)) == {"Torch": 2400}


def test_starting_one_again_restarts_it_unless_another_is_wanted():
    game = Evening().play("start_timer", name="Torch", hours=1).wait(minutes=20)
    assert left(game.play("start_timer", name="Torch", hours=1, another=True)) == {"Torch": 2400, "Torch 2": HOUR}
    assert left(game.play("start_timer", name="Torch", minutes=5)) == {"Torch": 300, "Torch 2": HOUR}
    assert left(game.play("stop_timer", name="Torch")) == {"Torch 2": HOUR}


def test_there_is_a_limit_on_those_that_run():
    game = Evening()
    for number in range(MAX_TIMERS):
        game.play("start_timer", name=f"Timer {number}", rounds=number + 1)
    with refused("At most 40 timers"):
        game.play("start_timer", name="Torch", hours=1)
    assert len(left(game.wait(rounds=1).play("start_timer", name="Torch", hours=1))) == MAX_TIMERS


@pytest.mark.parametrize(("rounds", "modifiers"), [(2400, []), (2401, [(2, "Cloak")])])
def test_an_effect_ends_with_its_timer_before_a_roll_at_that_instant(rounds, modifiers):
    game = Evening().scene(temperature_f=20)
    game.play("start_timer", name="Cloak", rounds=rounds, who="Mira", effect="+2 against cold")
    world = game.campaign.world
    [card] = with_real_rolls(world, {1: game.card()}, only_next=True).values()
    assert [tuple(each) for each in card.next_due.roll.modifiers] == modifiers
    assert reasons(game.wait(4, hours=4)) == modifiers


def test_an_effect_is_back_after_an_undo_and_after_a_save_is_opened():
    game = Evening().play("use_power", power="protection", who="Mira")
    assert [game.hero.toughness(), game.wait(rounds=4).hero.toughness(), game.wait(rounds=1).hero.toughness()] == [
        7,
        7,
        5,
    ]
    assert saves.load(saves.dump(game.play("undo").campaign)).world.members[0].character.toughness() == 7
    assert game.play("pause_timer", name="Protection").hero.toughness() == 5


def test_an_effect_is_picked_by_name_with_any_amount_and_is_only_on_its_own_rolls():
    game = Evening(friends=1).play("start_timer", name="Hex", hours=1, who="Mira", effect="−3 Against Poison")
    assert reasons(game.hit("poison", 9)) == [(-3, "Hex")]
    assert reasons(game.hit("roll", 9)) == reasons(game.hit("poison", 9, who="Tor")) == []
    with refused("An effect is one of .*2 against cold.*not “luck”"):
        game.play("start_timer", name="Hex", hours=1, who="Mira", effect="luck")
    with refused("whom its effect is for"):
        game.play("start_timer", name="Hex", hours=1, effect="+2 Armor")


@every_rule_set
def test_every_effect_can_be_picked_by_the_name_that_a_form_offers(rules):
    for effect in rule_set(rules).timer_effects:
        game = Game(rules, [{"name": "Ada"}])
        game.do("start_timer", name="It", hours=1, who="Ada", effect=effect.name)
        assert game.campaign.world.members[0].character.effects == (effect._replace(reason="It"),)


def test_a_roll_never_names_a_secret_timer():
    game = Evening().play(
        "start_timer", name="Curse", rounds=2, who="Mira", effect="-2 to every Trait roll", secret=True
    )
    assert reasons(game.hit("roll", 9)) == [(-2, "the GM")]
    assert [each.secret for each in game.wait(rounds=2).events] == [True]


@pytest.mark.parametrize(("raised", "worn", "bare"), [(False, 7, 5), (True, 7, 7)])
def test_protection_is_armor_or_on_a_raise_toughness(raised, worn, bare):
    hero = Evening().play("use_power", power="protection", who="Mira", raised=raised).hero
    assert (hero.toughness(), hero.toughness(armor=False)) == (worn, bare)


@pytest.mark.parametrize(
    ("die", "raised", "boosted"),
    [("d6", False, "d8"), ("d6", True, "d10"), ("d10", True, "d12+1"), (None, False, "d4")],
)
def test_boost_trait_is_a_die_type_or_two(die, raised, boosted):
    game = Evening(traits={"repair": die} if die else {})
    assert (
        str(game.play("use_power", power="boost_trait", trait="repair", who="Mira", raised=raised).hero.trait("repair"))
        == boosted
    )


def test_boosted_vigor_raises_toughness():
    assert Evening().play("use_power", power="boost_trait", who="Mira").hero.toughness() == 6


@pytest.mark.parametrize(("levels", "raised", "total"), [(0, True, 0), (1, True, 0), (2, False, -1), (2, True, 0)])
def test_relief_ignores_a_point_or_two_of_penalties_and_gives_no_bonus(levels, raised, total):
    game = Evening().tire(levels).play("use_power", power="relief", who="Mira", raised=raised)
    assert game.hit("roll", 9).modifier() == total


@pytest.mark.parametrize(("raised", "hours"), [(False, 1), (True, 8)])
def test_environmental_protection_puts_off_the_cold_for_as_long_as_it_lasts(raised, hours):
    game = Evening().scene(temperature_f=20).tire(1, cause="cold")
    game.play("use_power", power="environmental_protection", who="Mira", raised=raised)
    assert game.wait(hours=hours + 3.9).fatigue == 1
    assert game.wait(2, minutes=6).fatigue == 2


def test_under_it_smoke_calls_for_no_roll_and_breath_waits():
    game = Evening().play("start_timer", name="Environmental protection", rounds=20, who="Mira").hit("smoke")
    assert game.hit("swim", CRIT).hit("hold_breath").wait(rounds=20).fatigue == 0
    assert game.wait(4, 4, 4, 4, rounds=4).fatigue == 0
    assert game.wait(4, rounds=1).fatigue == 1


def test_a_power_does_not_stack_and_takes_nothing_from_its_other_holders():
    game = Evening(friends=2).play("use_power", power="protection", who=["Mira", "Tor"]).wait(rounds=2)
    game.play("use_power", power="protection", who="Mira").play("use_power", power="protection", who="Wen")
    assert left(game) == {"Protection": 18, "Protection 2": 30} and game.hero.toughness() == 7
    assert (holders(game, "Protection"), holders(game, "Protection 2")) == (["Tor"], ["Mira", "Wen"])
    assert left(game.play("stop_timer", name="Protection", who=["Tor", "Wen"])) == {"Protection 2": 30}


def test_two_of_one_title_never_stack_however_someone_comes_by_them():
    game = Evening(friends=1).play("use_power", power="protection", who="Mira").wait(rounds=1)
    game.play("use_power", power="protection", who="Tor")
    assert game.play("change_timer", name="Protection 2", rounds=3, who=["Mira", "Tor"]).hero.toughness() == 7


@pytest.mark.parametrize("rounds", [4, 5])
def test_a_timer_goes_with_its_last_holder_so_that_a_hidden_characters_never_comes_to_light(rounds):
    game = Evening(friends=1).play("use_power", power="protection", who=["Mira", "Tor"]).wait(rounds=rounds)
    assert game.play("remove_character", who="Tor").campaign.world.timers
    assert not game.on_mira("remove_character").campaign.world.timers


def test_renewing_gives_it_back_to_those_who_had_it():
    game = Evening(friends=2).play("use_power", power="protection", who=["Mira", "Wen"]).wait(rounds=5)
    assert holders(game.play("renew_timer", name="Protection"), "Protection") == ["Mira", "Wen"]


def test_a_turn_that_is_taken_early_has_the_effects_that_passing_the_round_would():
    def shaken():
        game = Evening().play("start_timer", name="Prayer", rounds=1, who="Mira", effect="+2 to every Trait roll")
        return game.on_mira("set_state", state="shaken")

    assert reasons(shaken().on_mira("take_turn", 9)) == reasons(shaken().wait(9, rounds=1)) == []
    assert holders(shaken().on_mira("take_turn", 9).play("renew_timer", name="Prayer"), "Prayer") == ["Mira"]


def test_one_who_splits_off_a_group_keeps_its_timers():
    game = Evening(heads=3).play("use_power", power="protection", who="Mira").on_mira("split")
    assert holders(game, "Protection") == ["Mira", "Mira 2"]


def test_a_timer_stands_still_while_all_its_holders_are_on_the_bench():
    game = Evening(friends=1).play("start_timer", name="Torch", hours=1, who=["Mira", "Tor"]).on_mira("bench")
    assert left(game.wait(minutes=10).play("bench", who="Tor").wait(hours=5)) == {"Torch": 3000}


@pytest.mark.parametrize(
    ("effect", "hours", "chance"),
    [
        ("+4 against cold", 3, 25 / 36),
        ("+4 against cold", 4, 25 / 36),
        ("+4 against cold", 5, 1 / 36),
        ("No rolls for cold", 1, 25 / 36),
        ("No rolls for cold", 2, 0),
    ],
)
def test_the_forecast_ends_an_effect_when_the_clock_does(effect, hours, chance):
    """One failure brings her down. At −2 two d6s both show under 6; with +4 as well, only a Critical Failure fails."""
    game = Evening().scene(temperature_f=20).tire(2, cause="cold")
    game.play("start_timer", name="Guards", rounds=1, repeat=True)
    game.play("start_timer", name="Cloak", hours=hours, who="Mira", effect=effect)
    assert game.do("forecast", hours=5)["party"]["Mira"]["down"] == pytest.approx(chance)


def test_add_modifier_with_a_length_is_a_timer_which_end_ends():
    game = Evening().on_mira("add_modifier", name="Ring", amount=3, rolls="Poison, Stealth", lasts="hour", length=2)
    assert left(game) == {"Ring": 2 * HOUR} and reasons(game.hit("poison", 9)) == [(3, "Ring")]
    assert left(game.on_mira("end", name="Ring")) == {} and reasons(game.hit("poison", 9)) == []


def test_a_modifier_takes_the_place_of_one_of_its_name_timed_or_not():
    game = Evening().on_mira("add_modifier", amount=1).on_mira("add_modifier", amount=2, lasts="hour")
    assert game.hit("roll", 9).modifier() == 2
    assert game.on_mira("add_modifier", amount=3).hit("roll", 9).modifier() == 3 and left(game) == {}


def test_the_timed_modifiers_of_a_format_1_save_become_timers_and_the_rest_stay():
    def member(number, name, *marks):
        timers = [{"kind": "mark", "cause": mark["name"], "left": seconds} for mark, seconds in marks if seconds]
        character = {"sheet": {"name": name}, "marks": [mark for mark, _ in marks], "timers": timers}
        return {"id": number, "team": "Party", "character": character}

    bless, ring = {"name": "Bless", "amount": 2, "rolls": ["cold"]}, {"name": "Ring", "amount": 1}
    members = [
        member(1, "Mira", (bless, 60), ({"name": "Torch"}, 1200), ({"name": "Injury: a scar"}, 600), (ring, 0)),
        member(2, "Tor", (bless, 60), ({"name": "Adrenaline", "amount": 2, "once": True}, 30)),
        member(3, "Wen", (bless, 30)),
    ]
    world = {"rules_name": "savage", "house": {}, "teams": [{"name": "Party", "scene": {}}], "members": members}
    world = saves.load(json.dumps({"format": 1, "rules": "savage", "campaign": {"world": world, "luck": {}}})).world
    assert [(each.name, each.left, [holder.name for holder in world.holders(each)]) for each in world.timers] == [
        ("Bless", 60, ["Mira", "Tor"]),
        ("Torch", 1200, ["Mira"]),
        ("Bless 2", 30, ["Wen"]),
    ]
    assert [[mark.name for mark in each.character.marks] for each in world.members] == [
        ["Injury: a scar", "Ring"],
        ["Adrenaline"],
        [],
    ]
    assert all(each.character.effects == world.effects_on(each) != () for each in world.members)


def test_in_chimera_an_effect_adds_to_rolls_and_armour_and_can_keep_off_exposure():
    game = Game("chimera", [{"name": "Ada", "base_df": 2}])
    for name, effect in (("Salve", "+3 against burns"), ("Ward", "+2 armour"), ("Furs", "No rolls for exposure")):
        game.do("start_timer", name=name, hours=6, who="Ada", effect=effect)
    assert game.do("hazard", hazard="burn", who="Ada", tn=14, damage="8", answers=[11])["party"]["Ada"]["wounds"] == 0
    game.do("set_scene", temperature_f=0)
    game.do("pass_time", hours=9.9)
    assert game.do("pass_time", minutes=6, answers=[2])["party"]["Ada"]["fatigue"] == 1
