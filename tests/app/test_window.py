"""The window shows the hour, the weather, the place and the supplies."""

import pytest
from bs4 import BeautifulSoup

from ordeal.model.facts import SKIES, TERRAINS
from tests.app.moves import choose_preset


def looks(tab):
    return set(tab.screen.select_one(".window")["class"])


def drawn(tab):
    return {each["href"].removeprefix("#") for each in tab.screen.select(".scenery use:not(.caps)")}


@pytest.mark.parametrize(("hour", "light"), [(4, "night"), (5, "dawn"), (12, "day"), (18, "dusk"), (20, "night")])
def test_the_sky_follows_the_hour(table, hour, light):
    table.do("set_clock", day=1, hour=hour)
    assert light in looks(table)


def test_a_blizzard_and_a_desert_differ_in_sky_and_skyline(table):
    choose_preset(table, "Blizzard")
    assert {"snow", "cold"} <= looks(table) and "air-snow" in drawn(table)
    choose_preset(table, "Desert")
    assert {"clear", "hot"} <= looks(table) and drawn(table) == {"desert-far", "desert-near"}


def test_every_terrain_and_sky_has_its_drawing_in_the_page(table, app):
    page = BeautifulSoup(app._jinja.get_template("pages/scenery.html").render(), "html.parser")
    wanted = set()
    for change in (*({"sky": each} for each in SKIES), *({"climate": each} for each in TERRAINS), {"indoors": True}):
        table.do("set_scene", **change)
        wanted |= drawn(table)
    assert len(wanted) > 2 * len(TERRAINS) and wanted <= {each["id"] for each in page.select("[id]")}


def test_underground_there_is_no_sky(table):
    table.do("set_scene", sky="rain", climate="underground")
    assert table.text(".weather") == "Scene: Underground · 60 °F" and not table.screen.select(".orb, .air")


@pytest.mark.parametrize(("terrain", "days"), [("forest", 5), ("mountains", 5), ("desert", 2), ("jungle", 2)])
def test_only_desert_and_jungle_double_the_water(table, terrain, days):
    table.do("set_scene", climate=terrain)
    table.do("set_supplies", rations=20, quarts=20)
    assert f"Water for {days} days" in table.text(".gauges")
    assert [each.text for each in table.screen.select(".low .sr")] == ["Water for 2 days, low."] * (days == 2)


def test_a_preset_keeps_a_terrain_that_could_have_its_weather(table):
    for terrain, kept in (("forest", "forest"), ("desert", "temperate")):
        table.do("set_scene", climate=terrain)
        choose_preset(table, "Blizzard")
        assert table.campaign.world.teams[0].place.climate == kept


def test_a_tap_on_each_part_edits_that_part(sample):
    sample.do("set_supplies", rations=20, quarts=20)
    sample.do("set_scene", cold_gear=True)
    parts = [each["data-part"] for each in sample.screen.select(".window [data-open=scene-1]")]
    sample.tap("Scene")
    assert parts == ["weather", "day", "provisions"]
    assert {each["data-part"] for each in sample.screen.select("details")} >= set(parts[1:])
    for button, title in (("Day 1", "Set the clock"), ("Supplies", "Supplies")):
        sample.tap("Close")
        sample.tap(button)
        assert sample.text("h2") == title


def test_a_wide_screen_lists_what_is_coming_by_the_clock(sample):
    sample.wide = True
    sample.do("set_supplies", rations=2, quarts=8)
    assert [" ".join(each.text.split()) for each in sample.screen.select(".agenda li")] == [
        "12:00 Cold roll Everyone",
        "18:00 Make camp",
        "20:00 The food runs out At today's rate",
        "08:00 Day 2 The water runs out At today's rate",
    ]


def test_a_death_on_the_list_is_in_doubt_if_relief_comes_first(sample):
    sample.wide = True
    sample.do("set_fatigue", who="Kestrel", count=3, cause="cold")
    assert sample.text(".agenda .grave").endswith("Kestrel dies")
    sample.do("set_scene", refuge=True)
    assert sample.text(".agenda .grave").endswith("Kestrel dies If they are no better by then")
