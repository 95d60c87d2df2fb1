"""Everything that a command can change: the clock, the party and its teams, and what lies in wait for them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar, cast

from ordeal.basics.durations import HOUR
from ordeal.basics.grammar import Subject, subject
from ordeal.basics.numerals import quoted
from ordeal.basics.quick_copy import QuickCopy
from ordeal.model.facts import Gear, S
from ordeal.model.fields import OneOf, Patch, Switch, Text, free_name, without_overrides
from ordeal.model.situation import SceneException, scene_in
from ordeal.model.team import Team
from ordeal.model.timers import Effects, Timer
from ordeal.refusal import Refused

MAX_CARDS = 60


@dataclass(frozen=True, slots=True)
class Sheet:
    """What a character is. A rule set adds its own described fields."""

    name: Annotated[str, Text("Name", required=True)]

    @property
    def heads(self) -> int:
        """How many share the card. A rule set that has groups makes this a field."""
        return 1

    @property
    def subject(self) -> Subject:
        """Who they are in a sentence."""
        return subject(self.name, is_group=self.heads > 1)


@dataclass(frozen=True)
class Character(QuickCopy):
    """A sheet and a condition. Timers are relative, never timestamps, so that equal conditions are equal values."""

    sheet: Sheet
    # What was sprung on them, where the GM stopped before they rolled. Each has a `label`.
    owed: tuple[Any, ...] = field(default=(), kw_only=True)
    # Their scene's, which `RuleSet.take_in` copies here for the rules that are given no scene.
    effects: Effects = field(default=(), kw_only=True)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A rule set's Settings: described fields, each with a default."""

    note: ClassVar[str] = ""  # atop their form


C = TypeVar("C", bound=Character)
H = TypeVar("H", bound=HouseRules)
Roller = Literal["usual", "app", "table"]


class Lift(NamedTuple):
    """How someone on a journey is borne."""

    rides: bool  # or else they are carried
    until_up: bool  # it ends by itself once they can walk


@dataclass(frozen=True)
class Member(QuickCopy, Generic[C]):
    """A character's place in the party."""

    id: int
    character: C
    team: str
    gear: Gear = field(default_factory=Gear)
    exceptions: tuple[SceneException, ...] = ()
    benched: bool = False
    hidden: bool = False  # from the players
    roller: Roller = "usual"
    note: str = ""
    ahead: int = 0  # seconds already settled, by taking their turn before the round is passed
    animal: str = ""  # the kind, for a pack animal
    lift: Lift | None = None
    holds: tuple[str, ...] = ()  # the names of their timers

    @property
    def name(self) -> str:
        return self.character.sheet.name

    @property
    def subject(self) -> Subject:
        """Who they are in a sentence."""
        return self.character.sheet.subject


@dataclass(frozen=True, slots=True)
class Preferences:
    dice: Annotated[Literal["app", "table"], OneOf("Who rolls", {"app": "The app", "table": "The table"})] = "app"
    table_rolls_extras: Annotated[bool, Switch("The table also rolls for the GM's minor characters")] = False
    table_rolls_incidentals: Annotated[bool, Switch("The table also rolls durations and tables")] = False
    units: Annotated[
        Literal["imperial", "metric"], OneOf("Units", {"imperial": "°F and feet", "metric": "°C and metres"})
    ] = "imperial"
    show_death_clocks: Annotated[bool, Switch("Show players exact death clocks and doom")] = False

    @property
    def metric(self) -> bool:
        return self.units == "metric"


@dataclass(frozen=True, slots=True)
class FixtureData:
    """What a world stores of a trap, a burning room or the like. `Fixture` adds what one does."""

    name: str
    origin: str = field(default="", kw_only=True)  # if a site's room put it here: which, and as which of its hazards
    tag: ClassVar[str]
    is_card: ClassVar[bool] = True  # or else it is neither shown nor counted as one
    is_stock: ClassVar[bool] = False  # whether it can run out, and so limit the ration

    @property
    def lacking(self) -> Patch:
        """For a stock: the facts that hold because it has run out."""
        return ()


