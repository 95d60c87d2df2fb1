"""A small table for the tests: Mira, who suffers, and her friends Tor and Wen. Each has d6s, and no Bennies."""

import pytest

from ordeal.game import Game
from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused

CRIT = "critical_failure"
TRAITS = dict.fromkeys(("vigor", "spirit", "agility", "athletics", "healing", "thievery", "notice", "survival"), "d6")
FELLING = {"dice": "d6+30"}  # four Wounds from one die


class Evening(Game):
    """Answers come after the command's name. Too few or too many fail the test, so it checks what is asked."""

    def __init__(self, *abilities, friends=0, traits=None, house=None, **sheet):
        mira = {"name": "Mira", "traits": {**TRAITS, **(traits or {})}, "bennies": 0, "abilities": abilities, **sheet}
        others = [{"name": name, "traits": TRAITS, "bennies": 0} for name in ("Tor", "Wen")[:friends]]
        super().__init__("savage", [mira, *others])
        if house:
            self.do("set_house_rules", **house)

    def play(self, command, /, *answers, **fields):
        self.do(command, answers=answers, **fields)
        return self

    def on_mira(self, command, /, *answers, **fields):
        return self.play(command, *answers, who="Mira", **fields)

    def hit(self, hazard, *answers, who="Mira", **fields):
        return self.play("hazard", *answers, hazard=hazard, who=who, **fields)

    def scene(self, *answers, **changes):
        return self.play("set_scene", *answers, **changes)

    def wait(self, *answers, **time):
        return self.play("pass_time", *answers, **time)

    def treat(self, what, *answers, by="Tor", **fields):
        return self.on_mira("treat", *answers, what=what, by=by, **fields)

    def tire(self, count, *answers, cause="other"):
        return self.on_mira("set_fatigue", *answers, count=count, cause=cause)

    def wound(self, count, *answers):
        return self.on_mira("set_wounds", *answers, count=count)

    def edit(self, **changes):
        return self.on_mira("edit_character", **{"name": "Mira", "traits": TRAITS, "bennies": 0, **changes})

    def of(self, name):
        return self.report()["party"][name]

    def card(self, name="Mira"):
        world = self.campaign.world
        if fixture := next((each for each in world.fixtures if each.name == name), None):
            return fixture.card(world)
        return rules_of(world).card(world.member(name), world)

    def action(self, label, name="Mira"):
        card = self.card(name)
        return next(each for each in (*card.actions, *card.overrides) if each.label == label)

    def tap(self, label, *answers, name="Mira"):
        data = self._codec.write_command(self.action(label, name).command)
        return self.play(data.pop("do"), *answers, **data)

    @property
    def hero(self):
        return self.campaign.world.member("Mira").character

    @property
    def fatigue(self):
        return self.of("Mira")["fatigue"]

    @property
    def wounds(self):
        return self.of("Mira")["wounds"]

    @property
    def states(self):
        return set(self.of("Mira")["states"])

    @property
    def traps(self):
        return self.report()["traps"]

    @property
    def rolls(self):
        """Of the last command."""
        return [event.roll for event in self.events if event.roll]

    def modifier(self, index=0):
        return sum(each.amount for each in self.rolls[index].modifiers)


def refused(words):
    return pytest.raises(Refused, match=words)
