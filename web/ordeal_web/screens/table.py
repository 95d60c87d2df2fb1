"""The table screen: the clock, the scenes, the cards and the dock."""

from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from ordeal.cards import Action, Card, Due, Severity
from ordeal.commands.settings import EndSession
from ordeal.commands.time import TakeTurn
from ordeal.durations import DAY, HOUR, time_of_day
from ordeal.engine import prompt
from ordeal.lookahead import next_rolls
from ordeal.prompts import Reopen, Row, lead_title
from ordeal.questions import Roll
from ordeal.scenes import HEADLINE, Team, patched, phrases
from ordeal.world import AnyMember, AnyWorld
from ordeal_web import shelf
from ordeal_web.look import Look
from ordeal_web.screens.standing import standing_sheets
from ordeal_web.shelf import Entry
from ordeal_web.visit import Visit

_LOOKAHEAD = 2 * DAY
_TOLD_IN_FULL = 2
_NAMED_IN_SUMMARY = 6


@dataclass(slots=True)
class Seat:
    """A member's card, with what the app adds to it."""

    member: AnyMember
    card: Card
    own: list[str]  # how their scene differs from their team's
    changed: bool = False


def seat_of(visit: Visit, member: AnyMember, *, offer_reroll: bool) -> Seat:
    world, latest = visit.world, visit.campaign.latest
    card, added = world.rules.card(member, world), []
    if offer_reroll and latest and member.id in latest.offers:
        added.append(Action(latest.offers[member.id], Reopen(who=member.name), icon="rotate-ccw"))
    if card.in_rounds and not member.ahead and not member.benched:
        added.append(Action(TakeTurn.title, TakeTurn(who=member.name), icon="swords"))
    if added:
        card = replace(card, actions=(*added, *card.actions))
    if not member.own:
        return Seat(member, card, [])
    usual = world.team_scene(world.team(member.team))
    return Seat(member, card, phrases(world.scene_of(member), unlike=usual, metric=world.preferences.metric))


def _look_ahead(world: AnyWorld, seats: list[Seat]) -> None:
    """A card knows only the present scene. Where that changes before the card's next line, find the real next roll."""
    turns = {team.name: team.turns_in(world.clock) for team in world.teams}

    def is_unsure(seat: Seat) -> bool:
        turn, times = turns[seat.member.team], (due.seconds for due in seat.card.due if not due.quiet)
        is_alive = seat.card.severity < Severity.DEAD
        return is_alive and turn is not None and not any(time is not None and time <= turn for time in times)

    if unsure := {seat.member.id: seat for seat in seats if is_unsure(seat)}:
        alone = replace(world, members=tuple(seat.member for seat in unsure.values()), fixtures=())
        for member, (seconds, roll) in next_rolls(alone, _LOOKAHEAD, wanted=set(unsure), most_steps=40).items():
            card = unsure[member].card
            sooner = (due for due in card.due if not due.roll and due.seconds is not None and due.seconds <= seconds)
            later = (
                due
                for due in card.due
                if (due.seconds or 0) > seconds and not (due.roll and due.roll.title == roll.title)
            )
            due = (*sooner, Due(f"{roll.title} roll", seconds, roll), *later)
            if card.dies_in is not None and card.dies_in <= seconds:
                # Beside a death clock, a roll that comes after it would read as a reprieve.
                due = tuple(each for each in card.due if not each.roll)
            unsure[member].card = replace(card, due=due)


def _follow_the_sheet(seats: list[Seat], rows: list[Row]) -> None:
    """A card stands as it did before this instant. Of the rolls that it has due now, some have been made."""
    asked = {row.member.id: row.open for row in rows}
    for seat in seats:
        later = tuple(due for due in seat.card.due if due.seconds != 0 or not due.roll)
        if seat.member.id in asked and later != seat.card.due:
            roll = asked[seat.member.id]
            now = (Due(f"{roll.title} roll", 0, roll),) if isinstance(roll, Roll) else ()
            seat.card = replace(seat.card, due=(*now, *later))


