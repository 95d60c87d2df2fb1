"""An opened card: everything about it, and the GM's overrides."""

import json
from dataclasses import replace

from ordeal.commands.exceptions import FollowScene
from ordeal.commands.party import Bench, EditCharacter, RemoveCharacter, RemoveFixture, SetMemberOptions
from ordeal.model.cards import Action, Card, Track
from ordeal.model.facts import described
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import SceneException
from ordeal.model.world import AnyMember
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.widgets import Widget, Widgets
from ordeal_web.screens.table.member_cards import card_for, look_ahead
from ordeal_web.views.formatter import Formatter


def member_in(context: Context) -> AnyMember:
    """Return the member whose id is the op's argument."""
    for member in context.world.members:
        if str(member.id) == context.argument:
            return member
    raise Stale


@op
def show(context: Context) -> None:
    if not any(str(member.id) == context.argument for member in context.world.members):
        return
    member = member_in(context)
    shown, who = card_for(context, member, is_opened=True), member.name
    options = SetMemberOptions(who=who, roller=member.roller, hidden=member.hidden, gm_note=member.note)
    manage = [
        Action("Edit sheet", EditCharacter(who=who, sheet=member.character.sheet), icon="pencil", asks=True),
        Action(SetMemberOptions.title, options, icon="notebook-pen", asks=True),
        Action("Remove", RemoveCharacter(who=who), icon="trash-2"),
    ]
    if member.benched:
        back = Action("Unbench", Bench(who=who, benched=False), icon="armchair")
        shown.card = replace(shown.card, actions=(back,))
    elif not context.campaign.pending:
        look_ahead(context.world, [shown], is_opened=True)
    _show(
        context,
        who,
        shown.card,
        f"card.show {member.id}",
        manage,
        member=member,
        own=shown.own,
        exceptions=_exceptions(context, member),
    )


@op
def fixture(context: Context) -> None:
    """Open the card of a trap, a place or the like, unless it has just been removed."""
    for each in fixtures_in(context.world):
        if each.name == context.argument:
            remove = Action("Remove", RemoveFixture(name=each.name), icon="trash-2")
            _show(context, each.name, each.card(context.world), f"card.fixture {each.name}", [remove], member=None)


def _exceptions(context: Context, member: AnyMember) -> list[tuple[str, SceneException, FollowScene]]:
    """Return each fact that is an exception for them: in words, with its exception, and the command that ends it."""
    facts, metric = described(rules_of(context.world).scene), context.world.preferences.metric
    return [
        (facts[name].phrase(value, metric), each, FollowScene(who=member.name, fact=name))
        for each in member.exceptions
        for name, value in each.facts
    ]


def _show(context: Context, name: str, card: Card, here: str, manage: list[Action], **values: object) -> None:
    tracks = [(track, *_setter(context, track)) for track in card.tracks]
    fmt = Formatter(context.world, context.jinja)
    context.show_sheet(
        "table/card.html", fmt=fmt, name=name, card=card, here=here, tracks=tracks, manage=manage, **values
    )


def _setter(context: Context, track: Track) -> tuple[str, list[Widget]]:
    """Return what a track's form carries, and any fields that it has beside the pips."""
    if not track.set_by:
        return "", []
    data = context.codec.write_command(track.set_by)
    fields = Widgets(context.codec, context.world).of(type(track.set_by), data)
    return json.dumps(data), [each for each in fields if each.name != "count"]
