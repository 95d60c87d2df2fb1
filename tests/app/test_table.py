"""Running a trek through the page's own forms."""

import pytest

from tests.app.moves import choose_preset, in_card, open_add


def fail_and_accept(tab, name):
    tab.tap("Fail", within=f'[data-row="{name}"]')
    tab.tap("The rest passed")


def test_one_tap_gives_a_sample_party_in_a_blizzard(sample):
    assert len(sample.screen.select("[data-card]")) == 4
    assert "−10 °F" in sample.text(".window")
    assert "Cold roll in 4 h" in sample.card("Kestrel")


def test_one_tap_passes_four_hours(sample):
    sample.pass_time("4 hours")
    assert sample.clock == "Day 1, 12:00"


def test_a_card_counts_the_night_in_camp_toward_its_next_roll(sample):
    sample.do("pass_until", until="next_roll")
    sample.do("pass_time", hours=4)
    assert sample.clock == "Day 1, 16:00" and "Cold roll in 18 h" in sample.card("Brannoch")
    sample.do("pass_until", until="next_roll")
    assert sample.clock == "Day 2, 10:00"


def test_a_character_needs_only_a_name_and_a_vigor_die(table):
    open_add(table)
    table.tap("Add", {"name": " Wen ", "traits.vigor": "d8"})
    assert str(table.campaign.world.member("Wen").character.sheet.trait("vigor")) == "d8"
    assert table.open == ""


def test_editing_a_sheet_and_saving_it_untouched_changes_nothing(sample):
    before = sample.campaign.world
    for step in ("Ilsabet", "Edit sheet", "Save"):
        sample.tap(step)
    assert sample.campaign.world.members == before.members


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"name": ""}, "name", "can't be empty"),
        ({"name": "mira"}, "name", "already"),
        ({"name": "x" * 101}, "name", "100"),
        ({"name": "Wen", "traits.vigor": "d7"}, "traits.vigor", "d4, d6"),
        ({"name": "Wen", "armor": "lots"}, "armor", "isn't a number"),
    ],
)
def test_a_bad_field_gets_its_error_in_place_and_nothing_is_stored(table, fields, field, words):
    open_add(table)
    response = table.tap("Add", fields)
    assert response.keys() == {"fault"}
    assert response["fault"]["field"] == field and words in table.fault
    assert table.screen.find(attrs={"data-fault": field})


@pytest.mark.parametrize("name", ["<img src=x>", "{{ 7*7 }}", "a\"b'c", "[a](b)"])
def test_a_name_stays_text(table, name):
    table.do("add_character", name=name)
    table.tap(name)
    assert table.text("h2") == name
    assert not table.screen.select("img") and name in table.card(name)


def test_a_preset_sets_the_scene(table):
    choose_preset(table, "Desert")
    assert "Desert · 112 °F" in table.text(".window")


@pytest.mark.parametrize(("typed", "fahrenheit"), [("0", 32), ("−18", -0.4), ("-17,5", 0.5), ("20 F", 20)])
def test_metric_is_converted_exactly(table, typed, fahrenheit):
    table.do("set_preferences", units="metric")
    table.tap("Scene")
    table.tap("Set the scene", {"temperature_f": typed, "altitude_ft": "3,048"})
    scene = table.campaign.world.scene_of(table.campaign.world.members[0])
    assert (scene.temperature_f, scene.altitude_ft) == (fahrenheit, 10_000)


def test_a_rounded_metric_value_that_is_left_alone_stays_exact(table):
    table.do("set_scene", temperature_f=0, altitude_ft=5280)
    table.do("set_preferences", units="metric")
    table.tap("Scene")
    table.tap("Set the scene", {"food": "half"})
    scene = table.campaign.world.scene_of(table.campaign.world.members[0])
    assert (scene.temperature_f, scene.altitude_ft, scene.food) == (0, 5280, "half")


