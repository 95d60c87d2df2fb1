"""Preparing a journey, and its forecast."""

import json
import re

import pytest

from ordeal.forecast import party
from ordeal_web.screens.prep import answer
from tests.app.prep_moves import add_leg, legs, new_journey, paint, previewed
from tests.app.test_backup import choose, confirm

CHANCE = ".figures b"


@pytest.fixture(autouse=True)
def _fresh_start(monkeypatch):
    monkeypatch.setattr(answer, "_latest", None)


@pytest.fixture
def cold(table):
    """A journey of a day and a march, with no shelter, in fixed frost."""
    table.do("set_scene", temperature_f=20)
    new_journey(table)
    add_leg(table, 48, "Shelter at night")
    return previewed(table)


def test_a_journey_is_a_picture_first_and_then_its_legs(cold):
    assert cold.text(".figures") == "89% anyone goes down Day 1 is the worst 2 days 48 miles"
    assert [each.contents[0] for each in cold.screen.select(".risk")] == ["56%", "33%"]
    assert legs(cold) == ["Leg 1 Open country · 48 mi · no shelter 2 days"]
    assert cold.text('[data-outlook="Mira"] .top') == "Mira Cold 67% to go down"
    assert "Nobody is lost, slowed or carried" in cold.text()


def test_a_new_leg_takes_four_taps_and_its_distance(cold):
    cold.open, cold.taps = "", 0
    cold.tap("Prep")
    add_leg(cold, 9, "Desert")
    assert cold.taps == 4 and legs(cold)[1] == "Leg 2 Desert · 9 mi · no shelter ½ day"


def test_preparing_changes_no_play_but_asks_for_a_backup(cold):
    before, head = cold.campaign, cold.head(cold.stamp.split(":")[1])
    cold.now += 1000
    add_leg(cold, 9)
    after = cold.head(head.id)
    assert cold.campaign == before and after.revision == head.revision and after.saved_at > head.saved_at


def test_a_leg_is_stored_as_it_is_typed_and_only_while_it_makes_sense(cold):
    cold.tap("Add a leg")
    for typed in ("3", "36", "36x"):
        previewed(cold, {"miles": typed})
    reloaded = cold.another()
    reloaded.tap("Prep")
    assert [each.split(" · ")[1] for each in legs(reloaded)] == ["48 mi", "36 mi"]


def test_a_form_from_before_the_legs_moved_changes_nothing(cold):
    add_leg(cold, 9)
    other = cold.another()
    for tab in (cold, other):
        tab.post("prep.show")
        tab.tap("Leg 1")
    cold.tap("Remove this leg")
    previewed(other, {"miles": "77"})
    assert "wasn't used" in other.tap("Remove this leg")["toast"]
    assert legs(other) == ["Leg 1 Open country · 9 mi · no shelter 3 h"]


@pytest.mark.parametrize("typed", ["", "0", "-4", "far"])
def test_a_leg_of_no_length_is_refused_at_its_field(cold, typed):
    add_leg(cold, typed)
    assert cold.response["fault"]["field"] == "miles"


def test_legs_can_be_reordered_and_a_wait_added(cold):
    cold.tap("Add a wait")
    cold.tap("Done", {"days": "2", "name": "The inn"})
    cold.tap("The inn")
    cold.tap("Move it earlier")
    assert legs(cold)[0] == "The inn Open country · a wait in camp · no shelter 2 days"


def test_kilometres_follow_the_units(cold):
    cold.do("set_preferences", units="metric")
    cold.tap("Prep")
    add_leg(cold, 100)
    assert " · 77.2 km · " in legs(cold)[0] and " · 100 km · " in legs(cold)[1]
    assert "177 kilometres" in previewed(cold).text(".figures") and "−7°" in cold.text(".days")


def test_a_journey_survives_undoing_the_departure_and_any_edit_on_the_road(cold):
    cold.tap("Set out")
    assert cold.open == "" and cold.clock == "Day 1, 08:00" and "0 of 48 mi" in cold.text(".window")
    cold.tap("Prep")
    add_leg(cold, 12)
    assert "0 of 60 mi" in cold.regions["table"].replace("\xa0", " ")
    cold.post("commands.undo")
    cold.post("commands.undo")
    cold.open = ""
    cold.tap("Prep")
    assert len(legs(cold)) == 1 and "Set out" in cold.text(".sheet-foot")


