"""The hazard picker's tiles, and the menu for the whole party."""

from collections.abc import Iterator
from dataclasses import replace

from ordeal.model.cards import Action
from ordeal.model.command import Hazard
from ordeal.rulesets.savage.character.helping import best_at
from ordeal.rulesets.savage.character.hero import SavageWorld
from ordeal.rulesets.savage.commands.aid import SMOTHER, Extinguish, Leave
from ordeal.rulesets.savage.commands.session import AfterFight, AfterFightRow
from ordeal.rulesets.savage.commands.striking import Strike
from ordeal.rulesets.savage.fixtures.ascents import BeginAscent
from ordeal.rulesets.savage.fixtures.places import DEEP_WATER, AddPlace
from ordeal.rulesets.savage.fixtures.traps.placing import PlaceTrap
from ordeal.rulesets.savage.fixtures.traps.trap import SAMPLES, Design
from ordeal.rulesets.savage.hazards.breath import HoldBreath, Smoke, Swim
from ordeal.rulesets.savage.hazards.disease import Disease
from ordeal.rulesets.savage.hazards.falling import Bumps, Climb, Fall
from ordeal.rulesets.savage.hazards.fear import Fear
from ordeal.rulesets.savage.hazards.fire import Fire, FlamingWeapon
from ordeal.rulesets.savage.hazards.on_the_clock import OnTheClock
from ordeal.rulesets.savage.hazards.plain import Damage, Electricity, PlainRoll
from ordeal.rulesets.savage.hazards.poison import Poison

HAZARDS = (
    *(Fall, Fire, Poison, Disease, Fear, Damage, PlainRoll, Climb, Bumps),
    *(Swim, HoldBreath, Smoke, Electricity, FlamingWeapon, OnTheClock),
)


def tile(hazard: Hazard, icon: str = "", *, evasion: bool = False) -> Action:
    return Action(
        getattr(hazard, "name", "") or hazard.title,
        Strike(what=hazard, evasion=evasion),
        icon or hazard.icon,
        asks=True,
    )


def trap_tile(design: Design, icon: str) -> Action:
    return Action(design.name, PlaceTrap(design=design), icon, asks=True)


def picker() -> tuple[Action, ...]:
    return (
        *map(tile, (Fall(), Fire(), Poison(), Disease(), Fear(), Damage(), PlainRoll())),
        trap_tile(replace(SAMPLES["pit"], name="Pit trap"), icon="square-dashed"),
        trap_tile(replace(SAMPLES["ghost"], name="Ghost"), icon="ghost"),
        Action("Burning room", AddPlace(), icon="house", asks=True),
        Action("Deep water", AddPlace(kind=DEEP_WATER), icon="life-buoy", asks=True),
        *map(tile, (Smoke(), Swim(), HoldBreath(prepared=True), Climb())),
        Action("Long ascent", BeginAscent(), icon="mountain-snow", asks=True),
        Action("Timed ascent", BeginAscent(kind="challenging"), icon="timer", asks=True),
        *map(tile, (Bumps(), Electricity(), Fire(name="Fireball", dice=3, hit=True), FlamingWeapon())),
        Action(
            "Your own trap", PlaceTrap(design=Design(notice=0, thievery=0, effects=(Damage(),))), icon="cog", asks=True
        ),
        Action("Your own, on the clock", Strike(what=OnTheClock()), icon="hourglass", asks=True),
    )


def menu(world: SavageWorld) -> Iterator[Action]:
    living = [each for each in world.active if not each.character.is_dead]
    rows = tuple(AfterFightRow(each.name, each.character.wounds, each.character.bennies) for each in living)
    if rows:
        yield Action("After the fight", AfterFight(party=rows), icon="swords", asks=True)
    own_hazards = (own.name for each in living for own in each.character.trials if each.character.spot(own.name))
    for name in dict.fromkeys(own_hazards):
        yield Action(f"End {name} for everyone", Leave(hazard=name), icon="log-out")
    if helper := best_at(world, SMOTHER, lambda _: True):
        yield Action("Put out a flame", Extinguish(by=helper.name), icon="fire-extinguisher", asks=True)
