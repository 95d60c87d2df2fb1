"""What every rule set gets from `ordeal.adventure`."""

import pytest

from ordeal.adventure import d20
from ordeal.adventure.acting import why_cannot_act
from ordeal.dice.questions import Modifier
from ordeal.game import Game
from ordeal.model.ruleset import rules_of


@pytest.mark.parametrize(
    ("rules", "command", "fields", "why", "is_down"),
    [
        ("savage", "set_fatigue", {"count": 2}, "", False),
        ("savage", "set_fatigue", {"count": 3}, "Ada is Incapacitated.", True),
        ("savage", "set_state", {"state": "stunned"}, "Ada is Stunned.", False),
        ("savage", "set_state", {"state": "dying"}, "", False),
        ("savage", "set_dead", {}, "Ada is dead.", True),
        ("savage", "bench", {}, "Ada is on the bench.", False),
        ("chimera", "set_wounds", {"count": 1}, "", False),
        ("chimera", "set_wounds", {"count": 99}, "Ada is Incapacitated.", True),
        ("chimera", "set_dead", {}, "Ada is dead.", True),
        ("chimera", "bench", {}, "Ada is on the bench.", False),
    ],
)
def test_any_rule_set_says_who_can_act_and_who_is_down(rules, command, fields, why, is_down):
    game = Game(rules, [{"name": "Ada"}], seed=1)
    game.do(command, who="Ada", **fields)
    world = game.campaign.world
    assert why_cannot_act(world, world.members[0]) == why
    assert rules_of(world).is_down(world.members[0].character, world.house) is is_down


@pytest.mark.parametrize(("dc", "passing"), [(3, range(1, 21)), (4, range(2, 21)), (22, [20]), (23, [])])
def test_a_plain_d20_passes_on_meeting_its_target_whatever_the_face(dc, passing):
    roll = d20.roll_against("Cold", "DC", dc, [Modifier(2, "Constitution")])
    assert [face for face in range(1, 21) if roll.band_of(face).passes] == list(passing)
