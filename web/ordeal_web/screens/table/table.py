"""The table screen: the window on the scene, the party's rows and the dock."""

from dataclasses import replace
from typing import NamedTuple

from ordeal.adventure.journeys.progress import Notice, Progress
from ordeal.adventure.sites.commands import LeaveSite, RevealRoom
from ordeal.adventure.sites.delve import delves_in, here_in
from ordeal.basics.durations import DAY
from ordeal.commands.hazards import Strike
from ordeal.model.cards import Action, Card
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import Summary, tallied
from ordeal.model.timers import BY_THE_ROUND
from ordeal.model.world import AnyWorld
from ordeal.play.apply import rerun
from ordeal.play.rows import rows_of
from ordeal.play.timers import running
from ordeal_web.context import Context
from ordeal_web.screens.journal.journal import keys_beside_cards, latest_days
from ordeal_web.screens.journal.last_day import Told, last_day
from ordeal_web.screens.table.member_cards import card_for, follow_the_sheet, look_ahead
from ordeal_web.screens.table.ready_sheets import dock, ready_sheets, scene_sheets
from ordeal_web.screens.table.roll_sheet import roll_sheet
from ordeal_web.screens.table.session import recap
from ordeal_web.screens.table.summary import step_label, summary_of
from ordeal_web.screens.table.time_bar import time_bar
from ordeal_web.storage import campaigns
from ordeal_web.views.agenda import agenda
from ordeal_web.views.day_story import MARCHED
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.story import latest_line
from ordeal_web.views.timers import bars_of
from ordeal_web.views.window import stocks_in, window_on

ROOMY_ROWS = 6  # with more, or with any expanded, the latest result is cut short


class Latest(NamedTuple):
    """The last command, and what it came to."""

    label: str
    said: str


def records_for_painting(context: Context) -> list[str]:
    """Return the keys of the records that `paint` may read after a command."""
    if not context.request.get("wide") and not context.world.has_journey:
        return [campaigns.PLAYERS]
    return [campaigns.PLAYERS, *keys_beside_cards(context)]


def paint(context: Context, *, after_break: bool = False, redo: str | None = None) -> None:
    """Render the table and the dock. `redo` names the next step, if the caller knows it."""
    context.see_writes()
    head, world, pending = context.head, context.world, context.campaign.pending
    fmt, summary, is_wide = Formatter(world, context.jinja), summary_of(context), context.request.get("wide")
    if redo is None:
        redo = step_label(context, head.position + 1) if head.history.can_redo else ""
    party = [card_for(context, member, is_opened=False) for member in world.active]
    stocks = stocks_in(world)
    treks = [each for each in world.fixtures if isinstance(each, Progress)]
    in_window = {*dict(stocks), *(each.name for each in treks)}
    delves, shown_fixtures = delves_in(world), (each for each in fixtures_in(world) if each.name not in in_window)
    fixtures = [(each, each.card(world)) for each in shown_fixtures if each.is_card]
    in_room = [each for each in fixtures if delves.here and each[0].origin.startswith(delves.here.path)]
    in_rounds = _runs_by_the_round(world, [*(each.card for each in party), *(card for _, card in fixtures)])

    tallies = summary.tallies
    if pending:
        run = rerun(pending)
        rows, this_step = rows_of(run), tallied((), run.events, rules_of(world).sum_up)
        follow_the_sheet(party, rows)
        # The rows say how each roll went.
        said = latest_line(fmt, [replace(each, passed=0, failed=0, outcome="") for each in this_step])
        foot = roll_sheet(context, fmt, pending, rows, said)
        tallies += this_step
    else:
        look_ahead(world, party, is_opened=False)
        said = latest_line(fmt, tallies)
        foot = dock(context, time_bar(context.campaign, fmt, party, in_rounds=in_rounds))
    changed = {each.member for each in tallies if each.events}
    for shown in party:
        shown.changed = shown.member.id in changed

    is_pressed = any(each.card.is_grave or each.urgent for each in party)
    told = None if pending or is_pressed or delves.here else last_day(context)
    latest = _latest(fmt, summary, said, told) if head.position and not (pending or world.between_sessions) else None
    is_split, shown_recap = len(world.teams) > 1, recap(context, after_break=after_break)
    cards = {each.member.name: each.card for each in party}
    table = context.render(
        "table/table.html",
        fmt=fmt,
        head=head,
        world=world,
        undo=summary.step,
        redo=redo,
        teams=[
            (
                window_on(fmt, team, is_split=is_split, here=delves.here, in_rounds=in_rounds),
                [each for each in party if each.member.team == team.name],
            )
            for team in world.teams
        ],
        stocks=stocks,
        timers=bars_of(fmt, world.timers),
        here=delves.here,
        in_room=in_room,
        reveal=RevealRoom(shown=not delves.is_revealed),
        leave=LeaveSite(),
        fixtures=[each for each in fixtures if each not in in_room],
        benched=[each for each in world.members if each.benched],
        latest=latest,
        told=told,
        notices=[
            (each, _springing(each)) for trek in treks for each in trek.notices if not (each.site and delves.here)
        ],
        is_crowded=len(party) + len(fixtures) > ROOMY_ROWS or is_pressed or bool(delves.here),
        is_pressed=is_pressed,
        is_waiting=bool(pending),
        recap=shown_recap,
        agenda=agenda(world, cards, (each.card(world) for each in fixtures_in(world)))
        if is_wide or shown_recap
        else (),
        journal=latest_days(context) if is_wide else "",
    )
    context.paint(table=table, dock=foot, scenes=scene_sheets(context), sheets=ready_sheets(context))
    context.response["stamp"] = context.stamp
    if context.store.writes:
        context.response["announce"] = f"{summary.label}. {said}"
        if context.store.get(campaigns.PLAYERS) is not None:
            from ordeal_web.screens.players.players import publish

            publish(context)


def _runs_by_the_round(world: AnyWorld, cards: list[Card]) -> bool:
    return any(each.in_rounds for each in cards) or any(each.length < BY_THE_ROUND for each in running(world))


def _latest(fmt: Formatter, summary: Summary, said: str, told: Told | None) -> Latest | None:
    """Return what the last command came to, less whatever it did on a day whose story is shown."""
    events = [event for each in summary.tallies for event in each.events]
    if here_in(fmt.world) and not said:
        return None  # In a delve the room and the bars say what a command did.
    if not told or not any(each.kind == MARCHED and each.at // DAY == told.day for each in events):
        return Latest(summary.label, said) if said or not told else None
    others = tallied((), (each for each in events if each.at // DAY != told.day), rules_of(fmt.world).sum_up)
    return Latest(summary.label, latest_line(fmt, others)) if others else None


def _springing(notice: Notice) -> list[Action]:
    """Return a button for each of an event's hazards, which opens its form."""
    return [Action(each.label, Strike(what=each), each.icon, asks=True) for each in notice.hazards]
