"""Stopping a roll sheet, and taking an offer late."""

import json

import pytest

from ordeal.rulesets.savage.commands.overrides import SetBennies
from ordeal_web.storage import campaigns
from tests.app.moves import answer, in_card, journal


def hero(tab, name):
    return tab.campaign.world.member(name).character


@pytest.fixture
def chimera(tab):
    tab.post("start.sample chimera")
    tab.do("set_preferences", dice="table")
    return tab


@pytest.fixture
def scorched(table):
    """The app rolls, and never stops for a Benny."""
    table.do("set_preferences", dice="app")
    table.do("set_house_rules", stop_for_benny="never")
    return table


def test_answers_to_the_first_of_two_rolls_stand_and_the_second_stays_due(table):
    table.do("set_scene", temperature_f=100, altitude_ft=9000)
    table.pass_time("4 hours")
    answer(table, "Mira", "Fail", "Benny", "Fail", "Accept")
    answer(table, "Tor", "Pass")
    table.tap("Stop here")
    assert not table.open and not table.campaign.pending
    assert (hero(table, "Mira").fatigue, hero(table, "Mira").bennies) == (("heat",), 1)
    assert "Altitude roll now" in table.card("Tor") and "Still to roll: Mira, Tor" in table.text(".halt")
    table.tap("Roll now")
    assert table.text("#prompt-title").startswith("Altitude")
    table.tap("The rest passed")
    assert [journal(table).count(f"{name}, Heat") for name in ("Mira", "Tor")] == [2, 1]


@pytest.mark.parametrize(
    ("answers", "named"),
    [(("2 Wounds",), "Mira takes 2 Wounds, with no Soak"), (("2 Wounds", "Soak"), "Mira still has to roll: Soak")],
)
def test_damage_before_its_soak_is_named_and_finished_first(table, answers, named):
    table.do("hazard", hazard="fall", who=["Mira"], feet=30)
    answer(table, "Mira", *answers)
    waiting = table.campaign
    table.tap("Stop here")
    assert named in table.text() and table.campaign == waiting
    table.tap("Back to the roll")
    table.tap("Stop here")
    table.post(table.screen.select_one(".primary")["value"])
    while table.campaign.pending:
        table.tap("Accept all")
    assert hero(table, "Mira").wounds + journal(table).count("Soaks 1") + 2 * journal(table).count("Soaks 2") == 2


def test_another_command_keeps_the_wounds_and_the_fire_is_not_rolled_again(table):
    table.do("set_state", who="Mira", state="burning")
    table.do("hazard", hazard="smoke", who=["Mira"])
    table.pass_time("1 round")
    answer(table, "Mira", "2 Wounds", "Accept")
    assert "takes 2 Wounds, is Shaken" in table.text(".news")
    table.tap("Get out", within='[data-card="Mira"]')
    table.tap("Stop there, and do this")
    assert hero(table, "Mira").wounds == 2 and not hero(table, "Mira").spots and not table.screen.select(".halt")
    assert journal(table).count("Mira, Fire") == 1 and "takes 2 Wounds" in table.text(".latest")
    assert table.tap("Undo")["toast"] == "Undone: Out of the smoke: Mira" and hero(table, "Mira").wounds == 2


def test_a_command_that_would_be_refused_stops_nothing(table):
    table.do("hazard", hazard="fall", who=["Mira"], feet=30)
    assert "isn't Shaken" in table.post('commands.do {"do":"spend_benny","who":"Tor"}')["fault"]["message"]
    assert table.campaign.pending


def test_a_command_that_the_finished_rolls_rule_out_is_dropped_with_its_reason(table):
    table.do("set_state", who="Mira", state="shaken")
    table.do("hazard", hazard="damage", who=["Mira"], dice="d6+30")
    answer(table, "Mira", "4 Wounds")
    table.post('commands.do {"do":"spend_benny","who":"Mira"}')
    table.post(table.screen.select_one(".primary")["value"])
    while table.campaign.pending:
        table.tap("Accept all")
    assert "can't be done now" in table.response["toast"] and hero(table, "Mira").wounds == 3


