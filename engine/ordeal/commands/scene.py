"""Saying what the party is in."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.commands.exceptions import with_exceptions, without_exceptions, without_needless_exceptions
from ordeal.model.climates import ChangedDay
from ordeal.model.command import Command
from ordeal.model.facts import Gear, Scene, Weather, described, merged, patch, whereabouts, with_its_facts, without
from ordeal.model.fields import Changes, Group, Patch, Switch, TeamName, Text, Who
from ordeal.model.presets import Preset
from ordeal.model.ruleset import rules_of
from ordeal.model.situation import as_planned
from ordeal.model.table import AnyTable
from ordeal.model.team import Leg, Routine, Team, with_night_as_weather
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.refusal import Refused


@dataclass(frozen=True, kw_only=True)
class SetScene(Command):
    """Changes only the facts that it names: as exceptions for `who`, or else for a team, or else for everyone."""

    tag = "set_scene"
    title = "Scene"
    settles = True

    changes: Annotated[Patch, Changes(inline=True)] = ()
    routine: Annotated[Routine | None, Group("Daily routine")] = None
    who: Annotated[tuple[str, ...] | None, Who("Who", hidden=True)] = None
    team: Annotated[str, TeamName("Team", hidden=True)] = ""
    name: Annotated[str, Text("The preset's name, or an exception's reason", hidden=True)] = ""
    from_stock: Annotated[bool, Switch("With `who`: their food and water come from the stock", hidden=True)] = False
    overrule: Annotated[bool, Switch("Over any camp, and anyone's own gear", hidden=True)] = False
    until_camp: Annotated[bool, Switch("The weather and the routine end in the next camp", hidden=True)] = False

    @classmethod
    def from_preset(cls, preset: Preset, scene: Scene, team: str = "") -> "SetScene":
        """Return the command that chooses a preset, for a team that is in that scene."""
        changes = preset.changes_from(scene)
        return cls(changes=changes, routine=preset.routine, team=team, name=preset.name, until_camp=preset.until_camp)

    def describe(self, world: AnyWorld) -> str:
        whose = ", ".join(self.who or ()) or (self.team if len(world.teams) > 1 else "") or "Scene"
        if self.name and not self.who:
            return f"{whose}: {self.name}"
        kind, team = rules_of(world).scene, world.teams_named(self.team)[0]
        was = world.scene_of(world.member(self.who[0])) if self.who else as_planned(kind, team)
        news = [(name, value) for name, value in self.changes if getattr(was, name) != value]
        news = news or list(self.changes if self.overrule and not self.routine else ())
        values, metric = dict(news), world.preferences.metric
        words = ", ".join(spec.phrase(values[name], metric) for name, spec in described(kind).items() if name in values)
        return f"{whose}: {words or ('routine' if self.routine else 'no change')}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        if self.who is not None:
            if self.routine or self.team:
                raise Refused("A routine or a team can't go with `who`. Split the party instead.", "who")
            return world.with_members(*(self._excepted(world, each) for each in world.named(self.who)))

        kind, teams = rules_of(world).scene, world.teams_named(self.team)
        ended = self._ends_exceptions_to(kind)
        members = [
            without_exceptions(replace(each, gear=with_its_facts(each.gear, self.changes)), ended, rescues=False)
            for team in teams
            for each in world.members_of(team)
        ]
        changed = (self._changed(self._with_sky(team, world.clock), kind).turned(world.clock) for team in teams)
        return world.with_members(*members).with_teams(*changed)

    def _with_sky(self, team: Team, clock: int) -> Team:
        """Return the team with any sky that is named as today's, where the weather is rolled and stays so."""
        named, almanac = dict(self.changes), team.almanac
        if not almanac.climate or "sky" not in named or "temperature_f" in named:
            return team
        return replace(team, almanac=almanac.changing(ChangedDay(almanac.date(clock), sky=named["sky"])))

    def _ends_exceptions_to(self, kind: type[Scene]) -> set[str]:
        """Return the facts for which the team's members now follow the team."""
        named = set(dict(self.changes))
        if not self.overrule:
            return named - described(kind, Gear).keys()
        return named | whereabouts(kind) if named & whereabouts(kind) else named

    def _excepted(self, world: AnyWorld, member: AnyMember) -> AnyMember:
        member = with_exceptions(world, member, self.changes, self.name, from_stock=self.from_stock)
        return without_needless_exceptions(world, member, dict(self.changes)) if self.overrule else member

    def _changed(self, team: Team, kind: type[Scene]) -> Team:
        """Return the team with its new facts: those of the march, if a routine comes with them, or else for now."""
        changes, routine = with_night_as_weather(self.changes, self.routine)
        if self.overrule or not routine:
            names = {*dict(changes), *team.not_tonight}
            return team.with_facts(_temperature_now(changes, team, kind), routine).camping_without(names)
        if not self.until_camp:
            news = {name for name, value in changes if getattr(as_planned(kind, team), name) != value}
            return team.camping_without(news).with_facts(changes, routine)
        lasting = without(changes, described(kind, Weather))
        usual = team.routine if team.routine.follow else Routine(follow=True, night=routine.night)
        return replace(team.with_facts(lasting, usual), forced_march=Leg(0, without(changes, dict(lasting)), routine))


def _temperature_now(changes: Patch, team: Team, kind: type[Scene]) -> Patch:
    """Return the changes, with a temperature that is named alone made to hold now: indoors, or by night too."""
    named = dict(changes)
    if "temperature_f" not in named or named.keys() & {"night_f", "indoors_f"}:
        return changes
    if with_its_facts(as_planned(kind, team), changes).indoors:
        return merged(without(changes, ["temperature_f"]), patch(indoors_f=named["temperature_f"]))
    return merged(changes, patch(night_f=None)) if team.night else changes


COMMANDS = (SetScene,)
