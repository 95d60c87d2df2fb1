"""Savage Worlds, behind the interface that every rule set has."""

from collections.abc import Sequence
from dataclasses import replace

from ordeal.cards import Article, Card, Severity
from ordeal.command import Command
from ordeal.ruleset import RuleSet
from ordeal.savage import card, instant, overrides
from ordeal.savage.hero import ROUND, Hero, SavageMember, SavageWorld, Table
from ordeal.savage.house import HouseRules
from ordeal.savage.scene import PRESETS, Scene
from ordeal.savage.sheet import Sheet
from ordeal.savage.treatment import Treat
from ordeal.scenes import patch


class Savage(RuleSet[Hero, Scene, HouseRules]):
    round_length = ROUND
    sheet = Sheet
    character = Hero
    scene = Scene
    house_rules = HouseRules
    commands = (*overrides.COMMANDS, Treat)
    presets = PRESETS
    resting = patch(resting=True)
    camp = patch(refuge=True, sleep="enough")

    def create(self, sheet: Sheet) -> Hero:
        return Hero(sheet, bennies=sheet.allowance)

    def revise(self, character: Hero, sheet: Sheet) -> Hero:
        is_unspent = character.bennies == character.sheet.allowance
        return replace(character, sheet=sheet, bennies=sheet.allowance if is_unspent else character.bennies)

    def is_minor(self, character: Hero) -> bool:
        return not character.sheet.wild_card

    def adjust(self, character: Hero, before: Scene, scene: Scene, table: Table) -> Hero:
        return instant.adjust(character, before, scene, table)

    def due_in(self, character: Hero, scene: Scene, house: HouseRules) -> int | None:
        return instant.due_in(character, scene, house)

    def elapse(self, character: Hero, scene: Scene, house: HouseRules, seconds: int) -> Hero:
        return instant.elapse(character, scene, house, seconds)

    def settle(self, character: Hero, scene: Scene, table: Table) -> Hero:
        return instant.settle(character, scene, table)

    def severity(self, character: Hero, house: HouseRules) -> Severity:
        return card.status(character)[1]

    def dies_in(self, character: Hero) -> int | None:
        return clock.left if (clock := character.death_clock) else None

    def card(self, member: SavageMember, world: SavageWorld) -> Card:
        return card.card(member, world)

    def report(self, character: Hero, house: HouseRules) -> dict[str, object]:
        return card.report(character)

    def sample(self) -> Sequence[Command]:
        from ordeal.savage.sample import SAMPLE

        return SAMPLE

    def reference(self) -> Sequence[Article]:
        return ()


RULES = Savage()
