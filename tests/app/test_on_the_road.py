"""The table screen on a journey, and the day's story."""

import re

import pytest

from tests.app.moves import answer, in_card, journal


@pytest.fixture
def going(table):
    """Mira and Tor, with their own dice, at the start of a hundred miles in fixed, mild weather."""
    table.do("set_out", name="East", legs=[{"miles": 40, "name": "The downs"}, {"miles": 60, "name": "The moor"}])
    return table


def bar(tab):
    return [each.get_text(" ").strip() for each in tab.screen.select(".times button")][:-1]


def road(tab):
    return tab.text(".window .day").removeprefix("The journey: ")


def story(tab):
    return tab.text(".told .story")


@pytest.mark.parametrize("button", ["Try a sample party", "Chimera sample"])
def test_the_sample_is_on_a_journey_and_its_first_tap_asks_nothing(on_the_road, tab, button):
    tab.tap(button)
    assert re.match(r"\d+ of \d+ mi", road(tab)) and bar(tab)[0] == "Travel on"
    tab.tap("Travel on")
    assert not tab.asked and tab.clock > "Day 1, 12:00"
    tab.tap("Scene")
    tab.tap("The weather ahead")
    assert "Storm" in tab.text()


@pytest.mark.parametrize("export", ["journal.export", "journal.export players"])
def test_an_export_ends_each_day_on_the_road_with_its_story(going, export):
    told = []
    for _ in range(3):
        going.tap("Travel on")
        told.append(story(going))
    days = going.post(export)["download"]["text"].split("\n## ")[1:]
    assert [re.findall(r"(?m)^> (.*)\n\Z", day) for day in days[:3]] == [[each] for each in told]


def test_in_a_fight_the_round_takes_the_place_of_the_legs_name(going):
    assert road(going).endswith("mi · The downs")
    going.do("pass_time", rounds=2)
    assert road(going).endswith("mi · round 3")


def test_a_day_is_one_tap_and_ends_in_its_story(going):
    going.tap("Travel on")
    assert (going.clock, road(going)) == ("Day 2, 08:00", "24 of 100 mi · The downs")
    assert going.text(".told .heading") == "Yesterday" and len(going.screen.select(".latest")) == 1
    assert story(going).startswith("It is a mild day of clear skies, and the party makes 24 miles over open country. ")
    going.tap("Travel on")
    assert story(going) == "The sun shines on a mild day, and the party makes 24 miles. They reach the moor."
    told = story(going)
    assert story(going.another()) == told
    going.tap("Journal")
    assert going.text(".journal section:has(.story) .heading") == "Day 2 · clear, 60 °F" and told in going.text()


def test_stories_vary_and_have_two_or_three_sentences(going):
    going.do("revise_journey", legs=[{"miles": 400}])
    told = [story(going) for _ in range(6) if going.tap("Travel on")]
    assert len(set(told)) == 6 and all(each.count(".") in (2, 3) for each in told)


def test_a_day_that_was_halted_is_told_whole_with_no_secret_and_no_dice(going):
    going.do("add_character", name="Spy")
    going.do("set_seat", who="Spy", hidden=True, roller="app")
    going.do("set_scene", temperature_f=20)
    going.do("set_fatigue", who="Tor", count=2, cause="cold")
    going.do("set_fatigue", who="Spy", count=1, cause="cold")
    going.tap("Travel on")
    answer(going, "Tor", "Fail", "Accept")
    going.tap("The rest passed")
    assert bar(going) == ["Make camp", "Carry", "Go on"] and not going.screen.select(".told")
    going.tap("Make camp")
    told = story(going)
    assert "12 miles" in told and "Tor is Incapacitated by the cold" in told
    assert not re.search("Spy|die|roll|fail|pass", told)
    going.post("players.show")
    assert told in going.text() and "12 of 100 mi" in going.text()
    assert f"Yesterday: {told}" in going.post("players.copy")["copy"].replace("\\", "")


