"""A team on the road."""

import pytest

from ordeal.game import Game
from ordeal.refusal import Refused

MIRA = {"name": "Mira", "traits": {"vigor": "d6", "survival": "d8"}, "bennies": 0}
TOR = {"name": "Tor", "traits": {"vigor": "d6"}, "bennies": 0}
FAR = {"miles": 500}


def on_the_road(*legs, party=(MIRA,), rules="savage", scene=None, **orders):
    game = Game(rules, party if rules == "savage" else [{"name": each["name"]} for each in party])
    game.do("set_scene", **scene or {})
    game.do("set_out", legs=list(legs or [FAR]), **orders)
    return game


def miles(game, do="pass_time", **fields):
    return game.do(do, **fields)["journey"]["miles"]


def scene(game, name="Mira"):
    world = game.campaign.world
    return world.scene_of(world.member(name))


def told(game, kind):
    return [each.facts for each in game.events if each.kind == kind]


def knock_out(game, name="Mira", hours=12):
    game.do("hazard", hazard="poison", who=[name], kind="knockout", answers=[2, hours])


@pytest.mark.parametrize(
    ("leg", "a_day"),
    [
        *(({"terrain": each}, 24) for each in ("grassland", "coast", "urban")),
        *(({"terrain": each}, 18) for each in ("forest", "hills", "desert")),
        *(({"terrain": each}, 12) for each in ("mountains", "swamp", "jungle", "arctic", "underground")),
        ({"terrain": "swamp", "road": True}, 24),
        ({"means": "horse", "terrain": "hills"}, 22.5),
        ({"means": "wagon"}, 30),
        ({"means": "sail", "terrain": "water"}, 30),
        ({"means": "rowboat", "terrain": "swamp"}, 24),
        ({"means": "early_car", "terrain": "desert"}, 150),
        ({"means": "car"}, 400),
        ({"means": "train", "terrain": "mountains", "road": True}, 400),
        ({"miles_per_day": "16.09344 km", "terrain": "swamp"}, 10),
    ],
)
@pytest.mark.parametrize("rules", ["savage", "chimera"])
def test_a_days_march_goes_by_the_means_and_the_terrain(rules, leg, a_day):
    assert miles(on_the_road(FAR | leg, rules=rules), days=1) == a_day


def test_a_leg_that_ends_between_two_minutes_loses_no_ground():
    assert miles(on_the_road({"miles": 1.01}, FAR | {"means": "car"}), hours=1) == pytest.approx(34.2)


def test_setting_out_late_gains_only_what_is_left_of_the_march():
    for hours, gained in ((6, 6), (9, 0)):
        game = Game("savage", [MIRA])
        game.do("pass_time", hours=hours)
        game.do("set_out", legs=[FAR])
        assert miles(game, "pass_until", until="dawn") == gained
        assert miles(game, days=1) == gained + 24


def test_the_gm_can_change_the_hours_and_a_camp_or_a_roof_stops_the_march():
    game = on_the_road()
    game.do("set_scene", routine={"follow": True, "hours": 10})
    assert miles(game, days=1) == 30 == miles(game, "make_camp", hours=2)
    game.do("set_scene", indoors=True)
    assert miles(game, hours=2) == 30


def test_arriving_halts_and_they_stay_in_that_place_and_camp_each_night():
    game = on_the_road({"miles": 6}, {"miles": 9, "terrain": "desert", "name": "The oasis", "altitude_ft": 300})
    report = game.do("pass_time", days=3, halt=True)
    assert report["journey"] == {"miles": 15, "leg": "The oasis", "arrived": True}
    assert report["halted"]["seconds_left"] == 3 * 86400 - 6 * 3600
    game.do("pass_time", hours=30)
    assert (scene(game).climate, scene(game).altitude_ft, scene(game).refuge) == ("desert", 300, True)
    assert miles(game, hours=12) == 15 and not scene(game).in_camp


def test_a_leg_has_its_own_climate_while_the_weather_is_rolled():
    legs = ({"miles": 24}, {"miles": 24, "climate": "desert"}, FAR)
    game, found = on_the_road(*legs, party=(), climate="polar", day_of_year=15), []
    for _ in range(3):
        found.append(game.report()["weather"]["day_f"] > 40)
        game.do("pass_time", days=1)
    assert found == [False, True, False]
    assert "weather" not in on_the_road(*legs).do("pass_time", days=1)


