"""A GM who answers in any order, stops, does something else, takes answers back, undoes, reloads and uses old tabs."""

import html
import itertools
import json
import re
from collections import Counter

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from ordeal.dice.questions import Roll
from ordeal.model.ruleset import rules_of
from ordeal.play.apply import prompt, rerun
from ordeal_web.storage import campaigns
from tests.engine.random_play import QUICK, every_rule_set, mostly_taken, new_commands, varied

is_asking = precondition(lambda self: self.campaign.pending)


class Interruptions(RuleBasedStateMachine):
    """`answers` is the GM's own record of what the table has said: who, when, to what, and what it came to."""

    rules_name, new_device, takings = "", None, None

    @initialize(seed=st.integers(1, 99), incidentals=st.booleans())
    def begin(self, seed, incidentals):
        self.tab = self.new_device()
        self.tab.entropy = itertools.count(seed)
        self.tab.post(f"start.sample {self.rules_name}")
        self.tab.do("set_preferences", dice="table", table_rolls_incidentals=incidentals)
        self.answers, self.moot, self.before = (), Counter(), []
        self.questions, self.closed = {}, {}
        # In turn, since a whole run of draws can miss one of them.
        self.sequels = itertools.cycle(["take back", "stop", "go on"])
        self.look()
        self.sheets = {each.id: each.character.sheet for each in self.campaign.world.members}

    def look(self):
        """Note the questions on the screen, by id. No id comes back once it has gone, or passes to another question."""
        self.campaign = self.tab.campaign
        self.rows = {row.member.name: row for row in prompt(self.campaign)}
        shown = re.findall(r'"who":"([^"]*)","question":"([^"]*)"', html.unescape(self.tab.regions["dock"]))
        questions = {id: (who, self.rows[who].open, len(self.rows[who].asked)) for who, id in shown}
        assert len(questions) == sum(bool(row.open) for row in self.rows.values())
        assert not questions.keys() & self.closed.keys()
        assert all(self.questions.get(id, question) == question for id, question in questions.items())
        self.closed |= {id: each for id, each in self.questions.items() if id not in questions}
        self.questions = questions

    def post(self, data, answers=(), *, confirm=True):
        """Return whether it was taken."""
        position = self.head.position
        self.tab.post(data if isinstance(data, str) else f"commands.do {json.dumps(data)}")
        if self.tab.open == "asked" and confirm:
            self.tab.post(self.tab.screen.select_one(".primary")["value"])
        self.tab.open, steps = "", self.head.position - position
        self.takings[(data if isinstance(data, str) else data["do"]) if steps else "refused"] += confirm
        if steps:
            self.before += [(self.answers, self.moot.copy())] * steps
            self.answers += tuple(answers)
        self.look()
        return bool(steps)

    @property
    def head(self):
        return self.tab.head(self.tab.stamp.split(":")[1])

    def said(self, row, reply):
        if not isinstance(row.open, Roll):
            return (row.member.id, None)
        return (row.member.id, (self.campaign.world.clock, row.open.title, row.open.band_of(reply).outcome))

    def may_be_moot(self, member):
        """Changing an earlier decision can mean that the rolls after it were never called for."""
        for row in self.before_rows.values():
            for asked in row.asked:
                if member in (None, row.member.id) and isinstance(asked.question, Roll) and asked.is_by_table:
                    outcome = asked.question.band_of(asked.answer.reply).outcome
                    self.moot[row.member.id, (self.before_clock, asked.question.title, outcome)] += 1

    @precondition(lambda self: not self.campaign.pending)
    @rule(data=st.data(), count=st.integers(1, 6))
    def call_for_rolls(self, data, count):
        world = self.campaign.world
        everyone = [each.name for each in world.active]
        tiles = st.sampled_from(
            [each.command for each in rules_of(world).picker(world) if each.command.tag == "hazard"]
        )
        times = st.sampled_from([{"do": "pass_time", "halt": True, unit: 4} for unit in ("rounds", "hours")])
        strikes = tiles.flatmap(lambda command: varied(command, world)).map(lambda each: each | {"who": everyone})
        self.post(data.draw(st.one_of(times, strikes)))
        self.answer(data, count)
        then = next(self.sequels)
        if then == "stop" and self.campaign.pending:
            self.stop()
        if then == "take back" and any(row.can_take_back for row in self.rows.values()):
            self.take_back(data)

    @rule(data=st.data(), confirm=st.sampled_from([True, True, False]))
    def do_something_else(self, data, confirm):
        command = data.draw(new_commands(self.campaign).filter(lambda each: each["do"] != "reopen"))
        self.post(command, confirm=confirm or not self.campaign.pending)

    @is_asking
    @rule(data=st.data(), count=st.integers(1, 4))
    def answer(self, data, count):
        for _ in range(count):
            if self.questions:
                id = data.draw(st.sampled_from(sorted(self.questions)))
                row = self.rows[self.questions[id][0]]
                reply = data.draw(st.sampled_from(row.open.bands)).reply
                command = {"do": "answer", "who": row.member.name, "question": id, "reply": str(reply)}
                assert self.post(command, [self.said(row, reply)])

    @is_asking
    @rule()
    def stop(self):
        assert self.post("commands.stop")

    @precondition(lambda self: any(row.can_take_back for row in self.rows.values()))
    @rule(data=st.data())
    def take_back(self, data):
        row = data.draw(st.sampled_from([row for row in self.rows.values() if row.can_take_back]))
        last = next(each for each in reversed(row.asked) if each.is_by_table)
        self.before_rows, self.before_clock = self.rows, self.campaign.world.clock
        is_for_another = self.campaign.pending.command.tag == "treat"
        assert self.post({"do": "take_back", "who": row.member.name})
        if isinstance(last.question, Roll):
            place = max(
                at
                for at, (member, roll) in enumerate(self.answers)
                if member == row.member.id and roll and roll[1] == last.question.title
            )
            self.answers = self.answers[:place] + self.answers[place + 1 :]
        if is_for_another:
            self.may_be_moot(None)

    @precondition(lambda self: self.campaign.latest)
    @rule(data=st.data())
    def take_an_offer_from_a_card(self, data):
        latest = self.campaign.latest
        offer = data.draw(st.sampled_from(latest.offers))
        rows = {row.member.id: row for row in prompt(type(self.campaign)(self.campaign.world, None, latest.pending))}
        self.before_rows, self.before_clock = rows, latest.pending.world.clock
        world, journal = self.campaign.world, self.journal()
        assert self.post({"do": "reopen", "who": rows[offer.member].member.name, "place": offer.place})
        if self.campaign.pending and self.campaign.pending.reopened and data.draw(st.booleans()):
            assert self.post("commands.stop")
            assert (self.campaign.world, self.journal()) == (world, journal)
        else:
            self.may_be_moot(None if latest.pending.command.tag in ("treat", "disarm") else offer.member)

    @precondition(lambda self: self.before)
    @rule()
    def undo(self):
        assert "Undone" in self.tab.post("commands.undo")["toast"]
        self.answers, self.moot = self.before.pop()
        self.look()

    @rule()
    def reload(self):
        dock, self.tab = self.tab.regions["dock"], self.tab.another()
        assert self.tab.regions["dock"] == dock

    @precondition(lambda self: self.closed)
    @rule(data=st.data())
    def answer_from_an_old_screen(self, data):
        id = data.draw(st.sampled_from(sorted(self.closed)))
        who, question, _ = self.closed[id]
        now = self.rows[who].open if who in self.rows and self.rows[who].open else question
        command = {"do": "answer", "who": who, "question": id, "reply": str(now.bands[-1].reply)}
        response = self.tab.post(f"commands.do {json.dumps(command)}")
        assert "writes" not in response and ("fault" in response or "toast" in response)
        self.takings["old answer"] += 1

    def journal(self):
        events = []
        for position in range(self.head.position + 1):
            entry = campaigns.parse_entry(
                self.tab.records[campaigns.journal_key(self.head.id, position)], self.rules_name
            )
            events[len(events) - entry.retracted :] = entry.events
        return events + (rerun(self.campaign.pending).events if self.campaign.pending else [])

    @invariant()
    def each_answered_roll_is_in_the_journal_once_and_on_the_card(self):
        events = self.journal()
        by_table = [each for each in events if each.roll and not each.roll.thrown]
        told = Counter((each.member, (each.at, each.roll.title, each.roll.outcome)) for each in by_table)
        answered = Counter(each for each in self.answers if each[1])
        assert answered - self.moot <= told <= answered

        world = self.campaign.world
        for member in world.members:
            report = rules_of(world).report(member.character, world.house)
            for event in reversed([each for each in events if each.member == member.id]):
                if event.kind in ("fatigue", "lifted", "tired", "refreshed"):
                    assert report["fatigue"] == event.facts.get("level", event.facts.get("penalty"))
                    break
            harms = [each for each in events if each.member == member.id and each.kind in ("wound", "wounds", "healed")]
            if harms and harms[-1].kind != "healed" and member.character.sheet == self.sheets.get(member.id):
                assert report["wounds"] or {"incapacitated", "dead"} & set(report["states"])

    @invariant()
    def the_journal_on_the_screen_has_every_roll(self):
        text = self.tab.post("journal.export")["download"]["text"]
        assert "can't be read" not in text
        assert text.count("\n- ") - text.count(" **") == len(self.journal())


@every_rule_set
def test_each_answer_stands_once_with_its_consequences_and_only_for_its_own_question(rules, new_device):
    with mostly_taken("answer", "commands.stop", "take_back", "old answer", "travel") as takings:
        fields = {"rules_name": rules, "new_device": staticmethod(new_device), "takings": takings}
        machine = type("Interruptions", (Interruptions,), fields)
        run_state_machine_as_test(
            machine, settings=settings(QUICK, phases=[Phase.generate], max_examples=50, stateful_step_count=25)
        )
