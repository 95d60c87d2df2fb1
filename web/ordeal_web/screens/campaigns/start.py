"""Opening the app, and starting a campaign."""

from ordeal.campaign import AnyCampaign, new_campaign
from ordeal.model.fields import Text
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal.model.world import Preferences
from ordeal.play.apply import apply
from ordeal.refusal import Refused
from ordeal_web.context import Visit, op
from ordeal_web.storage import campaigns as shelf
from ordeal_web.storage.campaigns import Damaged, Head
from ordeal_web.storage.entry import Entry

BREAK_MS = 12 * 60 * 60 * 1000
CAMPAIGN_NAME = Text("The campaign's name", required=True)


def first_screen(visit: Visit, *, has_campaigns: bool = False) -> dict[str, str]:
    sheets = visit.render("campaigns/first_sheets.html", rule_sets=rule_set_titles())
    table = visit.render("campaigns/first.html", rule_sets=rule_set_titles(), has_campaigns=has_campaigns)
    return {"table": table, "dock": "", "sheets": sheets}


def posted_name(visit: Visit) -> str:
    try:
        return CAMPAIGN_NAME.read_new(visit.field("name"))
    except Refused as refusal:
        raise Refused(str(refusal), "name") from None


def is_after_break(visit: Visit) -> bool:
    return visit.found is not None and visit.now - visit.found.saved_at > BREAK_MS


def show_whatever_is_there(visit: Visit, *, after_break: bool = False) -> None:
    if visit.found:
        from ordeal_web.screens.table.table import paint

        paint(visit, after_break=after_break)
    else:
        visit.paint(**first_screen(visit, has_campaigns=bool(visit.store.under(shelf.HEADS))))
        visit.response["stamp"] = ""


def show_afresh(visit: Visit) -> None:
    """Show `visit.campaign_id`, whatever the visit had read before."""
    for remembered in ("found", "campaign"):
        vars(visit).pop(remembered, None)
    try:
        show_whatever_is_there(visit, after_break=is_after_break(visit))
    except Damaged as damage:
        show_damage(visit, str(damage))


def show_damage(visit: Visit, reason: str) -> None:
    """Show the screen for a save that can't be read."""
    sheets = visit.render("campaigns/first_sheets.html", rule_sets=rule_set_titles())
    visit.paint(table=visit.render("campaigns/damaged.html", reason=reason), dock="", sheets=sheets)
    visit.response.update({"stamp": f"{visit.build}:{visit.campaign_id}:damaged", "open": ""})


@op
def open(visit: Visit) -> None:
    """At start-up, and when another tab has written. A screen that is still right is left as it is."""
    shown = visit.request.get("stamp", "")
    if not shown:
        visit.store.require(shelf.CURRENT, shelf.HEADS)
    if not visit.found:
        if shown or visit.store.under(shelf.HEADS):
            _show_what_is_left(visit)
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
    elif not visit.shown_id:
        rehearsal = Visit({"records": {shelf.PLAYERS: None, shelf.head_key(""): None}}, visit.jinja, visit.build)
        sample(rehearsal)


@op
def catch_up(visit: Visit) -> None:
    _show_what_is_left(visit)
    news = visit.response.get("toast", "This is how things stand.")
    visit.response["toast"] = f"The table had moved on, so that tap wasn't used. {news}"


def _show_what_is_left(visit: Visit) -> None:
    """Show this tab's campaign. If it has been deleted, close its sheet, and show the one that was last opened."""
    if visit.shown_id and not visit.found:
        visit.campaign_id = visit.store.get(shelf.CURRENT) or ""
        visit.response.update({"open": "", "toast": "The campaign that was open here has been deleted."})
        show_afresh(visit)
    else:
        show_whatever_is_there(visit)


@op
def sample(visit: Visit) -> None:
    rules = visit.argument or next(iter(rule_set_titles()))
    campaign = new_campaign(rules, _seed(visit))
    for command in rules_of(campaign.world).sample():
        campaign = apply(campaign, command).campaign
    begin(visit, "Sample party", campaign)


@op
def create(visit: Visit) -> None:
    from ordeal.commands.settings import SetPreferences
    from ordeal.formats.codec import codec

    name = posted_name(visit)
    campaign = new_campaign(visit.field("rules"), _seed(visit))
    chosen = {name: visit.field(name) for name in ("dice", "units")}
    preferences = codec(campaign.world.rules_name).read(chosen, Preferences)
    begin(visit, name, apply(campaign, SetPreferences(preferences=preferences)).campaign)


def begin(visit: Visit, name: str, campaign: AnyCampaign) -> None:
    """Store a campaign under a new id, and open it."""
    from ordeal_web.screens.table.table import paint

    head = Head(visit.new_id, name, campaign.world.rules_name, saved_at=visit.now)
    entry = Entry("The campaign begins", campaign.world.clock)
    shelf.write_revision(visit.store, head, campaign, entry)
    visit.store.put(shelf.CURRENT, head.id)
    visit.move_to(head, campaign)
    paint(visit)
    visit.response["open"] = ""


def _seed(visit: Visit) -> int:
    return int(visit.request.get("entropy", "0")[:12], 16)