def test_a_wait_is_spent_in_camp():
    game = on_the_road({"miles": 6}, {"days": 1}, FAR, scene={"temperature_f": 20})
    assert miles(game, hours=26, answers=[]) == 6 and miles(game, hours=1) == 9


def test_waiting_a_day_is_spent_in_camp_and_from_the_evening_is_tomorrow():
    game = on_the_road(scene={"temperature_f": 20})
    assert miles(game, "wait", answers=[]) == 0 and game.campaign.world.clock == 32 * 3600
    game.do("pass_time", hours=9, answers=[4, 4])
    assert miles(game, "wait", answers=[]) == 24 and game.campaign.world.clock == 80 * 3600


@pytest.mark.parametrize("rules", ["savage", "chimera"])
def test_without_shelter_no_camp_is_a_refuge(rules):
    game = on_the_road(FAR | {"shelter": False}, rules=rules, scene={"temperature_f": 20})
    game.do("make_camp", hours=4, answers=[12])
    assert len(game.events) == 1


@pytest.mark.parametrize("rules", ["savage", "chimera"])
def test_a_storm_halts_its_morning_halves_the_march_and_takes_that_nights_refuge(rules):
    game = on_the_road(rules=rules, climate="temperate")
    for day, sky in ((1, "clear"), (2, "storm"), (3, "clear")):
        game.do("change_weather", day=day, sky=sky, day_f=60, night_f=50)
    assert game.do("pass_time", days=3, halt=True)["halted"] == {"why": "A storm is up", "seconds_left": 2 * 86400}
    assert miles(game, hours=12) == 36 and scene(game).in_camp and not scene(game).refuge
    assert miles(game, days=1) == 60 and scene(game).refuge


def test_a_storm_that_is_sat_out_costs_the_day_and_not_the_refuge():
    game = on_the_road(scene={"sky": "storm", "temperature_f": 20}, sit_out_storms=True)
    assert miles(game, hours=26, answers=[], halt=True) == 0
    game.do("set_scene", sky="clear")
    assert miles(game, hours=1) == 3


@pytest.mark.parametrize(("hours", "rolls"), [(1, 0), (2, 1), (3, 1), (4, 2)])
@pytest.mark.parametrize("rules", ["savage", "chimera"])
def test_each_two_full_hours_of_pushing_on_call_for_a_roll(rules, hours, rolls):
    game = on_the_road(rules=rules)
    game.do("push_on", hours=hours)
    report = game.do("pass_time", hours=8 + hours, answers=[3] * rolls)
    assert (report["journey"]["miles"], report["party"]["Mira"]["fatigue"]) == (24 + 3 * hours, rolls)
    assert scene(game).in_camp


def test_a_level_from_pushing_on_lifts_after_two_hours_rest():
    game = on_the_road()
    game.do("push_on", hours=4)
    game.do("pass_time", hours=12, answers=[3, 3])
    assert [game.do("pass_time", hours=each)["party"]["Mira"]["fatigue"] for each in (1.9, 0.1, 2)] == [2, 1, 0]


def test_pushing_on_from_the_evenings_camp_starts_at_once_and_after_midnight_is_for_the_coming_day():
    game = on_the_road()
    game.do("pass_time", hours=9.5)
    game.do("push_on", hours=2)
    assert miles(game, hours=8, answers=[4]) == 30
    game.do("push_on", hours=1)
    assert miles(game, hours=6) == 30 and miles(game, hours=12) == 57


def test_a_push_ends_in_any_camp_and_leaves_an_hour_for_one():
    game = on_the_road()
    game.do("push_on", hours=15)
    with pytest.raises(Refused, match="within 23 hours"):
        game.do("push_on", hours=1)
    game.do("pass_time", hours=9)
    game.do("make_camp", hours=1)
    assert miles(game, hours=5, answers=[]) == 27


def test_the_march_stops_at_the_moment_of_a_collapse_and_the_stopped_still_camp():
    game = on_the_road(party=(MIRA, TOR), scene={"temperature_f": 20})
    game.do("set_fatigue", who="Mira", count=2, cause="cold")
    assert miles(game, hours=8.5, answers=[2, 12, 4, 4]) == 12 and scene(game, "Tor").refuge


