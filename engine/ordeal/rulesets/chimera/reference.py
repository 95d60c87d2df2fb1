"""Chimera's hazard rules in brief, in our own words."""

from ordeal.adventure import reference
from ordeal.adventure.reference import article
from ordeal.adventure.supplies import DAILY_NEED, SMALL_FINDS
from ordeal.basics.durations import span
from ordeal.dice.dice import MAX_DICE
from ordeal.model.facts import FREEZING_F, HOT_F
from ordeal.rulesets.chimera.character.rolls import D20
from ordeal.rulesets.chimera.character.threat import ACID, HEMLOCK, INFLUENZA, PIT, ROUND, Threat
from ordeal.rulesets.chimera.harm.disease import WEEK
from ordeal.rulesets.chimera.harm.fatigue import FATIGUE_TN, PUSH, REST, SPENT_SEVERITY
from ordeal.rulesets.chimera.hazards.notation import terms
from ordeal.rulesets.chimera.hazards.sprung import (
    FALL_DIE,
    FALL_TN,
    SOFT_FALL_DIE,
    Burn,
    Disease,
    Fall,
    Fatigue,
    Poison,
    Power,
    Trap,
)
from ordeal.rulesets.chimera.house import HouseRules


def _sample(threat: Threat) -> str:
    return f"Sample: {threat.name} ({terms(threat)})."


