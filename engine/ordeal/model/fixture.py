"""What a fixture does: its card, its part in a report, and its life on the clock."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import ClassVar, cast

from ordeal.model.cards import Card, Gauge
from ordeal.model.events import Fact
from ordeal.model.table import AnyTable
from ordeal.model.world import AnyMember, AnyWorld, FixtureData


@dataclass(frozen=True, slots=True)
class Fixture(FixtureData):
    """Something with a card of its own that isn't a character: a trap, a burning room, the supplies."""

    shapes_scene: ClassVar[bool] = False  # whether it moves a team, so that looking ahead must follow it
    lasting: ClassVar[tuple[str, ...]] = ()  # the fields that keep their values while its room is put away

    trigger: str = field(default="", kw_only=True)  # in the GM's words

    @property
    def is_secret(self) -> bool:
        """Whether it is kept from the players."""
        return False

    def card(self, world: AnyWorld) -> Card:
        """Return what its card shows."""
        raise NotImplementedError

    def near_it(self, world: AnyWorld) -> list[AnyMember]:
        """Return those who could meet it: for what lies in a room, those at the site; or else all who are in play."""
        inside = {team.name for team in world.teams if self.origin and team.is_at_site}
        return [each for each in world.active if not inside or each.team in inside]

    def is_in_use(self, world: AnyWorld) -> bool:
        """Return whether anyone is in it, so that it can't be put away with its room."""
        return False

    @property
    def state_to_keep(self) -> dict[str, Fact]:
        """Those of its `lasting` fields that have changed since it was placed."""
        values = ((each, getattr(self, each.name)) for each in fields(self) if each.name in self.lasting)
        return {each.name: value for each, value in values if value != each.default}

    def resumed(self, state: Mapping[str, Fact]) -> "Fixture":
        """Return it with a state that was kept."""
        return replace(self, **{name: state[name] for name in self.lasting if name in state})  # type: ignore[arg-type]

    def gauges(self, world: AnyWorld) -> tuple[Gauge, ...]:
        """Return what it shows in the window on the scene, if it belongs there and not among the cards."""
        return ()

    def report(self) -> dict[str, dict[str, object]]:
        """Return what it adds to the output of `ordeal play`, by section: `{"traps": {"pit": "hidden"}}`."""
        return {}

    def alarms(self, world: AnyWorld) -> tuple[str, ...]:
        """Return those of its reasons for halting the clock that hold now."""
        return ()

    def due_in(self, world: AnyWorld) -> int | None:
        """Return the seconds until it has something to do: 0 if it is now, and None if it never will."""
        return None

    def after(self, seconds: int, world: AnyWorld) -> "Fixture":
        """Return it so many seconds later, never past what is due."""
        return self

    def settle(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        """Return the world once it has done what is due now, so that nothing is."""
        return world

    def begins(self, world: AnyWorld) -> Callable[[AnyTable], AnyWorld] | None:
        """Return anything that it must do before more time passes. It waits until the GM goes on."""
        return None

    def foreseen(self, *, unhindered: bool) -> "Fixture":
        """Return it as looking ahead takes it: leaving nothing to chance, and if `unhindered`, to anyone's health."""
        return self


def fixtures_in(world: AnyWorld) -> tuple[Fixture, ...]:
    """Return the world's fixtures, typed with all that they do."""
    return cast("tuple[Fixture, ...]", world.fixtures)
