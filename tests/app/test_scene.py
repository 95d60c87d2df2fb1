"""The scene's sheet shows what is in force, an edit to it takes effect, and everything agrees on what comes next."""

import json
from random import Random

import pytest

from ordeal.basics.durations import DAY, HOUR
from ordeal.commands.time import PassTime
from ordeal.forecast.timeline import itinerary
from ordeal.model.facts import Gear, described
from ordeal.model.fields import OneOf, Switch
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal.model.table import StepRun
from ordeal.play.apply import step
from ordeal.play.clock import Jump
from ordeal.play.lookahead import passing
from ordeal_web.views.formatter import Formatter
from tests.app.moves import choose_preset

NUMBERS = {"temperature_f": (-10, 20, 60, 100), "altitude_ft": (0, 9000), "strain_hours": (2, 3, 9)}


def values_of(name, spec):
    return (
        (False, True)
        if isinstance(spec, Switch)
        else tuple(spec.options)
        if isinstance(spec, OneOf)
        else NUMBERS.get(name)
    )


def some_facts(random, world, most=3):
    facts = {
        name: values for name, spec in described(rules_of(world).scene).items() if (values := values_of(name, spec))
    }
    return {name: random.choice(facts[name]) for name in random.sample(sorted(facts), random.randint(1, most))}


def a_command(random, tab):
    """One that changes what the party is in, or passes time."""
    world = tab.campaign.world
    who, hours = random.choice(world.members).name, random.choice((1, 3, 8, 13))
    legs = [{"hours": random.choice((5, 30)), "changes": some_facts(random, world)} for _ in range(2)]
    rescues = [
        each.command for each in rules_of(world).card(world.member(who), world).actions if each.command.tag == "rescue"
    ]
    return random.choice(
        [
            *[{"do": "pass_time", "hours": hours, "halt": True}] * 3,
            *({"do": "rescue", "who": who, "cause": each.cause, **dict(each.changes)} for each in rescues * 5),
            {"do": "set_scene", **some_facts(random, world)},
            {"do": "set_scene", "who": [who], **some_facts(random, world, 1)},
            {"do": "set_scene", "routine": {"follow": random.random() < 0.7, "hours": hours}},
            {"do": "set_supplies", "rations": random.choice((0, 3, 40)), "quarts": random.choice((6, 90))},
            {
                "do": "set_fatigue",
                "who": who,
                "count": 3,
                **({"cause": "cold"} if world.rules_name == "savage" else {}),
            },
            {"do": "make_camp", "hours": 2 * hours, "halt": True},
            *[{"do": "travel", "legs": legs, "halt": True}] * 2,
            {"do": "split_party", "who": [who]},
        ]
    )


def situations(new_device, rules):
    """Yield the sample party at each turn of some seeded evenings, with the evening's own dice."""
    kinds = set()
    for seed in range(8):
        random, tab = Random(seed), new_device()
        tab.post(f"start.sample {rules}")
        tab.do("set_supplies", rations=random.choice((2, 5, 90)), quarts=90)
        for _ in range(9):
            tab.open = ""
            tab.post("commands.do " + json.dumps(a_command(random, tab)))
            while tab.campaign.pending:
                tab.do("roll_rest")
            world = tab.campaign.world
            kinds |= {name for team in world.teams for name in ("night", "route", "camp") if getattr(team, name)}
            kinds |= {"exception" for each in world.members if each.exceptions}
            kinds |= {"shortage" for each in world.fixtures if each.lacking}
            yield random, tab
    assert kinds >= {"night", "route", "exception", "shortage"}


def sheet_shows(tab):
    """By fact, as text. The temperature is the first that can be seen."""
    tab.open = "scene-1"
    fields = tab.screen.select("input[name]:not([type=hidden])")
    shown = {each["name"]: "false" for each in fields if each.get("type") == "checkbox"}
    shown |= {each["name"]: each["value"] for each in fields if each.has_attr("checked") or not each.get("type")}
    shown |= {each["name"]: each.select_one("[selected]")["value"] for each in tab.screen.select("select")}
    if "temperature_f" in shown:
        outside = next(each["name"] for each in fields if each["name"] in ("temperature_f", "night_f"))
        shown["felt"] = "indoors_f" if shown["indoors"] == "true" else outside
        shown["temperature_f"] = shown[shown["felt"]]
    return shown


def as_text(value):
    return str(value).lower() if isinstance(value, bool | str) else f"{value:,g}".replace("-", "−")


def first_team(world):
    return world.teams[0], [world.scene_of(each) for each in world.members_of(world.teams[0])]


