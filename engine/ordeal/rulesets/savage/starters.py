"""Ready-made hazards of Ordeal's own invention. None of them is the book's."""

from ordeal.dice.dice import Dice
from ordeal.rulesets.savage.fixtures.traps.trap import HAUNT, Design
from ordeal.rulesets.savage.hazards.breath import HoldBreath
from ordeal.rulesets.savage.hazards.disease import Disease
from ordeal.rulesets.savage.hazards.falling import Bumps, Fall
from ordeal.rulesets.savage.hazards.fear import Fear
from ordeal.rulesets.savage.hazards.fire import Fire
from ordeal.rulesets.savage.hazards.on_the_clock import OnTheClock
from ordeal.rulesets.savage.hazards.plain import Damage, Electricity, PlainRoll
from ordeal.rulesets.savage.hazards.poison import Poison
from ordeal.rulesets.savage.picker import tile, trap_tile

STARTERS = (
    tile(
        OnTheClock(
            name="Forced march", every=2, spares_resting=True, ends_in_camp=True, recovery="rest", recovery_hours=2
        ),
        icon="footprints",
    ),
    tile(
        OnTheClock(name="Radiation", every=1, modifier=-2, recovery_hours=24, death=Dice(2, 6), death_unit="day"),
        icon="radiation",
    ),
    tile(OnTheClock(name="Cursed mist", trait="spirit", every=1, recovery="rest"), icon="cloud-moon"),
    tile(
        OnTheClock(name="Stale mine air", every=30, interval="minute", death=Dice(3, 6), death_unit="minute"),
        icon="pickaxe",
    ),
    tile(
        OnTheClock(name="Icy water", every=5, interval="minute", modifier=-2, death=Dice(2, 6), death_unit="minute"),
        icon="snowflake",
    ),
    tile(OnTheClock(name="Biting flies", every=6, modifier=1, spares_resting=True), icon="bug"),
    tile(OnTheClock(name="Ash storm", trait="survival", every=1, effect="damage", damage=Dice(2, 4)), icon="tornado"),
    tile(Poison(name="Marsh adder venom", kind="lethal", on_success="exhaustion", on_raise="fatigue"), icon="worm"),
    tile(Poison(name="Drowsy wine", kind="knockout", modifier=-1, on_success="fatigue"), icon="wine"),
    tile(Poison(name="Cave spider bite", kind="paralyzing", modifier=-2), icon="bug"),
    tile(Poison(name="Spoiled stew", modifier=1, on_critical_failure="fatigue"), icon="soup"),
    tile(Disease(name="Bilge fever", modifier=-1, duration=Dice(1, 6, 2)), icon="thermometer"),
    tile(Disease(name="Barrow rot", kind="lethal", interval="day", modifier=-2), icon="bone"),
    tile(Disease(name="Miner's lung", kind="chronic"), icon="wind"),
    tile(Damage(name="Rockfall", dice=Dice(3, 6)), icon="mountain", evasion=True),
    tile(PlainRoll(name="Thunderclap", modifier=-1, failure="stunned"), icon="cloud-lightning"),
    trap_tile(
        Design(
            "Needle in the lock",
            notice=-2,
            thievery=0,
            effects=(Poison(kind="paralyzing", modifier=-1),),
            trigger="Opening the lock without its key",
        ),
        icon="lock-keyhole",
    ),
    trap_tile(
        Design(
            "Swinging log",
            notice=0,
            thievery=2,
            evasion=True,
            effects=(Damage(dice=Dice(2, 8)),),
            trigger="A tripline across the trail",
        ),
        icon="trees",
    ),
    trap_tile(
        Design(
            "Chute to the cistern",
            notice=-2,
            thievery=-1,
            evasion=True,
            effects=(Bumps(), Fall(feet=20, water=True), HoldBreath()),
            trigger="A stair that tilts",
            least_size=-1,
        ),
        icon="droplets",
    ),
    trap_tile(
        Design("Ember sigil", "magical", -2, -4, True, (Fire(dice=3, hit=True),), "Reading it", reset_hours=1),
        icon="flame",
    ),
    trap_tile(
        Design(
            "Humming door",
            "magical",
            0,
            -2,
            effects=(Electricity(),),
            trigger="A bare hand on the latch",
            reset_hours=0.1,
        ),
        icon="door-closed",
    ),
    trap_tile(
        Design(
            "Drowned choir",
            HAUNT,
            -2,
            effects=(Fear(modifier=-1), HoldBreath()),
            trigger="Speaking in the flooded chapel",
            wounds=2,
            reset_hours=24,
            notes="It ends when the sunken bell is raised and rung.",
        ),
        icon="ghost",
    ),
)
