"""The hazards that run on the clock."""

from ordeal.adventure import supplies
from ordeal.adventure.reference import FINDING_THE_WAY, article
from ordeal.basics.numerals import plain, signed
from ordeal.rulesets.savage.commands import foraging, powers
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.reference.wording import time
from ordeal.rulesets.savage.trek import needs, weather
from ordeal.rulesets.savage.trek.exposure import CLEARING_BREAK
from ordeal.rulesets.savage.trek.marching import PUSH
from ordeal.rulesets.savage.trek.needs import HUNGER, SLEEP, THIRST
from ordeal.rulesets.savage.trek.weather import ALTITUDE, BARE, COLD, EQUIPPED, PROVISIONED

ARTICLES = (
    article(
        "Hazards on the clock",
        "The scene says what the party is in, and anyone can differ from it. After each whole interval comes a Vigor "
        "roll, and a failure is a level of Fatigue.",
        "A refuge is warmth and shelter in the cold, or shade and water in the heat. Resting is another matter: a "
        "party can rest in the open.",
        "Ruling: progress toward a roll is a fraction of its interval, and a change of gear keeps the fraction. The "
        "modifier is the one in force when the roll comes.",
        f"Ruling: a break from cold, heat or altitude pauses an interval of {time(BARE)}. Longer intervals run on "
        "through it, and a roll that fell due meanwhile is made as soon as the hazard applies again. A break of "
        f"{time(CLEARING_BREAK)} clears all progress.",
        "Ruling: progress toward thirst, hunger or sleep clears as soon as the need is met. A camp meets the need for "
        f"sleep only once it has lasted {time(SLEEP.first_lift)}.",
        "Ruling: a rescue, such as getting someone to warmth, lasts until they have recovered from that cause or their "
        "team moves on. A team takes along someone who is still down, and their rescue holds.",
        "Ruling: being well provisioned counts only with full food and no shortage of water. Cold gear and plenty of "
        "water count by themselves.",
        "Metric figures are converted exactly, and then compared.",
    ),
    article(
        "Cold",
        f"Under {weather.FREEZING_F} °F and out of a refuge, roll every {time(BARE)}; every {time(EQUIPPED)} in cold "
        f"gear; or every {time(PROVISIONED)} if well provisioned. Under {weather.DEEP_COLD_F} °F it is at "
        f"{signed(weather.HARSH)}. The third level kills in {COLD.death_hours} hours.",
        f"Ruling: its levels lift in a refuge, or at {weather.FREEZING_F} °F or more.",
        keywords="freeze frostbite hypothermia snow blizzard winter",
    ),
    article(
        "Heat and heatstroke",
        f"Over {weather.HOT_F} °F and out of a refuge, roll every {time(BARE)}; every {time(EQUIPPED)} with plenty of "
        f"water; or every {time(PROVISIONED)} if well provisioned. Over {weather.SEARING_F} °F it is at "
        f"{signed(weather.HARSH)}. It has no death clock, and its levels lift once it no longer applies.",
        "A Critical Failure gives the level and brings on heatstroke: a second Vigor roll, whose failure kills.",
        "Ruling: that roll takes the new Fatigue, but not the temperature's modifier.",
        keywords="hot desert sun",
    ),
    article(
        "Altitude",
        f"From {plain(weather.HIGH_FT)} feet, anyone neither acclimated nor resting rolls every {time(BARE)}: at "
        f"{signed(weather.HARSH)} over {plain(weather.VERY_HIGH_FT)} feet, and {signed(weather.EXTREME)} over "
        f"{plain(weather.EXTREME_FT)}. The third level kills in {ALTITUDE.death_hours} hours.",
        f"Ruling: the first level lifts after {time(ALTITUDE.first_lift)} of rest, and then one every "
        f"{time(ALTITUDE.next_lift)}.",
        keywords="mountain thin air",
    ),
    article(
        "Thirst",
        f"Short of water, roll after a day and then every {time(needs.THIRSTY)}, or every {time(needs.PARCHED)} in "
        f"jungle or over {weather.HOT_F} °F. The third level kills in {THIRST.death_hours} hours. Its levels lift "
        "once there is enough water.",
        "Ruling: desert alone doesn't shorten the interval.",
        "Setting: the first roll can come one interval after that first day.",
        keywords="dehydration drink",
    ),
    article(
        "Hunger",
        f"On half food or none, roll after a day. The third level kills in {HUNGER.death_hours} hours. Its levels "
        "lift on full food.",
        f"Setting: how often the roll repeats. At first it is every {HouseRules().hunger_hours} hours.",
        "Ruling: on half food the rolls go on, but each half ration lifts a level at once. One is eaten when food "
        "goes from none to half, and just before each roll.",
        keywords="starve starvation famine",
    ),
    article(
        "Sleep",
        f"Going without {time(SLEEP.first_lift)} of sleep a day calls for a roll each day, at "
        f"{signed(needs.STIMULANTS)} with stimulants. It has no death clock.",
        f"Ruling: the first level lifts after {time(SLEEP.first_lift)} of sleep, and then one every "
        f"{time(SLEEP.next_lift)}.",
    ),
    article(
        "Rations, water and foraging",
        supplies.DAILY_NEED,
        f"Foraging is one Survival roll a day. A success finds a day's food and water for {foraging.FED_BY_SUCCESS}, "
        f"and a raise for {foraging.FED_BY_RAISE}.",
        supplies.SMALL_FINDS,
    ),
    article(
        "Pushing on, getting lost, and encounters",
        f"Ruling: each full {time(PUSH)} past the day's march calls for Vigor, and a failure is a level of Fatigue. "
        f"One lifts for each {time(PUSH)} of rest.",
        "If the journey asks for it, the best at Survival rolls to find the way, each morning off a road.",
        FINDING_THE_WAY,
        "For encounters, draw a card a day. A Jack or higher is one: enemies for spades, strangers for hearts, "
        "treasure for diamonds and an obstacle for clubs. A Joker draws two more, and combines them.",
        keywords="forced march navigation travel journey",
    ),
    article(
        "Powers on a timer",
        *(f"{title}. {powers.in_words(power)}" for power, title in powers.POWERS.items()),
        "Ruling: the same power doesn't stack. It takes the place of the one that they had.",
        keywords="spell magic armor",
    ),
    article(
        "Your own hazards on the clock",
        "You choose the Trait, the interval, the modifier, what a failure costs, how its levels lift, and any death "
        "clock. Breaks count as they do for cold. It goes on until they leave it, from their card or from the menu.",
        "Ruling: a Wound that it deals outright is like one from disease. Abilities that weigh on Vigor against the "
        "clock's hazards weigh on yours too.",
    ),
)