def test_what_someone_carries_stays_and_where_they_are_follows_the_party(table):
    table.do("set_scene", temperature_f=20)
    for step in ("Tor", "Their own scene"):
        table.tap(step)
    table.tap("Save", {"cold_gear": "true", "refuge": "true"})
    assert "cold gear" in table.card("Tor") and "in a refuge" in table.card("Tor")
    table.tap("Scene")
    table.tap("Set the scene", {"temperature_f": "10"})
    assert "cold gear" in table.card("Tor") and "in a refuge" not in table.card("Tor")


def test_one_fails_and_accepts_in_three_taps(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("4 hours")
    fail_and_accept(table, "Tor")
    assert "Fatigued" in table.card("Tor") and "Fine" in table.card("Mira")
    assert "Tor fails and is Fatigued by the cold. Mira passes." in table.text(".latest")


def test_players_answer_in_any_order_and_can_take_an_answer_back(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("4 hours")
    table.tap("Crit", within='[data-row="Tor"]')
    table.tap("Take back Tor")
    table.tap("Enter Tor", {"reply": "4"})
    table.tap("Pass", within='[data-row="Mira"]')
    assert not table.campaign.pending and "Fine" in table.card("Tor")


def test_a_benny_tapped_twice_buys_one_reroll(table):
    table.do("set_scene", temperature_f=20)
    table.do("set_bennies", who="Mira", count=1)
    table.pass_time("4 hours")
    table.tap("Fail", within='[data-row="Mira"]')
    regions, stamp = dict(table.regions), table.stamp
    table.tap("Benny")
    shown = dict(table.regions), table.stamp
    table.regions, table.stamp = regions, stamp
    assert "already answered" in table.tap("Benny")["fault"]["message"]
    table.regions, table.stamp = shown
    table.tap("The rest passed")
    assert table.campaign.world.member("Mira").character.bennies == 0


def test_another_command_during_a_prompt_offers_to_stop_there(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("1 day")
    table.tap("Crit", within='[data-row="Tor"]')
    choose_preset(table, "Mild")
    assert table.campaign.pending
    table.tap("Stop there")
    assert table.clock == "Day 1, 12:00" and "Fatigued" in table.card("Tor")
    assert "60 °F" in table.text(".window") and "Go on 20 h" in table.text("[data-dock]")


def test_time_halts_when_someone_starts_dying_and_again_before_they_die(table):
    table.do("set_scene", who="Tor", temperature_f=20)
    table.do("set_fatigue", who="Tor", count=2, cause="cold")
    table.pass_time("1 day")
    table.tap("Crit")
    assert table.clock == "Day 1, 12:00" and "Tor is dying" in table.text(".halt")
    table.tap("Go on")
    assert "Dies in 1 round" in table.card("Tor")
    table.tap("Go on")
    assert "Dead" in table.card("Tor")


def test_a_card_offers_the_rescue(table):
    table.do("set_scene", temperature_f=20)
    table.do("set_fatigue", who="Tor", count=3, cause="cold")
    table.tap("Get to warmth")
    table.pass_time("1 hour")
    assert "Exhausted" in table.card("Tor")


def test_a_camp_lies_over_the_scene_and_moves_the_clock_once(table):
    table.do("set_scene", temperature_f=20)
    table.do("set_fatigue", who="Mira", count=2, cause="cold")
    for step in ("Camp", "Make camp"):
        table.tap(step)
    assert table.clock == "Day 1, 16:00" and "Fine" in table.card("Mira")
    assert table.text(".weather") == "Scene: Clear · 20 °F"


def test_pips_set_fatigue_with_a_cause_and_the_card_stays_open(table):
    table.tap("Mira")
    table.tap("Fatigue 2", {"cause": "hunger"})
    assert table.campaign.world.member("Mira").character.fatigue == ("hunger", "hunger")
    assert table.text("h2") == "Mira"


def test_the_latest_roll_can_be_reopened_and_the_journal_tells_it_once(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("4 hours")
    fail_and_accept(table, "Tor")
    in_card(table, "Tor", "Reroll · Benny: 2 left")
    table.tap("Raise", within='[data-row="Tor"]')
    assert "Fine" in table.card("Tor") and "Bennies 1" in table.card("Tor")
    table.tap("Journal")
    assert table.text().count("Mira, Cold") == 1 and "is Fatigued" not in table.text()


def test_undo_names_its_command_and_replays_the_same_luck(sample):
    before = sample.campaign
    sample.pass_time("1 day")
    after = sample.campaign
    assert sample.tap("Undo: Pass 1 day")["toast"] == "Undone: Pass 1 day"
    assert sample.campaign == before
    sample.tap("Redo: Pass 1 day")
    assert sample.campaign == after
    sample.tap("Undo")
    sample.pass_time("1 day")
    assert sample.campaign == after


def test_teams_have_scenes_of_their_own_on_one_clock(table):
    for step in ("Party", "Split the party"):
        table.tap(step)
    table.tap("Split", {"who": ["Tor"]})
    choose_preset(table, "Blizzard", team="Scouts")
    assert "Cold roll" in table.card("Tor") and "Cold roll" not in table.card("Mira")
    table.tap("Party")
    table.tap("Regroup")
    table.tap("Regroup")
    assert "Cold roll" not in table.card("Tor")


def test_the_party_can_be_reordered_benched_and_thinned(table):
    table.tap("Party")
    table.tap("Move Tor up")
    table.tap("Bench Mira")
    assert [(each.name, each.benched) for each in table.campaign.world.members] == [("Tor", False), ("Mira", True)]
    table.tap("Tor")
    table.tap("Remove")
    assert [each.name for each in table.campaign.world.members] == ["Mira"] and table.open == ""


def test_between_two_rolls_at_one_instant_the_sheet_and_the_cards_keep_up(table):
    table.do("set_scene", temperature_f=20, altitude_ft=9000)
    table.pass_time("4 hours")
    assert "So far" not in table.text(".prompt")
    fail_and_accept(table, "Mira")
    assert table.text(".news") == "So far: Mira is Fatigued by the cold."
    assert "Altitude roll now · 56% to pass" in table.card("Mira")
    assert "Altitude roll now · 75% to pass" in table.card("Tor")


def test_a_finished_row_names_its_roll_once_the_sheet_has_moved_on(table):
    table.do("hazard", hazard="fall", who=["Mira", "Tor"], feet=30)
    table.tap("Shaken", within='[data-row="Tor"]')
    assert "Fall" not in table.text('[data-row="Tor"]')
    table.tap("1 Wound", within='[data-row="Mira"]')
    assert table.text("#prompt-title").startswith("Soak")
    assert "Fall" in table.text('[data-row="Tor"]')


def test_the_summary_does_not_blame_a_roll_for_an_old_complaint(table):
    table.do("set_scene", temperature_f=20)
    for name in ("Mira", "Tor"):
        table.pass_time("4 hours")
        fail_and_accept(table, name)
    assert table.text(".latest .story") == "Tor fails and is Fatigued by the cold. Mira passes."


def test_a_dying_card_does_not_look_past_its_death(table):
    table.do("set_scene", temperature_f=20, routine={"follow": True, "hours": 13, "night": {"refuge": True}})
    for _ in range(3):
        table.pass_time("4 hours")
        fail_and_accept(table, "Mira")
    assert "Dies in" in table.card("Mira")
    assert "Cold roll" not in table.card("Mira")
    assert "Cold roll in 15 h" in table.card("Tor")


@pytest.mark.parametrize("sample_button", ["Try a sample party", "Chimera sample"])
def test_units_are_offered_in_every_rule_set(tab, sample_button):
    for button in (sample_button, "Menu", "Dice and display"):
        tab.tap(button)
    assert "metres" in tab.text()