def test_a_fumbled_trap_stays_sprung_and_the_fall_after_a_failed_evasion_is_finished(table):
    table.do("place", trap="pit")
    table.do("disarm", trap="pit", by="Tor")
    answer(table, "Tor", "Crit")
    assert "Sprung" in table.text("[data-fixture]")
    answer(table, "Tor", "Fail")
    table.tap("Stop here")
    assert "Tor still has to roll: Fall" in table.text()
    table.tap("Roll it for me")
    while table.campaign.pending:
        table.tap("Accept all")
    assert "Sprung" in table.text("[data-fixture]") and journal(table).count("Tor, Fall") == 1


def test_a_chimera_wound_stands_while_its_gear_check_waits(chimera):
    chimera.do("hazard", hazard="burn", who=["Pell"])
    answer(chimera, "Pell", "Fail", "8")
    assert hero(chimera, "Pell").severity == 4 and "severity 4 wound" in journal(chimera)
    chimera.tap("Stop here")
    assert "Gear Check: Staff" in chimera.text()
    chimera.tap("Roll it for me")
    assert hero(chimera, "Pell").severity == 4 and journal(chimera).count("severity 4 wound") == 1


@pytest.mark.parametrize(
    ("then", "is_asked"), [("Roll now", True), ("More ways > Pass 1 hour", True), ("Drop the rest", False)]
)
def test_whoever_has_not_rolled_for_a_sprung_hazard_still_owes_it(table, then, is_asked):
    table.do("hazard", hazard="fall", who=["Mira", "Tor"], feet=30)
    answer(table, "Mira", "Shaken")
    table.tap("Stop here")
    table.do("edit_character", who="Tor", name="Torvald", traits={"vigor": "d8"})
    assert "Fall roll now" in table.card("Torvald") and "roll now" not in table.card("Mira")
    for step in then.split(" > "):
        table.tap(step)
    assert [row["data-row"] for row in table.screen.select("[data-row]")] == ["Torvald"] * is_asked
    assert ("Torvald is spared Fall" in journal(table)) != is_asked and table.clock == "Day 1, 08:00"


def test_a_try_that_is_stopped_before_its_roll_is_not_used_up(table):
    table.do("set_wounds", who="Mira", count=1)
    before = table.campaign.world
    table.do("treat", who="Mira", by="Tor", what="wounds")
    table.tap("Stop here")
    assert table.campaign.world == before and "Called off" in table.text(".latest")


def test_wounds_entered_by_hand_stand_although_their_roll_has_not_begun(table):
    table.do("set_wounds", who="Mira", count=4)
    assert "Incapacitated" in table.card("Mira")
    table.tap("Stop here")
    assert "Mira still has to roll: Incapacitation" in table.text()


def test_stopping_a_reroll_from_a_card_leaves_things_as_they_were(table):
    table.do("set_scene", temperature_f=20)
    table.do("pass_time", hours=5)
    answer(table, "Tor", "Fail")
    table.tap("The rest passed")
    before = table.campaign.world, journal(table)
    in_card(table, "Tor", "Reroll")
    table.tap("Stop here")
    assert (table.campaign.world, journal(table)) == before
    table.tap("Tor")
    assert "Reroll" in table.text()


def test_a_worse_reroll_leaves_the_success_standing(table):
    table.do("hazard", hazard="roll", who=["Mira", "Tor"])
    answer(table, "Mira", "Pass", "Benny", "Fail")
    assert table.text('[data-row="Mira"] .result') == "success"
    answer(table, "Tor", "Pass")
    assert "Reroll" not in table.card("Mira") and "Mira and Tor pass." in table.text(".latest")
    assert "failure (not kept)" in journal(table)


