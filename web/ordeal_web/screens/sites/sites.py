"""One site's sheet, and making, pasting, copying, sharing and deleting sites."""

from dataclasses import replace

from ordeal.adventure.sites.commands import LeaveSite, ResetSite
from ordeal.adventure.sites.delve import delves_in, path_of
from ordeal.adventure.sites.plan import MAX_ROOMS, Site
from ordeal.basics import pastes
from ordeal.basics.numerals import counted
from ordeal.basics.work import Work
from ordeal.formats import packs
from ordeal.model.ruleset import rules_of
from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.forms.posted import data_of
from ordeal_web.forms.uploads import kind_of, read_each, refuse_misplaced
from ordeal_web.forms.widgets import Widgets
from ordeal_web.screens.sites.stored import add, here_at, index_of, keep_index, revise, site_of
from ordeal_web.storage import sites
from ordeal_web.views.file_names import file_name
from ordeal_web.views.formatter import Formatter

SEARCHED_FROM = 12  # rooms


@op
def show(context: Context) -> None:
    """Show the rooms of the site whose id is the argument."""
    site, world = site_of(context, context.argument), context.world
    seen = set(delves_in(world).seen)
    context.show_sheet(
        "sites/site.html",
        fmt=Formatter(world, context.jinja),
        site=site,
        rows=[(row, path_of(site.id, row.id) in seen) for row in site.rows],
        here=here_at(context, site.id),
        leave=LeaveSite(),
        teams=[each.name for each in world.teams] if world.teams[1:] else [],
        can_add=len(site.rooms) < MAX_ROOMS,
        has_search=len(site.rooms) >= SEARCHED_FROM,
    )


@op
def more(context: Context) -> None:
    site, delves = site_of(context, context.argument), delves_in(context.world)
    is_played = any(each.startswith(path_of(site.id)) for each in delves.seen)
    context.show_sheet(
        "sites/more.html",
        fmt=Formatter(context.world, context.jinja),
        site=site,
        reset=ResetSite(site=site.about.name, site_id=site.id) if is_played else None,
        is_there=bool(here_at(context, site.id)),
    )


@op
def about(context: Context) -> None:
    """Show the form for a site's name, setting and notes. With no argument, it is for a new one."""
    site = site_of(context, context.argument) if context.argument else None
    data = context.codec.write(site.about) | {"name": site.about.name} if site else {"name": ""}
    fields = sorted(Widgets(context.codec, context.world).of(Site, data), key=lambda each: each.name != "name")
    context.show_sheet("sites/about.html", site=site, fields=fields)


@op
def save(context: Context) -> None:
    """Store the form that `about` shows."""
    site_id, changed = context.field("_site"), context.codec.read(data_of(context.form), Site)
    if not site_id:
        return _add_and_show(context, changed)
    site = site_of(context, site_id)
    if index_of(context).free_name(changed.name, but=site_id) != changed.name:
        raise Refused(f"There is already a site called {changed.name}. Pick another name.", "name")
    return revise(context, replace(site, about=changed), f"sites.show {site_id}")


def _add_and_show(context: Context, site: Site) -> None:
    index, stored = add(context, index_of(context), site)
    keep_index(context, index)
    context.go(f"sites.show {stored.id}")


@op
def take(context: Context) -> None:
    """Open the ready-made site of this name as the campaign's own, unless it has one of that name."""
    if site_id := index_of(context).id_of(context.argument):
        return context.go(f"sites.show {site_id}")
    if not (site := next((each for each in rules_of(context.world).sites() if each.name == context.argument), None)):
        raise Stale
    return _add_and_show(context, site)


@op
def copy(context: Context) -> None:
    _add_and_show(context, site_of(context, context.argument).whole())
    context.response["toast"] = "This is the copy."


@op
def share(context: Context) -> None:
    site = site_of(context, context.argument).whole()
    text = packs.dump(packs.Pack(context.head.rules, (), sites=(site,)))
    context.response["download"] = {"name": f"ordeal-{file_name(site.name)}.json", "text": text}


@op
def delete(context: Context) -> None:
    """Take a site off the list. Its record goes only when the next one is deleted."""
    index, site_id = index_of(context), context.argument
    if here_at(context, site_id):
        raise Refused("The party is there. Leave it first.")
    if site_id in index.sites:
        if index.deleted:
            context.store.delete(sites.site_key(context.head, index.deleted[0]))
        others = {key: each for key, each in index.sites.items() if key != site_id}
        keep_index(context, replace(index, sites=others, deleted=(site_id, index.sites[site_id])))
    context.go("prep.show_all")


@op
def undelete(context: Context) -> None:
    if (index := index_of(context)).deleted:
        site = sites.read(context.store, context.head, index.deleted[0])
        site = replace(site, about=replace(site.about, name=index.free_name(site.about.name)))
        context.store.update(sites.site_key(context.head, site.id), sites.dump(site))
        keep_index(context, replace(index.listing(site), deleted=None))
    context.go("prep.show_all")


@op
def paste(context: Context) -> None:
    """Show the box for a keyed document. The argument, if any, is the id of a site to add its rooms to."""
    context.show_sheet("sites/pasting.html", site_id=context.argument, limit=pastes.MAX_BYTES)


@op
def read(context: Context) -> None:
    """Make a site of each document that was brought, or add their rooms to the site whose id is the argument."""
    brought = (context.field("paste"), *(each["text"] for each in context.request.get("files", [])))
    if any(kind_of(text) == "pack" for text in brought):
        return context.go("prep.read")
    index_of(context)  # so that the job needn't start again for it
    context.work(_read(context, site_of(context, context.argument) if context.argument else None), "Reading the rooms")
    return None


def _read(context: Context, site: sites.StoredSite | None) -> Work[None]:
    from ordeal.formats.keyed_document import read_site

    def read_one(text: str) -> Work[list[Site]]:
        refuse_misplaced(text)
        return [(yield from read_site(text, context.world))]

    found, index = (yield from read_each(context, read_one)), index_of(context)
    if site:
        for each in found:
            site = replace(site.with_more(each), about=_with_preface(context, site.about, each))
        revise(context, site, f"sites.show {site.id}")
    else:
        for each in found:
            index, site = add(context, index, each)
        keep_index(context, index)
        context.go(f"sites.show {site.id}" if site and not found[1:] else "prep.show_all")
    rooms = [room for each in found for room in each.rooms]
    said = f"Read {counted(len(rooms), 'room')} and {counted(sum(len(room.hazards) for room in rooms), 'hazard')}."
    if any(each.unread for each in found) or any(each.unread for each in rooms):
        context.response["announce"] = f"{said} Some of it needs a look."  # A toast would cover that list.
    else:
        context.response["toast"] = said


def _with_preface(context: Context, about: Site, other: Site) -> Site:
    """Return a site's own fields, with all that another document holds outside its rooms added to them."""
    title = other.name if other.name not in (about.name, Site().name) else ""
    notes, unread = "\n\n".join(filter(None, (about.notes, title, other.notes))), f"{about.unread}\n{other.unread}"
    return context.codec.read(context.codec.write(replace(about, notes=notes, unread=unread)), Site)
