"""The Plan screen."""

import json
import re
from dataclasses import replace

import pytest

from ordeal.forecast import party
from ordeal_web.screens.plan import answer


@pytest.fixture(autouse=True)
def _fresh_start(monkeypatch):
    monkeypatch.setattr(answer, "_latest", None)


def paint(tab, response):
    """The regions inside the sheet, as the shell does."""
    sheet = tab.screen
    for name, html in response.get("regions", {}).items():
        if region := sheet.find(id=name):
            region.clear()
            region.append(type(sheet.parent)(html, "html.parser"))
    tab.regions["sheet"] = str(sheet)
    return tab


def type_in(tab, fields=()):
    """Post the form's preview, as the shell does when it is shown or typed in."""
    tab.regions["sheet"] = tab.regions["sheet"].replace("<button hidden>", '<button aria-label="Enter">')
    return paint(tab, tab.tap("Enter", fields, preview=True))


def tap(tab, label, fields=(), **options):
    tab.tap(label, fields, **options)
    return type_in(tab)


@pytest.fixture
def cold(table):
    table.do("set_scene", temperature_f=20)
    return tap(table, "Plan")


def test_it_opens_with_an_answer_for_more_of_the_same(cold):
    assert cold.text(".verdict") == "72% chance that anyone goes down in 1 day Exact, if nobody steps in."
    assert cold.text('[data-outlook="Mira"] .top') == "Mira Cold 47% to go down"
    assert "4 h 75% 25% 0% 0%" in cold.text('[data-outlook="Mira"] table')


def test_what_would_help_follows_the_answer(cold):
    labels = [each.contents[0].strip() for each in cold.screen.select("[data-remedies] div")]
    assert set(labels) == {"Cold gear", "Well provisioned", "A camp each night", "A Benny on each failure"}
    assert labels[-1] == "A Benny on each failure"


def test_planning_changes_nothing_but_the_plan(cold):
    def all_but_the_plan():
        head = cold.head(cold.stamp.split(":")[1])
        return replace(head, plan=""), {key: text for key, text in cold.records.items() if not key.startswith("head/")}

    before = all_but_the_plan()
    type_in(cold, {"legs.0.days": "0", "legs.0.hours": "8"})
    assert cold.text(".verdict").startswith("0% chance that anyone goes down in 8 h")
    assert all_but_the_plan() == before


def test_a_leg_takes_a_preset_in_a_tap(cold):
    tap(cold, "Add a leg")
    tap(cold, "Desert", within='[aria-label="Leg 2"]')
    assert cold.text("#leg-1 [aria-pressed=true]") == "Desert"
    assert cold.text("#leg-1 p") == "112 °F · 50 °F by night · desert · camp at 18:00"
    assert "in 2 days" in cold.text(".verdict")
    tap(cold, "Remove leg 1")
    assert cold.text("#leg-0 [aria-pressed=true]") == "Desert"
    assert tap(cold, "As now").text(".verdict").startswith("72%")


@pytest.mark.parametrize(
    ("days", "why"), [("91", "limited to 90 days"), ("0", "Say how long"), ("x", "isn't a number")]
)
def test_a_plan_that_cannot_be_forecast_says_why_and_shows_no_stale_odds(cold, days, why):
    type_in(cold, {"legs.0.days": days})
    assert why in cold.text(".verdict")
    assert not cold.screen.select("[data-outlook], [data-remedies]")
    assert type_in(cold, {"legs.0.days": "1"}).text(".verdict").startswith("72%")


def test_the_plan_is_kept_while_the_gm_hands_out_furs(cold):
    type_in(cold, {"legs.0.days": "2"})
    cold.do("set_scene", cold_gear=True)
    assert tap(cold, "Plan").text(".verdict").startswith("0% chance that anyone goes down in 2 days")


def test_the_tap_that_opens_it_works_nothing_out(table, sliced):
    table.do("set_scene", temperature_f=20)
    table.tap("Plan")
    assert table.screen.select(".verdict progress") and not table.slices
    assert type_in(table).text(".verdict").startswith("72%") and table.slices


def test_a_plan_that_was_closed_half_way_goes_on_when_it_is_opened_again(table):
    table.do("set_scene", temperature_f=20)
    table.tap("Plan")
    with table.cancelling(at=0.5):
        type_in(table)
    assert "again" not in table.slices[-1]
    table.open = ""
    assert tap(table, "Plan").text(".verdict").startswith("72%")
    assert table.screen.select("[data-remedies]")


