"""Opening what the menu and the Party tab offer."""

from ordeal.basics.durations import DAY, HOUR, MINUTE
from ordeal.commands.party import Bench, MoveCharacter, Regroup, SplitParty
from ordeal.commands.settings import EndSession, SetHouseRules, SetPreferences
from ordeal.commands.time import SetClock
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Context, Stale, op
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.forms import show_form
from ordeal_web.screens.table.party_actions import party_actions
from ordeal_web.views.formatter import Formatter


@op
def party(context: Context) -> None:
    world = context.world
    rows = [
        (
            member,
            MoveCharacter(who=member.name, position=position - 1) if position > 1 else None,
            MoveCharacter(who=member.name, position=position + 1) if position < len(world.members) else None,
            Bench(who=member.name, benched=not member.benched),
        )
        for position, member in enumerate(world.members, 1)
    ]
    split = SplitParty(team="Scouts" if len(world.teams) == 1 else f"Team {len(world.teams) + 1}")
    fmt, menu = Formatter(world, context.jinja), party_actions(world)
    context.show_sheet(
        "table/party.html",
        fmt=fmt,
        world=world,
        rows=rows,
        split=split,
        regroup=Regroup(at=world.teams[0].name),
        menu=menu,
    )


@op
def action(context: Context) -> None:
    """Take the party's action that has this label. The menu is rendered ahead, so it can't hold the command."""
    for each in party_actions(context.world):
        if each.label == context.argument:
            return (
                show_form(context, context.codec.write_command(each.command))
                if each.asks
                else run(context, each.command)
            )
    raise Stale


@op
def preferences(context: Context) -> None:
    show_form(context, context.codec.write_command(SetPreferences(preferences=context.world.preferences)))


@op
def house_rules(context: Context) -> None:
    data = context.codec.write_command(SetHouseRules(house=context.world.house))
    show_form(context, data, note=context.world.house.note)


@op
def clock(context: Context) -> None:
    now = context.world.clock
    command = SetClock(day=now // DAY + 1, hour=now % DAY // HOUR, minute=now % HOUR // MINUTE)
    show_form(context, context.codec.write_command(command))


@op
def end_session(context: Context) -> None:
    show_form(context, context.codec.write_command(EndSession(gm_note=context.world.note)))


@op
def reference(context: Context) -> None:
    context.show_sheet(
        "table/reference.html",
        title=rule_set_titles()[context.head.rules],
        articles=rules_of(context.world).reference(),
    )
