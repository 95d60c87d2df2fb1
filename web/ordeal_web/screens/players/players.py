"""What the players may see. Their window, the printout and the chat summary all come from `public_cards`."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from ordeal.basics.durations import moment
from ordeal.basics.numerals import signed
from ordeal.dice.questions import total_of
from ordeal.model.cards import Card
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld
from ordeal_web.context import Context, op
from ordeal_web.storage import campaigns
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.markdown import plain_markdown


@dataclass(frozen=True, slots=True)
class PublicCard:
    name: str
    card: Card


def public_cards(world: AnyWorld) -> list[PublicCard]:
    """Return the cards as the players may see them. Each is built anew from only the fields named here."""
    shown, clocks = [], world.preferences.show_death_clocks
    for member in world.active:
        if member.hidden:
            continue
        known = replace(member, character=rules_of(world).as_players_know(member.character, world))
        card = rules_of(world).card(known, world)
        allowed = Card(
            card.status,
            card.severity,
            dies_in=card.dies_in if clocks else None,
            dies_of=card.dies_of,
            penalties=card.penalties,
            effects=card.effects,
            tracks=tuple(replace(track, set_by=None) for track in card.tracks),
            tags=card.tags,
            helps=card.helps,
            subtitle=card.subtitle,
        )
        shown.append(PublicCard(member.name, allowed))
    return shown


def publish(context: Context) -> str:
    """Store the players' view for their window, and return its HTML."""
    world = context.world
    html = context.render(
        "players/view.html", fmt=Formatter(world, context.jinja), clock=world.clock, cards=public_cards(world)
    )
    context.store.put(campaigns.PLAYERS, html)
    return html


@op
def show(context: Context) -> None:
    """Show the players' view. From the first time on, every change is published for their window."""
    context.show_sheet("players/sheet.html", view=Markup(publish(context)))


@op
def copy(context: Context) -> None:
    """Copy the players' view to the clipboard, as text for chat."""
    fmt, lines = Formatter(context.world, context.jinja), [moment(context.world.clock)]
    for shown in public_cards(context.world):
        card = shown.card
        parts = [card.status + ("" if card.dies_in is None else f", dies in {fmt.span(card.dies_in)}"), *card.tags]
        if penalty := total_of(card.penalties):
            parts.append(f"{signed(penalty)} to rolls")
        parts += map(str, card.effects)
        for track in card.tracks:
            if track.count or track.always:
                parts.append(f"{track.label} {track.count}" + (f" ({', '.join(track.causes)})" if track.causes else ""))
        lines.append("- " + plain_markdown(f"{shown.name}: {'; '.join(parts)}"))
    context.response.update({"copy": "\n".join(lines), "toast": "Copied, ready to paste into chat."})
