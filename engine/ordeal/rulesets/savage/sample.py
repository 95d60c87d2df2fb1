"""A party to try the app with, at the foot of a pass."""

from dataclasses import replace

from ordeal.adventure.journeys.commands import MoveParty, SetOut
from ordeal.adventure.journeys.ready_made import GREY_TEETH
from ordeal.adventure.supplies import SetSupplies
from ordeal.commands.party import AddCharacter
from ordeal.commands.scene import SetScene
from ordeal.commands.settings import SetHouseRules
from ordeal.commands.weather import SetWeather
from ordeal.dice.dice import Dice
from ordeal.model.command import Command
from ordeal.model.facts import patch
from ordeal.rulesets.savage.character.sheet import Sheet
from ordeal.rulesets.savage.house import HouseRules

WEATHER_SEED = 222  # which has snow today, and a storm on the col


def _hero(name: str, *abilities: str, armor: int = 0, **sides: int) -> AddCharacter:
    traits = tuple(sorted((trait, Dice(1, die)) for trait, die in sides.items()))
    return AddCharacter(sheet=Sheet(name, traits, abilities=abilities, armor=armor))


SAMPLE: tuple[Command, ...] = (
    _hero("Brannoch", "Soldier", armor=3, vigor=10, strength=10, spirit=6, agility=6, athletics=8),
    _hero("Ilsabet", "Healer", "Elan", vigor=6, smarts=8, spirit=8, agility=6, healing=8, notice=6),
    _hero("Kestrel", "Woodsman", armor=1, vigor=8, agility=10, spirit=6, athletics=8, notice=8, survival=8, thievery=8),
    _hero("Old Osk", "Elderly", "Luck", vigor=6, smarts=10, spirit=10, healing=4, notice=6),
    SetHouseRules(house=HouseRules(stop_for_benny="never")),
    SetScene(changes=patch(acclimated=True)),
    SetSupplies(rations=32, quarts=64),
    SetWeather(seed=WEATHER_SEED),
    SetOut(journey=replace(GREY_TEETH, encounters=False)),
    MoveParty(miles=GREY_TEETH.legs[0].miles or 0),
)
