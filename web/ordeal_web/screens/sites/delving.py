"""Going into a site, and from room to room."""

from ordeal.refusal import Refused
from ordeal_web.context import Context, Stale, op
from ordeal_web.screens.sites.stored import entering, here_at, index_of, site_of
from ordeal_web.screens.table.commands import run


@op
def enter(context: Context) -> None:
    """Go into the first room of the site whose id is the argument. A team's name may follow that."""
    site_id, _, team = context.argument.partition(" ")
    if not (site := site_of(context, site_id)).rooms:
        raise Refused(f"{site.about.name} has no rooms yet. Add one in Prep.")
    run(context, entering(site, 0, team))


@op
def follow(context: Context) -> None:
    """Go into the site that a journey's event leads to. The argument is its name."""
    if not (site_id := index_of(context).id_of(context.argument)):
        raise Refused(f"No site in Prep is called {context.argument}.")
    context.go(f"delving.enter {site_id}")


@op
def go(context: Context) -> None:
    """Go to a room. The argument is its site's id, and its own."""
    site_id, room_id = context.argument.split()
    site = site_of(context, site_id)
    if (place := site.place_of(int(room_id))) is None:
        raise Stale
    if (command := entering(site, place)).here == here_at(context, site_id):
        context.response["open"] = ""
    else:
        run(context, command)


@op
def onward(context: Context) -> None:
    """Go to the next room of the site whose id is the argument. From the last, show them all."""
    site, here = site_of(context, context.argument), here_at(context, context.argument)
    if not here:
        raise Stale
    if (place := site.place_of(here.room.id)) is None or place + 1 == len(site.rooms):
        return context.go(f"sites.show {site.id}")
    return run(context, entering(site, place + 1))
