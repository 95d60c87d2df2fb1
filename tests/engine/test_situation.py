"""Each fact of a situation has one owner, and nothing overwrites another's."""

import pytest

from ordeal.basics.durations import HOUR
from ordeal.game import Game
from ordeal.model.facts import OWNERS, described
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rule_set, rules_of
from ordeal.refusal import Refused

SHELTERED = {"follow": True, "night": {"temperature_f": -25, "refuge": True}}


def party(rules="savage", **scene):
    sheet = {"traits": {"vigor": "d12"}, "bennies": 0} if rules == "savage" else {}
    game = Game(rules, [{"name": name, **sheet} for name in ("Mira", "Tor")], seed=3)
    game.do("set_scene", **scene)
    return game


def blizzard():
    return party(temperature_f=-10, routine=SHELTERED)


def scene(game, who="Mira"):
    return game.campaign.world.scene_of(game.campaign.world.member(who))


def rolled(game, title="Cold"):
    return [event.who for event in game.events if event.roll and event.roll.title.startswith(title)]


def rescues_over(game):
    return [(each.who, each.facts["why"], each.at / HOUR) for each in game.events if each.kind == "rescue_over"]


def card(game, who="Mira"):
    world = game.campaign.world
    return rules_of(world).card(world.member(who), world)


def rescued(game, cause="cold", button="Get to warmth"):
    """Bring Mira down, and tap her card's button."""
    game.do("set_fatigue", who="Mira", count=3, cause=cause)
    rescue = next(each.command for each in card(game).actions if each.label == button)
    game.do("rescue", who="Mira", cause=rescue.cause, **dict(rescue.changes))
    return game


@pytest.mark.parametrize("rules", rule_set_titles())
def test_no_fact_has_two_owners(rules):
    kind = rule_set(rules).scene
    names = [name for owner in OWNERS for name in described(kind, owner)]
    assert (
        len(names) == len(set(names))
        and {*names, "in_camp", "is_borne", "is_pushing", "effects"} == vars(kind()).keys()
    )


# Where they are, and the weather


def test_a_night_with_no_shelter_takes_none_away_from_a_team_in_a_refuge():
    game, open_air = blizzard(), {"follow": True, "night": {"temperature_f": -25, "refuge": False}}
    game.do("split_party", who=["Tor"], team="Inn")
    game.do("set_scene", team="Inn", temperature_f=65, refuge=True, routine=open_air)
    game.do("pass_time", days=1)
    assert set(rolled(game)) == {"Mira"}


def test_indoors_has_its_own_temperature_and_the_weather_outside_is_kept():
    game = blizzard()
    game.do("set_scene", indoors=True, temperature_f=70)
    game.do("pass_time", hours=14)
    assert (scene(game).temperature_f, rolled(game)) == (70, [])
    game.do("set_scene", indoors=False)
    assert scene(game).temperature_f == -25


def test_a_temperature_that_is_set_by_night_holds_at_once_and_by_day_it_leaves_the_night():
    game = blizzard()
    game.do("set_scene", temperature_f=40)
    game.do("pass_time", hours=18)
    assert scene(game).temperature_f == -25
    game.do("set_scene", temperature_f=60)
    assert scene(game).temperature_f == 60


def test_the_night_has_its_temperature_with_no_routine_too():
    game = party(temperature_f=50, night_f=10)
    game.do("pass_time", hours=21, minutes=59)
    assert (scene(game).temperature_f, scene(game).resting, rolled(game).count("Tor")) == (10, False, 2)
    game.do("pass_time", minutes=1)
    assert scene(game).temperature_f == 50


def test_leaving_the_shelter_of_a_nights_camp_is_for_that_night_only():
    game = blizzard()
    game.do("pass_time", hours=12)
    game.do("set_scene", refuge=False)
    assert not scene(game).refuge
    game.do("pass_time", days=1)
    assert scene(game).refuge


def test_an_edit_on_a_halted_route_holds_now_and_leaves_the_legs_ahead():
    game = party()
    game.do("set_fatigue", who="Mira", count=2, cause="cold")
    legs = [{"hours": 8, "changes": {"temperature_f": 20}}, {"hours": 1, "changes": {"temperature_f": 100}}]
    game.do("travel", legs=legs, halt=True, answers=[2, 12, 4])
    game.do("set_scene", temperature_f=60)
    assert scene(game).temperature_f == 60
    game.do("pass_time", hours=4)
    assert scene(game).temperature_f == 100


