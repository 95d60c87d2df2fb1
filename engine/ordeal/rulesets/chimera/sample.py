"""A party to try Chimera with: on a hard trail, and the worse for wear."""

from dataclasses import replace

from ordeal.adventure.journeys.commands import SetOut
from ordeal.adventure.journeys.ready_made import DROWNED_ROAD
from ordeal.commands.party import AddCharacter
from ordeal.commands.scene import SetScene
from ordeal.commands.weather import SetWeather
from ordeal.model.command import Command
from ordeal.model.facts import patch
from ordeal.rulesets.chimera.character.sheet import Item, Sheet
from ordeal.rulesets.chimera.commands import SetFatigue, SetWounds

WEATHER_SEED = 1


def _abilities(**modifiers: int) -> tuple[tuple[str, int], ...]:
    return tuple(sorted(modifiers.items()))


_PARTY = (
    Sheet(
        "Dagny",
        level=4,
        abilities=_abilities(athletics=5, first_aid=1),
        armour=2,
        wound_limit=7,
        movement_rate=10,
        items=(Item("Shield", 1, exposed=True), Item("Whetstone")),
    ),
    Sheet(
        "Corvin",
        level=3,
        abilities=_abilities(athletics=3, tinker=5),
        armour=1,
        wound_limit=5,
        items=(Item("Cloak", exposed=True), Item("Lockpicks", 1)),
    ),
    Sheet(
        "Maud",
        level=3,
        abilities=_abilities(athletics=1, first_aid=5),
        wound_limit=5,
        items=(Item("Herb satchel", exposed=True),),
    ),
    Sheet(
        "Pell",
        level=2,
        abilities=_abilities(first_aid=2, tinker=2),
        wound_limit=4,
        items=(Item("Staff", exposed=True), Item("Star chart")),
    ),
)

SAMPLE: tuple[Command, ...] = (
    *(AddCharacter(sheet=sheet) for sheet in _PARTY),
    SetScene(changes=patch(strain="march")),
    SetWeather(seed=WEATHER_SEED),
    SetOut(journey=replace(DROWNED_ROAD, encounters=False)),
    SetWounds(who="Corvin", count=2),
    SetFatigue(who="Pell", count=1),
)
