"""A hazard as the notation gives it: a name, a Target Number and an effect."""

from dataclasses import dataclass

from ordeal.basics.durations import YEAR
from ordeal.dice.dice import Dice

ROUND = 10
MAX_ROUNDS = YEAR // ROUND
MAX_FATIGUE = 99

BURN, DISEASE, FALL, FATIGUE, POISON, POWER, TRAP = "burn", "disease", "fall", "fatigue", "poison", "power", "trap"


@dataclass(frozen=True, slots=True)
class Threat:
    kind: str  # empty where the notation doesn't say
    name: str
    tn: int
    damage: Dice | None = None
    fatigue: int = 0
    rounds: int = 0  # a power's duration, or the time between a source's Fatigue rolls
    onset: int | None = None  # a poison's own, in rounds
    capture: bool = False
    ability: str = ""  # a power's own

    @property
    def has_effect(self) -> bool:
        return bool(self.damage or self.fatigue or self.rounds or self.capture)


ACID = Threat(BURN, "Acid", 16, Dice(1, 8))
INFLUENZA = Threat(DISEASE, "Influenza", 16, fatigue=2)
HEMLOCK = Threat(POISON, "Hemlock", 20, Dice(1, 12))
PIT = Threat(TRAP, "Pit", 8, Dice(1, 6))
BINDING = Threat(POWER, "Binding", 12, rounds=6)