@pytest.mark.parametrize(("at", "degrees"), [("", -10), ("Party", -10), ("Inn", 65)])
@pytest.mark.parametrize("team", ["", "Inn"])
def test_a_party_regroups_where_the_gm_says_and_keeps_its_name(team, at, degrees):
    game = blizzard()
    game.do("split_party", who=["Tor"], team="Inn")
    game.do("set_scene", team="Inn", temperature_f=65)
    game.do("regroup", team=team, at=at)
    assert [each.name for each in game.campaign.world.teams] == ["Party"]
    assert {scene(game, who).temperature_f for who in ("Mira", "Tor")} == {degrees}


# What they are doing


@pytest.mark.parametrize(("hours", "rolls"), [(5.5, 1), (6, 0)])
def test_a_camp_meets_the_need_for_sleep_only_once_it_has_lasted_six_hours(hours, rolls):
    game = party(sleep="none")
    game.do("pass_time", hours=16)
    game.do("make_camp", hours=hours, sleep="enough")
    game.do("pass_time", hours=9)
    assert rolled(game, "Sleep").count("Mira") == rolls


def test_a_long_camp_that_is_broken_early_is_no_nights_sleep():
    game = party(sleep="none", temperature_f=20)
    game.do("set_fatigue", who="Tor", count=2, cause="cold")
    game.do("set_scene", who=["Mira"], cold_gear=True)
    game.do("pass_time", hours=3)
    game.do("make_camp", hours=8, sleep="enough", halt=True, answers=[2, 12])
    game.do("abandon")
    game.do("pass_time", hours=20)
    assert "Mira" in rolled(game, "Sleep")


@pytest.mark.parametrize("camp", [("make_camp", {"hours": 8}), ("pass_time", {"hours": 19})])
def test_a_forced_march_ends_in_camp(camp):
    game = party(routine={"follow": True})
    march = next(each.command.what for each in rule_set("savage").starters() if each.label == "Forced march")
    game.do("hazard", hazard="on_the_clock", who=["Mira"], name=march.name, every=2, ends_in_camp=march.ends_in_camp)
    game.do("pass_time", hours=5)
    assert len(rolled(game, "Forced march")) == 2
    game.do(camp[0], **camp[1])
    game.do("pass_time", days=1)
    assert not rolled(game, "Forced march")


def test_in_chimera_the_day_after_a_forced_march_is_an_ordinary_one():
    game = party("chimera", strain="march", routine={"follow": True})
    game.do("set_scene", strain_hours=2, routine={"follow": True, "hours": 14}, until_camp=True)
    for rolls in (7, 2):
        game.do("pass_time", days=1)
        assert rolled(game, "Exertion").count("Mira") == rolls


@pytest.mark.parametrize(("camp", "rolls"), [({}, 0), ({"refuge": False}, 4)])
def test_in_chimera_a_camp_is_shelter_unless_the_gm_says_otherwise(camp, rolls):
    game = party("chimera", strain="exposure", strain_hours=2)
    game.do("make_camp", hours=8, **camp)
    assert rolled(game, "Exposure").count("Mira") == rolls


# Gear


def test_gear_stays_with_each_character_through_a_split_and_a_regrouping():
    game = party(cold_gear=True)
    game.do("split_party", who=["Tor"], team="Scouts")
    game.do("set_scene", team="Scouts", cold_gear=False, acclimated=True)
    game.do("regroup")
    assert [(each.cold_gear, each.acclimated) for each in (scene(game), scene(game, "Tor"))] == [
        (True, False),
        (False, True),
    ]
    game.do("set_scene", cold_gear=True)
    assert scene(game, "Tor").cold_gear


def test_a_newcomer_takes_their_teams_gear():
    game = party(cold_gear=True)
    game.do("add_character", name="Ann")
    assert scene(game, "Ann").cold_gear


def test_a_legs_gear_ends_with_it():
    game = party()
    game.do("travel", legs=[{"hours": 8, "changes": {"temperature_f": 20, "cold_gear": True}}])
    assert not rolled(game) and not scene(game).cold_gear


# Exceptions


def test_a_rescue_ends_when_they_have_recovered_and_they_camp_with_the_rest():
    game = rescued(blizzard())
    game.do("pass_time", hours=4)
    assert rescues_over(game) == [("Mira", "recovered", 11)] and scene(game) == scene(game, "Tor")
    game.do("pass_time", hours=8)
    assert scene(game).refuge and scene(game) == scene(game, "Tor")


@pytest.mark.parametrize(
    ("trouble", "cause", "button"),
    [
        ({"temperature_f": 20}, "cold", "Get to warmth"),
        ({"altitude_ft": 9000}, "altitude", "Rest"),
        ({"water": "short"}, "thirst", "Give water"),
    ],
)
@pytest.mark.parametrize("hours", [3, 8])
def test_after_a_rescue_and_a_camp_they_march_with_the_rest(trouble, cause, button, hours):
    game = rescued(party(**trouble), cause, button)
    game.do("make_camp", hours=hours - 0.5 * (cause != "altitude"))
    assert len(rescues_over(game)) == 1 and scene(game) == scene(game, "Tor")


