"""What the players may know. Their display, the printout and the chat copy all come from `public_view`."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ordeal.adventure.journeys.progress import Progress
from ordeal.adventure.sites.delve import delves_in
from ordeal.basics.durations import until_hour
from ordeal.campaign import AnyCampaign
from ordeal.dice.questions import Roll
from ordeal.model.cards import Card, Due, Gauge, Severity
from ordeal.model.climates import DAWN
from ordeal.model.ruleset import rules_of
from ordeal.model.table import NO_CHARACTER
from ordeal.model.team import Team
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.apply import prompt
from ordeal.play.coming import with_real_rolls
from ordeal_web.views.agenda import Item, next_for_each
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.timers import Bar, bars_of, held_by
from ordeal_web.views.window import Window, stocks_in, window_on


class Who(NamedTuple):
    id: int
    name: str


class PublicCard(NamedTuple):
    who: Who
    card: Card


class ShownRoom(NamedTuple):
    name: str
    words: str


@dataclass(frozen=True, slots=True)
class PublicView:
    clock: int
    teams: list[tuple[Window, list[PublicCard]]]
    stocks: list[tuple[str, tuple[Gauge, ...]]]
    asked: list[tuple[Who, Roll]]  # the rolls that the table is waiting on
    coming: list[Item]  # or else those that come next
    timers: tuple[list[Bar], int]
    room: ShownRoom | None

    @property
    def cards(self) -> list[PublicCard]:
        return [each for _, theirs in self.teams for each in theirs]


def public_view(fmt: Formatter, campaign: AnyCampaign) -> PublicView:
    """Return all that the players may see. A team with nobody whom they know of is left out, scene and name."""
    world, delves = _without_secret_timers(campaign.world), delves_in(campaign.world)
    here = delves.here if delves.is_revealed else None
    members = [each for each in world.active if not each.hidden]
    known = {each.id: _as_players_know(world, each) for each in members}
    teams = [team for team in world.teams if any(each.team == team.name for each in members)]
    shown = [
        (
            window_on(fmt, team, is_split=len(teams) > 1, here=here),
            [PublicCard(_who(each), _allowed(world, known[each.id])) for each in members if each.team == team.name],
        )
        for team in teams or [Team.new("", rules_of(world).scene)]
    ]
    asked = [
        (_who(row.member), row.open)
        for row in prompt(campaign)
        if isinstance(row.open, Roll) and not row.asked[-1].is_secret and row.member.id != NO_CHARACTER
    ]
    coming = [] if campaign.pending else _coming(world, members, known)
    room = ShownRoom(here.room.name, here.room.words) if here and (here.room.name or here.room.words) else None
    return PublicView(world.clock, shown, stocks_in(world), asked, coming, bars_of(fmt, world.timers), room)


def _without_secret_timers(world: AnyWorld) -> AnyWorld:
    """Return the world as if the secret timers and their effects weren't there."""
    if not world.timers:
        return world
    known = world.but(timers=tuple(each for each in world.timers if not world.keeps_secret(each)))
    holders = (each for each in known.members if each.holds)
    return known.with_members(
        *(each.but(character=each.character.but(effects=known.effects_on(each))) for each in holders)
    )


def _who(member: AnyMember) -> Who:
    return Who(member.id, member.name)


def _as_players_know(world: AnyWorld, member: AnyMember) -> Card:
    rules = rules_of(world)
    card = rules.card(replace(member, character=rules.as_players_know(member.character, world)), world)
    return replace(card, held=held_by(world, member))


def _allowed(world: AnyWorld, card: Card) -> Card:
    """Return a new card, built from only the fields that are named here."""
    return Card(
        card.status,
        card.severity,
        dies_in=card.dies_in if world.preferences.show_death_clocks else None,
        dies_of=card.dies_of,
        penalties=card.penalties,
        effects=card.effects,
        held=card.held,
        tracks=tuple(replace(track, set_by=None) for track in card.tracks),
        tags=card.tags,
        helps=card.helps,
        subtitle=card.subtitle,
    )


def _coming(world: AnyWorld, members: list[AnyMember], known: dict[int, Card]) -> list[Item]:
    """Return each one's next roll. Whether the dying will live to make a later one would tell of their death clock."""

    def rolls(card: Card) -> tuple[Due, ...]:
        return tuple(due for due in card.due if due.roll and not (due.by_scene and card.severity >= Severity.DYING))

    cards = {key: replace(card, due=rolls(card)) for key, card in known.items()}
    living = {key: card for key, card in cards.items() if card.severity < Severity.DYING}
    cards |= with_real_rolls(_without_events(world), living, only_next=True, secrets=False)
    items = next_for_each({each.name: cards[each.id] for each in members})
    # A roll that comes tomorrow would tell of tomorrow's weather.
    is_rolled = any(team.almanac.climate for team in world.teams)
    return [each for each in items if not is_rolled or each.seconds < until_hour(world.clock, DAWN)]


def _without_events(world: AnyWorld) -> AnyWorld:
    for trek in (each for each in world.fixtures if isinstance(each, Progress)):
        world = world.with_fixture(replace(trek, journey=replace(trek.journey, events=())))
    return world
