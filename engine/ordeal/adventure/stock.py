"""A stock of food or of water: how fast it goes, and when a shortage is over."""

from dataclasses import dataclass, replace

from ordeal.basics.durations import DAY, MINUTE
from ordeal.model.facts import LACKS, Scene
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyMember, AnyWorld

QUARTS, HOT_QUARTS = 2, 4

# A stock is counted in grains so fine that any share of a day's need is a whole number of them each second.
_SHARE = 200
UNIT = _SHARE * DAY  # grains in a ration or a quart


class Need:
    """One of the facts of a ration, as something that is used up."""

    name: str
    icon: str
    unit: str  # its plural is the name of a command's field

    @property
    def lack(self) -> str:
        """The fact's value when there is none."""
        return LACKS[self.name]

    def daily(self, scene: Scene) -> float:
        """Return the rations or quarts that one takes in a day, when there are any."""
        raise NotImplementedError

    def rate(self, world: AnyWorld) -> int:
        """Return the grains a second that the party takes from the stock."""
        return sum(self._rate_of(member, world) for member in world.active)

    def _rate_of(self, member: AnyMember, world: AnyWorld) -> int:
        scene = world.scene_of(member)
        from_elsewhere = any(self.name in each.from_elsewhere for each in member.exceptions)
        if from_elsewhere or getattr(scene, self.name) == self.lack:
            return 0
        heads, appetite = rules_of(world).appetite(member.character, self.name, world.house)
        return heads * round(appetite * self.daily(scene) * _SHARE)


class Food(Need):
    name, unit = "food", "ration"
    icon = "wheat"

    def daily(self, scene: Scene) -> float:
        return 0.5 if scene.food == "half" else 1


class Water(Need):
    name, unit = "water", "quart"
    icon = "droplet"

    def daily(self, scene: Scene) -> float:
        return HOT_QUARTS if scene.climate in ("desert", "jungle") else QUARTS


FOOD, WATER = Food(), Water()
NEEDS = (FOOD, WATER)


@dataclass(frozen=True, slots=True)
class Stock:
    grains: int = 0
    is_out: bool = False  # nobody takes from it until there is enough to end the shortage
    missed: int = 0  # the seconds since it ran out, up to a day

    @property
    def amount(self) -> float:
        return self.grains / UNIT

    def runs_out_in(self, need: Need, world: AnyWorld) -> int | None:
        """Return the seconds until it is gone, or None if nobody takes from it."""
        if self.is_out or not (rate := need.rate(world)):
            return None
        seconds = -(-self.grains // rate)
        # Rounded up, so that a halt doesn't leave seconds on the clock.
        return seconds + -(world.clock + seconds) % MINUTE

    def after(self, seconds: int, need: Need, world: AnyWorld) -> "Stock":
        if self.is_out:
            return replace(self, missed=min(DAY, self.missed + seconds))
        return Stock(max(0, self.grains - need.rate(world) * seconds))

    def restocked(self, grains: int, rate: int) -> "Stock":
        """Return it at a new amount, for a party that would take from it at that rate.

        Ruling: less than a day's need ends a shortage only if it more than makes up for what has been missed.
        """
        if grains <= self.grains or not self.is_out:
            return replace(self, grains=grains)
        if grains >= rate * DAY:
            return Stock(grains)
        return Stock(grains - rate * self.missed) if grains > rate * self.missed else replace(self, grains=grains)
