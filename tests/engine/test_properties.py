"""What holds for every rule set, whatever the GM does."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from ordeal.commands.time import PassTime
from ordeal.formats import saves
from ordeal.formats.codec import codec
from ordeal.game import Game
from ordeal.model.cards import Severity
from ordeal.model.ruleset import rules_of
from ordeal.model.table import StepRun
from ordeal.play.answerers import AppDice
from ordeal.play.apply import apply, prompt, step
from ordeal.refusal import Refused
from tests.engine.random_play import QUICK, all_cards, commands, every_rule_set, mostly_taken, sample


class Evening(RuleBasedStateMachine):
    rules_name, takings = "", None

    @initialize(seed=st.integers(0, 99), dice=st.sampled_from(["app", "table"]))
    def begin(self, seed, dice):
        self.campaign = self.takings.after(sample(self.rules_name, seed), {"do": "set_preferences", "dice": dice})

    @rule(data=st.data())
    def command(self, data):
        before, stored, command = self.campaign, saves.dump(self.campaign), data.draw(commands(self.campaign))
        self.campaign = self.takings.after(before, command)
        # Undo opens the save from before, so the command mustn't have touched it, and doing it again must agree.
        assert saves.dump(before) == stored
        assert self.takings.after(saves.load(stored), command) == self.campaign

    @invariant()
    def a_save_round_trips(self):
        assert saves.load(saves.dump(self.campaign)) == self.campaign

    @invariant()
    def a_waiting_step_has_an_open_question(self):
        assert not self.campaign.pending or any(row.open for row in prompt(self.campaign))

    @invariant()
    def everyone_has_just_the_effects_of_their_running_timers(self):
        world = self.campaign.world
        names = [each.name for each in world.timers if not each.is_over]
        assert len({name.casefold() for name in names}) == len(names) and all(each.left >= 0 for each in world.timers)
        assert all(name in names for member in world.members for name in member.holds)
        assert self.campaign.pending or all(each.character.effects == world.effects_on(each) for each in world.active)

    @invariant()
    def no_card_is_impossible(self):
        world = self.campaign.world
        for card in all_cards(world):
            assert all(track.count >= 0 for track in card.tracks)
            assert all(
                due.seconds is None or due.seconds % rules_of(world).round_length == 0 <= due.seconds
                for due in card.due
            )
            assert card.dies_in is None or card.severity == Severity.DYING
            assert card.severity != Severity.DEAD or not (card.due or card.in_rounds)
        for member in world.members:
            report = rules_of(world).report(member.character, world.house)
            assert min(report["fatigue"], report["wounds"], report.get("bennies", 0)) >= 0
            assert self.rules_name != "savage" or report["fatigue"] <= 3
            assert "dead" not in report["states"] or not {"dying", "bleeding_out", "shaken"} & set(report["states"])


@every_rule_set
def test_random_commands_give_no_exception_no_impossible_card_and_an_exact_save(rules):
    with mostly_taken("travel", "answer", "stop", "start_timer", "enter_room") as takings:
        machine = type("Evening", (Evening,), {"rules_name": rules, "takings": takings})
        run_state_machine_as_test(machine, settings=settings(QUICK, max_examples=40, stateful_step_count=25))


@every_rule_set
def test_one_jump_equals_any_split_of_it(rules):
    @settings(QUICK, max_examples=40)
    @given(st.data(), st.integers(0, 99), st.lists(st.sampled_from([1, 3, 600, 2399, 9000]), min_size=2, max_size=4))
    def check(data, seed, spans):
        campaign = sample(rules, seed)
        for _ in range(6):
            campaign = takings.after(campaign, data.draw(commands(campaign)), AppDice(campaign.luck))

        def passing(*rounds):
            now, events = campaign, ()
            for each in rounds:
                outcome = apply(now, PassTime(rounds=each), AppDice(now.luck))
                now, events = outcome.campaign, events + outcome.events
            return replace(now, latest=None), events

        whole, split = passing(sum(spans)), passing(*spans)
        if not whole[0].world.halted:  # by the limit on rolls
            assert whole == split

    with mostly_taken("travel") as takings:
        check()


@every_rule_set
def test_a_jump_that_ages_each_character_only_when_due_equals_one_that_ages_everyone_at_each_step(rules):
    @settings(QUICK, max_examples=40)
    @given(st.data(), st.integers(0, 99), st.booleans())
    def check(data, seed, halt):
        campaign = sample(rules, seed)
        for _ in range(6):
            campaign = takings.after(campaign, data.draw(commands(campaign)), AppDice(campaign.luck))
        world, rest, dice, events = campaign.world, PassTime(hours=30, halt=halt), AppDice(campaign.luck), []
        outcome = apply(campaign, rest, AppDice(campaign.luck))
        if not outcome.campaign.world.halted:  # by the limit on rolls
            while rest:
                world, rest = step(rest, run := StepRun(world, dice))
                events += run.events
            assert (outcome.campaign.world, list(outcome.events)) == (world, events)

    with mostly_taken() as takings:
        check()


@every_rule_set
def test_undo_and_redo_restore_exactly(rules):
    @settings(QUICK, max_examples=25)
    @given(st.data())
    def check(data):
        sheets = [codec(rules).write(member.character.sheet) for member in sample(rules, 0).world.members]
        game = Game(rules, sheets, seed=1)
        states = [game.campaign]
        for _ in range(8):
            command = dict(data.draw(commands(game.campaign)))
            try:
                game.do(name := command.pop("do"), **command)
                states.append(game.campaign)
            except Refused:
                name = "refused"
            takings[name] += 1
        for state in reversed(states[:-1]):
            game.do("undo")
            assert game.campaign == state
        for state in states[1:]:
            game.do("redo")
            assert game.campaign == state

    with mostly_taken() as takings:
        check()
