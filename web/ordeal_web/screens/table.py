"""The table screen: the clock, the scenes, the cards and the dock."""

from typing import Any

from markupsafe import Markup

from ordeal.cards import Severity
from ordeal.commands.settings import EndSession
from ordeal.durations import HOUR, time_of_day
from ordeal.engine import prompt
from ordeal.prompts import lead_title
from ordeal.scenes import HEADLINE, Team, patched, phrases
from ordeal.world import AnyWorld
from ordeal_web import shelf
from ordeal_web.entry import Entry
from ordeal_web.look import Look
from ordeal_web.screens.seats import Seat, follow_the_sheet, look_ahead, seat_of
from ordeal_web.screens.standing import standing_sheets
from ordeal_web.visit import Visit

_TOLD_IN_FULL = 2
_NAMED_IN_SUMMARY = 6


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
    headlines = [(each.name, each.headline(world)) for each in world.fixtures]
    fixtures = [(each, each.card(world)) for each, (_, line) in zip(world.fixtures, headlines, strict=True) if not line]
    summary = _summary(entry, seats, look)
    if visit.campaign.pending:
        rows = prompt(visit.campaign)
        follow_the_sheet(seats, rows)
        rows = [row for row in rows if row.open or row.can_take_back or row.declined]
        news = Markup("; ").join(look.sentence(row.news) for row in rows if row.news)
        dock = visit.render("prompt.html", look=look, world=world, rows=rows, title=lead_title(rows), news=news)
    else:
        look_ahead(world, seats)
        in_rounds = any(card.in_rounds for card in (*(seat.card for seat in seats), *(card for _, card in fixtures)))
        dock = visit.render("dock.html", look=look, world=world, entry=entry, summary=summary, in_rounds=in_rounds)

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
