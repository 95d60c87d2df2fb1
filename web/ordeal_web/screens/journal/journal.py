"""The journal: a page of days in its sheet, and the last few beside the party."""

from markupsafe import Markup

from ordeal_web.context import Context, op
from ordeal_web.screens.journal.day_view import shown_days
from ordeal_web.screens.journal.days import FIRST_READ, PageSize, Place, read_page
from ordeal_web.screens.journal.lines import EntryReader
from ordeal_web.screens.journal.recent import known_entries, remember_entries
from ordeal_web.storage import campaigns

LINES_A_PAGE = 150
IN_SHEET = PageSize(days=14, lines=LINES_A_PAGE, entries=200)
LINES_BESIDE_CARDS = 30  # of each day
BESIDE_CARDS = PageSize(days=3, lines=3 * LINES_A_PAGE, entries=100)


@op
def show(context: Context) -> None:
    """Show a page. For an earlier one, the argument is its `Place`."""
    member, reader = int(context.field("member") or 0), EntryReader(context)
    start = Place(*map(int, context.argument.split())) if context.argument else Place(context.head.position + 1)
    page = read_page(reader, known_entries(context), start, IN_SHEET, member)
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
    """Return the keys of the entries that a wide screen is likely to need after the next command."""
    head = context.head
    positions = () if known_entries(context) else range(head.position, -1, -1)[:FIRST_READ]
    return [campaigns.journal_key(head.id, position) for position in positions]


def latest_days(context: Context) -> Markup:
    """Return the journal's end, for beside the cards on a wide screen."""
    reader, texts = EntryReader(context), known_entries(context)
    page = read_page(reader, texts, Place(context.head.position + 1), BESIDE_CARDS)
    remember_entries(context, texts)
    days = shown_days(context, reader, page.days, where="side", most_lines=LINES_BESIDE_CARDS)
    return Markup(context.render("journal/days.html", days=days, earlier=page.earlier))


@op
def export(context: Context) -> None:
    """Download the journal as Markdown. The argument "players" leaves out the GM's secrets."""
    from ordeal_web.screens.journal.export import exporting

    context.work(exporting(context, for_players=context.argument == "players"), "Writing the journal")
