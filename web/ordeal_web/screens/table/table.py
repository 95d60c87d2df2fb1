"""The table screen: the clock, the scenes, the cards and the dock."""

from markupsafe import Markup

from ordeal.basics.numerals import listed
from ordeal.campaign import AnyCampaign
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import tallied
from ordeal.model.world import Alarm
from ordeal.play.apply import rerun
from ordeal.play.clock import overdue, why_halted
from ordeal.play.rows import rows_of
from ordeal_web.context import Context
from ordeal_web.screens.table.member_cards import card_for, follow_the_sheet, look_ahead
from ordeal_web.screens.table.ready_sheets import ready_sheets, scene_sheets
from ordeal_web.screens.table.roll_sheet import roll_sheet
from ordeal_web.screens.table.scene_sheet import scene_sheet
from ordeal_web.screens.table.summary import clauses, step_label, summary_line, summary_of
from ordeal_web.storage import campaigns
from ordeal_web.views.formatter import Formatter


def records_for_painting(context: Context) -> list[str]:
    """Return the keys of the records that `paint` may read after a command."""
    if not context.request.get("wide"):
        return [campaigns.PLAYERS]
    from ordeal_web.screens.journal.journal import keys_beside_cards

    return [campaigns.PLAYERS, *keys_beside_cards(context.head)]


def paint(context: Context, *, after_break: bool = False, redo: str | None = None) -> None:
    """Render the table and the dock. `redo` names the next step, if the caller knows it."""
    context.see_writes()
    head, world, pending = context.head, context.world, context.campaign.pending
    fmt, summary = Formatter(world, context.jinja), summary_of(context)
    if redo is None:
        redo = step_label(context, head.position + 1) if head.history.can_redo else ""
    member_cards = [card_for(context, member, is_opened=False) for member in world.active]
    headlines = [(each.name, each.headline(world)) for each in fixtures_in(world)]
    fixtures = [
        (each, each.card(world)) for each, (_, text) in zip(fixtures_in(world), headlines, strict=True) if not text
    ]

    tallies = summary.tallies
    if pending:
        sitting = rerun(pending)
        rows, this_step = rows_of(sitting), tallied((), sitting.events, rules_of(world).sum_up)
        follow_the_sheet(member_cards, rows)
        so_far = [clauses(fmt, each.name, each.events) for each in this_step if each.events]
        dock, said = roll_sheet(context, fmt, pending, rows, so_far), Markup("; ").join(so_far)
        tallies += this_step
    else:
        look_ahead(world, member_cards, is_opened=False)
        said = summary_line(fmt, tallies, {shown.member.id: shown.card.severity for shown in member_cards})
        in_rounds = any(
            card.in_rounds for card in (*(shown.card for shown in member_cards), *(card for _, card in fixtures))
        )
        values = {"label": summary.label, "said": said, "in_rounds": in_rounds, "halt": _halt(context.campaign)}
        dock = context.render("table/dock.html", fmt=fmt, world=world, **values)
    changed = {each.member for each in tallies if each.events}
    for shown in member_cards:
        shown.changed = shown.member.id in changed

    scenes = {team.name: scene_sheet(world, team) for team in world.teams}
    table = context.render(
        "table/table.html",
        fmt=fmt,
        head=head,
        world=world,
        undo=summary.step,
        redo=redo,
        teams=[
            (team, scenes[team.name].line, [s for s in member_cards if s.member.team == team.name])
            for team in world.teams
        ],
        headlines=[each for each in headlines if each[1]],
        fixtures=fixtures,
        recap=member_cards if after_break or (summary.ends_session and not pending) else None,
        journal=_side_journal(context) if context.request.get("wide") else "",
    )
    context.paint(
        table=table, dock=dock, scenes=scene_sheets(context, list(scenes.values())), sheets=ready_sheets(context)
    )
    context.response["stamp"] = context.stamp
    if context.store.writes:
        context.response["announce"] = f"{summary.label}. {said.unescape()}"
        if context.store.get(campaigns.PLAYERS) is not None:
            from ordeal_web.screens.players.players import publish

            publish(context)


def _halt(campaign: AnyCampaign) -> str:
    """Return why the clock waits, as things stand now, or nothing if it doesn't."""
    world = campaign.world
    due = tuple(member.name for member in overdue(world))
    if not world.time_left and not due:
        return ""
    offered = {offer.member for offer in campaign.latest.offers} if campaign.latest else set()
    deciding = tuple(each.name for each in world.active if each.id in offered and Alarm(each.id) in world.alarms)
    reasons = (why_halted(world) if world.time_left else "", f"Still to roll: {listed(due)}" if due else "")
    return "; ".join(filter(None, reasons)) or (
        f"Waiting on {listed(deciding)}" if deciding else "The clock is stopped"
    )


def _side_journal(context: Context) -> Markup:
    from ordeal_web.screens.journal.journal import latest_lines

    return latest_lines(context)