def scene_line(world: AnyWorld, team: Team[Any]) -> list[str]:
    line = phrases(world.team_scene(team), unlike=world.rules.scene(), metric=world.preferences.metric, mark=HEADLINE)
    routine = team.routine_now
    if not team.route:
        presets = (each for each in world.rules.presets if each.routine == routine)
        line[:0] = (each.name for each in presets if patched(team.scene, each.changes) == team.scene)
    if team.camp:
        line.append(f"in camp until {time_of_day(world.clock + team.camp.left)}")
    elif routine.follow:
        line.append(
            f"in camp until {time_of_day(routine.start * HOUR)}"
            if team.night
            else f"camp at {time_of_day(routine.end * HOUR)}"
        )
    return line


def paint(visit: Visit, entry: Entry | None = None, *, after_break: bool = False) -> None:
    """`entry` is the latest, where this visit has just made it."""
    head, world, store = visit.head, visit.world, visit.store
    look = Look(world, visit.jinja)
    redo = ""
    if not entry:
        store.require(shelf.journal_key(head.id, head.position), shelf.journal_key(head.id, head.position + 1))
        entry = shelf.read_entry(store, head, head.position)
        redo = shelf.read_entry(store, head, head.position + 1).label if head.history.can_redo else ""

    passed = {event.member: event.roll.passed for event in entry.events if event.roll and event.roll.passed is not None}
    changed = {event.member for event in entry.events if not event.roll}
    seats = [seat_of(visit, member, offer_reroll=not passed.get(member.id)) for member in world.active]
    for seat in seats:
        seat.changed = seat.member.id in changed
    rows = prompt(visit.campaign) if visit.campaign.pending else []
    if visit.campaign.pending:
        _follow_the_sheet(seats, rows)
    else:
        _look_ahead(world, seats)
    headlines = [(each.name, each.headline(world)) for each in world.fixtures]
    fixtures = [(each, each.card(world)) for each, (_, line) in zip(world.fixtures, headlines, strict=True) if not line]
    summary = _summary(entry, seats, look)

    table = visit.render(
        "table.html",
        look=look,
        head=head,
        world=world,
        entry=entry,
        redo=redo,
        teams=[
            (team, scene_line(world, team), [s for s in seats if s.member.team == team.name]) for team in world.teams
        ],
        headlines=[each for each in headlines if each[1]],
        fixtures=fixtures,
        recap=seats if after_break or entry.label == EndSession.title else None,
        journal=_side_journal(visit, look, entry) if visit.request.get("wide") else "",
    )
    if visit.campaign.pending:
        rows = [row for row in rows if row.open or row.can_take_back or row.declined]
        news = Markup("; ").join(look.sentence(row.news) for row in rows if row.news)
        dock = visit.render("prompt.html", look=look, world=world, rows=rows, title=lead_title(rows), news=news)
    else:
        in_rounds = any(card.in_rounds for card in (*(seat.card for seat in seats), *(card for _, card in fixtures)))
        dock = visit.render("dock.html", look=look, world=world, entry=entry, summary=summary, in_rounds=in_rounds)
    visit.paint(table=table, dock=dock, sheets=standing_sheets(visit))
    visit.response["stamp"] = visit.stamp
    if store.writes:
        visit.response["announce"] = f"{entry.began or entry.label}. {summary.unescape()}"
        if store.get(shelf.PLAYERS) is not None:
            from ordeal_web.screens.players import publish

            publish(visit)


def _summary(entry: Entry, seats: list[Seat], look: Look) -> Markup:
    """What the last command came to."""
    if len(entry.events) <= _TOLD_IN_FULL:
        return Markup("; ").join(map(look.sentence, entry.events))
    touched = {event.member for event in entry.events}
    seats = [seat for seat in seats if seat.member.id in touched]
    ailing = [seat for seat in seats if seat.card.severity > Severity.FINE]
    ailing.sort(key=lambda seat: (-seat.card.severity, not seat.changed))
    words = [
        f"{seat.member.name} {'' if seat.changed else 'still '}{seat.card.status}"
        for seat in ailing[:_NAMED_IN_SUMMARY]
    ]
    if len(ailing) > _NAMED_IN_SUMMARY:
        words.append(f"and {len(ailing) - _NAMED_IN_SUMMARY} more")
    elif fine := [seat.member.name for seat in seats if seat.card.severity == Severity.FINE]:
        words.append(f"{fine[0] if len(fine) == 1 else 'the rest' if ailing else 'all'} fine")
    return Markup(", ").join(words) or look.sentence(entry.events[-1])


def _side_journal(visit: Visit, look: Look, entry: Entry) -> Markup:
    from ordeal_web.screens.journal import latest_lines

    return latest_lines(visit, look, entry)