def test_the_carried_halve_the_speed_make_no_roll_for_pushing_on_and_walk_once_they_can():
    game = on_the_road(party=(MIRA, TOR))
    knock_out(game, hours=10)
    game.do("carry", who=["Mira"])
    game.do("push_on", hours=2)
    assert miles(game, hours=10, answers=[4]) == 15
    assert miles(game, days=1) == 39 and not game.campaign.world.member("Mira").lift


def test_a_rider_costs_no_speed_and_needs_a_mount_that_is_on_its_feet():
    game = on_the_road(party=(MIRA, TOR))
    knock_out(game)
    game.do("add_animal", kind="dog")
    with pytest.raises(Refused, match="no mount"):
        game.do("ride", who=["Mira"])
    game.do("add_animal", kind="mule")
    game.do("ride", who=["Mira"])
    assert miles(game, hours=2) == 6
    game.do("set_dead", who="Mule")
    assert miles(game, hours=2) == 6


def test_a_boat_or_a_wagon_bears_the_fallen_and_the_dead_stop_nobody():
    afloat, bereaved = on_the_road(FAR | {"means": "wagon"}), on_the_road(party=(MIRA, TOR))
    knock_out(afloat)
    bereaved.do("set_dead", who="Mira")
    assert (miles(afloat, hours=4), miles(bereaved, hours=4)) == (15, 12)


def test_nobody_carries_themselves():
    game = on_the_road()
    knock_out(game)
    with pytest.raises(Refused, match="Nobody is left"):
        game.do("carry", who=["Mira"])


def test_someone_left_behind_stays_where_they_were_and_going_back_for_them_keeps_the_journey():
    game = on_the_road({"miles": 6}, FAR | {"terrain": "desert"}, party=(MIRA, TOR))
    knock_out(game, hours=4)
    game.do("leave_behind", who=["Mira"])
    assert miles(game, hours=6) == 15 and (scene(game).climate, scene(game, "Tor").climate) == ("temperate", "desert")
    game.do("regroup", at="Left behind")
    assert miles(game, hours=2) > 15


def test_animals_join_their_kind_where_the_rules_have_groups():
    for rules, names in (("savage", ["Mira", "Mules"]), ("chimera", ["Mira", "Mule", "Mule 2"])):
        game = on_the_road(rules=rules)
        game.do("add_animal", kind="mule")
        assert list(game.do("add_animal", kind="mule")["party"]) == names


def test_the_best_navigator_rolls_as_each_mornings_march_begins_and_a_failure_loses_hours():
    game = on_the_road(party=(TOR, MIRA), navigate=True)
    assert miles(game, hours=4, answers=[3, 3]) == 3 and game.events[0].who == "Mira"
    assert miles(game, hours=20, answers=[]) == 15
    assert miles(game, days=1, answers=[4]) == 39
    assert miles(game, "wait", answers=[]) == 39


def test_nobody_rolls_to_find_the_way_on_a_road_or_in_chimera_where_the_gm_decides():
    assert miles(on_the_road(FAR | {"road": True}, navigate=True), days=1, answers=[]) == 24
    game = on_the_road(rules="chimera", navigate=True)
    game.do("lose_way", hours=20)
    assert miles(game, days=1, answers=[]) == 0 and miles(game, days=1, answers=[]) == 24


@pytest.mark.parametrize(("order", "answers", "rations"), [("best", [8], 13), ("everyone", [8, 6], 14)])
def test_foraging_is_a_standing_order_for_each_evening(order, answers, rations):
    game = on_the_road(party=(MIRA, TOR), forage=order)
    game.do("set_supplies", rations=10, quarts=50)
    assert game.do("pass_time", days=1, answers=answers)["supplies"]["rations"] == rations


def test_an_event_halts_once_at_its_mile_or_its_morning():
    events = [{"name": "Cairn", "on": "mile", "mile": 9}, {"name": "Thaw", "day": 2, "day_f": 45}]
    game = on_the_road(events=events)
    report = game.do("pass_time", days=3, halt=True)
    assert (report["halted"]["why"], report["journey"]["miles"]) == ("Cairn", 9)
    assert game.do("go_on", halt=True)["halted"]["why"] == "Thaw" and scene(game).temperature_f == 45
    assert "halted" not in game.do("go_on", halt=True)


