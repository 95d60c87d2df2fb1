"""What a timer can do for a Chimera character, by name."""

from ordeal.model.timers import ARMOR, BONUS, SPARED, TimerEffect
from ordeal.rulesets.chimera.character.sheet import ATHLETICS, FIRST_AID, TINKER, ability_title
from ordeal.rulesets.chimera.character.threat import BURN, DISEASE, FALL, FATIGUE, POISON, POWER, TRAP
from ordeal.rulesets.chimera.scene import EXPOSURE

USUAL_BONUS = 2
_AGAINST = {
    FATIGUE: "Fatigue",
    BURN: "burns",
    DISEASE: "disease",
    FALL: "falls",
    POISON: "poison",
    POWER: "powers",
    TRAP: "traps",
}
EFFECTS = (
    *(TimerEffect(BONUS, "{} to every roll", amount) for amount in (USUAL_BONUS, -USUAL_BONUS)),
    *(TimerEffect(BONUS, f"{{}} against {words}", USUAL_BONUS, (kind,)) for kind, words in _AGAINST.items()),
    *(
        TimerEffect(BONUS, f"{{}} to {ability_title(each)}", USUAL_BONUS, (each,))
        for each in (ATHLETICS, FIRST_AID, TINKER)
    ),
    TimerEffect(ARMOR, "{} armour", USUAL_BONUS),
    TimerEffect(SPARED, "No rolls for exposure", on=(EXPOSURE,)),
)
