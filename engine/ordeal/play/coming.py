"""What a card says is coming, put right for the camps, legs, shortages and timers' ends that lie ahead.

A rule set's card knows only the present scene. So where that changes first, the clock is run ahead to find the rolls.
"""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from typing import cast

from ordeal.basics.durations import DAY, soonest
from ordeal.model.cards import Card, Due, Severity
from ordeal.model.fixture import Fixture, fixtures_in
from ordeal.model.timers import SPARED
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.lookahead import Coming, coming_rolls
from ordeal.play.rescues import is_rescued

LEAST_AHEAD = 2 * DAY
MOST_STEPS = 120


def with_real_rolls(
    world: AnyWorld, cards: Mapping[int, Card], *, only_next: bool, secrets: bool = True
) -> dict[int, Card]:
    """Return the cards, by member id, with their rolls when the clock will make them.

    With `only_next`, it looks no further than each card's first line, which is all that a card's face shows.
    Without `secrets`, it adds no roll that is kept from the players.
    """
    stock = cast("Fixture | None", world.stock)
    runs_out = stock.due_in(world) if stock else None
    journeys = [each.foreseen(unhindered=False) for each in fixtures_in(world) if each.shapes_scene]
    others = soonest(runs_out, *(each.due_in(world) for each in journeys))
    turns = {
        team.name: runs_out if team.is_shut_in else soonest(team.turns_in(world.clock), others) for team in world.teams
    }
    unsure = {
        member.id: turn
        for member in world.active
        if member.id in cards
        and (turn := _turn_of(world, member, cards[member.id], turns[member.team], only_next=only_next)) is not None
        and _may_be_wrong(cards[member.id], turn, only_next=only_next)
    }
    if not unsure:
        return dict(cards)

    span = max(_span(cards[member]) for member in unsure)
    # A leg in the desert doubles the need for water.
    is_needed = stock and (stock.lacking or (runs_out is not None and runs_out <= 2 * span))
    ahead = replace(world, fixtures=(stock, *journeys) if stock and is_needed else tuple(journeys))
    found: dict[int, dict[str, Coming]] = {member: {} for member in unsure}
    looked, wanted = 0, set(unsure)
    for looked, rolls in coming_rolls(ahead, span, MOST_STEPS, wanted):  # noqa: B007
        for each in rolls:
            if each.roll.needs and (secrets or not each.is_secret) and each.seconds <= _span(cards[each.member]):
                found[each.member].setdefault(each.roll.title, each)
                if only_next:
                    wanted.discard(each.member)
    return {**cards, **{each: _corrected(cards[each], turn, found[each], looked) for each, turn in unsure.items()}}


def _turn_of(world: AnyWorld, member: AnyMember, card: Card, teams_turn: int | None, *, only_next: bool) -> int | None:
    """Return the seconds for which a member's card is sure to be right."""
    if is_rescued(member) and not only_next:
        return 0
    has_rolls = any(due.by_scene for due in card.due)
    theirs = (each for each in world.timers_of(member) if not each.repeats)
    # A timer ends before any roll at that instant.
    ends = (each.left - 1 for each in theirs if any(has_rolls or effect.kind == SPARED for effect in each.in_force))
    return soonest(teams_turn, *ends)


def _span(card: Card) -> int:
    """Return how far to look: a day past the latest roll that the scene calls for, since a night may put it off."""
    return max([LEAST_AHEAD, *((due.seconds or 0) + DAY for due in card.due if due.by_scene)])


def _may_be_wrong(card: Card, turn: int, *, only_next: bool) -> bool:
    if card.severity == Severity.DEAD or turn > _span(card):
        return False
    times = (due.seconds for due in card.due if not due.quiet and due.seconds is not None)
    return not (only_next and any(time <= turn for time in times))


def _corrected(card: Card, turn: int, found: dict[str, Coming], looked: int) -> Card:
    """Return the card with each roll that comes after the turn moved, dropped or added, as far as was looked."""
    order, unlisted, lines = {title: place for place, title in enumerate(found)}, dict(found), []
    for due in card.due:
        coming = unlisted.pop(due.roll.title, None) if due.roll else None
        if not due.by_scene or (due.seconds or 0) <= turn:
            lines.append(due)
        elif coming:
            lines.append(replace(due, seconds=coming.seconds, roll=coming.roll))
        elif (due.seconds or 0) > looked:
            lines.append(due)
    lines += (Due(f"{each.roll.title} roll", each.seconds, each.roll, by_scene=True) for each in unlisted.values())
    if card.dies_in is not None:
        # Beside a death clock, a roll that comes after it would read as a reprieve.
        lines = [due for due in lines if not due.by_scene or (due.seconds or 0) < max(card.dies_in, turn + 1)]

    def when(due: Due) -> tuple[float, int]:
        """Return its place. At one instant, what isn't rolled comes first, then rolls as the clock makes them."""
        place = order.get(due.roll.title, len(order)) if due.roll else -1
        return inf if due.seconds is None else due.seconds, place

    return replace(card, due=tuple(sorted(lines, key=when)))
