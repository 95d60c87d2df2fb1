"""The first screen's picture of the product: a sample party, really played for a few hours."""

from jinja2 import Environment
from markupsafe import Markup

from ordeal.campaign import AnyCampaign
from ordeal.commands.time import PassTime
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import tallied
from ordeal.play.apply import apply
from ordeal.play.coming import with_real_rolls
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.story import latest_line
from ordeal_web.views.window import stocks_in, window_on

AFTERNOON = PassTime(hours=7)


def showcase(jinja: Environment, campaign: AnyCampaign) -> Markup:
    """Return the table screen's window, rows and latest result, with nothing to tap."""
    outcome = apply(campaign, AFTERNOON)
    campaign = outcome.campaign
    world, rules = campaign.world, rules_of(campaign.world)
    fmt = Formatter(world, jinja)
    cards = with_real_rolls(world, {each.id: rules.card(each, world) for each in world.members}, only_next=True)
    return Markup(
        jinja.get_template("campaigns/sample.html").render(
            fmt=fmt,
            world=world,
            view=window_on(fmt, world.teams[0], is_split=False),
            stocks=stocks_in(world),
            party=[(each, cards[each.id]) for each in world.members],
            said=latest_line(fmt, tallied((), outcome.events, rules.sum_up)),
        )
    )
