"""A site of Ordeal's own."""

from ordeal.adventure.sites.plan import Room, Site
from ordeal.adventure.waiting import Waiting
from ordeal.rulesets.chimera.picker import TILES
from ordeal.rulesets.chimera.starters import STARTERS

_TILES = {each.label: each.command for each in (*TILES, *STARTERS)}

SALT_WORKS = Site(
    name="The Old Salt Works",
    notes="The brine pumps stopped forty years ago. Last week they started again, and the river below is dying.",
    rooms=(
        Room(
            "1",
            "The adit",
            "A square hole in the hill, white around the lips. From somewhere inside comes a slow knock, like a heart "
            "with a limp.",
            "The knocking is the pump in 6. Rails lead to 2.",
        ),
        Room(
            "2",
            "The tally room",
            "Brass tags hang on a board, one for each miner. Seven hooks are empty. A cord runs across the far door, "
            "at the height of a shin.",
            "The cord is meant to be seen. The trigger is where you step over it. Doors to 3 and 4.",
            (Waiting("Poison darts", _TILES["Poison darts"], "The board beyond the cord"),),
        ),
        Room(
            "3",
            "The boiling house",
            "Iron pans as wide as ponds stand over cold furnaces. One furnace isn't cold.",
            "Someone is feeding it: there is a fresh barrow track to 5.",
            (Waiting("Scalding vent", _TILES["Scalding vent"], "Passing the third pan"),),
        ),
        Room(
            "4",
            "The slurry gallery",
            "The floor is smooth, level and grey, and ends at a ladder. A cap lies in the very middle of it.",
            "The edges are firm. The ladder goes down to 6.",
            (Waiting("Quicksand", _TILES["Quicksand"], "Going for the cap"),),
        ),
        Room(
            "5",
            "The low drift",
            "You go on hands and knees. Small birds' cages are nailed along the roof, every one with its door shut.",
            "The air is good for as long as the pump runs. Crawl to 6.",
            (Waiting("Poison gas", _TILES["Poison gas"], "The pump stopping"),),
        ),
        Room(
            "6",
            "The pump",
            "A beam the size of a keel nods in the dark. Seven figures walk the treadwheel, white from head to foot, "
            "and none of them looks round.",
            "They stop if their tags are hung back on the board in 2. That stops the air in 5, which is the way out.",
            (Waiting("Swinging log", _TILES["Swinging log"], "Jamming the beam"),),
        ),
    ),
)
