"""The summary of the last command, and the label of any step."""

from contextlib import suppress

from ordeal.formats import saves
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import Summary, tallied
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.storage import campaigns


def summary_of(context: Context) -> Summary:
    """Return the last command's summary. Where its save has none, it is made from its entry in the journal."""
    if summary := context.campaign.summary:
        return summary
    entry = campaigns.read_entry(context.store, context.head, context.head.position)
    tallies = tallied((), entry.events, rules_of(context.world).sum_up)
    return Summary(entry.began or entry.label, entry.label, tallies)


def step_label(context: Context, position: int) -> str:
    """Return what was done at a position. Its save is tried first, since a long jump's entry is slow to read."""
    with suppress(Refused):
        if summary := saves.load(context.store.get(campaigns.state_key(context.head.id, position)) or "").summary:
            return summary.step
    return campaigns.read_entry(context.store, context.head, position).label
