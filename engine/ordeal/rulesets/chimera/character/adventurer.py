"""A Chimera character's condition. Causes are stored, and the penalties are derived."""

from dataclasses import dataclass, field

from ordeal.basics.quick_copy import QuickCopy
from ordeal.dice.questions import Modifier, total_of
from ordeal.model.command import Hazard
from ordeal.model.table import Table as AnyTable
from ordeal.model.timers import ARMOR, amount_of
from ordeal.model.world import Character, Member, World
from ordeal.rulesets.chimera.character.sheet import Sheet
from ordeal.rulesets.chimera.character.threat import DISEASE, Threat
from ordeal.rulesets.chimera.house import HouseRules
from ordeal.rulesets.chimera.scene import Scene


@dataclass(frozen=True)
class Affliction(QuickCopy):
    """A threat that stays: a disease, a poison before its onset, a power, a trap's hold, or a source of Fatigue."""

    threat: Threat
    left: int | None = None  # until its next roll, its onset or its end; a trap holds until the GM says
    fatigue: int = 0  # a disease's effect so far
    damage: int = 0
    halved: bool = False  # a poison that was resisted
    modifier: int = 0  # the GM's, on each of a source's rolls


@dataclass(frozen=True)
class Adventurer(Character):
    sheet: Sheet
    owed: tuple[Hazard, ...] = field(default=(), kw_only=True)
    wounds: tuple[int, ...] = ()  # each one's severity, worst first
    fatigue: tuple[tuple[str, int], ...] = ()  # what rest can lift, by source, in order of name
    afflictions: tuple[Affliction, ...] = ()  # oldest first
    strained: int = 0  # seconds under the scene's strain since the last roll for it
    rested: int = 0  # seconds of the present hour of rest
    is_dead: bool = False
    pushed: int = 0  # seconds of pushing on since the last roll for it

    @property
    def severity(self) -> int:
        return sum(self.wounds)

    @property
    def full_df(self) -> int:
        return self.sheet.base_df + max(0, self.sheet.armour + amount_of(self.effects, ARMOR))

    @property
    def is_incapacitated(self) -> bool:
        return self.severity > self.sheet.wound_limit

    @property
    def fatigue_by_source(self) -> tuple[tuple[str, int], ...]:
        return (*[(each.threat.name, each.fatigue) for each in self.afflictions if each.fatigue], *self.fatigue)

    @property
    def fatigue_penalty(self) -> int:
        return sum([amount for _, amount in self.fatigue_by_source])

    @property
    def disease_fatigue(self) -> int:
        return sum(each.fatigue for each in self.under(DISEASE))

    @property
    def is_spent(self) -> bool:
        """Whether a failed Fatigue roll now wounds."""
        return self.fatigue_penalty > self.sheet.wound_limit

    def penalties(self, house: HouseRules) -> tuple[Modifier, ...]:
        """To every roll, and to Movement Rate."""
        tired = tuple(Modifier(-amount, source) for source, amount in self.fatigue_by_source)
        return (*tired, Modifier(-self.severity, "wounds")) if self.wounds and house.wound_penalty else tired

    def movement_rate(self, house: HouseRules) -> int:
        return max(0, self.sheet.movement_rate + total_of(self.penalties(house)))

    def under(self, kind: str) -> list[Affliction]:
        return [each for each in self.afflictions if each.threat.kind == kind]

    def afflictions_named(self, name: str) -> list[Affliction]:
        return [each for each in self.afflictions if each.threat.name.casefold() == name.casefold()]

    def suffering(self, threat: Threat) -> Affliction | None:
        """The affliction of the same kind and name."""
        return next((each for each in self.afflictions_named(threat.name) if each.threat.kind == threat.kind), None)

    def swapping(self, old: Affliction | None, new: Affliction | None) -> "Adventurer":
        """With one affliction begun, changed or ended."""
        afflictions = list(self.afflictions)
        place = afflictions.index(old) if old else len(afflictions)
        afflictions[place : place + 1] = [new] if new else []
        return self.but(afflictions=tuple(afflictions))


Table = AnyTable[HouseRules]
ChimeraMember = Member[Adventurer]
ChimeraWorld = World[Adventurer, Scene, HouseRules]
