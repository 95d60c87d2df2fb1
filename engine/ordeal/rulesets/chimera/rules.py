"""Chimera, as the clock, the saves and the app see it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ordeal.adventure.sites.plan import Site
from ordeal.basics.work import Work
from ordeal.commands.hazards import Strike
from ordeal.commands.time import MakeCamp
from ordeal.model.cards import Action, Article, Card, Severity
from ordeal.model.command import Command
from ordeal.model.events import Event
from ordeal.model.facts import patch
from ordeal.model.fixture import Fixture
from ordeal.model.ruleset import RuleSet
from ordeal.model.summary import Gravity
from ordeal.rulesets.chimera import clock as timers
from ordeal.rulesets.chimera import commands as overrides
from ordeal.rulesets.chimera.cards import card_of, forecast_level_of, harm_done, report_of, status_of
from ordeal.rulesets.chimera.character.adventurer import Adventurer, ChimeraMember, ChimeraWorld, Table
from ordeal.rulesets.chimera.character.effects import EFFECTS
from ordeal.rulesets.chimera.character.sheet import Sheet
from ordeal.rulesets.chimera.character.threat import FATIGUE, POISON, ROUND, TRAP
from ordeal.rulesets.chimera.hazards import traps
from ordeal.rulesets.chimera.hazards.sprung import HAZARDS, Trap
from ordeal.rulesets.chimera.house import HouseRules
from ordeal.rulesets.chimera.picker import TILES, pasted
from ordeal.rulesets.chimera.scene import PRESETS, Scene
from ordeal.rulesets.chimera.summary import gravity, sum_up
from ordeal.rulesets.chimera.wayfaring import Wayfaring


class Chimera(RuleSet[Adventurer, Scene, HouseRules]):
    sheet = Sheet
    character = Adventurer
    house_rules = HouseRules
    hazards = HAZARDS
    fixtures = (traps.SetTrap,)
    commands = (*traps.COMMANDS, *overrides.COMMANDS)

    round_length = ROUND
    scene = Scene
    presets = PRESETS
    usual_camp = patch(refuge=True)
    wayfaring = Wayfaring()
    timer_effects = EFFECTS

    def create(self, sheet: Sheet) -> Adventurer:
        return Adventurer(sheet.checked())

    def revise(self, character: Adventurer, sheet: Sheet) -> Adventurer:
        return replace(character, sheet=sheet.checked())

    def adjust(self, character: Adventurer, before: Scene, scene: Scene, table: Table) -> Adventurer:
        return timers.in_scene(character, scene)

    def due_in(self, character: Adventurer, scene: Scene, house: HouseRules) -> int | None:
        return timers.next_due(character, scene)

    def elapse(self, character: Adventurer, scene: Scene, house: HouseRules, seconds: int) -> Adventurer:
        return timers.later(character, scene, seconds)

    def settle(self, character: Adventurer, scene: Scene, table: Table) -> Adventurer:
        return timers.settle(character, scene, table)

    def severity(self, character: Adventurer, house: HouseRules) -> Severity:
        return status_of(character)[1]

    def can_walk(self, character: Adventurer, house: HouseRules) -> bool:
        return not character.is_incapacitated and not character.under(TRAP)

    def simplified_scene(self, scene: Scene) -> Scene:
        degrees = 0 if scene.is_harsh else Scene.temperature_f
        return replace(scene, temperature_f=degrees, sky=Scene.sky, climate=Scene.climate, altitude_ft=0)

    def card(self, member: ChimeraMember, world: ChimeraWorld) -> Card:
        return card_of(member, world)

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        return sum_up(events)

    def gravity(self, event: Event) -> Gravity:
        return gravity(event)

    def harm(self, before: Adventurer, after: Adventurer, house: HouseRules) -> tuple[Severity, str]:
        return harm_done(before, after)

    def simplified_for_forecast(self, character: Adventurer) -> Adventurer:
        """Merge their wounds into one, since only the total matters until someone heals them."""
        return replace(character, wounds=(character.severity,)) if len(character.wounds) > 1 else character

    def forecast_level(self, character: Adventurer, house: HouseRules) -> tuple[int, str, tuple[str, ...]]:
        return forecast_level_of(character)

    def as_players_know(self, character: Adventurer, world: ChimeraWorld) -> Adventurer:
        felt = tuple(each for each in character.afflictions if each.threat.kind != POISON)
        return replace(character, afflictions=felt)

    def report(self, character: Adventurer, house: HouseRules) -> dict[str, object]:
        return report_of(character, house)

    def picker(self, world: ChimeraWorld) -> Sequence[Action]:
        return TILES

    def starters(self) -> Sequence[Action]:
        from ordeal.rulesets.chimera.starters import STARTERS

        return STARTERS

    def read_hazards_in_steps(self, text: str) -> Work[Sequence[Action]]:
        return pasted(text)

    def hazard_passages(self, text: str) -> Iterable[str]:
        from ordeal.rulesets.chimera.hazards.passages import hazard_passages

        return hazard_passages(text)

    def lying_in_wait(self, command: Command, name: str) -> Fixture | None:
        hazard = command.what if isinstance(command, Strike | traps.Place) else None
        return traps.SetTrap.of(hazard, name) if isinstance(hazard, Trap) else None

    def sites(self) -> Sequence[Site]:
        from ordeal.rulesets.chimera.sites import SALT_WORKS

        return (SALT_WORKS,)

    def menu(self, world: ChimeraWorld) -> Sequence[Action]:
        living = [member for member in world.active if not member.character.is_dead]
        offers = (
            (
                any(member.character.under(FATIGUE) for member in living),
                Action(overrides.Leave.title, overrides.Leave(), icon="log-out"),
            ),
            (
                any(member.character.fatigue for member in living),
                Action("Rest for an hour", MakeCamp(hours=1, halt=True), icon="armchair"),
            ),
        )
        return [action for applies, action in offers if applies]

    def sample(self) -> Sequence[Command]:
        from ordeal.rulesets.chimera.sample import SAMPLE

        return SAMPLE

    def reference(self) -> Sequence[Article]:
        from ordeal.rulesets.chimera.reference import ARTICLES

        return ARTICLES


RULES = Chimera()
