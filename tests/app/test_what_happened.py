"""What the app says of a command, a halt and a choice is what the events say."""

import json

import pytest

from ordeal_web.storage import campaigns
from tests.app.moves import answer, journal


def said(tab):
    return tab.text(".latest .story")


@pytest.fixture
def plain(table):
    """With no Bennies, so that a failure is the end of it."""
    for name in ("Mira", "Tor"):
        table.do("set_bennies", who=name, count=0)
    return table


@pytest.mark.parametrize(
    ("hazard", "mira", "tor", "line"),
    [
        ("roll", "Fail", "Fail", "Mira and Tor fail."),
        ("roll", "Pass", "Fail", "Tor fails, and Mira passes."),
        ("climb", "Fail", "Pass", "Mira fails and makes no progress. Tor passes and makes progress."),
        ("fall", "Nothing", "Nothing", "Mira and Tor take no harm."),
        ("fall", "Nothing", "2 Wounds", "Tor takes 2 Wounds and is Shaken. Mira takes no harm."),
    ],
)
def test_the_line_says_who_failed_and_what_came_of_it(plain, hazard, mira, tor, line):
    plain.do("hazard", hazard=hazard, who=["Mira", "Tor"])
    answer(plain, "Tor", tor)
    answer(plain, "Mira", mira)
    assert said(plain) == line == said(plain.another())


def test_a_fright_that_leaves_the_card_fine_is_told(plain):
    plain.do("set_preferences", dice="table", table_rolls_incidentals=True)
    plain.do("hazard", hazard="fear", who=["Tor"])
    answer(plain, "Tor", "Fail")
    plain.tap("Enter Tor", {"reply": "5"})
    assert said(plain) == "Tor fails and is Distracted."


@pytest.mark.parametrize(
    ("tor", "line"),
    [("Pass", "“pit” is noticed. Mira fails, and Tor passes."), ("Fail", "“pit” is still hidden. Mira and Tor fail.")],
)
def test_a_notice_says_whether_it_was_found(plain, tor, line):
    plain.do("place", trap="pit")
    plain.tap("Notice")
    answer(plain, "Mira", "Fail")
    answer(plain, "Tor", tor)
    assert said(plain) == line


def test_a_fumble_says_that_the_trap_was_sprung(plain):
    plain.do("place", trap="pit")
    plain.do("disarm", trap="pit", by="Tor")
    answer(plain, "Tor", "Crit", "Pass")
    assert said(plain) == "“pit” is sprung. Tor fails once and gets clear."


def test_a_forage_says_what_it_found(plain):
    plain.do("set_supplies", rations=5, quarts=20)
    plain.do("forage", who=["Mira", "Tor"])
    answer(plain, "Mira", "Raise")
    answer(plain, "Tor", "Fail")
    assert said(plain) == "Mira passes and finds 5 rations and 10 quarts of water. Tor fails and finds nothing."


def test_days_of_failures_are_counted_although_everyone_has_recovered(plain):
    plain.do("set_scene", temperature_f=20, routine={"follow": True, "hours": 4, "night": {"refuge": True}})
    plain.do("pass_time", days=9)
    for _ in range(9):
        answer(plain, "Mira", "Fail")
        answer(plain, "Tor", "Fail")
    assert (
        said(plain)
        == "Mira and Tor are Fatigued by the cold. By morning both have recovered. In all, 18 of 18 rolls fail."
    )


def test_the_line_and_the_dots_cover_every_answer_and_not_just_the_last(tab):
    tab.post("start.sample chimera")
    tab.do("set_preferences", dice="table")
    tab.do("hazard", hazard="fall", who=["Dagny", "Pell"])
    answer(tab, "Pell", "Fail", "8–9")
    answer(tab, "Dagny", "Crit pass")
    assert said(tab) == "Pell fails and takes a severity 4 wound from Fall. Dagny passes."
    assert [each["data-card"] for each in tab.screen.select(".changed")] == ["Pell"]


