"""A campaign's whole state: its world, its dice, and any question that it waits on."""

from dataclasses import dataclass, field
from typing import Any, Generic

from ordeal.dice.dice import Luck
from ordeal.model.answers import Given, Spare
from ordeal.model.command import Command
from ordeal.model.facts import S
from ordeal.model.ruleset import rule_set
from ordeal.model.summary import Summary
from ordeal.model.team import Team
from ordeal.model.world import C, H, World

FIRST_TEAM = "Party"


@dataclass(frozen=True, slots=True)
class Pending(Generic[C, S, H]):
    """A step and its answers so far. Its questions are derived, by running it again."""

    world: World[C, S, H]  # before the step
    command: Command
    label: str  # of the command that began it
    given: tuple[Given, ...] = ()
    spare: tuple[Spare, ...] = ()
    numbers: dict[int, int] = field(default_factory=dict)  # of each member's open question
    stopping: bool = False  # only what is half done is still asked
    then: Command | None = None  # what the GM stopped it for
    reopened: Given | None = None  # the answer that was changed to bring it back after it was over


@dataclass(frozen=True, slots=True)
class LateOffer:
    """An offer that was declined, and can still be taken."""

    member: int
    label: str
    place: int = 0  # among all that they were asked in the step, from 1; 0 is their latest offer
    quiet: bool = False  # it would only better a success
    lasts: bool = False  # it is for harm already done, as a Soak is


@dataclass(frozen=True, slots=True)
class ReopenableStep(Generic[C, S, H]):
    """The step with the latest rolls, kept for one command so that an offer declined in it can still be taken."""

    pending: Pending[C, S, H]
    offers: tuple[LateOffer, ...]
    events: int = 0  # told since, which reopening takes back


@dataclass(frozen=True, slots=True)
class Campaign(Generic[C, S, H]):
    world: World[C, S, H]  # with the consequences of every answer, those to a pending step included
    luck: Luck
    pending: Pending[C, S, H] | None = None
    latest: ReopenableStep[C, S, H] | None = None
    questions: int = 0  # how many have been put to the table, so that each has a number of its own
    summary: Summary | None = None  # of the last command, if the app has kept one


AnyPending = Pending[Any, Any, Any]
AnyCampaign = Campaign[Any, Any, Any]


def new_campaign(rules_name: str, seed: int) -> AnyCampaign:
    rules = rule_set(rules_name)
    return Campaign(World(rules_name, rules.house_rules(), (Team.new(FIRST_TEAM, rules.scene, seed),)), Luck(seed))
