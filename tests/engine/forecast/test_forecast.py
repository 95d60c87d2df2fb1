"""The forecast, against the real clock: every run of answers where that is few, and seeded dice where it is many."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random
from unittest.mock import Mock

import pytest

from ordeal.adventure.journeys.plan import Journey
from ordeal.basics.durations import DAY, HOUR
from ordeal.basics.work import finished
from ordeal.commands.time import PassTime
from ordeal.dice.odds import band_chances
from ordeal.dice.questions import ACCEPT, Answer, Offer
from ordeal.forecast.party import RISING_BUDGETS, RUNS, USUAL_BUDGETS, Budget, Forecast, Forecaster
from ordeal.forecast.remedies import remedies, with_second_chances
from ordeal.forecast.steps import DOWN
from ordeal.forecast.trip import Trip
from ordeal.formats.codec import codec
from ordeal.game import Game
from ordeal.model.cards import Severity
from ordeal.model.ruleset import rules_of
from ordeal.model.table import StepRun, Unanswered
from ordeal.play.apply import step
from ordeal.refusal import Refused
from ordeal.rulesets.chimera import clock as timers

WARM_NIGHTS = {"follow": True, "night": {"refuge": True}}
ADA = {"name": "Ada", "level": 3, "abilities": {"athletics": 2, "first_aid": 1}, "base_df": 2, "wound_limit": 2}
FLU = {"hazard": "disease", "who": ["Ada"], "notation": "Influenza (RR: TN 16, Fatigue 2)", "answers": [14]}


def savage(*names, vigor="d6", abilities=(), bennies=0, **scene):
    sheet = {"traits": {"vigor": vigor}, "abilities": abilities, "bennies": bennies}
    game = Game("savage", [{"name": name, **sheet} for name in names or ["Mira"]], seed=1)
    game.do("set_scene", **scene)
    return game


def travel(game, *legs):
    return codec(game.campaign.world.rules_name).read_command({"do": "travel", "legs": list(legs)})


def forecast(game, *legs, takes="none", budgets=USUAL_BUDGETS):
    return finished(Forecaster(game.campaign.world).forecast(travel(game, *legs), takes, budgets))


def is_down(world, member):
    return rules_of(world).severity(member.character, world.house) >= Severity.DOWN


def decide(offer, takes):
    is_taken = not offer.silent and (takes == "all" or (takes == "free" and offer.free))
    return Answer(offer.take.reply if is_taken else ACCEPT)


def by_every_answer(world, command, takes, answers=()):
    """The slow and obvious way for one character, on the real clock, with nothing merged."""
    if is_down(world, world.members[0]):
        return 1
    if not command:
        return 0
    left = list(answers)

    def source(member, question):
        if isinstance(question, Offer):
            return decide(question, takes)
        if question.incidental:
            return Answer(question.lowest)
        return Answer(left.pop(0)) if left else None

    run = StepRun(world, source)
    try:
        return by_every_answer(*step(command, run), takes)
    except Unanswered:
        bands = band_chances(run.asked[-1].question).items()
        return sum(chance * by_every_answer(world, command, takes, (*answers, band.reply)) for band, chance in bands)


def by_dice(world, command, takes, runs):
    """The share of so many copies of one character who go down on the real clock."""
    random, fallen = Random(7), 0
    world = replace(world, members=tuple(replace(world.members[0], id=number) for number in range(runs)))

    def source(member, question):
        return decide(question, takes) if isinstance(question, Offer) else question.throw(random)

    while command:
        world, command = step(command, StepRun(world, source))
        standing = tuple(member for member in world.members if not is_down(world, member))
        world, fallen = replace(world, members=standing), fallen + len(world.members) - len(standing)
    return fallen / runs


@pytest.mark.parametrize(
    ("game", "hours", "takes"),
    [
        (savage(temperature_f=20, altitude_ft=11_000), 8, "none"),
        (savage(temperature_f=115), 12, "none"),
        (savage(temperature_f=-5, abilities=["Soldier"]), 12, "free"),
        (savage(temperature_f=-5, abilities=["Elan"], bennies=1), 16, "all"),
        (savage(temperature_f=20, cold_gear=True, food="none", water="short", sleep="none"), 24, "none"),
    ],
)
def test_merging_branches_changes_nothing(game, hours, takes):
    slowly = by_every_answer(game.campaign.world, travel(game, {"hours": hours}), takes)
    assert 0 < slowly < 1
    assert forecast(game, {"hours": hours}, takes=takes).anyone == pytest.approx(slowly, abs=1e-9)


def sick_ada():
    game = Game("chimera", [ADA])
    game.do("hazard", **FLU)
    return game


@pytest.mark.parametrize(
    ("game", "legs", "takes"),
    [
        (savage(temperature_f=-5, food="half", routine=WARM_NIGHTS), [{"days": 2}], "none"),
        (savage(temperature_f=-5, altitude_ft=9000, bennies=3, vigor="d8", routine=WARM_NIGHTS), [{"days": 2}], "all"),
        (
            savage(vigor="d8", abilities=["Soldier"]),
            [
                {"hours": 13, "changes": {"temperature_f": -5}},
                {"hours": 1.5},
                {"hours": 16, "changes": {"temperature_f": 115}},
            ],
            "free",
        ),
        (
            sick_ada(),
            [
                {"days": 6},
                {"days": 2, "changes": {"strain": "march"}, "routine": {"follow": True, "hours": 9}},
                {"hours": 12, "changes": {"strain": "march"}},
            ],
            "none",
        ),
    ],
)
def test_seeded_dice_on_the_real_clock_agree(game, legs, takes):
    runs, chance = 600, forecast(game, *legs, takes=takes).anyone
    assert 0.02 < chance < 0.98
    seen = by_dice(game.campaign.world, travel(game, *legs), takes, runs)
    assert seen == pytest.approx(chance, abs=3 * (chance * (1 - chance) / runs) ** 0.5)


def test_anyone_going_down_leaves_out_those_who_already_are():
    game = savage("Mira", "Tor", "Osk", temperature_f=20)
    game.do("set_dead", who="Osk")
    found = forecast(game, {"days": 1})
    assert [each.down for each in found.outlooks] == pytest.approx([0.46855286, 0.46855286, 1])
    assert found.anyone == pytest.approx(1 - (1 - 0.46855286) ** 2)


def test_no_risk_is_none_and_a_great_risk_is_not_certain():
    assert forecast(savage(), {"days": 90}).anyone == 0
    assert 0.999999 < forecast(savage(temperature_f=-20, vigor="d4"), {"days": 90}).anyone < 1


def test_blame_is_shared_among_the_causes_of_the_levels():
    (mira,) = forecast(savage(temperature_f=20, food="none"), {"days": 2}).outlooks
    assert [cause for cause, _ in mira.blame] == ["Cold", "Hunger"]
    assert sum(share for _, share in mira.blame) == pytest.approx(mira.down)


def test_the_course_shows_each_level_from_the_moment_of_its_roll():
    (mira,) = forecast(savage(temperature_f=20, routine=WARM_NIGHTS), {"days": 1}).outlooks

    def levels(seconds):
        return {level.name: chance for level, chance in mira.levels_at(seconds).items()}

    assert levels(4 * HOUR - 1) == {"Fine": 1}
    assert levels(4 * HOUR) == pytest.approx({"Fine": 0.75, "Fatigued": 0.25})
    assert levels(DAY) == {"Fine": 1}


def test_the_forecast_knows_when_the_supplies_run_out():
    stocked = savage("Mira", "Tor")
    stocked.do("set_supplies", rations=100, quarts=6)
    by_hand = forecast(savage("Mira", "Tor"), {"hours": 36}, {"hours": 60, "changes": {"water": "short"}})
    assert forecast(stocked, {"days": 4}).anyone == pytest.approx(by_hand.anyone)
    assert by_hand.anyone > 0.5


def test_too_large_a_plan_is_simulated_within_its_margin():
    game = savage(temperature_f=20, food="half", routine=WARM_NIGHTS)
    exact, simulated = forecast(game, {"days": 5}), forecast(game, {"days": 5}, budgets=[Budget(50, 50, RUNS)])
    assert exact.margin == 0 < simulated.margin
    assert simulated.anyone != exact.anyone
    assert simulated.anyone == pytest.approx(exact.anyone, abs=simulated.margin)


def trip(game, **journey):
    return Trip(journey=codec(game.campaign.world.rules_name).read(journey, Journey), team="Party")


def test_what_would_help_is_ranked_by_gain_and_leaves_out_what_would_not():
    game = savage(temperature_f=20, bennies=1)
    forecaster, journey = Forecaster(game.campaign.world), trip(game, legs=[{"miles": 96, "shelter": False}])
    plain = finished(forecaster.forecast(journey))
    found = {each.change.label: each.forecast for each in finished(remedies(forecaster, journey, plain, "none"))}
    assert set(found) == {"Shelter every night", "Well provisioned", "Cold gear"}
    chances = [round(each.anyone, 2) for each in found.values()]
    assert chances == sorted(chances) and chances[-1] > 0
    game.do("set_scene", cold_gear=True)
    assert found["Cold gear"].anyone == finished(Forecaster(game.campaign.world).forecast(journey)).anyone
    lucky = finished(with_second_chances(forecaster, finished(forecaster.itinerary(journey)), plain))
    assert 0 < lucky.anyone < plain.anyone


@pytest.mark.parametrize(
    ("rules", "climate", "day_of_year", "legs"),
    [
        ("savage", "subarctic", 60, [{"miles": 18}, {"miles": 8, "terrain": "mountains", "altitude_ft": 11_000}]),
        ("savage", "desert", 197, [{"miles": 27, "terrain": "desert", "shelter": False}]),
        ("chimera", "polar", 15, [{"miles": 20, "terrain": "arctic", "shelter": False}]),
    ],
)
def test_a_journey_in_rolled_weather_agrees_with_every_run_of_answers(rules, climate, day_of_year, legs):
    mira = {"traits": {"vigor": "d6"}, "bennies": 0} if rules == "savage" else {"wound_limit": 0}
    game = Game(rules, [{"name": "Mira", **mira}], seed=1)
    game.do("set_scene", **{"strain_hours": 8} if rules == "chimera" else {})
    game.do("set_weather", seed=2)
    game.do("change_weather", date=day_of_year + 1, sky="storm")
    journey = trip(game, legs=legs, climate=climate, day_of_year=day_of_year)
    found = finished(Forecaster(game.campaign.world).forecast(journey))
    game.do("set_out", legs=legs, climate=climate, day_of_year=day_of_year)
    slowly = by_every_answer(game.campaign.world, PassTime(minutes=found.seconds / 60), "none")
    assert 0 < slowly < 1 and found.margin == 0 and found.anyone == pytest.approx(slowly, abs=1e-9)


def test_a_scripts_forecast_changes_nothing():
    game = savage("Mira", "Tor", temperature_f=20)
    game.do("bench", who="Tor")
    before, party = game.campaign, game.do("forecast", legs=[{"hours": 12}, {"hours": 12}])["party"]
    assert (party["Mira"]["down"], party["Tor"]["down"]) == (pytest.approx(0.46855286), 0)
    assert game.campaign is before


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"days": 90, "rounds": 1}, "limited to 90 days"),
        ({"legs": [{"days": 60}, {"days": 31}]}, "limited to 90 days"),
        ({}, "Say how long"),
        ({"legs": [{"days": 1}, {}]}, "leg 2"),
        ({"days": 1, "legs": [{"days": 1}]}, "not both"),
        ({"days": 1, "answers": [4]}, "no answers"),
        ({"weeks": 1}, "no field"),
    ],
)
def test_a_forecast_that_cannot_be_made_is_refused(fields, why):
    with pytest.raises(Refused, match=why):
        savage().do("forecast", **fields)


def test_someone_on_a_death_clock_is_down_only_when_it_runs_out():
    game = savage()
    game.do("hazard", hazard="poison", kind="lethal", who=["Mira"], answers=[2, 5])
    assert [game.do("forecast", rounds=rounds)["party"]["Mira"]["down"] for rounds in (4, 5)] == [0, 1]


def test_a_daze_that_could_last_any_number_of_rounds_leaves_the_forecast_exact():
    game = savage(temperature_f=20)
    assert "shaken" in game.do("hazard", hazard="fall", who=["Mira"], feet=10, answers=[5])["party"]["Mira"]["states"]
    found = forecast(game, {"days": 1})
    assert (found.margin, found.anyone) == (0, pytest.approx(0.46855286, abs=1e-8))


def test_the_roll_that_fells_someone_takes_the_blame_and_not_their_fatigue():
    game = savage(temperature_f=20)
    game.do("pass_time", hours=4, answers=[2])
    game.do("hazard", hazard="fire", who=["Mira"], dice=3, flammability="flammable", answers=[6, 3])
    (mira,) = forecast(game, {"hours": 6 / HOUR}).outlooks
    assert [cause for cause, _ in mira.blame] == ["Fire"]


def burning(*names):
    game = savage(*names, vigor="d8")
    game.do("hazard", hazard="fire", who=names[:1], flammability="engulfed", answers=[2])
    return game


def estimates(game, *legs, budgets=RISING_BUDGETS):
    forecaster = Forecaster(game.campaign.world)
    return forecaster.estimates(finished(forecaster.itinerary(travel(game, *legs))), "none", budgets)


@pytest.mark.parametrize(
    ("game", "leg", "takes"),
    [
        (burning("Mira"), {"hours": 24 / HOUR}, "none"),
        (savage(temperature_f=115, abilities=["Soldier"]), {"hours": 12}, "free"),
        (savage(temperature_f=-5, abilities=["Elan"], bennies=2), {"hours": 20}, "all"),
        (sick_ada(), {"days": 15, "changes": {"strain": "march"}, "routine": {"follow": True}}, "none"),
    ],
)
def test_runs_that_are_added_in_stages_agree_with_the_exact_chances(game, leg, takes):
    (exact,) = forecast(game, leg, takes=takes, budgets=[Budget(300_000, 0, 1)]).outlooks
    (simulated,) = forecast(game, leg, takes=takes, budgets=[Budget(0, 0, runs) for runs in (10, 500, 4000)]).outlooks
    assert (exact.runs, simulated.runs) == (0, 4000) and 0.02 < exact.down < 0.98
    at_end = exact.course[-1][1]
    assert {level: simulated.course[-1][1].get(level, 0) for level in at_end} == pytest.approx(at_end, abs=0.024)
    assert simulated.down == pytest.approx(exact.down, abs=0.024)  # three standard errors


def test_an_estimate_sharpens_and_whoever_can_be_exact_becomes_so():
    budgets = [*RISING_BUDGETS[:3], Budget(0, 0, RUNS)]
    found = [
        each for each in estimates(burning("Mira", "Tor"), {"days": 90}, budgets=budgets) if type(each) is Forecast
    ]
    assert [[each.runs for each in forecast.outlooks] for forecast in found] == [[5, 5], [10, 10], [25, 0], [400, 0]]
    assert [round(each.margin, 3) for each in found] == [0.438, 0.31, 0.196, 0.049]


def test_a_plan_of_the_usual_size_is_exact_from_the_first():
    game = savage("Mira", "Tor", temperature_f=100, altitude_ft=9000, food="none", water="short")
    assert [each.margin for each in estimates(game, {"days": 7}) if type(each) is Forecast] == [0]


@pytest.mark.parametrize("damage", ["20d20", "100d6", "100d100", "50d100+50d20"])
def test_the_largest_damage_is_forecast_a_few_runs_of_a_rule_at_a_time(damage, monkeypatch):
    game = Game("chimera", [ADA | {"base_df": 100, "wound_limit": 100}])
    game.do("hazard", hazard="disease", who=["Ada"], notation=f"Rot (RR: TN 16, Dmg {damage})", answers=[14, 200])
    monkeypatch.setattr(timers, "settle", settle := Mock(wraps=timers.settle))
    counts = []
    for found in estimates(game, {"days": 90}, budgets=RISING_BUDGETS[:3]):
        counts.append(settle.call_count)
        last = found
    assert last.runs == 25 and counts[-1] > 25
    assert max(later - earlier for earlier, later in pairwise([0, *counts])) <= 40


def test_a_long_course_is_thinned_and_keeps_its_end():
    (mira,) = forecast(burning("Mira"), {"days": 90}, budgets=[Budget(0, 0, 50)]).outlooks
    assert all(time % (4 * HOUR) == 0 for time, _ in mira.course)
    assert mira.course[-1][1][DOWN] == pytest.approx(mira.down)


def test_any_route_is_refused_or_has_chances_that_add_up():
    random, forecasts, routes = Random(3), 0, 30
    scenes = {"temperature_f": (-20, 20, 60, 115), "altitude_ft": (0, 9000), "food": ("full", "half", "none")}
    for _ in range(routes):
        legs = [
            {
                "hours": random.choice((0, 3, 7.5, 20, 30, 45, 60)),
                "changes": {name: random.choice(options) for name, options in scenes.items()},
            }
            for _ in range(random.randint(1, 3))
        ]
        game, budgets = savage(bennies=1), random.choice((USUAL_BUDGETS, [Budget(0, 0, 10), Budget(0, 0, 25)]))
        with suppress(Refused):
            (mira,) = forecast(game, *legs, takes=random.choice(("none", "all")), budgets=budgets).outlooks
            assert all(sum(levels.values()) == pytest.approx(1) for _, levels in mira.course)
            assert mira.course[-1][1].get(DOWN, 0) == pytest.approx(mira.down, abs=1e-9)
            assert sum(share for _, share in mira.blame) == pytest.approx(mira.down, abs=1e-9)
            forecasts += 1
    assert routes / 2 < forecasts < routes
