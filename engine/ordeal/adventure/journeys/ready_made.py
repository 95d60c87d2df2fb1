"""Three journeys of Ordeal's own, for any rules."""

from ordeal.adventure.journeys.plan import Happening, Journey, JourneyLeg

GREY_TEETH = Journey(
    "Over the Grey Teeth",
    (
        JourneyLeg(36, terrain="forest", road=True, name="The pine road", altitude_ft=3000),
        JourneyLeg(42, terrain="mountains", name="The col", altitude_ft=9000),
        JourneyLeg(62, terrain="desert", name="The salt flats", climate="desert"),
    ),
    (
        Happening(
            "The last cairn",
            on="mile",
            mile=57,
            words="A cairn marks the top. Someone has wedged a mitten between its stones, and it points back the way "
            "you came.",
        ),
    ),
    climate="subarctic",
    day_of_year=140,
    navigate=True,
    encounters=True,
    lines="Enemies: wolves that have followed since the last camp\n"
    "Strangers: a salt trader, with two lame ponies and a story\n"
    "Treasure: a courier's satchel, frozen into the ground\n"
    "Obstacle: a slide has taken the path",
)
DROWNED_ROAD = Journey(
    "The Drowned Road",
    (
        JourneyLeg(20, terrain="swamp", road=True, name="The causeway"),
        JourneyLeg(48, terrain="water", means="rowboat", name="The brown river"),
        JourneyLeg(days=1, terrain="jungle", name="The landing"),
        JourneyLeg(30, terrain="jungle", name="The green dark", shelter=False),
    ),
    (
        Happening(
            "The ferry bell",
            on="mile",
            mile=20,
            words="The causeway ends at a post with a bell on it. The rope is new. The boat beneath it is not.",
        ),
        Happening("The rains", day=6, words="The frogs fall silent all at once, and then the sky opens.", sky="storm"),
    ),
    climate="tropical",
    day_of_year=197,
    navigate=True,
    encounters=True,
    lines="Enemies: a log that turns to follow the boat\n"
    "Strangers: eel fishers, who won't say where they live\n"
    "Treasure: a shrine, with offerings that nobody has dared to take\n"
    "Obstacle: the channel forks, and both ways look used",
)
LONG_WHITE = Journey(
    "The Long White",
    (
        JourneyLeg(24, terrain="coast", name="The shingle"),
        JourneyLeg(36, terrain="arctic", name="The sea ice", shelter=False, climate="polar"),
        JourneyLeg(18, terrain="hills", name="The far shore", altitude_ft=1000),
    ),
    (
        Happening(
            "Open water",
            on="mile",
            mile=45,
            words="A black line lies across the ice, and it steams. It is wider than it was a minute ago.",
        ),
    ),
    climate="subarctic",
    day_of_year=106,
    navigate=True,
    forage="best",
    encounters=True,
    lines="Enemies: a white bear, downwind and patient\n"
    "Strangers: seal hunters, going the other way in a hurry\n"
    "Treasure: a ship's boat, upside down over its stores\n"
    "Obstacle: a ridge of broken ice, twice a tall man's height",
)
READY_MADE = (GREY_TEETH, DROWNED_ROAD, LONG_WHITE)
