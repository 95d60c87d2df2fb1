"""The journal, its exports, and what the players may see."""

import re

from ordeal_web.storage import campaigns


def rolls_listed(tab):
    found = len(tab.screen.select(".journal p small"))
    while "Earlier" in tab.text():
        tab.tap("Earlier")
        found += len(tab.screen.select(".journal p small"))
    return found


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


def test_a_command_is_one_heading_however_many_answers_it_took(table):
    table.do("set_scene", temperature_f=20)
    for _ in range(2):
        table.do("pass_time", hours=8)
        for _ in range(2):
            table.tap("The rest passed")
    table.tap("Journal")
    for member in ("", "1"):
        table.post("journal.show", member=member)
        jumps = [each for each in table.screen.select(".journal li") if "Pass 8 h" in each.h3.text]
        assert [each.h3.small.text for each in jumps] == ["Day 1, 16:00", "Day 1, 08:00"]
        assert [time.text for time in jumps[1].select("time")] == sorted(["12:00", "16:00"] * (1 if member else 2))


def test_a_long_jump_says_which_day_each_roll_was_on(table):
    table.do("set_preferences", dice="app")
    table.do("set_scene", temperature_f=20, cold_gear=True)
    table.do("pass_time", days=2)
    table.tap("Journal")
    assert [day.text for day in table.screen.select(".journal h4")] == ["Day 2", "Day 3"]
