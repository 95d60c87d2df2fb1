"""Opening the app, and starting a campaign."""

from ordeal.campaign import AnyCampaign, new_campaign
from ordeal.engine import apply
from ordeal.fields import Text
from ordeal.refusal import Refused
from ordeal.registry import rule_set_titles
from ordeal.world import Preferences
from ordeal_web import shelf
from ordeal_web.entry import Entry
from ordeal_web.shelf import Head
from ordeal_web.visit import Visit, op

BREAK_MS = 12 * 60 * 60 * 1000
CAMPAIGN_NAME = Text("The campaign's name", required=True)


def first_screen(visit: Visit) -> dict[str, str]:
    sheets = visit.render("first_sheets.html", rule_sets=rule_set_titles())
    return {"table": visit.render("first.html", rule_sets=rule_set_titles()), "dock": "", "sheets": sheets}


def posted_name(visit: Visit) -> str:
    try:
        return CAMPAIGN_NAME.read(visit.field("name"))
    except Refused as refusal:
        raise Refused(str(refusal), "name") from None


def is_after_break(visit: Visit) -> bool:
    return visit.found is not None and visit.now - visit.found.saved_at > BREAK_MS


def show_whatever_is_there(visit: Visit, *, after_break: bool = False) -> None:
    if visit.found:
        from ordeal_web.screens.table import paint

        paint(visit, after_break=after_break)
    else:
        visit.paint(**first_screen(visit))
        visit.response["stamp"] = ""


@op
def open(visit: Visit) -> None:
    """At start-up, and when another tab has written. A screen that is still right is left as it is."""
    shown = visit.request.get("stamp", "")
    if not visit.found:
        if shown:
            show_whatever_is_there(visit)
        visit.response["again"] = [{"op": ["warm"]}]
        return
    after_break = is_after_break(visit)
    if visit.campaign and shown == visit.stamp and not after_break and not visit.request.get("wide"):
        visit.response["stamp"] = shown
    else:
        show_whatever_is_there(visit, after_break=after_break)


@op
def warm(visit: Visit) -> None:
    """Show the odds, now that they have arrived. With no campaign, load what the first tap is likely to need."""
    if visit.found:
        show_whatever_is_there(visit, after_break=is_after_break(visit))
    else:
        rehearsal = Visit({"records": {shelf.PLAYERS: None, shelf.head_key(""): None}}, visit.jinja, visit.build)
        sample(rehearsal)


@op
def catch_up(visit: Visit) -> None:
    show_whatever_is_there(visit)
    visit.response["toast"] = "The table had moved on, so that tap wasn't used. This is how things stand."


@op
def sample(visit: Visit) -> None:
    rules = visit.argument or next(iter(rule_set_titles()))
    campaign = new_campaign(rules, _seed(visit))
    for command in campaign.world.rules.sample():
        campaign = apply(campaign, command).campaign
    begin(visit, "Sample party", campaign)


@op
def create(visit: Visit) -> None:
    from ordeal.codec import codec
    from ordeal.commands.settings import SetPreferences

    name = posted_name(visit)
    campaign = new_campaign(visit.field("rules"), _seed(visit))
    chosen = {name: visit.field(name) for name in ("dice", "units")}
    preferences = codec(campaign.world.rules_name).read(chosen, Preferences)
    begin(visit, name, apply(campaign, SetPreferences(preferences=preferences)).campaign)


def begin(visit: Visit, name: str, campaign: AnyCampaign) -> None:
    """Store a campaign under a new id, and open it."""
    from ordeal_web.screens.table import paint

    head = Head(visit.new_id, name, campaign.world.rules_name, saved_at=visit.now)
    entry = Entry("The campaign begins", campaign.world.clock)
    shelf.write_revision(visit.store, head, campaign, entry)
    visit.store.put(shelf.CURRENT, head.id)
    visit.move_to(head, campaign)
    paint(visit, entry)
    visit.response["open"] = ""


def _seed(visit: Visit) -> int:
    return int(visit.request.get("entropy", "0")[:12], 16)