def test_a_team_that_moves_on_takes_along_someone_who_is_still_down():
    game = rescued(blizzard())
    game.do("travel", legs=[{"hours": 0.5, "changes": {"altitude_ft": 100}}])
    assert scene(game).refuge and not rescues_over(game)
    game.do("pass_time", hours=1)
    game.do("travel", legs=[{"hours": 1}])
    assert rescues_over(game) == [("Mira", "moved_on", 9.5)]


def test_only_someone_who_suffers_can_be_rescued():
    with pytest.raises(Refused, match="Mira isn't suffering from cold"):
        party().do("rescue", who="Mira", cause="cold", refuge=True)


def test_switching_off_their_own_refuge_puts_them_back_in_the_teams_camps():
    game = blizzard()
    for refuge in (True, False):
        game.do("set_scene", who=["Mira"], refuge=refuge)
    game.do("pass_time", hours=12)
    assert scene(game).refuge and not game.campaign.world.member("Mira").exceptions


def test_an_exception_lasts_until_the_team_changes_that_fact_or_it_is_ended():
    game = party()
    game.do("set_scene", who=["Mira"], refuge=True, food="none", cold_gear=True)
    game.do("set_scene", temperature_f=20, food="half", cold_gear=False)
    assert (scene(game).refuge, scene(game).food, scene(game).cold_gear) == (True, "half", True)
    game.do("follow_scene", who="Mira", fact="refuge")
    assert (scene(game).refuge, scene(game).cold_gear) == (False, True)


# The ration and the stock


def test_food_from_elsewhere_takes_nothing_from_the_stock():
    game = party()
    game.do("set_supplies", rations=0, quarts=99)
    game.do("set_scene", who=["Mira"], food="full")
    game.do("pass_time", hours=24)
    game.do("add_supplies", rations=0.5)
    assert game.do("pass_time", hours=20)["supplies"]["rations"] == 0.5
    assert (scene(game).food, scene(game, "Tor").food) == ("full", "none")


@pytest.mark.parametrize(("from_stock", "left"), [(False, 9), (True, 8.5)])
def test_someones_own_ration_comes_from_the_stock_only_if_the_gm_says_so(from_stock, left):
    game = party()
    game.do("set_supplies", rations=10, quarts=99)
    game.do("set_scene", who=["Mira"], food="half", from_stock=from_stock)
    assert game.do("pass_time", days=1)["supplies"]["rations"] == left


def test_legs_on_half_food_are_still_on_half_after_running_out_and_restocking():
    game = party()
    game.do("set_supplies", rations=0.5, quarts=99)
    game.do("travel", legs=[{"hours": 13, "changes": {"food": "half"}}] * 2, halt=True)
    assert scene(game).food == "none"
    game.do("add_supplies", rations=9)
    game.do("pass_time", hours=2)
    assert scene(game).food == "half"


def test_half_rations_dont_feed_a_team_that_is_cut_off():
    game = party()
    game.do("set_supplies", rations=9, quarts=99)
    game.do("split_party", who=["Tor"], team="Captive")
    game.do("set_scene", team="Captive", food="none")
    game.do("ration", food="half")
    assert (scene(game).food, scene(game, "Tor").food) == ("half", "none")


def test_when_the_counting_stops_the_party_has_what_was_ordered():
    game = party(food="half")
    game.do("set_supplies", rations=0, quarts=99)
    game.do("stop_supplies")
    assert scene(game).food == "half"


def test_in_chimera_a_shortage_halts_the_clock_and_does_nothing_more():
    game = party("chimera", climate="desert")
    game.do("set_supplies", rations=10, quarts=8)
    report = game.do("pass_time", days=3, halt=True)
    assert (report["halted"]["why"], report["supplies"]) == ("The water has run out", {"rations": 8, "quarts": 0})
    assert game.do("go_on", halt=True)["party"]["Mira"]["fatigue"] == 0 and scene(game).water == "short"


@pytest.mark.parametrize(("at", "ends"), [("Inn", []), ("Party", ["Mira"])])
def test_regrouping_ends_a_rescue_only_for_those_who_move(at, ends):
    game = party(temperature_f=20)
    game.do("split_party", who=["Mira"], team="Inn")
    game.do("set_scene", team="Inn", altitude_ft=100)
    rescued(game).do("pass_time", hours=1)
    game.do("regroup", at=at)
    assert [who for who, _, _ in rescues_over(game)] == ends