LINES = "Enemies: wolves\n- enemy: bandits\nObstacle: a slide\nA cold camp\n"


@pytest.mark.parametrize(
    ("answers", "met"),
    [
        ([36], []),
        ([37, 2], [{"title": "Enemies", "line": "bandits"}]),
        ([41], [{"title": "Strangers", "line": "A cold camp"}]),
        ([52], [{"title": "An obstacle", "line": "a slide"}]),
        ([53, 27, 40], [{"title": "Treasure and an obstacle", "line": "A cold camp; a slide"}]),
    ],
)
def test_savage_draws_a_card_at_midday_whose_suit_picks_the_line(answers, met):
    game = on_the_road(encounters=True, lines=LINES)
    report = game.do("pass_time", days=1, answers=answers, halt=True)
    assert told(game, "happened") == met and report["journey"]["miles"] == (12 if met else 24)
    assert all(each.secret for each in game.events if each.kind in ("roll", "happened"))


@pytest.mark.parametrize(("shown", "count"), [(30, 1), (31, 0)])
def test_chimera_meets_something_by_the_gms_chance(shown, count):
    game = on_the_road(rules="chimera", encounters=True, chance=30, lines="Wolves")
    game.do("pass_time", days=1, answers=[shown])
    assert told(game, "happened") == [{"title": "An encounter", "line": "Wolves"}] * count


def test_the_gm_moves_them_along_the_line_past_any_event():
    game = on_the_road(
        {"miles": 24}, {"miles": 18, "terrain": "desert"}, events=[{"name": "X", "on": "mile", "mile": 9}]
    )
    assert miles(game, "move_party", miles=30) == 30 and scene(game).climate == "desert" and not game.events
    with pytest.raises(Refused, match="only 42"):
        game.do("move_party", miles=43)
    assert game.do("move_party", miles=42)["journey"]["arrived"]
    assert not game.do("move_party", miles=0)["journey"]["arrived"] and miles(game, hours=1) == 3


def test_turning_back_retraces_the_ground_that_was_covered():
    game = on_the_road({"miles": 12, "name": "Fields"}, FAR | {"terrain": "mountains", "name": "Col"})
    game.do("pass_time", days=1)
    assert game.do("turn_back")["journey"] == {"miles": 0, "leg": "Col", "arrived": False}
    assert game.do("pass_time", hours=8)["journey"] == {"miles": 18, "leg": "Fields", "arrived": True}


def test_what_lies_ahead_can_be_changed_and_what_lies_behind_cannot():
    game = on_the_road({"miles": 6}, {"miles": 9})
    game.do("pass_time", hours=4)
    with pytest.raises(Refused, match="behind them"):
        game.do("revise_journey", legs=[{"miles": 7}, {"miles": 9}])
    game.do("revise_journey", legs=[{"miles": 6}, {"miles": 2}, FAR | {"terrain": "swamp"}])
    assert miles(game, hours=2) == 11


def test_a_timed_route_takes_the_place_of_a_journey():
    assert "journey" not in on_the_road().do("travel", legs=[{"hours": 2}])


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"legs": []}, "legs"),
        ({"legs": [{"miles": 0}]}, "legs.0.miles"),
        ({"legs": [FAR, {"terrain": "forest"}]}, "legs.1.miles"),
        ({"legs": [{"miles": 3, "days": 1}]}, "legs.0.days"),
        ({"legs": [FAR | {"terrain": "moon"}]}, "legs.0.terrain"),
        ({"legs": [FAR] * 41}, "legs"),
        ({"legs": [FAR], "events": [{"name": "X"}] * 41}, "events"),
        ({"legs": [FAR], "day_of_year": 366}, "day_of_year"),
        ({"legs": [FAR], "lines": "x\n" * 101}, "lines"),
    ],
)
def test_a_journey_that_makes_no_sense_is_refused_at_its_field(fields, field):
    with pytest.raises(Refused) as refusal:
        Game("savage").do("set_out", **fields)
    assert refusal.value.field == field
