"""A journey under way, on the clock: what is due next, and how far the team gets meanwhile."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ordeal.adventure.journeys import days, happenings
from ordeal.adventure.journeys.pace import is_carrying, is_marching, is_stormy, marching_rate, travellers
from ordeal.adventure.journeys.progress import Progress
from ordeal.basics.durations import MINUTE, soonest
from ordeal.model.cards import Card, Due
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld

FORAGED = "foraged"

Chore = Callable[[AnyTable], AnyWorld]
"""One thing that is due. Each is a step of its own, so that the GM can stop between any two."""


@dataclass(frozen=True, slots=True)
class Trek(Progress):
    tag = "journey"
    shapes_scene = True

    def due_in(self, world: AnyWorld) -> int | None:
        team = self.team_in(world)
        if not team or self._chore(world, team):
            return 0
        if self.has_arrived:
            return None
        encounter = happenings.encounter_in(world, self, team)
        return soonest(team.turns_in(world.clock), encounter, self._stop_in(world, team))

    def settle(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        if not (team := self.team_in(world)):
            return world.without_fixture(self)
        chore = self._chore(world, team)
        assert chore
        return chore(table)

    def _chore(self, world: AnyWorld, team: Team) -> Chore | None:
        """Return the first thing that is due now, if any."""
        if self.has_arrived:
            return None
        # A leg ends on the minute, so that a halt leaves no seconds on the clock.
        may_stop = not world.clock % MINUTE or self.leg.is_wait
        if (index := happenings.event_due(self, team, may_stop=may_stop)) is not None:
            return partial(happenings.happen, world, self, team, index)
        if may_stop and self.gone >= self.leg.length:
            return partial(days.onto_next_leg, world, self, team)
        if risen := days.back_on_their_feet(world, team):
            return lambda _: world.with_members(*(each.but(lift=None) for each in world.members if each.id in risen))
        if days.must_turn(world, self, team):
            return partial(days.turned, world, self, team)
        if happenings.encounter_in(world, self, team) == 0:
            return partial(happenings.check_for_encounter, world, self)
        if team.night and not team.is_pushing and days.TOLD not in self.today.done:
            return partial(self._end_day, world, team)
        return None

    def _end_day(self, world: AnyWorld, team: Team, table: AnyTable) -> AnyWorld:
        """Return the world once the foragers are back, or if they are, once the day has been told."""
        if self.journey.forage == "nobody" or team.is_at_site or not world.stock or FORAGED in self.today.done:
            days.tell_of_day(world, self, team, table)
            return world.with_fixture(self.having_done(days.TOLD))
        forage, everyone = rules_of(world).wayfaring.forage, self.journey.forage == "everyone"
        return forage(world, travellers(world, team), table, everyone=everyone).with_fixture(self.having_done(FORAGED))

    def _stop_in(self, world: AnyWorld, team: Team) -> int | None:
        """Return the seconds until the leg ends or an event's mile is reached, as they are going now."""
        if self.leg.is_wait:
            return self.leg.length - self.gone
        left = min([self.leg.length - self.gone, *(each - self.position for each in happenings.places_ahead(self))])
        if left <= 0:
            return _to_the_minute(world, 0)
        if not is_marching(world, self, team):
            return None
        return _to_the_minute(world, self.today.lost + self._time_for(left, world, team))

    def _time_for(self, grains: int, world: AnyWorld, team: Team) -> int:
        """Return the seconds of marching that cover so much ground, rounded up."""
        return -(grains // -marching_rate(world, self, team))

    def after(self, seconds: int, world: AnyWorld) -> "Trek":
        if not seconds or not (team := self.team_in(world)):
            return self
        today, gained = self.today, 0
        if is_marching(world, self, team):
            gained = marching_rate(world, self, team) * max(0, seconds - today.lost)
            today = replace(
                today,
                covered=today.covered + gained,
                lost=max(0, today.lost - seconds),
                has_pushed=today.has_pushed or team.night,
                has_carried=today.has_carried or is_carrying(world, self, team),
            )
        elif team.is_in_camp and not team.night and not self.has_arrived:
            today = replace(today, camped=today.camped + seconds)
        waited = seconds if self.leg.is_wait and not self.has_arrived else 0
        return replace(self, gone=self.gone + gained + waited, today=today, notices=())

    def begins(self, world: AnyWorld) -> Chore | None:
        """Return what setting foot on the road brings: a storm's cost, and then finding the way."""
        if not (team := self.team_in(world)):
            return None
        if is_stormy(team) and not self.today.braved_storm and is_marching(world, self, team):
            return lambda _: days.stored(world, self.with_today(braved_storm=True), days.sheltered(team, refuge=False))
        is_unsure = self.journey.navigate and not team.night and happenings.WAY not in self.today.done
        if is_unsure and is_marching(world, self, team):
            return partial(happenings.find_the_way, world, self, team)
        return None

    def foreseen(self, *, unhindered: bool) -> "Trek":
        journey = replace(self.journey, navigate=False, forage="nobody", encounters=False)
        return replace(self.with_today(lost=0) if unhindered else self, journey=journey, is_unhindered=unhindered)

    def alarms(self, world: AnyWorld) -> tuple[str, ...]:
        team = self.team_in(world)
        storm = (days.STORM,) if team and days.faces_storm(self, team) else ()
        return (*(each.title for each in self.notices), *storm, *((days.arrival(self),) if self.has_arrived else ()))

    def card(self, world: AnyWorld) -> Card:
        """Return a card that says when the leg ends, if that is on this march. The window shows the rest."""
        team, due = self.team_in(world), list[Due]()
        if team and not self.today.lost and is_marching(world, self, team):
            seconds = self._time_for(self.leg.length - self.gone, world, team)
            is_last = self.index + 1 == len(self.journey.legs)
            label = "The journey's end" if is_last else f"Reach {self.journey.leg_name(self.index + 1)}"
            if seconds <= team.march_left(world.clock):
                due.append(Due(label, _to_the_minute(world, seconds)))
        return Card(self.leg_name, due=tuple(due), icon="map")

    def report(self) -> dict[str, dict[str, object]]:
        return {"journey": {"miles": round(self.miles, 1), "leg": self.leg_name, "arrived": self.has_arrived}}


def _to_the_minute(world: AnyWorld, seconds: int) -> int:
    """Return a wait, lengthened so that it ends on one of the clock's whole minutes."""
    return seconds + -(world.clock + seconds) % MINUTE
