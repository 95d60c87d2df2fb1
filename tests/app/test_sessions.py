"""Ending one game night and starting the next are one flow, which says what it will do."""

import pytest

from ordeal_web.screens.campaigns.start import BREAK_MS


def end(tab, note=""):
    tab.tap("Menu")
    tab.tap("End session")
    tab.tap("End session", {"gm_note": note})


def test_the_end_names_who_dies_and_whose_bennies_will_reset_but_not_those_of_the_dead(table):
    table.do("set_state", who="Tor", state="doomed")
    for name in ("Mira", "Tor"):
        table.do("set_bennies", who=name, count=0)
    table.tap("Menu")
    table.tap("End session")
    assert [each.text for each in table.screen.select(".bullets li")] == [
        "Tor dies now, of the GM's word.",
        "Mira's Bennies go from 0 to 2.",
    ]
    table.tap("End session: Tor dies")
    assert "Dead" in table.card("Tor") and "Mira's Bennies go from 0 to 2." in table.text(".recap")
    table.tap("Start the next session")
    assert "Bennies 2" in table.card("Mira") and not table.screen.select(".recap")


@pytest.mark.parametrize("rules", ["savage", "chimera"])
def test_the_note_and_the_next_start_wait_through_other_commands_and_a_long_break(tab, rules):
    tab.post(f"start.sample {rules}")
    end(tab, "Wolves at the ford.")
    tab.do("add_character", name="Wen")
    tab.now += 2 * BREAK_MS
    again = tab.another()
    assert "Wolves at the ford." in again.text(".recap") and " roll " in again.text(".agenda")
    again.tap("Start the next session")
    assert not again.campaign.world.between_sessions


def test_a_session_is_ended_only_while_it_runs_and_started_only_once_it_has_ended(sample):
    def offered():
        everywhere = sample.regions["table"] + sample.regions["sheets"] + str(sample.post("menu.party"))
        sample.tap("Close")
        return [each for each in ("End session", "Start the next session</span>") if each in everywhere]

    assert offered() == ["End session"]
    end(sample)
    sample.pass_time("1 hour")
    assert offered() == ["Start the next session</span>"]


def test_after_a_long_break_a_session_that_was_never_ended_can_be_ended_or_played_on(sample):
    sample.now += 2 * BREAK_MS
    sample.post("open")
    sample.tap("End the last session")
    assert sample.text("h2").startswith("End this session")
    sample.tap("Close")
    sample.pass_time("1 hour")
    assert not sample.screen.select(".recap")
