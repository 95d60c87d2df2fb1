"""All that the clock, the saves, the forecast and the app know of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Generic

from ordeal.basics.work import Work, finished
from ordeal.model.cards import Action, Article, Card, Severity
from ordeal.model.command import Command, Hazard
from ordeal.model.events import Event
from ordeal.model.facts import S
from ordeal.model.fields import Patch
from ordeal.model.fixture import Fixture
from ordeal.model.presets import Preset
from ordeal.model.registry import module_of
from ordeal.model.summary import Gravity, latest_of_each
from ordeal.model.table import Table
from ordeal.model.timers import LIGHTS, Timer, TimerEffect
from ordeal.model.wayfaring import Wayfaring
from ordeal.model.world import C, H, Member, Sheet, World
from ordeal.refusal import Refused


class RuleSet(ABC, Generic[C, S, H]):
    """The interface that a rule set implements. `C` is its character, `S` its scene and `H` its house rules."""

    round_length: int  # seconds; every timer is a whole number of rounds

    sheet: type[Sheet]
    character: type[C]
    scene: type[S]
    house_rules: type[H]
    commands: Sequence[type[Command]]  # beside the core's; one with a core command's tag replaces it
    hazards: Sequence[type[Hazard]] = ()
    fixtures: Sequence[type[Fixture]] = ()

    presets: Sequence[Preset]
    usual_camp: Patch  # what a form suggests that a camp gives
    remedies: Sequence[tuple[str, Patch]] = ()  # what a forecast tries, each with its name: ("Cold gear", ...)

    second_chances = ""  # what a forecast calls taking every offer: "A Benny on each failure"
    wayfaring: Wayfaring
    timer_effects: Sequence[TimerEffect] = ()  # what a timer of the GM's own can do
    powers: Sequence[Action] = ()  # the buttons for those that run on a timer

    # Characters

    @abstractmethod
    def create(self, sheet: Any) -> C:
        """Return an unhurt character with this sheet."""

    @abstractmethod
    def revise(self, character: C, sheet: Any) -> C:
        """Return the character with an edited sheet, and the same condition."""

    def is_minor(self, character: C) -> bool:
        """Return whether the app rolls for them even when the players roll their own dice."""
        return False

    # The clock. These see one character and nothing else, which the forecast depends on.

    def take_in(self, character: C, before: S, scene: S, table: Table[H]) -> C:
        """Return the character under their scene's effects, and adjusted to it."""
        if character.effects != scene.effects:
            character = character.but(effects=scene.effects)
        return self.adjust(character, before, scene, table)

    @abstractmethod
    def adjust(self, character: C, before: S, scene: S, table: Table[H]) -> C:
        """Return the character, brought up to date after a command or a change of scene. Doing it twice is harmless."""

    @abstractmethod
    def due_in(self, character: C, scene: S, house: H) -> int | None:
        """Return the seconds until something is due: 0 if it is now, and None if nothing ever will be."""

    @abstractmethod
    def elapse(self, character: C, scene: S, house: H, seconds: int) -> C:
        """Return the character so many seconds later, never past what is due. Two spans must equal their sum."""

    @abstractmethod
    def settle(self, character: C, scene: S, table: Table[H]) -> C:
        """Return the character once all that is due now has been rolled and applied."""

    @abstractmethod
    def severity(self, character: C, house: H) -> Severity:
        """Return how badly off they are."""

    def is_dead(self, character: C, house: H) -> bool:
        return self.severity(character, house) == Severity.DEAD

    def is_down(self, character: C, house: H) -> bool:
        """Return whether they are off their feet or dead, which a forecast gives the chance of.

        Override it if someone can be dying and still on their feet.
        """
        return self.severity(character, house) >= Severity.DOWN

    def disabling_state(self, character: C, house: H) -> str:
        """Return the state that stops a living character from acting, such as "Stunned", or "" if none does."""
        return "Incapacitated" if self.is_down(character, house) else ""

    def can_walk(self, character: C, house: H) -> bool:
        """Return whether a living character can keep up with a march."""
        return not self.disabling_state(character, house)

    def dies_in(self, character: C) -> int | None:
        """Return the seconds until they die, if a death clock is running."""
        return None

    def suffers_from(self, character: C, cause: str) -> bool:
        """Return whether they have yet to recover from what they were rescued from."""
        return False

    def appetite(self, character: C, need: str, house: H) -> tuple[int, float]:
        """Return how many heads take "food" or "water" from the stock, and how many usual shares each takes."""
        return int(not self.is_dead(character, house)), 1

    # What is shown

    @abstractmethod
    def card(self, member: Member[C], world: World[C, S, H]) -> Card:
        """Return what a member's card shows."""

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """Return those of one character's events, other than rolls, that the story of a command or a day tells."""
        return latest_of_each(events, lambda event: event.kind)

    def gravity(self, event: Event) -> Gravity:
        """Return how much an event from `sum_up` matters. Harm is told first, and speaks for the roll that failed."""
        return Gravity.NEWS

    def harm(self, before: C, after: C, house: H) -> tuple[Severity, str]:
        """Return what a hazard did to them, in a word or two for a bar of odds: "Nothing", "Shaken", "2 Wounds"."""
        severity = self.severity(after, house)
        return (
            (Severity.FINE, "Nothing")
            if severity == self.severity(before, house)
            else (severity, severity.name.title())
        )

    def simplified_for_forecast(self, character: C) -> C:
        """Return the character without details that can't change the odds, so that a forecast merges more branches."""
        return character

    def simplified_scene(self, scene: S) -> S:
        """Return a scene with the same effect on the clock, which stands for all like it, so that days share steps."""
        return scene

    def forecast_level(self, character: C, house: H) -> tuple[int, str, tuple[str, ...]]:
        """Return their band on a forecast's chart: a number that rises as they near going down, a name, and causes."""
        severity = self.severity(character, house)
        return severity, severity.name.title(), ()

    def as_players_know(self, character: C, world: World[C, S, H]) -> C:
        """Return the character without the GM's secrets, for the players' view."""
        return character

    def is_public(self, event: Event, known: set[str]) -> bool:
        """Return whether players may read of it. Asked of each event in turn, with `known` for its own notes."""
        return not event.secret

    @abstractmethod
    def report(self, character: C, house: H) -> dict[str, object]:
        """Return a character's entry in the output of `ordeal play`."""

    def picker(self, world: World[C, S, H]) -> Sequence[Action]:
        """Return the hazard picker's tiles. Each opens its command's form, where the GM says `who`."""
        return ()

    def starters(self) -> Sequence[Action]:
        """Return more tiles: ready-made hazards that are Ordeal's own, and not the book's."""
        return ()

    def read_hazards(self, text: str) -> Sequence[Action]:
        """Return the hazards in a paste that is written as the book writes them."""
        return finished(self.read_hazards_in_steps(text))

    def read_hazards_in_steps(self, text: str) -> Work[Sequence[Action]]:
        """Return what `read_hazards` does, yielding progress on the way. This is the one to override."""
        raise Refused("These rules have no written form for hazards.")

    def hazard_passages(self, text: str) -> Iterable[str]:
        """Return each part of a room's text that looks like a hazard as the book writes it, for `read_hazards`."""
        return ()

    def lying_in_wait(self, command: Command, name: str) -> Fixture | None:
        """Return a trap or an empty place for one of the picker's commands, if the rules have such a card for it."""
        return None

    def sites(self) -> Sequence[Any]:
        """Return the ready-made `Site`s."""
        return ()

    def ready_timers(self, house: H) -> Sequence[Timer]:
        """Return the lights and the powers that `start_timer` knows by name."""
        return LIGHTS

    def menu(self, world: World[C, S, H]) -> Sequence[Action]:
        """Return the buttons for what the GM can do to the whole party."""
        return ()

    def foraging(self, world: World[C, S, H]) -> Sequence[Action]:
        """Return the buttons for finding food and water, while supplies are counted."""
        return ()

    @abstractmethod
    def sample(self) -> Sequence[Command]:
        """Return the commands that set up a sample party, already in trouble. None may call for a roll."""

    @abstractmethod
    def reference(self) -> Sequence[Article]:
        """Return the articles of the rules reference."""


@cache
def rule_set(name: str) -> RuleSet[Any, Any, Any]:
    """Return the rule set of that name, or refuse."""
    rules: RuleSet[Any, Any, Any] = module_of(name, "rules").RULES
    return rules


def rules_of(world: World[C, S, H]) -> RuleSet[C, S, H]:
    """Return the rule set that a world is played by."""
    return rule_set(world.rules_name)
