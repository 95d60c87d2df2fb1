"""A site of Ordeal's own."""

from ordeal.adventure.sites.plan import Room, Site
from ordeal.adventure.waiting import Waiting
from ordeal.rulesets.savage.picker import picker
from ordeal.rulesets.savage.starters import STARTERS

_TILES = {each.label: each.command for each in (*picker(), *STARTERS)}


def _waiting(tile: str, trigger: str = "") -> Waiting:
    return Waiting(tile, _TILES[tile], trigger)


SUNKEN_BELL = Site(
    name="The Sunken Bell",
    notes="A chapel slid into the hill in one wet night, with its choir inside. The village wants the bell back. Two "
    "grave robbers got here first, and walk the dry rooms every half hour.",
    rooms=(
        Room(
            "1",
            "The lych stair",
            "Steps go down between two leaning yews, and the daylight gives out on the ninth. Cold air climbs past "
            "you, smelling of wet hymn books.",
            "Fresh boot prints, two pairs, going down. None come up.",
        ),
        Room(
            "2",
            "The porch",
            "The whole room is tilted, like a deck. Benches have gathered at the low end. The inner door hangs open, "
            "uphill from you.",
            "The robbers have propped the lintel with a bench. Door to 3.",
            (_waiting("Rockfall", "Moving the bench under the lintel"),),
        ),
        Room(
            "3",
            "The vestry",
            "Rotten robes hang in rows, still in order of height. Everything is furred with mould but the floor, which "
            "is oddly clean.",
            "The robbers rigged the darts, and swept up after. Arch to 4, and a locked press that hides the way to 5.",
            (_waiting("Poison darts"),),
        ),
        Room(
            "4",
            "The nave",
            "Pillars march down into black water, each a little shorter than the last. Far out, something round and "
            "green breaks the surface.",
            "That is the font, not the bell. It is 20 yards of swimming to 7. A ledge leads to 6.",
            (_waiting("Deep water"),),
        ),
        Room(
            "5",
            "The treasury",
            "A closet of a room, with one iron chest. Someone has scratched NO on the lid, quite recently.",
            "Inside are a silver cup, and the bell's clapper wrapped in a stole.",
            (_waiting("Needle in the lock"),),
        ),
        Room(
            "6",
            "The robbers' camp",
            "Two bedrolls, a cold stove and a great deal of rope. A mat lies in the doorway, which seems house-proud.",
            "They will split the reward, or say that they will. Neither will go near 8.",
            (_waiting("Pit trap"),),
        ),
        Room(
            "7",
            "The crypt",
            "Your flame shrinks to a blue bead. Coffins have floated off their shelves, and come to rest nose to nose.",
            "The gas lies waist deep, and wading stirs it up. Stair to 8.",
            (_waiting("Poison gas", "Wading in, or opening a coffin"),),
        ),
        Room(
            "8",
            "The choir",
            "Twelve stalls face each other across the water. In each, at the height of a mouth, hangs a small cloud of "
            "breath.",
            "They have been waiting for the bell to start them. The tower door is behind the last stall.",
            (_waiting("Drowned choir"),),
        ),
        Room(
            "9",
            "The tower",
            "The tower lies on its side, a long stone throat. At the far end sits the bell, mouth up and full of rain.",
            "With the clapper from 5, one stroke ends the haunt in 8. It weighs as much as a pony.",
            (_waiting("Fall", "The rotten ladder, under more than one person"),),
        ),
    ),
)
