"""The journal, its exports, and what the players may see."""

import json
import re
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal_web.screens.journal import journal
from ordeal_web.screens.journal.days import PageSize
from ordeal_web.storage import campaigns
from tests.app.moves import answer, in_card
from tests.engine.random_play import QUICK, commands, every_rule_set, mostly_taken


def all_lines(tab, *, goes_on=True):
    """Return the lines of this page, of the rest of each of its days, and of every earlier page."""
    screen, found = tab.screen, []
    member = (screen.select_one("option[selected]") or {}).get("value", "")
    for day in screen.select(".journal > section")[: None if goes_on else 1]:
        found += day.select("details p")
        if day.button:
            tab.post(day.button["value"], member=member)
            found += all_lines(tab, goes_on=False)
    if goes_on and (earlier := screen.select_one(".journal > .menu button")):
        tab.post(earlier["value"], member=member)
        found += all_lines(tab)
    return found


def rolls_listed(tab):
    return sum(bool(line.small) for line in all_lines(tab))


def test_the_journal_shows_every_die_and_modifier(sample):
    sample.pass_time("4 hours")
    sample.tap("Journal")
    assert re.search(r"Vigor d6 \[[\d+]+, Wild Die: [\d+]+\] −2 deep cold −1 Elderly", sample.text())


def test_pages_hold_each_roll_once_and_filter_by_character(table):
    table.do("set_preferences", dice="app")
    for name in ("Mira", "Tor"):
        table.do("edit_character", who=name, name=name, traits={"vigor": "d12+9"}, bennies=0)
    table.do("set_scene", temperature_f=20, routine={"follow": True, "hours": 4, "night": {"refuge": True}})
    table.do("pass_time", days=120)
    for _ in range(50):
        table.do("pass_time", days=1)
    table.tap("Journal")
    assert rolls_listed(table) == 2 * 170
    table.post("journal.show", member="2")
    assert "Mira" not in table.text(".journal") and rolls_listed(table) == 170


def test_undo_takes_events_out_of_the_journal(sample):
    sample.pass_time("4 hours")
    sample.tap("Undo")
    sample.tap("Journal")
    assert "Cold" not in sample.text(".journal")
    assert "Cold" not in sample.tap("Markdown")["download"]["text"]


def test_names_stay_text_in_markdown(table):
    table.do("add_character", name="[a](b) <img src=x> *c*")
    text = table.post("journal.export")["download"]["text"]
    assert r"\[a\](b) \<img src=x\> \*c\*" in text and "<img src=x>" not in text


def test_a_wide_screen_has_the_journal_beside_the_cards(sample):
    sample.wide = True
    sample.pass_time("4 hours")
    assert "Kestrel, Cold" in sample.text(".side")


def test_the_gms_secrets_are_absent_from_all_that_players_get(table):
    table.post("players.show")
    table.do("add_character", name="Lurker")
    table.do("set_fatigue", who="Lurker", count=1)
    table.do("set_seat", who="Lurker", hidden=True)
    table.do("set_seat", who="Mira", gm_note="a spy")
    table.do("end_session", gm_note="ambush ahead")
    table.do("place", trap="pit")
    table.do("set_scene", temperature_f=20)
    table.do("set_fatigue", who="Tor", count=3, cause="cold")
    table.do("set_timer", who="Tor", kind="death", cause="cold", hours=11, minutes=7)
    seen = (
        table.records[campaigns.PLAYERS],
        table.post("players.copy")["copy"],
        table.post("journal.export players")["download"]["text"],
    )
    for text in seen:
        assert "Tor" in text
        for secret in (
            "Lurker",
            "spy",
            "ambush",
            "pit",
            "11 h",
            "Hours to live",
            "will die",
            str(table.campaign.luck.seed),
        ):
            assert secret.lower() not in text.lower()

    table.do("set_preferences", show_death_clocks=True)
    assert "Dies in 11 h 07" in table.records[campaigns.PLAYERS]


def days(tab, within=".journal"):
    """Return each day's heading, story and count of rolls."""
    parts = ("h3", ".story", "summary")
    return [tuple(day.select_one(each).text for each in parts) for day in tab.screen.select(f"{within} section")]


@pytest.fixture
def cold(table):
    """In the cold by day and by night, with no Bennies."""
    for name in ("Mira", "Tor"):
        table.do("set_bennies", who=name, count=0)
    table.do("set_scene", temperature_f=20, routine={"follow": True, "hours": 4, "night": {"refuge": True}})
    table.wide = True
    return table


def test_a_command_is_one_heading_however_many_answers_it_took(table):
    table.do("set_scene", temperature_f=20)
    for _ in range(2):
        table.do("pass_time", hours=4)
        table.tap("The rest passed")
    for member in ("", "1"):
        table.post("journal.show", member=member)
        assert [each.text for each in table.screen.select("h4")][:2] == ["Pass 4 hours 12:00", "Pass 4 hours 08:00"]
        assert [time.text for time in table.screen.select("time")] == sorted(
            ["12:00", "16:00"] * (1 if member else 2), reverse=True
        )


