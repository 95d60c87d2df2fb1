"""Ready-made hazards of Ordeal's own invention. None is from the book."""

from ordeal.dice.dice import Dice
from ordeal.rulesets.chimera.hazards.sprung import Burn, Disease, Fatigue, Poison, Power, Trap
from ordeal.rulesets.chimera.picker import TRAPS, WILDS, tile

STARTERS = (
    tile(Fatigue(name="Forced march", every_hours=2), WILDS, icon="footprints", keywords="travel hike push tired"),
    tile(
        Fatigue(name="Thin air", every_hours=6, modifier=-2),
        WILDS,
        icon="mountain-snow",
        keywords="altitude mountain climb",
    ),
    tile(
        Burn(name="Scalding vent", tn=12, damage=Dice(2, 4)),
        icon="waves",
        variant_of="Burn",
        keywords="steam geyser",
    ),
    tile(
        Burn(name="Rimefire", tn=14, damage=Dice(1, 6), fatigue=1),
        icon="snowflake",
        variant_of="Burn",
        keywords="cold frost ice fire",
    ),
    tile(Disease(name="Fen shakes", tn=12, fatigue=1), variant_of="Disease", keywords="sick fever swamp"),
    tile(
        Disease(name="Barrow lung", tn=15, damage=Dice(1, 4), fatigue=1),
        icon="biohazard",
        variant_of="Disease",
        keywords="sick cough tomb",
    ),
    tile(
        Poison(name="Reed adder venom", tn=14, damage=Dice(2, 4), onset=1),
        icon="worm",
        variant_of="Poison",
        keywords="snake bite",
    ),
    tile(
        Poison(name="Drowsewine", tn=16, fatigue=4, onset=60),
        icon="wine",
        variant_of="Poison",
        keywords="sleep drug drink wine",
    ),
    tile(
        Power(name="Leaden limbs", tn=14, rounds=10, ability="Athletics"),
        icon="weight",
        variant_of="Power",
        keywords="spell magic slow",
    ),
    tile(Trap(name="Poacher's noose", tn=12, capture=True), TRAPS, icon="lasso", keywords="snare rope capture"),
    tile(Trap(name="Swinging log", tn=13, damage=Dice(2, 6)), TRAPS, icon="axe", keywords="tripwire forest"),
    tile(
        Trap(name="Poison darts", tn=14, damage=Dice(1, 6), fatigue=1),
        TRAPS,
        icon="crosshair",
        keywords="dart arrow pressure plate wall",
    ),
    tile(
        Trap(name="Avalanche", tn=15, damage=Dice(3, 6), capture=True),
        icon="mountain",
        variant_of="Fall",
        keywords="snow slide buried rockfall landslide",
    ),
    tile(
        Trap(name="Quicksand", tn=13, capture=True),
        icon="chevrons-down",
        variant_of="Poacher's noose",
        keywords="sink mud bog mire swamp",
    ),
    tile(
        Fatigue(name="Sandstorm", every_hours=1, modifier=-2),
        icon="wind",
        variant_of="Thin air",
        keywords="sand dust storm desert",
    ),
    tile(
        Poison(name="Poison gas", tn=14, damage=Dice(1, 6), fatigue=1, onset=0),
        icon="cloud",
        variant_of="Poison",
        keywords="fumes cloud vapour toxic choke",
    ),
)