@pytest.mark.parametrize("rules", rule_set_titles())
def test_the_sheet_shows_what_is_in_force_now(new_device, rules):
    for _, tab in situations(new_device, rules):
        world, shown = tab.campaign.world, sheet_shows(tab)
        team, scenes = first_team(world)
        now, lacking = world.team_scene(team), {name for each in world.fixtures for name, _ in each.lacking}
        for name, spec in described(type(now)).items():
            if name in described(type(now), Gear):
                assert shown[name] == as_text(all(getattr(each, name) for each in scenes)), name
            elif name in lacking and shown[name] != getattr(now, name):
                assert f"The {name} has run out" in tab.text()
            elif values_of(name, spec):
                assert shown[name] == as_text(getattr(now, name)), name
        assert shown["routine.follow"] == as_text(team.routine_now.follow)


@pytest.mark.parametrize("rules", rule_set_titles())
def test_an_edit_to_the_sheet_takes_effect_now_and_changes_no_other_fact(new_device, rules):
    for random, tab in situations(new_device, rules):
        world, shown = tab.campaign.world, sheet_shows(tab)
        ((name, value),) = some_facts(random, world, 1).items()
        lacking = {name for each in world.fixtures for name, _ in each.lacking}
        is_out_of_sight = (name, shown["indoors"]) == ("sky", "true")
        if name in lacking or shown[name] == as_text(value) or is_out_of_sight:
            continue
        before = world.team_scene(world.teams[0])
        tab.tap("Set the scene", {shown["felt"] if name == "temperature_f" else name: as_text(value)})
        while tab.campaign.pending:
            tab.do("roll_rest")
        world = tab.campaign.world
        team, scenes = first_team(world)
        rescued = {
            fact for member in world.members for each in member.exceptions if each.reason for fact, _ in each.facts
        }
        assert name in rescued or {getattr(each, name) for each in scenes} == {value}, name
        changed = {fact for fact, was in vars(before).items() if was != getattr(world.team_scene(team), fact)}
        ran_out = {name for each in world.fixtures for name, _ in each.lacking}
        assert changed <= {name, *ran_out, *(["temperature_f"] if name == "indoors" else [])}, name


def by_the_clock(world, seconds):
    """Each member's first roll to pass, and their scene at each step, with every roll passed."""
    start, rest, rolls, scenes = world.clock, Jump(seconds=seconds), {}, []
    while rest:
        before = world
        world, rest = step(rest, run := StepRun(world, passing))
        for each in run.asked:
            if getattr(each.question, "needs", None):
                rolls.setdefault(each.member.id, (before.clock - start, each.question.title))
        if world.clock > before.clock:
            scenes.append((world.clock - start, {each.id: before.scene_of(each) for each in before.active}))
        if any(
            rules_of(world).is_dead(each.character, world.house) != rules_of(world).is_dead(was.character, world.house)
            for each, was in zip(world.members, before.members, strict=True)
        ):
            break  # The forecast takes everyone to go on eating.
    return rolls, scenes


