"""The hazards that the GM springs."""

from ordeal.adventure.reference import article
from ordeal.basics.numerals import signed
from ordeal.rulesets.savage.character.afflictions import BUMPS, SMOKE
from ordeal.rulesets.savage.commands.aid import Extinguish
from ordeal.rulesets.savage.commands.treatment import SYMPTOMS_EVERY
from ordeal.rulesets.savage.fixtures import ascents, places
from ordeal.rulesets.savage.hazards import breath, disease, falling, fire, poison
from ordeal.rulesets.savage.hazards.plain import Electricity
from ordeal.rulesets.savage.reference.wording import rows, time
from ordeal.rulesets.savage.trek.causes import CAUSES

_CATCHING = {name.replace("_", " "): f"{on}+" for name, on in fire.CATCHES_ON.items() if fire.ALWAYS < on < fire.NEVER}
_REVIVING = (
    f"Once they are out, Healing at {signed(CAUSES[SMOKE].reviving)} revives them, and its levels start to lift."
)

ARTICLES = (
    article(
        "Bumps and bruises",
        f"Rough going calls for Athletics, and a failure is a level of Fatigue. These lift one every "
        f"{time(CAUSES[BUMPS].next_lift)}. A Healing success lifts one, and a raise two.",
        "Ruling: each healer has one try, until you allow another or there is a new injury of this kind.",
        keywords=falling.Bumps.keywords,
    ),
    article(
        "Climbing",
        "Roll only under stress; a ladder or a stout tree seldom needs it. It is Athletics, from "
        f"{signed(falling.BEST_CLIMB)} for good holds or gear to {signed(falling.WORST_CLIMB)}. A success is progress, "
        f"at {falling.PACE_PER_INCH}″ of Pace an inch, a failure is none, and a Critical Failure is a fall.",
        "Ruling: on a rope, they drop half its length and take a level of bumps and bruises, with no roll or damage.",
        ascents.BeginAscent.note,
        "A timed ascent needs "
        + ", or ".join(f"{tokens} tokens in {rounds} rounds" for tokens, rounds in ascents.TASKS.values())
        + f". A Complication is {signed(ascents.COMPLICATION)}, and failing it ends the task.",
        "Ruling: each climber has their own tokens. On a long ascent, a fall with no rope means starting again.",
        keywords=falling.Climb.keywords,
    ),
    article(
        "Falling",
        f"The damage is 1d6+1 for each full {falling.FEET_PER_DIE} feet, or {falling.INCHES_PER_DIE}″ on the tabletop, "
        f"up to {falling.MAX_FALL_DICE}d6+{falling.MAX_FALL_DICE}. Each foot of soft snow takes off a point.",
        f"Into deep water from {falling.HIGHEST_DIVE} feet or less, an Athletics success halves it and a raise "
        "escapes it. From higher up, water is as hard as ground.",
        "Ruling: halving rounds down.",
        "Setting: whether Armor counts. At first it does.",
        keywords=falling.Fall.keywords,
    ),
    article(
        "Electricity", Electricity.note + " The wet means deep water or driving rain.", keywords=Electricity.keywords
    ),
    article(
        "Fire",
        f"Its size is its damage. {rows({f'{dice}d6': what for dice, what in fire.FIRES.items()})}.",
        f"The hit itself may deal that damage once. Then comes a d6 to catch ({rows(_CATCHING)}), and catching deals "
        "it at once. Armor counts unless you say not.",
        "Ruling: someone engulfed catches with no roll.",
        f"Each round it deals its damage again, and then a d6: a {fire.GROWS_ON} adds a die, up to "
        f"{fire.USUAL_MOST}d6 unless you say otherwise, and a {fire.SHRINKS_ON} takes one away. "
        "With none left it is out.",
        f"Anyone's Athletics success puts it out. {Extinguish.note}",
        "Ruling: a flaming weapon is the roll to catch alone, for a 1d6 fire.",
        keywords=fire.Fire.keywords,
    ),
    article(
        "Smoke",
        f"Vigor every round, at {signed(breath.WET_CLOTH)} with a wet cloth, or a level of Fatigue. The third level "
        "kills in as many minutes as the Vigor die has sides.",
        _REVIVING,
        "Ruling: reviving may be tried again.",
        keywords=breath.Smoke.keywords,
    ),
    article(
        "Swimming and drowning",
        "Roll only in hazardous water: Athletics, less each point of worn Armor that isn't magical, and "
        f"{signed(breath.FLOAT)} with a float. A success is progress, at {falling.PACE_PER_INCH}″ of Pace an inch "
        "before any current. A Critical Failure is a level of Fatigue.",
        f"Breath lasts {breath.SPARE_BREATH} rounds more than the Vigor die has sides, or half that unprepared.",
        "Ruling: each round after that is a level of Fatigue, with no roll.",
        f"The third level kills in as many rounds as the Vigor die has sides. {_REVIVING}",
        "Ruling: reviving may be tried again.",
        keywords=f"{breath.Swim.keywords} {breath.HoldBreath.keywords}",
    ),
    article(
        "Places",
        "A burning room, smoke or deep water can have a card, from which people go in and get out. A burning room is "
        f"smoke, and a roll each round to catch a {places.ROOM_DICE}d6 fire for anyone not yet alight.",
    ),
    article(
        "Poison",
        "The victim rolls Vigor at the poison's modifier. A poison of your own can have an effect for each result.",
        *(
            f"{kind.title()}. Failure: {poison.EFFECTS[failure]}. Critical Failure: {poison.EFFECTS[critical]}."
            for kind, (failure, critical) in poison.KINDS.items()
        ),
        "Each healer has one try at each poisoning, at the same modifier. A success ends its clock, its states and "
        "its Fatigue.",
        "Ruling: its Wounds stay.",
        keywords=poison.Poison.keywords,
    ),
    article(
        "Disease",
        "Vigor, at the disease's modifier, avoids it from air, food, or a touch or bite that Shakes or Wounds.",
        "Chronic: Vigor at each new game session sets that session's levels. A raise is none, a success one, and a "
        "failure two. A Critical Failure also dooms them to die when you end the session, or sooner if you choose.",
        f"Debilitating: one level for {disease.DEBILITATING_DAYS} days.",
        "Lethal: one level, and Vigor every round, hour or day, or a Wound.",
        "Magic cures any kind. The right medicine cures the first two outright, and a lethal one with Healing.",
        f"Ruling: a disease's levels last as long as it does. All diseases together count for "
        f"{disease.MOST_DISEASE_LEVELS} at most, and a level waits if the track has no room.",
        f"A Healing success against the symptoms makes a remedy. Each dose takes a level off for "
        f"{time(disease.DOSE_LASTS)}, and the first is given at once.",
        f"Ruling: each healer has one try for each patient in {time(SYMPTOMS_EVERY)}, and doses don't stack.",
        keywords=disease.Disease.keywords,
    ),
    article(
        "Traps and haunts",
        "Each has a card: hidden, noticed, disabled, sprung or destroyed. Where a roll is allowed, Notice reveals it "
        "before it fires, and Thievery disables it.",
        "Ruling: a failed Thievery roll leaves it armed, and a Critical Failure springs it on the thief.",
        "A haunt is disabled when the healing power has healed all its Wounds; the skill does nothing. Sprung or "
        "disabled, it returns after its reset time, until its source is destroyed.",
        "Ruling: the sample ghost is terrifying, and not gruesome.",
        keywords="pit ghost disarm",
    ),
)
