"""Each of Chimera's hazards, from its form to a changed card, with the table's own dice."""

import pytest

from tests.app.moves import FOOT, answer, enter, in_card, on_card, open_add, spring


@pytest.fixture
def gm(tab):
    """Ada, with the default sheet: level 1, DF 2, Wound Limit 6, Movement Rate 12."""
    tab.tap("Start your own")
    tab.tap("Start", ticks=["Chimera", "The table"])
    open_add(tab)
    tab.tap("Add", {"name": "Ada"}, within=FOOT)
    assert "Fine" in tab.card("Ada")
    return tab


def test_a_burn_wounds_and_destroys_exposed_gear(gm):
    for label in ("Ada", "Items", "Add"):
        gm.tap(label)
    gm.tap("Save", {"items.0.name": "Cloak"}, ticks=["Exposed"])
    gm.tap("Close")

    spring(gm, "Burn", "Ada")
    answer(gm, "Ada", "Pass", "8", "Crit fail")
    assert "Wounds 2 of 6: Severity 2" in gm.card("Ada")
    assert "Cloak destroyed" in gm.card("Ada")


def test_a_disease_typed_as_notation_sickens_for_a_week(gm):
    spring(gm, "Disease", "Ada", notation="marsh ague rr tn14; fatigue -3")
    answer(gm, "Ada", "Fail")
    assert "marsh ague roll in 7 days" in gm.card("Ada")
    assert "Moves 9″" in gm.card("Ada")


def test_a_long_fall_incapacitates_and_healing_is_one_tap(gm):
    spring(gm, "Fall", "Ada", inches="3")
    answer(gm, "Ada", "Fail")
    enter(gm, "Ada", 14)
    assert "Incapacitated" in gm.card("Ada")
    on_card(gm, "Ada", "Heal 1")
    assert "Badly wounded" in gm.card("Ada")


def test_a_source_of_fatigue_calls_for_rolls_until_it_is_left(gm):
    spring(gm, "Fatigue", "Ada", name="Rowing", every_hours="4")
    gm.pass_time("4 hours")
    answer(gm, "Ada", "Fail")
    assert "Fatigue 1: Rowing" in gm.card("Ada") and "Rowing roll" in gm.card("Ada")
    in_card(gm, "Ada", "Leave Rowing")
    gm.tap("Close")
    assert "Rowing roll" not in gm.card("Ada")


def test_a_poison_lands_at_its_onset(gm):
    spring(gm, "Poison", "Ada", tn="15")
    answer(gm, "Ada", "Pass")
    assert "Hemlock onset (halved) in 1 round" in gm.card("Ada")
    gm.pass_time("1 round")
    answer(gm, "Ada", "12")
    assert "Wounds 3 of 6: Severity 3" in gm.card("Ada")


def test_a_power_runs_down_on_the_card(gm):
    spring(gm, "Power", "Ada", rounds="5")
    answer(gm, "Ada", "Pass")
    assert "Binding ends in 2 rounds" in gm.card("Ada")
    gm.pass_time("1 round")
    gm.pass_time("1 round")
    assert "Fine" in gm.card("Ada")


def test_a_fumbled_trap_captures_the_tinkerer_until_she_is_freed(gm):
    spring(gm, "Set a trap", "It captures", name="Net", damage="")
    gm.tap("Ada tinkers")
    answer(gm, "Ada", "Crit fail", "Fail")
    assert "Held by Net" in gm.card("Ada")
    on_card(gm, "Ada", "Free from Net")
    assert "Fine" in gm.card("Ada")