def test_the_tap_that_opens_it_works_nothing_out(cold, sliced):
    answer._latest = None
    cold.post("prep.show")
    assert "working it out" in cold.text(".figures") and not cold.slices
    assert previewed(cold).text(CHANCE) == "89%" and cold.slices


def test_one_that_was_closed_half_way_goes_on_when_it_is_opened_again(cold):
    answer._latest = None
    cold.post("prep.show")
    with cold.cancelling(at=0.5):
        previewed(cold)
    cold.post("prep.show")
    assert previewed(cold).text(CHANCE) == "89%" and cold.screen.select("[data-remedies]")


def test_a_fire_gets_a_rough_answer_first_and_then_sharper_ones(cold, sliced, monkeypatch):
    monkeypatch.setattr(party, "RISING_BUDGETS", (party.Budget(50, 0, 10), party.Budget(0, 0, party.RUNS)))
    cold.do("hazard", hazard="fire", who=["Mira"], flammability="engulfed")
    cold.do("answer", who="Mira", reply="2")
    cold.tap("Prep")
    previewed(cold)
    shown = [each["regions"] for each in (*cold.slices, cold.response) if "prep-picture" in each.get("regions", ())]
    verdicts = [paint(cold, {"regions": each}).text(".picture") for each in shown]
    assert re.fullmatch(r"≈\d+% anyone .* Simulating: ±31 points, from 10 runs.", next(v for v in verdicts if "≈" in v))
    assert verdicts[-1].endswith("Simulated: ±5 points, from 400 runs.")


def test_past_ninety_days_it_says_that_it_is_only_the_start(table):
    new_journey(table)
    add_leg(table, 5000)
    assert "past the 90 days" in previewed(table).text(".picture") and legs(table)[0].endswith("208½ days")


def test_with_nobody_in_the_party_it_shows_the_weather_and_no_odds(tab):
    tab.tap("Start your own")
    tab.tap("Start")
    tab.tap("Prep")
    tab.tap("Over the Grey Teeth")
    assert "nobody can go" in previewed(tab).text(".figures") and len(tab.screen.select(".days li")) >= 9


def test_a_split_party_prepares_for_one_team(cold):
    cold.do("split_party", who=["Tor"])
    cold.do("set_scene", team="Party", refuge=True)
    cold.tap("Prep")
    cold.tap("Scouts")
    assert previewed(cold).text(CHANCE) == "67%"
    cold.tap("Set out")
    assert [bool(each.journey) for each in cold.campaign.world.teams] == [False, True]


@pytest.mark.parametrize("is_under_way", [False, True])
@pytest.mark.parametrize("remedy", ["Sit out any storm", "Shelter every night", "Cold gear", "Carry", "Full food"])
def test_taking_a_remedy_gives_just_the_figure_that_it_promised(table, remedy, is_under_way):
    table.do("set_scene", food="half" if remedy == "Full food" else "full")
    table.do("set_supplies", rations=3, quarts=3 if remedy == "Carry" else 90)
    table.do("set_weather", climate="temperate", day_of_year=100)
    for day in range(1, 7):
        table.do("change_weather", day=day, sky="storm" if day == 2 else "clear", day_f=20, night_f=40 - 20 * (day < 3))
    new_journey(table)
    add_leg(table, 36)
    add_leg(table, 24 if remedy != "Shelter every night" else 1, "Shelter at night")
    if remedy == "Shelter every night":
        table.tap("Leg 1")
        table.tap("Done", ticks=["Shelter at night"])
    if is_under_way:
        table.tap("Set out")
        table.tap("Prep")
    before = previewed(table).text(CHANCE)
    offered = next(each for each in table.screen.select("[data-remedies] button") if remedy in each.text)
    promised = offered.select_one(".chance").contents[-1]
    table.tap(remedy)
    assert previewed(table).text(CHANCE) == promised != before


def test_it_says_where_the_supplies_end(cold):
    cold.do("set_supplies", rations=90, quarts=5)
    cold.tap("Prep")
    assert previewed(cold).text(".picture .warn") == "The water ends on day 2."


