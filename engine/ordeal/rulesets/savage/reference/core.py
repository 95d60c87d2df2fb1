"""Rolls, Fatigue, Wounds and states."""

from itertools import pairwise

from ordeal.adventure.reference import article
from ordeal.basics.numerals import signed
from ordeal.dice.questions import Roll
from ordeal.dice.ranges import range_label
from ordeal.rulesets.savage.character import rolls, sheet
from ordeal.rulesets.savage.character.hero import ROUND
from ordeal.rulesets.savage.commands import aid, treatment
from ordeal.rulesets.savage.harm import states, wounds
from ordeal.rulesets.savage.harm.damage import WOUND_CAP
from ordeal.rulesets.savage.harm.fatigue import OUT_HOURS, Cause
from ordeal.rulesets.savage.harm.injuries import GUTS, HEAD, INJURY, PASSING_INJURY
from ordeal.rulesets.savage.hazards import fear
from ordeal.rulesets.savage.hazards.falling import FEET_PER_INCH
from ordeal.rulesets.savage.reference.wording import rows, time


def _table(roll: Roll) -> str:
    return f"{roll.title}, {roll.dice}. {rows({band.label: band.outcome for band in roll.bands})}."


def _fear_table() -> str:
    starts = list(fear.FEAR_TABLE)
    ranges = [range_label(a, b - 1) for a, b in pairwise(starts[1:])]
    labels = (f"Up to {starts[1] - 1}", *ranges, f"{starts[-1]} or more")
    return rows(dict(zip(labels, (name for name, _ in fear.FEAR_TABLE.values()), strict=True))) + "."


