"""The GM is the authority: setting by hand what the rules would otherwise decide."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.commands.party import AboutOne
from ordeal.commands.time import Timed
from ordeal.fields import Number, OneOf, Switch, Text
from ordeal.refusal import Refused
from ordeal.savage.causes import CAUSES, cause_of, wearing
from ordeal.savage.death import die
from ordeal.savage.exposure import progress, threatens, with_exposure
from ordeal.savage.fatigue import gain_fatigue, lift_fatigue
from ordeal.savage.hero import INCAPACITATED, Hero, SavageWorld, Table
from ordeal.savage.scene import Scene
from ordeal.savage.sheet import MAX_BENNIES

NEXT_ROLL = "roll"


@dataclass(frozen=True, kw_only=True)
class Override(AboutOne):
    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        member = world.member(self.who)
        return world.with_character(member, self.change(member.character, world.scene_of(member), table.seat(member)))

    def change(self, hero: Hero, scene: Scene, table: Table) -> Hero:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class SetFatigue(Override):
    """New levels take the cause, and lift as it does. The newest levels go first."""

    tag = "set_fatigue"
    title = "Fatigue"

    count: Annotated[int, Number("Levels", 0, INCAPACITATED)]
    cause: Annotated[str, OneOf("A new level is from", {name: each.title for name, each in CAUSES.items()})] = "other"

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: Fatigue {self.count}"

    def change(self, hero: Hero, scene: Scene, table: Table) -> Hero:
        if hero.is_dead:
            raise Refused(f"{self.who} is dead.")
        if self.count > len(hero.fatigue) and hero.is_immune(self.cause):
            raise Refused(f"{self.who} is immune to {self.cause}.", "cause")
        while len(hero.fatigue) > self.count:
            hero = lift_fatigue(hero, cause_of(hero, hero.fatigue[-1]), table)
        while len(hero.fatigue) < self.count:
            hero = gain_fatigue(hero, CAUSES[self.cause], table)
        return hero


@dataclass(frozen=True, kw_only=True)
class SetBennies(Override):
    tag = "set_bennies"
    title = "Bennies"

    count: Annotated[int, Number("Bennies", 0, MAX_BENNIES)]

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who}: Bennies {self.count}"

    def change(self, hero: Hero, scene: Scene, table: Table) -> Hero:
        return replace(hero, bennies=self.count)


@dataclass(frozen=True, kw_only=True)
class SetDead(Override):
    tag = "set_dead"
    title = "Death"

    dead: Annotated[bool, Switch("Dead")] = True

    def describe(self, world: SavageWorld) -> str:
        return f"{self.who} {'dies' if self.dead else 'lives'}"

    def change(self, hero: Hero, scene: Scene, table: Table) -> Hero:
        if self.dead == hero.is_dead:
            raise Refused(f"{self.who} is already {'dead' if self.dead else 'alive'}.")
        return die(hero, "the GM's word", table) if self.dead else replace(hero, died_of="")


@dataclass(frozen=True, kw_only=True)
class SetTimer(Override, Timed):
    tag = "set_timer"
    title = "Set the time left"
    note = "With no time left, it happens now."
    settles = True

    kind: Annotated[str, Text("Timer", hidden=True)]
    cause: Annotated[str, Text("Cause", hidden=True)] = ""

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        member, seconds = world.member(self.who), self.seconds(world)
        hero, scene = member.character, world.scene_of(member)
        if hero.timer(self.kind, self.cause):
            return world.with_character(member, hero.with_timer(self.kind, self.cause, seconds))
        for hazard in wearing(hero):
            if (self.kind, self.cause) == (NEXT_ROLL, hazard.name) and threatens(hazard, hero, scene):
                exposure = replace(progress(hazard, hero, scene, world.house), left=seconds)
                return world.with_character(member, with_exposure(hero, exposure))
        raise Refused(f"{self.who} has no such timer.")


@dataclass(frozen=True, kw_only=True)
class EndTimer(Override):
    """Stops a timer without its effect."""

    tag = "end_timer"
    title = "End a timer"

    kind: Annotated[str, Text("Timer", hidden=True)]
    cause: Annotated[str, Text("Cause", hidden=True)] = ""

    def change(self, hero: Hero, scene: Scene, table: Table) -> Hero:
        if not hero.timer(self.kind, self.cause):
            raise Refused(f"{self.who} has no such timer.")
        return hero.without_timer(self.kind, self.cause)


COMMANDS = (SetFatigue, SetBennies, SetDead, SetTimer, EndTimer)
