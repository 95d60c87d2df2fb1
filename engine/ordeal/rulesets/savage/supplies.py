"""The party's rations and water, for a campaign that counts them.

Events, with their facts:
- `ran_out`: `what` ("food" or "water"). Hunger or thirst begins.
- `resupplied`: `what`. The party eats or drinks again.
- `too_little`: `what`. Some was added, but not enough to end the shortage.
- `foraged`: `rations` and `quarts`, both 0 on a failure. `who` is the forager.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from ordeal.adventure.acting import why_cannot_act
from ordeal.basics.durations import DAY, span
from ordeal.basics.numerals import counted, plain
from ordeal.commands.scene import SetScene
from ordeal.dice.questions import Modifier
from ordeal.model.cards import Action, Card, Due, Severity
from ordeal.model.command import Command
from ordeal.model.fields import Number, OneOf, Who
from ordeal.model.fixture import Fixture
from ordeal.model.scenes import patch
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.helping import best_at
from ordeal.rulesets.savage.character.hero import ROUND, Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.rolls import Check, roll_trait
from ordeal.rulesets.savage.stock import FOOD, HOT_QUARTS, QUARTS, UNIT, WATER, Need, Stock

MOST = 10_000_000
FED_BY_SUCCESS, FED_BY_RAISE = 1, 5
FORAGING = Check("Foraging", "survival")
NEEDS = (FOOD, WATER)
DAILY_NEED = f"Each head takes a ration and {QUARTS} quarts a day, or {HOT_QUARTS} quarts in desert or jungle."
SMALL_FINDS = (
    "Ruling: once they have run out, less than a day's need ends the shortage only if it more than makes up for "
    "what the party has missed. Until then it is kept."
)


@dataclass(frozen=True, slots=True)
class Supplies(Fixture):
    tag = "supplies"

    food: Stock
    water: Stock
    foraged: tuple[tuple[int, int], ...] = ()  # who has foraged, and on which day

    def stock(self, need: Need) -> Stock:
        return self.food if need is FOOD else self.water

    def with_stock(self, need: Need, stock: Stock) -> "Supplies":
        return replace(self, food=stock) if need is FOOD else replace(self, water=stock)

    def due_in(self, world: SavageWorld) -> int | None:
        times = (self.stock(need).runs_out_in(need, world) for need in NEEDS)
        return min((time for time in times if time is not None), default=None)

    def after(self, seconds: int, world: SavageWorld) -> "Supplies":
        return replace(self, food=self.food.after(seconds, FOOD, world), water=self.water.after(seconds, WATER, world))

    def settle(self, world: SavageWorld, table: Table) -> SavageWorld:
        need = next(need for need in NEEDS if self.stock(need).runs_out_in(need, world) == 0)
        stock, world = self.stock(need).run_out(need, world)
        table.tell("ran_out", what=need.name)
        table.alarm(_ran_out(need))
        return world.with_fixture(self.with_stock(need, stock))

    def alarms(self, world: SavageWorld) -> tuple[str, ...]:
        return tuple(_ran_out(need) for need in NEEDS if self.stock(need).before)

    def report(self) -> dict[str, dict[str, object]]:
        return {"supplies": {"rations": round(self.food.amount, 4), "quarts": round(self.water.amount, 4)}}

    def headline(self, world: SavageWorld) -> str:
        return " · ".join(self._lasts(need, world) for need in NEEDS).capitalize()

    def card(self, world: SavageWorld) -> Card:
        times = [(need, self.stock(need).runs_out_in(need, world)) for need in NEEDS]
        due = sorted((seconds, need.name) for need, seconds in times if seconds is not None)
        gone = [need.name for need in NEEDS if self.stock(need).before]
        rations, quarts = round(self.food.amount, 2), round(self.water.amount, 2)
        return Card(
            f"Out of {' and '.join(gone)}" if gone else "Stocked",
            Severity.BAD if gone else Severity.HURT if due and due[0][0] < DAY else Severity.FINE,
            due=tuple(Due(f"The {name} runs out", seconds) for seconds, name in due),
            actions=tuple(menu(world)),
            facts=tuple(
                (label, f"{plain(amount)}, at {plain(need.rate(world) * DAY / UNIT)} a day")
                for label, amount, need in (("Rations", rations, FOOD), ("Quarts of water", quarts, WATER))
            ),
            overrides=(Action("Set the stock", SetSupplies(rations=rations, quarts=quarts), icon="pencil", asks=True),),
        )

    def _lasts(self, need: Need, world: SavageWorld) -> str:
        stock = self.stock(need)
        if stock.before or not stock.grains:
            return f"{need.name} gone"
        if (seconds := stock.runs_out_in(need, world)) is None:
            return f"{need.name} untouched"
        days = seconds // DAY
        return f"{need.name} for {counted(days, 'day') if days > 1 else span(seconds, ROUND)}"


def _ran_out(need: Need) -> str:
    return f"The {need.name} has run out"


def supplies_of(world: SavageWorld) -> Supplies | None:
    return next((each for each in world.fixtures if isinstance(each, Supplies)), None)


def _counted(world: SavageWorld) -> Supplies:
    if not (supplies := supplies_of(world)):
        raise Refused("Supplies aren't being counted. Set them first.")
    return supplies


def _stocked(world: SavageWorld, need: Need, grains: int, table: Table) -> SavageWorld:
    supplies = _counted(world)
    was = supplies.stock(need)
    if grains > MOST * UNIT:
        raise Refused(f"Supplies are limited to {MOST:,} rations and as many quarts.")
    stock, world = was.restocked(grains, need, world)
    if was.before and grains > was.grains:
        table.tell("too_little" if stock.before else "resupplied", what=need.name)
    return world.with_fixture(supplies.with_stock(need, stock))


def _added(world: SavageWorld, rations: float, quarts: float, table: Table) -> SavageWorld:
    for need, amount in ((FOOD, rations), (WATER, quarts)):
        world = _stocked(world, need, _counted(world).stock(need).grains + round(amount * UNIT), table)
    return world


Rations = Annotated[float | None, Number("Rations", 0, MOST, whole=False)]
Quarts = Annotated[float | None, Number("Water", 0, MOST, "quarts", whole=False)]


@dataclass(frozen=True, kw_only=True)
class SetSupplies(Command):
    """Switches the counting on, if it isn't. A stock that is left out stays as it is."""

    tag = "set_supplies"
    title = "Supplies"
    note = f"{DAILY_NEED} When they run out, hunger and thirst begin by themselves."
    settles = True

    rations: Rations = None
    quarts: Quarts = None

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        if not supplies_of(world):
            if self.rations is None or self.quarts is None:
                missing = "rations" if self.rations is None else "quarts"
                raise Refused(f"Say how many {missing} the party has.", missing)
            world = world.with_fixture(Supplies(world.free_name("Supplies"), Stock(), Stock()))
        for need, amount in ((FOOD, self.rations), (WATER, self.quarts)):
            # A form shows the stock rounded, and sending that back is no change.
            if amount is not None and (not amount or amount != round(_counted(world).stock(need).amount, 2)):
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

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        if not self.rations and not self.quarts:
            raise Refused("Say how much to add.", "rations")
        return _added(world, self.rations or 0, self.quarts or 0, table)