ARTICLES = (
    article(
        "Trait rolls",
        f"A total of {rolls.TARGET} succeeds, and every {rolls.RAISE} beyond it is a raise. A Wild Card rolls a "
        f"d{rolls.WILD_DIE} too and keeps the better die. Trait and damage dice ace; durations, tables and "
        "flat damage don't.",
        f"An attribute that isn't on the sheet is a {sheet.BASIC}, as are Athletics and Notice. Any other missing "
        f"skill is {sheet.UNSKILLED}.",
        "A Critical Failure fails whatever the modifiers. For a Wild Card it is a 1 on both dice; for an Extra, a 1 "
        f"and then a 1 on a d{rolls.WILD_DIE}.",
        f"Each Wound is −1, down to {signed(-rolls.WORST_WOUND_PENALTY)}. Fatigued is "
        f"{signed(rolls.FATIGUED_PENALTY)}, anything worse {signed(rolls.EXHAUSTED_PENALTY)}, and Distracted "
        f"{signed(rolls.DISTRACTION)}. None of these touches damage.",
        "A group of like Extras is one card. It rolls once, with a Wild Die, and all share the result. You can split "
        "one off at any time, or as you spring a hazard.",
        f"A round is {ROUND} seconds, and a tabletop inch is {FEET_PER_INCH} feet.",
    ),
    article(
        "Bennies and Support",
        "A Benny buys another try at a Trait roll, as often as they like, and the best total counts. Free rerolls "
        "come first. A Critical Failure can't be rerolled, and stands even if it came on a reroll. You can reopen the "
        "latest roll, to try for a raise.",
        f"A new game session restores each allowance: {sheet.WILD_CARD_BENNIES} for a Wild Card, unless the sheet "
        "says otherwise.",
        aid.Support.note,
        "Setting: whether Bennies are tracked; and when the app's dice stop to offer one.",
    ),
    article(
        "Fatigue",
        "One level is Fatigued, two Exhausted, and three Incapacitated. Each level remembers its cause.",
        f"While a cause's condition for recovery holds, its levels lift one every {time(Cause.next_lift)}. The wait "
        "starts again with each new level and each lift. Different causes recover side by side.",
        "Ruling: levels from poison and Fear lift with no condition.",
        "The cause of the third level starts its death clock. There is no fourth level: a further failure starts "
        "that hazard's clock too, and the first to run out kills. A hazard whose clock runs isn't rolled for.",
        f"Ruling: a cause with no clock leaves them out for {OUT_HOURS} hours. Then the newest level that isn't a "
        "disease's lifts, unless a death clock is running.",
        "Ruling: at three levels, a cause with no clock isn't rolled for. Heat is, because of heatstroke.",
        "Ruling: the clocks and the hours out end once they are below three levels, however that comes about.",
        "Once the cause is removed, a Healing success lifts the third level at once.",
    ),
    article(
        "Damage, Toughness and Soak",
        f"Toughness is {sheet.BASE_TOUGHNESS}, plus half the Vigor die, Size and Armor, unless the sheet states it. A "
        "stated Toughness includes Armor and abilities.",
        "Damage that reaches Toughness makes them Shaken, or is a Wound if they already are. Every full "
        f"{rolls.RAISE} over is a Wound, and they are Shaken.",
        f"Setting: the Wound Cap, on at first, limits one hit to {WOUND_CAP} Wounds.",
        "Before Wounds from damage land, a Benny buys a Vigor roll to Soak. A success and each raise cancel one, and "
        "cancelling all of them ends Shaken too.",
        "Setting: whether Wounds from poison and disease can be Soaked. At first they can't.",
        "Ruling: Wounds from poison and disease don't make anyone Shaken.",
    ),
    article(
        "Incapacitation, Injuries and Bleeding Out",
        f"A Wild Card holds {sheet.WILD_CARD_WOUNDS} Wounds and an Extra none. One more Incapacitates.",
        "A Wild Card then rolls Vigor. A Critical Failure kills. A failure is a permanent Injury, and Bleeding Out. "
        f"A success is an Injury until every Wound is healed, and a raise ends it within {time(PASSING_INJURY)}.",
        "Ruling: they roll again whenever more Wounds land.",
        "Ruling: an Extra is simply out, and rolls for nothing. Their card offers Vigor, to get up or die, and "
        "Healing wakes them too.",
        *map(_table, (INJURY, GUTS, HEAD)),
        "Ruling: an Injury that lowers Vigor lowers a stated Toughness with it.",
        "Bleeding Out is Vigor every round: a failure kills, and a raise stops it. So does anyone's Healing success.",
    ),
    article(
        "Healing",
        f"Each healer has one try within {time(wounds.HEALING_WINDOW)} of a Wound, at {signed(treatment.NO_KIT)} with "
        "no kit. Healing any Wound ends Incapacitation from Wounds.",
        treatment.Treat.note,
        f"Natural healing is Vigor every {time(wounds.NATURAL_HEALING)}, with the same results. If its Critical "
        f"Failure Incapacitates, they roll Vigor every {time(wounds.COMA_INTERVAL)}: a failure kills, and a raise "
        "wakes them.",
        "The healing power is cast at the table. Enter what it did from the opened card.",
    ),
    article(
        "Shaken, Stunned and Evasion",
        "Shaken ends with a Spirit success, rolled each round, or with a Benny at any time.",
        "Stunned is prone, Distracted and Vulnerable, until a Vigor success, rolled each round. Without a raise they "
        "stay Vulnerable a round longer. Distracted or Vulnerable from anything else lasts a round.",
        "Ruling: being Stunned doesn't Distract from the roll to recover.",
        "Ruling: the Incapacitated are neither Shaken nor Stunned.",
        f"Setting: with their rolls turned off, both states last until you end them, or {time(states.UNROLLED)}.",
        f"Evasion is Agility at {signed(states.EVASION)}, and a success avoids the effect.",
    ),
    article(
        "Fear",
        fear.Fear.note + " A Critical Failure at something gruesome goes to the table as well.",
        f"The table is a {fear.FEAR_DIE}, plus the size of the penalty, and {signed(fear.AFTER_CRITICAL_FAILURE)} "
        "after a Critical Failure at something terrifying.",
        _fear_table(),
        f"Adrenaline is {signed(fear.SURGE.amount)} on their next action. Someone marked is Stunned, and bears the "
        "mark for good. Someone who flees is Shaken.",
        f"A heart attack is Vigor at {signed(fear.HEART_VIGOR)}. A success is Stunned. A failure Incapacitates, and "
        f"kills in {fear.HEART_ROUNDS} rounds unless Healing at {signed(fear.HEART_HEALING)} succeeds.",
        f"Ruling: a panicked Extra flees, Shaken. Unused adrenaline fades in {time(fear.SURGE_LASTS)}. Someone saved "
        f"from a heart attack is out for {OUT_HOURS} hours.",
        keywords=fear.Fear.keywords,
    ),
    article(
        "When things pile up",
        "Ruling: each poisoning has its own clock and treatment. A second fire merges into the larger. A disease "
        "caught again changes nothing. A state lasts while anything holds it.",
        f"Ruling: an Incapacitation with no other way out lasts {OUT_HOURS} hours. A roll that can change nothing "
        "isn't made.",
        "Ruling: a helper must be alive, on the same team, and neither Incapacitated nor Stunned.",
        "Ruling: time stands still on the bench. Editing a sheet never kills, and a new immunity ends that "
        "affliction. A changed Setting touches only what is rolled afterwards.",
    ),
    article(
        "Order at one instant",
        "Characters go in party order. For each, clocks and durations run out, then levels lift, then come the rolls: "
        "Stunned, Shaken, Bleeding Out, fire, smoke, breath, disease, cold, heat, altitude, thirst, hunger, sleep, "
        "your own hazards, and natural healing. Each roll's consequences are settled before the next.",
        "In a fight, “Their turn” settles one character's round early. Passing the round then settles the others.",
    ),
)
