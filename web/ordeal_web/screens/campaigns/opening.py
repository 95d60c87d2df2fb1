"""Changing which campaign is open."""

from ordeal_web.context import Context
from ordeal_web.screens.campaigns import start
from ordeal_web.storage import campaigns
from ordeal_web.storage.store import Store


def open_now(context: Context, campaign_id: str) -> None:
    """Open a campaign, or with no id the first screen. The players' window follows, or else goes blank."""
    context.store.put(campaigns.CURRENT, campaign_id)
    blank_players(context.store)
    context.campaign_id = campaign_id
    repaint(context)


def open_once_stored(context: Context, campaign_id: str) -> None:
    """Open a campaign once this request's records are stored, since staged ones can't be read before."""
    context.store.put(campaigns.CURRENT, campaign_id)
    context.response["then"] = {"op": [f"campaigns.switch {campaign_id}"]}


def blank_players(store: Store) -> None:
    """Empty the players' window, if it has ever been shown."""
    if store.get(campaigns.PLAYERS) is not None:
        store.put(campaigns.PLAYERS, "")


def repaint(context: Context) -> None:
    """Show the open campaign as this request's writes leave it, without announcing anything."""
    context.see_writes()
    start.reload_and_show(context)
    context.response.pop("announce", None)
