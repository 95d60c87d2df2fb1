"""Any hazard, trap or place, lying in wait until the GM springs it."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated

from ordeal.adventure.traps import HIDDEN, SPRUNG, AboutTrap, BaseTrap
from ordeal.campaign import new_campaign
from ordeal.commands.hazards import Strike
from ordeal.model.cards import Action, Card
from ordeal.model.command import Command, Unfinished
from ordeal.model.fields import MAX_NOTE, Group, Number, Text, Who
from ordeal.model.fixture import Fixture
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused

MOST_ID = 10**9


@cache
def _picked(rules_name: str) -> list[str]:
    """Return the tags of the commands that the picker offers."""
    world = new_campaign(rules_name, 0).world
    return sorted({each.command.tag for each in rules_of(world).picker(world)})


@dataclass(frozen=True, slots=True)
class Waiting:
    """A picker's command, filled in but for `who`."""

    name: Annotated[str, Text("Name", required=True)]
    command: Annotated[Command, Group("As the picker would send it, without `who`")]
    trigger: Annotated[str, Text("What sets it off", MAX_NOTE)] = ""
    id: Annotated[int, Number("What its state is kept under, if not its name", 0, MOST_ID, hidden=True)] = 0

    def fixture(self, world: AnyWorld) -> Fixture:
        """Return it as a card: the rule set's own kind for a trap or a place. Refuse one that couldn't be sprung."""
        rules, command, name = rules_of(world), self.command, world.free_name(self.name)
        if command.tag not in (tags := _picked(world.rules_name)):
            raise Refused(f"What lies in wait has a `do` of {', '.join(tags)}; not {command.tag}.", "command")
        fixture = replace(rules.lying_in_wait(command, name) or WaitingHazard(name, command), trigger=self.trigger)
        fixture.card(world)
        return fixture


@dataclass(frozen=True, slots=True)
class WaitingHazard(BaseTrap):
    """A hazard that has no trap's rules: nobody rolls to find it or to disarm it."""

    tag = "waiting"
    found_state = HIDDEN

    command: Command

    def card(self, world: AnyWorld) -> Card:
        hazard = self.command.what if isinstance(self.command, Strike) else None
        spring = Action("Spring", SpringHazard(trap=self.name), icon="zap", asks=True)
        return Card(
            "Waiting" if self.is_armed else "Sprung",
            self.severity,
            actions=(spring if self.is_armed else Action("Reset", ResetHazard(trap=self.name), icon="rotate-ccw"),),
            trigger=self.trigger,
            does=hazard.gist(world.preferences.metric) if hazard else self.command.title,
            icon=hazard.icon if hazard else spring.icon,
        )


@dataclass(frozen=True, kw_only=True)
class PlaceHazard(Command):
    tag = "place_hazard"
    title = "Set it, to spring later"

    waiting: Annotated[Waiting, Group(inline=True)]

    def describe(self, world: AnyWorld) -> str:
        return f"Set {self.waiting.name}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world.with_fixture(self.waiting.fixture(world))


@dataclass(frozen=True, kw_only=True)
class SpringHazard(AboutTrap):
    tag = "spring_hazard"
    title = "Spring"
    verb = "Spring it"

    who: Annotated[tuple[str, ...], Who("Who is caught")] = ()

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld | Unfinished:
        waiting = self.armed_trap(world, WaitingHazard)
        aimed = replace(waiting.command, who=self.who)  # type: ignore[call-arg]
        return aimed.run(world.with_fixture(replace(waiting, state=SPRUNG)), table)


@dataclass(frozen=True, kw_only=True)
class ResetHazard(AboutTrap):
    tag = "reset_hazard"
    title = "Reset"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world.with_fixture(replace(self.named_trap(world, WaitingHazard), state=HIDDEN))


COMMANDS = (PlaceHazard, SpringHazard, ResetHazard)