def test_so_far_holds_all_that_has_happened_in_the_step(plain):
    plain.do("hazard", hazard="damage", who=["Mira", "Tor"], dice="3d6")
    answer(plain, "Mira", "4 Wounds")
    assert plain.text(".news") == "So far: Mira takes 4 Wounds and is Incapacitated."
    assert "Incapacitated" in plain.card("Mira") and "Incapacitation roll now" in plain.card("Mira")


def test_a_halts_message_goes_when_its_cause_does(plain):
    plain.do("set_scene", who="Tor", temperature_f=20)
    plain.do("set_fatigue", who="Tor", count=3, cause="cold")
    plain.pass_time("1 day")
    assert "Tor is about to die" in plain.text(".halt")
    plain.do("set_fatigue", who="Tor", count=2)
    assert "Tor" not in plain.text(".halt") and "Go on" in plain.text("[data-dock]")


def test_the_food_has_run_out_only_until_a_restock(plain):
    plain.do("set_supplies", rations=1, quarts=50)
    plain.pass_time("1 day")
    assert "The food has run out" in plain.text(".halt")
    plain.do("add_supplies", rations=10)
    assert "run out" not in plain.text(".halt")


@pytest.mark.parametrize(("levels", "stakes"), [(1, None), (2, "Accepting Incapacitates them")])
def test_an_offer_says_if_accepting_would_incapacitate(table, levels, stakes):
    table.do("set_scene", who="Tor", temperature_f=20)
    table.do("set_fatigue", who="Tor", count=levels, cause="cold")
    table.pass_time("4 hours")
    answer(table, "Tor", "Fail")
    assert [each.text for each in table.screen.select(".grave")] == [stakes] * bool(stakes)


def test_an_offer_says_if_accepting_would_kill(table):
    table.do("set_scene", who="Tor", temperature_f=100)
    table.pass_time("4 hours")
    answer(table, "Tor", "Crit", "Fail")
    assert table.text(".grave") == "Accepting kills them"
    table.tap("Stop here")
    assert "Tor accepts the failed Heatstroke roll, which kills them" in table.text()


def test_ending_a_session_names_who_will_die(table):
    table.do("set_state", who="Tor", state="doomed")
    table.post("session.end")
    assert "Tor dies now" in table.text() and "Mira" not in table.text()


@pytest.mark.parametrize("kind", ["debilitating", "lethal"])
def test_medicine_asks_for_a_roll_only_where_it_takes_one(plain, kind):
    plain.do("hazard", hazard="disease", who=["Mira"], kind=kind, name="Ague")
    answer(plain, "Mira", "Fail")
    plain.tap("Mira")
    plain.tap("Medicine for Ague")
    if kind == "lethal":
        assert (
            plain.text("h2") == "Medicine for Ague Mira" and "Wounds" not in plain.text() and "kit" not in plain.text()
        )
        plain.tap("Roll Healing")
        plain.tap("Pass")
    assert not plain.campaign.world.member("Mira").character.sicknesses


@pytest.mark.parametrize("rules", ["savage", "chimera"])
def test_a_timers_form_opens_at_the_time_left(tab, rules):
    tab.post(f"start.sample {rules}")
    name = tab.campaign.world.members[0].name
    if rules == "savage":
        tab.do("set_state", who=name, state="dying")
    tab.do("pass_time", minutes=7, rounds=2)
    before = tab.campaign.world
    for step in (name, "Set:", "Save"):
        tab.tap(step)
    assert tab.campaign.world == before


def test_shaken_rolls_that_are_switched_back_on_begin_next_round(plain):
    plain.do("set_house_rules", roll_recovery=False)
    plain.do("set_state", who="Tor", state="shaken")
    plain.do("set_house_rules", roll_recovery=True)
    assert "Shaken roll in 1 round" in plain.card("Tor")


def test_nobody_under_water_is_picked_to_put_out_a_fire_elsewhere(table):
    table.do("edit_character", who="Tor", name="Tor", traits={"athletics": "d12"})
    table.do("set_state", who="Mira", state="burning")
    assert "Tor puts it out" in table.card("Mira")
    table.do("hazard", hazard="hold_breath", who=["Tor"])
    assert "Mira puts it out" in table.card("Mira")


