"""A member's card, with what only the whole campaign can tell: offers, turns, and what they really roll next."""

from dataclasses import dataclass, replace

from ordeal.adventure.journeys.fallen import ways_onward
from ordeal.adventure.timers import StopTimer
from ordeal.commands.time import TakeTurn
from ordeal.dice.questions import Roll
from ordeal.model.cards import Action, Card, Due, Severity
from ordeal.model.facts import phrases
from ordeal.model.ruleset import rules_of
from ordeal.model.timers import Timer
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.coming import with_real_rolls
from ordeal.play.prompts import Reopen
from ordeal.play.rescues import is_rescued
from ordeal.play.rows import Row
from ordeal_web.context import Context
from ordeal_web.views.timers import held_by

ROW_ACTIONS = 2


@dataclass(slots=True)
class MemberCard:
    """A member's card, with what the app adds to it."""

    member: AnyMember
    card: Card
    own: list[str]  # how their scene differs from their team's
    changed: bool = False
    taken: tuple[Action, ...] = ()  # the actions that the time bar offers instead

    @property
    def is_rescued(self) -> bool:
        return is_rescued(self.member)

    @property
    def urgent(self) -> list[Action]:
        """The buttons on their row: none, unless they need the GM now. With none allowed, the first says why not."""
        actions = [each for each in self.card.actions if each not in self.taken]
        if not self.card.is_grave and not any(each.urgent for each in actions):
            return []
        allowed = sorted((each for each in actions if not each.why_not), key=lambda each: not each.urgent)
        return allowed[:ROW_ACTIONS] or ([] if self.taken else actions[:1])

    @property
    def best_action(self) -> Action | None:
        """The best thing to do for them at once, other than a second chance."""
        best = (each for each in self.card.actions if each.urgent and not each.why_not)
        return next((each for each in best if not isinstance(each.command, Reopen)), None)


def card_for(context: Context, member: AnyMember, *, is_opened: bool) -> MemberCard:
    """Return the rule set's card for a member, with any offers, rolls that they owe, and their turn."""
    world, latest = context.world, context.campaign.latest
    card, offers, turn = rules_of(world).card(member, world), [], []
    for offer in latest.offers if latest else ():
        if offer.member == member.id and (is_opened or not offer.quiet):
            is_urgent = offer.lasts or card.severity >= Severity.DOWN
            offers.append(
                Action(offer.label, Reopen(who=member.name, place=offer.place), icon="rotate-ccw", urgent=is_urgent)
            )
    if (owed := member.character.owed) and card.severity < Severity.DEAD:
        card = replace(card, due=(*(Due(f"{each.label} roll", 0) for each in owed), *card.due))
    if card.in_rounds and not member.ahead and not member.benched:
        turn.append(Action(TakeTurn.title, TakeTurn(who=member.name), icon="swords"))
    if (onward := tuple(ways_onward(world, member))) or offers or turn:
        card = replace(card, actions=(*offers, *card.actions, *onward, *turn))
    if member.holds:
        card = replace(
            card, held=held_by(world, member), due=_with_timers(world, member, card.due) if is_opened else card.due
        )
    team = world.team(member.team)
    borne = ["riding" if member.lift.rides else "carried"] if member.lift and team.journey else []
    if not member.exceptions and member.gear == team.gear:
        return MemberCard(member, card, borne)
    own = phrases(world.scene_of(member), unlike=world.team_scene(team), metric=world.preferences.metric)
    return MemberCard(member, card, [*borne, *own.values()])


def _with_timers(world: AnyWorld, member: AnyMember, lines: tuple[Due, ...]) -> tuple[Due, ...]:
    """Return an opened card's lines with one for each of their timers, which says what it does and can end it."""

    def line(timer: Timer) -> Due:
        effects = "".join(f" ({each.name})" for each in timer.effects)
        what = "is paused" if timer.is_paused else "comes round" if timer.repeats else "ends"
        end = Action("End", StopTimer(name=timer.name, who=(member.name,)))
        return Due(f"{timer.name}{effects} {what}", None if timer.is_paused else timer.left, actions=(end,), quiet=True)

    return tuple(
        sorted((*map(line, world.timers_of(member)), *lines), key=lambda due: (due.seconds is None, due.seconds))
    )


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
