"""The players' display, and its copy as text for chat."""

from collections.abc import Iterator

from markupsafe import Markup

from ordeal.basics.durations import moment
from ordeal.basics.numerals import signed
from ordeal.dice.questions import total_of
from ordeal.model.cards import Card
from ordeal_web.context import Context, op
from ordeal_web.screens.journal.last_day import last_day
from ordeal_web.screens.players.public import PublicView, public_view
from ordeal_web.storage import campaigns
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.markdown import plain_markdown


def publish(context: Context) -> str:
    """Store the players' view for their window, and return its HTML."""
    fmt = Formatter(context.world, context.jinja)
    html = context.render("players/view.html", fmt=fmt, view=public_view(fmt, context.campaign), told=last_day(context))
    context.store.put(campaigns.PLAYERS, html)
    return html


@op
def show(context: Context) -> None:
    """Show the players' view. From the first time on, every change is published for their window."""
    context.show_sheet("players/sheet.html", view=Markup(publish(context)))


@op
def copy(context: Context) -> None:
    """Copy the players' view to the clipboard, as text for chat."""
    fmt = Formatter(context.world, context.jinja)
    lines = [*_chat(fmt, public_view(fmt, context.campaign))]
    if told := last_day(context):
        lines += ("", f"{told.when}: {plain_markdown(told.story)}")
    context.response.update({"copy": "\n".join(lines), "toast": "Copied, ready to paste into chat."})


def _chat(fmt: Formatter, view: PublicView) -> Iterator[str]:
    yield moment(view.clock)
    for window, cards in view.teams:
        day = window.road.words if window.road else window.day
        yield plain_markdown(" · ".join(filter(None, (window.team, window.weather, day, window.provisions))))
        yield from (_item(who.name, _condition(fmt, card)) for who, card in cards)
        yield ""
    if bars := view.timers[0]:
        yield plain_markdown(" · ".join(f"{each.name}: {each.left}" for each in bars))
    if view.room:
        yield plain_markdown(": ".join(" ".join(each.split()) for each in view.room if each))
    for _, gauges in view.stocks:
        yield " · ".join(f"{each.name} {each.in_words}" for each in gauges)
    if view.asked or view.coming:
        yield "Roll now:" if view.asked else "Next to roll:"
    for who, roll in view.asked:
        yield _item(who.name, f"{roll.title}, {roll.summary}" + (f", needs {roll.needs}" if roll.needs else ""))
    for item in view.coming:
        yield _item(item.who, f"{item.label} {f'in {fmt.span(item.seconds)}' if item.seconds else 'now'}")


def _item(name: str, words: str) -> str:
    return "- " + plain_markdown(f"{name}: {words}")


def _condition(fmt: Formatter, card: Card) -> str:
    parts = [card.status + ("" if card.dies_in is None else f", dies in {fmt.span(card.dies_in)}"), *card.tags]
    if penalty := total_of(card.penalties):
        parts.append(f"{signed(penalty)} to rolls")
    parts += (*map(str, card.effects), *(each.name for each in card.held))
    for track in card.tracks:
        if track.count or track.always:
            parts.append(f"{track.label} {track.count}" + (f" ({', '.join(track.causes)})" if track.causes else ""))
    return "; ".join(parts)