ARTICLES = (
    article(
        "Rolls",
        f"Roll a {D20}. Add the Ability and your modifier, and take off the Fatigue Penalty and the wound penalty. "
        f"The Target Number (TN) or more succeeds. A natural {D20.sides} can't fail, and a natural 1 can't succeed.",
        f"Setting: only a natural {D20.sides} or 1 is critical. You can also count passing or missing by a margin.",
        f"A round is {ROUND} seconds. Heights and Movement Rate are in tabletop inches.",
        HouseRules.note,
    ),
    article(
        "Resistance Rolls",
        "Fail, and you take all of the effect. Succeed, and you take half, rounded down. A Critical Success spares "
        "you all of it. A Critical Failure is worse than a failure only against disease.",
        "Damage dice come after the roll, and never ace. Halve the damage first, then compare it with Defence (DF).",
    ),
    article(
        "Wounds",
        "Setting: damage over DF is one wound, whose severity is the damage ÷ DF, rounded down. DF counts as 1 at "
        "least. You can make it the damage − DF instead.",
        "Setting: each point of severity is −1 to rolls and Movement Rate. You can turn that off.",
        "Ruling: a character is Incapacitated while their total severity is over their Wound Limit. You enter healing "
        "and death on their card.",
    ),
    article(
        "Burns",
        "Acid, fire, frost and the like are resisted with Athletics. When every damage die shows its top face, each "
        "exposed item makes a Gear Check, even if the damage was halved. A failure costs the item 1 quality, and a "
        "Critical Failure destroys it.",
        "Ruling: armour counts against a burn.",
        "Ruling: flat damage has no dice, so it forces no Gear Check.",
        f"Ruling: a Gear Check is a {D20} plus the item's quality. None of its owner's modifiers count.",
        f"Setting: a Gear Check's TN is {HouseRules().gear_tn}.",
        _sample(ACID),
        keywords=Burn.keywords,
    ),
    article(
        "Disease",
        "Resisted with First Aid, where a Critical Failure doubles the effect. Whoever has any effect left is sick, "
        f"and rolls at the same TN every {span(WEEK, ROUND)} until none is left.",
        "Ruling: each week, a Critical Success ends the effect and a success halves it. A failure adds the listed "
        "effect again, and a Critical Failure adds it twice.",
        "Setting: in the milder reading, a failure changes nothing, and a Critical Failure doubles the effect so far.",
        "Ruling: the disease's own Fatigue doesn't count against the weekly roll. Other Fatigue does, as do wounds.",
        "Rest doesn't lift a disease's Fatigue. Its damage builds and fades in the same way, but only what is added "
        "is dealt, against base DF.",
        "Ruling: catching the same disease again adds to its effect, and the week runs on.",
        _sample(INFLUENZA),
        keywords=Disease.keywords,
    ),
    article(
        "Falls",
        f"A d{FALL_DIE} of damage for each full inch fallen or thrown, or a d{SOFT_FALL_DIE} on a softened landing, "
        f"up to {MAX_DICE} dice. Resisted with Athletics at TN {FALL_TN}. Armour counts.",
        keywords=Fall.keywords,
    ),
    article(
        "Fatigue",
        f"Athletics at TN {FATIGUE_TN}: once, or at an interval until the character leaves the source. Each failure "
        "adds 1 to the Fatigue Penalty, which comes off every roll and Movement Rate.",
        f"Ruling: once the penalty is over the Wound Limit, the card says Spent. A failure is then a severity "
        f"{SPENT_SEVERITY} wound, and adds no Fatigue.",
        f"Each unbroken {span(REST, ROUND)} of rest away from the source takes 1 off. That goes for Fatigue from a "
        "poison, burn or trap too.",
        "Ruling: a strain in the scene is a source. Rest ends exertion. Exposure goes on until they are indoors or in "
        "a refuge, which a camp is unless you say otherwise. A short halt pauses the count to the next roll, and "
        f"{span(REST, ROUND)} of rest starts it again.",
        f"Ruling: under {FREEZING_F} °F or over {HOT_F} °F is exposure for anyone out of a refuge. Exposure on a hard "
        "march is still one roll.",
        f"Ruling: pushing on past the day's march calls for a roll every {span(PUSH, ROUND)}.",
        "Ruling: the presets' intervals are ours. A forced march ends in camp.",
        keywords=f"{Fatigue.keywords} cold heat push on",
    ),
    reference.USUAL_SPEEDS,
    *reference.ARTICLES,
    article(
        "Rations and water",
        f"Ruling: {DAILY_NEED[0].lower()}{DAILY_NEED[1:]} When a stock runs out, the clock halts, and you decide what "
        "going without does: a Fatigue roll at an interval, for instance.",
        SMALL_FINDS,
    ),
    article(
        "Poison",
        "Resisted with First Aid. The effect lands after as many rounds as the victim's level, unless the poison has "
        "an onset of its own. Damage is rolled then, against base DF.",
        "Ruling: the roll is made on exposure, and each dose runs by itself. Players see nothing until the onset.",
        _sample(HEMLOCK),
        keywords=Poison.keywords,
    ),
    article(
        "Powers",
        "Each power has its own TN and names the Ability that resists it. The roll halves or cancels its damage or "
        "its duration. A willing target makes no roll.",
        "Ruling: armour counts against a power's damage. The same power twice lasts as long as the longer of the two.",
        keywords=Power.keywords,
    ),
    article(
        "Traps",
        "Resisted with Athletics. A trap deals damage, or holds its victim until you free them. Tinker at the same "
        "TN finds it, and disarms or avoids it. A failure does nothing, but a Critical Failure springs it on "
        "whoever tried.",
        "Ruling: armour counts against a trap, and a success escapes capture.",
        _sample(PIT),
        keywords=Trap.keywords,
    ),
    article(
        "Notation",
        f"Type or paste one hazard or a list, such as {ACID.name} ({terms(ACID)}) or {INFLUENZA.name} "
        f"({terms(INFLUENZA)}). Letter case, spacing and brackets don't matter.",
        "Ordeal also reads Capture for a trap, Onset 3 rounds for a poison, and Duration 6 rounds and Ability "
        "Athletics for a power.",
        "The notation doesn't say what kind a hazard is. Put a heading such as Poisons above it, or Poison: before "
        "it. Otherwise Ordeal goes by a well-known name, or shows the kind on the hazard's form for you to check.",
    ),
)
