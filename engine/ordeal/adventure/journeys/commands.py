"""Setting out, and the GM's say on the road.

Events, with their facts:
- `set_out`: the journey's `name`.
"""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.adventure.journeys import days, happenings
from ordeal.adventure.journeys.pace import stragglers
from ordeal.adventure.journeys.plan import FROM_THE_START, LEAST_MILES, MILE, Journey
from ordeal.adventure.journeys.progress import Progress, Today, progress_of
from ordeal.adventure.journeys.trek import Trek
from ordeal.adventure.sites.commands import outside
from ordeal.basics.durations import DAY, HOUR, until_hour
from ordeal.basics.grammar import together
from ordeal.basics.numerals import counted
from ordeal.commands.exceptions import without_exceptions
from ordeal.commands.time import Halt, MakeCamp, usual_camp
from ordeal.model.cards import Action
from ordeal.model.command import Command, Unfinished
from ordeal.model.facts import whereabouts
from ordeal.model.fields import Group, Number, TeamName
from ordeal.model.ruleset import rules_of
from ordeal.model.table import AnyTable
from ordeal.model.team import Routine, Team
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused

LONGEST_MARCH = 23  # hours, so that each day has a camp


@dataclass(frozen=True, kw_only=True)
class OnTheRoad(Command):
    """A command for a team on a journey: the one named, or else the first that is."""

    settles = True

    team: Annotated[str, TeamName("Team", hidden=True)] = ""

    def going(self, world: AnyWorld) -> tuple[Progress, Team]:
        for team in world.teams_named(self.team):
            if trek := progress_of(world, team):
                return trek, team
        raise Refused("They aren't on a journey. Set out first.")

    def still_going(self, world: AnyWorld) -> tuple[Progress, Team]:
        trek, team = self.going(world)
        if trek.has_arrived:
            raise Refused("They have arrived already.")
        return trek, team


@dataclass(frozen=True, kw_only=True)
class SetOut(Command):
    """Starts a journey, in place of any other, and passes no time. With no team named, the first sets out."""

    tag = "set_out"
    title = "Set out"
    settles = True

    journey: Annotated[Journey, Group(inline=True)]
    team: Annotated[str, TeamName("Who travels", everyone=False)] = ""

    def describe(self, world: AnyWorld) -> str:
        return f"Set out: {self.journey.name}" if self.journey.name else self.title

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        journey, team = self.journey.checked(), world.teams_named(self.team)[0]
        if not journey.legs:
            raise Refused("A journey has at least one leg.", "legs")
        world = outside(world, [team], table)
        team = world.team(team.name)
        if earlier := progress_of(world, team):
            world = world.without_fixture(earlier)
        almanac = team.almanac.dated(journey.day_of_year, world.clock)
        team = replace(
            team.off_the_road(),
            journey=world.free_name(journey.title),
            almanac=replace(almanac, climate=journey.climate or almanac.climate_now),
            activity=replace(team.activity, resting=False),
            routine=Routine(follow=True, start=journey.start, hours=journey.hours),
            route=(),
            camp=None,
            forced_march=None,
            not_tonight=(),
        )
        trek = Trek(team.journey, journey)
        team = days.on_leg(team, trek, world.clock)
        if team.night:
            trek = replace(trek, day=0, today=Today(is_over=True, done=(days.TOLD,)))
        elif not happenings.until_midday(world, team):
            trek = trek.having_done(happenings.ENCOUNTER)
        # Where someone is now follows the journey. A rescue stays.
        ended = whereabouts(rules_of(world).scene)
        world = world.with_members(*(without_exceptions(each, ended, rescues=False) for each in world.members_of(team)))
        table.tell("set_out", name=journey.name)
        return replace(days.stored(world, trek, team), until=0, halted="", alarms=())


@dataclass(frozen=True, kw_only=True)
class ReviseJourney(OnTheRoad):
    """Changes what lies ahead, the leg that they are on included."""

    tag = "revise_journey"
    title = "Change the journey"

    journey: Annotated[Journey, Group(inline=True)]

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        (trek, team), new = self.going(world), self.journey.checked()
        old = trek.journey
        if len(new.legs) <= trek.index or new.legs[: trek.index] != old.legs[: trek.index]:
            raise Refused("The legs that they have come to can't be removed, nor those behind them changed.", "legs")
        leg = new.legs[trek.index]
        gone = min(trek.gone, leg.length) if leg.length < trek.leg.length else trek.gone
        is_there = trek.has_arrived and len(new.legs) == len(old.legs) and gone >= leg.length
        revised = replace(trek, journey=new, gone=gone if leg.is_wait == trek.leg.is_wait else 0, has_arrived=is_there)
        if new.climate and new.climate != old.climate:
            team = replace(team, almanac=replace(team.almanac, climate=new.climate))
        if new.day_of_year != old.day_of_year:
            team = replace(team, almanac=team.almanac.dated(new.day_of_year, world.clock))
        if (new.start, new.hours) != (old.start, old.hours):
            team = replace(team, routine=replace(team.routine, start=new.start, hours=new.hours))
        team = days.on_leg(team, revised, world.clock) if leg != trek.leg else team.turned(world.clock)
        return days.stored(world, revised, team)