@pytest.mark.parametrize("states", [("destroyed",), ("disabled", "destroyed"), ("noticed", "hidden", "disabled")])
@pytest.mark.parametrize("was_flagged", [True, False])
def test_the_players_recap_tells_only_what_they_know_of_a_trap(table, states, was_flagged):
    table.do("place", trap="pit")
    for state in states:
        table.do("set_trap", trap="pit", state=state)
    if not was_flagged:  # as in a journal of 1.0.0
        table.records.update({key: text.replace(',"secret":true', "") for key, text in table.records.items()})
    recap = table.post("journal.export players")["download"]["text"]
    assert recap.count("pit") == states.count("noticed")


def test_the_players_recap_tells_the_end_of_a_trap_that_they_found(table):
    table.do("place", trap="pit")
    for state in ("noticed", "disabled", "destroyed"):
        table.do("set_trap", trap="pit", state=state)
    assert "“pit” is destroyed" in table.post("journal.export players")["download"]["text"]


@pytest.mark.parametrize(
    ("name", "line"), [("- Wen", r"- \- Wen: Fine"), ("1. Wen", r"- 1\. Wen: Fine"), ("+ Wen", r"- \+ Wen: Fine")]
)
def test_a_name_starts_no_list_in_the_chat_copy(table, name, line):
    table.do("add_character", name=name)
    assert table.post("players.copy")["copy"].splitlines()[-1].startswith(line)


def test_undo_and_redo_read_no_journal_entry(sample):
    sample.do("pass_time", days=2)
    sample.do("pass_time", hours=1)
    for step in ("Undo", "Undo", "Redo", "Redo"):
        sample.tap(step)
        assert not [key for key in sample.read if key.startswith("journal/") and not key.endswith("00000000")]


@pytest.mark.parametrize(
    "event", [{"kind": "wounds", "at": 0}, {"kind": "roll", "at": 0}, {"kind": 7, "at": 0, "facts": 1}, {"at": "noon"}]
)
def test_an_event_that_cant_be_worded_costs_only_its_own_line(sample, event):
    sample.pass_time("1 hour")
    sample.pass_time("4 hours")
    key = campaigns.journal_key(sample.records[campaigns.CURRENT], 1)
    sample.records[key] = json.dumps({"label": "Pass 1 h", "clock": 0, "events": [event]})
    sample.tap("Journal")
    assert sample.text().count("can't be read") == 1 and "Kestrel, Cold" in sample.text()
    assert "Kestrel, Cold" in sample.tap("Markdown")["download"]["text"]


def test_a_long_jump_can_be_cancelled_and_leaves_nothing(sample):
    stored = dict(sample.records)
    with sample.cancelling(at=0.5):
        sample.do("pass_time", days=30)
    assert sample.records == stored


def test_a_stored_name_with_a_direction_override_reverses_nothing_and_can_still_be_played(plain):
    plain.records.update({key: text.replace("Tor", "T\\u202eor") for key, text in plain.records.items()})
    tab = plain.another()
    tab.do("hazard", hazard="roll", who=["Mira", "T\u202eor"])
    answer(tab, "Tor", "Fail")
    answer(tab, "Mira", "Pass")
    shown = (*tab.regions.values(), tab.post("players.copy")["copy"], journal(tab))
    assert said(tab) == "Tor fails, and Mira passes." and "\u202e" not in "".join(shown)
    assert tab.campaign.world.members[1].name == "T\u202eor"


def test_someone_who_is_shaken_and_then_incapacitated_is_not_said_to_be_shaken(plain):
    plain.do("hazard", hazard="fire", who=["Mira"], hit=True, flammability="engulfed")
    answer(plain, "Mira", "Shaken", "4 Wounds", "Pass")
    assert "is Incapacitated" in said(plain) and "Shaken" not in said(plain) + plain.card("Mira")


def test_a_poison_is_told_by_what_came_of_it(tab):
    tab.post("start.sample chimera")
    tab.do("set_preferences", dice="table")
    tab.do("hazard", hazard="poison", name="Deathcap", tn=12, damage="1", onset=0, who=["Pell"])
    answer(tab, "Pell", "Fail")
    assert said(tab) == "Pell fails and takes no wound from Deathcap."
