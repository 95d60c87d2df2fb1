"""How each sky and each terrain is pictured."""

from typing import NamedTuple


class Look(NamedTuple):
    icon: str
    air: str = ""  # what is drawn in a sky


SKY_LOOKS = {
    "clear": Look(icon="sun"),
    "cloudy": Look(icon="cloud", air="cloudy"),
    "fog": Look(icon="cloud-fog"),
    "rain": Look(icon="cloud-rain", air="rain"),
    "snow": Look(icon="cloud-snow", air="snow"),
    "storm": Look(icon="cloud-lightning", air="storm"),
}
STARS = Look(icon="moon-star", air="stars")
NO_SKY = {"indoors": Look(icon="door-open"), "underground": Look(icon="flame")}
TERRAIN_LOOKS = {
    **dict.fromkeys(("temperate", "swamp"), Look(icon="sprout")),
    **dict.fromkeys(("coast", "water"), Look(icon="waves")),
    "forest": Look(icon="trees"),
    "hills": Look(icon="mountain"),
    "mountains": Look(icon="mountain-snow"),
    "arctic": Look(icon="snowflake"),
    "desert": Look(icon="sun"),
    "jungle": Look(icon="tree-palm"),
    "urban": Look(icon="house"),
    "underground": NO_SKY["underground"],
}
