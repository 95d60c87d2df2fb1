"""What the menu and the Party tab open."""

from ordeal.basics.durations import DAY, HOUR, MINUTE
from ordeal.commands.party import Bench, MoveCharacter, Regroup, SplitParty
from ordeal.commands.settings import EndSession, SetHouseRules, SetPreferences
from ordeal.commands.time import SetClock
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Stale, Visit, op
from ordeal_web.screens.table.commands import run
from ordeal_web.screens.table.forms import show_form
from ordeal_web.views.formatter import Look


@op
def party(visit: Visit) -> None:
    world = visit.world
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
    look, menu = Look(world, visit.jinja), rules_of(world).menu(world)
    visit.show_sheet("table/party.html", look=look, world=world, rows=rows, split=split, regroup=Regroup(), menu=menu)


@op
def action(visit: Visit) -> None:
    """One of the rule set's, by its label. The menu is rendered ahead, and the command holds how things stand now."""
    for each in rules_of(visit.world).menu(visit.world):
        if each.label == visit.argument:
            return show_form(visit, visit.codec.write_command(each.command)) if each.asks else run(visit, each.command)
    raise Stale


@op
def preferences(visit: Visit) -> None:
    show_form(visit, visit.codec.write_command(SetPreferences(preferences=visit.world.preferences)))


@op
def house_rules(visit: Visit) -> None:
    data = visit.codec.write_command(SetHouseRules(house=visit.world.house))
    show_form(visit, data, note=visit.world.house.note)


@op
def clock(visit: Visit) -> None:
    now = visit.world.clock
    command = SetClock(day=now // DAY + 1, hour=now % DAY // HOUR, minute=now % HOUR // MINUTE)
    show_form(visit, visit.codec.write_command(command))


@op
def end_session(visit: Visit) -> None:
    show_form(visit, visit.codec.write_command(EndSession(gm_note=visit.world.note)))


@op
def reference(visit: Visit) -> None:
    visit.show_sheet(
        "table/reference.html", title=rule_set_titles()[visit.head.rules], articles=rules_of(visit.world).reference()
    )
