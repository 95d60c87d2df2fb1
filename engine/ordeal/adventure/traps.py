"""A trap's life. It is hidden, then perhaps found; either way it is armed until it is disabled or sprung."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, TypeVar

from ordeal.model.cards import Severity
from ordeal.model.command import Command
from ordeal.model.fields import Text
from ordeal.model.fixture import Fixture
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.refusal import Refused

HIDDEN, DISABLED, SPRUNG = "hidden", "disabled", "sprung"


@dataclass(frozen=True, slots=True)
class BaseTrap(Fixture):
    """What every trap has. A rule set adds what it does, its card, and any further states."""

    lasting: ClassVar[tuple[str, ...]] = ("state",)
    found_state: ClassVar[str]  # the rule set's word for one that is known, and still armed

    state: str = field(default=HIDDEN, kw_only=True)

    @property
    def is_secret(self) -> bool:
        return self.state == HIDDEN

    @property
    def is_armed(self) -> bool:
        return self.state in (HIDDEN, self.found_state)

    @property
    def severity(self) -> Severity:
        return Severity.HURT if self.is_armed else Severity.FINE

    @property
    def too_late(self) -> str:
        """The refusal of a command that needs it in another state."""
        return f"“{self.name}” is already {self.state}."

    def table_for(self, member: AnyMember, table: AnyTable) -> AnyTable:
        """Return the table for a member's roll against it, which is secret while the trap is."""
        their_table = table.for_member(member)
        return their_table.in_secret() if self.is_secret else their_table

    def report(self) -> dict[str, dict[str, object]]:
        return {"traps": {self.name: self.state}}


T = TypeVar("T", bound=BaseTrap)


@dataclass(frozen=True, kw_only=True)
class AboutTrap(Command):
    """A command that is opened from a trap's card."""

    trap: Annotated[str, Text("Trap", hidden=True)]

    def describe(self, world: AnyWorld) -> str:
        return f"{self.title}: {self.trap}"

    def everyone(self, world: AnyWorld) -> list[AnyMember]:
        return world.fixture(BaseTrap, self.trap, "trap").near_it(world)

    def named_trap(self, world: AnyWorld, kind: type[T], *states: str) -> T:
        """Return the trap. If any states are given, refuse unless it is in one."""
        trap = world.fixture(kind, self.trap, "trap")
        if states and trap.state not in states:
            raise Refused(trap.too_late, "trap")
        return trap

    def armed_trap(self, world: AnyWorld, kind: type[T]) -> T:
        """Return the trap, or refuse unless it is armed."""
        return self.named_trap(world, kind, HIDDEN, kind.found_state)
