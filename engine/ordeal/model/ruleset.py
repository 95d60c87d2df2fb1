"""All that the clock, the saves, the forecast and the app know of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, Generic

from ordeal.basics.work import Work, finished
from ordeal.model.cards import Action, Article, Card, Severity
from ordeal.model.command import Command, Hazard
from ordeal.model.events import Event
from ordeal.model.fields import Patch
from ordeal.model.fixture import Fixture
from ordeal.model.registry import module_of
from ordeal.model.scenes import Preset, S
from ordeal.model.summary import latest_of_each
from ordeal.model.table import Table
from ordeal.model.world import C, H, Member, Sheet, World
from ordeal.refusal import Refused


class RuleSet(ABC, Generic[C, S, H]):
    round_length: int  # seconds; every timer is a whole number of rounds

    sheet: type[Sheet]
    character: type[C]
    scene: type[S]
    house_rules: type[H]
    commands: Sequence[type[Command]]  # beside the core's; one with a core command's tag replaces it
    hazards: Sequence[type[Hazard]] = ()
    fixtures: Sequence[type[Fixture]] = ()

    presets: Sequence[Preset]
    resting: Patch  # what being in camp always means
    camp: Patch  # what "Make camp" suggests beside that

    second_chances = ""  # what a forecast calls taking every offer: "A Benny on each failure"
    reads_characters = False  # whether `ordeal read` and the import box make sheets for these rules

    # Characters

    @abstractmethod
    def create(self, sheet: Any) -> C: ...

    @abstractmethod
    def revise(self, character: C, sheet: Any) -> C:
        """The same condition, on an edited sheet."""

    def is_minor(self, character: C) -> bool:
        """Whether the app rolls for them even when the players roll their own dice."""
        return False

    # The clock. These see one character and nothing else, which the forecast depends on.

    @abstractmethod
    def adjust(self, character: C, before: S, scene: S, table: Table[H]) -> C:
        """Bring the condition in line after any command or change of scene. Doing it twice changes nothing more."""

    @abstractmethod
    def due_in(self, character: C, scene: S, house: H) -> int | None:
        """Seconds until something is due: 0 if it is now, None if nothing ever will be."""

    @abstractmethod
    def elapse(self, character: C, scene: S, house: H, seconds: int) -> C:
        """Run the timers down, never past what is due. Two spans must come to the same as their sum."""

    @abstractmethod
    def settle(self, character: C, scene: S, table: Table[H]) -> C:
        """Do all that is due now."""

    @abstractmethod
    def severity(self, character: C, house: H) -> Severity: ...

    def dies_in(self, character: C) -> int | None:
        return None

    # What is shown

    @abstractmethod
    def card(self, member: Member[C], world: World[C, S, H]) -> Card: ...

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """Shorten one character's events, other than rolls, to those that the line after a command should tell."""
        return latest_of_each(events, lambda event: event.kind)

    def harm(self, before: C, after: C, house: H) -> tuple[Severity, str]:
        """What a hazard came to, in a word or two for a bar of odds: "Nothing", "Shaken", "2 Wounds"."""
        severity = self.severity(after, house)
        return (
            (Severity.FINE, "Nothing")
            if severity == self.severity(before, house)
            else (severity, severity.name.title())
        )

    def simplified_for_forecast(self, character: C) -> C:
        """Without differences that can't matter until they are down, so that a forecast merges more branches."""
        return character

    def forecast_level(self, character: C, house: H) -> tuple[int, str, tuple[str, ...]]:
        """For a forecast: a level that rises toward going down, its name on a chart, and its causes."""
        severity = self.severity(character, house)
        return severity, severity.name.title(), ()

    def as_players_know(self, character: C, world: World[C, S, H]) -> C:
        """Without the GM's secrets, for the players' view."""
        return character

    def is_public(self, event: Event, known: set[str]) -> bool:
        """Return whether players may read of it. Asked of each event in turn, with `known` for its own notes."""
        return not event.secret

    @abstractmethod
    def report(self, character: C, house: H) -> dict[str, object]:
        """A character's entry in the output of `ordeal play`."""

    def picker(self, world: World[C, S, H]) -> Sequence[Action]:
        """The hazard picker's tiles. Each opens its command's form, where the GM says `who`."""
        return ()

    def starters(self) -> Sequence[Action]:
        """More tiles: ready-made hazards that are Ordeal's own, and not the book's."""
        return ()

    def read_hazards(self, text: str) -> Sequence[Action]:
        """Return the hazards in a paste that is written as the book writes them."""
        return finished(self.read_hazards_in_steps(text))

    def read_hazards_in_steps(self, text: str) -> Work[Sequence[Action]]:
        """Return what `read_hazards` does, yielding progress on the way. This is the one to override."""
        raise Refused("These rules have no written form for hazards.")

    def menu(self, world: World[C, S, H]) -> Sequence[Action]:
        """What the GM can do to the whole party."""
        return ()

    @abstractmethod
    def sample(self) -> Sequence[Command]:
        """Sets up a sample party, already in trouble, with no roll."""

    @abstractmethod
    def reference(self) -> Sequence[Article]: ...


@cache
def rule_set(name: str) -> RuleSet[Any, Any, Any]:
    """Return the rule set of that name, or refuse."""
    rules: RuleSet[Any, Any, Any] = module_of(name, "rules").RULES
    return rules


def rules_of(world: World[C, S, H]) -> RuleSet[C, S, H]:
    """Return the rule set that a world is played by."""
    return rule_set(world.rules_name)
