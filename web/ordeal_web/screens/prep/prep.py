"""The list of a campaign's journeys and sites; making, copying and deleting journeys; and packs of both."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ordeal.adventure.journeys.plan import Journey
from ordeal.adventure.journeys.progress import progress_of, under_way
from ordeal.adventure.journeys.ready_made import READY_MADE
from ordeal.adventure.sites.delve import here_in
from ordeal.adventure.sites.plan import Site
from ordeal.basics import pastes
from ordeal.basics.numerals import counted
from ordeal.basics.work import Work
from ordeal.formats import packs
from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.uploads import read_each, refuse_misplaced
from ordeal_web.screens.prep.opened import keep, opened, prepared
from ordeal_web.screens.sites.stored import add, index_of, site_of
from ordeal_web.storage import campaigns, journeys, sites
from ordeal_web.storage.journeys import Prepared
from ordeal_web.storage.sites import Index
from ordeal_web.views.file_names import file_name
from ordeal_web.views.formatter import Formatter

NEW = "New journey"


@op
def show(context: Context) -> None:
    """Show the site or the journey that the party is at, or else the list. With no sites, the last journey opened."""
    world, index = context.world, _index(context)
    if (here := here_in(world)) and here.site_id in index.sites:
        return context.go(f"sites.show {here.site_id}")
    if going := under_way(world):
        _, team = going
        return context.go(f"journey.show @{team.name}")
    with suppress(Refused):
        if (found := prepared(context)).last in found.journeys and not (index.sites or world.has_journey):
            return context.go(f"journey.show {found.last}")
    return show_all(context)


@op
def show_all(context: Context) -> None:
    world, index, found = context.world, _index(context), prepared(context)
    context.show_sheet(
        "prep/list.html",
        fmt=Formatter(world, context.jinja),
        going=[(team, trek) for team in world.teams if (trek := progress_of(world, team))],
        is_split=len(world.teams) > 1,
        own=[(each, _if_readable(found, each)) for each in found.journeys],
        found=found,
        ready_made=READY_MADE,
        index=index,
        here=here_in(world),
        ready_made_sites=[each for each in rules_of(world).sites() if not index.id_of(each.name)],
    )


def _index(context: Context) -> Index:
    """Return the list of sites, and have the journeys loaded in the same trip."""
    context.store.require(*(campaigns.prep_key(context.head.id, name) for name in (journeys.JOURNEYS, sites.INDEX)))
    return index_of(context)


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
    """Download the posted journey as a pack, with the sites that it leads to; or with none posted, all of Prep."""
    index, found = _index(context), prepared(context)
    if is_one := bool(context.field("_journey")):
        chosen = [_as_prepared(opened(context).journey)]
    else:
        chosen = list(filter(None, (_if_readable(found, each) for each in found.journeys)))
    linked = {event.site: index.id_of(event.site) for each in chosen for event in each.events if event.site}
    site_ids = [each for each in index.sites if not is_one or each in linked.values()]
    context.store.require(*(sites.site_key(context.head, each) for each in site_ids))
    names = {name: index.sites[each].name for name, each in linked.items() if each}
    pack = packs.Pack(
        found.rules,
        (),
        tuple(_relinked(each, names) for each in chosen),
        tuple(site_of(context, each).whole() for each in site_ids),
    )
    name = file_name(chosen[0].title) if is_one else "prep"
    context.response["download"] = {"name": f"ordeal-{name}.json", "text": packs.dump(pack)}


def _relinked(journey: Journey, names: Mapping[str, str]) -> Journey:
    """Return the journey with its events leading to sites by their new names."""
    return replace(
        journey, events=tuple(replace(each, site=names.get(each.site, each.site)) for each in journey.events)
    )


@op
def paste(context: Context) -> None:
    context.show_sheet("prep/pasting.html", limit=pastes.MAX_BYTES)


@op
def read(context: Context) -> None:
    """Add every journey and site in the packs that were brought, but for any that the campaign has already."""
    context.store.require(campaigns.prep_key(context.head.id))
    context.work(_read(context), "Reading the pack")


def _read(context: Context) -> Work[None]:
    def read_one(text: str) -> Work[list[packs.Pack]]:
        refuse_misplaced(text, "pack")
        packs.check_suits(context.head.rules, pack := (yield from packs.loading(text)))
        return [pack]

    brought = yield from read_each(context, read_one)
    if not any(each.journeys or each.sites for each in brought):
        raise Refused("There are no journeys or sites in that. Hazards are imported from the Hazard tab.")
    before, found = index_of(context), prepared(context)
    index, names = yield from _with_sites(context, before, [each for pack in brought for each in pack.sites])
    offered = dict.fromkeys(_relinked(_as_prepared(each), names) for pack in brought for each in pack.journeys)
    have = {_if_readable(found, each) for each in found.journeys}
    news = [each for each in offered if each not in have]
    for journey in news:
        found = found.adding(journey)
    sites.write_index(context.store, context.head, index)
    keep(context, found)
    show_all(context)
    counts = {"journey": len(news), "site": len(index.sites) - len(before.sites)}
    added = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    toast = f"Added {added}." if added else "The campaign has all of that already."
    has_hazards = any(each.hazards for each in brought)
    context.response["toast"] = toast + " Its hazards are imported from the Hazard tab." * has_hazards


def _with_sites(context: Context, index: Index, brought: list[Site]) -> Work[tuple[Index, dict[str, str]]]:
    """Store the sites that are new. Return the index, and the name that each now has, by the one that it came with."""
    before, names = index, {}
    for site in dict.fromkeys(brought):
        yield 1
        alike = (each for each, listed in before.sites.items() if listed.name.startswith(site.name))
        held = (site_of(context, each).whole().unnumbered() for each in alike)
        if same := next((each for each in held if replace(each, name=site.name) == site), None):
            names[site.name] = same.name
        else:
            index, stored = add(context, index, site)
            names[site.name] = stored.about.name
    return index, names
