"""Ready-made hazards of Ordeal's own invention. None is from the book."""

from ordeal.dice.dice import Dice
from ordeal.rulesets.chimera.hazards.sprung import Burn, Disease, Fatigue, Poison, Power, Trap
from ordeal.rulesets.chimera.picker import tile

STARTERS = (
    tile(Fatigue(name="Forced march", every_hours=2), icon="footprints"),
    tile(Fatigue(name="Thin air", every_hours=6, modifier=-2), icon="mountain-snow"),
    tile(Burn(name="Scalding vent", tn=12, damage=Dice(2, 4)), icon="waves"),
    tile(Burn(name="Rimefire", tn=14, damage=Dice(1, 6), fatigue=1), icon="snowflake"),
    tile(Disease(name="Fen shakes", tn=12, fatigue=1)),
    tile(Disease(name="Barrow lung", tn=15, damage=Dice(1, 4), fatigue=1), icon="biohazard"),
    tile(Poison(name="Reed adder venom", tn=14, damage=Dice(2, 4), onset=1), icon="worm"),
    tile(Poison(name="Drowsewine", tn=16, fatigue=4, onset=60), icon="wine"),
    tile(Power(name="Leaden limbs", tn=14, rounds=10, ability="Athletics"), icon="weight"),
    tile(Trap(name="Poacher's noose", tn=12, capture=True), icon="lasso"),
    tile(Trap(name="Swinging log", tn=13, damage=Dice(2, 6)), icon="axe"),
)
