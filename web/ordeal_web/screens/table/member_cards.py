"""A member's card, with what only the whole campaign can tell: offers, turns, and what they really roll next."""

from dataclasses import dataclass, replace

from ordeal.commands.time import TakeTurn
from ordeal.dice.questions import Roll
from ordeal.model.cards import Action, Card, Due, Severity
from ordeal.model.facts import phrases
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.coming import with_real_rolls
from ordeal.play.prompts import Reopen
from ordeal.play.rows import Row
from ordeal_web.context import Context


@dataclass(slots=True)
class MemberCard:
    """A member's card, with what the app adds to it."""

    member: AnyMember
    card: Card
    own: list[str]  # how their scene differs from their team's
    changed: bool = False


def card_for(context: Context, member: AnyMember, *, is_opened: bool) -> MemberCard:
    """Return the rule set's card for a member, with any offers, rolls that they owe, and their turn."""
    world, latest = context.world, context.campaign.latest
    card, added = rules_of(world).card(member, world), []
    for offer in latest.offers if latest else ():
        if offer.member == member.id and (is_opened or not offer.quiet):
            added.append(Action(offer.label, Reopen(who=member.name, place=offer.place), icon="rotate-ccw"))
    if (owed := member.character.owed) and card.severity < Severity.DEAD:
        card = replace(card, due=(*(Due(f"{each.label} roll", 0) for each in owed), *card.due))
    if card.in_rounds and not member.ahead and not member.benched:
        added.append(Action(TakeTurn.title, TakeTurn(who=member.name), icon="swords"))
    if added:
        card = replace(card, actions=(*added, *card.actions))
    team = world.team(member.team)
    if not member.exceptions and member.gear == team.gear:
        return MemberCard(member, card, [])
    own = phrases(world.scene_of(member), unlike=world.team_scene(team), metric=world.preferences.metric)
    return MemberCard(member, card, own)


def look_ahead(world: AnyWorld, member_cards: list[MemberCard], *, is_opened: bool) -> None:
    """Give each card its rolls as the clock will make them, once camps, legs and shortages are counted."""
    cards = with_real_rolls(world, {each.member.id: each.card for each in member_cards}, only_next=not is_opened)
    for each in member_cards:
        each.card = cards[each.member.id]


def follow_the_sheet(member_cards: list[MemberCard], rows: list[Row]) -> None:
    """Lead each card with the roll that the sheet is asking of them."""
    asked = {row.member.id: row.open for row in rows if row.open}
    for shown in member_cards:
        if question := asked.get(shown.member.id):
            now = (Due(f"{question.title} roll", 0, question),) if isinstance(question, Roll) else ()
            shown.card = replace(shown.card, due=(*now, *(due for due in shown.card.due if due.seconds != 0)))