def test_a_roll_that_is_reopened_leaves_the_story_too(going):
    going.do("set_scene", temperature_f=20)
    going.tap("Travel on")
    going.tap("The rest passed")
    answer(going, "Tor", "Fail", "Accept")
    going.tap("The rest passed")
    assert "Tor is Fatigued" in story(going)
    going.do("reopen", who="Tor")
    answer(going, "Tor", "Pass")
    assert "Fatigued" not in story(going)


def test_what_happens_after_midnight_is_told_beside_yesterdays_story(going):
    going.do("set_supplies", rations=1.5, quarts=90)
    going.tap("Travel on")
    assert going.text(".latest .story") == "The food runs out." and "food" not in story(going)


def test_pushing_on_two_hours_takes_two_taps(going):
    going.taps = 0
    going.tap("More ways to pass time")
    going.tap("Push on 2 h")
    assert (
        going.taps == 2
        and road(going) == "0 of 100 mi · until 18:00"
        and "Pushing on roll in 10 h" in going.card("Tor")
    )
    going.tap("Travel on")
    going.tap("The rest passed")
    assert "30 miles over open country, pushing on into the evening" in story(going)


def test_a_storms_morning_offers_to_wait(going):
    going.do("set_scene", sky="storm")
    assert going.text(".halt") == "A storm is up" and bar(going) == ["Wait it out", "March on"]
    going.tap("Wait it out")
    assert "the party sits it out in camp" in story(going) and "Wait out the storm" in journal(going)
    going.tap("March on")
    assert road(going).startswith("12 of 100")


def test_someone_who_cannot_walk_is_offered_a_mount_and_then_a_carry(going):
    going.do("hazard", hazard="poison", who=["Tor"], kind="knockout")
    answer(going, "Tor", "Fail", "Accept")
    assert going.text(".halt") == "Tor is in no state to walk" and bar(going)[0] == "Carry"
    assert bar(going)[1] == "Leave behind" and road(going).endswith("stopped")
    going.tap("Help Tor, Carry")
    assert "carried" in going.card("Tor") and road(going).endswith("carrying") and bar(going)[0] == "Travel on"
    going.do("add_animal", kind="horse")
    in_card(going, "Tor", "Ride")
    going.open = ""
    assert "riding" in going.card("Tor") and road(going).endswith("The downs")


def test_three_mules_take_five_taps_with_no_keyboard(going):
    going.taps = 0
    for label in ("Party", "+ Mule", "+ Mule", "+ Mule", "Close"):
        going.tap(label)
    assert going.taps == 5 and going.card("Mules").startswith("M Mules ×3")


def test_stopping_before_the_navigators_roll_leaves_it_due(going):
    going.do("revise_journey", legs=[{"miles": 100}], navigate=True)
    going.tap("Travel on")
    assert going.asked == ["Mira"]
    going.tap("Stop here")
    going.tap("Go on")
    answer(going, "Mira", "Fail", "Accept")
    assert "losing the way for" in story(going) and going.clock == "Day 2, 08:00"


def test_arriving_halts_and_the_bar_stops_offering_the_road(going):
    going.do("move_party", miles=97)
    going.tap("Travel on")
    assert (going.clock, road(going)) == ("Day 1, 09:00", "Arrived · The moor") and "to the journey's end" in story(
        going
    )
    going.tap("Drop the rest")
    assert "Travel on" not in bar(going)


def test_the_players_see_no_event_no_encounter_and_nothing_of_tomorrow(going):
    events = [{"name": "AMBUSH", "on": "mile", "mile": 3, "words": "SECRET"}]
    going.do("set_out", legs=[{"miles": 99}], climate="temperate", events=events)
    going.do("change_weather", day=1, day_f=60, night_f=50, sky="clear")
    going.do("change_weather", day=2, day_f=-20, sky="snow")
    going.post("players.show")
    going.open = ""
    going.tap("Travel on")
    assert "SECRET" in going.text() and "Cold roll" in going.card("Tor")
    shown = going.records["players"] + going.post("players.copy")["copy"]
    shown += going.post("journal.export players")["download"]["text"]
    assert not re.search("AMBUSH|SECRET|Cold roll|Snow", shown)
