"""Savage Worlds, behind the interface that every rule set has."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ordeal.adventure.sites.plan import Site
from ordeal.basics.work import Work
from ordeal.model.cards import Action, Article, Card, Severity
from ordeal.model.command import Command
from ordeal.model.events import Event
from ordeal.model.facts import patch
from ordeal.model.fixture import Fixture
from ordeal.model.ruleset import RuleSet
from ordeal.model.summary import Gravity
from ordeal.model.timers import LIGHTS, Timer
from ordeal.rulesets.savage import clock as instant
from ordeal.rulesets.savage import picker
from ordeal.rulesets.savage.cards import status
from ordeal.rulesets.savage.cards.card import card
from ordeal.rulesets.savage.character.effects import EFFECTS
from ordeal.rulesets.savage.character.hero import ROUND, Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.sheet import Sheet
from ordeal.rulesets.savage.character.timers import FRESH
from ordeal.rulesets.savage.commands import aid, countdowns, foraging, modifiers, overrides, powers, session, striking
from ordeal.rulesets.savage.commands.house import SetHouseRules
from ordeal.rulesets.savage.commands.treatment import Treat
from ordeal.rulesets.savage.fixtures import ascents, places
from ordeal.rulesets.savage.fixtures.traps import commands as traps
from ordeal.rulesets.savage.fixtures.traps import placing
from ordeal.rulesets.savage.fixtures.traps.card import PlacedTrap
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import PRESETS, REMEDIES, Scene
from ordeal.rulesets.savage.summary import gravity, sum_up
from ordeal.rulesets.savage.trek.needs import HUNGER, THIRST
from ordeal.rulesets.savage.trek.weather import in_bands
from ordeal.rulesets.savage.wayfaring import Wayfaring


class Savage(RuleSet[Hero, Scene, HouseRules]):
    round_length = ROUND
    sheet = Sheet
    character = Hero
    scene = Scene
    house_rules = HouseRules
    commands = (
        Treat,
        SetHouseRules,
        *aid.COMMANDS,
        *overrides.COMMANDS,
        *modifiers.COMMANDS,
        *countdowns.COMMANDS,
        *session.COMMANDS,
        *striking.COMMANDS,
        *placing.COMMANDS,
        *traps.COMMANDS,
        *places.COMMANDS,
        *ascents.COMMANDS,
        foraging.Forage,
        powers.UsePower,
    )
    hazards = picker.HAZARDS
    fixtures = (PlacedTrap, places.Place, ascents.Ascent)
    second_chances = "A Benny on each failure"
    wayfaring = Wayfaring()
    timer_effects = EFFECTS
    powers = powers.TILES
    presets = PRESETS
    remedies = REMEDIES
    usual_camp = patch(refuge=True, sleep="enough")

    def create(self, sheet: Sheet) -> Hero:
        return Hero(sheet, bennies=sheet.allowance)

    def revise(self, character: Hero, sheet: Sheet) -> Hero:
        """Put the new sheet on them. Ruling: editing a sheet never kills, so Wounds past its limit are dropped."""
        bennies = sheet.allowance if character.bennies == character.sheet.allowance else character.bennies
        return replace(character, sheet=sheet, bennies=bennies, wounds=min(character.wounds, sheet.most_wounds))

    def is_minor(self, character: Hero) -> bool:
        return character.sheet.is_extra

    def adjust(self, character: Hero, before: Scene, scene: Scene, table: Table) -> Hero:
        return instant.adjust(character, before, scene, table)

    def due_in(self, character: Hero, scene: Scene, house: HouseRules) -> int | None:
        return instant.due_in(character, scene, house)

    def elapse(self, character: Hero, scene: Scene, house: HouseRules, seconds: int) -> Hero:
        return instant.elapse(character, scene, house, seconds)

    def settle(self, character: Hero, scene: Scene, table: Table) -> Hero:
        return instant.settle(character, scene, table)

    def severity(self, character: Hero, house: HouseRules) -> Severity:
        return status.status(character)[1]

    def is_dead(self, character: Hero, house: HouseRules) -> bool:
        return character.is_dead

    def is_down(self, character: Hero, house: HouseRules) -> bool:
        """Return whether they are Incapacitated or dead. Someone whose death clock runs may still be on their feet."""
        return character.is_dead or character.is_incapacitated

    def disabling_state(self, character: Hero, house: HouseRules) -> str:
        return "Incapacitated" if character.is_incapacitated else "Stunned" if character.is_stunned else ""

    def simplified_for_forecast(self, character: Hero) -> Hero:
        """Drop the order of Fatigue levels (it matters only at three) and the age of Wounds (only to a healer)."""
        character = character.without_timer(FRESH) if character.timers else character
        fatigue = tuple(sorted(character.fatigue))
        return character if fatigue == character.fatigue else character.but(fatigue=fatigue)

    def simplified_scene(self, scene: Scene) -> Scene:
        return in_bands(scene)

    def forecast_level(self, character: Hero, house: HouseRules) -> tuple[int, str, tuple[str, ...]]:
        level = len(character.fatigue)
        return level, status.BY_FATIGUE[level], character.fatigue

    def dies_in(self, character: Hero) -> int | None:
        return clock.left if (clock := character.death_clock) else None

    def suffers_from(self, character: Hero, cause: str) -> bool:
        return cause in character.fatigue

    def appetite(self, character: Hero, need: str, house: HouseRules) -> tuple[int, float]:
        needs_none = character.is_dead or character.is_immune((HUNGER if need == "food" else THIRST).name)
        return 0 if needs_none else character.sheet.heads, character.sheet.appetite

    def card(self, member: SavageMember, world: SavageWorld) -> Card:
        return card(member, world)

    def report(self, character: Hero, house: HouseRules) -> dict[str, object]:
        return status.report(character)

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        return sum_up(events)

    def gravity(self, event: Event) -> Gravity:
        return gravity(event)

    def harm(self, before: Hero, after: Hero, house: HouseRules) -> tuple[Severity, str]:
        return status.harm(before, after)

    def as_players_know(self, character: Hero, world: SavageWorld) -> Hero:
        return character if world.preferences.show_death_clocks else status.without_secrets(character)

    def is_public(self, event: Event, known: set[str]) -> bool:
        return traps.is_known(event, known) if event.kind == "trap" else not event.secret

    def picker(self, world: SavageWorld) -> Sequence[Action]:
        return picker.picker()

    def hazard_passages(self, text: str) -> Iterable[str]:
        from ordeal.rulesets.savage.pasting.passages import trap_passages

        return trap_passages(text)

    def lying_in_wait(self, command: Command, name: str) -> Fixture | None:
        match command:
            case placing.PlaceTrap():
                return PlacedTrap(name, command.design)
            case places.AddPlace():
                return command.place(name)
        return None

    def sites(self) -> Sequence[Site]:
        from ordeal.rulesets.savage.sites import SUNKEN_BELL

        return (SUNKEN_BELL,)

    def ready_timers(self, house: HouseRules) -> Sequence[Timer]:
        return (*LIGHTS, powers.LIGHT, *map(powers.power_timer, powers.POWERS))

    def menu(self, world: SavageWorld) -> Sequence[Action]:
        return tuple(picker.menu(world))

    def foraging(self, world: SavageWorld) -> Sequence[Action]:
        return (foraging.button(world),)

    def starters(self) -> Sequence[Action]:
        from ordeal.rulesets.savage.starters import STARTERS

        return STARTERS

    def read_hazards_in_steps(self, text: str) -> Work[Sequence[Action]]:
        from ordeal.rulesets.savage.pasting.trap_blocks import read_trap_blocks

        return read_trap_blocks(text)

    def sample(self) -> Sequence[Command]:
        from ordeal.rulesets.savage.sample import SAMPLE

        return SAMPLE

    def reference(self) -> Sequence[Article]:
        from ordeal.rulesets.savage.reference import articles

        return articles()


RULES = Savage()
