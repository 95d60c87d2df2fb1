"""A campaign's whole state: its world, its dice, and any question that it waits on."""

from dataclasses import dataclass
from typing import Any, Generic

from ordeal.command import Command
from ordeal.dice import Luck
from ordeal.registry import rule_set
from ordeal.scenes import S, Team
from ordeal.table import Given
from ordeal.world import C, H, World

FIRST_TEAM = "Party"


@dataclass(frozen=True, slots=True)
class Pending:
    """A step that waits on the table. The world stands as it was before the step, and its questions are derived."""

    command: Command
    label: str  # of the command that began it
    given: tuple[Given, ...] = ()


@dataclass(frozen=True, slots=True)
class Latest(Generic[C, S, H]):
    """The step with the latest rolls, kept for one command so that an offer declined in it can still be taken."""

    world: World[C, S, H]
    pending: Pending
    offers: dict[int, str]  # by member, the label of what they could still take
    events: int = 0  # told since, which reopening takes back


@dataclass(frozen=True, slots=True)
class Campaign(Generic[C, S, H]):
    world: World[C, S, H]
    luck: Luck
    pending: Pending | None = None
    latest: Latest[C, S, H] | None = None


AnyCampaign = Campaign[Any, Any, Any]


def new_campaign(rules_name: str, seed: int) -> AnyCampaign:
    rules = rule_set(rules_name)
    return Campaign(World(rules_name, rules.house_rules(), (Team(FIRST_TEAM, rules.scene()),)), Luck(seed))