def test_the_gm_changes_a_day_of_a_prepared_journey_and_finds_it_so_on_the_road(table):
    table.do("pass_time", days=3)
    new_journey(table, climate="tropical", day_of_year="15")
    add_leg(table, 96, "By a road")
    previewed(table).tap("The weather, day by day")
    table.tap("Day 5")
    table.tap("Save", {"sky": "fog", "day_f": "70"})
    assert "Day 5 · Fog 70 °F by day" in table.text() and "weather" not in table.text(".sheet-foot")
    assert not table.campaign.world.teams[0].almanac.climate
    table.post("prep.show")
    table.tap("Set out")
    table.do("wait")
    assert table.text(".weather") == "Scene: Fog · 70 °F"


def test_an_event_has_words_and_hazards_and_must_be_on_the_way(cold):
    cold.tap("Add an event")
    cold.tap("Add", {"name": "The ledge", "words": "It is <narrow>."}, ticks=["On the way"], within=".group")
    cold.tap("Done", {"mile": "49"})
    assert cold.response["fault"] == {"field": "mile", "message": "The journey is only 48\xa0mi long."}
    cold.tap("Done", {"mile": "3", "hazards.0.feet": "40"})
    cold.tap("Set out")
    cold.tap("Travel on")
    assert (cold.clock, cold.text(".notice")) == ("Day 1, 09:00", "The ledge It is <narrow>. Fall")
    cold.tap("Fall")
    assert cold.screen.find(attrs={"name": "feet"})["value"] == "40"


def test_each_rule_set_is_asked_only_for_the_orders_that_it_uses(tab):
    for rules, asked in (("savage", {"navigate", "forage"}), ("chimera", {"chance"})):
        tab.post(f"start.sample {rules}")
        new_journey(tab)
        tab.tap("Weather and orders")
        assert {each["name"] for each in tab.screen.select("input")} & {"navigate", "forage", "chance"} == asked


def names(tab):
    tab.post("prep.show_all")
    return [each.contents[0].strip() for each in tab.screen.select('[value^="journey.show"] > span')]


def test_a_journey_is_copied_reversed_deleted_and_brought_back(cold):
    add_leg(cold, 9)
    for label in ("Make a copy", "Prepare the way back"):
        cold.tap("More for this journey")
        cold.tap(label)
    assert " · 9 mi · " in legs(cold)[0]
    cold.tap("More for this journey")
    cold.tap("Delete")
    assert names(cold) == ["The way", "The way 2"]
    cold.tap("Bring back The way 2, in reverse")
    assert names(cold) == ["The way", "The way 2", "The way 2, in reverse"]


def test_a_campaign_holds_fifty_journeys(table):
    for _ in range(51):
        table.post("prep.new")
    assert "at most 50 journeys" in table.fault and len(names(table)) == 50


def test_a_pack_carries_a_journey_to_another_campaign_once(cold, new_device):
    cold.tap("More for this journey")
    pack, other = cold.tap("Share it as a pack")["download"]["text"], new_device()
    other.post("start.sample chimera")
    for toast in ("Added 1 journey.", "The campaign has all of that already."):
        other.post("prep.paste")
        assert other.tap("Read", {"paste": f"\ufeff```json\n{pack}```"})["toast"] == toast
    assert names(other) == ["The way"]
    other.post("pasting.show")
    other.tap("Read", {"paste": pack})
    assert "under Prep" in other.fault


def test_journeys_go_with_a_copy_a_backup_and_an_erasure(cold, new_device):
    other, owner = new_device(), cold.stamp.split(":")[1]
    choose(other, text := cold.post("backup.save")["download"]["text"])
    confirm(other, text)
    assert names(other) == ["The way"]
    cold.post(f"campaigns.copy {owner} twin")
    cold.post(f"campaigns.delete {owner}")
    cold.post(f"campaigns.erase {owner} {cold.head(owner).revision}")
    assert names(cold) == ["The way"] and [key for key in cold.records if "journeys" in key] == ["prep/twin/journeys"]


@pytest.mark.parametrize("damage", ["{", "[]", '{"journeys": 3}'])
def test_journeys_that_cant_be_read_are_kept_and_stop_nothing(cold, damage):
    key = next(key for key in cold.records if key.endswith("/journeys"))
    cold.records[key] = damage
    new_journey(cold, "Afresh")
    assert names(cold) == ["Afresh"] and json.loads(cold.records[key])["unreadable"] == damage
