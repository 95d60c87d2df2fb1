"""A member's card, with what only the whole campaign can tell: offers, turns, and what they really roll next."""

from dataclasses import dataclass, replace

from ordeal.basics.durations import DAY
from ordeal.commands.time import TakeTurn
from ordeal.dice.questions import Roll
from ordeal.model.cards import Action, Card, Due, Severity
from ordeal.model.ruleset import rules_of
from ordeal.model.scenes import phrases
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.lookahead import next_rolls
from ordeal.play.prompts import Reopen
from ordeal.play.rows import Row
from ordeal_web.context import Context

_LOOKAHEAD = 2 * DAY


@dataclass(slots=True)
class MemberCard:
    """A member's card, with what the app adds to it."""

    member: AnyMember
    card: Card
    own: list[str]  # how their scene differs from their team's
    changed: bool = False


def card_for(context: Context, member: AnyMember, *, is_opened: bool) -> MemberCard:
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
    if not member.own:
        return MemberCard(member, card, [])
    usual = world.team_scene(world.team(member.team))
    return MemberCard(member, card, phrases(world.scene_of(member), unlike=usual, metric=world.preferences.metric))


def look_ahead(world: AnyWorld, member_cards: list[MemberCard]) -> None:
    """A card knows only the present scene. Where that changes before the card's next line, find the real next roll."""
    turns = {team.name: team.turns_in(world.clock) for team in world.teams}

    def is_unsure(shown: MemberCard) -> bool:
        turn, times = turns[shown.member.team], (due.seconds for due in shown.card.due if not due.quiet)
        is_alive = shown.card.severity < Severity.DEAD
        return is_alive and turn is not None and not any(time is not None and time <= turn for time in times)

    if unsure := {shown.member.id: shown for shown in member_cards if is_unsure(shown)}:
        alone = replace(world, members=tuple(shown.member for shown in unsure.values()), fixtures=())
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


def follow_the_sheet(member_cards: list[MemberCard], rows: list[Row]) -> None:
    """Lead each card with the roll that the sheet is asking of them."""
    asked = {row.member.id: row.open for row in rows if row.open}
    for shown in member_cards:
        if question := asked.get(shown.member.id):
            now = (Due(f"{question.title} roll", 0, question),) if isinstance(question, Roll) else ()
            shown.card = replace(shown.card, due=(*now, *(due for due in shown.card.due if due.seconds != 0)))
