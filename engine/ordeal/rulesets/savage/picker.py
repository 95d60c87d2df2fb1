"""The hazard picker's tiles, and the menu for the whole party."""

from collections.abc import Iterator
from dataclasses import replace

from ordeal.model.cards import Action, Tile
from ordeal.model.command import Hazard
from ordeal.rulesets.savage.character.hero import SavageWorld
from ordeal.rulesets.savage.commands.aid import Leave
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
HEIGHTS, ELEMENTS, AILMENTS = "Heights", "Fire, smoke and water", "Body and mind"
TRAPS, WILDS = "Traps and haunts", "In the wild"


def tile(
    hazard: Hazard,
    situation: str = "",
    *,
    icon: str = "",
    variant_of: str = "",
    keywords: str = "",
    choice: str = "",
    evasion: bool = False,
) -> Tile:
    """Return a hazard's tile. Any `keywords` stand in for those of its kind."""
    return Tile(
        getattr(hazard, "name", "") or hazard.title,
        Strike(what=hazard, evasion=evasion),
        icon or hazard.icon,
        situation=situation,
        variant_of=variant_of,
        keywords=f"{hazard.title} {keywords or hazard.keywords}",
        choice=choice,
    )


def trap_tile(design: Design, icon: str, keywords: str, variant_of: str = "") -> Tile:
    words = " ".join(("trap", design.type, keywords, *(each.title for each in design.effects)))
    return Tile(design.name, PlaceTrap(design=design), icon, situation=TRAPS, variant_of=variant_of, keywords=words)


def picker() -> tuple[Tile, ...]:
    own_trap = PlaceTrap(design=Design(notice=0, thievery=0, effects=(Damage(),)))
    return (
        tile(Fall(), HEIGHTS),
        tile(Climb(), HEIGHTS),
        Tile(
            "Long ascent", BeginAscent(), icon="mountain-snow", variant_of="Climb", keywords=f"climb {Climb.keywords}"
        ),
        Tile(
            "Timed ascent",
            BeginAscent(kind="challenging"),
            icon="timer",
            variant_of="Climb",
            keywords=f"climb race dramatic task {Climb.keywords}",
        ),
        tile(Bumps(), HEIGHTS),
        tile(Fire(), ELEMENTS),
        tile(Fire(name="Fireball", dice=3, hit=True), variant_of="Fire", keywords="burn ball blast explosion dragon"),
        tile(FlamingWeapon(), variant_of="Fire"),
        Tile("Burning room", AddPlace(), icon="house", situation=ELEMENTS, keywords="fire flame smoke house building"),
        tile(Smoke(), ELEMENTS),
        Tile(
            "Deep water",
            AddPlace(kind=DEEP_WATER),
            icon="life-buoy",
            situation=ELEMENTS,
            keywords="drown swim flood river lake sea overboard",
        ),
        tile(Swim(), variant_of="Deep water"),
        tile(HoldBreath(prepared=True), variant_of="Deep water"),
        *(tile(each, AILMENTS, choice="kind") for each in (Poison(), Disease(), Fear())),
        trap_tile(replace(SAMPLES["pit"], name="Pit trap"), icon="square-dashed", keywords="pitfall hole trapdoor"),
        trap_tile(replace(SAMPLES["ghost"], name="Ghost"), icon="ghost", keywords="spirit undead"),
        tile(Electricity(), WILDS),
        tile(Damage(), choice="source"),
        tile(PlainRoll()),
        Tile("Your own trap", own_trap, icon="cog", keywords="custom new haunt"),
        Tile("Your own, on the clock", Strike(what=OnTheClock()), icon="hourglass", keywords=OnTheClock.keywords),
    )


def menu(world: SavageWorld) -> Iterator[Action]:
    living = [each for each in world.active if not each.character.is_dead]
    rows = tuple(AfterFightRow(each.name, each.character.wounds, each.character.bennies) for each in living)
    if rows:
        yield Action("After the fight", AfterFight(party=rows), icon="swords", asks=True)
    own_hazards = (own.name for each in living for own in each.character.trials if each.character.spot(own.name))
    for name in dict.fromkeys(own_hazards):
        yield Action(f"End {name} for everyone", Leave(hazard=name), icon="log-out")
