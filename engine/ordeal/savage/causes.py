"""Every cause of Fatigue."""

from ordeal.savage.exposure import Wearing
from ordeal.savage.fatigue import Cause
from ordeal.savage.hero import Hero
from ordeal.savage.needs import HUNGER, SLEEP, THIRST
from ordeal.savage.weather import ALTITUDE, COLD, HEAT

OTHER = Cause()
WEARING = (COLD, HEAT, ALTITUDE, THIRST, HUNGER, SLEEP)
CAUSES = {cause.name: cause for cause in (*WEARING, OTHER)}


def wearing(hero: Hero) -> tuple[Wearing, ...]:
    """The hazards on the clock, in the order in which they are rolled."""
    return WEARING


def cause_of(hero: Hero, name: str) -> Cause:
    return CAUSES[name]
