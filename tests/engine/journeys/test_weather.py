"""Rolled weather: its table, its spells, and the GM's say."""

from collections import Counter
from itertools import pairwise
from statistics import correlation, fmean, pstdev

import pytest

from ordeal.formats import saves
from ordeal.game import Game
from ordeal.model.climates import Almanac, rolled_weather
from ordeal.refusal import Refused

# By day, by night, the spread, and the percentage of wet days: in midwinter, and in midsummer.
TABLE = {
    "polar": ((-5, -18, 12, 15), (48, 36, 6, 30)),
    "subarctic": ((2, -16, 15, 28), (73, 53, 7, 40)),
    "continental": ((24, 9, 12, 30), (83, 65, 6, 33)),
    "temperate": ((46, 36, 6, 40), (75, 57, 6, 26)),
    "mediterranean": ((55, 38, 5, 25), (89, 66, 5, 6)),
    "steppe": ((40, 17, 11, 14), (90, 60, 6, 24)),
    "desert": ((68, 44, 6, 6), (108, 82, 5, 4)),
    "tropical": ((87, 73, 3, 30), (91, 75, 3, 60)),
}
WET = ("rain", "snow", "storm")


def months(climate, middle):
    """Thirty days around a day of the year, for each of 200 years."""
    almanac = Almanac(seed=3, climate=climate)
    return [[almanac.weather_on(365 * year + middle + day, 0) for day in range(-15, 15)] for year in range(200)]


@pytest.mark.parametrize("climate", TABLE)
def test_two_hundred_years_meet_the_table(climate):
    for middle, (day_f, night_f, spread, wet) in zip((15, 197), TABLE[climate], strict=True):
        days = [day for month in months(climate, middle) for day in month]
        assert fmean(each.day_f for each in days) == pytest.approx(day_f, abs=2)
        assert fmean(each.night_f for each in days) == pytest.approx(night_f, abs=2)
        assert pstdev(each.day_f for each in days) == pytest.approx(spread, rel=0.1)
        assert 100 * fmean(each.sky in WET for each in days) == pytest.approx(wet, abs=5)
        assert all(each.sky != ("rain" if each.day_f <= 32 else "snow") for each in days)


def test_spells_last_and_skies_have_their_shares():
    found = months("temperate", 15)
    pairs = [pair for month in found for pair in pairwise(month)]
    assert 0.5 < correlation([one.day_f for one, _ in pairs], [other.day_f for _, other in pairs]) < 0.8
    after_wet, after_dry = (fmean(b.sky in WET for a, b in pairs if (a.sky in WET) == was) for was in (True, False))
    assert after_wet > after_dry + 0.2
    skies = Counter(day.sky for month in found for day in month)
    wet = sum(skies[each] for each in WET)
    assert skies["storm"] / wet == pytest.approx(1 / 6, abs=0.03)
    dry = [skies[each] / (skies.total() - wet) for each in ("clear", "cloudy", "fog")]
    assert dry == pytest.approx([0.6, 0.3, 0.1], abs=0.03)
    assert fmean(day.sky == "fog" for month in months("desert", 15) for day in month) < 0.03


def game_in(climate="temperate", rules="savage", **fields):
    game = Game(rules, [{"name": "Mira"}], seed=5)
    game.do("set_weather", climate=climate, **{"day_of_year": 197, "seed": 9} | fields)
    return game


def felt(game):
    world = game.campaign.world
    return world.scene_of(world.members[0]).temperature_f


def test_a_day_has_its_temperature_from_six_to_six_whatever_the_march():
    game = game_in()
    today = game.do("set_out", legs=[{"miles": 99}])["weather"]
    seen = [felt(game) for hours in (9.9, 0.1, 11.9) if game.do("pass_time", hours=hours)]
    assert seen == [today["day_f"], today["night_f"], today["night_f"]]
    tomorrow = game.do("pass_time", hours=0.1)["weather"]
    assert felt(game) == tomorrow["day_f"] == round(rolled_weather(9, "temperate", 198).day_f)


def test_rolled_weather_is_colder_with_height_and_fixed_weather_is_not():
    game = game_in()
    low, high = game.report()["weather"], game.do("set_scene", altitude_ft=4000)["weather"]
    assert (high["day_f"], high["night_f"]) == (low["day_f"] - 14, low["night_f"] - 14)
    assert "weather" not in game.do("set_scene", temperature_f=40)
    game.do("set_scene", altitude_ft=5000)
    game.do("pass_time", days=2)
    assert felt(game) == 40


def test_looking_ahead_undoing_reloading_and_other_dice_never_change_the_weather():
    plain, meddled = game_in("subarctic"), game_in("subarctic")
    for _ in range(12):
        meddled.do("forecast", days=5)
        meddled.do("pass_time", days=3)
        meddled.do("undo")
        meddled.do("hazard", hazard="fall", who=["Mira"], feet=10)
        assert saves.load(saves.dump(meddled.campaign)) == meddled.campaign
        assert meddled.do("pass_time", days=1)["weather"] == plain.do("pass_time", days=1)["weather"]


def test_each_campaign_has_weather_of_its_own():
    days = [Game("savage", seed=seed).do("set_weather", climate="steppe")["weather"]["day_f"] for seed in range(5)]
    assert len(set(days)) > 2


def test_the_gm_changes_one_day_and_can_roll_afresh():
    game, plain = game_in(), game_in()
    game.do("change_weather", day=2, sky="storm", day_f=10)
    assert game.report()["weather"] == plain.report()["weather"]
    changed, _ = (each.do("pass_time", days=1)["weather"] for each in (game, plain))
    assert (changed["sky"], changed["day_f"]) == ("storm", 10) and changed["night_f"] < 10
    assert game.do("pass_time", days=1)["weather"] == plain.do("pass_time", days=1)["weather"]
    assert game.do("reroll_weather")["weather"] != plain.report()["weather"]


def test_a_sky_or_a_room_leaves_the_weather_rolled():
    game = game_in()
    assert game.do("set_scene", sky="fog")["weather"]["sky"] == "fog"
    assert "weather" in game.do("set_scene", indoors=True, temperature_f=70) and felt(game) == 70


def test_fixing_the_weather_keeps_todays():
    game = game_in()
    today = game.report()["weather"]
    game.do("fix_weather")
    assert [felt(game) for _ in range(2) if game.do("pass_time", hours=12)] == [today["night_f"], today["day_f"]]


@pytest.mark.parametrize("day", [0, 366, 1.5, "the ides"])
def test_an_impossible_date_is_refused_at_its_field(day):
    with pytest.raises(Refused) as refusal:
        game_in(day_of_year=day)
    assert refusal.value.field == "day_of_year"


def test_a_season_can_be_named():
    assert game_in(day_of_year="Midsummer").report() == game_in(day_of_year=197).report()


@pytest.mark.parametrize(("degrees", "rolls"), [(31, 1), (32, 0), (90, 0), (91, 1)])
def test_in_chimera_frost_and_great_heat_are_exposure_outside_a_refuge(degrees, rolls):
    game = Game("chimera", [{"name": "Ada"}])
    game.do("set_scene", temperature_f=degrees, strain_hours=3)
    assert game.do("pass_time", hours=3, answers=[5] * rolls)["party"]["Ada"]["fatigue"] == rolls
    game.do("set_scene", refuge=True)
    game.do("pass_time", hours=9, answers=[])
