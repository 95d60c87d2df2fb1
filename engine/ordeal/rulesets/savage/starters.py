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
from ordeal.rulesets.savage.picker import AILMENTS, HEIGHTS, WILDS, tile, trap_tile

STARTERS = (
    tile(
        OnTheClock(
            name="Forced march", every=2, spares_resting=True, ends_in_camp=True, recovery="rest", recovery_hours=2
        ),
        WILDS,
        icon="footprints",
        keywords="travel hike push tired fatigue",
    ),
    tile(
        OnTheClock(name="Radiation", every=1, modifier=-2, recovery_hours=24, death=Dice(2, 6), death_unit="day"),
        AILMENTS,
        icon="radiation",
        keywords="radioactive fallout sickness",
    ),
    tile(
        OnTheClock(name="Cursed mist", trait="spirit", every=1, recovery="rest"),
        icon="cloud-moon",
        variant_of="Fear",
        keywords="fog gas dread magic",
    ),
    tile(
        OnTheClock(name="Stale mine air", every=30, interval="minute", death=Dice(3, 6), death_unit="minute"),
        icon="pickaxe",
        variant_of="Smoke",
        keywords="gas bad foul suffocate cave",
    ),
    tile(
        OnTheClock(name="Icy water", every=5, interval="minute", modifier=-2, death=Dice(2, 6), death_unit="minute"),
        icon="snowflake",
        variant_of="Deep water",
        keywords="ice cold freeze hypothermia",
    ),
    tile(
        OnTheClock(name="Biting flies", every=6, modifier=1, spares_resting=True),
        WILDS,
        icon="bug",
        keywords="insects swarm mosquitoes fly swamp",
    ),
    tile(
        OnTheClock(name="Ash storm", trait="survival", every=1, effect="damage", damage=Dice(2, 4)),
        icon="tornado",
        variant_of="Sandstorm",
        keywords="dust volcano wind weather",
    ),
    tile(
        Poison(name="Marsh adder venom", kind="lethal", on_success="exhaustion", on_raise="fatigue"),
        icon="worm",
        variant_of="Poison",
        keywords="lethal deadly snake bite",
    ),
    tile(
        Poison(name="Drowsy wine", kind="knockout", modifier=-1, on_success="fatigue"),
        icon="wine",
        variant_of="Poison",
        keywords="knockout sleep drug drink",
    ),
    tile(
        Poison(name="Cave spider bite", kind="paralyzing", modifier=-2),
        icon="bug",
        variant_of="Poison",
        keywords="paralyzing paralysis venom",
    ),
    tile(
        Poison(name="Spoiled stew", modifier=1, on_critical_failure="fatigue"),
        icon="soup",
        variant_of="Poison",
        keywords="mild food rotten",
    ),
    tile(
        Disease(name="Bilge fever", modifier=-1, duration=Dice(1, 6, 2)),
        icon="thermometer",
        variant_of="Disease",
        keywords="debilitating sick ship",
    ),
    tile(
        Disease(name="Barrow rot", kind="lethal", interval="day", modifier=-2),
        icon="bone",
        variant_of="Disease",
        keywords="lethal deadly sick tomb mummy",
    ),
    tile(
        Disease(name="Miner's lung", kind="chronic"),
        icon="wind",
        variant_of="Disease",
        keywords="chronic sick cough dust",
    ),
    tile(
        Damage(name="Rockfall", dice=Dice(3, 6)),
        HEIGHTS,
        icon="mountain",
        keywords="falling rocks boulder landslide collapse cave-in",
        evasion=True,
    ),
    tile(
        Damage(name="Avalanche", dice=Dice(4, 6)),
        icon="mountain-snow",
        variant_of="Rockfall",
        keywords="snow slide buried crush",
        evasion=True,
    ),
    tile(
        OnTheClock(
            name="Quicksand", trait="athletics", every=1, interval="minute", death=Dice(2, 6), death_unit="minute"
        ),
        icon="chevrons-down",
        variant_of="Deep water",
        keywords="sink mud bog mire swamp sand",
    ),
    tile(
        OnTheClock(name="Sandstorm", every=1, modifier=-1, spares_resting=True),
        WILDS,
        icon="wind",
        keywords="sand dust storm desert wind weather",
    ),
    tile(
        OnTheClock(name="Poison gas", every=1, interval="round", modifier=-1, death=Dice(2, 6), death_unit="minute"),
        icon="cloud",
        variant_of="Smoke",
        keywords="fumes cloud vapour toxic choke",
    ),
    tile(
        PlainRoll(name="Thunderclap", modifier=-1, failure="stunned"),
        icon="cloud-lightning",
        variant_of="Electricity",
        keywords="storm lightning stun noise",
    ),
    trap_tile(
        Design(
            "Needle in the lock",
            notice=-2,
            thievery=0,
            effects=(Poison(kind="paralyzing", modifier=-1),),
            trigger="Opening the lock without its key",
        ),
        icon="lock-keyhole",
        keywords="chest door",
    ),
    trap_tile(
        Design(
            "Poison darts",
            notice=-2,
            thievery=0,
            evasion=True,
            effects=(Damage(dice=Dice(2, 4)), Poison()),
            trigger="A flagstone that gives",
        ),
        icon="crosshair",
        keywords="dart arrow pressure plate wall",
        variant_of="Needle in the lock",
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
        keywords="tripwire forest",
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
        keywords="drown water slide stairs",
        variant_of="Pit trap",
    ),
    trap_tile(
        Design("Ember sigil", "magical", -2, -4, True, (Fire(dice=3, hit=True),), "Reading it", reset_hours=1),
        icon="flame",
        keywords="glyph rune ward burn",
        variant_of="Needle in the lock",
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
        keywords="shock lightning ward",
        variant_of="Needle in the lock",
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
        keywords="ghost spirit undead",
        variant_of="Ghost",
    ),
)