def test_a_fire_gets_a_rough_answer_first_and_then_sharper_ones(table, sliced, monkeypatch):
    monkeypatch.setattr(party, "RISING_BUDGETS", (party.Budget(50, 0, 10), party.Budget(0, 0, party.RUNS)))
    table.do("hazard", hazard="fire", who=["Mira"], flammability="engulfed")
    table.do("answer", who="Mira", reply="2")
    tap(table, "Plan")
    shown = [each["regions"] for each in (*table.slices, table.response) if "regions" in each]
    verdicts = [paint(table, {"regions": each}).text(".verdict") for each in shown if "plan-answer" in each]
    rough = next(each for each in verdicts if "chance" in each)
    assert re.fullmatch(r"≈ \d+0% chance .* Simulating: ±31 points, from 10 runs.", rough)
    assert verdicts[-1].endswith("Simulated: ±5 points, from 400 runs.")
    assert re.fullmatch(r"Mira Fire ≈\d+% ±5 to go down", table.text('[data-outlook="Mira"] .top'))


def test_travelling_plays_the_route_and_a_halted_one_can_be_planned_again(sample):
    sample.do("set_house_rules", stop_for_benny="never")
    sample.do("set_scene", routine={"follow": False})
    tap(sample, "Plan")
    sample.tap("Travel this route", {"legs.0.days": "30"})
    left = sample.campaign.world.time_left
    assert (sample.open, left > 0) == ("", True)
    assert "Go on" in sample.text("[data-dock]")
    assert tap(sample, "Plan").screen.find(attrs={"name": "legs.0.days"})["value"] == str(left // 86400)


def test_a_split_party_plans_for_one_team(cold):
    cold.do("split_party", who=["Tor"], team="Scouts <b>")
    tap(cold, "Plan")
    tap(cold, "Scouts <b>")
    tap(cold, "Mild")
    assert cold.text('[data-outlook="Tor"]') == "Tor 0% to go down Fine all the way."
    assert "47%" in cold.text('[data-outlook="Mira"]')


def test_with_nobody_in_the_party_it_says_so(tab):
    tab.tap("Start your own")
    tab.tap("Start")
    assert "Nobody" in tap(tab, "Plan").text(".verdict")


def test_it_says_when_the_supplies_will_run_out(table):
    table.do("set_supplies", rations=5, quarts=100)
    type_in(tap(table, "Plan"), {"legs.0.days": "9"})
    assert table.text(".warn") == "The food has run out after 2 days 12 h."
    assert "Hunger" in table.text('[data-outlook="Mira"] .top')
    assert table.text("[data-remedies] li").startswith("Full food")


def test_in_chimera_it_opens_on_the_course_of_a_disease(tab):
    tab.tap("Start your own")
    tab.tap("Start", {"rules": "chimera", "dice": "table"})
    tab.do("add_character", name="Ada")
    tab.do("hazard", hazard="disease", who=["Ada"], notation="Influenza (RR: TN 16, Fatigue 2)")
    tab.do("answer", who="Ada", reply="5")
    assert "in 28 days" in tap(tab, "Plan").text(".verdict")
    names, _, week, *_ = ([cell.text for cell in row.select("th, td")] for row in tab.screen.select("table tr"))
    assert {name: chance for name, chance in zip(names, week, strict=True) if chance != "0%"} == {
        "After": "7 days",
        "Fine": "5%",
        "Sick, Fatigue −1": "20%",
        "Sick, Fatigue −4": "70%",
        "Sick, Fatigue −6": "5%",
    }


def legs(tab):
    return [each.get_text() for each in tab.screen.select(".leg .presets + p")]


def lay_out_five_legs(tab):
    tap(tab, "Plan")
    for number, preset in enumerate(("Mild", "Jungle", "Mild", "Desert"), 2):
        tap(tab, "Add a leg")
        tap(tab, preset, within=f'[aria-label="Leg {number}"]')
    type_in(tab, {"legs.4.days": "4"})
    return legs(tab)


def test_a_route_that_was_typed_is_there_after_a_reload(table):
    typed, again = lay_out_five_legs(table), table.another()
    assert legs(tap(again, "Plan")) == typed and len(typed) == 5
    assert again.screen.find(attrs={"name": "legs.4.days"})["value"] == "4"


def test_undoing_a_departure_brings_back_the_whole_route_even_if_it_was_edited_on_the_way(table):
    typed = lay_out_five_legs(table)
    table.tap("Travel this route")
    table.tap("Stop here")
    tap(tap(table, "Plan"), "Remove leg 1")
    on_the_way = legs(table)
    assert legs(tap(table.another(), "Plan")) == on_the_way and len(on_the_way) < 5
    table.open = ""
    table.tap("Undo")
    table.tap("Undo")
    assert legs(tap(table, "Plan")) == typed


@pytest.mark.parametrize("spoiled", ["{", "[]", '{"before setting out": 5}', '{"before setting out": {"legs": []}}'])
def test_a_stored_plan_that_cant_be_read_counts_as_none(table, spoiled):
    key = next(key for key in table.records if key.startswith("head/"))
    table.records[key] = json.dumps(json.loads(table.records[key]) | {"plan": spoiled})
    assert len(legs(tap(table, "Plan"))) == 1


@pytest.mark.parametrize(("preset", "is_high"), [("Blizzard", True), ("Mild", True), ("Desert", False)])
def test_weather_leaves_a_leg_on_the_pass_and_another_place_brings_it_down(cold, preset, is_high):
    tap(tap(cold, "High pass"), preset)
    assert ("9,000" in legs(cold)[0]) == is_high


def test_a_preset_keeps_what_was_typed_in_its_leg(cold):
    tap(cold, "Desert", {"legs.0.changes.altitude_ft": "7000", "legs.0.changes.water": "short"})
    assert "7,000" in legs(cold)[0] and "short of water" in legs(cold)[0]


def short_of_water(table):
    table.do("set_scene", temperature_f=100)
    table.do("set_supplies", rations=50, quarts=3)


def out_of_food(table):
    table.do("set_supplies", rations=0, quarts=100)
    table.do("add_supplies", rations=0.2)
    table.do("pass_time", hours=20)


def split_in_the_cold(table):
    table.do("set_scene", temperature_f=20)
    table.do("split_party", who=["Tor"], team="Scouts")
    table.do("set_scene", who=["Mira"], cold_gear=False)


@pytest.mark.parametrize(
    ("trouble", "remedy"),
    [
        (short_of_water, "Plenty of water, with 22 more quarts"),
        (out_of_food, "Full food, with 13 more rations"),
        (split_in_the_cold, "Cold gear for every team"),
        (split_in_the_cold, "Well provisioned for every team"),
        (lambda table: table.do("set_scene", temperature_f=20), "A camp each night"),
    ],
)
def test_taking_a_remedy_gives_the_figure_that_it_promised(table, trouble, remedy):
    trouble(table)
    type_in(tap(table, "Plan"), {"legs.0.days": "6"})
    row = table.screen.find(attrs={"aria-label": f"Take: {remedy}"}).parent
    before, promised = table.text(".verdict > b"), row.select_one(".chance").get_text().strip()
    tap(table, f"Take: {remedy}", {"legs.0.days": "6"})
    assert table.text(".verdict > b") == promised != before
    assert "in 6 days" in table.text(".verdict")


def test_keeping_a_plan_doesnt_let_a_stale_tab_act(cold):
    cold.another().do("set_scene", temperature_f=30)
    type_in(cold, {"legs.0.days": "2"})
    assert "moved on" in cold.tap("Travel this route")["toast"] and not cold.campaign.world.time_left


def test_a_leg_stays_where_it_was_put_when_the_party_goes_indoors_before_setting_out(cold):
    typed = legs(tap(cold, "Desert"))
    cold.do("set_scene", indoors=True, refuge=True, altitude_ft=7000)
    assert legs(tap(cold, "Plan")) == typed


def test_a_route_that_was_typed_for_a_team_is_there_after_regrouping(cold):
    cold.do("split_party", who=["Tor"], team="Scouts")
    typed = legs(tap(tap(tap(tap(cold, "Plan"), "Scouts"), "Add a leg"), "Desert"))
    cold.do("regroup")
    assert legs(tap(cold, "Plan")) == typed and len(typed) == 2


def test_taking_a_remedy_leaves_an_untouched_plan_its_length(cold):
    assert "in 1 day " in cold.text(".verdict")
    assert "in 1 day " in tap(cold, "Take: Cold gear").text(".verdict")