def run_out(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize("rules", rule_set_titles())
def test_the_face_the_opened_card_the_forecast_and_the_clock_agree_on_what_comes_next(new_device, rules):
    compared = 0
    for random, tab in situations(new_device, rules):
        world = tab.campaign.world
        rolls, scenes = by_the_clock(world, 2 * DAY)
        timelines = run_out(itinerary(world, PassTime(days=2))).timelines
        for time, in_force in scenes:
            assert {id: next(scene for scene, end in line[1:] if end >= time) for id, line in timelines.items()} == {
                id: rules_of(world).simplified_scene(scene) for id, scene in in_force.items()
            }

        member = random.choice(world.active)
        tab.post(f"card.show {member.id}")
        lines = [" ".join(each.get_text(" ").split()) for each in tab.screen.select("h3 + .list li > div > span")]
        if member.id in rolls and not rules_of(world).is_down(member.character, world.house):
            seconds, title = rolls[member.id]
            when = f"roll in {Formatter(world, None).span(seconds)}".replace("\xa0", " ") if seconds else "roll now"
            first = next((each for each in lines if " roll " in each), "")
            assert first.partition(" · ")[0].endswith(when), (title, lines)
            assert lines[0] in tab.card(member.name)
            compared += 1
    assert compared > 30


def test_at_four_in_the_afternoon_the_opened_card_knows_of_the_camp_as_its_face_does(sample):
    sample.do("pass_time", hours=8)
    assert sample.campaign.world.clock == 16 * HOUR and "Cold roll in 18 h" in sample.card("Brannoch")
    sample.tap("Brannoch")
    assert "Cold roll in 18 h" in sample.text() and "in 4 h" not in sample.text()


def test_the_sheet_shows_the_weather_and_folds_the_rest_under_what_it_holds(sample):
    sample.tap("Scene")
    assert [" ".join(each.text.split()) for each in sample.screen.select("details:not([open]) > summary")] == [
        "Where Mountains",
        "The day March from 08:00 to 18:00",
        "Food and gear Full food · enough water",
    ]


def test_a_preset_fills_the_form_in_and_keeps_what_was_ticked_before_it_and_typed_after(table):
    before = table.campaign
    table.tap("Scene")
    table.tap("Desert", {"water": "short", "temperature_f": "40"})
    assert table.campaign == before and table.screen.find(attrs={"name": "temperature_f"})["value"] == "112"
    table.tap("Set the scene", {"night_f": "30"})
    team = table.campaign.world.teams[0]
    assert (team.weather.temperature_f, team.weather.night_f, team.place.climate) == (112, 30, "desert")
    assert team.ration.water == "short" and team.routine.follow


def test_a_second_preset_takes_the_place_of_one_that_was_only_filled_in(table):
    for button in ("Scene", "High pass", "Blizzard", "Set the scene"):
        table.tap(button)
    assert table.text(".weather") == "Scene: Blizzard · −10 °F"


@pytest.mark.parametrize("leaves", [False, True])
def test_a_preset_by_night_leaves_the_camp_standing_unless_the_gm_switches_its_shelter_off(sample, leaves):
    sample.do("pass_time", hours=14)
    sample.tap("Scene")
    sample.tap("High pass")
    sample.tap("Set the scene", ticks=["In a refuge"] * leaves)
    scene = sample.campaign.world.team_scene(sample.campaign.world.teams[0])
    assert (scene.temperature_f, scene.resting, scene.refuge) == (-5, True, not leaves)


def test_a_forced_march_from_the_sheet_ends_in_camp(tab):
    tab.post("start.sample chimera")
    tab.do("pass_time", days=1)
    choose_preset(tab, "Forced march")
    tab.do("pass_time", days=1)
    assert "Hard trail" in tab.text(".weather")


def test_a_preset_takes_effect_on_a_halted_route(table):
    table.do("travel", legs=[{"days": 1, "changes": {"temperature_f": 20}, "routine": {"follow": False}}], halt=True)
    table.tap("Stop here")
    choose_preset(table, "Mild")
    assert "60 °F" in table.text(".window") and "camp at 18:00" in table.text(".window")


def test_the_sheet_says_who_alone_has_gear_and_can_give_it_to_all(table):
    table.tap("Tor")
    table.tap("Their own scene")
    table.tap("Save", {"cold_gear": "true"})
    assert not table.campaign.world.member("Tor").exceptions and "cold gear" in table.card("Tor")
    table.tap("Scene")
    assert "Only Tor" in table.text()
    table.tap("Set the scene", {"cold_gear": "true"})
    assert "Cold gear" in table.text(".window") and "cold gear" not in table.card("Tor")


def test_an_exception_shows_with_its_reason_and_its_end_and_ends_in_one_tap(table):
    table.do("set_supplies", rations=0, quarts=99)
    table.tap("Tor")
    table.tap("Their own scene")
    table.tap("Save", {"food": "full", "name": "The <b>cook</b> likes him"})
    assert "full food" in table.card("Tor")
    table.tap("Tor")
    assert table.text("[data-exceptions]") == (
        "Full food, from elsewhere The <b>cook</b> likes him · Until you change it for their team End"
    )
    table.tap("End: full food")
    assert "food" not in table.card("Tor") and not table.screen.select("[data-exceptions]")


def test_the_app_says_when_a_rescue_is_over(sample):
    sample.do("set_fatigue", who="Kestrel", count=3, cause="cold")
    sample.tap("Get to warmth")
    sample.tap("Kestrel")
    assert "Rescued from cold · Until they have recovered" in sample.text("[data-exceptions]")
    sample.do("pass_time", hours=3)
    assert "rejoins the others after the rescue from cold" in sample.text(".latest") and "refuge" not in sample.card(
        "Kestrel"
    )


def test_regrouping_asks_where(table):
    table.do("split_party", who=["Tor"], team="Inn")
    table.do("set_scene", team="Inn", indoors=True)
    table.tap("Party")
    table.tap("Regroup")
    table.tap("Regroup", {"at": "Inn"})
    assert "Indoors" in table.text(".window") and len(table.screen.select(".window")) == 1


def test_chimera_counts_supplies_and_leaves_finding_them_to_the_gm(tab):
    tab.post("start.sample chimera")
    tab.tap("Party")
    tab.tap("Count supplies")
    tab.tap("Save")
    tab.tap("Supplies: Food for 7 days")
    assert "Restock" in tab.text() and "Forage" not in tab.text()


def test_going_without_isnt_from_elsewhere(table):
    table.do("set_scene", who=["Tor"], water="short")
    table.tap("Tor")
    assert table.text("[data-exceptions]").startswith("Short of water Until")