@dataclass(frozen=True, kw_only=True)
class StopSupplies(Command):
    """The scene's food and water stay as they are."""

    tag = "stop_supplies"
    title = "Stop counting supplies"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        return world.without_fixture(_counted(world))


@dataclass(frozen=True, kw_only=True)
class Ration(Command):
    tag = "ration"
    title = "Rations"
    settles = True

    food: Annotated[Literal["full", "half"], OneOf("Rations", {"full": "Full", "half": "Half"})] = "half"

    def describe(self, world: SavageWorld) -> str:
        return f"Go on {self.food} rations"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        if _counted(world).food.before:
            raise Refused("The food has run out. Restock first.")
        return SetScene(changes=patch(food=self.food)).run(world, table)


def _why_cannot_forage(member: SavageMember, world: SavageWorld) -> str:
    has_tried = (member.id, world.clock // DAY) in _counted(world).foraged
    return why_cannot_act(world, member) or (f"{member.name} has already foraged today." if has_tried else "")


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
        supplies, today = _counted(world), world.clock // DAY
        foragers = world.named(self.who or tuple(each.name for each in _foragers(world)))
        if reason := next(filter(None, (_why_cannot_forage(each, world) for each in foragers)), ""):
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
        rolled = table.each(world, foragers, forage).with_fixture(replace(supplies, foraged=tuple(tried)))
        return _added(rolled, sum(fed for fed, _ in finds), sum(quarts for _, quarts in finds), table)


def _foragers(world: SavageWorld) -> list[SavageMember]:
    return [member for member in world.members if not _why_cannot_forage(member, world)]


def menu(world: SavageWorld) -> list[Action]:
    if not (supplies := supplies_of(world)):
        fed = FOOD.restored(WATER.restored(world, ""), "")
        rations, quarts = (-(-7 * need.rate(fed) * DAY // UNIT) for need in NEEDS)
        return [Action("Count supplies", SetSupplies(rations=rations, quarts=quarts), icon="backpack", asks=True)]

    best = best_at(world, FORAGING, lambda each: not _why_cannot_forage(each, world))
    why_not = "" if best else "Nobody else can forage today."
    actions = [
        Action("Forage", Forage(who=(best.name,) if best else ()), icon="sprout", asks=True, why_not=why_not),
        Action("Restock", AddSupplies(), icon="backpack", asks=True),
    ]
    if not supplies.food.before:
        is_full = any(team.scene.food == "full" for team in world.teams)
        ration = Ration(food="half" if is_full else "full")
        actions.append(Action(f"Go on {ration.food} rations", ration, icon="utensils"))
    return actions


COMMANDS = (SetSupplies, AddSupplies, StopSupplies, Ration, Forage)
FIXTURES = (Supplies,)
