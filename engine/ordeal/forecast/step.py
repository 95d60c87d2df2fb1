"""The `forecast` step of a script."""

from dataclasses import dataclass

from ordeal.basics.work import finished
from ordeal.commands.route import Legs, Travel
from ordeal.commands.time import PassTime, Timed
from ordeal.forecast.party import RUNS, Budget, Forecaster
from ordeal.model.command import Command
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused

SCRIPT_BUDGETS = (Budget(300_000, 300_000, RUNS),)  # a script can wait longer than a table


@dataclass(frozen=True, kw_only=True)
class ForecastStep(Timed):
    """A length of time, as `pass_time` takes it; or legs, as `travel` does."""

    legs: Legs = ()

    def journey(self) -> Command:
        if not self.legs:
            return PassTime(days=self.days, hours=self.hours, minutes=self.minutes, rounds=self.rounds)
        if self.days or self.hours or self.minutes or self.rounds:
            raise Refused("Give a forecast either `legs` or a length of time, not both.", "legs")
        return Travel(legs=self.legs)

    def entries(self, world: AnyWorld) -> dict[str, dict[str, float]]:
        """Return what it adds to each character's report. For someone on the bench, no time passes."""
        is_down = rules_of(world).is_down
        found = {member.name: {"down": float(is_down(member.character, world.house))} for member in world.members}
        for each in finished(Forecaster(world).forecast(self.journey(), budgets=SCRIPT_BUDGETS)).outlooks:
            found[each.member.name] = {"down": float(each.down), **({"margin": each.margin} if each.margin else {})}
        return found
