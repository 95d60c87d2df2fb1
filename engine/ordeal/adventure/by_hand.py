"""Bases for the commands with which the GM sets by hand what the rules would otherwise decide."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from ordeal.commands.party import AboutOne
from ordeal.model.fields import Switch
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused


@dataclass(frozen=True, kw_only=True)
class ByHand(AboutOne):
    """Changes one character. A subclass writes `change`."""

    for_the_dead: ClassVar[bool] = False  # otherwise it is refused for them

    def is_dead(self, world: AnyWorld) -> bool:
        return rules_of(world).is_dead(world.member(self.who).character, world.house)

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        member = world.member(self.who)
        if not self.for_the_dead and self.is_dead(world):
            raise Refused(member.subject.does("is dead."))
        return table.each(world, [member], lambda each, their_table: self.change(each.character, their_table))

    def change(self, character: Any, table: AnyTable, /) -> Any:
        """Return the character, changed."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class SetDead(ByHand):
    """Kills someone or brings them back, unless they are so already. A subclass writes `kill` and `revive`."""

    tag = "set_dead"
    for_the_dead = True

    dead: Annotated[bool, Switch("Dead")] = True

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world if self.dead == self.is_dead(world) else super().run(world, table)

    def change(self, character: Any, table: AnyTable, /) -> Any:
        return self.kill(character, table) if self.dead else self.revive(character, table)

    def kill(self, character: Any, table: AnyTable, /) -> Any:
        """Return the character, dead."""
        raise NotImplementedError

    def revive(self, character: Any, table: AnyTable, /) -> Any:
        """Return the character, alive."""
        raise NotImplementedError
