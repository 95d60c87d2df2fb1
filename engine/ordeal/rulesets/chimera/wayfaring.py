"""Chimera on a journey. The GM decides who is lost and what is found, so it adds only its pack animals."""

from ordeal.model import wayfaring
from ordeal.rulesets.chimera.character.sheet import ATHLETICS, Sheet

# Ruling: these figures are ours. Each has its Athletics, its Wound Limit and its Movement Rate.
ANIMALS = {"mule": (5, 7, 12), "horse": (4, 7, 20), "camel": (6, 8, 15), "dog": (3, 3, 15)}


class Wayfaring(wayfaring.Wayfaring):
    def animal(self, kind: str, name: str) -> Sheet:
        athletics, wound_limit, movement_rate = ANIMALS[kind]
        return Sheet(name, abilities=((ATHLETICS, athletics),), wound_limit=wound_limit, movement_rate=movement_rate)
