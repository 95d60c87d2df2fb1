import pytest

from ordeal.game import Game
from ordeal.model.ruleset import rules_of

ADA = {"name": "Ada", "level": 3, "abilities": {"athletics": 2, "first_aid": 1}, "armour": 1}


class Solo(Game):
    """Ada alone: DF 3 (2 without armour), Wound Limit 6. Each command returns her entry in the report."""

    def __call__(self, do, *answers, **fields):
        return self.do(do, answers=answers, **fields)["party"]["Ada"]

    def hit(self, hazard, *answers, **fields):
        return self("hazard", *answers, hazard=hazard, who=["Ada"], **fields)

    def wait(self, *answers, **time):
        return self("pass_time", *answers, **time)

    @property
    def card(self):
        world = self.campaign.world
        return rules_of(world).card(world.members[0], world)

    def tap(self, label, *answers):
        card = self.card
        offered = (*card.actions, *card.overrides, *(action for due in card.due for action in due.actions))
        fields = self._codec.write_command(next(each for each in offered if each.label == label).command)
        return self(fields.pop("do"), *answers, **fields)


@pytest.fixture
def solo():
    def start(house=None, **sheet):
        game = Solo("chimera", [ADA | sheet])
        game.do("set_house_rules", **(house or {}))
        return game

    return start


@pytest.fixture
def ada(solo):
    return solo()
