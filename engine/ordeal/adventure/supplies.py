"""The party's rations and water, for a campaign that counts them.

Events, with their facts:
- `ran_out`: `what` ("food" or "water"). The party goes without.
- `resupplied`: `what`. The party eats or drinks again.
- `too_little`: `what`. Some was added, but not enough to end the shortage.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from ordeal.adventure.stock import FOOD, HOT_QUARTS, NEEDS, QUARTS, UNIT, WATER, Need, Stock
from ordeal.basics.durations import DAY, HOUR, soonest, span
from ordeal.basics.numerals import counted, plain
from ordeal.commands.scene import SetScene
from ordeal.model.cards import Action, Card, Due, Gauge, Severity
from ordeal.model.command import Command
from ordeal.model.facts import Ration, patch, with_its_facts
from ordeal.model.fields import MAX_NAME, Changes, Number, OneOf, Patch, Text
from ordeal.model.fixture import Fixture
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused

MOST = 10_000_000
LOW_DAYS = 3
DAILY_NEED = f"Each head takes a ration and {QUARTS} quarts a day, or {HOT_QUARTS} quarts in desert or jungle."
SMALL_FINDS = (
    "Ruling: once they have run out, less than a day's need ends the shortage only if it more than makes up for "
    "what the party has missed. Until then it is kept."
)


@dataclass(frozen=True, slots=True)
class Supplies(Fixture):
    """One stock of each, which all teams share. It limits the ration that the GM orders, and never changes it."""

    tag = "supplies"
    is_stock = True

    food: Stock
    water: Stock
    foraged: tuple[tuple[int, int], ...] = ()  # who has foraged, and on which day

    @property
    def lacking(self) -> Patch:
        return tuple([(need.name, need.lack) for need in NEEDS if self.stock(need).is_out])

    def stock(self, need: Need) -> Stock:
        return self.food if need is FOOD else self.water

    def with_stock(self, need: Need, stock: Stock) -> "Supplies":
        return replace(self, food=stock) if need is FOOD else replace(self, water=stock)

    def due_in(self, world: AnyWorld) -> int | None:
        times = (self.stock(need).runs_out_in(need, world) for need in NEEDS)
        return soonest(*times)

    def after(self, seconds: int, world: AnyWorld) -> "Supplies":
        return replace(self, food=self.food.after(seconds, FOOD, world), water=self.water.after(seconds, WATER, world))

    def settle(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        need = next(need for need in NEEDS if self.stock(need).runs_out_in(need, world) == 0)
        table.tell("ran_out", what=need.name)
        table.alarm(_ran_out(need))
        return world.with_fixture(self.with_stock(need, Stock(is_out=True)))

    def alarms(self, world: AnyWorld) -> tuple[str, ...]:
        return tuple(_ran_out(need) for need in NEEDS if self.stock(need).is_out)

    def report(self) -> dict[str, dict[str, object]]:
        return {"supplies": {"rations": round(self.food.amount, 4), "quarts": round(self.water.amount, 4)}}

    def gauges(self, world: AnyWorld) -> tuple[Gauge, ...]:
        return tuple(self._gauge(need, world) for need in NEEDS)

    def card(self, world: AnyWorld) -> Card:
        times = [(need, self.stock(need).runs_out_in(need, world)) for need in NEEDS]
        due = sorted((seconds, need.name) for need, seconds in times if seconds is not None)
        gone = [need.name for need in NEEDS if self.stock(need).is_out]
        rations, quarts = round(self.food.amount, 2), round(self.water.amount, 2)
        return Card(
            f"Out of {' and '.join(gone)}" if gone else "Stocked",
            Severity.BAD if gone else Severity.HURT if due and due[0][0] < DAY else Severity.FINE,
            due=tuple(Due(f"The {name} runs out", seconds, by_scene=True) for seconds, name in due),
            actions=tuple(_actions(self, world)),
            facts=tuple(
                (label, f"{plain(amount)}, at {plain(need.rate(world) * DAY / UNIT)} a day")
                for label, amount, need in (("Rations", rations, FOOD), ("Quarts of water", quarts, WATER))
            ),
            icon="backpack",
            overrides=(Action("Set the stock", SetSupplies(rations=rations, quarts=quarts), icon="pencil", asks=True),),
        )

    def _gauge(self, need: Need, world: AnyWorld) -> Gauge:
        stock, name = self.stock(need), need.name.title()
        if stock.is_out or not stock.grains:
            return Gauge(name, need.icon, "Gone", "gone", is_low=True)
        if (seconds := stock.runs_out_in(need, world)) is None:
            return Gauge(name, need.icon, "Untouched", "untouched")
        days, exactly = seconds // DAY, span(seconds, rules_of(world).round_length)
        reading = f"{days:,} d" if days else f"{seconds // HOUR} h" if seconds >= HOUR else exactly
        return Gauge(name, need.icon, reading, f"for {counted(days, 'day') if days > 1 else exactly}", days < LOW_DAYS)


def _ran_out(need: Need) -> str:
    return f"The {need.name} has run out"


def supplies_of(world: AnyWorld) -> Supplies | None:
    return stock if isinstance(stock := world.stock, Supplies) else None


def counted_supplies(world: AnyWorld) -> Supplies:
    """Return the supplies, or refuse if they aren't being counted."""
    if not (supplies := supplies_of(world)):
        raise Refused("Supplies aren't being counted. Set them first.")
    return supplies