def test_the_apps_dice_stop_for_a_wild_cards_soak_even_if_the_wound_is_slight(table):
    table.do("set_preferences", dice="app")
    table.do("hazard", hazard="damage", who=["Mira"], dice="9")
    assert "Soak" in table.text('[data-row="Mira"]')


def test_a_card_keeps_the_soak_whatever_is_rolled_after_it_and_those_dice_stand(scorched):
    scorched.do(
        "place_trap",
        name="Vent",
        effects=[{"hazard": "damage", "dice": "13"}, {"hazard": "roll"}, {"hazard": "damage", "dice": "9"}],
    )
    scorched.do("spring", trap="Vent", who=["Mira"])

    def rolls():
        return [line for line in journal(scorched).splitlines() if "Mira, Vigor" in line]

    (before,) = rolls()
    assert "Soak 2 Wounds" in scorched.card("Mira") and "Soak 1 Wound" in scorched.card("Mira")
    scorched.tap("Soak 2 Wounds")
    (after,) = rolls()
    assert before[before.index("\\[") : before.index("\\]")] in after
    assert hero(scorched, "Mira").bennies == 1 and "Soak 1 Wound" in scorched.card("Mira")
    scorched.do("set_bennies", who="Tor", count=1)
    assert "Soak" not in scorched.card("Mira")


def test_the_clock_waits_after_a_hit_that_could_be_soaked(scorched):
    scorched.do("hazard", hazard="on_the_clock", who=["Mira"], every=1, modifier=-20, effect="damage", damage="9")
    scorched.pass_time("4 hours")
    assert scorched.clock == "Day 1, 09:00" and "Soak 1 Wound" in scorched.card("Mira")
    assert "Waiting on Mira" in scorched.text(".halt")


def test_an_old_tabs_answer_lands_on_no_other_question(table):
    table.do("hazard", hazard="fear", who=["Mira"])
    old = table.another()
    answer(table, "Mira", "Pass")
    table.do("hazard", hazard="fall", who=["Mira"], feet=30)
    stored = dict(table.records)
    assert "wasn't used" in old.tap("Enter Mira", {"reply": "9"})["fault"]["message"]
    assert table.records == stored


def test_an_answer_from_before_an_undo_is_refused(table):
    table.do("hazard", hazard="fear", who=["Mira", "Tor"])
    old = table.another()
    answer(table, "Mira", "Pass")
    table.tap("Undo")
    stored = dict(table.records)
    assert "wasn't used" in old.tap("Fail", within='[data-row="Mira"]')["toast"] and table.records == stored


def test_quick_taps_on_several_rows_all_count(table):
    table.do("hazard", hazard="fear", who=["Mira", "Tor"])
    old = table.another()
    answer(table, "Mira", "Pass")
    answer(old, "Tor", "Pass")
    assert "Mira and Tor pass." in old.text(".latest")


def as_format_1(world):
    members = [{name: value for name, value in each.items() if name != "gear"} for each in world["members"]]
    return world | {"teams": [{"name": "Party", "scene": world["teams"][0]["weather"]}], "members": members}


def test_a_save_of_format_1_keeps_its_offer_of_a_reroll(table):
    table.do("set_scene", temperature_f=20)
    table.pass_time("4 hours")
    answer(table, "Tor", "Fail")
    table.tap("The rest passed")
    head = table.head(table.records[campaigns.CURRENT])
    save = json.loads(table.records[key := campaigns.state_key(head.id, head.position)])
    now = save["campaign"]
    latest = {
        **now["latest"],
        "world": as_format_1(now["latest"]["pending"].pop("world")),
        "offers": {"2": "Reroll · Benny: 2 left"},
    }
    table.records[key] = json.dumps(
        {**save, "format": 1, "campaign": {"world": as_format_1(now["world"]), "luck": now["luck"], "latest": latest}}
    )
    again = table.another()
    in_card(again, "Tor", "Reroll")
    answer(again, "Tor", "Pass")
    assert "Fine" in again.card("Tor") and journal(again).count("Mira, Cold") == 1


