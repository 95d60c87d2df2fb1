"""Opening the app, and starting a campaign."""

from functools import cache

from jinja2 import Environment
from markupsafe import Markup

from ordeal.campaign import AnyCampaign, new_campaign
from ordeal.model.fields import Text
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal.model.world import Preferences
from ordeal.play.apply import apply
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Damaged, Head
from ordeal_web.storage.entry import Entry

BREAK_MS = 12 * 60 * 60 * 1000
SHOWCASE_SEED = 0  # dice that leave the first screen's party in a mix of states
CAMPAIGN_NAME = Text("The campaign's name", required=True)


def first_screen(context: Context, *, has_campaigns: bool = False) -> dict[str, str]:
    """Return the regions of the screen that shows when no campaign is open."""
    sheets = context.render("campaigns/first_sheets.html", rule_sets=rule_set_titles())
    values = {"rule_sets": rule_set_titles(), "has_campaigns": has_campaigns, "sample": _showcase(context.jinja)}
    return {"table": context.render("campaigns/first.html", **values), "dock": "", "scenes": "", "sheets": sheets}


@cache
def _showcase(jinja: Environment) -> Markup:
    from ordeal_web.screens.campaigns.showcase import showcase

    return showcase(jinja, sample_campaign(next(iter(rule_set_titles())), SHOWCASE_SEED))


def posted_name(context: Context) -> str:
    """Return the campaign's name from the form, or refuse it at its field."""
    try:
        return CAMPAIGN_NAME.read_new(context.field("name"))
    except Refused as refusal:
        raise Refused(str(refusal), "name") from None


def is_after_break(context: Context) -> bool:
    """Return whether the campaign was last played so long ago that the GM needs a recap."""
    return context.found is not None and context.now - context.found.saved_at > BREAK_MS


def show_current(context: Context, *, after_break: bool = False) -> None:
    """Show the campaign's table, or the first screen if there is no campaign."""
    if context.found:
        from ordeal_web.screens.table.table import paint

        paint(context, after_break=after_break)
    else:
        context.paint(**first_screen(context, has_campaigns=bool(context.store.under(campaigns.HEADS))))
        context.response["stamp"] = ""


def reload_and_show(context: Context) -> None:
    """Read `context.campaign_id` again, whatever was read before, and show it."""
    for remembered in ("found", "campaign"):
        vars(context).pop(remembered, None)
    try:
        show_current(context, after_break=is_after_break(context))
    except Damaged as damage:
        show_damage(context, str(damage))


def show_damage(context: Context, reason: str) -> None:
    """Show the screen for a save that can't be read."""
    sheets = context.render("campaigns/first_sheets.html", rule_sets=rule_set_titles())
    context.paint(table=context.render("campaigns/damaged.html", reason=reason), dock="", scenes="", sheets=sheets)
    context.response.update({"stamp": f"{context.build}:{context.campaign_id}:damaged", "open": ""})


@op
def open(context: Context) -> None:
    """Show the campaign, at start-up or once another tab has written. A screen that is still right is left as it is."""
    shown = context.request.get("stamp", "")
    if not shown:
        context.store.require(campaigns.CURRENT, campaigns.HEADS)
    if not context.found:
        if shown or context.store.under(campaigns.HEADS):
            _show_own_or_current(context)
        context.response["again"] = [{"op": ["warm"]}]
        return
    after_break = is_after_break(context)
    if context.campaign and shown == context.stamp and not after_break and not context.request.get("wide"):
        context.response["stamp"] = shown
    else:
        show_current(context, after_break=after_break)


@op
def warm(context: Context) -> None:
    """Show the odds, now that they have arrived. With no campaign, load what the first tap is likely to need."""
    if context.found:
        show_current(context, after_break=is_after_break(context))
    elif not context.shown_id:
        trial = Context(
            {"records": {campaigns.PLAYERS: None, campaigns.head_key(""): None}}, context.jinja, context.build
        )
        sample(trial)


@op
def catch_up(context: Context) -> None:
    """Show the latest revision, and say that a stale tap wasn't used."""
    _show_own_or_current(context)
    news = context.response.get("toast", "This is how things stand.")
    context.response["toast"] = f"The table had moved on, so that tap wasn't used. {news}"


def _show_own_or_current(context: Context) -> None:
    """Show this tab's campaign. If it has been deleted, close its sheet, and show the one that was last opened."""
    if context.shown_id and not context.found:
        context.campaign_id = context.store.get(campaigns.CURRENT) or ""
        context.response.update({"open": "", "toast": "The campaign that was open here has been deleted."})
        reload_and_show(context)
    else:
        show_current(context)


@op
def sample(context: Context) -> None:
    """Start a campaign with the sample party of the rule set in the argument, or else of the first."""
    rules = context.argument or next(iter(rule_set_titles()))
    begin(context, "Sample party", sample_campaign(rules, _seed(context)))


def sample_campaign(rules: str, seed: int) -> AnyCampaign:
    campaign = new_campaign(rules, seed)
    for command in rules_of(campaign.world).sample():
        campaign = apply(campaign, command).campaign
    return campaign


@op
def create(context: Context) -> None:
    """Start an empty campaign with the form's name, rules and preferences."""
    from ordeal.commands.settings import SetPreferences
    from ordeal.formats.codec import codec

    name = posted_name(context)
    campaign = new_campaign(context.field("rules"), _seed(context))
    chosen = {name: context.field(name) for name in ("dice", "units")}
    preferences = codec(campaign.world.rules_name).read(chosen, Preferences)
    begin(context, name, apply(campaign, SetPreferences(preferences=preferences)).campaign)


def begin(context: Context, name: str, campaign: AnyCampaign) -> None:
    """Store a campaign under a new id, and open it."""
    from ordeal_web.screens.table.table import paint

    head = Head(context.new_id, name, campaign.world.rules_name, saved_at=context.now)
    context.commit(head, campaign, Entry("The campaign begins", campaign.world.clock))
    context.store.put(campaigns.CURRENT, head.id)
    paint(context)
    context.response["open"] = ""


def _seed(context: Context) -> int:
    return int(context.request.get("entropy", "0")[:12], 16)
