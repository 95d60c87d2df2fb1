"""The articles of the rules reference that every rule set shares."""

from ordeal.adventure.journeys.happenings import LOST_HOURS
from ordeal.adventure.journeys.plan import Journey
from ordeal.basics.durations import HOUR
from ordeal.basics.numerals import counted, plain
from ordeal.model.cards import Article
from ordeal.model.climates import COLDER_PER_FT, DAWN, DUSK
from ordeal.model.facts import FREEZING_F
from ordeal.model.timers import LIGHTS
from ordeal.model.wayfaring import MARCH_HOURS, MEANS, MILES_A_MARCH, OFF_ROAD

FINDING_THE_WAY = f"Ruling: a failure loses {LOST_HOURS} hours of that day's march."


def article(title: str, *paragraphs: str, keywords: str = "") -> Article:
    return Article(title, paragraphs, keywords)


def _slowed_to(share: float) -> str:
    return ", ".join(terrain for terrain, each in OFF_ROAD.items() if each == share)


USUAL_SPEEDS = article(
    "Speed on a journey",
    f"Miles in {MARCH_HOURS} hours: "
    + "; ".join(f"{MEANS[means].lower()}, {miles}" for means, miles in MILES_A_MARCH.items())
    + ". A leg can have a speed of its own.",
    f"Ruling: off a road, it is three quarters of that in {_slowed_to(0.75)}; and half in {_slowed_to(0.5)}.",
    keywords="travel pace miles overland horse boat terrain",
)
ARTICLES = (
    article(
        "A day on the road",
        f"A march is {MARCH_HOURS} hours from {Journey().start:02}:00, unless you change it. Ground is gained evenly, "
        "and only on the march. A camp is a refuge if its leg has shelter.",
        "Ruling: a storm halves the speed, and whoever marches in one has no refuge that night.",
        "Ruling: someone who can't walk stops their team, until they ride, are carried at half speed, are left behind "
        "or recover. Whoever is borne makes no roll for the march itself. A mount or a vehicle bears everyone.",
        "Ruling: the check for an encounter comes halfway through the march. The pack animals' figures are ours.",
        keywords="journey travel storm carry mule camp encounter",
    ),
    article(
        "Rolled weather",
        f"Each day has a sky, a temperature from {DAWN:02}:00 to {DUSK}:00, and one for the night. It depends on the "
        "climate and the time of year, and comes in spells. Looking ahead never changes it.",
        f"Ruling: the climates' figures are ours. One wet day in six is a storm, rain is snow at {FREEZING_F} °F or "
        f"less, and each 1,000 feet is {plain(COLDER_PER_FT * 1000)} °F colder. Fixed weather is never adjusted.",
        keywords="climate season rain snow fog storm temperature",
    ),
    article(
        "Timers and lights",
        "; ".join(f"{each.name}: {counted(each.length // HOUR, 'hour')}" for each in LIGHTS) + ".",
        "Ruling: an effect ends with its timer, before any roll at that instant. One that does away with rolls is a "
        "break from their cause, and cures nothing.",
        "Ruling: a turn of a delve is ten minutes.",
        keywords="spell power duration countdown dungeon effect",
    ),
)