def _stocked(world: AnyWorld, need: Need, grains: int, table: AnyTable) -> AnyWorld:
    supplies = counted_supplies(world)
    was = supplies.stock(need)
    if grains > MOST * UNIT:
        raise Refused(f"Supplies are limited to {MOST:,} rations and as many quarts.")
    stock = was.restocked(grains, need.rate(world.without_fixture(supplies)))
    if was.is_out and grains > was.grains:
        table.tell("too_little" if stock.is_out else "resupplied", what=need.name)
    return world.with_fixture(supplies.with_stock(need, stock))


def with_more(world: AnyWorld, rations: float, quarts: float, table: AnyTable) -> AnyWorld:
    """Return the world with so much added to the stock."""
    for need, amount in ((FOOD, rations), (WATER, quarts)):
        world = _stocked(world, need, counted_supplies(world).stock(need).grains + round(amount * UNIT), table)
    return world


Rations = Annotated[float | None, Number("Rations", 0, MOST, whole=False)]
Quarts = Annotated[float | None, Number("Water", 0, MOST, "quarts", whole=False)]


@dataclass(frozen=True, kw_only=True)
class SetSupplies(Command):
    """Switches the counting on, if it isn't. A stock that is left out stays as it is."""

    tag = "set_supplies"
    title = "Supplies"
    note = f"{DAILY_NEED} When they run out, the clock halts and the party goes without."
    settles = True

    rations: Rations = None
    quarts: Quarts = None

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        if not supplies_of(world):
            if self.rations is None or self.quarts is None:
                missing = "rations" if self.rations is None else "quarts"
                raise Refused(f"Say how many {missing} the party has.", missing)
            world = world.with_fixture(Supplies(world.free_name("Supplies"), Stock(), Stock()))
        for need, amount in ((FOOD, self.rations), (WATER, self.quarts)):
            # A form shows the stock rounded, and sending that back is no change.
            if amount is not None and (not amount or amount != round(counted_supplies(world).stock(need).amount, 2)):
                world = _stocked(world, need, round(amount * UNIT), table)
        return world


@dataclass(frozen=True, kw_only=True)
class AddSupplies(Command):
    tag = "add_supplies"
    title = "Restock"
    verb = "Add"
    note = f"{DAILY_NEED} {SMALL_FINDS}"
    settles = True

    rations: Rations = None
    quarts: Quarts = None

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        if not self.rations and not self.quarts:
            raise Refused("Say how much to add.", "rations")
        return with_more(world, self.rations or 0, self.quarts or 0, table)


@dataclass(frozen=True, kw_only=True)
class StopSupplies(Command):
    """Each team then has the ration that the GM has ordered."""

    tag = "stop_supplies"
    title = "Stop counting supplies"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        return world.without_fixture(counted_supplies(world))


@dataclass(frozen=True, kw_only=True)
class OrderRations(Command):
    tag = "ration"
    title = "Rations"
    settles = True

    food: Annotated[Literal["full", "half"], OneOf("Rations", {"full": "Full", "half": "Half"})] = "half"

    def describe(self, world: AnyWorld) -> str:
        return f"Go on {self.food} rations"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        if counted_supplies(world).food.is_out:
            raise Refused("The food has run out. Restock first.")
        # A team that the GM has cut off stays so, unless all are.
        for team in [each for each in world.teams if _food_of(each) != FOOD.lack] or world.teams:
            world = SetScene(changes=patch(food=self.food), team=team.name).run(world, table)
        return world


@dataclass(frozen=True, kw_only=True)
class Provide(Command):
    """Takes one of a forecast's remedies: some facts for everyone, and any supplies that they call for."""

    tag = "provide"
    title = "Provide"
    settles = True

    changes: Annotated[Patch, Changes(inline=True)] = ()
    rations: Rations = None
    quarts: Quarts = None
    name: Annotated[str, Text("Name", 2 * MAX_NAME, hidden=True)] = ""

    def describe(self, world: AnyWorld) -> str:
        return self.name or self.title

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        world = SetScene(changes=self.changes, overrule=True).run(world, table)
        return with_more(world, self.rations or 0, self.quarts or 0, table) if self.rations or self.quarts else world


def menu(world: AnyWorld) -> list[Action]:
    """Return the button that starts the counting, unless it has begun. Its form suggests a week's worth."""
    if supplies_of(world):
        return []
    fed = world.with_teams(*(_fed(team) for team in world.teams))
    rations, quarts = (-(-7 * need.rate(fed) * DAY // UNIT) for need in NEEDS)
    return [Action("Count supplies", SetSupplies(rations=rations, quarts=quarts), icon="backpack", asks=True)]


def _actions(supplies: Supplies, world: AnyWorld) -> list[Action]:
    actions = [*rules_of(world).foraging(world), Action("Restock", AddSupplies(), icon="backpack", asks=True)]
    if not supplies.food.is_out:
        order = OrderRations(food="half" if any(_food_of(team) == "full" for team in world.teams) else "full")
        actions.append(Action(f"Go on {order.food} rations", order, icon="utensils"))
    return actions


def _food_of(team: Team) -> str:
    return with_its_facts(team.ration, team.underway).food


def _fed(team: Team) -> Team:
    """Return the team on the usual ration of whatever it is going without."""
    lacks = (need.name for need in NEEDS if getattr(team.ration, need.name) == need.lack)
    return team.with_facts(tuple((name, getattr(Ration, name)) for name in lacks))


COMMANDS = (SetSupplies, AddSupplies, StopSupplies, OrderRations, Provide)
