"""Setting and ending a character's timers by hand."""

from dataclasses import dataclass
from typing import Annotated

from ordeal.adventure.by_hand import ByHand
from ordeal.commands.time import Timed
from ordeal.model.fields import MAX_NAME, Text
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.hero import Hero, SavageWorld, Table
from ordeal.rulesets.savage.trek.causes import recurring_hazards
from ordeal.rulesets.savage.trek.exposure import progress, threatens, with_exposure

NEXT_ROLL = "roll"


@dataclass(frozen=True, kw_only=True)
class SetTimer(ByHand, Timed):
    tag = "set_timer"
    title = "Set the time left"
    note = "With no time left, it happens now."
    settles = True

    kind: Annotated[str, Text("Timer", hidden=True)]
    cause: Annotated[str, Text("Cause", 2 * MAX_NAME, hidden=True)] = ""

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        member, seconds = world.member(self.who), self.seconds(world)
        hero, scene = member.character, world.scene_of(member)
        if hero.timer(self.kind, self.cause):
            return world.with_character(member, hero.with_timer(self.kind, self.cause, seconds))
        for hazard in recurring_hazards(hero) if not hero.is_dead else ():
            if (self.kind, self.cause) == (NEXT_ROLL, hazard.name) and threatens(hazard, hero, scene):
                exposure = progress(hazard, hero, scene, world.house)._replace(left=seconds)
                return world.with_character(member, with_exposure(hero, exposure))
        raise Refused(hero.sheet.subject.does("has no such timer."))


@dataclass(frozen=True, kw_only=True)
class EndTimer(ByHand):
    """Stops a timer without its effect."""

    tag = "end_timer"
    title = "End a timer"

    kind: Annotated[str, Text("Timer", hidden=True)]
    cause: Annotated[str, Text("Cause", 2 * MAX_NAME, hidden=True)] = ""

    def change(self, hero: Hero, table: Table) -> Hero:
        if not hero.timer(self.kind, self.cause):
            raise Refused(hero.sheet.subject.does("has no such timer."))
        return hero.without_timer(self.kind, self.cause)


COMMANDS = (SetTimer, EndTimer)