def test_flat_damage_offers_its_soak_though_nothing_was_rolled(scorched):
    scorched.do("hazard", hazard="damage", who=["Mira"], dice="13")
    scorched.tap("Soak 2 Wounds", within='[data-card="Mira"]')
    assert hero(scorched, "Mira").bennies == 1 and "Mira, Soak" in journal(scorched)


def test_stopping_at_a_soak_names_the_roll_that_the_wounds_would_call_for(table):
    table.do("hazard", hazard="fall", who=["Mira"], feet=60)
    answer(table, "Mira", "4 Wounds")
    table.tap("Stop here")
    assert "with no Soak" in table.text() and "Mira still has to roll: Incapacitation" in table.text()
    table.tap("Roll it for me, and stop")
    assert "Mira, Incapacitation" in journal(table)


@pytest.mark.parametrize(
    ("setting", "trying"),
    [
        ({"command": "place", "trap": "pit"}, {"command": "notice", "trap": "pit"}),
        ({"command": "set_supplies", "rations": 5, "quarts": 5}, {"command": "forage"}),
        ({"command": "ascent", "who": ["Mira", "Tor"]}, {"command": "ascend"}),
    ],
)
def test_a_try_that_is_dropped_is_said_to_be_called_off_and_not_to_stay_due(table, setting, trying):
    table.do(**setting)
    table.do(**trying)
    answer(table, "Mira", "Pass")
    table.do("set_bennies", who="Tor", count=1)
    assert "called off for Tor" in table.text() and "stays due" not in table.text()
    table.tap("Stop there")
    assert "Called off for Tor" in table.text(".latest") and not table.screen.select(".halt")


def test_a_command_that_stopping_would_call_off_is_not_said_to_stay_due(table):
    table.do("support", who="Mira", by="Tor")
    table.do("set_bennies", who="Tor", count=1)
    assert "it is called off" in table.text() and "stays due" not in table.text()


def test_the_command_that_waits_for_a_stop_is_named_until_it_runs_or_gives_way(table):
    table.do("hazard", hazard="fall", who=["Mira"], feet=100, evasion=True)
    answer(table, "Mira", "Fail")
    table.do("set_bennies", who="Tor", count=5)
    table.tap("Roll it for me, and do this")
    five, seven = (SetBennies(who="Tor", count=count).describe(table.campaign.world) for count in (5, 7))
    assert f"Then: {five}" in table.text(".prompt")
    table.tap("Stop here")
    assert f"Then: {five}." in table.text()
    table.do("set_bennies", who="Tor", count=7)
    assert f"Then: {seven}, instead of {five}." in table.text()


def test_taking_back_an_answer_and_giving_it_again_leaves_the_apps_dice_as_they_fell(table):
    table.do("set_bennies", who="Mira", count=0)
    table.do("hazard", hazard="disease", who=["Mira", "Tor"], duration="20d20")
    answer(table, "Mira", "Fail")
    sick = hero(table, "Mira")
    for _ in range(3):
        answer(table, "Mira", "Take back", "Fail")
        assert hero(table, "Mira") == sick and sick.sicknesses


def test_the_dead_are_shown_no_roll_that_they_owed(chimera):
    chimera.do("hazard", hazard="burn", who=["Pell"])
    chimera.tap("Stop here")
    assert "roll now" in chimera.card("Pell")
    chimera.do("set_dead", who="Pell")
    assert "roll now" not in chimera.card("Pell")


def test_the_players_never_learn_of_a_poison_that_someone_was_spared(chimera):
    chimera.do("hazard", hazard="poison", name="Deathcap", tn=12, damage="2d6", who=["Pell"])
    chimera.tap("Stop here")
    chimera.tap("Drop the rest")
    assert "Pell is spared Deathcap" in journal(chimera)
    assert "Deathcap" not in chimera.post("journal.export players")["download"]["text"]
