"""An opened card: everything about it, and the GM's overrides."""

import json

from ordeal.commands.party import Bench, EditCharacter, RemoveCharacter, RemoveFixture, SetSeat
from ordeal.commands.scene import FollowScene
from ordeal.model.cards import Action, Card, Track
from ordeal.model.fixture import fixtures_in
from ordeal.model.world import AnyMember
from ordeal_web.context import Stale, Visit, op
from ordeal_web.forms.widgets import Widget, Widgets
from ordeal_web.screens.table.member_cards import seat_of
from ordeal_web.views.formatter import Look


def member_in(visit: Visit) -> AnyMember:
    """The one whose id is the op's argument."""
    for member in visit.world.members:
        if str(member.id) == visit.argument:
            return member
    raise Stale


@op
def show(visit: Visit) -> None:
    if not any(str(member.id) == visit.argument for member in visit.world.members):
        return
    member = member_in(visit)
    seat, who = seat_of(visit, member, is_opened=True), member.name
    seating = SetSeat(who=who, roller=member.roller, hidden=member.hidden, gm_note=member.note)
    manage = [
        Action("Edit sheet", EditCharacter(who=who, sheet=member.character.sheet), icon="pencil", asks=True),
        Action(SetSeat.title, seating, icon="notebook-pen", asks=True),
        Action(
            "Bring back" if member.benched else "Bench", Bench(who=who, benched=not member.benched), icon="armchair"
        ),
        Action("Remove", RemoveCharacter(who=who), icon="trash-2"),
    ]
    follow = Action(FollowScene.title, FollowScene(who=who)) if member.own else None
    _show(visit, who, seat.card, f"card.show {member.id}", manage, member=member, own=seat.own, follow=follow)


@op
def fixture(visit: Visit) -> None:
    """Of a trap, a place or the like. If it has just been removed, there is nothing to go back to."""
    for each in fixtures_in(visit.world):
        if each.name == visit.argument:
            remove = Action("Remove", RemoveFixture(name=each.name), icon="trash-2")
            _show(visit, each.name, each.card(visit.world), f"card.fixture {each.name}", [remove], member=None)


def _show(visit: Visit, name: str, card: Card, here: str, manage: list[Action], **context: object) -> None:
    tracks = [(track, *_setter(visit, track)) for track in card.tracks]
    look = Look(visit.world, visit.jinja)
    visit.show_sheet(
        "table/card.html", look=look, name=name, card=card, here=here, tracks=tracks, manage=manage, **context
    )


def _setter(visit: Visit, track: Track) -> tuple[str, list[Widget]]:
    """What a track's form carries, and any fields that it has beside the pips."""
    if not track.set_by:
        return "", []
    data = visit.codec.write_command(track.set_by)
    fields = Widgets(visit.codec, visit.world).of(type(track.set_by), data)
    return json.dumps(data), [each for each in fields if each.name != "count"]
