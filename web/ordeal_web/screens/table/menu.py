"""Opening what the menu and the Party tab offer."""

from collections.abc import Iterator

from ordeal.adventure import supplies
from ordeal.adventure.animals import ANIMALS, AddAnimal
from ordeal.basics.durations import DAY, HOUR, MINUTE
from ordeal.commands.party import Bench, MoveCharacter, Regroup, SplitParty
from ordeal.commands.settings import SetHouseRules, SetPreferences
from ordeal.commands.time import SetClock
from ordeal.model.cards import Action
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld
from ordeal_web.context import Context, op
from ordeal_web.screens.table.forms import show_form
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
    fmt = Formatter(world, context.jinja)
    context.show_sheet(
        "table/party.html",
        fmt=fmt,
        world=world,
        rows=rows,
        actions=list(_party_actions(world)),
        animals=[(title, AddAnimal(kind=kind)) for kind, title in ANIMALS.items()],
    )


def _party_actions(world: AnyWorld) -> Iterator[Action]:
    """Yield what the GM can now do to the whole party."""
    if len(world.members) > 1:
        split = SplitParty(team="Scouts" if len(world.teams) == 1 else f"Team {len(world.teams) + 1}")
        yield Action("Split the party", split, icon="split", asks=True)
    if len(world.teams) > 1:
        yield Action("Regroup", Regroup(at=world.teams[0].name), icon="merge", asks=True)
    if world.members:
        yield from (*rules_of(world).menu(world), *supplies.menu(world))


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
def reference(context: Context) -> None:
    context.show_sheet(
        "table/reference.html",
        title=rule_set_titles()[context.head.rules],
        articles=rules_of(context.world).reference(),
    )
