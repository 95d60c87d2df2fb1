"""The time bar fits what the party is doing, and leads with what would help when someone has fallen."""

import pytest

from tests.app.moves import answer, on_card


def bar(tab):
    """The labels on it, the leading one first."""
    assert tab.screen.select(".times button")[0] == tab.screen.select_one("[data-dock] [data-pass]")
    return [each.text for each in tab.screen.select(".times button")][:-1]


def lead(tab):
    return tab.post(tab.screen.select_one("[data-pass]")["value"])


@pytest.mark.parametrize(
    ("scene", "labels"),
    [
        ({}, ["+1 h", "+4 h", "Camp"]),
        ({"routine": {"follow": True}}, ["Travel on", "+1 h", "Camp"]),
        ({"climate": "underground"}, ["+10 min", "+1 round", "+1 h"]),
        ({"indoors": True, "routine": {"follow": True}}, ["+10 min", "+1 round", "+1 h"]),
    ],
)
def test_the_bar_fits_what_the_party_is_doing(table, scene, labels):
    table.do("set_scene", **scene)
    assert bar(table) == labels


def test_the_bar_counts_rounds_while_anything_runs_by_them(table):
    table.do("set_state", who="Mira", state="burning")
    assert bar(table)[0] == "+1 round"


def test_no_way_to_pass_time_is_both_on_the_bar_and_behind_it(table):
    on_the_bar = bar(table)
    table.tap("More ways")
    behind = [each.text for each in table.screen.select(".tiles button")]
    assert "+1 day" in behind and not set(behind) & set(on_the_bar)


@pytest.mark.parametrize("rules", ["savage", "chimera"])
def test_a_sample_partys_first_tap_moves_the_clock_and_asks_nothing(new_device, rules):
    for _ in range(12):
        tab = new_device()
        tab.post(f"start.sample {rules}")
        lead(tab)
        assert tab.clock != "Day 1, 08:00" and not tab.campaign.pending and not tab.open


def test_a_day_of_a_journey_is_one_tap_from_any_hour_of_the_march_or_the_night(table):
    table.do("set_scene", routine={"follow": True})
    for day, hours, label in ((2, 3, "Travel on"), (3, 14, "Until morning")):
        table.do("pass_time", hours=hours)
        table.tap(label)
        assert table.clock == f"Day {day}, 08:00"


@pytest.fixture
def halted(table):
    """Tor has collapsed in the cold at noon, on a march that camps in the open."""
    table.do("set_scene", temperature_f=20, routine={"follow": True})
    table.do("set_fatigue", who="Tor", count=2, cause="cold")
    table.tap("Travel on")
    answer(table, "Tor", "Crit")
    table.tap("The rest passed")
    assert table.text(".halt p") == "Tor is dying"
    return table


def test_one_tap_makes_camp_for_someone_who_has_collapsed_and_it_saves_them(halted):
    assert bar(halted) == ["Make camp", "Go on"]
    lead(halted)
    assert halted.clock == "Day 2, 08:00" and "Fine" in halted.card("Tor") and bar(halted)[0] == "Travel on"


def test_help_leads_while_someone_is_dying_even_once_the_rest_of_the_time_is_dropped(halted):
    halted.tap("Drop the rest")
    assert bar(halted) == ["Make camp", "Travel on"]


def test_someone_who_has_been_rescued_is_waited_for(halted):
    on_card(halted, "Tor", "Get to warmth")
    assert bar(halted)[0] == "Wait 1 h"
    lead(halted)
    assert "Exhausted" in halted.card("Tor") and bar(halted)[0] == "Go on 19 h"


def test_camp_is_not_offered_where_it_would_come_too_late(halted):
    halted.do("set_timer", who="Tor", kind="death", cause="cold", minutes=30)
    assert bar(halted)[0] == "Help Tor"


def test_camp_is_not_offered_for_what_it_would_not_mend_and_the_help_is_in_one_place(table):
    table.do("set_scene", water="short")
    table.do("set_fatigue", who="Tor", count=3, cause="thirst")
    assert bar(table)[0] == "Give water" and "Give water" not in table.card("Tor")


def test_with_nothing_to_be_done_for_the_dying_the_bar_opens_their_card(table):
    table.do("bench", who="Mira")
    table.do("set_state", who="Tor", state="bleeding_out")
    table.do("pass_time", hours=1, halt=True)
    answer(table, "Tor", "Pass")
    table.tap("Stop here")
    assert bar(table)[0] == "Help Tor"
    lead(table)
    assert table.text("h2") == "Tor"


def test_a_shortage_that_halts_the_clock_leads_with_finding_more(table):
    table.do("set_supplies", rations=1, quarts=50)
    table.pass_time("1 day")
    assert bar(table) == ["Forage", "Go on"]
