"""What a card says, in terms that fit any rule set. Cards are derived, and never stored."""

from dataclasses import dataclass
from enum import IntEnum
from math import inf

from ordeal.dice.questions import Effect, Modifier, Roll
from ordeal.model.command import Command


class Severity(IntEnum):
    """How badly off someone is. Passing time halts when someone's rises to DOWN or beyond."""

    FINE = 0
    HURT = 1
    BAD = 2
    DOWN = 3
    DYING = 4
    DEAD = 5


@dataclass(frozen=True, slots=True)
class Action:
    """A button. It runs its command at once, or opens the command's form with these values if it `asks`."""

    label: str
    command: Command
    icon: str = ""
    asks: bool = False
    why_not: str = ""  # why the rules forbid it now
    urgent: bool = False  # it can't wait, so it is on the character's row, and not only in the opened card


@dataclass(frozen=True, slots=True)
class Tile(Action):
    """A ready-made hazard in the picker. Its label is its name, which favourites and recents store."""

    asks: bool = True
    situation: str = ""  # the heading that it stands under; with none, it comes last
    variant_of: str = ""  # the label of the tile whose form offers it. It then shows only when it is searched for.
    keywords: str = ""  # other words that a search finds it by
    choice: str = ""  # a field of its hazard, each option of which a search finds as well: "Lethal poison"


@dataclass(frozen=True, slots=True)
class Track:
    """A row of pips, or a plain count where it has no `size`."""

    label: str
    count: int
    size: int = 0
    causes: tuple[str, ...] = ()  # of the filled pips
    set_by: Command | None = None  # a command with a field `count`, which tapping a pip fills in
    always: bool = False  # on the card's face even at nothing
    icon: str = ""
    icons: tuple[str, ...] = ()  # of the filled pips, where their causes have icons of their own
    in_words: str = ""  # for a row that has room for only one track's pips: "2 Wounds"


@dataclass(frozen=True, slots=True)
class Due:
    """A line on a card that says what comes next, and when."""

    label: str  # "Cold roll"
    seconds: int | None  # None while it waits on something, which the label names
    roll: Roll | None = None
    actions: tuple[Action, ...] = ()  # to change or end it by hand
    quiet: bool = False  # only in the opened card
    by_scene: bool = False  # it follows from the present scene, so a camp or a new leg may move it
    relieves: bool = False  # they will be the better for it


@dataclass(frozen=True, slots=True)
class Gauge:
    """How long something lasts, for the window on the scene."""

    name: str  # "Water"
    icon: str
    reading: str  # "2 d"
    in_words: str  # "for 2 days"
    is_low: bool = False


@dataclass(frozen=True, slots=True)
class Held:
    """A timer, as its holder's row names it."""

    name: str
    icon: str
    is_helpful: bool


@dataclass(frozen=True, slots=True)
class Card:
    """All that is shown of one character or fixture."""

    status: str  # the worst state: "Exhausted"
    severity: Severity = Severity.FINE
    dies_in: int | None = None
    dies_of: str = ""
    penalties: tuple[Modifier, ...] = ()  # to all rolls
    effects: tuple[Effect, ...] = ()
    held: tuple[Held, ...] = ()
    tracks: tuple[Track, ...] = ()
    tags: tuple[str, ...] = ()  # the other states: "Shaken", "Burning 2d6"
    due: tuple[Due, ...] = ()  # soonest first
    helps: tuple[str, ...] = ()  # what would lift it: "warmth"
    actions: tuple[Action, ...] = ()  # only those that make sense now
    in_rounds: bool = False  # something here runs by the round
    subtitle: str = ""  # "×6", "Haunt"
    facts: tuple[tuple[str, str], ...] = ()  # in the opened card: ("Toughness", "7 (2)")
    overrides: tuple[Action, ...] = ()  # in the opened card
    icon: str = ""  # a fixture's, in place of a character's initial
    trigger: str = ""  # of a trap or the like: what sets it off
    does: str = ""  # and what it then does

    @property
    def is_fine(self) -> bool:
        """Whether it is a character's, and nothing ails them."""
        return self.severity == Severity.FINE and not self.icon

    @property
    def is_grave(self) -> bool:
        """Whether they are down or dying, and not dead."""
        return Severity.DOWN <= self.severity < Severity.DEAD

    @property
    def relief_in(self) -> float:
        """The seconds until they are next the better for time passing, or infinity."""
        return min((due.seconds for due in self.due if due.relieves and due.seconds), default=inf)

    @property
    def next_due(self) -> Due | None:
        """What their row says is next."""
        return next((due for due in self.due if not due.quiet), None)


@dataclass(frozen=True, slots=True)
class Article:
    """An entry in the rules reference. A paragraph may begin "Ruling: " or "Setting: "."""

    title: str
    paragraphs: tuple[str, ...]
    keywords: str = ""  # other words that a search finds it by
