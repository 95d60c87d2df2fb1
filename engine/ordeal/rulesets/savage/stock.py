"""A stock of food or of water: how fast it goes, and what follows when it is gone."""

from dataclasses import dataclass, replace

from ordeal.basics.durations import DAY, MINUTE
from ordeal.model.fields import Patch
from ordeal.model.scenes import Leg, patch, patched
from ordeal.rulesets.savage.character.hero import SavageMember, SavageWorld
from ordeal.rulesets.savage.scene import Scene

QUARTS, HOT_QUARTS = 2, 4

# A stock is counted in grains so fine that any share of a day's need is a whole number of them each second.
_SHARE = 200
UNIT = _SHARE * DAY  # grains in a ration or a quart


class Need:
    """One of the scene's fields, as something that is used up."""

    name: str
    lack: str  # the field's value when there is none
    usual: str
    hazard: str

    def daily(self, scene: Scene) -> float:
        """Rations or quarts for one, when there are any."""
        raise NotImplementedError

    def is_lacking(self, scene: Scene) -> bool:
        return bool(getattr(scene, self.name) == self.lack)

    def rate_of(self, member: SavageMember, scene: Scene) -> int:
        """Grains a second, when there are any."""
        hero = member.character
        if hero.is_dead or hero.is_immune(self.hazard):
            return 0
        return hero.sheet.heads * round(hero.sheet.appetite * self.daily(scene) * _SHARE)

    def rate(self, world: SavageWorld) -> int:
        scenes = ((member, world.scene_of(member)) for member in world.active)
        return sum(self.rate_of(member, scene) for member, scene in scenes if not self.is_lacking(scene))

    def is_counted_on(self, world: SavageWorld) -> bool:
        """Whether any team's scene, camp or route says that there is some."""
        legs = (leg for team in world.teams for leg in (team.camp, *team.route) if leg)
        return any(not self.is_lacking(team.scene) for team in world.teams) or any(
            dict(leg.changes).get(self.name, self.lack) != self.lack for leg in legs
        )

    def cut_off(self, world: SavageWorld) -> SavageWorld:
        """Every team goes without, whatever its camp or route says."""

        def lacking(leg: Leg) -> Leg:
            return replace(leg, changes=self.unsaid(leg.changes))

        none = patch(**{self.name: self.lack})
        teams = tuple(
            replace(
                team,
                scene=patched(team.scene, none),
                camp=team.camp and lacking(team.camp),
                route=tuple(map(lacking, team.route)),
            )
            for team in world.teams
        )
        return replace(world, teams=teams)

    def restored(self, world: SavageWorld, to: str) -> SavageWorld:
        some = patch(**{self.name: to or self.usual})
        lacking = (team for team in world.teams if self.is_lacking(team.scene))
        return world.with_teams(*(replace(team, scene=patched(team.scene, some)) for team in lacking))

    def unsaid(self, changes: Patch) -> Patch:
        """Without any change that says there is some."""
        return tuple((name, value) for name, value in changes if name != self.name or value == self.lack)


class Food(Need):
    name, lack, usual, hazard = "food", "none", "full", "hunger"

    def daily(self, scene: Scene) -> float:
        return 0.5 if scene.food == "half" else 1


class Water(Need):
    name, lack, usual, hazard = "water", "short", "enough", "thirst"

    def daily(self, scene: Scene) -> float:
        return QUARTS if scene.climate == "temperate" else HOT_QUARTS


FOOD, WATER = Food(), Water()


@dataclass(frozen=True, slots=True)
class Stock:
    grains: int = 0
    before: str = ""  # once it has run out: what the scene said until then
    missed: int = 0  # and the seconds since, up to a day

    @property
    def amount(self) -> float:
        return self.grains / UNIT

    def runs_out_in(self, need: Need, world: SavageWorld) -> int | None:
        """Ruling: once it has run out, someone whose own scene says that they have some gets it elsewhere."""
        if self.before and not self.grains:
            return 0 if need.is_counted_on(world) else None
        if not (rate := need.rate(world)):
            return None
        seconds = -(-self.grains // rate)
        # Rounded up, so that a halt doesn't leave seconds on the clock.
        return seconds + -(world.clock + seconds) % MINUTE

    def after(self, seconds: int, need: Need, world: SavageWorld) -> "Stock":
        if self.grains and (rate := need.rate(world)):
            return Stock(max(0, self.grains - rate * seconds))
        return replace(self, missed=min(DAY, self.missed + seconds)) if self.before else self

    def run_out(self, need: Need, world: SavageWorld) -> tuple["Stock", SavageWorld]:
        if self.before:
            return self, need.cut_off(world)
        scenes = (team.scene for team in world.teams if not need.is_lacking(team.scene))
        before = next((getattr(scene, need.name) for scene in scenes), need.usual)
        world = world.with_members(*(replace(each, own=need.unsaid(each.own)) for each in world.members))
        return Stock(before=before), need.cut_off(world)

    def restocked(self, grains: int, need: Need, world: SavageWorld) -> tuple["Stock", SavageWorld]:
        """Ruling: less than a day's need ends a shortage only if it more than makes up for what has been missed."""
        if grains <= self.grains:
            return replace(self, grains=grains), world
        fed = need.restored(world, self.before)
        rate = need.rate(fed)
        if grains >= rate * DAY:
            return Stock(grains), fed
        if grains > rate * self.missed:
            return Stock(grains - rate * self.missed), fed
        return replace(self, grains=grains), world
