"""The journal: a page of days in its sheet, and the last few beside the party."""

from markupsafe import Markup

from ordeal_web.context import Context, op
from ordeal_web.screens.journal.day_view import shown_days
from ordeal_web.screens.journal.days import PageSize, Place, read_page
from ordeal_web.screens.journal.lines import EntryReader

LINES_A_PAGE = 150
IN_SHEET = PageSize(days=14, lines=LINES_A_PAGE, reaches=(40, 200), enough_days=3)
LINES_BESIDE_CARDS = 30  # of each day
BESIDE_CARDS = PageSize(days=3, lines=3 * LINES_A_PAGE, reaches=(12, 40, 100), enough_days=3)


@op
def show(context: Context) -> None:
    """Show a page. For an earlier one, the argument is its `Place`."""
    member, reader = int(context.field("member") or 0), EntryReader(context)
    start = Place(*map(int, context.argument.split())) if context.argument else Place(context.head.position + 1)
    page = read_page(context, reader, start, IN_SHEET, member)
    context.show_sheet(
        "journal/journal.html",
        days=shown_days(context, reader, page.days, where="journal", most_lines=LINES_A_PAGE),
        earlier=page.earlier,
        members=context.world.members,
        member=member,
        since=page.days[0] if context.argument and page.days else None,
        is_latest=not context.argument,
    )


def keys_beside_cards(context: Context) -> list[str]:
    """Return the keys of the entries that a wide screen shows beside the cards."""
    return read_page(context, EntryReader(context), Place(context.head.position), BESIDE_CARDS).keys


def latest_days(context: Context) -> Markup:
    """Return the journal's end, for beside the cards on a wide screen."""
    reader = EntryReader(context)
    page = read_page(context, reader, Place(context.head.position + 1), BESIDE_CARDS)
    days = shown_days(context, reader, page.days, where="side", most_lines=LINES_BESIDE_CARDS)
    return Markup(context.render("journal/days.html", days=days, earlier=page.earlier))


@op
def export(context: Context) -> None:
    """Download the journal as Markdown. The argument "players" leaves out the GM's secrets."""
    from ordeal_web.screens.journal.export import exporting

    context.work(exporting(context, for_players=context.argument == "players"), "Writing the journal")
