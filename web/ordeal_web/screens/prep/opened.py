"""The journey that a sheet is about: one that is prepared, or the one that a team is on."""

from dataclasses import dataclass, replace

from ordeal.adventure.journeys.commands import ReviseJourney
from ordeal.adventure.journeys.plan import Journey
from ordeal.adventure.journeys.progress import Progress, progress_of
from ordeal.forecast.trip import Trip
from ordeal_web.context import Context, Stale
from ordeal_web.forms.flow import Flow
from ordeal_web.screens.table.commands import run
from ordeal_web.storage import journeys
from ordeal_web.storage.journeys import Prepared


@dataclass(frozen=True, slots=True)
class Opened:
    id: str  # of a prepared one
    team: str  # that is on it, or would set out
    journey: Journey
    trek: Progress | None = None
    edition: str = ""  # changes whenever its legs or events may have moved

    @property
    def key(self) -> str:
        """What a form or a button names it by."""
        return f"{self.id}@{self.team}"

    @property
    def trip(self) -> Trip:
        return Trip(journey=self.journey, team=self.team, is_under_way=bool(self.trek))

    @property
    def behind(self) -> int:
        """How many of its legs are over."""
        return self.trek.index if self.trek else 0


def opened(context: Context, key: str = "") -> Opened:
    """Return the journey that the key names, or else the posted form."""
    journey_id, _, name = (key or context.field("_journey")).partition("@")
    world = context.world
    team = next((each for each in world.teams if each.name == name), world.teams[0])
    if not journey_id:
        if not (trek := progress_of(world, team)):
            raise Stale
        return Opened("", team.name, trek.journey, trek, context.stamp)
    if journey_id not in (found := prepared(context)).journeys:
        raise Stale
    return Opened(journey_id, team.name, found.journey(journey_id), edition=str(found.edition))


def prepared(context: Context) -> Prepared:
    return journeys.read(context.store, context.head)


def keep(context: Context, changed: Prepared) -> None:
    journeys.write(context.store, context.head, changed)
    context.prepared()


def revise(context: Context, shown: Opened, journey: Journey) -> None:
    """Store a change to a journey, and show it. On the road that is a command, which can be undone."""
    back = f"journey.show {shown.key}"
    if journey == shown.journey:
        context.go(back)
    elif shown.trek:
        run(context, ReviseJourney(journey=journey, team=shown.team), Flow(back=back))
    else:
        found = prepared(context)
        keep(context, replace(found.with_journey(shown.id, journey.checked()), edition=found.edition + 1))
        context.go(back)
