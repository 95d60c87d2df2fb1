"""Finding the site that an op is about, and storing a change to it."""

from dataclasses import replace

from ordeal.adventure.sites.commands import EnterRoom
from ordeal.adventure.sites.delve import Here, here_in
from ordeal.adventure.sites.plan import Setting, Site
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.forms.flow import Flow
from ordeal_web.screens.table.commands import run
from ordeal_web.storage import campaigns, sites
from ordeal_web.storage.sites import Index, StoredSite

GONE = "That site is no longer in Prep."


def index_of(context: Context) -> Index:
    return sites.read_index(context.store, context.head)


def site_of(context: Context, site_id: str) -> StoredSite:
    context.store.require(campaigns.prep_key(context.head.id, sites.INDEX), sites.site_key(context.head, site_id))
    if site_id not in index_of(context).sites:
        raise Refused(GONE)
    return sites.read(context.store, context.head, site_id)


def here_at(context: Context, site_id: str) -> Here | None:
    """Return the room that the party is in, if it is at this site."""
    here = here_in(context.world)
    return here if here and here.site_id == site_id else None


def entering(site: StoredSite, place: int, team: str = "") -> EnterRoom:
    """Return the command that goes into one of a site's rooms."""
    about = site.about
    return EnterRoom(
        room=replace(site.room_at(place), unread=""),
        site=about.name,
        site_id=site.id,
        setting=Setting(about.setting, about.temperature_f),
        number=place + 1,
        rooms=len(site.rooms),
        team=team,
    )


def add(context: Context, index: Index, site: Site) -> tuple[Index, StoredSite]:
    """Store a new site under a name of its own, and return it with the index, which is still to be stored."""
    stored = StoredSite.new(str(index.last_id + 1), context.head.rules, replace(site, name=index.free_name(site.name)))
    index = index.listing(stored)
    context.store.put(sites.site_key(context.head, stored.id), sites.dump(stored))
    return index, stored


def keep_index(context: Context, index: Index) -> None:
    sites.write_index(context.store, context.head, index)
    context.prepared()


def _write(context: Context, site: StoredSite) -> None:
    sites.write_index(context.store, context.head, index_of(context).listing(site))
    context.store.update(sites.site_key(context.head, site.id), sites.dump(site))


def keep(context: Context, site: StoredSite) -> None:
    """Store a change to a site, and leave the table as it is."""
    _write(context, site)
    context.prepared()


def revise(context: Context, site: StoredSite, then: str) -> None:
    """Store a change to a site, and run the op `then`, if any. The room that is on the table changes by a command."""
    here = here_at(context, site.id)
    if here and (place := site.place_of(here.room.id)) is not None and (command := entering(site, place)).here != here:
        _write(context, site)
        return run(context, command, Flow(back=then))
    keep(context, site)
    if then:
        return context.go(then)
    context.response["open"] = ""
    return None
