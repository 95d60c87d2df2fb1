"""The players' display and the chat copy have the weather, the supplies and who must roll what, and no secret."""

import pytest
from bs4 import BeautifulSoup

from ordeal_web.storage import campaigns
from tests.app.moves import answer


@pytest.fixture(params=["display", "chat"])
def seen(request):
    def words(tab):
        if request.param == "chat":
            return " ".join(tab.post("players.copy")["copy"].replace("\\", "").split())
        tab.post("players.show")
        tab.tap("Close")
        return " ".join(BeautifulSoup(tab.records[campaigns.PLAYERS], "html.parser").get_text(" ").split())

    return words


def test_they_see_the_weather_the_supplies_and_the_next_roll(sample, seen):
    sample.do("set_supplies", rations=24, quarts=80)
    for words in ("Blizzard · −10 °F", "Food for 6 days", "Next to roll", "Cold roll", "Everyone"):
        assert words in seen(sample)


def test_they_see_who_has_still_to_roll_and_what_they_need(table, seen):
    table.do("set_scene", temperature_f=-5)
    table.pass_time("4 hours")
    answer(table, "Mira", "Pass")
    asked = seen(table).partition("Roll now")[2]
    assert "Tor" in asked and "Vigor d6" in asked and "needs 6" in asked and "Mira" not in asked


def test_a_secret_roll_is_not_shown_while_it_waits(table, seen):
    table.do("place", trap="pit")
    table.do("notice", trap="pit")
    assert table.asked and "Notice" not in seen(table) and "Roll now" not in seen(table)


def test_a_secret_roll_is_not_shown_while_it_is_owed(tab, seen):
    tab.post("start.sample chimera")
    tab.do("set_preferences", dice="table")
    tab.do("pass_until", until="dusk")
    while tab.campaign.pending:
        tab.do("roll_rest")
    tab.do("hazard", hazard="poison", who=["Pell"], name="Deathcap", tn=14, damage="1d6")
    assert "Deathcap" not in seen(tab)
    tab.tap("Stop here")
    assert "Deathcap roll now" in tab.card("Pell") and "Deathcap" not in seen(tab)


def test_a_team_of_the_hidden_is_not_shown_nor_where_it_is(table, seen):
    table.do("split_party", who=["Mira"], team="Spies")
    table.do("set_scene", team="Party", temperature_f=-33)
    table.do("set_seat", who="Tor", hidden=True)
    assert not [each for each in ("Tor", "33", "Party", "Spies") if each in seen(table)]


def test_the_next_roll_tells_nothing_of_a_death_clock(table, seen):
    table.do("set_scene", temperature_f=20, water="short")
    table.do("set_fatigue", who="Tor", count=3, cause="cold")
    views = set()
    for hours in (1, 90):
        table.do("set_timer", who="Tor", kind="death", cause="cold", hours=hours)
        views.add(seen(table))
    assert len(views) == 1 and "Dying" in views.pop()
