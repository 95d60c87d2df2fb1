"""The list of a campaign's journeys: making, copying, deleting and sharing them."""

from contextlib import suppress
from dataclasses import replace

from ordeal.adventure.journeys.plan import Journey
from ordeal.adventure.journeys.progress import progress_of
from ordeal.adventure.journeys.ready_made import READY_MADE
from ordeal.basics import pastes
from ordeal.basics.numerals import counted
from ordeal.basics.work import Work
from ordeal.formats import packs
from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.uploads import read_each, refuse_misplaced
from ordeal_web.screens.prep.opened import keep, opened, prepared
from ordeal_web.storage.journeys import Prepared
from ordeal_web.views.file_names import file_name
from ordeal_web.views.formatter import Formatter

NEW = "New journey"


@op
def show(context: Context) -> None:
    """Show the journey that the party is on, or else the one that was last opened, or else the list."""
    world = context.world
    if going := next(
        (each for each in world.teams if (trek := progress_of(world, each)) and not trek.has_arrived), None
    ):
        return context.go(f"journey.show @{going.name}")
    with suppress(Refused):
        if (found := prepared(context)).last in found.journeys and not any(each.journey for each in world.teams):
            return context.go(f"journey.show {found.last}")
    return show_all(context)


@op
def show_all(context: Context) -> None:
    world, found = context.world, prepared(context)
    context.show_sheet(
        "prep/list.html",
        fmt=Formatter(world, context.jinja),
        going=[(team, trek) for team in world.teams if (trek := progress_of(world, team))],
        is_split=len(world.teams) > 1,
        own=[(each, _if_readable(found, each)) for each in found.journeys],
        found=found,
        ready_made=READY_MADE,
    )


def _if_readable(found: Prepared, journey_id: str) -> Journey | None:
    with suppress(Refused):
        return found.journey(journey_id)
    return None


def _add_and_show(context: Context, journey: Journey) -> None:
    keep(context, found := prepared(context).adding(journey))
    context.go(f"journey.show {found.last}")


@op
def new(context: Context) -> None:
    """Make a journey with no legs, in the party's climate, and ask for its name and its weather."""
    almanac = context.world.teams[0].almanac
    keep(context, found := prepared(context).adding(Journey(NEW, climate=almanac.climate_now or "temperate")))
    context.go(f"editing.begin {found.last}")


@op
def take(context: Context) -> None:
    """Open the ready-made journey of this name as the campaign's own, unless it has it already, unchanged."""
    if not (journey := next((each for each in READY_MADE if each.name == context.argument), None)):
        raise Stale
    found = prepared(context)
    if same := next((each for each in found.journeys if _if_readable(found, each) == journey), ""):
        return context.go(f"journey.show {same}")
    return _add_and_show(context, journey)


def _as_prepared(journey: Journey) -> Journey:
    return replace(journey, events=tuple(replace(each, is_over=False) for each in journey.events))


@op
def copy(context: Context) -> None:
    _add_and_show(context, _as_prepared(opened(context).journey))
    context.response["toast"] = "This is the copy."


@op
def reverse(context: Context) -> None:
    """Add the journey from its other end, and keep it as it is too."""
    _add_and_show(context, _as_prepared(opened(context).journey).reversed())


@op
def delete(context: Context) -> None:
    if context.argument in (found := prepared(context)).journeys:
        keep(context, found.without(context.argument))
    show_all(context)


@op
def undelete(context: Context) -> None:
    if deleted := (found := prepared(context)).deleted:
        keep(context, replace(found.adding(context.codec.read_stored(deleted, Journey)), deleted=None))
    show_all(context)


@op
def share(context: Context) -> None:
    """Download the posted journey as a pack, or with none posted, all of the campaign's."""
    found = prepared(context)
    if context.field("_journey"):
        chosen = [_as_prepared(opened(context).journey)]
    else:
        chosen = list(filter(None, (_if_readable(found, each) for each in found.journeys)))
    name = file_name(chosen[0].title) if len(chosen) == 1 else "journeys"
    text = packs.dump(packs.Pack(found.rules, (), tuple(chosen)))
    context.response["download"] = {"name": f"ordeal-{name}.json", "text": text}


@op
def paste(context: Context) -> None:
    context.show_sheet("prep/pasting.html", limit=pastes.MAX_BYTES)


@op
def read(context: Context) -> None:
    """Add every journey in the packs that were brought, but for any that the campaign has already."""
    found = prepared(context)
    context.work(_read(context, found), "Reading the pack")


def _read(context: Context, found: Prepared) -> Work[None]:
    def read_one(text: str) -> Work[list[packs.Pack]]:
        refuse_misplaced(text, "pack")
        yield 0
        return [packs.load(text)]

    brought = yield from read_each(context, read_one)
    journeys = dict.fromkeys(_as_prepared(each) for pack in brought for each in packs.journeys_for(found.rules, pack))
    if not journeys:
        raise Refused("There are no journeys in that. Hazards are imported from the Hazard tab.")
    have = {_if_readable(found, each) for each in found.journeys}
    news = [each for each in journeys if each not in have]
    for journey in news:
        found = found.adding(journey)
    keep(context, found)
    show_all(context)
    toast = f"Added {counted(len(news), 'journey')}." if news else "The campaign has all of that already."
    has_hazards = any(each.hazards for each in brought)
    context.response["toast"] = toast + " Its hazards are imported from the Hazard tab." * has_hazards