def test_a_jump_is_told_day_by_day_with_the_newest_first(cold):
    cold.do("pass_time", days=2)
    answer(cold, "Tor", "Fail")
    for _ in range(2):
        cold.tap("The rest passed")
    told = [
        ("Day 2", "Mira and Tor pass.", "2 rolls, none failed"),
        (
            "Day 1",
            "Tor fails and is Fatigued by the cold. By 13:00 Tor has recovered. Mira passes.",
            "2 rolls, 1 failed",
        ),
    ]
    assert days(cold, ".side") == told
    cold.tap("Journal")
    assert days(cold) == told and cold.text("h4") == "Pass 2 days continued"
    cold.post("journal.show", member="1")
    assert days(cold) == [(day, "Mira passes.", "1 roll, none failed") for day in ("Day 2", "Day 1")]


def test_a_day_follows_a_waiting_roll_an_undo_and_a_reroll(cold):
    cold.do("set_bennies", who="Mira", count=1)
    cold.do("pass_time", hours=4)
    assert days(cold, ".side") == [("Day 1", "All quiet so far.", "No rolls")]
    answer(cold, "Tor", "Fail")
    assert days(cold, ".side") == [("Day 1", "Tor fails and is Fatigued by the cold.", "1 roll, 1 failed")]
    cold.tap("Undo")
    answer(cold, "Tor", "Pass")
    answer(cold, "Mira", "Fail", "Accept")
    assert "Mira fails and is Fatigued" in cold.text(".side .story")
    in_card(cold, "Mira", "Reroll")
    answer(cold, "Mira", "Raise")
    assert days(cold, ".side") == [("Day 1", "Mira and Tor pass.", "3 rolls, none failed")]


def test_a_day_of_many_commands_is_one_story(cold):
    cold.do("set_fatigue", who="Tor", count=1, cause="fear")
    for _ in range(60):
        cold.do("pass_time", rounds=1)
    assert days(cold, ".side") == [("Day 1", "Tor is Fatigued by fear.", "No rolls")]
    cold.tap("Journal")
    assert days(cold) == [("Day 1", "Tor is Fatigued by fear.", "No rolls")]


def test_a_day_too_long_for_a_page_says_which_hours_it_tells(table):
    with patch.object(journal, "IN_SHEET", journal.IN_SHEET._replace(entries=3)):
        for _ in range(4):
            table.do("pass_time", hours=1)
        table.tap("Journal")
        assert table.text("h3") == "Day 1 · 09:00 to 11:00"
        table.tap("Earlier")
        assert table.text("h3") == "Day 1 · 08:00 to 08:00"


def test_taps_on_a_wide_screen_read_no_entry_again_unless_another_tab_has_played(cold):
    def entries_read():
        return [key for key in cold.read if key.startswith("journal/")]

    cold.do("pass_time", rounds=1)
    cold.do("set_fatigue", who="Tor", count=1, cause="fear")
    assert not entries_read()
    for step, story in (("Undo", "All quiet so far."), ("Redo", "Tor is Fatigued by fear.")):
        cold.tap(step)
        assert cold.text(".side .story") == story and not entries_read()

    other = cold.another()
    other.tap("Undo")
    other.do("set_fatigue", who="Mira", count=1, cause="fear")
    cold.post("open")
    assert cold.text(".side .story") == "Mira is Fatigued by fear."


def test_the_gms_note_stands_under_its_days_story(table):
    table.do("end_session", gm_note="They owe <the> ferryman")
    table.tap("Journal")
    assert table.text(".journal .note") == "Your note: They owe <the> ferryman"


def test_a_day_keeps_its_id_from_tap_to_tap_and_has_another_if_it_comes_twice(cold):
    def ids():
        return [each["id"] for each in cold.screen.select(".side details")]

    cold.do("pass_time", rounds=1)
    (first,) = ids()
    for day in (2, 1):
        cold.do("set_clock", day=day, hour=8)
        cold.do("pass_time", rounds=1)
        assert first in ids()
    assert len(set(ids())) == 3


@every_rule_set
def test_the_pages_hold_just_the_lines_of_the_export_wherever_they_break(rules, new_device):
    @settings(QUICK, max_examples=8)
    @given(st.data(), st.sampled_from(["app", "table"]), st.integers(2, 30), st.integers(3, 8))
    def check(data, dice, lines, reach):
        tab = new_device()
        tab.post(f"start.sample {rules}")
        tab.do("pass_time", days=2)
        tab.do("set_preferences", dice=dice)
        for _ in range(10):
            command = data.draw(commands(tab.campaign))
            tab.post(f"commands.do {json.dumps(command)}")
            takings["refused" if tab.fault else command["do"]] += 1
        exported = re.findall(r"(?m)^- (\S+) [^*]", tab.post("journal.export")["download"]["text"])
        with patch.multiple(journal, LINES_A_PAGE=lines, IN_SHEET=PageSize(2, lines, reach)):
            tab.post("journal.show")
            assert sorted(line.time.text for line in all_lines(tab)) == sorted(exported)

    with mostly_taken("answer") as takings:
        check()
