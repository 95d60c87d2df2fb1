"""What a timer can do for a Savage character, by name."""

from ordeal.model.timers import ARMOR, BONUS, SPARED, TimerEffect

TOUGHNESS = "toughness"  # what a bonus can be on, beside rolls
HIGHER_DIE = "higher_die"  # so many die types, of the Trait that it is on
RELIEF = "relief"  # so many points of Wound and Fatigue penalties are ignored
USUAL_BONUS = 2

# By the tag of the rolls that take them.
BONUSES = {
    "": "to every Trait roll",
    **{cause: f"against {cause}" for cause in ("cold", "heat", "altitude", "poison", "disease", "fear")},
    "fatigue": "against any Fatigue",
    **{tag: f"to {tag.title()}" for tag in ("soak", "evasion", "healing", "notice")},
    **{tag: f"to {tag}" for tag in ("climbing", "swimming")},
    TOUGHNESS: "Toughness",
}
_SPARED = ("cold", "heat", "altitude", "thirst", "hunger", "sleep", "smoke")


def bonus(amount: int, *tags: str) -> TimerEffect:
    """Return a bonus on the rolls with these tags, or with none, on every Trait roll."""
    words = ", ".join(BONUSES.get(tag) or f"to {tag.replace('_', ' ')}" for tag in tags) or BONUSES[""]
    return TimerEffect(BONUS, f"{{}} {words}", amount, tags)


MORE_ARMOR = TimerEffect(ARMOR, "{} Armor", USUAL_BONUS)
EFFECTS = (
    bonus(USUAL_BONUS),
    bonus(-USUAL_BONUS),
    *(bonus(USUAL_BONUS, tag) for tag in BONUSES if tag),
    MORE_ARMOR,
    *(TimerEffect(SPARED, f"No rolls for {cause}", on=(cause,)) for cause in _SPARED),
    TimerEffect(SPARED, "No need to breathe", on=("drowning", "smoke")),
)
