"""What holds for every rule set, whatever the GM does."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from ordeal import saves
from ordeal.answerers import AppDice
from ordeal.cards import Severity
from ordeal.codec import codec
from ordeal.commands.time import PassTime
from ordeal.engine import apply, prompt
from ordeal.game import Game
from ordeal.refusal import Refused
from ordeal.registry import rule_set_titles
from tests.engine.random_play import all_cards, commands, sample

QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
every_rule_set = pytest.mark.parametrize("rules", rule_set_titles())


def played(campaign, data, dice=None):
    with suppress(Refused):
        return apply(campaign, codec(campaign.world.rules_name).read_command(data), dice).campaign
    return campaign


class Evening(RuleBasedStateMachine):
    rules_name = ""

    @initialize(seed=st.integers(0, 99), dice=st.sampled_from(["app", "table"]))
    def begin(self, seed, dice):
        self.campaign = played(sample(self.rules_name, seed), {"do": "set_preferences", "dice": dice})

    @rule(data=st.data())
    def command(self, data):
        before, stored, command = self.campaign, saves.dump(self.campaign), data.draw(commands(self.campaign))
        self.campaign = played(before, command)
        # Undo opens the save from before, so the command mustn't have touched it, and doing it again must agree.
        assert saves.dump(before) == stored
        assert played(saves.load(stored), command) == self.campaign

    @invariant()
    def a_save_round_trips(self):
        assert saves.load(saves.dump(self.campaign)) == self.campaign

    @invariant()
    def a_waiting_step_has_an_open_question(self):
        assert not self.campaign.pending or any(row.open for row in prompt(self.campaign))

    @invariant()
    def no_card_is_impossible(self):
        world = self.campaign.world
        for card in all_cards(world):
            assert all(track.count >= 0 for track in card.tracks)
            assert all(
                due.seconds is None or due.seconds % world.rules.round_length == 0 <= due.seconds for due in card.due
            )
            assert card.dies_in is None or card.severity == Severity.DYING
            assert card.severity != Severity.DEAD or not (card.due or card.in_rounds)
        for member in world.members:
            report = world.rules.report(member.character, world.house)
            assert min(report["fatigue"], report["wounds"], report.get("bennies", 0)) >= 0
            assert self.rules_name != "savage" or report["fatigue"] <= 3
            assert "dead" not in report["states"] or not {"dying", "bleeding_out", "shaken"} & set(report["states"])


@every_rule_set
def test_random_commands_give_no_exception_no_impossible_card_and_an_exact_save(rules):
    machine = type("Evening", (Evening,), {"rules_name": rules})
    run_state_machine_as_test(machine, settings=settings(QUICK, max_examples=40, stateful_step_count=25))


@every_rule_set
@settings(QUICK, max_examples=40)
@given(
    data=st.data(),
    seed=st.integers(0, 99),
    spans=st.lists(st.sampled_from([1, 3, 600, 2399, 9000]), min_size=2, max_size=4),
)
def test_one_jump_equals_any_split_of_it(rules, data, seed, spans):
    campaign = sample(rules, seed)
    for _ in range(6):
        campaign = played(campaign, data.draw(commands(campaign)), AppDice(campaign.luck))

    def passing(*rounds):
        now, events = campaign, ()
        for each in rounds:
            outcome = apply(now, PassTime(rounds=each), AppDice(now.luck))
            now, events = outcome.campaign, events + outcome.events
        return replace(now, latest=None), events

    whole, split = passing(sum(spans)), passing(*spans)
    if not whole[0].world.halted:  # by the limit on rolls
        assert whole == split


@every_rule_set
@settings(QUICK, max_examples=25)
@given(data=st.data())
def test_undo_and_redo_restore_exactly(rules, data):
    sheets = [codec(rules).write(member.character.sheet) for member in sample(rules, 0).world.members]
    game = Game(rules, sheets, seed=1)
    states = [game.campaign]
    for _ in range(8):
        command = dict(data.draw(commands(game.campaign)))
        with suppress(Refused):
            game.do(command.pop("do"), **command)
            states.append(game.campaign)
    for state in reversed(states[:-1]):
        game.do("undo")
        assert game.campaign == state
    for state in states[1:]:
        game.do("redo")
        assert game.campaign == state