@dataclass(frozen=True, kw_only=True)
class PushOn(OnTheRoad):
    """Lengthens today's march, and passes no time. From the evening's camp, they march again at once."""

    tag = "push_on"
    title = "Push on"
    verb = "Push on"
    note = "These hours are added to today's march, which ends in camp. Every 2 full hours call for a roll."

    hours: Annotated[int, Number("For", 1, LONGEST_MARCH - 1, "hours")] = 2

    def describe(self, world: AnyWorld) -> str:
        return f"Push on for {counted(self.hours, 'hour')}"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        trek, team = self.still_going(world)
        routine, more = team.routine_now, self.hours * HOUR
        if not team.keeps_routine or team.lying_up:
            raise Refused("They aren't marching today.")
        since = (world.clock - routine.start * HOUR) % DAY
        is_evening = team.night and (team.is_pushing or world.clock % DAY >= since - routine.hours * HOUR)
        so_far = since + (team.push_left or 0) if is_evening else routine.hours * HOUR + trek.today.push
        if so_far + more > LONGEST_MARCH * HOUR:
            raise Refused(f"A march must end within {LONGEST_MARCH} hours of the morning.", "hours")
        if not is_evening:
            return world.with_fixture(trek.with_today(push=trek.today.push + more))
        if stuck := stragglers(world, trek, team):
            raise Refused(together([each.subject for each in stuck]).does("is in no state to walk."))
        untold = trek.with_today(is_over=True, done=tuple(each for each in trek.today.done if each != days.TOLD))
        return days.stored(world, untold, replace(team, camp=None, push_left=(team.push_left or 0) + more))


@dataclass(frozen=True, kw_only=True)
class WaitADay(OnTheRoad):
    """They stay in camp for the rest of today's march, or from the evening's camp, for all of tomorrow's."""

    tag = "wait"
    title = "Wait a day"
    settles = False

    halt: Halt = False

    def describe(self, world: AnyWorld) -> str:
        return "Wait out the storm" if days.faces_storm(*self.going(world)) else self.title

    def run(self, world: AnyWorld, table: AnyTable) -> Unfinished:
        _, team = self.going(world)
        hours = (until_hour(world.clock, team.routine_now.start) + DAY * team.night) / HOUR
        camp = MakeCamp(hours=hours, changes=usual_camp(world, team), team=team.name, halt=self.halt)
        return camp.run(world, table)


@dataclass(frozen=True, kw_only=True)
class LoseWay(OnTheRoad):
    tag = "lose_way"
    title = "Lose the way"
    verb = "They are lost"
    note = "They march these hours of today without gaining ground."

    hours: Annotated[int, Number("For", 1, LONGEST_MARCH, "hours")] = 3

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        trek, team = self.still_going(world)
        if team.is_in_night_camp:
            raise Refused("Today's march is over.")
        return world.with_fixture(happenings.losing(trek, self.hours, table))


@dataclass(frozen=True, kw_only=True)
class MoveParty(OnTheRoad):
    tag = "move_party"
    title = "Move them along the line"
    verb = "Move them"
    note = "No time passes. Any event that they skip doesn't happen."

    miles: Annotated[float, FROM_THE_START] = 0

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        trek, team = self.going(world)
        journey = trek.journey
        journey.check_reaches(self.miles, "miles", metric=world.preferences.metric)
        skipped = (
            replace(each, is_over=True) if each.on == "mile" and each.mile < self.miles else each
            for each in journey.events
        )
        trek = replace(trek, journey=replace(journey, events=tuple(skipped))).at(round(self.miles * MILE))
        return days.stored(world, trek, days.on_leg(team, trek, world.clock))


@dataclass(frozen=True, kw_only=True)
class TurnBack(OnTheRoad):
    """The ground that they have covered becomes their journey, without its waits and events."""

    tag = "turn_back"
    title = "Turn back"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        trek, team = self.going(world)
        partly = round(min(trek.gone, trek.leg.distance) / MILE, 1)
        behind = (*trek.journey.legs[: trek.index], replace(trek.leg, miles=partly))
        if not (legs := tuple(leg for leg in behind if leg.miles)):
            raise Refused("They haven't left yet. End the journey instead.")
        back = replace(trek.journey, legs=legs, events=(), day_of_year=None).reversed()
        today = Today(is_over=team.night, done=(days.TOLD,) * team.night) if trek.has_arrived else trek.today
        trek = replace(trek, journey=back, index=0, gone=0, today=today, notices=(), has_arrived=False)
        return days.stored(world, trek, days.on_leg(team, trek, world.clock))


@dataclass(frozen=True, kw_only=True)
class EndJourney(OnTheRoad):
    """They stay where they are, in its terrain and weather, and still camp each night."""

    tag = "end_journey"
    title = "End the journey"

    def run(self, world: AnyWorld, table: AnyTable) -> AnyWorld:
        trek, team = self.going(world)
        return days.set_down(world, team).without_fixture(trek).with_teams(team.off_the_road())


def choices(trek: Progress, team: Team) -> list[Action]:
    """Return what the GM can now do about a journey under way, beside passing time."""
    name = team.name
    actions = [
        Action(MoveParty.title, MoveParty(team=name, miles=round(trek.miles, 1)), icon="move-horizontal", asks=True)
    ]
    if not trek.has_arrived and not team.is_in_night_camp:
        actions.append(Action(LoseWay.title, LoseWay(team=name), icon="signpost", asks=True))
    if trek.miles >= LEAST_MILES:
        actions.append(Action(TurnBack.title, TurnBack(team=name), icon="undo-2"))
    return [*actions, Action(EndJourney.title, EndJourney(team=name), icon="flag-off")]


COMMANDS = (SetOut, ReviseJourney, PushOn, WaitADay, LoseWay, MoveParty, TurnBack, EndJourney)
