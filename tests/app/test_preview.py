"""The live lines under a hazard's form."""

import json

import pytest
from bs4 import BeautifulSoup

from ordeal.dice.distributions import sum_of
from ordeal.model.cards import Severity
from ordeal_web.screens.table.preview import risks_in

TOO_MANY = "This can go too many ways to work out the odds."


def preview(tab, **hazard):
    """The text of each part that is shown, in turn."""
    tab.post("forms.show " + json.dumps({"do": "hazard", **hazard}), _tile="Test")
    tab.tap("Spring it", preview=True)
    parts = [each["preview"] for each in (*tab.slices, tab.response) if "preview" in each]
    return [" ".join(BeautifulSoup(part, "html.parser").get_text(" ").split()) for part in parts]


@pytest.fixture
def chimera(tab):
    tab.post("start.sample chimera")
    return tab


@pytest.mark.parametrize("dice", ["100d6", "100d100", "50d100+50d20"])
def test_the_largest_damage_has_odds_and_they_come_in_slices(table, sliced, dice):
    sum_of.cache_clear()
    shown = preview(table, hazard="damage", dice=dice, who=["Mira"])
    assert shown[-1] == f"Mira 100% Incapacitated {dice} against Toughness 5 Incapacitated 100%"
    assert len(table.slices) > 100


def test_slow_odds_are_preceded_by_the_rolls_alone(chimera, sliced):
    first, *_, last = preview(chimera, hazard="burn", notation="Lava (RR: TN 16, Dmg 4d20)")
    assert "to pass" in first and first.endswith("Working out the odds…") and "Incapacitated" not in first
    assert "Incapacitated" in last and "Working" not in last


def test_damage_with_too_many_outcomes_shows_the_rolls_and_says_why_there_are_no_odds(chimera):
    shown = preview(chimera, hazard="burn", notation="Lava (RR: TN 16, Dmg 100d100)", who=["Dagny"])[-1]
    assert shown == f"Dagny 50% to pass d20, +5 against TN 16 · 50% to pass {TOO_MANY}"


def test_flat_damage_lists_everyone_whom_it_harms_though_nothing_is_rolled(sample):
    shown = preview(sample, hazard="damage", dice="12", who=["Brannoch", "Ilsabet"])[-1]
    assert shown == "Brannoch 100% Shaken Shaken 100% Only Ilsabet 100% 1 Wound 1 Wound 100% Only"
    assert preview(sample, hazard="damage", dice="2")[-1] == "Nothing is rolled now."


@pytest.mark.parametrize(
    ("shares", "brief"),
    [
        ({"FINE": 1}, []),
        ({"FINE": 0.75, "HURT": 0.25}, [("Hurt", 0.25)]),
        ({"FINE": 0.5, "HURT": 0.25, "BAD": 0.25}, [("harm", 0.5)]),
        ({"FINE": 0.5, "HURT": 0.25, "DOWN": 0.125, "DEAD": 0.125}, [("harm", 0.5), ("down", 0.25)]),
        ({"HURT": 0.995, "DOWN": 0.005}, [("harm", 1)]),
        ({"FINE": 0.5, "DYING": 0.25, "DEAD": 0.25}, [("down", 0.5)]),
    ],
)
def test_a_characters_line_has_the_chance_of_harm_and_of_going_down(shares, brief):
    odds = [(Severity[name], name.title(), share) for name, share in shares.items()]
    assert [(label, share) for _, label, share in risks_in(odds)] == brief
