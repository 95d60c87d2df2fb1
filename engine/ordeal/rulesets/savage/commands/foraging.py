"""Finding food and water with Survival."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.adventure.acting import why_cannot_act
from ordeal.adventure.stock import WATER
from ordeal.adventure.supplies import SMALL_FINDS, counted_supplies, with_more
from ordeal.basics.durations import DAY
from ordeal.dice.questions import Modifier
from ordeal.model.cards import Action
from ordeal.model.command import Command
from ordeal.model.fields import Number, Who
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.helping import best_at
from ordeal.rulesets.savage.character.hero import Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.rolls import Check, roll_trait

FED_BY_SUCCESS, FED_BY_RAISE = 1, 5
FORAGING = Check("Foraging", "survival")


def _why_cannot_forage(member: SavageMember, world: SavageWorld) -> str:
    has_tried = (member.id, world.clock // DAY) in counted_supplies(world).foraged
    return why_cannot_act(world, member) or (member.subject.does("has already foraged today.") if has_tried else "")


@dataclass(frozen=True, kw_only=True)
class Forage(Command):
    tag = "forage"
    title = "Forage"
    verb = "Roll Survival"
    note = (
        f"One Survival roll a day each. A success finds a day's food and water for {FED_BY_SUCCESS}, "
        f"and a raise for {FED_BY_RAISE}. {SMALL_FINDS}"
    )
    settles = True

    who: Annotated[tuple[str, ...], Who("Who forages")] = ()
    modifier: Annotated[int, Number("Modifier", -20, 20)] = 0

    def describe(self, world: SavageWorld) -> str:
        return f"Forage: {', '.join(self.who) or 'everyone'}"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        supplies, today = counted_supplies(world), world.clock // DAY
        going = world.named(self.who or tuple(each.name for each in foragers(world)))
        if reason := next(filter(None, (_why_cannot_forage(each, world) for each in going)), ""):
            raise Refused(reason, "who")
        finds: list[tuple[int, int]] = []

        def forage(member: SavageMember, their_table: Table) -> Hero:
            their_table.may_call_off(member.character)
            check = FORAGING._replace(modifiers=(Modifier(self.modifier, "the GM"),))
            hero, result = roll_trait(member.character, check, their_table)
            fed = (0, FED_BY_SUCCESS, FED_BY_RAISE)[min(result.successes, 2)]
            quarts = fed * round(WATER.daily(world.scene_of(member)))
            their_table.tell("foraged", rations=fed, quarts=quarts)
            finds.append((fed, quarts))
            tried.append((member.id, today))
            return hero

        tried = [each for each in supplies.foraged if each[1] == today]
        rolled = table.each(world, going, forage).with_fixture(replace(supplies, foraged=tuple(tried)))
        return with_more(rolled, sum(fed for fed, _ in finds), sum(quarts for _, quarts in finds), table)


def foragers(world: SavageWorld) -> list[SavageMember]:
    return [member for member in world.members if not _why_cannot_forage(member, world)]


def button(world: SavageWorld) -> Action:
    """Return the button that opens the form, with the best forager picked."""
    best = best_at(world, FORAGING, lambda each: not _why_cannot_forage(each, world))
    why_not = "" if best else "Nobody else can forage today."
    return Action("Forage", Forage(who=(best.name,) if best else ()), icon="sprout", asks=True, why_not=why_not)