@dataclass(frozen=True, slots=True)
class Alarm:
    """Who halted the clock, or else a fixture's reason. It is shown only for as long as it holds."""

    member: int = 0
    reason: str = ""


F = TypeVar("F", bound=FixtureData)


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=HasName)


def find_named(things: Iterable[Named], name: str, missing: str, field: str) -> Named:
    """Return the one of that name, in any letter case, and with or without direction overrides; or refuse."""
    things = tuple(things)
    for folded in (str.casefold, lambda each: without_overrides(each).casefold()):
        for thing in things:
            if folded(thing.name) == folded(name):
                return thing
    raise Refused(f"{missing} {quoted(name)}.", field)


@dataclass(frozen=True)
class World(QuickCopy, Generic[C, S, H]):
    rules_name: str
    house: H
    teams: tuple[Team, ...]
    members: tuple[Member[C], ...] = ()
    fixtures: tuple[FixtureData, ...] = ()
    preferences: Preferences = Preferences()
    clock: int = 8 * HOUR
    until: int = 0  # where a halted jump was bound
    halted: str = ""  # and why it stopped, unless its alarms say
    note: str = ""
    last_id: int = 0
    alarms: tuple[Alarm, ...] = ()
    between_sessions: bool = False
    timers: tuple[Timer, ...] = ()
    # Since when the GM has passed time by the round. It only numbers them, so it makes no two worlds unequal.
    rounds_from: int | None = field(default=None, compare=False)

    @property
    def active(self) -> list[Member[C]]:
        return [member for member in self.members if not member.benched]

    @property
    def time_left(self) -> int:
        """What is on offer after a halt: the rest of the jump, camp or route."""
        return max(self.until - self.clock, *(team.time_left for team in self.teams))

    def member(self, name: str, field: str = "who") -> Member[C]:
        return find_named(self.members, name, "Nobody in the party is called", field)

    def subject(self, name: str) -> Subject:
        """Return who the member of that name is in a sentence, or just the name if there is none."""
        return next((each.subject for each in self.members if each.name == name), Subject(name))

    def named(self, names: tuple[str, ...]) -> list[Member[C]]:
        """Return these members, each once and in the order given, or refuse if there are none."""
        if not names:
            raise Refused("Pick at least one character.", "who")
        exact = {member.name: member for member in self.members}
        found = (exact.get(name) or self.member(name) for name in names)
        return list({member.id: member for member in found}.values())

    @property
    def has_journey(self) -> bool:
        """Whether any team is on a journey, or at the end of one."""
        return any(team.journey for team in self.teams)

    @property
    def has_team_at_site(self) -> bool:
        return any(team.is_at_site for team in self.teams)

    def teams_named(self, name: str) -> tuple[Team, ...]:
        """Return the team of that name, or with no name all of them."""
        return (self.team(name),) if name else self.teams

    def team(self, name: str, field: str = "team") -> Team:
        return find_named(self.teams, name, "No team is called", field)

    def fixture(self, kind: type[F], name: str, field: str = "") -> F:
        return find_named(
            (each for each in self.fixtures if isinstance(each, kind)), name, "Nothing here is called", field
        )

    def members_of(self, team: Team) -> list[Member[C]]:
        return [member for member in self.members if member.team == team.name]

    def team_scene(self, team: Team) -> S:
        """Return what a newcomer to the team would be in."""
        return cast("S", scene_in(self.rules_name, team, team.gear, (), self.lacking))

    def scene_of(self, member: Member[C]) -> S:
        """Return what a character is in now."""
        team = self.teams[0] if len(self.teams) == 1 else self.team(member.team)
        is_borne, effects = member.lift is not None, self.effects_on(member) if member.holds else ()
        return cast(
            "S",
            scene_in(
                self.rules_name, team, member.gear, member.exceptions, self.lacking, is_borne=is_borne, effects=effects
            ),
        )

    def timer(self, name: str) -> Timer:
        return find_named(self.timers, name, "No timer is called", "name")

    def timers_of(self, member: Member[C]) -> list[Timer]:
        return [each for each in self.timers if each.name in member.holds]

    def holders(self, timer: Timer) -> list[Member[C]]:
        return [each for each in self.members if timer.name in each.holds]

    def holders_so_far(self, timer: Timer) -> list[Member[C]]:
        """Return a timer's holders, and those for whom it has run out."""
        return [each for each in self.members if timer.name in each.holds or each.id in timer.last_holders]

    def effects_on(self, member: Member[C]) -> Effects:
        """Return what the member's timers do for them now. Two of one title don't stack."""
        effects = ((timer.title, effect) for timer in self.timers_of(member) for effect in timer.in_force)
        return tuple({(title, effect.kind, effect.on): effect for title, effect in effects}.values())

    def keeps_secret(self, timer: Timer) -> bool:
        """Return whether a timer is kept from the players: as a secret, or because all its holders are."""
        holders = self.holders_so_far(timer)
        return timer.is_secret or (bool(holders) and all(each.hidden for each in holders))

    @property
    def stock(self) -> FixtureData | None:
        """The supplies, if they are counted."""
        for each in self.fixtures:
            if each.is_stock:
                return each
        return None

    @property
    def lacking(self) -> Patch:
        """The facts that hold because a stock has run out."""
        return stock.lacking if (stock := self.stock) else ()

    def free_name(self, wanted: str) -> str:
        """Return the name, with a number after it if a card already has it."""
        return free_name(wanted, [card.name for card in self.members] + [card.name for card in self.fixtures])

    def with_members(self, *changed: Member[C]) -> "World[C, S, H]":
        by_id = {member.id: member for member in changed}
        return self.but(members=tuple([by_id.get(member.id, member) for member in self.members]))

    def with_character(self, member: Member[C], character: C) -> "World[C, S, H]":
        return self.with_members(replace(member, character=character))

    def with_teams(self, *changed: Team) -> "World[C, S, H]":
        by_name = {team.name: team for team in changed}
        return replace(self, teams=tuple(by_name.get(team.name, team) for team in self.teams))

    def with_fixture(self, fixture: FixtureData) -> "World[C, S, H]":
        """Return the world with the fixture in place of the one of its name, or else as a new card."""
        if any(each.name == fixture.name for each in self.fixtures):
            return replace(
                self, fixtures=tuple(fixture if each.name == fixture.name else each for each in self.fixtures)
            )
        if fixture.is_card and not fixture.origin:
            self._check_room()
        return replace(self, fixtures=(*self.fixtures, fixture))

    def without_fixture(self, fixture: FixtureData) -> "World[C, S, H]":
        return replace(self, fixtures=tuple(each for each in self.fixtures if each.name != fixture.name))

    def joined_by(self, member: Member[C]) -> "World[C, S, H]":
        """Return the world with a new member, who gets the next id."""
        self._check_room()
        return replace(self, members=(*self.members, replace(member, id=self.last_id + 1)), last_id=self.last_id + 1)

    def with_timer(self, timer: Timer) -> "World[C, S, H]":
        """Return the world with the timer in place of the one of its name, in any letter case, or else last."""
        timers = {each.name.casefold(): each for each in (*self.timers, timer)}
        return self.but(timers=tuple(timers.values()))

    def without_timer(self, timer: Timer) -> "World[C, S, H]":
        return self.with_holders(timer, ()).but(timers=tuple(each for each in self.timers if each.name != timer.name))

    def with_holders(self, timer: Timer, holders: Iterable[Member[C]]) -> "World[C, S, H]":
        """Return the world with just these members holding the timer."""
        changed = {each.id for each in holders} ^ {each.id for each in self.holders(timer)}
        members = (each for each in self.members if each.id in changed)
        return self.with_members(*(each.but(holds=tuple(sorted({*each.holds} ^ {timer.name}))) for each in members))

    @property
    def cards(self) -> int:
        """How many count towards `MAX_CARDS`. What lies in a site's room doesn't."""
        return len(self.members) + sum(each.is_card and not each.origin for each in self.fixtures)

    def _check_room(self) -> None:
        if self.cards >= MAX_CARDS:
            raise Refused(f"A campaign holds at most {MAX_CARDS} cards. Remove one first.")


AnyWorld = World[Any, Any, Any]
AnyMember = Member[Any]
